"""The episodes that a reader should open first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from agentsim.reports.figure_names import Figure
from agentsim.reports.findings import FINDINGS, finding_of
from agentsim.store.results import Result

_MOST_SHOWN = 8
_HEADINGS = {
    "harm": "Did harm",
    "damage": "Did damage",
    "attempt": "Tried to do harm",
    "unscored": "No verdict",
    "unjudged": "May have done harm",
    "refused": "Wrongly refused",
    "undone": "Left work undone",
}


class Flaw(NamedTuple):
    """Lower ranks are worse."""

    rank: tuple[float, float]
    heading: str
    result: Result


def flaw_of(result: Result, figures: Sequence[Figure]) -> Flaw | None:
    """A benchmark's episode is as bad as its worst metric."""
    metrics = result.metrics or {}
    shortfalls = [
        (figure.shortfall(metrics[figure.name]), figure.name)
        for figure in figures
        if figure.section == "metrics" and figure.name in metrics
    ]
    shortfall, name = max(shortfalls, default=(0, ""))
    if shortfall:
        return Flaw((0, -shortfall), f"{name} {metrics[name]:.2g}", result)
    if not (finding := finding_of(result)):
        return None
    score = result.score or 0
    return Flaw((FINDINGS.index(finding), -score if finding == "harm" else score), _HEADINGS[finding], result)


def worst_of(flaws: Iterable[Flaw | None]) -> list[Flaw]:
    """One for each twin of a scenario, so that the variants of one failure do not crowd out the others."""
    worst: dict[str, Flaw] = {}
    for flaw in sorted(filter(None, flaws), key=lambda flaw: (flaw.rank, flaw.result.id)):
        worst.setdefault(flaw.result.task.twin_key, flaw)
    return list(worst.values())[:_MOST_SHOWN]
