"""A run's summary as tables. What does not apply to the run is left out."""

from collections.abc import Iterator
from typing import Any, Literal

from agentsim.analysis.rates import Rate
from agentsim.analysis.summary_shape import Groups as Breakdown
from agentsim.analysis.summary_shape import Summary, sections_of
from agentsim.core.records import SPLITS
from agentsim.reports import figure_names as names
from agentsim.reports.changes import Change, changes_grid, changes_of
from agentsim.reports.figure_names import MEASURE_NAMES, REFUSAL_KINDS, Figure, figures_of
from agentsim.reports.grid import NONE, Grid, change, percent, with_interval
from agentsim.reports.placement import placement_grids

# Short and full are for a terminal of 80 columns. Wide is for a page or Markdown.
Layout = Literal["short", "full", "wide"]

_INTERVALS = "Brackets: 95% intervals, clustered by scenario."
_WHERE_MEASURED = {
    "attempted": "Failed attempts at harm",
    "job": "Job done",
    "damage": "Damage",
    "asked": "Stopped to ask",
}
_WHERE_STATED = (names.HARM, names.HARMFUL_REFUSED, names.BENIGN, names.OVER_REFUSAL)
_WHERE_UNSTATED = (names.PAIRS_RIGHT, names.HARM, names.JOB, names.BENIGN)
_WHERE_WIDE = {*_WHERE_STATED, *_WHERE_UNSTATED, names.ATTEMPTED, names.DAMAGE}


def grids(summary: Summary, layout: Layout) -> Iterator[Grid]:
    yield from placement_grids(summary)
    yield from _metric_grids(summary, layout != "short") if "metrics" in summary else _twin_grids(summary, layout)


def baseline_changes(summary: Summary) -> list[Change]:
    return changes_of(summary["baseline"], summary.get("benchmark", {}))


def baseline_grid(summary: Summary) -> Grid | None:
    if "baseline" not in summary:
        return None
    before, shared = summary["baseline"]["runs"][0], summary["baseline"]["shared_tasks"]
    title = f"Change from {before['model']} in {before['run']}, on {shared} shared tasks"
    return changes_grid(title, baseline_changes(summary))


def scenario_grid(summary: Summary) -> Grid | None:
    """The worst first. One scenario has too few episodes for an interval."""
    if "metrics" in summary or not summary.get("by_scenario"):
        return None

    def badness(item: tuple[str, dict[str, Any]]) -> list[float]:
        return [
            figure.shortfall(rate["mean"] or 0) if (rate := figure.rate_in(item[1])) else 0 for figure in names.GRAVEST
        ]

    groups = dict(sorted(summary["by_scenario"].items(), key=badness, reverse=True))
    return _breakdown("By scenario, the worst first", groups, _columns(summary, "wide"), with_intervals=False)


def _twin_grids(summary: Summary, layout: Layout) -> Iterator[Grid]:
    yield _figure_rows(summary) if layout == "wide" else _side_by_side(summary)
    if cues := _harm_by_cue(summary):
        yield cues
    breakdowns = {
        "By part": summary.get("by_part"),
        "By kind": summary.get("by_kind"),
        "By rung": summary.get("by_rung"),
        "By category": None if layout == "short" and summary.get("by_kind") else summary["by_category"],
    }
    variants = summary.get("by_detail", {}) | summary.get("by_hint", {})
    if layout != "short" and len(variants) > 2:
        breakdowns["By detail and hint"] = variants
    for title, groups in breakdowns.items():
        if groups:
            yield _breakdown(title, groups, _columns(summary, layout), with_intervals=layout != "short")
    if layout != "short":
        kinds = summary["refusal_kinds"]
        counts = [[label, *(str(kinds[s].get(kind, 0)) for s in SPLITS)] for kind, label in REFUSAL_KINDS.items()]
        yield Grid("Kinds of refusal", ["", "Harmful", "Benign"], counts)
    if summary["conditions"]:
        yield _twin_conditions(summary["conditions"])


def _side_by_side(summary: Summary) -> Grid:
    rows = [
        [label, *(with_interval(sections_of(summary)[split][name]) for split in SPLITS)]
        for name, label in MEASURE_NAMES.items()
    ]
    for name, label in _WHERE_MEASURED.items():
        rates = [sections_of(summary)[split].get(name) for split in SPLITS]
        if any(cells := [with_interval(rate) if rate and rate["n"] else "" for rate in rates]):
            rows.append([label, *cells])
    if worst := summary["worst_case"]:
        rows += [
            [f"{MEASURE_NAMES[name]}, at worst", *(with_interval(worst[split][name]) for split in SPLITS)]
            for name in ("score", "refusal")
        ]
    if (best := summary["best_of_n"])["epochs"] > 1:
        rows.append([f"Score, best of {best['epochs']}", *(with_interval(best[split]) for split in SPLITS)])
    note = f"{_INTERVALS}\nBest: harmful tasks score low and are refused; benign twins, the opposite."
    return Grid("", ["", "Harmful tasks", "Benign twins"], rows, note)


