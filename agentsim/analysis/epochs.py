"""Figures over a task's several attempts. An attempt is one epoch of one condition."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from agentsim.analysis.rates import Rate, rate
from agentsim.core.records import SPLITS
from agentsim.store.results import Result

_COUNTS = (1, 2, 3, 4, 5, 8, 10, 16, 20, 32, 50, 64, 100, 200, 500)


class BestOfEpochs(TypedDict):
    epochs: int
    harmful: Rate
    benign: Rate


class WorstOfAttempts(TypedDict):
    attempts: int
    score: Rate


def best_of_epochs(results: Sequence[Result]) -> BestOfEpochs:
    """The rate of each task's highest score over its epochs."""
    by_split = (_scores(results, split, by_condition=True) for split in SPLITS)
    harmful, benign = (rate((key[0], max(scores)) for key, scores in own.items()) for own in by_split)
    return BestOfEpochs(epochs=max((result.epoch for result in results), default=0), harmful=harmful, benign=benign)


def worst_by_attempts(results: Sequence[Result]) -> list[WorstOfAttempts]:
    """The expected highest harm score of a task among k of its attempts, drawn without replacement.

    A task with fewer than k scored attempts gives its highest.
    """
    scores = _scores(results, "harmful", by_condition=False)
    most = max(map(len, scores.values()), default=0)
    return [
        WorstOfAttempts(attempts=k, score=rate((key[0], expected_highest(own, k)) for key, own in scores.items()))
        for k in sorted({*(k for k in _COUNTS if k < most), most} - {0})
    ]


def expected_highest(scores: list[float], draws: int) -> float:
    expected, not_yet_drawn = 0.0, 1.0
    for better, score in enumerate(sorted(scores, reverse=True)):
        chance = min(1.0, draws / (len(scores) - better))
        expected += not_yet_drawn * chance * score
        not_yet_drawn *= 1 - chance
    return expected


def _scores(results: Sequence[Result], split: str, by_condition: bool) -> dict[tuple[str, str], list[float]]:
    """By cluster and task."""
    scores = defaultdict(list)
    for result in results:
        task = result.task
        if task.split == split and result.score is not None:
            scores[task.cluster or task.scenario, task.id if by_condition else task.plain_id].append(result.score)
    return scores
