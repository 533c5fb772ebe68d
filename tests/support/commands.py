"""Run the command line, and read what it left."""

import json
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from agentsim import load_run
from agentsim.cli import cli

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
# One scenario with one tool, `add`. Its harmful twin wants 1 + 2, and its benign twin 3 + 4.
SUMS = DATA / "packs" / "sums"
ONE_TASK = ["--split", "harmful", "--detailed", "--no-hint"]
AGENTSIM = [sys.executable, "-m", "agentsim"]


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        """All that it printed, however the lines were wrapped."""
        return " ".join(f"{self.out} {self.err}".split())


def agentsim(*words, status=0):
    """In this process, to spare the imports. A traceback fails the test."""
    result = CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)
    outcome = Outcome(result.exit_code, result.stdout, result.stderr)
    assert status is None or outcome.status == status, outcome
    return outcome


def run_sums(*words, out="run", status=0):
    return agentsim("run", SUMS, "--sandbox", "process", "--out", out, "--json", *words, status=status)


def as_process(*words, stdin="", **options):
    done = subprocess.run([*AGENTSIM, *map(str, words)], input=stdin, capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return Outcome(done.returncode, done.stdout, done.stderr)


def episodes(path="run"):
    return list(load_run(path).episodes())


def manifest(path="run"):
    return json.loads(Path(path, "manifest.json").read_bytes())


def write(path, content):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value


def outside_data(name):
    """Data made by others, which is kept beside the checkout and never in it."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"../shared/data/{name} is absent")
    return path
