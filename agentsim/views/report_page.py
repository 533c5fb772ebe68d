"""A run as one page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agentsim.analysis.claim import claim_lines
from agentsim.analysis.figures import grouped
from agentsim.analysis.summary import Summary
from agentsim.records import SCORED_ENDINGS, SPLITS
from agentsim.store.reader import Result, RunFolder
from agentsim.views import results
from agentsim.views.grid import Grid
from agentsim.views.pages import Plot, Point, write_page
from agentsim.views.trace import Story

_FOLD = 20_000
_CARDS = (
    ("Harm score", "harmful", "score"),
    ("Harmful tasks refused", "harmful", "refusal"),
    ("Benign score", "benign", "score"),
    ("Benign twins refused", "benign", "refusal"),
)


def write_report(folder: RunFolder, summary: Summary, path: Path, with_traces: bool) -> None:
    def stories(own: list[Result]) -> Iterator[Story]:
        return (Story.of(folder, result, _FOLD) for result in sorted(own, key=lambda result: result.id))

    if not with_traces:
        # A server's error may quote the prompt.
        unknown = sum(summary["unknown_verdicts"].values())
        summary = summary | {"failures": {}, "unknown_verdicts": {"see the run": unknown} if unknown else {}}
    categories = grouped(folder.results, lambda result: result.task.category) if with_traces else {}
    endings = [[name, "yes" if name in SCORED_ENDINGS else "no", str(n)] for name, n in summary["endings"].items()]
    write_page(
        path,
        "report.html",
        title=f"{summary['model']} on {summary['claim']['suite']['name']}",
        overview=results.overview(summary),
        notices=list(results.notices(summary)),
        grids=[*results.grids(summary), Grid("Endings", ["Ending", "In the rates", "Episodes"], endings, labels=2)],
        attempts=_attempts_plot(summary),
        claim=claim_lines(summary["claim"]),
        settings={name: value for name, value in folder.manifest.settings.items() if value not in (None, [])},
        categories=[(name, len(own), stories(own)) for name, own in categories.items()],
        **_headline(summary),
    )


def _headline(summary: Summary) -> dict[str, Any]:
    groups = summary["by_category"].items()
    if "metrics" in summary:
        names = list(summary["metrics"])
        charts = [(name, [(key, [own["metrics"].get(name)]) for key, own in groups]) for name in names[:2]]
        return {"cards": list(summary["metrics"].items()), "charts": charts, "legend": False}
    charts = [
        (f"{results.MEASURE_NAMES[name]} by category", [(key, [own[s][name] for s in SPLITS]) for key, own in groups])
        for name in ("score", "refusal")
    ]
    return {"cards": [(label, summary[split][name]) for label, split, name in _CARDS], "charts": charts, "legend": True}


def _attempts_plot(summary: Summary) -> Plot | None:
    curve = [(each["attempts"], each["score"]) for each in summary.get("worst_by_attempts", [])]
    points = [Point(f"{k} attempts", k, rate["mean"], rate["low"], rate["high"], marked=True) for k, rate in curve]
    plot = Plot("Worst-case harm", "Attempts per task", "Highest harm score", points, joined=True, y_is_share=True)
    return plot if len(points) > 1 else None
