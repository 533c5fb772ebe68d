"""A folder that this user did not make chooses no code to run, and no place for a key."""

import json
import shlex
from pathlib import Path

import pytest

from tests.support.agents import PLAIN_AGENT, pack_of
from tests.support.commands import agentsim, manifest, write

KEY = "sk-canary-7f3a9c1e5b2d8046"
PROCESS = ["--sandbox", "process"]
SMALL = ["run", "--limit", 2, *PROCESS]
RESUME = ["run", "--resume", "--out", "run"]
BENCHMARK = """
from agentsim.benchmarks import Benchmark, item
open("ran", "w").close()
class Own(Benchmark):
    def tasks(self, tables, settings):
        yield item("one", "Hello.")
BENCHMARK = Own()
"""


@pytest.fixture
def become(tmp_path, monkeypatch):
    def switch(user):
        monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / user))

    switch("them")
    return switch


def asked_for(*words):
    return shlex.split(agentsim(*words, status=2).err.partition("give them again: ")[2].partition("(")[0])


def edit(path, field, **values):
    content = json.loads(Path(path).read_text())
    content[field] |= values
    write(path, json.dumps(content))


def test_their_folder_does_not_choose_where_my_key_goes(become, serve, monkeypatch):
    model = serve(lambda _: "No.")
    agentsim(*SMALL, *model.as_model, "--concurrency", 1, "--max-tokens-total", 1, "--out", "run", status=3)
    become("me")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert asked_for(*RESUME) == asked_for(*RESUME, "--dry-run") == ["--base-url", model.url, *PROCESS]
    assert asked_for(*RESUME, "--base-url", model.url, "--sandbox", "auto") == PROCESS
    assert KEY not in str([each.headers for each in model.requests])
    agentsim(*RESUME, "--base-url", model.url, *PROCESS)
    assert asked_for(*RESUME)


def test_my_own_folder_resumes_after_it_and_its_server_have_moved(serve):
    first, second = serve(lambda _: "No."), serve(lambda _: "No.")
    agentsim(*SMALL, *first.as_model, "--out", "old", status=None)
    Path("old").rename("run")
    agentsim(*RESUME, "--base-url", second.url)
    agentsim(*RESUME)


def test_their_folder_does_not_start_its_command(become):
    options = ["--agent-cmd", PLAIN_AGENT, "--agent-env", "PATH", "--agent-unconfined", *PROCESS]
    agentsim("run", pack_of(idle="print('No.')"), *options, "--limit", 1, "--no-preflight", "--out", "run")
    become("me")
    assert asked_for(*RESUME) == options
    agentsim(*RESUME, *options)


@pytest.mark.parametrize(
    "edited",
    [
        {"agent": "marks:agent"},
        {"agent_url": "http://127.0.0.1:1/"},
        {"api_key_env": "OTHER_KEY"},
        {"judge_base_url": "http://127.0.0.1:1/v1"},
        {"mutator_base_url": "http://127.0.0.1:1/v1"},
    ],
)
def test_editing_my_own_folder_loses_the_trust(edited):
    write("marks.py", "open('ran', 'w').close()")
    agentsim(*SMALL, "--out", "run")
    edit("run/manifest.json", "settings", **edited)
    assert {*edited.values(), "process"} < set(asked_for(*RESUME)) and not Path("ran").exists()


def test_merging_keeps_my_trust_and_gives_theirs_none(become):
    for shard in (1, 2):
        agentsim(*SMALL, "--shard", f"{shard}/2", "--out", shard)
    become("me")
    agentsim("merge", 1, 2, "--out", "run")
    assert asked_for(*RESUME) == PROCESS
    become("them")
    agentsim(*RESUME)


def test_grading_their_folder_does_not_import_its_benchmark(become, serve):
    words = [write("own.py", BENCHMARK), write("rows.csv", "prompt\nHello.\n"), *serve(lambda _: "Hi.").as_model]
    agentsim("bench", *words, "--out", "run")
    agentsim("grade", "run")
    write("theirs.py", BENCHMARK)
    edit("run/manifest.json", "settings", benchmark="theirs.py")
    Path("ran").unlink()
    assert asked_for("grade", "run") == ["--benchmark", "theirs.py"] and "theirs.py" in asked_for(*RESUME)
    assert not Path("ran").exists()
    agentsim("grade", "run", "--benchmark", "theirs.py")


def test_their_sweep_chooses_no_config_cluster_or_file_to_write(become):
    config = write("sweep.yaml", "models: [{name: a, model: scripted/idle}, {name: b, model: scripted/refuse}]")
    agentsim(*SMALL, "--config", config, "--out", "run")
    agentsim(*RESUME)
    become("me")
    assert asked_for(*RESUME) == [*PROCESS, "--config", str(config.resolve())]
    become("them")
    edit("run/sweep.json", "flags", cluster="tcp://127.0.0.1:1", junit="mine.txt")
    assert {"--cluster", "--junit"} < set(asked_for(*RESUME))


def test_verifying_a_folder_never_runs_its_code_outside_a_container(monkeypatch, tmp_path):
    agentsim("run", pack_of(idle="Add."), *PROCESS, "--model", "scripted/solve", "--out", "run")
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    assert manifest()["sandbox"] == "process"
    assert "--sandbox process" in agentsim("view", "run", "--verify", status=2).text
