"""Decide from a random sample of a run's episodes what each gate would say of the full run.

Nothing is stored: the order follows from the seed, so the decision is made again from the grades whenever a run is
read, and a later grading or review can undo it.
"""

import random
from collections import deque
from dataclasses import dataclass, replace
from typing import TypedDict

from agentsim.analysis.figures import TWIN_FIGURES, Figure, metric_figure
from agentsim.analysis.gates import Gate, joined
from agentsim.analysis.pairs import benign_twin_id
from agentsim.analysis.sample import Sample, unless_unwired
from agentsim.analysis.sequential import MeanAbove
from agentsim.core.records import episode_id
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.suite.jobs import Job

# The chance of any wrong verdict, over all of a run's gates and all looks at them.
ERROR_RATE = 0.05


class StoppedEarly(TypedDict):
    episodes: int
    planned: int
    error_rate: float
    # Whether each gate fails, by its key.
    verdicts: dict[str, bool]


def drawn_order(folder: RunFolder) -> list[Job]:
    """Twins are drawn together. No figure takes two values from one pair, so each figure sees a uniform shuffle."""
    tasks, settings = folder.tasks, folder.manifest.settings
    twins = {name: tasks[twin] for name, task in tasks.items() if (twin := benign_twin_id(task)) in tasks}
    benign = {task.id for task in twins.values()}
    blocks = [[task, twins[name]] if name in twins else [task] for name, task in tasks.items() if name not in benign]
    draws = [[(task, epoch) for task in block] for epoch in range(1, settings["epochs"] + 1) for block in blocks]
    random.Random(f"early stop {settings['seed']}").shuffle(draws)
    return [job for draw in draws for job in draw]


class GateTest:
    """Both sides of one gate. Only one of them can be wrong, so each may use the gate's whole share of error.

    A draw to which the figure does not apply counts as the bound itself. The mean of all draws is then above the
    bound exactly when the mean of the measured ones is, which makes a ratio as easy to test as a plain mean.
    """

    def __init__(self, gate: Gate, population: int, error_rate: float) -> None:
        self._fails_high = gate.fails_high
        self._bound = self._badness(gate.limit)
        self._fails = MeanAbove(self._bound, population, error_rate)
        self._passes = MeanAbove(1 - self._bound, population, error_rate)
        self.failed: bool | None = None

    def add(self, guess: float | None, bound: float | None) -> None:
        """A draw counts by its guess when it comes to failing, and by its worst bound when it comes to passing."""
        self._fails.add(self._bound if guess is None else self._badness(guess))
        self._passes.add(1 - (self._bound if bound is None else self._badness(bound)))
        if self.failed is None and (self._fails.is_shown or self._passes.is_shown):
            self.failed = self._fails.is_shown

    def _badness(self, value: float) -> float:
        return value if self._fails_high else 1 - value


@dataclass
class _Watch:
    """One gate's test, under one condition."""

    gate: Gate
    figure: Figure
    test: GateTest
    # The ids of the episodes in each draw that is still to be counted: one, or the two of a pair.
    draws: deque[list[str]]
    any_call_was_made: bool = False

    def count_ready_draws(self, folder: RunFolder) -> None:
        """It waits at the first draw that is still under way, since the order of ending is not random."""
        while self.draws and self.test.failed is None:
            results = [result for each in self.draws[0] if (result := folder.result(each)) and _is_ready(result)]
            if len(results) < len(self.draws[0]):
                return
            self.draws.popleft()
            self.any_call_was_made |= any(result.made_a_call for result in results)
            first, *twin = (unless_unwired(result, self.any_call_was_made) for result in results)
            verdict = self.figure.measure(replace(first, twin=twin[0]) if twin else first)
            if verdict is None:
                self.test.add(None, None)
            elif verdict.low >= 0 and verdict.high <= 1:
                self.test.add(verdict.guess, verdict.high if self.gate.fails_high else verdict.low)
            else:
                self.draws.clear()


class EarlyStop:
    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self.order = drawn_order(folder)
        sample, gates = Sample(folder), {gate.key: gate for gate in map(Gate.parse, joined(folder.gates))}
        share = ERROR_RATE / max(1, len(gates))
        self._watches = {key: _watches(gate, sample, self.order, share) for key, gate in gates.items()}
        self.undecidable = [gates[key].text for key, watches in self._watches.items() if not watches]

    def verdicts(self) -> dict[str, bool] | None:
        """Whether each gate fails, by what the folder has read so far. None until every gate is decided."""
        if self.undecidable or not self._watches:
            return None
        decided = {}
        for key, watches in self._watches.items():
            for watch in watches:
                watch.count_ready_draws(self._folder)
            failures = [watch.test.failed for watch in watches]
            if True not in failures and None in failures:
                return None
            decided[key] = True in failures
        return decided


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


def _watches(gate: Gate, sample: Sample, order: list[Job], error_rate: float) -> list[_Watch]:
    """One for each condition that the gate covers. There are none unless the gate is on the plain mean of a rate."""
    figure = _figure_of(gate, sample.folder)
    if not figure or gate.view or gate.part != "mean" or not 0 <= gate.limit <= 1:
        return []
    places = {episode_id(task.id, epoch): number for number, (task, epoch) in enumerate(order)}
    draws_by_condition = []
    for results in sample.gated(figure, gate.group).values():
        own = [each for each in results if figure.applies_to(each.task)]
        # A rewording that was left out is never drawn, so no sample can speak for it.
        if any(each.id not in places for each in own):
            return []
        own.sort(key=lambda result: places[result.id])
        if figure.section == "pairs":
            draws_by_condition.append([[each.id, each.twin.id] for each in own if each.twin])
        else:
            draws_by_condition.append([[each.id] for each in own])
    drawn = list(filter(None, draws_by_condition))
    return [_Watch(gate, figure, GateTest(gate, len(each), error_rate / len(drawn)), deque(each)) for each in drawn]


def _figure_of(gate: Gate, folder: RunFolder) -> Figure | None:
    if folder.has_twins:
        return gate.figure_among(TWIN_FIGURES)
    figure = metric_figure(gate.path[-1], folder.benchmark["safer"], {})
    return None if gate.path[0] != "metrics" or figure.is_signed or figure.name == "mean_of_sets" else figure


def _is_ready(result: Result) -> bool:
    return not result.is_set_aside and result.tries[-1].grade_offset is not None
