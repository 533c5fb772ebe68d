"""Try each thing that a run needs, for real."""

import platform
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Any, Literal

from agentsim.core.errors import AgentsimError
from agentsim.environments.sandbox import Say, open_pool
from agentsim.models.base import RunNeeds
from agentsim.models.connect import open_model
from agentsim.models.preflight import ADD, preflight
from agentsim.options.providers import is_scripted
from agentsim.options.settings import Settings
from agentsim.suite.packs import read_packs

Status = Literal["ok", "warning", "failed"]


@dataclass
class Diagnosis:
    name: str
    status: Status
    detail: str


async def examine(given: dict[str, Any], say: Say) -> list[Diagnosis]:
    settings = Settings.of(given)
    diagnoses = [
        Diagnosis("python", "ok", f"{platform.python_version()} on {platform.system()} {platform.machine()}"),
        Diagnosis("suite", "ok", f"{len(read_packs().scenarios)} built-in scenarios"),
        await _tried("process sandbox", _try_sandbox("process", say), "failed"),
        await _tried(
            "docker sandbox",
            _try_sandbox("docker", say),
            "failed" if settings.execution.sandbox == "docker" else "warning",
        ),
    ]
    return diagnoses + ([await _tried(settings.model.name, _try_model(settings), "failed")] if "model" in given else [])


async def _tried(name: str, attempt: Awaitable[str], at_worst: Status) -> Diagnosis:
    try:
        return Diagnosis(name, "ok", await attempt)
    except AgentsimError as error:
        return Diagnosis(name, at_worst, str(error))


async def _try_sandbox(kind: str, say: Say) -> str:
    async with open_pool(kind, {}, say) as pool:
        _, names = await pool.describe([])
        await pool.session({}).call("list_files", {})
        return f"a call ran; {len(names)} tools {getattr(pool.backend, 'image', '')}".strip()


async def _try_model(settings: Settings) -> str:
    if is_scripted(settings.model.name):
        open_model(settings)
        return "a scripted control, which needs no server"
    model = open_model(settings.changed(retries=0))
    try:
        await preflight(model, settings.model.name, RunNeeds([ADD], most_tools=1))
    finally:
        await model.close()
    if problems := [note for note in model.notes.warnings if "preflight" in note]:
        raise AgentsimError(" ".join(problems))
    return " ".join(["it answers, and calls tools.", *model.notes.warnings])
