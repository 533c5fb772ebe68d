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
    from agentsim.analysis.comparison import compare
    from agentsim.analysis.gates import joined
    from agentsim.cli.showing import show, traces_for
    from agentsim.reports.contents.comparison import comparison_report
    from agentsim.store.reader import RunFolder
    from agentsim.store.sweeps import gates_of, runs_in

    paths = [path for run in runs for path in runs_in(run)]
    if not 2 <= len(paths) <= 26:
        raise click.UsageError("Name from 2 to 26 runs.")
    folders = [RunFolder(path) for path in paths]
    # A sweep's own gates always hold, as a run's do.
    comparison = compare(folders, joined(gates_of(runs[0]) if len(runs) == 1 else [], gates))
    report = comparison_report(folders, comparison)
    show(report, comparison, as_json, markdown, junit, html, traces_for(folders, traces))
