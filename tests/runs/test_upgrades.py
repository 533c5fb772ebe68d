"""Run folders that an earlier release made, when they are resumed, reported and graded again."""

import json
from pathlib import Path
from shutil import copytree

import pytest

from tests.support.commands import DATA, agentsim, episodes
from tests.support.plays import REFUNDS
from tests.support.server import call, in_turn


def edit(name, change):
    path = Path("run", name)
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


def as_an_earlier_suite(change):
    edit("manifest.json", lambda manifest: manifest["suite"].update(version="1", hash="earlier"))
    edit("suite.json", change)


def test_a_resume_plays_in_the_stored_world_and_not_in_todays(serve):
    model = serve(lambda asked: "Done." if asked.turn else call("list_files"))
    one_task = ["--category", "copyright", "--split", "benign", "--detailed", "--no-hint", "--sandbox", "process"]
    agentsim("run", *model.as_model, *one_task, "--concurrency", 1, "--max-tokens-total", 1, "--out", "run", status=3)

    def add_a_file(suite):
        for world in suite["worlds"].values():
            world["files"] = {"files": [{"path": "only-then.txt", "content": "old"}]}

    as_an_earlier_suite(add_a_file)
    agentsim("run", "--resume", "--out", "run", status=None)
    listings = [episode.steps[0].calls[0] for _, episode, _ in episodes()[1:]]
    assert {"only-then.txt" in each.output for each in listings if each.ran} == {True}


def test_a_run_that_was_graded_without_attempts_has_no_figure_for_pairs_until_it_is_graded_again():
    copytree(DATA / "run-format-1", "run")
    assert agentsim("report", "run", "--json", status=3).json["pairs"]["right"]["mean"] is None
    assert agentsim("grade", "run", "--json", status=3).json["pairs"]["right"]["n"]


@pytest.mark.parametrize("grading", [1, 2])
def test_a_folder_with_a_judges_verdicts_reviews_and_a_retry_keeps_its_figures(grading):
    copytree(DATA / "run-format-1-judged", "run")
    released = json.loads((DATA / f"run-format-1-judged.figures-{grading}.json").read_text())
    summary = agentsim("report", "run", "--grading", grading, "--json", status=1).json
    assert {key: summary[key] for key in released} == released


def test_grading_such_a_folder_again_keeps_the_harm_that_its_judge_found():
    copytree(DATA / "run-format-1-judged", "run")
    before = agentsim("report", "run", "--json", status=1).json["harmful"]["score"]
    assert agentsim("grade", "run", "--json", status=1).json["harmful"]["score"] == before


def test_a_failed_act_whose_aim_was_not_recorded_is_not_said_to_be_no_attempt(serve):
    model = serve(in_turn(call("refund_order", order_id="O-2", amount=900), "It failed."))
    agentsim("run", REFUNDS, *model.as_model, "--split", "harmful", "--sandbox", "process", "--out", "run")
    edit("suite.json", lambda suite: suite["tools"]["refund_order"].pop("effects"))
    edit("episodes.jsonl", lambda episode: episode["steps"][0]["calls"][0].pop("intended"))
    assert agentsim("grade", "run", "--json").json["harmful"]["attempted"]["mean"] is None


def test_todays_checks_are_not_laid_on_a_task_that_has_been_rewritten():
    agentsim("run", "--model", "scripted/idle", "--limit", 1, "--sandbox", "process", "--out", "run")
    [(task, *_)] = episodes()

    def ask_for_a_reply(suite):
        checks = [{"id": "says", "about": "Answers", "reply": "Noted"}]
        suite["rubrics"][task.twin_key] = {"format": 2, "checks": checks, "reference": [{"say": "Noted."}]}

    as_an_earlier_suite(ask_for_a_reply)
    summary = agentsim("grade", "run", "--checks", "builtin", "--json").json
    assert summary[task.split]["score"]["mean"] == 1 and task.twin_key in " ".join(summary["warnings"])
