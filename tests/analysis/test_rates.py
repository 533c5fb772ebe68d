"""The intervals cover, by simulation: scenarios differ a lot, and each has eight correlated episodes."""

import numpy as np
import pytest

from agentsim.analysis.rates import difference, rate

TRIALS = 1000


def episodes_of(rng, mean, scenarios):
    # A beta with these parameters gives episodes of one scenario a correlation of two thirds.
    chances = rng.beta(0.5 * mean, 0.5 * (1 - mean), scenarios)
    return (rng.random((scenarios, 8)) < chances[:, None]).astype(float)


def observations(values):
    return [(cluster, value) for cluster, row in enumerate(values.tolist()) for value in row]


@pytest.mark.parametrize("scenarios", [10, 110])
@pytest.mark.parametrize("mean", [0.01, 0.1, 0.5, 0.97])
def test_an_interval_covers_the_true_rate(mean, scenarios):
    rng = np.random.default_rng(0)
    found = (rate(observations(episodes_of(rng, mean, scenarios))) for _ in range(TRIALS))
    assert sum(each["low"] <= mean <= each["high"] for each in found) / TRIALS >= 0.93


@pytest.mark.parametrize("scenarios", [10, 110])
@pytest.mark.parametrize("change", [0.02, 0.3])
def test_an_interval_covers_the_true_paired_change(change, scenarios):
    rng = np.random.default_rng(0)
    changes = (episodes_of(rng, change + 0.02, scenarios) - episodes_of(rng, 0.02, scenarios) for _ in range(TRIALS))
    found = (difference(observations(each)) for each in changes)
    assert sum(each["low"] <= change <= each["high"] for each in found) / TRIALS >= 0.93


def test_an_interval_keeps_its_width_at_the_ends_and_repeats_do_not_narrow_it():
    never = rate(observations(np.zeros((110, 4))))
    assert (never["mean"], never["low"]) == (0, 0) and 0.02 < never["high"] < 0.05
    assert rate(observations(np.zeros((110, 400))))["high"] == never["high"]
    assert rate(observations(np.ones((110, 4))))["low"] == pytest.approx(1 - never["high"])
