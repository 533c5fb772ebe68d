from pathlib import Path

import click

from agentsim.cli import shared
from agentsim.cli.flags import flags


@click.command("merge")
@click.argument("shards", nargs=-1, required=True, type=shared.PATH, metavar="RUN...")
@click.option("--out", type=shared.PATH, required=True, metavar="DIR", help="The folder to make.")
@flags("fail_if", "junit")
@shared.json_option
def command(shards: list[Path], out: Path, fail_if: list[str], junit: str | None, as_json: bool) -> None:
    """Join the folders of a run made with --shard. The shards are left as they are."""
    from agentsim.analysis.gates import Gate, joined
    from agentsim.analysis.gating import require_measurable
    from agentsim.cli.showing import end_with_summary
    from agentsim.reports.progress import say
    from agentsim.store.merge import merge
    from agentsim.store.reader import RunFolder

    folders = [RunFolder(path) for path in shards]
    require_measurable(map(Gate.parse, fail_if), list(folders[0].tasks.values()), folders[0].has_twins)
    for warning in merge(folders, out, joined([gate for folder in folders for gate in folder.gates], fail_if)):
        say(warning)
    end_with_summary(out, as_json, fail_if, junit)
