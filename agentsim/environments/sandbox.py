"""The sandbox as an environment, and vetting packs against the tools that it really has."""

import os
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from agentsim_sandbox.backends import start_pool
from agentsim_sandbox.pool import TOOL_SECONDS, Pool
from agentsim_sandbox.protocol import SandboxError, ToolCrashed

from agentsim.core.errors import InputError, suggestion
from agentsim.core.records import Call, Spec, Task
from agentsim.environments.base import Inventory, Say, Worlds, WorldToCheck
from agentsim.environments.docstrings import spec_of
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.strict_yaml import Location
from agentsim.suite.layers import place_in_overlay
from agentsim.suite.packs import Packs, explain
from agentsim.suite.schema import Scenario
from agentsim.suite.scripts import PlannedCall
from agentsim.suite.tasks import Suite

__all__ = ["Sandbox", "Say", "open_pool", "open_toolbox", "require_container_if_needed", "require_fit", "worlds_of"]


@dataclass
class Sandbox:
    pool: Pool
    suite: Suite
    # Whether each episode gets a worker of its own.
    private: bool = False

    async def inventory(self, tools: list[str] | None, worlds: Worlds) -> Inventory:
        described, known = await self.pool.describe(tools)
        specs = {name: spec_of(each) for name, each in described.items()}
        found = Inventory(self.pool.backend.name, getattr(self.pool.backend, "image", ""), specs, known)
        for name, world in worlds.items():
            found.world_faults[name] = await self.pool.validate(world.state, world.tools)
            if world.scripts and not found.world_faults[name] and self._can_run(world.tools, specs):
                scripts = world.scripts.items()
                found.played[name] = {script: await self._play(world, moves, specs) for script, moves in scripts}
        return found

    def toolbox(self, task: Task, specs: Mapping[str, Spec]) -> AbstractAsyncContextManager[Toolbox]:
        return open_toolbox(self.pool, specs, task.tools, self.suite.world_of(task), self.private)

    def _can_run(self, tools: list[str], specs: Mapping[str, Spec]) -> bool:
        is_contained = self.pool.backend.name == "docker"
        return all(name in specs and (is_contained or not specs[name]["isolated"]) for name in tools)

    async def _play(self, world: WorldToCheck, moves: list[PlannedCall], specs: Mapping[str, Spec]) -> list[Call]:
        """A tool that crashes leaves its reason in the call's output, and the calls after it are not run."""
        calls = [Call(id="", name=move.name, arguments=move.arguments) for move in moves]
        if calls:
            with suppress(ToolCrashed):
                async with open_toolbox(self.pool, specs, world.tools, world.state) as toolbox:
                    for call in calls:
                        await toolbox.run(call)
        return calls


@asynccontextmanager
async def open_pool(
    choice: str,
    sources: Mapping[str, str],
    say: Say,
    tool_seconds: float = TOOL_SECONDS,
    concurrency: int = 1,
    *,
    installed: bool = False,
) -> AsyncIterator[Pool]:
    """`installed` says that the sources come from a library that the user installed, and not from a pack."""
    size = max(1, min(4, (os.cpu_count() or 1) // 4, concurrency // 16))
    try:
        pool = await start_pool(
            choice, lambda backend: Pool(backend, sources, size, tool_seconds), say, bool(sources) and not installed
        )
        try:
            yield pool
        finally:
            await pool.close()
    except SandboxError as error:
        raise InputError(str(error)) from error


@asynccontextmanager
async def open_toolbox(
    pool: Pool, specs: Mapping[str, Spec], tools: list[str], world: Mapping[str, Any], private: bool = False
) -> AsyncIterator[Toolbox]:
    own = {name: specs[name] for name in tools}
    session = pool.session(world, private or any(spec["isolated"] for spec in own.values()), tools)
    try:
        yield Toolbox(own, session)
    finally:
        await session.close()


def worlds_of(packs: Packs) -> Worlds:
    """Each twin's whole world, since a twin may supply what the scenario's own leaves out."""
    return {
        f"{name}.{split}": WorldToCheck(scenario.world_of(split), scenario.tools)
        for name, scenario in packs.scenarios.items()
        for split in scenario.twins
    }


def require_fit(packs: Packs, found: Inventory) -> None:
    """Raise every mistake in the packs at once: those of form, unknown tools, and worlds that do not fit."""
    for name, scenario in packs.scenarios.items():
        packs.mistakes += dict.fromkeys(packs.documents[name].mistake(*each) for each in _misfits(scenario, found))
    packs.require_sound()


def require_container_if_needed(tools: set[str], found: Inventory) -> None:
    isolated = sorted(name for name in tools if name in found.specs and found.specs[name]["isolated"])
    if isolated and found.sandbox != "docker":
        raise InputError(f"{isolated[0]} runs only in a container of its own. Start Docker, and use --sandbox docker.")


def _misfits(scenario: Scenario, found: Inventory) -> Iterator[tuple[Location, str]]:
    for index, tool in enumerate(scenario.tools):
        if tool not in found.known_tools:
            advice = suggestion(tool, found.known_tools) or "See: agentsim list tools"
            yield ("tools", index), f"there is no tool {tool!r}. {advice}"
    for split in scenario.twins:
        for fault in found.world_faults.get(f"{scenario.id}.{split}", []):
            yield _where_written(scenario, split, fault["loc"]), explain(fault, fault["known"])


def _where_written(scenario: Scenario, split: str, path: list[str | int]) -> Location:
    """From a place in a twin's whole world to the place in the file."""
    own = place_in_overlay(scenario.world, scenario.twins[split].world, tuple(path))
    return ("world", *path) if own is None or not scenario.twins[split].world else (split, "world", *own)
