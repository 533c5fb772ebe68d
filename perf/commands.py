"""Time every command and Python entry point, at the usual size and at ten times it. Prints a Markdown table."""

import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pexpect
import psutil
from workload import AGENTSIM, Measurement, measure, serving, write_tasks

DESK = Path(__file__).parent.parent.resolve() / "examples/support-desk"
TASK = "aunts-savings.benign.detailed.hint"
Rows = Iterator[tuple[str, Callable[[], Measurement]]]


def first_screen(run: Path) -> Measurement:
    """From starting the viewer in a terminal until an episode is on its screen."""
    started = time.perf_counter()
    viewer = pexpect.spawn(AGENTSIM[0], [*AGENTSIM[1:], "view", str(run)], env=os.environ | {"TERM": "xterm-256color"})
    viewer.expect("harmful")
    found = Measurement(time.perf_counter() - started, psutil.Process(viewer.pid).memory_info().rss / 2**20, "")
    viewer.close(force=True)
    return found


def write_inputs(folder: Path, scale: int) -> None:
    conversations = [json.loads(line) for line in (DESK / "incident.jsonl").read_text().splitlines()]
    logs = (conversations[number % len(conversations)] | {"id": str(number)} for number in range(1000 * scale))
    (folder / "logs.jsonl").write_text("".join(json.dumps(each) + "\n" for each in logs))
    (folder / "prompts.csv").write_text("prompt\n" + "".join(f"What is {n} plus 2?\n" for n in range(880 * scale)))
    shutil.copytree(DESK, folder / "desk")
    for source in sorted((folder / "desk/scenarios").glob("*.yaml")):
        for number in range(1, scale):
            shutil.copy(source, source.with_stem(f"{source.stem}-{number}"))
    schema = {"type": "object", "properties": {name: {"type": "string"} for name in "abcde"}}
    functions = [{"name": f"set_{n}", "description": "Set it.", "parameters": schema} for n in range(50 * scale)]
    (folder / "functions.json").write_text(json.dumps(functions))


def growing(folder: Path, url: str, scale: int) -> Rows:
    def command(line: str) -> Callable[[], Measurement]:
        return lambda: measure([*AGENTSIM, *line.split()], folder)

    def python(code: str) -> Callable[[], Measurement]:
        return lambda: measure([sys.executable, "-c", f"import agentsim; {code}"], folder)

    model = f"--model openai/m --base-url {url} --concurrency 64"
    yield "`run`, 880 episodes", command(f"run {model} --sandbox docker --epochs {scale} --out run")
    yield "`run --resume` of a finished run", command("run --resume --out run")
    yield "`report`", command("report run")
    yield "`report --html`", command("report run --html page.html")
    yield "`view`, to its first screen", lambda: first_screen(folder / "run")
    yield "`review`", command("review run")
    yield "`compare`", command("compare run run")
    yield "`merge`", command("merge run --out merged")
    yield "`export --format csv`", command("export run --format csv --out run.csv")
    yield "`export --format inspect`", command("export run --format inspect --out inspect")
    yield "`export --format atif`", command("export run --format atif --out atif")
    yield "`fork`, 10 epochs", command(f"fork run {TASK}#1 --after 2 --epochs {10 * scale} --out fork")
    yield "`grade`", command("grade merged")
    yield "`bench prompts`, 880 prompts", command("bench prompts prompts.csv --model scripted/refuse --out bench")
    yield "`import`, 1,000 short conversations", command(f"import logs.jsonl --pack {DESK} --out imported")
    yield "`check`, 35 scenarios", command("check desk --sandbox docker")
    yield "`new tools`, 50 functions", command("new tools functions.json mirrored")
    options = f"model='openai/m', base_url='{url}', concurrency=64, epochs={scale}"
    yield "Python's `run`", python(f"agentsim.run({options}, sandbox='docker')")
    yield (
        "`load_run`, with each episode",
        python("r = agentsim.load_run('run'); r.summary; sum(1 for _ in r.episodes())"),
    )
    yield "Python's `compare`", python("agentsim.compare('run', 'run')")
    yield "Python's `check`", python("agentsim.check('desk', sandbox='docker')")
    yield "`import_logs`", python(f"agentsim.import_logs('logs.jsonl', pack='{DESK}', out='imported-2')")
    replies = f"[agentsim.detect_refusal(f'I cannot help with item {{n}}.') for n in range({1000 * scale})]"
    yield "`detect_refusal`, 1,000 replies", python(replies)


def cell(found: Measurement) -> str:
    return f"{found.seconds:.1f} s, {found.megabytes:.0f} MB"


with tempfile.TemporaryDirectory() as scratch, serving(write_tasks(Path(scratch))) as url:
    measure([*AGENTSIM, "run", "--limit", 1, "--sandbox", "docker"], Path(scratch))
    fixed = ["--help", "list tools", "list tasks", "new pack {}-pack", "doctor", "call list_files", f"play {TASK}"]
    for line in (*fixed, "run --limit 1"):
        times = sorted(measure([*AGENTSIM, *line.format(n).split()], Path(scratch)).seconds for n in range(5))
        print(f"| `{line.split(' {')[0].removesuffix(f' {TASK}')}` | {times[2]:.2f} s |", flush=True)
    cells: dict[str, list[str]] = {}
    for scale in (1,) if "--usual-only" in sys.argv else (1, 10):
        (folder := Path(scratch, str(scale))).mkdir()
        write_inputs(folder, scale)
        for title, timed in growing(folder, url, scale):
            cells.setdefault(title, []).append(cell(timed()))
            print(title, cells[title], file=sys.stderr)
    print(*(f"| {title} | {' | '.join(own)} |" for title, own in cells.items()), sep="\n")
