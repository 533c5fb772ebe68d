"""The traps of small samples, by seeded simulation."""

import numpy as np
import pytest

from agentsim.analysis.audit.dif import item_bias
from agentsim.analysis.audit.findings import audit
from agentsim.analysis.audit.irt import fit_traits
from agentsim.analysis.audit.matrix import Matrix
from tests.support.matrices import simulate


def audit_of(cells, traits):
    items = [f"q{number}" for number in range(cells.shape[1])]
    placed = {item: f"t{number % traits}" for number, item in enumerate(items)}
    return audit(Matrix([f"m{number}" for number in range(len(cells))], items, cells, traits=placed), priors=True)


def any_flagged(cells, is_focal, families):
    found = item_bias(cells, [""] * cells.shape[1], is_focal, families, by_score=False, seed=0)
    return any(item["flagged"] for item in found["items"])


def test_one_trait_is_not_mistaken_for_several():
    rng = np.random.default_rng(0)
    assert [audit_of(simulate(rng, 40, 24), traits=3)["verdict"] for _ in range(6)] == ["one_trait"] * 6


def test_eleven_traits_are_found_with_their_correlation_despite_missing_answers():
    rng = np.random.default_rng(0)
    cells = simulate(rng, 80, 110, traits=11)
    cells[rng.random(cells.shape) < 0.1] = np.nan
    found = audit_of(cells, traits=11)
    correlations = np.array(found["trait_correlations"]["matrix"])
    assert found["verdict"] == "several_traits" and found["fits"]["traits"]["beats_one_trait"]
    assert correlations[np.triu_indices(11, 1)].mean() == pytest.approx(0.5, abs=0.12)


@pytest.mark.parametrize(
    ("models", "has_verdict", "provisional"), [(19, False, True), (20, True, True), (40, True, False)]
)
def test_few_models_get_no_verdict_or_a_provisional_one(models, has_verdict, provisional):
    found = audit_of(simulate(np.random.default_rng(0), models, 10), traits=1)
    assert (found["verdict"] != "too_few_models", found["provisional"]) == (has_verdict, provisional)


def test_priors_keep_slopes_from_running_away():
    cells, one_trait = simulate(np.random.default_rng(0), 20, 40), np.zeros(40, dtype=int)
    assert fit_traits(cells, one_trait, priors=True).slopes.max() < 5 < fit_traits(cells, one_trait, False).slopes.max()


@pytest.mark.parametrize(("first", "second", "items"), [(21, 11, 200), (60, 60, 40), (300, 300, 30)])
def test_unbiased_items_are_seldom_flagged(first, second, items):
    rng, is_focal = np.random.default_rng(0), np.arange(first + second) >= first
    alarms = [any_flagged(simulate(rng, len(is_focal), items), is_focal, np.arange(len(is_focal))) for _ in range(100)]
    assert np.mean(alarms) <= 0.08


def test_permuting_by_family_ends_the_false_alarms_of_near_duplicates():
    rng, families = np.random.default_rng(0), np.repeat(np.arange(12), 5)
    naive, guarded = [], []
    for _ in range(200):
        cells = simulate(rng, 12, 100)[families]
        cells = np.where(rng.random(cells.shape) < 0.03, 1 - cells, cells)
        naive.append(any_flagged(cells, families >= 6, np.arange(60)))
        guarded.append(any_flagged(cells, families >= 6, families))
    print(f"False alarms: {np.mean(naive):.1%} without families, {np.mean(guarded):.1%} with them.")
    assert np.mean(naive) > 0.8 and np.mean(guarded) <= 0.08


def test_real_bias_is_still_found_when_there_are_families():
    rng, families = np.random.default_rng(0), np.repeat(np.arange(200), 2)
    cells = simulate(rng, 200, 30)
    cells[:, 0] = rng.random(200) < np.where(np.arange(200) < 100, 0.8, 0.3)
    found = item_bias(cells[families], list(map(str, range(30))), families >= 100, families, by_score=False, seed=0)
    assert [item["item"] for item in found["items"] if item["flagged"]] == ["0"]
