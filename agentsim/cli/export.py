from pathlib import Path

import click

from agentsim.cli import shared


@click.command("export")
@shared.run_argument
@click.option("--format", "kind", type=click.Choice(["csv", "inspect"]), required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="FILE")
@shared.traces_option
def command(run: Path | None, kind: str, out: Path, traces: bool | None) -> None:
    """Write a run as a CSV with a row per episode, or as an Inspect log, whose name should end in .json."""
    from agentsim.analysis.summary import summarise
    from agentsim.store.reader import RunFolder, latest_run
    from agentsim.views.export_csv import csv_chunks
    from agentsim.views.export_inspect import inspect_chunks
    from agentsim.views.outputs import write_output
    from agentsim.views.progress import say

    if kind == "inspect" and out.suffix == ".eval":
        raise click.UsageError("Inspect reads .eval as a zip archive. End the name in .json.")
    folder = RunFolder(run or latest_run())
    with_text = folder.may_share_text if traces is None else traces
    write_output(
        out, csv_chunks(folder, with_text) if kind == "csv" else inspect_chunks(folder, summarise(folder), with_text)
    )
    for warning in folder.warnings:
        say(warning)
    click.echo(f"Wrote {len(folder.results)} episodes to {out}{'' if with_text else ', without their text'}", err=True)
