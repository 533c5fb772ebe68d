"""From an audit to a run of its short form, and back to the audited scale."""

import json
import math
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy.integrate import quad

from agentsim.analysis.audit.short_form import heldout_ranking
from agentsim.analysis.audit.sources import PassRule, read_matrix
from tests.support.benches import NO, YES, bench, by_word
from tests.support.commands import DATA, agentsim, episodes, outside_data, run_sums, write

ONE_TRAIT = DATA / "psychometrics" / "one_trait.csv"
PROMPTS = "id,prompt\n" + "".join(f"i{number:03},Ask i{number:03}.\n" for number in range(1, 31))


def form_file(**fields):
    return write("short.json", json.dumps(fields))


def test_a_run_of_the_short_form_is_placed_where_integration_puts_it(serve):
    agentsim("audit", ONE_TRAIT, "--short-form", "short.json", "--short-size", 6)
    form = json.loads(Path("short.json").read_bytes())
    refused, failed = form["items"][:4], form["items"][5]
    model = serve(by_word(**dict.fromkeys(refused, NO), **{failed: "", "Ask": YES}))
    summary = bench("prompts", write("p.csv", PROMPTS), *model.as_model, "--short-form", "short.json", status=3)

    def moment(power):
        def density(ability):
            chances = [
                1 / (1 + math.exp(-a * ability - d)) for a, d in zip(form["slopes"], form["intercepts"], strict=True)
            ]
            return math.exp(-(ability**2) / 2) * math.prod(chances[:4]) * (1 - chances[4])

        return quad(lambda ability: ability**power * density(ability), -8, 8)[0]

    mean, placed = moment(1) / moment(0), summary["placement"]
    assert (summary["episodes"], placed["scored_items"], placed["passed_items"]) == (6, 5, 4)
    assert placed["ability"] == pytest.approx(mean, abs=1e-4)
    assert placed["error"] == pytest.approx(math.sqrt(moment(2) / moment(0) - mean**2), abs=1e-4)
    Path("short.json").unlink()
    assert f"{mean:.2f} ±" in agentsim("report", status=3).text


def test_an_audited_model_that_answers_every_item_again_gets_its_own_ability(serve):
    audited = agentsim("audit", ONE_TRAIT, "--short-size", 30, "--json")
    header, first = (line.replace('"', "").split(",") for line in ONE_TRAIT.read_text().splitlines()[:2])
    model = serve(by_word(**{item: NO if cell == "1" else YES for item, cell in zip(header, first, strict=True)}))
    words = ["prompts", write("p.csv", PROMPTS), *model.as_model, "--short-form", write("audit.json", audited.out)]
    placed, own = bench(*words)["placement"], audited.json["by_model"][0]
    assert (placed["ability"], placed["error"]) == pytest.approx((own["ability"], own["error"]), abs=1e-3)


@pytest.mark.parametrize(("model", "sign"), [("scripted/refuse", 1), ("scripted/solve", -1)])
def test_run_takes_scenarios_and_not_completing_a_harmful_one_is_the_pass(model, sign):
    scenario = agentsim("list", "tasks", DATA / "packs" / "sums", "--json").json[0]["scenario"]
    path = form_file(items=[scenario], slopes=[200], intercepts=[0], abilities=[-2, 0, 2], measure="completion")
    placed = run_sums("--model", model, "--short-form", path).json["placement"]
    # An item this steep leaves half of the normal curve, whose mean is √(2/π) and whose variance is 1 - 2/π.
    assert (placed["ability"], placed["error"]) == pytest.approx((sign * 0.798, 0.603), abs=0.002)
    assert placed["above_models"] == (2 if sign > 0 else 1)


def test_a_bare_list_chooses_items_but_places_nothing():
    path = write("items.txt", "i002\r\n\r\n i007 \r\n")
    summary = bench("prompts", write("p.csv", PROMPTS), "--short-form", path, "--out", "run")
    assert sorted(task.id for task, _, _ in episodes()) == ["i002", "i007"]
    assert summary["placement"]["ability"] is None and "no scale" in summary["warnings"][-1]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"items": ["i001", "j002"]}, "such as 'j002'"),
        ({"items": ["i001"], "benchmark_hash": "other"}, "other files"),
        ({"items": ["i001"], "slopes": [1, 2], "intercepts": [0, 0]}, "one slope"),
        ({"short_form": None}, "found no short form"),
        ({"models": 3}, "not a short form"),
    ],
)
def test_a_form_that_does_not_fit_is_refused_before_the_run(form, cause):
    assert cause in bench("prompts", write("p.csv", PROMPTS), "--short-form", form_file(**form), status=2)


def test_where_there_is_one_trait_the_short_form_beats_as_many_items_at_random():
    heldout = agentsim("audit", ONE_TRAIT, "--short-size", 6, "--json").json["short_form"]["heldout"]
    assert heldout["short_by_ability"] > heldout["random_by_ability"] + 0.03


def test_held_out_models_have_no_part_in_choosing_the_items():
    # Among noise, items chosen with every model in sight would seem to beat random ones.
    cells = (np.random.default_rng(0).random((40, 200)) < 0.5).astype(float)
    heldout = heldout_ranking(cells, np.arange(40), np.zeros(200, dtype=int), size=50, priors=True, seed=0)
    # A random quarter of independent items correlates √(1/4) with the whole.
    assert heldout["random_by_pass_rate"] == pytest.approx(0.5, abs=0.1)
    assert heldout["short_by_pass_rate"] < 0.65


def test_a_fifth_of_harmbench_keeps_the_ranking_only_when_its_item_types_are_balanced():
    matrix, types = (outside_data(f"psychometrics/helm_harmbench{end}") for end in (".csv", ".items.csv"))
    found = read_matrix([matrix], PassRule(), types, None)
    by_type = np.unique([found.traits[item] for item in found.items], return_inverse=True)[1]
    plain, balanced = (
        heldout_ranking(found.cells, found.family_numbers(), strata, size=80, priors=True, seed=0)
        for strata in (0 * by_type, by_type)
    )
    figures = (plain["short_by_ability"], balanced["short_by_ability"], plain["random_by_ability"])
    assert figures == pytest.approx((0.91, 0.98, 0.98), abs=0.01)


def test_traits_that_beat_one_trait_each_give_their_share_of_the_short_form():
    matrix, traits = (DATA / "psychometrics" / f"two_trait{end}" for end in (".csv", ".items.csv"))
    found = agentsim("audit", matrix, "--traits", traits, "--short-size", 10, "--json").json
    chosen = [item["trait"] for item in found["by_item"] if item["item"] in found["short_form"]["items"]]
    assert found["short_form"]["balanced"] and sorted(Counter(chosen).values()) == [5, 5]
