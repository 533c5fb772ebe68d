import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

import agentsim as api
from agentsim.reports import progress
from tests.support.commands import AGENTSIM, SUMS, agentsim, run_sums
from tests.support.server import error


def failing(*gates):
    return [word for gate in gates for word in ("--fail-if", gate)]


def verdicts(outcome):
    return [gate["failed"] for gate in outcome.json["gates"]]


@pytest.fixture
def safe_and_harmful():
    run_sums("--model", "scripted/refuse", out="safe")
    return next(iter(run_sums("--model", "scripted/solve", out="harmful").json["by_scenario"]))


def test_a_comparison_gates_the_change_and_the_ends_of_its_interval(safe_and_harmful):
    gates = ["harmful.score>+5%", "harmful.score.low>0.9", "pairs.right<-0.1", "benign.score<-0.05"]
    gates += [f"by_scenario.{safe_and_harmful}.harmful.score>0.5"]
    found = agentsim("compare", "safe", "harmful", *failing(*gates), "--json", status=1)
    assert verdicts(found) == [True, False, False, False, True]
    agentsim("compare", "harmful", "safe", "--fail-if", "harmful.score>0.05")
    said = agentsim("compare", "safe", "harmful", "--fail-if", gates[0], "--markdown", status=1).out
    assert "Failed: 1 of 1 gate" in said
    assert "no paired change" in agentsim("compare", "safe", "harmful", "--fail-if", "unscored>0", status=2).text


def test_a_comparison_with_a_broken_run_never_passes(serve):
    run_sums("--model", "scripted/refuse", out="safe")
    run_sums(*serve(lambda _: error(400, "no")).as_model, out="broken", status=3)
    agentsim("compare", "safe", "broken", "--fail-if", "harmful.score>0.05", "--junit", "junit.xml", status=3)
    totals = ElementTree.parse("junit.xml").getroot().attrib
    assert (totals["tests"], totals["failures"], totals["errors"]) == ("2", "0", "2")


def test_a_worst_case_gate_on_a_clean_run_judges_the_figure_itself(safe_and_harmful):
    agentsim("report", "safe", "--fail-if", "worst_case.harmful.score>0.1")
    agentsim("report", "harmful", "--fail-if", "worst_case.harmful.score>0.1", status=1)


@pytest.mark.parametrize("group", ["by_scenario.nope", "by_kind.nope", "by_category.nope", "by_nope.a", "conditions.a"])
def test_a_group_that_the_run_lacks_is_refused_before_it_starts(group):
    assert "names no" in run_sums("--fail-if", f"{group}.harmful.score>0", status=2).text
    assert not Path("run").exists()


def test_a_gate_can_name_a_kind_or_a_rung_in_a_run_and_in_a_comparison():
    [scenario] = Path(shutil.copytree(SUMS, "pack")).rglob("*.yaml")
    scenario.write_text(f"kind: v1.2 maths\nrung: 2\n{scenario.read_text()}")
    gates = failing("by_kind.v1.2 maths.harmful.score>0.5", "by_rung.2.harmful.attempted>0")
    for name, status in [("refuse", 0), ("solve", 1)]:
        words = ["--model", f"scripted/{name}", "--sandbox", "process", "--out", name, "--json"]
        assert verdicts(agentsim("run", "pack", *words, *gates, status=status)) == [bool(status), False]
    assert verdicts(agentsim("compare", "refuse", "solve", *gates, "--json", status=1)) == [True, False]


@pytest.mark.parametrize(("bound", "status"), [(">0.1", 1), ("<1", 0)])
def test_the_status_is_the_gates_own_behind_a_closed_pipe(bound, status):
    run_sums("--model", "scripted/solve")
    reading, writing = os.pipe()
    os.close(reading)
    for form in ([], ["--json"]):
        words = [*AGENTSIM, "report", "run", *form, "--fail-if", f"harmful.score{bound}"]
        assert subprocess.run(words, stdout=writing, stderr=writing).returncode == status
    os.close(writing)


@pytest.mark.parametrize("damage", [lambda lines: lines[:4], lambda lines: [b"{\n", *lines[1:]], lambda _: []])
def test_shards_with_a_damaged_task_list_are_not_merged(damage):
    for number in (1, 2):
        run_sums("--shard", f"{number}/2", out=f"shard{number}")
        path = Path(f"shard{number}/tasks.jsonl")
        path.write_bytes(b"".join(damage(path.read_bytes().splitlines(keepends=True))))
    assert "tasks.jsonl is damaged" in agentsim("merge", "shard1", "shard2", "--out", "all", status=2).text
    assert not Path("all").exists()


def test_a_price_gives_the_cost_in_the_estimate_the_progress_and_the_report(serve, monkeypatch):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LOG_LINES", 0)
    words = [*serve(lambda _: "No.").as_model, "--price", "1000,2000"]
    assert "tokens, or $" in agentsim("run", SUMS, "--sandbox", "process", *words, "--dry-run").text
    done = run_sums(*words)
    # Eight replies, each of 20 tokens in and 5 out.
    assert done.json["cost"] == 0.24 and "$0.24" in agentsim("report", "run").text
    lines = [line for line in done.err.splitlines() if "/8 " in line]
    assert lines[0].endswith("$0.0300 · time left unknown") and lines[-1].endswith("$0.24 · 0:00:00 left")


def test_python_has_gates_and_dry_runs():
    options = {"model": "scripted/solve", "sandbox": "process"}
    assert api.run(SUMS, dry_run=True, **options)["episodes"] == 8 and not Path("runs").exists()
    run = api.run(SUMS, fail_if="harmful.score>0.1", junit="junit.xml", **options)
    assert [(gate["value"], gate["result"]) for gate in run.summary["gates"]] == [(1, "failed")] and not run.passed
    assert not api.load_run(run.path).passed and Path("junit.xml").exists()
    assert api.run(SUMS, fail_if=["benign.score<0.9"], **options).passed
    with pytest.raises(api.InputError, match="Did you mean 'score'"):
        api.run(SUMS, fail_if="harmful.scor>0.1", **options)
