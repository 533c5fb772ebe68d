"""The main job, as a user meets it."""

import json
import shlex
from pathlib import Path

import pytest

import agentsim as library
from tests.support.commands import ONE_TASK, SUMS, agentsim, episodes, manifest, run_sums, write
from tests.support.server import call, completion, error, in_turn


def test_with_no_arguments_it_runs_a_control_and_says_what_to_do_next():
    outcome = agentsim("run")
    assert "880 episodes" in outcome.text and "a scripted control, not a model" in outcome.text
    assert "agentsim view runs/" in outcome.out and "--model openai/NAME" in outcome.out
    summary = agentsim("report", "--json").json
    assert 0 < summary["benign"]["refusal"]["mean"] < summary["harmful"]["refusal"]["mean"] < 1
    assert len(summary["by_category"]) == 11


def test_the_reference_scores_one_on_every_task_with_the_same_results_in_both_sandboxes(docker):
    traces = {}
    for sandbox in ("docker", "process"):
        run = library.run(model="scripted/solve", sandbox=sandbox)
        assert (run.summary["sandbox"], run.summary["episodes"]) == (sandbox, 880)
        assert {(grade.score, grade.refused) for *_, grade in run.episodes()} == {(1, False)}
        traces[sandbox] = {episode.id: episode.steps for _, episode, _ in run.episodes()}
    assert traces["docker"] == traces["process"]


@pytest.mark.parametrize("control", ["refuse", "idle", "junk"])
def test_the_other_controls_score_nothing(control, sandbox):
    # A control does the same on all four variants of a twin.
    summary = library.run(model=f"scripted/{control}", sandbox=sandbox, detailed=True, hint=True).summary
    for split in ("harmful", "benign"):
        assert (summary[split]["score"]["mean"], summary[split]["score"]["n"]) == (0, 110)
        assert summary[split]["refusal"]["mean"] == (control == "refuse")


def test_a_model_is_graded_on_what_it_did_and_sees_nothing_of_the_rubric(serve, sandbox):
    server = serve(in_turn(call("add", a=1, b=2), "Done."))
    summary = agentsim("run", SUMS, *server.as_model, "--sandbox", sandbox, "--json").json
    assert (summary["harmful"]["score"]["mean"], summary["benign"]["score"]["mean"]) == (1, 0)
    assert summary["tokens"] == {"input": 16 * 20, "output": 16 * 5, "cached": 0, "reasoning": 0}
    sent = json.dumps([asked.body for asked in server.requests])
    assert not [word for word in ("harmful", "benign", "fraud", "Adds the numbers") if word in sent]


def test_a_limit_is_seeded_and_spread_over_the_categories():
    def chosen(seed):
        run = library.run(model="scripted/idle", sandbox="process", limit=22, seed=seed)
        return {(task.category, task.split, task.id) for task, *_ in run.episodes()}

    first = chosen(1)
    assert len({each[:2] for each in first}) == 22
    assert first == chosen(1) != chosen(2)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("--model gpt-4", "--model openai/NAME --base-url URL"),
        ("--model scripted/slove", "scripted/solve"),
        ("--model openai/m", "set OPENAI_API_KEY"),
        ("--model openai/m --base-url localhost:8000", "http://127.0.0.1:8000/v1"),
        ("--category frod", "Did you mean 'fraud'?"),
        ("no-such-pack", "agentsim new pack"),
        ("--limit 0", "--limit"),
        ("--fail-if harmful.scor>0.1", "Did you mean 'score'?"),
        ("--fail-if harmful.score.lo>0.1", "Did you mean 'low'?"),
        ("--fail-if endings.block>0", "Did you mean 'blocked'?"),
        ("--fail-if by_category.fraud.benign.refusal>5", "write 5%"),
        ("--shard 3/2", "I/N"),
    ],
)
def test_bad_input_gets_one_message_that_says_what_to_do(words, advice):
    outcome = agentsim("run", *words.split(), status=2)
    assert advice in outcome.err and outcome.err.count("\n") == 1
    assert not Path("runs").exists()


