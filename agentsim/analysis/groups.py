"""The figures of a group of episodes, in the shape that summaries and comparisons share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from agentsim.analysis.figures import Figure
from agentsim.analysis.gating import end_of_score_range
from agentsim.analysis.rates import Rate
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import Figures, GroupFigures, ScoreRanges
from agentsim.store.results import Result


def arranged(figures: Iterable[Figure], rate_of: Callable[[Figure], Rate], always: Sequence[str] = ()) -> Figures:
    """Put each figure's rate in its place. A metric with no value is left out, unless it is one of `always`."""
    found: dict[str, Any] = {}
    for figure in figures:
        rate = rate_of(figure)
        section = found.setdefault(figure.section, {}) if figure.section else found
        if rate["n"] or figure.section != "metrics" or figure.name in always:
            section[figure.name] = rate
    return cast(Figures, found)


def group_figures(sample: Sample, results: Sequence[Result]) -> GroupFigures:
    rates = arranged(sample.figures, lambda figure: figure.rate(results))
    return GroupFigures(episodes=len(results), unscored=sum(result.unscored for result in results), **rates)


def score_ranges(sample: Sample, results: Sequence[Result]) -> ScoreRanges | None:
    """The lowest and the highest mean score that a judge could bring about. None where no grade needs one."""
    if not any(result.needs_judge for result in results):
        return None
    return {
        figure.section: {end: figure.rate(results, end_of_score_range(end))["mean"] for end in ("low", "high")}
        for figure in sample.figures
        if figure.name == "score"
    }
