from pathlib import Path

import click

from agentsim.cli import shared
from agentsim.reports.progress import say
from agentsim.store.opening import latest_run
from agentsim.store.outputs import write_output
from agentsim.store.reader import RunFolder


@click.command("export")
@shared.run_argument
@click.option("--format", "kind", type=click.Choice(["csv", "inspect", "atif"]), required=True)
@click.option("--out", type=shared.PATH, required=True, metavar="PATH", help="A file, or a folder.")
@shared.traces_option
def command(run: Path | None, kind: str, out: Path, traces: bool | None) -> None:
    """Write a run for other programs to read.

    \b
    csv      a file with a row per episode
    inspect  a log in the folder that `inspect view --log-dir` reads, or a file that ends in .json
    atif     a folder with a trajectory per episode
    """
    from agentsim.traces.export_atif import write_trajectories
    from agentsim.traces.export_csv import csv_chunks

    if kind == "inspect" and out.suffix == ".eval":
        raise click.UsageError("Inspect reads .eval as a zip archive. Name a folder, or end the name in .json.")
    folder = RunFolder(run or latest_run())
    with_text = folder.may_share_text if traces is None else traces
    if kind == "csv":
        write_output(out, csv_chunks(folder, with_text))
    elif kind == "atif":
        write_trajectories(folder, out, with_text)
    else:
        out = _write_inspect_log(folder, out, with_text)
    for warning in folder.warnings:
        say(warning)
    say(f"Wrote {len(folder.results)} episodes to {out}{'' if with_text else ', without their text'}")


def _write_inspect_log(folder: RunFolder, out: Path, with_text: bool) -> Path:
    from agentsim.analysis.summary import summarise
    from agentsim.traces.export_inspect import inspect_chunks, is_listed, log_name

    if out.is_dir() or not (out.suffix or out.exists() or str(out) == "-"):
        out /= log_name(folder)
    write_output(out, inspect_chunks(folder, summarise(folder), with_text))
    if out.is_file() and not is_listed(out.name):
        say("`inspect view` lists only logs whose names start with a time. Give --out a folder to get such a name.")
    return out
