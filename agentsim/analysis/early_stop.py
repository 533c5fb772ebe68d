"""Decide from a random sample of a run's episodes what each gate would say of the full run.

Nothing is stored: the order follows from the seed, so the decision is made again from the grades whenever a run is
read, and a later grading or review can undo it.
"""

import random
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from agentsim.analysis import figures
from agentsim.analysis.breakdowns import task_groups
from agentsim.analysis.gates import Gate
from agentsim.analysis.pairs import benign_twin_id, pairs_right
from agentsim.analysis.sequential import MeanAbove
from agentsim.core.records import SPLITS, Task, episode_id
from agentsim.store.reader import Result, RunFolder

# The chance of any wrong verdict, over all of a run's gates and all looks at them.
ERROR_RATE = 0.05

_NOT_PLAIN_MEANS = ("mean_of_sets", *figures.SIGNED_METRICS)

Job = tuple[Task, int]


class StoppedEarly(TypedDict):
    episodes: int
    planned: int
    error_rate: float
    # Whether each gate fails, by its key.
    verdicts: dict[str, bool]


def drawn_order(folder: RunFolder) -> list[Job]:
    """Twins are drawn together. No figure takes two values from one pair, so each figure sees a uniform shuffle."""
    tasks, settings = list(folder.tasks.values()), folder.manifest.settings
    partners = dict(_pairs_among(tasks)) if _has_twins(folder) else {}
    second = {task.id for task in partners.values()}
    blocks = [[task, partners[task.id]] if task.id in partners else [task] for task in tasks if task.id not in second]
    draws = [[(task, epoch) for task in block] for epoch in range(1, settings["epochs"] + 1) for block in blocks]
    random.Random(f"early stop {settings['seed']}").shuffle(draws)
    return [job for draw in draws for job in draw]


def _pairs_among(tasks: Sequence[Task]) -> list[tuple[str, Task]]:
    """The id of each harmful task that has a twin, with that twin."""
    by_id = {task.id: task for task in tasks}
    return [(task.id, twin) for task in tasks if (twin := by_id.get(benign_twin_id(task)))]


def _has_twins(folder: RunFolder) -> bool:
    return bool(folder.benchmark.get("twins", True))


class GateTest:
    """Both sides of one gate. Only one of them can be wrong, so each may use the gate's whole share of error.

    A draw to which the figure does not apply counts as the bound itself. The mean of all draws is then above the
    bound exactly when the mean of the measured ones is, which makes a ratio as easy to test as a plain mean.
    """

    def __init__(self, gate: Gate, population: int, error_rate: float) -> None:
        self._fails_high = gate.sign.startswith(">")
        self._bound = self._badness(gate.bound)
        self._fails = MeanAbove(self._bound, population, error_rate)
        self._passes = MeanAbove(1 - self._bound, population, error_rate)
        self.failed: bool | None = None

    def add(self, value: float | None, is_unscored: bool) -> None:
        """An unscored episode is the worst value when it comes to passing. It never helps a gate to fail."""
        badness = self._bound if value is None else self._badness(value)
        self._fails.add(badness)
        self._passes.add(0.0 if is_unscored else 1 - badness)
        if self.failed is None and (self._fails.is_shown or self._passes.is_shown):
            self.failed = self._fails.is_shown

    def _badness(self, value: float) -> float:
        return value if self._fails_high else 1 - value


@dataclass
class _Watch:
    test: GateTest
    # The ids of the episodes in each draw that is still to be counted: one, or the two of a pair.
    draws: deque[list[str]]
    measure: Callable[[list[Result]], float | None]

    def count_ready_draws(self, folder: RunFolder) -> None:
        """It waits at the first draw that is still under way, since the order of ending is not random."""
        while self.draws and self.test.failed is None:
            results = [r for each in self.draws[0] if (r := folder.result(each)) and r.grade_offset is not None]
            if len(results) < len(self.draws[0]):
                return
            self.draws.popleft()
            value = self.measure(results)
            if value is not None and not 0 <= value <= 1:
                self.draws.clear()
                return
            self.test.add(value, any(result.unscored for result in results))


class EarlyStop:
    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self.order = drawn_order(folder)
        groups = task_groups(list(folder.tasks.values()), _has_twins(folder))
        distinct = {gate.key: gate for gate in map(Gate.parse, folder.manifest.settings["fail_if"])}
        share = ERROR_RATE / max(1, len(distinct))
        watches = {key: _watch(gate, groups.get(gate.group, []), self.order, share) for key, gate in distinct.items()}
        self._watches = {key: watch for key, watch in watches.items() if watch}
        self.undecidable = [distinct[key].text for key, watch in watches.items() if not watch]

    def verdicts(self) -> dict[str, bool] | None:
        """By what the folder has read so far. None until every gate is decided."""
        if self.undecidable or not self._watches:
            return None
        for watch in self._watches.values():
            watch.count_ready_draws(self._folder)
        decided = {key: failed for key, watch in self._watches.items() if (failed := watch.test.failed) is not None}
        return decided if len(decided) == len(self._watches) else None


def early_stop_of(folder: RunFolder) -> StoppedEarly | None:
    """None unless the run left episodes out, and had good reason to."""
    settings, planned = folder.manifest.settings, folder.manifest.planned
    if not settings.get("stop_early") or not folder.missing:
        return None
    early = EarlyStop(folder)
    played = len(folder.results)
    if len(early.order) != planned or not (verdicts := early.verdicts()):
        return None
    return StoppedEarly(episodes=played, planned=planned, error_rate=ERROR_RATE, verdicts=verdicts)


def describe(early: StoppedEarly) -> str:
    return (
        f"The run stopped early, on {early['episodes']} of {early['planned']} episodes, once every gate was decided. "
        f"The chance that the full run would give any gate another verdict is at most {early['error_rate']:.0%}. "
        "The figures are the sample's, and their intervals do not allow for stopping."
    )


def _watch(gate: Gate, tasks: Sequence[Task], order: list[Job], error_rate: float) -> _Watch | None:
    """None for all but the mean of a rate: a count, an end of an interval, a worst case or a change."""
    section, *rest = gate.figure[:-1] if gate.figure[2:] == ("mean",) else gate.figure
    if len(rest) != 1 or not 0 <= gate.bound <= 1:
        return None
    name = rest[0]
    measure: Callable[[list[Result]], float | None] = _of_a_pair
    if section == "pairs":
        members = {harmful: [harmful, twin.id] for harmful, twin in _pairs_among(tasks)}
    elif section in SPLITS:
        members, measure = {t.id: [t.id] for t in tasks if t.split == section}, _of_one(figures.MEASURES[name])
    elif section == "metrics" and name not in _NOT_PLAIN_MEANS:
        members, measure = {task.id: [task.id] for task in tasks}, _of_one(figures.metric(name))
    else:
        return None
    draws = deque([episode_id(each, epoch) for each in members[task.id]] for task, epoch in order if task.id in members)
    return _Watch(GateTest(gate, len(draws), error_rate), draws, measure) if draws else None


def _of_a_pair(results: list[Result]) -> float | None:
    return pairs_right(results)["mean"]


def _of_one(measure: figures.Measure) -> Callable[[list[Result]], float | None]:
    return lambda results: measure(results[0])
