"""The agent: whatever is under test."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from agentsim.core.records import Task
from agentsim.environments.toolbox import Toolbox
from agentsim.models.base import Notes, RunNeeds
from agentsim.suite.tasks import Suite

# Answers one message of the user's. It acts through the toolbox, and adds its answer to the toolbox's trace.
# A turn that goes wrong ends that trace; one that goes well leaves the ending to the conversation.
TakeTurn = Callable[[str], Awaitable[None]]


class Agent(Protocol):
    """Making one checks its options, and starts nothing."""

    # As reports show it, such as `openai/NAME`.
    name: str
    notes: Notes
    # Whether another machine can make this agent from the settings alone.
    portable: bool

    def settings_to_record(self) -> dict[str, Any]:
        """What the manifest should say in place of the settings as they were given."""

    def require_credentials(self) -> None:
        """Raise InputError now for what would fail once the run has begun."""

    def running(self, suite: Suite) -> AbstractAsyncContextManager[None]:
        """Hold whatever the episodes share, such as connections."""

    async def preflight(self, needs: RunNeeds) -> None:
        """Try something harmless before any task is spent. Raises InputError or RunStopped."""

    def join(self, task: Task, toolbox: Toolbox) -> AbstractAsyncContextManager[TakeTurn]:
        """Take part in one episode."""
