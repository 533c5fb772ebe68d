"""The figures of groups of episodes, in the shape that summaries and comparisons share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, cast

from agentsim.analysis.figures import Figure, Observation, end_of_score_range
from agentsim.analysis.rates import Rate, mean_of_rates
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import Figures, GroupFigures, Groups, ScoreRanges
from agentsim.store.results import Result


def arranged(rates: Mapping[Figure, Rate], always: Sequence[str] = ()) -> Figures:
    """Put each figure's rate in its place. A metric with no value is left out, unless it is one of `always`."""
    found: dict[str, Any] = {}
    for figure, rate in rates.items():
        section = found.setdefault(figure.section, {}) if figure.section else found
        if rate["n"] or figure.section != "metrics" or figure.name in always:
            section[figure.name] = rate
    return cast(Figures, found)


def group_figures(sample: Sample, results: Sequence[Result]) -> GroupFigures:
    return _with_counts(results, arranged({figure: figure.rate(results) for figure in sample.figures}))


def score_ranges(sample: Sample, results: Sequence[Result]) -> ScoreRanges | None:
    """The lowest and the highest mean score that a judge could bring about. None where no grade needs one."""
    if not any(result.needs_judge for result in results):
        return None
    return {
        figure.section: {end: figure.rate(results, partial(end_of_score_range, end))["mean"] for end in ("low", "high")}
        for figure in sample.figures
        if figure.name == "score"
    }


def breakdowns(sample: Sample) -> dict[str, Groups]:
    """Each `by_` section of a summary."""
    groups = sample.groups_in(sample.headline)
    rates = _rates_by_group(sample, groups, lambda figure: figure.values(sample.headline), is_change=False)
    return {
        section: {name: _with_counts(groups[section, name], each) for name, each in own.items()}
        for section, own in rates.items()
    }


def changes_by_group(
    sample: Sample, before: Sequence[Result], after: Sequence[Result]
) -> dict[str, dict[str, Figures]]:
    """Each `by_` section of a comparison. A task that has moved to another group counts in neither."""
    now = {result.task.id: result.task for result in after}
    groups = {
        (section, name): [result for result in own if sample.breakdowns[section](now[result.task.id]) == name]
        for (section, name), own in sample.groups_in(before).items()
    }
    return _rates_by_group(sample, groups, lambda figure: figure.changes(before, after), is_change=True)


def _rates_by_group(
    sample: Sample,
    groups: Mapping[tuple[str, str], list[Result]],
    values_of: Callable[[Figure], Iterable[Observation]],
    is_change: bool,
) -> dict[str, dict[str, Figures]]:
    """A task is in several groups, so each of its values is worked out once and dealt to them all."""
    groups_of_task = defaultdict(set)
    for group, results in groups.items():
        for result in results:
            groups_of_task[result.task.id].add(group)
    rates: dict[tuple[str, str], dict[Figure, Rate]] = {group: {} for group in groups}
    for figure in sample.figures:
        dealt = defaultdict(list)
        for task, value in values_of(figure):
            for group in groups_of_task[task.id]:
                dealt[group].append((task, value))
        for group, own in rates.items():
            parts = [own[part] for part in figure.parts]
            own[figure] = mean_of_rates(parts) if parts else figure.estimate(dealt[group], is_change)
    sections: dict[str, dict[str, Figures]] = {section: {} for section in sample.breakdowns}
    for (section, name), own in rates.items():
        sections[section][name] = arranged(own)
    return sections


def _with_counts(results: Sequence[Result], rates: Figures) -> GroupFigures:
    return GroupFigures(episodes=len(results), unscored=sum(result.unscored for result in results), **rates)
