from pathlib import Path

import click

from agentsim.cli import shared


@click.command("report")
@shared.run_argument
@click.option("--html", type=click.Path(path_type=Path), metavar="FILE", help="Write one self-contained page.")
@shared.traces_option
@click.option("--markdown", is_flag=True, help="Print the figures and the claim as Markdown.")
@click.option("--grading", type=int, metavar="N", help="Use an earlier set of grades; 1 is the run's own.")
@click.option("--baseline", type=click.Path(path_type=Path), metavar="RUN", help="Add the change from this run.")
@shared.gate_option
@shared.junit_option
@shared.price_option
@shared.json_option
def command(
    run: Path | None,
    html: Path | None,
    traces: bool | None,
    markdown: bool,
    grading: int | None,
    baseline: Path | None,
    gates: tuple[str, ...],
    junit: Path | None,
    price: str | None,
    as_json: bool,
) -> None:
    """Show a run's figures and its claim. With no RUN, the latest."""
    from agentsim.analysis.comparison import compare
    from agentsim.analysis.summary import summarise
    from agentsim.cli.showing import show, traces_for
    from agentsim.reports.contents.run import run_report
    from agentsim.store.opening import latest_run
    from agentsim.store.reader import RunFolder

    folder = RunFolder(run or latest_run(), grading)
    summary = summarise(folder, gates, price)
    if baseline:
        summary["baseline"] = compare([RunFolder(baseline), folder])
    shown = traces_for([folder], traces)
    report = run_report(folder, summary, may_quote=not html or shown != "none")
    show(report, summary, as_json, markdown, junit, html, shown)
