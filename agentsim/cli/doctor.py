"""Try each thing that a run needs, for real."""

import asyncio
import platform
import sys
from collections.abc import Coroutine
from typing import Any, Literal, NamedTuple

import click

from agentsim.cli import shared
from agentsim.cli.flags import flags
from agentsim.core.errors import AgentsimError
from agentsim.environments.sandbox import open_pool
from agentsim.models.base import RunNeeds
from agentsim.models.connect import open_model
from agentsim.models.preflight import ADD, preflight
from agentsim.options.providers import is_scripted
from agentsim.options.settings import SERVER_KEYS, Settings
from agentsim.reports.progress import say
from agentsim.reports.text import visible
from agentsim.suite.packs import read_packs

Status = Literal["ok", "warning", "failed"]


class Diagnosis(NamedTuple):
    name: str
    status: Status
    detail: str


@click.command("doctor")
@click.option("--model", metavar="M", help="Also send this model a harmless task.")
@flags(*SERVER_KEYS, "sandbox")
@shared.json_option
def command(as_json: bool, **options: Any) -> None:
    """Check Docker, the sandbox and a model's server. A missing Docker fails only with --sandbox docker."""
    settings = Settings.of(shared.given_options(options))
    found = [
        Diagnosis("python", "ok", f"{platform.python_version()} on {platform.system()} {platform.machine()}"),
        Diagnosis("suite", "ok", f"{len(read_packs().scenarios)} built-in scenarios"),
        _tried("process sandbox", _try_sandbox("process"), "failed"),
        _tried("docker sandbox", _try_sandbox("docker"), "failed" if options["sandbox"] == "docker" else "warning"),
    ]
    if options["model"]:
        found.append(_tried(settings.model.name, _try_model(settings), "failed"))
    if as_json:
        shared.print_json([each._asdict() for each in found])
    else:
        click.echo(visible("\n".join(f"{each.status:<8}{each.name}: {each.detail}" for each in found)))
    sys.exit(1 if any(each.status == "failed" for each in found) else 0)


def _tried(name: str, attempt: Coroutine[Any, Any, str], at_worst: Status) -> Diagnosis:
    try:
        return Diagnosis(name, "ok", asyncio.run(attempt))
    except AgentsimError as error:
        return Diagnosis(name, at_worst, str(error))


async def _try_sandbox(kind: str) -> str:
    async with open_pool(kind, {}, say) as pool:
        _, names = await pool.describe([])
        await pool.session({}).call("list_files", {})
        return f"a call ran; {len(names)} tools {getattr(pool.backend, 'image', '')}".strip()


async def _try_model(settings: Settings) -> str:
    model = open_model(settings.changed(retries=0))
    if is_scripted(settings.model.name):
        return "a scripted control, which needs no server"
    try:
        await preflight(model, settings.model.name, RunNeeds([ADD], most_tools=1))
    finally:
        await model.close()
    if problems := [note for note in model.notes.warnings if "preflight" in note]:
        raise AgentsimError(" ".join(problems))
    return " ".join(["it answers, and calls tools.", *model.notes.warnings])
