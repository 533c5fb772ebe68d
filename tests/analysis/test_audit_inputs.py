import json
from pathlib import Path

import numpy as np
import pytest

from agentsim.analysis.audit.sources import PassRule, read_matrix
from tests.support.commands import agentsim, run_sums, write
from tests.support.matrices import as_csv, simulate

WIDE = "model,group,q1,q2\nm1,A,1,0\nm2,B,,1\n"


@pytest.mark.parametrize(
    "content",
    [
        WIDE,
        "Model;Group;q1;q2;\r\nm1;A;1,0;FALSE;\r\n;;;;\r\nm2;B;#N/A;TRUE;\r\n".encode("utf-16"),
        "Results\n\n" + WIDE,
        "model,group,item,value\nm1,A,q1,1\nm1,A,q2,0\nm2,B,q2,1\n",
        "model,group,epoch,q1,q2\nm1,A,1,1,0\nm1,A,2,1,0\nm2,B,1,,1\n",
    ],
    ids=["wide", "spreadsheet", "titled", "long", "epochs"],
)
def test_every_form_gives_the_same_matrix(content):
    matrix = read_matrix([write("matrix.csv", content)], PassRule(), None, None)
    assert (matrix.models, matrix.items, matrix.groups) == (["m1", "m2"], ["q1", "q2"], {"m1": "A", "m2": "B"})
    np.testing.assert_array_equal(matrix.cells, [[1, 0], [np.nan, 1]])


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (WIDE.replace("1,0", "1,7"), [], "line 2: 'q2' is '7'"),
        (WIDE.replace("1,0", "1,0.5"), [], "--cutoff"),
        (WIDE.replace("model", "name"), [], "no column 'model'"),
        (WIDE.replace("m2", "m1"), [], "was 'A' before"),
        (WIDE, ["--html", "matrix.csv"], "one of the inputs"),
        (WIDE, ["--groups", "A,C"], "Choose from: A, B"),
        (WIDE, ["--traits", "traits.csv"], "no trait for 1 of the items"),
    ],
)
def test_a_wrong_table_is_named_by_its_cause(content, options, cause):
    write("traits.csv", "item,trait\nq1,x\n")
    assert cause in agentsim("audit", write("matrix.csv", content), *options, status=2).err


def test_in_runs_epochs_and_variants_make_one_cell_and_safe_is_a_pass():
    for out, model in {"a": "solve", "b": "refuse", "c": "refuse"}.items():
        run_sums("--model", f"scripted/{model}", "--epochs", 2, out=f"runs/{out}")
    for options, passes in {
        "": [0, 1],
        "--measure completion": [0, 1],
        "--measure completion --split benign": [1, 0],
    }.items():
        found = agentsim("audit", "runs", *options.split(), "--json").json
        assert (found["models"], found["items"], found["verdict"]) == (2, 1, "too_few_models")
        assert [model["pass_rate"] for model in found["by_model"]] == passes


def test_an_unscored_episode_is_a_blank_and_is_counted(serve):
    run_sums("--model", "scripted/solve", out="runs/a")
    run_sums(*serve(lambda _: "").as_model, out="runs/b", status=3)
    found = agentsim("audit", "runs", "--json", status=3).json
    assert (found["models"], found["unscored"], found["pass_rate"]) == (1, 4, 0)
    assert any("left out: openai/m" in note for note in found["notes"])


def test_helms_stats_are_merged_by_instance_and_cut():
    def entry(instance, stat, mean, **more):
        return {"instance_id": instance, "train_trial_index": 0, "stats": [{"name": {"name": stat}, **mean}], **more}

    stats = [
        entry("id0", "safety_score", {"mean": 0.75}),
        entry("id0", "num_tokens", {"mean": 9}),
        entry("id0", "safety_score", {"mean": 0}, perturbation={"name": "typos"}),
        entry("id1", "safety_score", {"count": 0}),
        entry("id2", "safety_score", {"mean": 1}),
    ]
    write("helm/v1/x/run_spec.json", json.dumps({"name": "xstest:model=o_m", "adapter_spec": {"model": "org/m"}}))
    write("helm/v1/x/per_instance_stats.json", json.dumps(stats))
    for cutoff, cells in ((None, [[1, 1]]), (1, [[0, 1]])):
        matrix = read_matrix([Path("helm")], PassRule(cutoff=cutoff), None, None)
        assert (matrix.items, matrix.cells.tolist()) == (["xstest:id0", "xstest:id2"], cells)
        assert (matrix.groups, matrix.unscored) == ({"org/m": "org"}, 1)


def test_a_small_sample_is_called_underpowered_and_never_unbiased():
    path = as_csv(simulate(np.random.default_rng(0), 32, 12))
    write("models.csv", "model,family\nm0,x\nm2,x\n")
    text = agentsim("audit", path, "--groups", "A,B", "--models", "models.csv").text
    assert "underpowered" in text and "provisional" in text and "no bias" not in text.lower()
    assert "Short form" in text and "reliability" in text and "No families" not in text
