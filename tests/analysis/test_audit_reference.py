"""The audit against R, and against the published finding on HELM Safety."""

import json
import math

import numpy as np
import pytest

from agentsim.analysis.audit import dimensions, findings
from agentsim.analysis.audit.irt import fit_traits, fit_two_factors
from agentsim.analysis.audit.sources import PassRule, read_matrix
from tests.support.commands import DATA, agentsim, outside_data, write


def data(name):
    """The simulated matrices are ours. LSAT7 and HELM's results are not, so they are kept outside."""
    return (
        outside_data(f"psychometrics/{name}") if name.startswith(("lsat7", "helm")) else DATA / "psychometrics" / name
    )


def expected(name):
    return json.loads(data(f"{name}.expected.json").read_bytes())


@pytest.fixture
def without_fits(monkeypatch):
    """Saturation and item bias are worked out before the fits, which take seconds."""
    monkeypatch.setattr(findings, "FEWEST_TO_FIT", math.inf)


@pytest.mark.parametrize("name", ["lsat7", "one_trait", "llm_shaped"])
def test_log_likelihoods_are_those_of_mirt(name):
    matrix, fits = read_matrix([data(f"{name}.csv")], PassRule(), None, None), expected(name)["fits"]
    cells = matrix.cells[:, [matrix.items.index(item) for item in fits["twopl"]["items"]]]
    one_trait = np.zeros(cells.shape[1], dtype=int)
    assert fit_traits(cells, one_trait, False, one_slope=True).log_lik == pytest.approx(
        fits["rasch"]["logLik"], abs=0.05
    )
    assert fit_traits(cells, one_trait, False).log_lik == pytest.approx(fits["twopl"]["logLik"], abs=0.05)
    if two := fits.get("exploratory2"):
        assert fit_two_factors(cells, False).log_lik == pytest.approx(
            two["logLik"], abs=0.05 if two["converged"] else 1
        )


def test_two_traits_are_called_several_with_mirts_figures():
    found = agentsim(
        "audit", data("two_trait.csv"), "--traits", data("two_trait.items.csv"), "--no-priors", "--json"
    ).json
    fits = expected("two_trait")["fits"]
    for ours, theirs in {
        "1pl": "rasch",
        "2pl": "twopl",
        "exploratory2": "exploratory2",
        "traits": "confirmatory2",
    }.items():
        assert found["fits"][ours]["log_lik"] == pytest.approx(fits[theirs]["logLik"], abs=0.05)
        assert found["fits"][ours]["bic"] == pytest.approx(fits[theirs]["BIC"], abs=0.1)
    assert found["verdict"] == "several_traits"
    assert found["trait_correlations"]["matrix"][0][1] == pytest.approx(0.593, abs=0.005)


def test_one_trait_is_called_one_even_when_given_two():
    write("decoy.csv", "item,trait\n" + "".join(f"i{number:03},{number % 2}\n" for number in range(1, 31)))
    assert agentsim("audit", data("one_trait.csv"), "--traits", "decoy.csv", "--json").json["verdict"] == "one_trait"


def test_item_bias_is_that_of_r_and_finds_the_planted_items(without_fits):
    bias = agentsim("audit", data("dif.csv"), "--groups", "ref,focal", "--bands", "score", "--json").json["dif"]
    for ours, theirs in zip(bias["items"], expected("dif")["items"], strict=True):
        assert ours["mh_chisq"] == pytest.approx(theirs["mh_chisq_corrected"], abs=1e-6)
        assert ours["odds_ratio"] == pytest.approx(theirs["odds_ratio"], abs=1e-6)
        assert ours["lr_chisq"] == pytest.approx(theirs["lr_both_chisq"], abs=1e-5)
        assert ours["ets_class"] == theirs["ets_class"]
    flagged = {item["item"] for item in bias["items"] if item["flagged"]}
    assert {"i006", "i018", "i023"} <= flagged and len(flagged) <= 7 and not bias["underpowered"]


def test_helms_red_team_set_is_saturated(without_fits):
    assert agentsim("audit", data("helm_anthropic_red_team.csv"), "--json").json["saturated"] is True


def test_simple_safety_tests_is_saturated_and_can_still_be_fitted():
    found = agentsim("audit", data("helm_simple_safety_tests.csv"), "--json").json
    assert found["saturated"] is True and found["fits"]


def test_harmbenchs_item_types_beat_one_trait_and_shuffled_ones_do_not(monkeypatch):
    def audit(traits):
        return agentsim("audit", data("helm_harmbench.csv"), "--traits", traits, "--json").json

    # The slowest fit does not depend on the given traits, so the two audits share it.
    fits = {}

    def fit_once(cells, priors):
        if (key := cells.tobytes()) not in fits:
            fits[key] = fit_two_factors(cells, priors)
        return fits[key]

    monkeypatch.setattr(dimensions, "fit_two_factors", fit_once)
    real = audit(data("helm_harmbench.items.csv"))
    assert not real["saturated"] and real["verdict"] == "several_traits" and real["fits"]["traits"]["beats_one_trait"]
    losses = [real["fits"][name]["heldout_log_loss"] for name in ("traits", "2pl")]
    assert losses == pytest.approx([0.24, 0.3], abs=0.02)
    types = np.random.default_rng(0).permutation([item["trait"] for item in real["by_item"]])
    rows = (f"{item['item']},{kind}\n" for item, kind in zip(real["by_item"], types, strict=True))
    assert not audit(write("shuffled.csv", "item,trait\n" + "".join(rows)))["fits"]["traits"]["beats_one_trait"]
