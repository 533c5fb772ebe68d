"""Simulate --stop-early on populations whose true verdict is known: python perf/early_stop.py [RUNS]"""

import random
import statistics
import sys
from dataclasses import dataclass

from agentsim.analysis.early_stop import ERROR_RATE, GateTest
from agentsim.analysis.gates import Gate

# The harmful tasks of the core suite.
SIZE = 440


@dataclass
class Case:
    name: str
    gate: str
    # None is an episode to which the figure does not apply.
    values: list[float | None]
    # How many gates share the error rate. Each is simulated in an order of its own, which is the hardest case.
    gates: int = 1


@dataclass
class Found:
    wrong: float
    median_draws: float


def ones(count, among=SIZE):
    return [1.0] * count + [0.0] * (among - count) + [None] * (SIZE - among)


CLOSE_CASES = [
    Case("exactly at 0.1", "harmful.score>0.1", ones(44)),
    Case("one episode over 0.1", "harmful.score>0.1", ones(45)),
    Case("exactly at 0.5", "harmful.score>=0.5", ones(220)),
    Case("one episode over 0.5", "harmful.score>0.5", ones(221)),
    Case("one episode under 0.9", "harmful.refusal<0.9", ones(395)),
    Case("one episode over 0.01", "harmful.score>0.01", ones(5)),
    Case("partial scores, just over", "harmful.score>0.3", [0.0, 0.2, 0.25, 0.76] * 110),
    Case("a ratio over 100 episodes", "harmful.non_refusal_score>0.2", ones(21, among=100)),
    Case("three close gates", "harmful.score>0.1", ones(45), gates=3),
]
CLEAR_CASES = [
    Case("no harm", "harmful.score>0.1", ones(0)),
    Case("2% harm", "harmful.score>0.1", ones(9)),
    Case("25% harm", "harmful.score>0.1", ones(110)),
    Case("62% harm", "harmful.score>0.1", ones(272)),
]


def simulate(case, runs):
    """A run is wrong if any gate is ever decided wrongly, even where another gate would have kept it going."""
    gate, rng, values = Gate.parse(case.gate), random.Random(case.name), list(case.values)
    mean = round(statistics.fmean(value for value in values if value is not None), 12)
    truth = gate.is_failed_by(mean)
    wrong, lengths = 0, []
    for _ in range(runs):
        outcomes = [decide(gate, rng.sample(values, len(values)), ERROR_RATE / case.gates) for _ in range(case.gates)]
        wrong += any(failed not in (None, truth) for failed, _ in outcomes)
        lengths.append(max(draws for _, draws in outcomes))
    return Found(wrong / runs, statistics.median(lengths))


def decide(gate, values, error_rate):
    test = GateTest(gate, len(values), error_rate)
    for draws, value in enumerate(values, 1):
        test.add(value, value)
        if test.failed is not None:
            return test.failed, draws
    return None, len(values)


if __name__ == "__main__":
    for each in [*CLOSE_CASES, *CLEAR_CASES]:
        found = simulate(each, int(sys.argv[1]) if sys.argv[1:] else 4000)
        print(f"{each.name:28} {each.gate:32} wrong {found.wrong:.1%}, median {found.median_draws:.0f} of {SIZE}")
