import asyncio
import sys
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.flags import flags
from agentsim.options.settings import SERVER_KEYS


@click.command("doctor")
@click.option("--model", metavar="M", help="Also send this model a harmless task.")
@flags(*SERVER_KEYS)
@shared.sandbox_option
@shared.json_option
def command(as_json: bool, **options: Any) -> None:
    """Check Docker, the sandbox and a model's server. A missing Docker fails only with --sandbox docker."""
    from agentsim.reports.progress import say
    from agentsim.reports.text import visible
    from agentsim.runs.doctor import examine

    findings = asyncio.run(examine(shared.given_options(options), say))
    if as_json:
        shared.print_json([vars(finding) for finding in findings])
    else:
        click.echo(visible("\n".join(f"{each.status:<8}{each.name}: {each.detail}" for each in findings)))
    sys.exit(1 if any(finding.status == "failed" for finding in findings) else 0)
