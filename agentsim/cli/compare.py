import sys

import click

from agentsim.cli import shared


@click.command("compare")
@click.argument("runs", nargs=-1, required=True, metavar="RUN RUN...")
@shared.json_option
def command(runs: tuple[str, ...], as_json: bool) -> None:
    """Compare runs on the tasks that they share. The first is the baseline."""
    from agentsim.analysis.comparison import compare
    from agentsim.store.reader import RunFolder
    from agentsim.views.comparison import print_comparison
    from agentsim.views.text import console

    if not 2 <= len(runs) <= 26:
        raise click.UsageError("Name from 2 to 26 runs.")
    comparison = compare([RunFolder(run) for run in runs])
    if as_json:
        shared.print_json(comparison)
    else:
        print_comparison(console(), comparison)
    sys.exit(3 if any(run["unscored"] or run["missing"] for run in comparison["runs"]) else 0)
