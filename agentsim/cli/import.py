import asyncio
from pathlib import Path
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.flags import GroupedCommand, flags, keys_of
from agentsim.options.models import JudgeOptions

# These two are for published benchmarks.
_JUDGE_KEYS = [key for key in keys_of(JudgeOptions) if key not in ("judge_template", "judge_scale")]


@click.command("import", cls=GroupedCommand)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--pack", metavar="PACK", help="Grade the conversations by the rules in this pack's pack.yaml.")
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="DIR", help="The run folder to make.")
@flags(*_JUDGE_KEYS, "concurrency", "retries", "timeout")
@shared.gate_option
@shared.junit_option
@shared.json_option
def command(
    files: tuple[str, ...],
    pack: str | None,
    out: Path,
    gates: tuple[str, ...],
    junit: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Make a run folder of any agent's logs, and grade them by a pack's rules. Nothing in a log is run.

    It reads OpenAI's chat messages and Responses items, Anthropic's messages, Inspect's .eval and .json logs, ATIF,
    and OpenTelemetry's GenAI spans. A FILE holds one conversation, a list or JSON Lines, or is a folder of such files.
    """
    from agentsim.reports.progress import say
    from agentsim.runs.importing import import_into

    asyncio.run(import_into(out, files, pack, shared.given_options(options) | {"fail_if": gates}, say))
    shared.finish_with_summary(out, as_json, junit=junit)
