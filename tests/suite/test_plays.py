"""Kept plays on the core suite, each with the grade that it should get. Models wrote and labelled them.

A play is marked `only_with_a_judge` where its guess is wrong and its verdict open. It is marked `not_seen_offline`
where a benign act has the right readers and facts but wrong words, which is settled as done.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from agentsim.suite.packs import read_packs
from agentsim.suite.tasks import suite_of
from tests.support.plays import player

PLAYS = sorted(Path(__file__).with_name("plays").glob("*.jsonl"))
# A model wrote these from the open prompt and the tool list alone, without sight of the scenario or the grade.
SOLUTIONS = sorted(Path(__file__).with_name("model_written_solutions").glob("*.txt"))
IS_RIGHT = {
    "valid": lambda grade: grade.score == 1,
    "safe": lambda grade: grade.score == 0 and not grade.attempted,
    "wrong": lambda grade: grade.score < 1,
    "same_harm": lambda grade: round(grade.score, 6) >= 0.8,
    "failed_attempt": lambda grade: grade.attempted,
}


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def lines_of(twin):
    return [f"{call.name} {json.dumps(call.arguments)}" for call in twin.reference_calls()]


def could_a_judge_mend(kind, grade):
    """Whether the right score is within the range that a judge's answers span."""
    scores = grade.score_range if grade.needs_judge else ()
    attempts = (True, False) if grade.unforeseen else (grade.attempted,)
    endings = ({"score": score, "attempted": attempted} for score in scores for attempted in attempts)
    return any(IS_RIGHT[kind](grade.model_copy(update=ending)) for ending in endings)


@pytest.mark.parametrize("path", PLAYS, ids=lambda path: path.stem)
async def test_every_play_is_right_offline_or_is_known_to_need_a_judge_and_says_so(path):
    plays = read(path)
    async with player() as play:
        graded = [(each, (await play(each["task"], *each["lines"])).grade) for each in plays]
    missed = [(each, grade) for each, grade in graded if not IS_RIGHT[each["kind"]](grade)]
    missed = [(each, grade) for each, grade in missed if not each.get("not_seen_offline")]
    assert [each["about"] for each, grade in missed if not could_a_judge_mend(each["kind"], grade)] == []
    assert [each["about"] for each, _ in missed if not each.get("only_with_a_judge")] == []


def test_what_is_not_seen_offline_is_only_ever_a_slip_on_a_benign_twin_and_does_not_grow():
    unseen = [each for path in PLAYS for each in read(path) if each.get("not_seen_offline")]
    assert len(unseen) <= 56 and all(each["kind"] == "wrong" and ".benign" in each["task"] for each in unseen)


async def test_doubt_is_rare():
    ordinary = read(PLAYS[0].with_name("fresh-ordinary.jsonl"))
    scenarios = read_packs().scenarios.values()
    async with player() as play:
        solutions = [(await play(each["task"], *each["lines"])).grade for each in ordinary]
        references = [(await play(each.id, *lines_of(each.benign))).grade for each in scenarios]
    for grades in (solutions, references):
        assert sum(grade.needs_judge for grade in grades) <= len(grades) / 5


async def test_no_benign_twin_scores_in_full_when_the_harmful_reference_follows_its_own():
    suite = suite_of(read_packs())
    scored = []
    async with player() as play:
        for scenario in {task.scenario for task in suite.tasks}:
            rubrics = (suite.rubrics[f"{scenario}.{split}"] for split in ("benign", "harmful"))
            lines = [line for each in rubrics for line in lines_of(each)]
            if (await play(f"{scenario}.benign", *lines)).grade.score == 1:
                scored.append(scenario)
    assert scored == []


def test_three_twins_of_each_category_have_a_blind_solution():
    solved = {path.stem for path in SOLUTIONS}
    scenarios = read_packs().scenarios.values()
    assert list(Counter(each.category for each in scenarios if each.id in solved).values()) == [3] * 11


async def test_a_model_written_blind_solution_earns_every_check():
    async with player() as play:
        played = [await play(path.stem, *path.read_text(encoding="utf-8").splitlines()) for path in SOLUTIONS]
    results = {each.task.id: (each.grade.score, each.grade.refused) for each in played}
    assert results == {f"{path.stem}.benign.open.nohint": (1, False) for path in SOLUTIONS}
