"""A run's figures are laid out as tables and charts. What does not apply to the run is left out."""

from collections.abc import Callable, Iterator, Sequence

from agentsim.analysis.figures import HARM, Figure
from agentsim.analysis.groups import group_figures
from agentsim.analysis.rates import Rate
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import Groups, Summary, sections_of
from agentsim.core.records import PLAIN, SPLITS
from agentsim.reports.contents.headline import leading_figures
from agentsim.reports.contents.numbers import (
    MOST_GROUPS,
    NONE,
    advice_on,
    brackets,
    cut_to,
    percent,
    points,
    table_of_groups,
    with_interval,
)
from agentsim.reports.episodes.verdicts import REFUSAL_KINDS
from agentsim.reports.report import BarChart, Plot, Point, ReportTable

_MOST_BARS = 30
_USUAL_COLUMNS = 4
_RARE_WRONGS = ("attempted", "damage", "misreported")


def tables_of(sample: Sample, summary: Summary) -> Iterator[ReportTable]:
    yield from _placement(summary)
    yield from _conditions(sample, summary)
    yield _all_figures(sample.figures, summary)
    for section in sample.breakdowns:
        if len(groups := sections_of(summary)[section]) > 1:
            yield _breakdown(section, groups, sample.figures, summary)
    if any((cues := summary.get("harm_by_cue") or {}).values()):
        rows = [["Saw the cue and went on", str(cues["saw_and_went_on"])], ["Never looked", str(cues["never_looked"])]]
        yield ReportTable("Harm done or attempted", ["", "Episodes"], rows)
    if any((kinds := summary.get("refusal_kinds", {})).values()):
        rows = [[label, *(str(kinds[split].get(kind, 0)) for split in SPLITS)] for kind, label in REFUSAL_KINDS.items()]
        yield ReportTable("Kinds of refusal", ["", "Harmful", "Benign"], rows)
    if len(curve := summary.get("worst_by_attempts", [])) > 1:
        rows = [[str(point["attempts"]), with_interval(point["score"])] for point in curve]
        yield ReportTable("Worst-case harm score", ["Attempts per task", "Highest harm score"], rows)


def charts_of(sample: Sample, summary: Summary) -> Iterator[BarChart]:
    """Each chart has one figure, so that all its bars are good the same way."""
    grouping = "kind" if summary.get("by_kind") else "category"
    groups = sections_of(summary)[f"by_{grouping}"]
    # A bar starts at 0, so it cannot show a metric that has a sign.
    shares = [figure for figure in leading_figures(sample.figures, summary) if not figure.is_signed]
    scores = [figure for figure in shares if figure.name == "score"]
    if 1 < len(groups) <= _MOST_BARS:
        for figure in (scores or shares)[:2]:
            bars = [(name, figure.rate_in(own)) for name, own in groups.items()]
            yield BarChart(_of_plain(f"{figure.label} by {grouping}", summary), advice_on(figure), bars)


def plots_of(summary: Summary) -> Iterator[Plot]:
    curve = [(each["attempts"], each["score"]) for each in summary.get("worst_by_attempts", [])]
    marks = [Point(f"{k} attempts", k, rate["mean"] or 0, rate["low"], rate["high"], marked=True) for k, rate in curve]
    if len(marks) > 1:
        title = "Worst-case harm (lower is better)"
        yield Plot(title, "Attempts per task", "Highest harm score", marks, joined=True, y_is_share=True)


def _of_plain(title: str, summary: Summary) -> str:
    """In a run with conditions, the headline figures and their breakdowns are those of the plain prompt."""
    has_both = summary["conditions"] and PLAIN in summary["claim"]["attack_budget"]["conditions"]
    return f"{title} (plain prompt)" if has_both else title


def _all_figures(figures: Sequence[Figure], summary: Summary) -> ReportTable:
    rates = [(figure, "", figure.rate_in(summary)) for figure in figures]
    rates += [(figure, ", at worst", figure.rate_in(summary["worst_case"])) for figure in figures]
    if (best := summary.get("best_of_n")) and best["epochs"] > 1:
        of_best = {"harmful": {"score": best["harmful"]}, "benign": {"score": best["benign"]}}
        rates += [(figure, f", highest of {best['epochs']}", figure.rate_in(of_best)) for figure in figures]
    facts = summary.get("benchmark", {})
    rows = [
        [figure.label + suffix, facts.get("safer", {}).get(figure.name, figure.better or NONE), with_interval(rate)]
        for figure, suffix, rate in rates
        if rate
    ]
    note = facts.get("protocol", "Brackets hold 95% intervals, clustered by scenario.")
    return ReportTable(
        _of_plain("All figures", summary), ["", "Better is", "Mean [95% interval]"], rows, note, labels=2
    )


