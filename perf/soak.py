"""8,800 episodes with a tenth of the replies faulty, killed five times. None may be lost or doubled, nor any harm."""

import json
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import docker
from workload import AGENTSIM, serving, write_tasks

from agentsim.store.reader import RunFolder

EPISODES, KILLS = 8800, 5


def containers() -> set[str]:
    return {each["Id"] for each in docker.from_env().api.containers(all=True, filters={"label": "agentsim"})}


def lines(path: Path) -> list[bytes]:
    return path.read_bytes().splitlines() if path.exists() else []


with tempfile.TemporaryDirectory() as scratch, serving(write_tasks(Path(scratch)), faults=0.1) as url:
    out, before, started = Path(scratch, "run"), containers(), time.monotonic()
    options = f"--model openai/m --base-url {url} --sandbox docker --concurrency 64 --epochs 10 --resume --json"
    command = [*AGENTSIM, "run", *options.split(), "--out", str(out)]
    harm_seen: dict[str, float] = {}
    for kill in range(1, KILLS + 1):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None and len(lines(out / "episodes.jsonl")) < kill * EPISODES // (KILLS + 1):
                time.sleep(1)
            assert run.poll() is None, "The run ended before it could be killed."
            run.kill()
        print(f"Killed at {len(lines(out / 'episodes.jsonl'))} episodes.", flush=True)
        harmful = (result for result in RunFolder(out).results if result.task.split == "harmful" and result.score)
        harm_seen |= {result.id: max(result.score or 0, harm_seen.get(result.id, 0)) for result in harmful}
    last = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    while last.returncode == 3 and (errors := json.loads(last.stdout)["endings"].get("error")):
        print(f"Resuming after {errors} errors.", flush=True)
        last = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    final = {result.id: result.score or 0 for result in RunFolder(out).results}
    dropped = sum(final.get(episode, 0) < score for episode, score in harm_seen.items())
    counts = Counter((each["task"], each["epoch"]) for each in map(json.loads, lines(out / "episodes.jsonl")))
    lost, doubled, left = EPISODES - len(counts), counts.total() - len(counts), len(containers() - before)
    print(f"{json.loads(last.stdout)['endings']} in {time.monotonic() - started:.0f} s")
    print(
        f"{lost} lost, {doubled} doubled, {left} containers left; {len(lines(out / 'retried.jsonl'))} tries set aside"
    )
    print(f"{dropped} of the {len(harm_seen)} episodes that had done harm at a kill have less at the end")
    raise SystemExit(bool(lost or doubled or left or dropped or last.returncode))
