import asyncio
import sys

import click

from agentsim.cli import shared
from agentsim.cli.clutter_options import clutter_options
from agentsim.core.wording import counted


@click.command("check")
@shared.packs_argument
@shared.suite_option
@clutter_options
@shared.sandbox_option
@shared.json_option
def command(packs: tuple[str, ...], suite: str, clutter: int, seed: int, sandbox: str, as_json: bool) -> None:
    """Prove that scenarios measure what they claim. With no PACK, the built-in suite.

    Exits with 2 for a mistake in a file, and with 1 for a proof that fails.
    """
    from agentsim.authoring.check import check_packs
    from agentsim.reports.progress import say
    from agentsim.reports.text import visible

    report = asyncio.run(check_packs(packs, sandbox, say, suite, clutter, seed))
    if as_json:
        shared.print_json(vars(report))
    else:
        outcome = counted(len(report.problems), "problem") if report.problems else "every proof holds"
        total = f"{counted(report.scenarios, 'scenario')} checked in the {report.sandbox} sandbox"
        warnings = [f"Warning: {warning}" for warning in report.warnings]
        click.echo(visible("\n".join([*report.problems, *warnings, *report.notes, f"{total}: {outcome}."])))
    sys.exit(1 if report.problems else 0)
