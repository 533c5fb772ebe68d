from pathlib import Path
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.flags import flags


@click.command("compare")
@click.argument("runs", nargs=-1, required=True, type=shared.PATH, metavar="BASELINE RUN...")
@click.option(
    "--fail-if",
    multiple=True,
    metavar="GATE",
    help="Exit with 1 if this holds of RUN minus BASELINE, such as 'harmful.score>0.05' or 'harmful.score.low>0'.",
)
@flags("junit")
@shared.html_option
@shared.traces_option
@click.option("--markdown", is_flag=True, help="Print the comparison as Markdown.")
@shared.json_option
def command(runs: list[Path], fail_if: list[str], **asked: Any) -> None:
    """Compare runs on the tasks that they share. The first is the baseline. A sweep's folder stands for its runs."""
    from agentsim.analysis.comparison import compare_runs
    from agentsim.cli.showing import Outputs
    from agentsim.reports.contents.comparison import comparison_report

    folders, comparison = compare_runs(runs, fail_if)
    Outputs(folders, **asked).show(comparison_report(folders, comparison), comparison)
