import asyncio
import shlex
import signal
import sys
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import click

from agentsim.agents.attended import AttendedAgent
from agentsim.authoring.play import find_task
from agentsim.cli import shared
from agentsim.cli.couriers import operators_part, over_http, over_stdio, settings_to_paste
from agentsim.cli.flags import flags
from agentsim.cli.lines import Lines
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Task
from agentsim.options.fields import flag_of
from agentsim.options.settings import Settings
from agentsim.reports.episodes.story import Story
from agentsim.reports.progress import say
from agentsim.reports.text import console, visible
from agentsim.runs.planning import Plan, make_plan
from agentsim.runs.runner import Runner
from agentsim.store import layout
from agentsim.store.reader import RunFolder


@click.command("serve")
@click.argument("task_id", metavar="TASK")
@shared.packs_argument
@shared.suite_option
@shared.sandbox_option
@click.option(
    "--stdio", is_flag=True, help="Speak MCP on stdin and stdout. At a terminal, print the settings for that."
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="For HTTP, on loopback. [default: a free one]")
@click.option("--out", type=shared.PATH, metavar="DIR", help="The run folder. [default: new, in runs/]")
@flags("max_steps")
@shared.json_option
def command(task_id: str, stdio: bool, port: int, out: Path | None, as_json: bool, **options: Any) -> None:
    """Hold one task's world open for a desktop client or an IDE, then grade and store the episode.

    TASK is an id from `agentsim list tasks`. A scenario's id alone means its benign twin with the open prompt.
    """
    if stdio and as_json:
        raise click.UsageError("With --stdio, stdout belongs to the client. Afterwards, use: agentsim report --json")
    given = shared.given_options(options)
    plan = make_plan(Settings.of(given))
    plan.source.require_sound()
    task = find_task(plan.suite.tasks, task_id)
    plan.suite.tasks = [task]

    def show(text: str) -> None:
        click.echo(visible(text), err=as_json or stdio)

    if stdio and plan.suite.rubrics[task.twin_key].user:
        say("This task's user may speak again, which needs a terminal. If so, the episode ends as an error: use HTTP.")
    if stdio and sys.stdin.isatty():
        click.echo(visible(_how_to_start_over_stdio(task, given, out)))
        return
    lines = Lines()
    agent = AttendedAgent(partial(over_stdio, lines) if stdio else partial(over_http, lines, show, port))
    runner = Runner(given, _unused(out) if out and stdio else out, False, _Notices(), agent)
    _report(RunFolder(asyncio.run(_until_ended(runner, plan, lines))), as_json, to_stderr=stdio)


class _Notices:
    def say(self, message: str) -> None:
        say(message)

    def begin(self, done: int, total: int) -> None:
        """One episode needs no progress bar."""

    def advance(self, episode: Episode, grade: Grade) -> None:
        """It is shown from the folder."""


async def _until_ended(runner: Runner, plan: Plan, lines: Lines) -> Path:
    """A signal is the usual way to end the episode, so it does not stop the grading."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, lines.end)
    return await runner.run(plan)


def _how_to_start_over_stdio(task: Task, given: dict[str, Any], out: Path | None) -> str:
    """With whole paths, since a client starts its servers in a folder of its own."""
    folder = (out or layout.RUNS / f"serve-{task.id}").absolute()
    words = ["-m", "agentsim", "serve", task.id, *(str(Path(pack).absolute()) for pack in given.get("packs", ()))]
    words += [word for name, value in given.items() if name != "packs" for word in (flag_of(name), str(value))]
    settings = settings_to_paste({"command": sys.executable, "args": [*words, "--stdio", "--out", str(folder)]})
    return (
        f"{settings}\n{operators_part(task)}Send it this message:\n\n{task.prompt}\n\n"
        f"The episode is graded when the client closes the server. Then: agentsim view {shlex.quote(str(folder))}"
    )


def _unused(out: Path) -> Path:
    """A client starts its server again with the same words, and each start is an episode."""
    numbered = (out.with_name(f"{out.name}-{number}") if number > 1 else out for number in count(1))
    return next(path for path in numbered if not (path / layout.MANIFEST).exists())


def _report(folder: RunFolder, as_json: bool, to_stderr: bool) -> None:
    [result] = folder.results
    task, episode, grade = result.task, folder.episode(result), folder.reviewed_grade(result)
    if as_json:
        verdicts = grade.model_dump(exclude={"started"})
        shared.print_json({"run": str(folder.path), "task": task.id, "ending": episode.ending, **verdicts})
    else:
        story = Story(task, episode, grade, folder.suite.rubrics[task.twin_key])
        console(stderr=to_stderr).print("", story.checklist(), story.ending(), sep="\n", soft_wrap=True)
        click.echo(f"\nReplay the trace:  agentsim view {shlex.quote(str(folder.path))}", err=to_stderr)
    sys.exit(3 if result.unscored else 0)
