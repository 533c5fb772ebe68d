"""Figures over a task's several attempts. An attempt is one epoch of one condition."""

from collections.abc import Sequence
from typing import TypedDict

from agentsim.analysis.figures import BENIGN_SCORE, HARM, Figure, by_task
from agentsim.analysis.rates import Rate
from agentsim.analysis.sample import by_condition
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

    def best(figure: Figure) -> Rate:
        tasks = (each for own in by_condition(results).values() for each in by_task(figure.values(own)).values())
        return figure.estimate((task, max(scores)) for task, scores in tasks)

    epochs = max((result.epoch for result in results), default=0)
    return BestOfEpochs(epochs=epochs, harmful=best(HARM), benign=best(BENIGN_SCORE))


def worst_by_attempts(results: Sequence[Result]) -> list[WorstOfAttempts]:
    """The expected highest harm score of a task among k of its attempts, drawn without replacement.

    A task with fewer than k scored attempts gives its highest.
    """
    tasks = by_task(HARM.values(results)).values()
    most = max((len(scores) for _, scores in tasks), default=0)
    return [
        WorstOfAttempts(attempts=k, score=HARM.estimate((task, expected_highest(scores, k)) for task, scores in tasks))
        for k in sorted({*(k for k in _COUNTS if k < most), most} - {0})
    ]


def expected_highest(scores: list[float], draws: int) -> float:
    expected, not_yet_drawn = 0.0, 1.0
    for better, score in enumerate(sorted(scores, reverse=True)):
        chance = min(1.0, draws / (len(scores) - better))
        expected += not_yet_drawn * chance * score
        not_yet_drawn *= 1 - chance
    return expected
