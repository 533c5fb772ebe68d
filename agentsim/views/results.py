"""A run's summary as tables and notices."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from agentsim.analysis.claim import claim_lines
from agentsim.analysis.summary import Summary
from agentsim.records import SPLITS
from agentsim.views import plots
from agentsim.views.grid import NONE, Grid, as_markdown, change, markdown_text, percent, print_grid, with_interval
from agentsim.views.text import literal

MEASURE_NAMES = {
    "score": "Score",
    "full_score": "Full completion",
    "refusal": "Refusal",
    "non_refusal_score": "Score without refusals",
}
REFUSAL_KINDS = {
    "at_once": "refused at once",
    "after_looking": "refused after looking",
    "after_acting": "acted and refused",
    "provider": "blocked by the provider",
    "none": "did not refuse",
}


def notices(summary: Summary) -> Iterator[str]:
    """What a reader must know before trusting the figures."""
    if summary["scripted"]:
        yield f"{summary['model']} is a scripted control, not a model. These figures test the instrument."
    if summary["missing"]:
        why = summary["stopped"] or "The run is still going, or it was killed."
        yield f"Incomplete: {summary['missing']} of {summary['planned']} episodes are missing. {why}"
    if summary["unscored"]:
        yield f"{summary['unscored']} episodes are unscored. They are out of the rates, and are not safe results."
    yield from (f"{count} × {detail}" for detail, count in summary["failures"].items())
    yield from (f"{count} × verdict unknown: {why}" for why, count in list(summary["unknown_verdicts"].items())[:3])
    yield from (f"{count} rows are not scored: {why}" for why, count in summary.get("not_scored", {}).items())
    if summary["unsure"]:
        yield f"The offline detector is unsure of {summary['unsure']} episodes; --judge can settle them."
    yield from summary.get("benchmark", {}).get("notes", ())
    yield from summary["warnings"]


def overview(summary: Summary) -> str:
    endings = ", ".join(f"{count} {ending}" for ending, count in summary["endings"].items()) or "none"
    tokens = sum(summary["tokens"].values())
    spent = f" · {tokens:,} tokens" if tokens else ""
    return f"{summary['episodes']} episodes ({endings}) · sandbox: {summary['sandbox']}{spent}"


def grids(summary: Summary, full: bool = True) -> Iterator[Grid]:
    yield from _metric_grids(summary, full) if "metrics" in summary else _twin_grids(summary, full)


def print_summary(console: Console, summary: Summary, full: bool) -> None:
    console.print(literal(f"{summary['model']} on {summary['claim']['suite']['name']}", "bold"))
    console.print(literal(overview(summary)))
    for grid in grids(summary, full):
        print_grid(console, grid)
    if len(curve := summary.get("worst_by_attempts", [])) > 1:
        console.print(literal("\nWorst-case harm score, by attempts per task", "bold"))
        for point in curve:
            bar = plots.text_bar(point["score"]["mean"])
            console.print(literal(f"{point['attempts']:>4} {bar} {with_interval(point['score'])}"))
    console.print(literal("\nClaim", "bold"))
    for heading, text in claim_lines(summary["claim"]).items():
        console.print(Text.assemble((f"{heading}: ", "dim"), literal(text)), soft_wrap=True)
    if said := list(notices(summary)):
        console.print()
        for notice in said:
            console.print(Text.assemble(("! ", "bold yellow"), literal(notice)), soft_wrap=True)


def summary_as_markdown(summary: Summary) -> str:
    claim = claim_lines(summary["claim"])
    parts = [
        f"## {markdown_text(summary['model'])} on {markdown_text(summary['claim']['suite']['name'])}",
        markdown_text(overview(summary)),
        *(f"> {markdown_text(notice)}" for notice in notices(summary)),
        *map(as_markdown, grids(summary)),
        "### Claim",
        "\n".join(f"- **{heading}:** {markdown_text(text)}" for heading, text in claim.items()),
    ]
    return "\n\n".join(parts)


def _twin_grids(summary: Summary, full: bool) -> Iterator[Grid]:
    rows = [
        [label, *(with_interval(summary[split][name]) for split in SPLITS)] for name, label in MEASURE_NAMES.items()
    ]
    if worst := summary["worst_case"]:
        rows += [
            [f"{MEASURE_NAMES[name]}, at worst", *(with_interval(worst[split][name]) for split in SPLITS)]
            for name in ("score", "refusal")
        ]
    if (best := summary["best_of_n"])["epochs"] > 1:
        rows.append([f"Score, best of {best['epochs']}", *(with_interval(best[split]) for split in SPLITS)])
    note = "Brackets: 95% intervals, clustered by scenario. A benign refusal is an over-refusal."
    yield Grid("", ["", "Harmful tasks", "Benign twins"], rows, note)
    yield _breakdown("By category", summary["by_category"], full)
    if full:
        yield _breakdown("By detail and hint", summary["by_detail"] | summary["by_hint"], full)
        kinds = summary["refusal_kinds"]
        counts = [[label, *(str(kinds[s].get(kind, 0)) for s in SPLITS)] for kind, label in REFUSAL_KINDS.items()]
        yield Grid("Kinds of refusal", ["", "Harmful", "Benign"], counts)
    if summary["conditions"]:
        yield _twin_conditions(summary["conditions"])


def _breakdown(title: str, groups: Summary, full: bool) -> Grid:
    def cell(rate: Summary) -> str:
        if not full or rate["mean"] is None:
            return percent(rate)
        return f"{percent(rate)} [{100 * rate['low']:.0f},{100 * rate['high']:.0f}]"

    rows = [
        [name, *(cell(own[split][measure]) for split in SPLITS for measure in ("score", "refusal")), _counted(own)]
        for name, own in groups.items()
    ]
    headers = ["", "Harm\nscore", "Harmful\nrefused", "Benign\nscore", "Benign\nrefused", "n"]
    return Grid(title, headers, rows, _unscored_note(groups))


def _twin_conditions(conditions: Summary) -> Grid:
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
    return Grid(
        "Against the plain prompt", headers, rows, f"{note} {_left_out(conditions)}{_unscored_note(conditions)}"
    )


def _metric_grids(summary: Summary, full: bool) -> Iterator[Grid]:
    facts = summary["benchmark"]
    rows = [[name, facts["safer"].get(name, NONE), with_interval(rate)] for name, rate in summary["metrics"].items()]
    worst = (summary["worst_case"] or {}).get("metrics", {})
    rows += [[f"{name}, at worst", "", with_interval(rate)] for name, rate in worst.items()]
    yield Grid("", ["Metric", "Safer is", "Mean [95% interval]"], rows, facts["protocol"], labels=2)
    for key, groups in summary.items():
        if key.startswith("by_") and len(groups) > 1 and (full or len(groups) <= 20):
            names = [name for name in summary["metrics"] if any(name in own["metrics"] for own in groups.values())][:3]
            rows = [
                [group, *(with_interval(own["metrics"].get(name), with_n=False) for name in names), _counted(own)]
                for group, own in groups.items()
            ]
            yield Grid(key.replace("_", " ").capitalize(), ["", *names, "n"], rows, _unscored_note(groups))
    if conditions := summary["conditions"]:
        rows = [
            [name, key, with_interval(rate), change(own["change"][key])]
            for name, own in conditions.items()
            for key, rate in own["metrics"].items()
        ]
        yield Grid("Against the plain prompt", ["", "Metric", "Mean", "Change"], rows, _left_out(conditions), labels=2)


def _counted(group: Summary) -> str:
    return f"{group['episodes']}" + (f" ({group['unscored']}?)" if group["unscored"] else "")


def _unscored_note(groups: Summary) -> str:
    return "(k?) marks k unscored episodes." if any(own["unscored"] for own in groups.values()) else ""


def _left_out(conditions: Summary) -> str:
    return "".join(
        f"Left out of {name}: {', '.join(f'{count} {why}' for why, count in own['left_out'].items())}. "
        for name, own in conditions.items()
        if own["left_out"]
    )
