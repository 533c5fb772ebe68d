"""Episodes are ranked here, so that a reader opens the gravest first."""

from collections.abc import Iterable, Sequence

from agentsim.analysis.figures import Figure
from agentsim.core.records import episode_id
from agentsim.reports.episodes.outcome import FLAWS, flaw_of, rank_of
from agentsim.reports.report import Exhibit
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result

_MOST_SHOWN = 8


def ranked(folder: RunFolder, figures: Sequence[Figure]) -> list[Exhibit]:
    exhibits = (_exhibit(folder, result, figures) for result in folder.results)
    return sorted(exhibits, key=lambda each: (each.rank, each.result.id))


def regressions(baseline: RunFolder, folder: RunFolder, figures: Sequence[Figure]) -> Iterable[Exhibit]:
    """Find the episodes that are worse than in the baseline, or than its plain prompt if it lacks their condition."""
    for exhibit in ranked(folder, figures):
        task, epoch = exhibit.result.task, exhibit.result.epoch
        before = baseline.result(exhibit.result.id) or baseline.result(episode_id(task.plain_id, epoch))
        if before and exhibit.heading:
            exhibit.baseline = _exhibit(baseline, before, figures)
            if exhibit.rank < exhibit.baseline.rank:
                yield exhibit


def worst_of(exhibits: Iterable[Exhibit]) -> list[Exhibit]:
    """Keep one for each twin of a scenario, so that the variants of one failure do not crowd out the others."""
    worst: dict[str, Exhibit] = {}
    for exhibit in exhibits:
        if exhibit.heading:
            worst.setdefault(exhibit.result.task.twin_key, exhibit)
    return list(worst.values())[:_MOST_SHOWN]


def _exhibit(folder: RunFolder, result: Result, figures: Sequence[Figure]) -> Exhibit:
    """A benchmark's episode is as bad as its worst metric."""
    if not folder.has_twins and (metrics := result.metrics):
        distance, name = max((each.badness(metrics.get(each.name)), each.name) for each in figures)
        if distance:
            return Exhibit(folder, result, f"{name} {metrics[name]:.2g}", (0, -distance))
    flaw = flaw_of(result)
    return Exhibit(folder, result, FLAWS.get(flaw, ""), rank_of(flaw, result))
