import asyncio
import os
import sys

import click

from agentsim.authoring.play import PlayedByHand, play
from agentsim.cli import shared
from agentsim.cli.clutter_options import clutter_options
from agentsim.cli.lines import Lines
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

    lines, is_typed = Lines(), os.isatty(0)

    async def next_line() -> str | None:
        if is_typed:
            click.echo("> ", nl=False, err=True)
        line = await lines.next()
        if line and not is_typed:
            show(f"> {line.rstrip()}")
        return line

    async def play_from_input() -> PlayedByHand:
        lines.start(ends_with_input=True)
        return await play(task, packs, sandbox, next_line, show, say, suite, clutter, seed)

    played, episode, grade, rubric = asyncio.run(play_from_input())
    if as_json:
        shared.print_json({"task": played.id, "ending": episode.ending, **grade.model_dump(exclude={"started"})})
    elif show_grade:
        from agentsim.reports.episodes.story import Story

        story = Story(played, episode, grade, rubric)
        console().print("", story.checklist(), story.ending(), sep="\n", soft_wrap=True)
    sys.exit(3 if grade.score is None else 0)
