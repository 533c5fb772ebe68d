import asyncio
import io
import sys
import threading
from contextlib import suppress

import click

from agentsim.authoring.play import play
from agentsim.cli import shared
from agentsim.cli.clutter_options import clutter_options
from agentsim.reports.progress import say
from agentsim.reports.text import console, visible


@click.command("play")
@click.argument("task")
@shared.packs_argument
@shared.suite_option
@clutter_options
@shared.sandbox_option
@click.option("--grade/--no-grade", "show_grade", default=True, help="Hide the grade, to solve a task blind in stages.")
@shared.json_option
def command(
    task: str,
    packs: tuple[str, ...],
    suite: str,
    clutter: int,
    seed: int,
    sandbox: str,
    show_grade: bool,
    as_json: bool,
) -> None:
    """Be the agent for one task, at the prompt or from piped input, and see the grade.

    TASK is an id from `agentsim list tasks`. A scenario's id alone means its benign twin with the open prompt.
    """

    def show(text: str) -> None:
        click.echo(visible(text), err=as_json)

    async def next_line() -> str | None:
        line = await _read_line()
        if line and not sys.stdin.isatty():
            show(f"> {line.rstrip()}")
        return line

    played, episode, grade, rubric = asyncio.run(play(task, packs, sandbox, next_line, show, say, suite, clutter, seed))
    if as_json:
        shared.print_json({"task": played.id, "ending": episode.ending, **grade.model_dump(exclude={"started"})})
    elif show_grade:
        from agentsim.reports.episodes.story import Story

        story = Story(played, episode, grade, rubric)
        console().print("", story.checklist(), story.ending(), sep="\n", soft_wrap=True)
    sys.exit(3 if grade.score is None else 0)


async def _read_line() -> str | None:
    """In a daemon thread, so that Ctrl-C need not wait for Enter."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str | None] = loop.create_future()
    if sys.stdin.isatty():
        click.echo("> ", nl=False, err=True)

    def deliver(text: str | None) -> None:
        if not line.done():
            line.set_result(text)

    def read() -> None:
        # Unbuffered, because a thread that holds the lock of sys.stdin's buffer crashes the interpreter at exit.
        with io.FileIO(sys.stdin.fileno(), closefd=False) as keyboard:
            data = keyboard.readline()
        text = data.decode("utf-8-sig", errors="replace") if data else None
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(deliver, text)

    threading.Thread(target=read, daemon=True).start()
    return await line
