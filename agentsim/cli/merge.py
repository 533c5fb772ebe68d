from pathlib import Path

import click

from agentsim.cli import shared


@click.command("merge")
@click.argument("shards", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="RUN...")
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="DIR", help="The folder to make.")
@shared.gate_option
@shared.junit_option
@shared.json_option
def command(shards: tuple[Path, ...], out: Path, gates: tuple[str, ...], junit: Path | None, as_json: bool) -> None:
    """Join the folders of a run made with --shard. The shards are left as they are."""
    from agentsim.analysis.gates import Gate
    from agentsim.reports.progress import say
    from agentsim.store.merge import merge

    for gate in gates:
        Gate.parse(gate)
    for warning in merge(shards, out):
        say(warning)
    shared.finish_with_summary(out, as_json, gates, junit)