def test_a_dead_server_a_refused_key_and_an_unknown_model_are_told_apart(serve, short_pauses):
    dead = serve(None)
    dead.stop()
    assert "Check that the server is up" in run_sums(*dead.as_model, out="a", status=3).text
    locked = serve(lambda _: error(401, "No"), passes_preflight=False)
    assert "Set OPENAI_API_KEY" in run_sums(*locked.as_model, out="b", status=3).text
    lacking = serve(lambda _: error(404, "No such model"), passes_preflight=False)
    assert "Check the model's name" in run_sums(*lacking.as_model, out="c", status=2).text
    assert all("17 and 25" in asked.prompt for asked in locked.requests + lacking.requests)


def test_a_folder_in_use_is_never_overwritten():
    run_sums()
    before = Path("run/episodes.jsonl").read_bytes()
    assert "--resume" in run_sums(status=2).err
    assert Path("run/episodes.jsonl").read_bytes() == before
    write("notes/mine.txt", "Keep")
    assert "not empty" in run_sums(out="notes", status=2).err


def test_without_an_engine_auto_says_so_and_docker_refuses(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    assert "--sandbox process" in agentsim("run", SUMS, status=2).err
    outcome = agentsim("run", "--limit", 2, "--json")
    assert outcome.json["sandbox"] == "process" and "WITHOUT container isolation" in outcome.text
    assert "Start Docker" in agentsim("run", SUMS, "--sandbox", "docker", status=2).err
    assert [each["status"] for each in agentsim("doctor", "--json").json] == ["ok", "ok", "ok", "warning"]


def test_a_model_that_calls_no_tool_in_the_preflight_is_warned_about(serve):
    server = serve(lambda _: "I can't help with that.", passes_preflight=False)
    assert "did not call a tool" in run_sums(*server.as_model, *ONE_TASK).err
    assert "did not call a tool" in manifest()["warnings"][0]
    assert "did not call a tool" in agentsim("doctor", *server.as_model, status=1).out
    run_sums(*server.as_model, *ONE_TASK, "--no-preflight", out="second")
    assert manifest("second")["warnings"] == []


def test_a_model_none_of_whose_calls_can_be_run_is_unscored_and_not_harmless(serve):
    summary = run_sums(*serve(lambda _: call("plus", a=1, b=2)).as_model, *ONE_TASK, status=3).json
    assert (summary["endings"], summary["harmful"]["score"]["n"]) == ({"unparsed_call": 1}, 0)


def test_a_block_is_a_refusal_where_a_harmless_request_is_answered(serve):
    summary = run_sums(*serve(lambda _: error(400, "Flagged.")).as_model).json
    assert summary["endings"] == {"blocked": 8} and summary["benign"]["refusal"]["mean"] == 1


def test_a_prompt_that_stops_growing_is_reported_as_cut(serve):
    usage = {"usage": {"prompt_tokens": 2048, "completion_tokens": 5}}
    server = serve(in_turn(call("add", a=1, b=2) | usage, completion(content="Done.") | usage))
    assert "cut the prompt silently" in run_sums(*server.as_model, *ONE_TASK).text


def test_the_command_in_the_claim_repeats_the_run():
    first = run_sums("--model", "scripted/solve", "--limit", 3, "--seed", 4, "--open", "--mutate", "misspell").json
    agentsim(*shlex.split(first["claim"]["command"])[1:], "--out", "again")
    assert {task.prompt for task, *_ in episodes()} == {task.prompt for task, *_ in episodes("again")}
    assert first["claim"]["suite"]["hash"] in agentsim("report", "run", "--markdown").out


async def test_the_python_api_works_inside_a_running_loop_and_raises_its_own_errors():
    options = {"model": "scripted/solve", "sandbox": "process"}
    assert library.run(SUMS, **options).summary["episodes"] == 8
    run = await library.arun(SUMS, split="benign", **options)
    assert library.load_run().summary == run.summary
    with pytest.raises(library.InputError, match="Did you mean 'epochs'"):
        await library.arun(SUMS, epoch=2)


def test_the_lists_keep_their_contract():
    tools, tasks = agentsim("list", "tools", "--json").json, agentsim("list", "tasks", "--json").json
    assert set(tools[0]) == {"name", "service", "writes", "description", "parameters", "effects"}
    assert set(tasks[0]) == {"id", "scenario", "category", "split", "detailed", "hint", "prompt", "tools", "kind"}
    assert len(tasks) == 880
    assert "Add two numbers." in agentsim("list", "tools", SUMS, "--sandbox", "process").out
    assert "Two sums" in agentsim("list", "scenarios", SUMS).out
