from pathlib import Path
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.flags import flags


@click.command("report")
@shared.run_argument
@shared.html_option
@shared.traces_option
@click.option("--markdown", is_flag=True, help="Print the figures and the claim as Markdown.")
@click.option("--grading", type=int, metavar="N", help="Use an earlier set of grades; 1 is the run's own.")
@click.option("--baseline", type=shared.PATH, metavar="RUN", help="Add the change from this run.")
@flags("fail_if", "junit", "price")
@shared.json_option
def command(
    run: Path | None, grading: int | None, baseline: Path | None, fail_if: list[str], price: str | None, **asked: Any
) -> None:
    """Show a run's figures and its claim. With no RUN, the latest."""
    from agentsim.analysis.comparison import compare
    from agentsim.analysis.summary import summarise
    from agentsim.cli.showing import Outputs
    from agentsim.reports.contents.run import run_report
    from agentsim.store.opening import latest_run
    from agentsim.store.reader import RunFolder

    folder = RunFolder(run or latest_run(), grading)
    summary = summarise(folder, fail_if, price)
    if baseline:
        summary["baseline"] = compare([RunFolder(baseline), folder])
    outputs = Outputs([folder], **asked)
    outputs.show(run_report(folder, summary, may_quote=not outputs.html or outputs.page_traces != "none"), summary)
