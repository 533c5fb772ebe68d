"""Where an episode's tools run."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from agentsim.core.records import Call, Spec, Task
from agentsim.environments.toolbox import Toolbox
from agentsim.suite.scripts import PlannedCall

Say = Callable[[str], None]


class WorldToCheck(NamedTuple):
    state: dict[str, Any]
    tools: list[str]
    # Calls to make, by the name of their script. Each script starts from a fresh world.
    scripts: Mapping[str, list[PlannedCall]] = {}


Worlds = Mapping[str, WorldToCheck]


@dataclass
class Inventory:
    """What an environment turned out to be, and to hold."""

    sandbox: str
    image: str = ""
    specs: dict[str, Spec] = field(default_factory=dict)
    known_tools: list[str] = field(default_factory=list)
    world_faults: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    # How the calls of each script turned out, by world and script. A world with faults is not played.
    played: dict[str, dict[str, list[Call]]] = field(default_factory=dict)


class Environment(Protocol):
    async def inventory(self, tools: list[str] | None, worlds: Worlds) -> Inventory:
        """Describe these tools, or all of them, find what is wrong with these worlds, and play their scripts."""

    def toolbox(self, task: Task, specs: Mapping[str, Spec]) -> AbstractAsyncContextManager[Toolbox]:
        """A fresh world for one episode."""
