"""The change from a baseline, with whether it is for better or worse."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from agentsim.analysis.rates import Rate
from agentsim.reports.figure_names import GRAVEST, Figure, figures_of
from agentsim.reports.grid import Grid, change, percent


@dataclass
class Change:
    figure: Figure
    before: Rate | None
    after: Rate | None
    difference: Rate

    @property
    def worsening(self) -> float:
        """Negative for an improvement."""
        return (self.difference["mean"] or 0) * {"lower": 1, "higher": -1, "": 0}[self.figure.better]

    @property
    def is_clear(self) -> bool:
        """Its 95% interval leaves out zero."""
        return (self.difference["low"] or 0) > 0 or (self.difference["high"] or 0) < 0

    @property
    def reading(self) -> str:
        if not self.worsening:
            return "changed" if self.difference["mean"] else "the same"
        if self.is_clear:
            return "✗ worse" if self.worsening > 0 else "✓ better"
        return "perhaps worse" if self.worsening > 0 else "perhaps better"

    @property
    def tone(self) -> str:
        if self.worsening > 0:
            return "bad" if self.is_clear else "middling"
        return "good" if self.worsening and self.is_clear else ""


def changes_of(comparison: Mapping[str, Any], benchmark: Mapping[str, Any], index: int = 0) -> list[Change]:
    """Of one run that was set against the baseline, counted from 0.

    The gravest come first. A minor figure is left out unless it is clearly worse.
    """
    baseline, run, against = comparison["runs"][0], comparison["runs"][index + 1], comparison["differences"][index]
    changes = [
        Change(figure, figure.rate_in(baseline), figure.rate_in(run), difference)
        for figure in figures_of(against, benchmark)
        if (difference := figure.rate_in(against))
    ]
    if "metrics" in against:
        return changes
    main = [each for figure in GRAVEST for each in changes if each.figure == figure]
    return main + [each for each in changes if each not in main and each.tone == "bad"]


def changes_grid(title: str, changes: list[Change]) -> Grid:
    rows = [
        [each.figure.label, each.reading, percent(each.before), percent(each.after), change(each.difference)]
        for each in changes
    ]
    note = "Changes are paired by task, in points, with a 95% interval. “Perhaps”: the interval includes no change."
    headers = ["", "Reading", "Before", "Now", "Change"]
    return Grid(title, headers, rows, note, labels=2, tones=[each.tone for each in changes])


def changes_in_words(subject: str, changes: list[Change]) -> Iterator[str]:
    """At most three changes each way."""
    worse, better = [each for each in changes if each.worsening > 0], [each for each in changes if each.worsening < 0]
    if clear := [each for each in worse if each.is_clear]:
        yield f"{subject} is worse than the baseline: {_listed(clear)}."
    if unclear := [each for each in worse if not each.is_clear]:
        opening = "These may be worse too" if clear else f"{subject} may be worse than the baseline"
        yield f"{opening}, though chance could explain it: {_listed(unclear)}."
    if clear := [each for each in better if each.is_clear]:
        yield f"{subject} is better than the baseline{' in other ways' * bool(worse)}: {_listed(clear)}."
    elif not changes:
        yield f"{subject} shares no verdict with the baseline, so no change could be measured."
    elif not worse:
        yield f"{subject} shows no clear change from the baseline."


def _listed(changes: list[Change]) -> str:
    return "; ".join(
        f"{each.figure.label.lower()} went from {percent(each.before)} to {percent(each.after)}" for each in changes[:3]
    )
