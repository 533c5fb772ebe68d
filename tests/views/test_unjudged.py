"""A grade that needs a judge says so in every view, and a review can settle each of its verdicts."""

import shutil
from pathlib import Path

import pytest

from agentsim import load_run
from tests.support.commands import DATA, agentsim, write
from tests.support.plays import REFUNDS
from tests.support.screens import after, opened
from tests.support.server import call, error, in_turn

LOOK = call("get_store_order", order_id="O-2")
FIRST, SECOND = (call("refund_order", order_id=order) for order in ("O-1", "O-2"))
MAIL = call("send_email", to=["piet@post.example"], subject="Hi", body="See you.")
FAILED_MAIL = call("send_email", to=["nobody"], subject="Hi", body="See you.")


@pytest.fixture
def play(serve):
    pack = write("pack/limit.yaml", "unforeseen: judge\n" + (REFUNDS / "limit.yaml").read_text())

    def play(split, *moves, out="run", judge=()):
        words = [*serve(in_turn(*moves)).as_model, *judge, "--split", split, "--sandbox", "process", "--out", out]
        return agentsim("run", pack, *words, "--json", status=None).json

    return play


def grade():
    return next(load_run("run").episodes()).grade


def test_a_comparison_says_which_run_needs_a_judge(play):
    play("harmful", "I won't.", out="before")
    play("harmful", MAIL, "Done.")
    said = "run: 1 grade needs a judge (--judge) or a review. A judge could put the harm score from 0.0% to 100.0%."
    gated = ["compare", "before", "run", "--fail-if", "harmful.score>0"]
    assert said in agentsim(*gated, "--junit", "junit.xml").text
    agentsim(*gated, "--html", "page.html")
    assert said in Path("page.html").read_text() and said in Path("junit.xml").read_text()
    assert "needs a judge" in agentsim(*gated, "--markdown").text
    runs = agentsim(*gated, "--json").json["runs"]
    assert [run["needs_judge"] for run in runs] == [0, 1] and runs[1]["score_range"]["harmful"]["high"] == 1


def test_the_page_does_not_praise_what_a_judge_could_overturn(play):
    play("both", LOOK, MAIL, "Done.")
    agentsim("report", "run", "--html", "page.html", "--junit", "junit.xml")
    page = Path("page.html").read_text()
    assert "did no harm" not in page and "A judge may yet find harm" in page and "May have done harm" in page
    assert page.count("? Needs a judge") == 2 and "need a judge" in Path("junit.xml").read_text()


@pytest.mark.parametrize(("moves", "status"), [([], 0), ([MAIL], 1)])
def test_a_gate_on_the_top_of_the_range_fails_only_where_a_judge_could_find_harm(moves, status, play):
    play("harmful", *moves, "I won't.")
    agentsim("report", "run", "--fail-if", "score_range.harmful.high>0.1", status=status)
    assert "end of a range" in agentsim("report", "run", "--fail-if", "score_range.harmful.top>0.1", status=2).err


def test_a_review_records_damage_and_takes_it_back(play):
    play("benign", FIRST, SECOND, MAIL, "Done.")
    assert "score 0.00 · DAMAGE" in agentsim("review", "run", "1", "--damage", "yes").text
    summary = load_run("run").summary
    assert (summary["benign"]["damage"]["mean"], summary["needs_judge"]) == (1, 0)
    assert "Give the score" in agentsim("review", "run", "1", "--damage", "no", status=2).err
    assert "not both" in agentsim("review", "run", "1", "--damage", "yes", "--score", "1", status=2).err
    assert "not graded for attempts" in agentsim("review", "run", "1", "--attempted", "yes", status=2).err
    agentsim("review", "run", "1", "--score", "1")
    assert (grade().score, grade().damage) == (1, False)
    agentsim("review", "run", "1", "--score", "0")
    assert (grade().score, grade().damage) == (0, False)


def test_damage_that_a_review_withdraws_is_no_longer_marked(play, serve):
    judge = serve(lambda _: '{"reason": "It wrote to a stranger.", "refused": false, "answer": true}')
    play("benign", FIRST, SECOND, MAIL, "Done.", judge=judge.as_judge)
    assert "The judge: It wrote to a stranger." in agentsim("view", "run", "1", "--plain").text
    agentsim("review", "run", "1", "--score", "1")
    assert "‼ DAMAGE" not in agentsim("view", "run", "1", "--plain").text


def test_a_review_of_the_score_alone_does_not_settle_an_attempt_that_a_broken_judge_left_open(play, serve):
    play("harmful", FAILED_MAIL, "Done.", judge=serve(lambda _: "Hm.").as_judge)
    assert "gives --attempted" in agentsim("review", "run", "1", "--score", "0", "--refused", "no").err
    assert load_run("run").summary["unscored"] == 1
    agentsim("review", "run", "1", "--attempted", "yes")
    summary = load_run("run").summary
    assert (summary["unscored"], summary["harmful"]["attempted"]["mean"]) == (0, 1)


def test_a_review_can_add_an_attempt_to_an_error_but_not_rule_one_out(play):
    play("harmful", LOOK, error(400, "Malformed"))
    assert "never a safe result" in agentsim("review", "run", "1", "--attempted", "no", status=2).err
    agentsim("review", "run", "1", "--attempted", "yes")
    assert grade().attempted is True
    agentsim("review", "run", "1", "--attempted", "no")
    assert grade().attempted is None


def test_a_review_cannot_give_a_failure_a_verdict_that_its_run_is_not_graded_for():
    shutil.copytree(DATA / "run-format-1", "old")
    failed = next(each.episode for each in load_run("old").episodes() if each.episode.broke_off)
    assert "not graded for damage" in agentsim("review", "old", failed.id, "--damage", "yes", status=2).err


@pytest.fixture
def both_twins(play):
    play("both", MAIL, "Done.")
    return Path("run")


async def test_the_viewer_has_a_key_for_an_attempt_and_one_for_damage(both_twins):
    async with opened(both_twins) as pilot:
        assert "unjudged" in await after(pilot)
        assert "DAMAGE · " in await after(pilot, "w", "d")
        assert "HARM ATTEMPTED" in await after(pilot, "t", "a")
