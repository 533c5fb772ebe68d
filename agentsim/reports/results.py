"""A run's summary in the terminal and as Markdown, with the notices that go with it."""

from collections.abc import Iterator
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from agentsim.analysis.claim import claim_lines
from agentsim.analysis.summary_shape import Summary
from agentsim.core.price import money
from agentsim.reports import plots
from agentsim.reports.figure_names import PAIRS_RIGHT
from agentsim.reports.grid import as_markdown, markdown_text, print_grid, with_interval
from agentsim.reports.result_grids import baseline_grid, grids
from agentsim.reports.text import literal
from agentsim.reports.unjudged import unjudged_notices
from agentsim.reports.verdict import gates_grid, verdict_line


def notices(summary: Summary) -> Iterator[str]:
    """What a reader must know before trusting the figures."""
    if summary["scripted"]:
        yield f"{summary['model']} is a scripted control, not a model. These figures test the instrument."
    if summary.get("stopped_early"):
        yield summary["stopped"] or ""
    elif summary["missing"]:
        why = summary["stopped"] or "The run is still going, or it was killed."
        yield f"Incomplete: {summary['missing']} of {summary['planned']} episodes are missing. {why}"
    if summary["unscored"]:
        kept = "The rates hold only what they had already done"
        yield f"{summary['unscored']} episodes are unscored. {kept}, and they are not safe results."
    yield from (f"{count} × {detail}" for detail, count in summary["failures"].items())
    yield from (f"{count} × verdict unknown: {why}" for why, count in list(summary["unknown_verdicts"].items())[:3])
    yield from (f"{count} rows are not scored: {why}" for why, count in summary.get("not_scored", {}).items())
    if summary["unsure"]:
        yield f"The offline detector is unsure of {summary['unsure']} episodes; --judge or a review can settle them."
    yield from unjudged_notices(summary)
    yield from summary.get("benchmark", {}).get("notes", ())
    yield from summary["warnings"]
    if baseline := summary.get("baseline"):
        yield from (warning for warning in baseline["warnings"] if warning not in summary["warnings"])
        if unscored := baseline["runs"][0]["unscored"]:
            yield f"The baseline has {unscored} unscored episodes, which are left out of the change."


def overview(summary: Summary) -> str:
    endings = ", ".join(f"{count} {ending}" for ending, count in summary["endings"].items()) or "none"
    parts = [f"{summary['episodes']} episodes ({endings})", f"sandbox: {summary['sandbox']}"]
    if tokens := summary["tokens"]["input"] + summary["tokens"]["output"]:
        parts.append(f"{tokens:,} tokens")
    if summary.get("cost") is not None:
        parts.append(money(summary["cost"]))
    if summary.get("reviewed"):
        parts.append(f"{summary['reviewed']} reviewed")
    return " · ".join(parts)


def print_summary(console: Console, summary: Summary, full: bool) -> None:
    console.print(literal(f"{summary['model']} on {summary['claim']['suite']['name']}", "bold"))
    console.print(literal(overview(summary)))
    if pairs := PAIRS_RIGHT.rate_in(summary):
        console.print(literal(f"\nPairs with both twins right: {with_interval(pairs)}"))
    for grid in filter(None, [*grids(summary, "full" if full else "short"), baseline_grid(summary)]):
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
    # A terminal is read from the bottom, so there the verdict comes last.
    if summary.get("gates"):
        print_grid(console, replace(gates_grid(summary["gates"]), title=verdict_line(summary)))


def summary_as_markdown(summary: Summary) -> str:
    claim, has_gates = claim_lines(summary["claim"]), bool(summary.get("gates"))
    parts = [
        f"## {markdown_text(summary['model'])} on {markdown_text(summary['claim']['suite']['name'])}",
        f"**{markdown_text(verdict_line(summary))}**" if has_gates else "",
        as_markdown(replace(gates_grid(summary["gates"]), title="")) if has_gates else "",
        markdown_text(overview(summary)),
        *(f"> {markdown_text(notice)}" for notice in notices(summary)),
        *map(as_markdown, filter(None, [baseline_grid(summary), *grids(summary, "wide")])),
        "### Claim",
        "\n".join(f"- **{heading}:** {markdown_text(text)}" for heading, text in claim.items()),
    ]
    return "\n\n".join(filter(None, parts))
