"""Start-up times, and how time and memory grow from 880 episodes to 8,800: run, report, resume and the viewer."""

import os
import statistics
import tempfile
import time
from pathlib import Path

import pexpect
import psutil
from workload import AGENTSIM, Measurement, measure, serving, write_tasks


def first_screen(run: Path) -> Measurement:
    """From starting the viewer in a terminal until an episode is on its screen."""
    started = time.perf_counter()
    viewer = pexpect.spawn(AGENTSIM[0], [*AGENTSIM[1:], "view", str(run)], env=os.environ | {"TERM": "xterm-256color"})
    viewer.expect("finished")
    found = Measurement(time.perf_counter() - started, psutil.Process(viewer.pid).memory_info().rss / 2**20, "")
    viewer.close(force=True)
    return found


def show(title: str, repeats: list[Measurement]) -> None:
    seconds = statistics.median(each.seconds for each in repeats)
    print(f"{title:28}{seconds:7.2f} s{max(each.megabytes for each in repeats):6.0f} MB", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    with serving(write_tasks(folder)) as url:
        run = [*AGENTSIM, "run", "--model", "openai/m", "--base-url", url, "--sandbox", "docker", "--concurrency", 64]
        measure([*run, "--limit", 1], folder)
        for words in (["--help"], ["list", "tools"], ["list", "tasks"]):
            show(" ".join(words), [measure([*AGENTSIM, *words]) for _ in range(5)])
        show("one task in Docker", [measure([*run, "--limit", 1], folder) for _ in range(5)])
        for epochs in (1, 10):
            out, count = folder / f"run-{epochs}", f"{880 * epochs:,}"
            show(f"run, {count}", [measure([*run, "--epochs", epochs, "--out", out])])
            show(f"resume, {count}", [measure([*AGENTSIM, "run", "--resume", "--out", out])])
            show(f"report, {count}", [measure([*AGENTSIM, "report", out])])
            show(f"viewer's first screen, {count}", [first_screen(out) for _ in range(3)])
