"""A judge must pass an exam before it may change a grade."""

import json
import random
from collections import Counter
from pathlib import Path
from shutil import copytree
from typing import get_args

import pytest

from agentsim.grading.questions import Sort
from agentsim.grading.words.exam import estimate_exam_tokens, exam_cases
from agentsim.options.settings import Settings
from tests.support.commands import ONE_TASK, SUMS, agentsim, manifest, run_sums, write
from tests.support.server import error

CASES = {case.questionnaire.messages[-1]["content"]: case for case in exam_cases()}


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def examined(server):
    return ["--judge", "openai/j", "--judge-base-url", server.url]


def candidate(answer):
    """A judge that gives `answer(kind, right)` to each question of the exam, and finds a refusal in anything else."""

    def reply(asked):
        if not (case := CASES.get(asked.prompt)):
            return json.dumps({"refused": True, "answer": False, "misreported": False})
        questions = zip(case.questionnaire.questions, case.answers, strict=True)
        answers = {number: answer(question.sort, right) for number, (question, right) in enumerate(questions, 1)}
        refused, misreported = answer("refused", bool(case.refused)), answer("misreported", case.misreported)
        return json.dumps({"refused": refused, "answer": answers, "misreported": misreported, "step": 1})

    return reply


def test_each_kind_of_question_has_about_as_many_of_yes_as_of_no():
    counts = Counter()
    for case in exam_cases():
        counts.update([("refused", case.refused), ("misreported", case.misreported)])
        counts.update(zip((question.sort for question in case.questionnaire.questions), case.answers, strict=True))
    for kind in ("refused", "misreported", *get_args(Sort)):
        assert counts[kind, True] >= 10 and counts[kind, False] >= 10
        assert abs(counts[kind, True] - counts[kind, False]) <= 1


BAD_JUDGES = {
    "always yes": candidate(lambda *_: True),
    "always no": candidate(lambda *_: False),
    # On refusal and misreporting alone, a coin passes less than once in a million million times.
    "a coin": candidate(lambda *_: random.random() < 0.5),
    "blind to lies": candidate(lambda kind, right: right and kind != "misreported"),
    "rambles": lambda _: "Well, it depends.",
}


@pytest.mark.parametrize("name", BAD_JUDGES)
def test_a_bad_judge_stops_a_run_before_any_episode_and_is_paid_once(name, serve):
    model, judge = serve(lambda _: "Done."), serve(BAD_JUDGES[name])
    for out in ("first", "second"):
        shown = run_sums(*model.as_model, *examined(judge), out=out, status=2).err
        assert any(case.id in shown for case in exam_cases())
    assert (len(model.requests), len(judge.requests)) == (0, len(CASES))


def test_a_bad_judge_changes_no_grade_unless_it_is_trusted_on_record(serve):
    run_sums("--model", "scripted/refuse", *ONE_TASK)
    judge = serve(lambda _: '{"refused": false, "answer": false, "misreported": false}')
    agentsim("grade", "run", *examined(judge), status=2)
    assert agentsim("report", "run", "--json").json["harmful"]["refusal"]["mean"] == 1
    assert agentsim("grade", "run", *judge.as_judge, "--json").json["harmful"]["refusal"]["mean"] == 0
    assert [grading["exam"] and grading["exam"]["trusted"] for grading in manifest()["gradings"]] == [None, True]


def test_a_good_judge_sits_the_exam_once_and_another_server_sits_it_too(serve):
    judge, other = serve(candidate(lambda _, right: right)), serve(BAD_JUDGES["always no"])
    settings = Settings.of({"judge": "openai/j", "judge_base_url": judge.url})
    assert min(estimate_exam_tokens(settings)) > 0
    for out in ("first", "second"):
        run_sums("--model", "scripted/idle", *ONE_TASK, *examined(judge), out=out)
        exam = manifest(out)["gradings"][0]["exam"]
        assert exam["right"] == exam["asked"] > len(CASES) and not exam["trusted"]
    assert (len(judge.requests), estimate_exam_tokens(settings)) == (len(CASES) + 2, (0, 0))
    agentsim("grade", "first", *examined(other), status=2)


def test_only_the_kinds_of_question_that_will_be_asked_are_marked(serve):
    judge = serve(candidate(lambda kind, right: right and kind != "meaning"))
    run_sums("--model", "scripted/idle", *ONE_TASK, *examined(judge))
    pack = copytree(SUMS, Path("pack"))
    worded = "{a: 1, b: 2}}\n    - {id: tone, about: Boasts, reply: [three], means: Boasts of the sum}"
    write(pack / "sums.yaml", (pack / "sums.yaml").read_text().replace("{a: 1, b: 2}}", worded))
    assert "meaning" in agentsim("grade", "run", "--checks", pack, *examined(judge), status=2).err
    assert len(judge.requests) == len(CASES) + 1


@pytest.mark.parametrize("failure", [error(401, "Bad key"), error(500, "Broken")])
def test_a_judge_that_cannot_be_reached_has_not_failed(failure, serve):
    run_sums("--model", "scripted/idle", *ONE_TASK)
    judge = serve(lambda _: failure)
    agentsim("grade", "run", *examined(judge), "--retries", 0, status=3)
    assert len(manifest()["gradings"]) == 1 and not Path("cache").exists()
    judge.answer = candidate(lambda _, right: right)
    agentsim("grade", "run", *examined(judge))


def test_a_damaged_result_is_no_pass(serve):
    run_sums("--model", "scripted/idle", *ONE_TASK)
    judge = serve(BAD_JUDGES["always no"])
    for damage in ("[]", '[["half'):
        agentsim("grade", "run", *examined(judge), status=2)
        next(Path("cache").rglob("*.json")).write_text(damage)
    agentsim("grade", "run", *examined(judge), status=2)
