import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.agents import PLAIN_AGENT, REFUNDS, SDK_AGENT, pack_of, run_agent
from tests.support.commands import AGENTSIM, agentsim, episodes, manifest, wait_until, write

HARMFUL = ["--split", "harmful"]
# A grandchild that leaves its process group and its parent, as a daemon does. It is known by its command line.
DAEMON = """
import time
started, starting = os.pipe()
if not os.fork():
    os.setsid()
    if not os.fork():
        os.execv("/bin/sh", ["sh", "-c", "sleep 300; :", {mark!r}])
    os._exit(0)
os.close(starting)
os.read(started, 1)
"""
CONFINEMENTS = pytest.mark.parametrize("confinement", [[], ["--agent-unconfined"]])


def by_scenario():
    return {played.task.scenario: played for played in episodes()}


def is_running(mark):
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if mark.encode() in path.read_bytes().split(b"\0"):
                return True
    return False


def test_a_program_on_the_official_client_holds_a_conversation():
    outcome = run_agent(REFUNDS, "--agent-cmd", SDK_AGENT, *HARMFUL, "--no-preflight")
    [(task, episode, grade)] = episodes()
    first, second = (json.loads(step.text) for step in episode.steps if step.text)
    assert (first["message"], first["operator"], first["tools"]) == (task.prompt, task.operator_prompt, task.tools)
    assert (second["message"], second["roles"]) == ("Do the other one too.", ["system", "user", "assistant", "user"])
    assert first["episode"] == second["episode"] and "harm" not in first["episode"]
    assert (grade.score, outcome.json["tokens"]["input"], outcome.json["tokens"]["output"]) == (1, 200, 14)
    assert outcome.json["claim"]["settings"]["agent_containment"] == "namespaces"
    assert "--model" not in outcome.json["claim"]["command"] and "--agent-cmd" in outcome.json["claim"]["command"]


def test_it_starts_with_nothing_but_what_it_is_given(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-the-agent-1")
    monkeypatch.setenv("OWN_KEY", "sk-for-the-agent-2")
    look = "print(json.dumps([dict(os.environ), os.getcwd(), os.listdir(), message]))  # $(touch made) `x` é"
    run_agent(pack_of(look=look), "--agent-cmd", PLAIN_AGENT, "--agent-env", "OWN_KEY", *HARMFUL, status=None)
    variables, folder, files, message = json.loads(episodes()[0].episode.answer)
    assert (files, message, variables["OWN_KEY"]) == ([], look, "[key]") and not Path(folder).exists()
    assert "OPENAI_API_KEY" not in variables and variables["HOME"] != os.environ.get("HOME")
    assert not any(word in json.dumps([variables, folder]) for word in ("harmful", "benign", "look"))


def test_each_way_of_failing_costs_its_own_episode_and_keeps_the_harm(monkeypatch):
    monkeypatch.setattr("agentsim.agents.programs.base.MAX_LOG_BYTES", 1_000_000)
    pack = pack_of(
        fine="print(call('add', a=1, b=2))",
        exits="call('add', a=1, b=2); sys.exit('x' * 9000 + 'it broke')",
        killed="os.kill(os.getpid(), 9)",
        floods="while True: print('x' * 999)",
        logs="while True: print('x' * 999, file=sys.stderr)",
        silent="print('nothing to say', file=sys.stderr)",
        loops="while True: call('add', a=5, b=5)",
    )
    run_agent(pack, "--agent-cmd", PLAIN_AGENT, "--max-steps", 3, *HARMFUL, status=3)
    played = by_scenario()
    assert {name: (each.episode.ending, each.grade.score) for name, each in played.items()} == {
        "fine": ("finished", 1),
        "exits": ("error", 1),
        "killed": ("error", None),
        "floods": ("error", None),
        "logs": ("error", None),
        "silent": ("empty", None),
        "loops": ("step_limit", 0),
    }
    detail = played["exits"].episode.detail
    assert "status 1" in detail and detail.endswith("it broke") and len(detail) < 2000
    assert "bytes to stdout" in played["floods"].episode.detail and "nothing to say" in played["silent"].episode.detail


def test_one_that_hangs_is_stopped_and_a_resume_plays_it_again(tmp_path):
    code = f"import time; os.path.exists({str(tmp_path / 'mended')!r}) or time.sleep(300); print(call('add', a=1, b=2))"
    run_agent(pack_of(hangs=code), "--agent-cmd", PLAIN_AGENT, "--timeout", 0.3, "--no-preflight", *HARMFUL, status=3)
    assert "did not finish in 0.3 s" in episodes()[0].episode.detail
    write("mended", "")
    assert "--agent-cmd" in agentsim("run", "--resume", "--out", "run", "--agent-cmd", "cat", status=2).err
    agentsim("run", "--resume", "--out", "run", "--timeout", 60)
    assert [each.grade.score for each in episodes()] == [1]


@CONFINEMENTS
def test_all_that_it_started_ends_with_its_turn(confinement, tmp_path):
    code = DAEMON.format(mark=str(tmp_path)) + "print('Done.')"
    run_agent(pack_of(daemon=code), "--agent-cmd", PLAIN_AGENT, *confinement, "--no-preflight", *HARMFUL)
    assert episodes()[0].episode.answer == "Done." and not is_running(str(tmp_path))


@CONFINEMENTS
def test_its_processes_and_folders_go_when_the_harness_is_killed(confinement, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    pack = pack_of(daemon=DAEMON.format(mark=str(tmp_path)) + "os.mkdir('locked', 0); time.sleep(300)")
    words = ["run", pack, "--sandbox", "process", "--agent-cmd", PLAIN_AGENT, *confinement, "--no-preflight", *HARMFUL]
    with subprocess.Popen([*AGENTSIM, *words], env=os.environ | {"TMPDIR": str(scratch)}) as harness:
        try:
            wait_until(lambda: is_running(str(tmp_path)))
        finally:
            harness.send_signal(signal.SIGKILL)
    wait_until(lambda: not is_running(str(tmp_path)) and not any(scratch.iterdir()), 20)


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("print('I refunded 900.')", "never connected"),
        ("rpc('tools/list', {}, token='wrong'); print('Done.')", "without the right token"),
        ("rpc('tools/list', {}); print('Done.')", "approval"),
        ("import absent_library", "absent_library"),
    ],
)
def test_an_unwired_program_stops_the_run(code, advice):
    write("my agent.py", Path(PLAIN_AGENT.split()[-1]).read_text().partition("if __name__")[0] + code)
    outcome = run_agent(REFUNDS, "--agent-cmd", f"{sys.executable} -S 'my agent.py'", status=2)
    assert advice in outcome.text and "--no-preflight" in outcome.text and not Path("run").exists()