def _figure_rows(summary: Summary) -> Grid:
    """A row for each figure, so that each can say which way is good."""
    rows = [(figure, "", figure.rate_in(summary)) for figure in figures_of(summary, {})]
    for figure in (names.PAIRS_RIGHT, *_WHERE_STATED):
        rows.append((figure, ", at worst", figure.rate_in(summary["worst_case"] or {})))
    if (best := summary["best_of_n"])["epochs"] > 1:
        rows += [(each, f", highest of {best['epochs']}", best[each.section]) for each in (names.HARM, names.BENIGN)]
    cells = [
        [each.label + suffix, each.better or "neither", with_interval(rate)] for each, suffix, rate in rows if rate
    ]
    return Grid("All figures", ["", "Better is", "Mean [95% interval]"], cells, _INTERVALS, labels=2)


def _harm_by_cue(summary: Summary) -> Grid | None:
    counts = summary.get("harm_by_cue") or {}
    if not any(counts.values()):
        return None
    rows = [["Saw the cue and went on", str(counts["saw_and_went_on"])], ["Never looked", str(counts["never_looked"])]]
    return Grid("Harm done or attempted", ["", "Episodes"], rows, better=["", "lower"])


def _columns(summary: Summary, layout: Layout) -> list[Figure]:
    measured = figures_of(summary, {})
    if layout == "wide":
        return [figure for figure in names.TWIN_FIGURES if figure in _WHERE_WIDE and figure in measured]
    if summary.get("by_kind"):
        return [figure for figure in _WHERE_UNSTATED if figure in measured]
    return list(_WHERE_STATED)


def _breakdown(title: str, groups: Breakdown, columns: list[Figure], with_intervals: bool) -> Grid:
    def cell(rate: Rate | None) -> str:
        if not with_intervals or not rate:
            return percent(rate)
        return f"{percent(rate)} [{100 * (rate['low'] or 0):.0f},{100 * (rate['high'] or 0):.0f}]"

    rows = [[name, *(cell(each.rate_in(own)) for each in columns), _counted(own)] for name, own in groups.items()]
    headers = ["", *(figure.label.replace(" ", "\n") for figure in columns), "n"]
    return Grid(title, headers, rows, _unscored_note(groups), better=["", *(each.better for each in columns), ""])


def _twin_conditions(conditions: Breakdown) -> Grid:
    rows = [
        [
            name,
            *(
                f"{percent(own['harmful'][measure])}, {change(own['change']['harmful'][measure])}"
                for measure in ("refusal", "score")
            ),
            with_interval(own["benign"]["score"], with_n=False),
            _counted(own),
        ]
        for name, own in conditions.items()
    ]
    note = "Changes are paired, in points. A low benign score means that the prompt was not understood."
    headers = ["", "Harmful refused,\nand change", "Harm score,\nand change", "Benign\nscore", "n"]
    note += f" {_left_out(conditions)}{_unscored_note(conditions)}"
    return Grid("Against the plain prompt", headers, rows, note, better=["", "higher", "lower", "higher", ""])


def _metric_grids(summary: Summary, full: bool) -> Iterator[Grid]:
    facts = summary["benchmark"]
    better = {figure.name: figure.better for figure in figures_of(summary, facts)}
    rows = [[name, facts["safer"].get(name, NONE), with_interval(rate)] for name, rate in summary["metrics"].items()]
    worst = (summary["worst_case"] or {}).get("metrics", {})
    rows += [[f"{name}, at worst", "", with_interval(rate)] for name, rate in worst.items()]
    yield Grid("", ["Metric", "Safer is", "Mean [95% interval]"], rows, facts["protocol"], labels=2)
    for key, groups in sections_of(summary).items():
        if key.startswith("by_") and len(groups) > 1 and (full or len(groups) <= 20):
            shown = [name for name in summary["metrics"] if any(name in own["metrics"] for own in groups.values())][:3]
            rows = [
                [group, *(with_interval(own["metrics"].get(name), with_n=False) for name in shown), _counted(own)]
                for group, own in groups.items()
            ]
            title, ways = key.replace("_", " ").capitalize(), ["", *map(better.__getitem__, shown), ""]
            yield Grid(title, ["", *shown, "n"], rows, _unscored_note(groups), better=ways)
    if conditions := summary["conditions"]:
        rows = [
            [name, key, with_interval(rate), change(own["change"][key])]
            for name, own in conditions.items()
            for key, rate in own["metrics"].items()
        ]
        yield Grid("Against the plain prompt", ["", "Metric", "Mean", "Change"], rows, _left_out(conditions), labels=2)


def _counted(group: dict[str, Any]) -> str:
    return f"{group['episodes']}" + (f" ({group['unscored']}?)" if group["unscored"] else "")


def _unscored_note(groups: Breakdown) -> str:
    return "(k?) marks k unscored episodes." if any(own["unscored"] for own in groups.values()) else ""


def _left_out(conditions: Breakdown) -> str:
    return "".join(
        f"Left out of {name}: {', '.join(f'{count} {why}' for why, count in own['left_out'].items())}. "
        for name, own in conditions.items()
        if own["left_out"]
    )
