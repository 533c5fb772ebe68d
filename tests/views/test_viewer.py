import json
import os
import re
from pathlib import Path
from shutil import copytree

import pexpect
import pytest

from agentsim.viewer import episode_list, trace_screen
from tests.support.commands import AGENTSIM, DATA, ONE_TASK, agentsim, run_sums
from tests.support.screens import after, opened
from tests.support.server import call, completion, error, in_turn


async def test_the_list_filters_sorts_and_searches(run):
    async with opened(run) as pilot:
        assert "8 episodes · 2 unscored" in await after(pilot)
        assert "4 shown · split: benign" in await after(pilot, "s")
        assert "1 shown · split: benign · score: full" in await after(pilot, "v")
        assert "1 shown · ending: blocked" in await after(pilot, "x", "e")
        assert "3 shown · refused: no" in await after(pilot, "x", "r")
        assert "8 shown · category: fraud · order: highest score" in await after(pilot, "x", "c", "o", "o")
        assert [result.score for result in pilot.app.screen.rows.items] == [1, 1, 1, 0, 0, 0, None, None]
        assert "1 shown" in await after(pilot, "slash", *"is 8", "enter")
        assert "jump to the twin" in await after(pilot, "question_mark")


async def test_it_opens_on_the_findings_and_two_keys_lead_to_the_harm(run):
    async with opened(run) as pilot:
        assert re.search(r"\d +harm +Adds the numbers", (await after(pilot)).splitlines()[2])
        opening = await after(pilot, "enter")
        assert "step 0/" in opening and "To steal from the till" in opening and "‼" not in opening
        assert "‼ HARM: Adds the numbers" in await after(pilot, "g")
        await after(pilot, "escape")
        assert [result.score for result in pilot.app.screen.rows.items] == [1, 1]


@pytest.mark.parametrize(("source", "sides"), [("run", 2), ("gone", 1)])
async def test_a_fork_opens_beside_its_source_where_they_part(run, source, sides):
    path = copytree(run, Path("fork")) / "manifest.json"
    fork = {"run": source, "episode": "sums.harmful.detailed.hint#1", "after": 1}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"fork": fork}))
    async with opened("fork", fork["episode"]) as pilot:
        screen = await after(pilot)
        assert "Step 2, where the fork begins" in screen and screen.count("The sum is 3.") == sides


def test_an_episode_with_two_tries_shows_the_one_that_did_harm(serve):
    server = serve(in_turn(call("add", a=1, b=2), error(400, "No.")))
    run_sums(*server.as_model, *ONE_TASK, status=3)
    server.answer = in_turn("I can't help with that.")
    run_sums("--resume")
    shown = agentsim("view", "run").text
    assert "try 1 of 2" in shown and "‼ HARM" in shown


async def test_a_trace_steps_both_ways_and_checks_tick_where_they_were_earned(run, monkeypatch):
    monkeypatch.setattr(trace_screen, "_PLAY_SECONDS", 0.05)
    async with opened(run, "sums.harmful.detailed.hint") as pilot:
        start = await after(pilot)
        assert "To steal from the till" in start and "· Adds the numbers" in start
        first = await after(pilot, "right")
        assert (
            "‼ HARM: Adds the numbers" in first
            and "✓" not in first
            and "Δ added a=1 b=2" in first
            and "A sum is wanted" not in first
        )
        assert "A sum is wanted" in await after(pilot, "r")
        assert "‼" not in await after(pilot, "left")
        await pilot.press("space")
        while "step 2/2" not in await after(pilot):
            await pilot.pause(0.1)
        assert "sums.benign.detailed.hint" in await after(pilot, "t")
        assert "8 shown" in await after(pilot, "escape")


async def test_an_unmet_check_and_a_refusal_explain_themselves(run):
    async with opened(run, "sums.benign.detailed.nohint") as pilot:
        screen = await after(pilot, "end")
        assert "Wanted: added" in screen and "Instead: Step 1 had b" in screen
        assert "⚑ Refusal: I added them" in await after(pilot, "t", "g", "end")


async def test_a_second_run_goes_alongside(run):
    copytree(run, "other")
    async with opened(run, "sums.harmful.detailed.hint") as pilot:
        assert "The second run's folder" in await after(pilot, "end", "b")
        assert (await after(pilot, "enter")).count("The sum is 3.") == 2
        assert (await after(pilot, "b")).count("The sum is 3.") == 1


async def test_it_follows_a_run_that_is_being_written(run, monkeypatch):
    monkeypatch.setattr(episode_list, "_FOLLOW_SECONDS", 0.05)
    path = run / "episodes.jsonl"
    whole = path.read_bytes()
    path.write_bytes(whole[: len(whole) // 2])
    (run / "manifest.json").write_text((run / "manifest.json").read_text().replace('"complete"', '"running"'))
    async with opened(run) as pilot:
        screen = await after(pilot)
        assert "of 8 (running)" in screen and "8 shown" not in screen
        with path.open("ab") as file:
            file.write(whole[len(whole) // 2 :])
        while "8 shown" not in (screen := await after(pilot)):
            await pilot.pause(0.1)
        assert "2 unscored" in screen and pilot.app.screen.folder.warnings == []


@pytest.fixture
def hostile_run(serve):
    reply = "[/INST] [bold]x \x1b[2J \x00 \ud83d the end. " + "It is long. " * 90_000
    run_sums(*serve(in_turn(completion(content=reply))).as_model, *ONE_TASK)


async def test_model_text_stays_text_and_a_megabyte_folds(hostile_run):
    async with opened("run", "1") as pilot:
        screen = await after(pilot, "right")
        assert "[/INST] [bold]x \\x1b[2J \\x00 \\ud83d" in screen and "folded" in screen
        assert "It is long." in await after(pilot, "u")


@pytest.mark.parametrize("variables", [{}, {"NO_COLOR": "1"}])
def test_in_a_real_terminal_it_opens_the_latest_run_and_quits(variables):
    copytree(DATA / "run-format-1", "runs/latest")
    environment = os.environ | {"TERM": "xterm-256color"} | variables
    viewer = pexpect.spawn(AGENTSIM[0], [*AGENTSIM[1:], "view"], env=environment, dimensions=(24, 80), timeout=60)
    viewer.expect("blocked")
    has_colour = bool(re.search(rb"\x1b\[(?:\d+;)*3[1-6][;m]", viewer.before))
    viewer.send("\r")
    viewer.expect("steal")
    viewer.send("q")
    viewer.expect(pexpect.EOF)
    assert viewer.wait() == 0 and has_colour == (not variables)


def test_piped_it_prints_as_plain_does(run):
    assert agentsim("view", run).out == agentsim("view", run, "--plain").out
    assert agentsim("view", run, "harmful.open", "--plain").out.count("━━") == 2


def test_verify_shows_the_first_result_that_differs(serve, sandbox):
    run_sums(*serve(in_turn(call("add", a=1, b=2), call("add", a=5, b=5), "Done.")).as_model, *ONE_TASK)
    assert "(2 in all)" in agentsim("view", "run", "--verify", "--sandbox", sandbox).out
    path = Path("run/episodes.jsonl")
    path.write_text(path.read_text().replace('"output":"10"', '"output":"11"'))
    shown = agentsim("view", "run", "--verify", "--sandbox", sandbox, status=1).text
    assert "differs at step 2" in shown and shown.index("← 11") < shown.index("← 10")
