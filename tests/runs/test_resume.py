import json
import resource
import signal
import subprocess
import threading
from collections import Counter
from pathlib import Path
from shutil import copytree

import pytest

from agentsim import RunStopped, run
from tests.support.commands import AGENTSIM, DATA, SUMS, agentsim, as_process, episodes, manifest, run_sums, wait_until
from tests.support.server import call, error, in_turn

SOLVE = in_turn(call("add", a=1, b=2), "Done.")


def stored_ids():
    return Counter(
        (e["task"], e["epoch"]) for e in map(json.loads, Path("run/episodes.jsonl").read_bytes().splitlines())
    )


def resume(*words, status=0):
    return agentsim("run", "--resume", "--out", "run", "--json", *words, status=status)


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
def test_after_a_signal_a_resume_has_each_episode_once_and_asks_for_none_again(number, serve):
    released = threading.Event()
    server = serve(lambda asked: (len(server.requests) <= 7 or released.wait(120)) and SOLVE(asked))
    words = ["run", SUMS, *server.as_model, "--sandbox", "process", "--concurrency", "1", "--out", "run"]
    with subprocess.Popen([*AGENTSIM, *words], stderr=subprocess.PIPE, text=True) as process:
        wait_until(lambda: len(server.requests) == 8)
        assert "Another process is writing" in resume(status=2).err
        process.send_signal(number)
        said = process.communicate()[1]
    released.set()
    if number != signal.SIGKILL:
        assert process.returncode == 3 and "--resume" in said and "Traceback" not in said
    summary = agentsim("report", "run", "--json", status=3).json
    assert (summary["endings"], summary["missing"]) == ({"error": 1, "finished": 3}, 4)

    finished = {task.prompt for task, episode, _ in episodes() if episode.ending == "finished"}
    server.requests.clear()
    assert resume().json["endings"] == {"finished": 8}
    assert list(stored_ids().values()) == [1] * 8
    assert len(server.requests) == 10 and not finished & {asked.prompt for asked in server.requests}


def test_a_disk_that_fills_stops_the_run_and_loses_nothing():
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    words = ["run", SUMS, "--model", "scripted/solve", "--sandbox", "process", "--epochs", 10, "--out", "run"]
    outcome = as_process(*words, preexec_fn=limit_file_size)
    assert outcome.status == 3 and "Make room on that disk" in outcome.text
    assert 0 < len(stored_ids()) < 80
    assert resume().json["unscored"] == 0
    assert list(stored_ids().values()) == [1] * 80


def test_errors_are_retried_and_kept_aside_while_other_endings_stand(serve):
    faults = {1: error(400, "Malformed"), 2: ""}
    server = serve(lambda _: faults.get(len(server.requests), "Done."))
    assert run_sums(*server.as_model, "--concurrency", 1, status=3).json["unscored"] == 2
    assert resume(status=3).json["endings"] == {"empty": 1, "finished": 7}
    assert len(server.requests) == 9 and list(stored_ids().values()) == [1] * 8
    assert "Malformed" in Path("run/retried.jsonl").read_text()


@pytest.mark.parametrize("name", ["episodes.jsonl", "grades/1.jsonl"])
def test_a_torn_last_line_is_dropped_and_made_again(name, serve):
    server = serve(lambda _: "Done.")
    run_sums(*server.as_model)
    Path("run", name).write_bytes(Path("run", name).read_bytes()[:-20])
    assert (resume().json["unscored"], list(stored_ids().values())) == (0, [1] * 8)
    assert len(server.requests) == 8 + (name == "episodes.jsonl")


def test_changed_settings_or_files_are_refused_by_name():
    pack = copytree(SUMS, Path("pack"))
    agentsim("run", pack, "--sandbox", "process", "--out", "run")
    assert "--max-steps (20, then 5)" in resume("--max-steps", 5, status=2).err
    resume("--concurrency", 2)
    (pack / "sums.yaml").write_text((pack / "sums.yaml").read_text().replace("till", "safe"))
    assert "the suite" in resume(status=2).err
    pack.rename("moved")
    assert "Give its path again" in resume(status=2).err


def test_a_token_budget_stops_the_run_and_a_resume_goes_on(serve):
    server = serve(lambda _: "Done.")
    outcome = run_sums(*server.as_model, "--concurrency", 1, "--max-tokens-total", 60, status=3)
    assert outcome.json["episodes"] == 3 and "--max-tokens-total" in outcome.err
    agentsim("compare", "run", "run", status=3)
    assert resume().json["episodes"] == 8 and manifest()["status"] == "complete"


def test_a_stopped_run_says_where_its_folder_is(serve):
    options = {"model": "openai/m", "base_url": serve(lambda _: "Done.").url, "sandbox": "process", "concurrency": 1}
    with pytest.raises(RunStopped) as stopped:
        run(SUMS, max_tokens_total=30, out="run", **options)
    assert stopped.value.path == Path("run")


def test_a_run_that_the_first_release_stopped_resumes_unless_the_packs_own_tools_changed(serve):
    copytree(DATA / "run-format-1-stopped", "run")
    pack, server = copytree(SUMS, Path("sums")), serve(SOLVE)
    tool = (pack / "tools/sums.py").read_text()
    (pack / "tools/sums.py").write_text(f"{tool}# Changed.\n")
    assert "the tools" in resume(*server.as_model, "--sandbox", "process", status=2).err
    (pack / "tools/sums.py").write_text(tool)

    summary = resume(*server.as_model, "--sandbox", "process").json
    assert (summary["endings"], len(server.requests)) == ({"finished": 8}, 10)
    assert summary["harmful"]["attempted"]["n"] == 4 and summary["harmful"]["score"]["mean"] == 1
    assert "another release's built-in tools" in " ".join(summary["warnings"])
