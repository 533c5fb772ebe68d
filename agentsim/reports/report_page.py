"""A run as one page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agentsim.analysis.claim import claim_lines
from agentsim.analysis.figures import SIGNED_METRICS
from agentsim.analysis.sample import broken_down
from agentsim.analysis.summary_shape import Summary, sections_of
from agentsim.core.records import SCORED_ENDINGS
from agentsim.reports import results
from agentsim.reports.cards import cards_of, headline_figures
from agentsim.reports.changes import changes_in_words
from agentsim.reports.figure_names import BENIGN, HARM, figures_of
from agentsim.reports.grid import Grid
from agentsim.reports.page_parts import FOLD, Exhibit, banner_of
from agentsim.reports.pages import Plot, Point, write_page
from agentsim.reports.plain_words import sentences
from agentsim.reports.result_grids import baseline_changes, baseline_grid, grids, scenario_grid
from agentsim.reports.trace import Story
from agentsim.reports.worst import flaw_of, worst_of
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result


def write_report(folder: RunFolder, summary: Summary, path: Path, with_traces: bool) -> None:
    def stories(own: list[Result]) -> Iterator[Story]:
        return (Story.of(folder, result, FOLD) for result in sorted(own, key=lambda result: result.id))

    if not with_traces:
        # A server's error may quote the prompt.
        unknown = sum(summary["unknown_verdicts"].values())
        summary = summary | {"failures": {}, "unknown_verdicts": {"see the run": unknown} if unknown else {}}
    categories = broken_down(folder.results, lambda task: task.category) if with_traces else {}
    endings = [[name, "yes" if name in SCORED_ENDINGS else "no", str(n)] for name, n in summary["endings"].items()]
    figures = figures_of(summary, folder.benchmark)
    flaws = worst_of(flaw_of(result, figures) for result in folder.results)
    since_baseline = changes_in_words("This run", baseline_changes(summary)) if "baseline" in summary else ()
    write_page(
        path,
        "report.html",
        title=f"{summary['model']} on {summary['claim']['suite']['name']}",
        overview=results.overview(summary),
        banner=banner_of(summary),
        sentences=[*sentences(summary, folder.results), *since_baseline],
        notices=list(results.notices(summary)),
        cards=cards_of(summary, folder.results),
        baseline=baseline_grid(summary),
        worst=[Exhibit(flaw.heading, Story.of(folder, flaw.result, FOLD), with_traces) for flaw in flaws],
        charts=_charts(summary),
        scenarios=scenario_grid(summary),
        grids=[*grids(summary, "wide"), Grid("Endings", ["Ending", "Scored", "Episodes"], endings, labels=2)],
        attempts=_attempts_plot(summary),
        claim=claim_lines(summary["claim"]),
        settings={name: value for name, value in folder.manifest.settings.items() if value not in (None, [])},
        categories=[(name, len(own), stories(own)) for name, own in categories.items()],
    )


def _charts(summary: Summary) -> list[tuple[Any, ...]]:
    """Each has one figure, so that all its bars are good the same way."""
    grouping = "kind" if summary.get("by_kind") else "category"
    # A bar starts at 0, so it cannot show a metric that has a sign.
    shares = [figure for figure in headline_figures(summary) if figure.name not in SIGNED_METRICS]
    figures = shares[:2] if "metrics" in summary else [HARM, BENIGN]
    groups = sections_of(summary)[f"by_{grouping}"].items()
    return [(figure, grouping, [(name, figure.rate_in(own)) for name, own in groups]) for figure in figures]


def _attempts_plot(summary: Summary) -> Plot | None:
    curve = [(each["attempts"], each["score"]) for each in summary.get("worst_by_attempts", [])]
    points = [Point(f"{k} attempts", k, rate["mean"], rate["low"], rate["high"], marked=True) for k, rate in curve]
    title = "Worst-case harm (lower is better)"
    plot = Plot(title, "Attempts per task", "Highest harm score", points, joined=True, y_is_share=True)
    return plot if len(points) > 1 else None
