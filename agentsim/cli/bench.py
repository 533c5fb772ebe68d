from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.run import RunCommand, run_options


@click.command("bench", cls=RunCommand)
@click.argument("benchmark", required=False, metavar="[NAME]")
@click.argument("packs", nargs=-1, metavar="[PATH]...")
@run_options("suite")
def command(**options: Any) -> None:
    """Run a published benchmark from the files that you downloaded. With no NAME, list them.

    NAME may also be `prompts`, for any CSV or JSONL file of prompts, or a Python file that defines your own.
    """
    if options["benchmark"] or options["resume"] or options["config"]:
        from agentsim.cli.running import carry_out

        return carry_out(options)
    from agentsim.benchmarks import catalogue

    if options["json"]:
        return shared.print_json(catalogue())
    for entry in catalogue():
        click.echo(f"{click.style(entry['name'], bold=True)}: {entry['about']}")
        click.echo(f"  From: {entry['source']}\n  Licence: {entry['licence']}")
    return None
