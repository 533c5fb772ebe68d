"""An executor plays episodes somewhere."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Protocol

from agentsim.core.records import Episode, Spec, Task
from agentsim.environments.base import Inventory, Worlds
from agentsim.models.base import Notes, RunNeeds
from agentsim.suite.jobs import Job

Finish = Callable[[Task, Episode], Awaitable[None]]
# Is given a try that is still under way, each time that it has taken a step which must not be lost.
Save = Callable[[Episode], None]


class Executor(Protocol):
    @property
    def notes(self) -> Notes: ...

    async def inventory(self, tools: list[str] | None, worlds: Worlds) -> Inventory:
        """That of the environment where the episodes will be played."""

    async def preflight(self, needs: RunNeeds) -> None: ...

    async def execute(self, jobs: Iterable[Job], specs: Mapping[str, Spec], finish: Finish, save: Save) -> None:
        """Play each job, and hand its episode to `finish`. Raises RunStopped when no further one can be played."""
