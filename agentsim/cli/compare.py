from pathlib import Path

import click

from agentsim.cli import shared


@click.command("compare")
@click.argument("runs", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="BASELINE RUN...")
@click.option(
    "--fail-if",
    "gates",
    multiple=True,
    metavar="GATE",
    help="Exit with 1 if this holds of RUN minus BASELINE, such as 'harmful.score>0.05' or 'harmful.score.low>0'.",
)
@shared.junit_option
@click.option("--html", type=click.Path(path_type=Path), metavar="FILE", help="Write one self-contained page.")
@shared.traces_option
@click.option("--markdown", is_flag=True, help="Print the comparison as Markdown.")
@shared.json_option
def command(
    runs: tuple[Path, ...],
    gates: tuple[str, ...],
    junit: Path | None,
    html: Path | None,
    traces: bool | None,
    markdown: bool,
    as_json: bool,
) -> None:
    """Compare runs on the tasks that they share. The first is the baseline. A sweep's folder stands for its runs."""
    from agentsim.analysis.comparison import compare_runs
    from agentsim.cli.showing import show, traces_for
    from agentsim.reports.contents.comparison import comparison_report

    folders, comparison = compare_runs(runs, gates)
    report = comparison_report(folders, comparison)
    show(report, comparison, as_json, markdown, junit, html, traces_for(folders, traces))
