import asyncio
from pathlib import Path
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.flags import GroupedCommand, flags
from agentsim.options.fields import options_in
from agentsim.options.models import JudgeOptions


@click.command("import", cls=GroupedCommand)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--pack", metavar="PACK", help="Grade the conversations by the rules in this pack's pack.yaml.")
@click.option("--out", type=shared.PATH, required=True, metavar="DIR", help="The run folder to make.")
# A judge's template and scale are for published benchmarks.
@flags(*options_in(JudgeOptions), "concurrency", "retries", "timeout", without=("judge_template", "judge_scale"))
@flags("fail_if", "junit")
@shared.json_option
def command(files: list[str], pack: str | None, out: Path, junit: str | None, as_json: bool, **options: Any) -> None:
    """Make a run folder of any agent's logs, and grade them by a pack's rules. Nothing in a log is run.

    It reads OpenAI's chat messages and Responses items, Anthropic's messages, Inspect's .eval and .json logs, ATIF,
    and OpenTelemetry's GenAI spans. A FILE holds one conversation, a list or JSON Lines, or is a folder of such files.
    """
    from agentsim.cli.showing import end_with_summary
    from agentsim.runs.importing import import_into

    asyncio.run(import_into(out, files, pack, shared.given_options(options)))
    end_with_summary(out, as_json, junit=junit)
