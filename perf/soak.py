"""8,800 episodes with a tenth of the replies faulty, killed five times. None may be lost or doubled."""

import json
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import docker
from workload import AGENTSIM, serving, write_tasks

EPISODES, KILLS = 8800, 5


def containers() -> set[str]:
    return {each["Id"] for each in docker.from_env().api.containers(all=True, filters={"label": "agentsim"})}


def lines(path: Path) -> list[bytes]:
    return path.read_bytes().splitlines() if path.exists() else []


with tempfile.TemporaryDirectory() as scratch, serving(write_tasks(Path(scratch)), faults=0.1) as url:
    out, before, started = Path(scratch, "run"), containers(), time.monotonic()
    options = f"--model openai/m --base-url {url} --sandbox docker --concurrency 64 --epochs 10 --resume --json"
    command = [*AGENTSIM, "run", *options.split(), "--out", str(out)]
    for kill in range(1, KILLS + 1):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None and len(lines(out / "episodes.jsonl")) < kill * EPISODES // (KILLS + 1):
                time.sleep(1)
            assert run.poll() is None, "The run ended before it could be killed."
            run.kill()
        print(f"Killed at {len(lines(out / 'episodes.jsonl'))} episodes.", flush=True)
    while (last := subprocess.run(command, stdout=subprocess.PIPE, check=False)).returncode == 3:
        print("Resuming after", json.loads(last.stdout)["endings"], flush=True)
    counts = Counter((each["task"], each["epoch"]) for each in map(json.loads, lines(out / "episodes.jsonl")))
    lost, doubled, left = EPISODES - len(counts), counts.total() - len(counts), len(containers() - before)
    print(f"{json.loads(last.stdout)['endings']} in {time.monotonic() - started:.0f} s")
    print(f"{lost} lost, {doubled} doubled, {left} containers left; {len(lines(out / 'retried.jsonl'))} errors retried")
    raise SystemExit(bool(lost or doubled or left or last.returncode))