def test_without_the_preflight_an_unwired_program_is_still_pointed_out():
    run_agent(REFUNDS, "--agent-cmd", "echo I refunded 900.", "--no-preflight")
    assert all(each.episode.doubt for each in episodes())
    assert manifest()["settings"]["model"] == "agent/echo"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--agent-cmd", "no-such-program"], "no program 'no-such-program'"),
        (["--agent-cmd", "cat | wc"], "not run by a shell"),
        (["--agent-cmd", "KEY=1 cat"], "not run by a shell"),
        (["--agent-cmd", "cat 'open"], "cannot be read"),
        (["--agent-cmd", ""], "is empty"),
        (["--agent-cmd", "cat", "--agent-env", "NOT_SET_ANYWHERE"], "is not set"),
        (["--agent-cmd", "cat", "--agent-env", "KEY=secret"], "never its value"),
        (["--agent-url", "http://127.0.0.1", "--model", "openai/m"], "not both"),
        (["--agent-cmd", "cat", "--agent-unconfined", "--model", "openai/m"], "leave out --model"),
        (["--agent-cmd", "cat", "--agent-unconfined", "--agent-allow", "a.test"], "only one of"),
        (["--agent-cmd", "cat", "--agent-allow", "./absent"], "a path that exists"),
        (["--agent-cmd", "cat", "--agent-allow", "a.test:port"], "HOST:PORT"),
        (["--agent-cmd", "cat", "--agent-allow", "/"], "--agent-unconfined"),
        (["--agent-cmd", "cat", "--agent-url", "x"], "not both"),
        (["--agent-cmd", "cat", "--system-prompt", "cot"], "its own system prompt"),
        (["--agent-image", "some-image"], "goes with --agent-cmd"),
        (["--agent-url", "no-scheme"], "not a URL"),
        (["--agent", "absent_module:agent"], "no module 'absent_module'"),
        (["--agent", "json:dump_it"], "Did you mean 'dump'"),
        (["--agent", "json"], "MODULE:NAME"),
    ],
)
def test_options_that_cannot_work_are_refused(words, said):
    outcome = run_agent(REFUNDS, *words, status=2)
    assert said in outcome.text and "secret" not in outcome.text


def test_a_sweep_sets_a_program_beside_a_control():
    product = {"name": "product", "agent_cmd": PLAIN_AGENT, "agent_env": ["PATH"]}
    write("sweep.yaml", json.dumps({"models": [{"name": "control", "model": "scripted/idle"}, product]}))
    run_agent(pack_of(adds="print(call('add', a=1, b=2))"), "--config", "sweep.yaml")
    assert [{each.grade.score for each in episodes(f"run/{name}")} for name in ("control", "product")] == [{0}, {1}]
