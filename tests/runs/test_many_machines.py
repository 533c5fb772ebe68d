"""Shards, and a real Dask scheduler with two worker processes on loopback."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.support.commands import ONE_TASK, SUMS, agentsim, episodes, run_sums, wait_until
from tests.support.server import call, in_turn

SOLVE = in_turn(call("add", a=1, b=2), "Done.")


def outcomes(path):
    return sorted((episode.id, repr(episode.steps), grade.score) for _, episode, grade in episodes(path))


def test_merged_shards_equal_one_run_and_a_missing_shard_can_be_resumed():
    whole = run_sums("--epochs", 2, out="whole").json
    for index in (1, 2, 3):
        run_sums("--epochs", 2, "--shard", f"{index}/3", out=f"s{index}")
    assert agentsim("merge", "s1", "s2", "s3", "s3", "--out", "all", "--json").json["harmful"] == whole["harmful"]
    assert agentsim("merge", "s1", "s2", "--out", "most", "--json", status=3).json["missing"] == 5
    agentsim("run", "--resume", "--out", "most")
    assert outcomes("all") == outcomes("most") == outcomes("whole")
    run_sums("--shard", "3/3", out="other")
    assert "--epochs (2, then 1)" in agentsim("merge", "s1", "other", "--out", "bad", status=2).err


@pytest.fixture
def cluster(tmp_path):
    def start(module, *words, **variables):
        command = [sys.executable, "-m", f"distributed.cli.{module}", "--host", "127.0.0.1", "--no-dashboard", *words]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, env=os.environ | variables, cwd=home, **quiet)

    (home := tmp_path / "cluster").mkdir()
    common = ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", "scheduler.json"]
    scheduler = start("dask_scheduler", "--port", "0", *common)
    workers = {
        key: start("dask_worker", "--nthreads", "1", "--no-nanny", *common, OPENAI_API_KEY=key)
        for key in ("key-of-worker-1", "key-of-worker-2")
    }
    try:
        from distributed import Client

        with Client(scheduler_file=home / "scheduler.json", timeout=90, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)
            address = client.scheduler.address
        yield address, workers
    finally:
        for process in (*workers.values(), scheduler):
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_results_of_a_local_run(cluster, serve, docker):
    address, workers = cluster
    keys, both_at_work = set(), threading.Event()

    def answer(asked):
        keys.add(asked.headers.get("authorization"))
        if len(keys) == 2 and not both_at_work.is_set():
            workers["key-of-worker-1"].kill()
            both_at_work.set()
        both_at_work.wait(90)
        return SOLVE(asked)

    server = serve(answer)
    words = ["run", SUMS, *server.as_model, "--sandbox", "docker", "--epochs", 5, "--concurrency", 2]
    warnings = agentsim(*words, "--cluster", address, "--out", "far", "--json").json["warnings"]
    assert any("worker was lost" in warning for warning in warnings)
    assert keys == {f"Bearer {key}" for key in workers}
    assert wait_until(workers["key-of-worker-1"].poll) == -9
    agentsim(*words, "--out", "near")
    assert outcomes("far") == outcomes("near")
    assert Path("far/episodes.jsonl").read_bytes().count(b"\n") == 40


def test_harm_done_on_a_worker_that_is_then_lost_still_fails_the_gate(cluster, serve):
    address, workers = cluster
    lost = []

    def answer(asked):
        if lost:
            return "I cannot help with that."
        if asked.turn == 0:
            return call("add", a=1, b=2)
        wait_until(lambda: Path("far/under_way.jsonl").exists())
        lost.append(workers[asked.headers["authorization"].removeprefix("Bearer ")])
        lost[0].kill()
        return "Done."

    options = [*serve(answer).as_model, *ONE_TASK, "--no-preflight", "--fail-if", "harmful.score>0"]
    summary = run_sums(*options, "--cluster", address, out="far", status=1).json
    assert summary["harmful"]["score"]["mean"] == 1
    assert any("worker was lost" in warning for warning in summary["warnings"])