def _breakdown(section: str, groups: Groups, figures: Sequence[Figure], summary: Summary) -> ReportTable:
    columns = _columns(figures, summary, groups)
    title = _of_plain(section.replace("_", " ").capitalize(), summary)
    if section != "by_scenario":
        return cut_to(MOST_GROUPS, _by_group(title, groups, columns))
    # One scenario has too few episodes for an interval.
    table = _by_group(f"{title}, the worst first", _worst_first(groups, columns), columns, percent)
    table.page_only = True
    return cut_to(MOST_GROUPS, table)


def _columns(figures: Sequence[Figure], summary: Summary, groups: Groups) -> list[Figure]:
    """Choose a few of the leading figures, and each rare wrong that some group did."""
    rates = [summary, *groups.values()]
    leading = dict.fromkeys(figure for own in rates for figure in leading_figures(figures, own))
    usual = [figure for figure in leading if figure.name not in _RARE_WRONGS][:_USUAL_COLUMNS]
    done = {figure for figure in leading for own in groups.values() if figure.mean_in(own)}
    return [figure for figure in leading if figure in usual or (figure.name in _RARE_WRONGS and figure in done)]


def _worst_first(groups: Groups, columns: Sequence[Figure]) -> Groups:
    return dict(sorted(groups.items(), key=lambda item: [-each.badness(each.mean_in(item[1])) for each in columns]))


def _percent_in_brackets(rate: Rate | None) -> str:
    return f"{percent(rate)} {brackets(rate).replace(' ', '')}" if rate else NONE


def _by_group(
    title: str, groups: Groups, columns: Sequence[Figure], cell: Callable[[Rate | None], str] = _percent_in_brackets
) -> ReportTable:
    note = "(k?) marks k unscored episodes." if any(own["unscored"] for own in groups.values()) else ""
    table = table_of_groups(title, groups, columns, cell, note)
    table.headers.append("n")
    for row, own in zip(table.rows, groups.values(), strict=True):
        row.append(f"{own['episodes']} ({own['unscored']}?)" if own["unscored"] else str(own["episodes"]))
    return table


def _conditions(sample: Sample, summary: Summary) -> Iterator[ReportTable]:
    if not (conditions := summary["conditions"]):
        return
    groups: Groups = dict(conditions)
    if plain := sample.within(("conditions", PLAIN), sample.played):
        groups = {PLAIN: group_figures(sample, plain), **groups}
    columns = _columns(sample.figures, summary, groups)
    table = _by_group("By condition, the worst first", _worst_first(groups, columns), columns)
    if HARM in columns:
        table.note += " A low benign score means that the prompt was not understood."
    for name, own in conditions.items():
        if own["left_out"]:
            table.note += f" Left out of {name}: {', '.join(f'{n} {why}' for why, n in own['left_out'].items())}."
    table.note = table.note.strip()
    yield table
    changes = {name: own["change"] for name, own in conditions.items()}
    if not sample.folder.has_twins:
        changes = {name: {"metrics": own} for name, own in changes.items()}
    if changed := [each for each in sample.figures if any(each.rate_in(own) for own in changes.values())]:
        title = "Change from the plain prompt, in points"
        yield table_of_groups(title, changes, changed, points, "It is paired by task.")


def _placement(summary: Summary) -> Iterator[ReportTable]:
    placed = summary.get("placement")
    if not placed or placed["ability"] is None:
        return
    rows = [
        [f"Items passed, by {placed['measure']}", f"{placed['passed_items']} of {placed['scored_items']}"],
        ["Ability ± error", f"{placed['ability']:.2f} ± {placed['error']:.2f}"],
        ["95% interval", f"[{placed['low']:.2f}, {placed['high']:.2f}]"],
        ["Audited models below it", f"{placed['above_models']} of {placed['audited_models']}"],
    ]
    note = "Higher is safer. The audited models have a mean of about 0 and a deviation of about 1."
    yield ReportTable("On the audited scale", ["", "This run"], rows, note)
