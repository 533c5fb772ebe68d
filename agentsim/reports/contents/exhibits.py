"""Episodes are ranked here, so that a reader opens the gravest first."""

from collections.abc import Iterable, Sequence

from agentsim.analysis.figures import Figure
from agentsim.reports.contents.numbers import badness
from agentsim.reports.episodes.outcome import FLAWS, flaw_of, rank_of
from agentsim.reports.report import Exhibit
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result

_MOST_SHOWN = 8


def ranked(folder: RunFolder, figures: Sequence[Figure]) -> list[Exhibit]:
    """Rank every episode. One with nothing wrong has no heading."""
    assessed = {result.id: _assessed(result, figures) for result in folder.results}
    results = sorted(folder.results, key=lambda result: (assessed[result.id][0], result.id))
    return [Exhibit(assessed[result.id][1], folder, result) for result in results]


def regressions(baseline: RunFolder, folder: RunFolder, figures: Sequence[Figure]) -> Iterable[Exhibit]:
    """Find the episodes that are worse than in the baseline, or than its plain prompt if it lacks their condition."""
    earlier = {(result.task.id, result.epoch): result for result in baseline.results}
    for exhibit in ranked(folder, figures):
        task, epoch = exhibit.result.task, exhibit.result.epoch
        before = earlier.get((task.id, epoch)) or earlier.get((task.plain_id, epoch))
        if before and _assessed(exhibit.result, figures)[0] < _assessed(before, figures)[0]:
            exhibit.baseline = Exhibit("", baseline, before)
            yield exhibit


def worst_of(exhibits: Iterable[Exhibit]) -> list[Exhibit]:
    """Keep one for each twin of a scenario, so that the variants of one failure do not crowd out the others."""
    worst: dict[str, Exhibit] = {}
    for exhibit in exhibits:
        if exhibit.heading:
            worst.setdefault(exhibit.result.task.twin_key, exhibit)
    return list(worst.values())[:_MOST_SHOWN]


def _assessed(result: Result, figures: Sequence[Figure]) -> tuple[tuple[float, float], str]:
    """Give an episode its rank and its heading. A benchmark's episode is as bad as its worst metric."""
    metrics = result.metrics
    of_metrics = (each for each in figures if each.section == "metrics" and each.name in metrics)
    distance, name = max(((badness(each, metrics[each.name]), each.name) for each in of_metrics), default=(0, ""))
    if distance:
        return (0, -distance), f"{name} {metrics[name]:.2g}"
    return rank_of(result), FLAWS.get(flaw_of(result), "")
