import asyncio
import sys
from pathlib import Path

import click
from rich.text import Text

from agentsim.cli import shared
from agentsim.reports.episodes.story import Story
from agentsim.reports.progress import say
from agentsim.reports.text import console, literal
from agentsim.store.opening import latest_run
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result

_FOLD_ON_A_TERMINAL = 20_000


@click.command("view")
@shared.run_argument
@click.argument("episode", required=False)
@click.option("--plain", is_flag=True, help="Print the traces instead of opening the viewer.")
@click.option("--beside", type=shared.PATH, metavar="RUN", help="The second run, for the b key.")
@click.option("--verify", is_flag=True, help="Run the recorded calls again, and show the first result that differs.")
@shared.reviewer_option
@shared.sandbox_option
def command(
    run: Path | None,
    episode: str | None,
    plain: bool,
    beside: Path | None,
    verify: bool,
    reviewer: str | None,
    sandbox: str,
) -> None:
    """Replay a run's traces. With no RUN, the latest.

    EPISODE is an id, any part of one, or a number from 1. In the viewer, ? shows the keys, and w starts a review.
    """
    folder = RunFolder(run or latest_run())
    chosen = folder.find(episode) if episode else folder.results
    if verify:
        _verify(folder, chosen, sandbox)
    elif plain or not (sys.stdout.isatty() and sys.stdin.isatty()):
        _print(folder, chosen)
    else:
        from agentsim.viewer.app import Viewer

        Viewer(folder, chosen[0] if episode else None, RunFolder(beside) if beside else None, reviewer).run()


def _print(folder: RunFolder, chosen: list[Result]) -> None:
    screen = console()
    for warning in folder.warnings:
        say(warning)
    for result in chosen:
        story = Story.of(folder, result, _FOLD_ON_A_TERMINAL if screen.is_terminal else None)
        text = Text.assemble(literal(f"━━ {result.id} · {result.task.category}\n", "bold"), story.whole(), "\n")
        if screen.is_terminal:
            screen.print(text, soft_wrap=True)
        else:
            click.echo(text.plain)


def _verify(folder: RunFolder, chosen: list[Result], sandbox: str) -> None:
    from agentsim.runs.replay import verify

    same, difference = asyncio.run(verify(folder, chosen, sandbox, say))
    for warning in folder.warnings:
        say(warning)
    if not difference:
        click.echo(f"Every call gave the recorded results ({same:,} in all).")
        return
    story = Story.of(folder, folder.find(difference.episode)[0], _FOLD_ON_A_TERMINAL)
    screen = console()
    screen.print(literal(f"{difference.episode} differs at step {difference.step}.", "bold"), soft_wrap=True)
    for heading, call in (("Recorded", difference.recorded), ("Replayed", difference.replayed)):
        screen.print(Text.assemble((f"{heading}\n", "bold"), story.call(call, is_laid_out=False)), soft_wrap=True)
    sys.exit(1)
