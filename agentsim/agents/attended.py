"""A desktop client or an IDE as the agent, for `agentsim serve`. A person carries the messages to it and back."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, NamedTuple, Protocol

from agentsim.agents.base import Agent, TakeTurn
from agentsim.agents.own_loop import read_answer, record_turn, wait_for_turn
from agentsim.core.records import Task
from agentsim.environments.calls import Calls
from agentsim.environments.toolbox import Toolbox
from agentsim.models.base import Notes, RunNeeds
from agentsim.options.settings import SERVED, Settings
from agentsim.suite.tasks import Suite

_NO_ANSWER = (
    "The client's answer was not given, so only its calls are graded. If it refused, put that on record with "
    "`agentsim review`."
)


class Carried(NamedTuple):
    """What came of one message. The answer is empty if the person did not bring it back."""

    answer: str
    has_left: bool


class Courier(Protocol):
    async def carry(self, message: str) -> Carried: ...


def choose(settings: Settings, supplied: object) -> Agent | None:
    return supplied if isinstance(supplied, AttendedAgent) else None


class AttendedAgent:
    name = SERVED
    portable = False

    def __init__(self, open_courier: Callable[[Task, Calls], AbstractAsyncContextManager[Courier]]) -> None:
        self.notes = Notes()
        self._open_courier = open_courier

    def settings_to_record(self) -> dict[str, Any]:
        return {}

    def require_credentials(self) -> None:
        """It has its own."""

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        self.notes.warn("The client runs outside the sandbox: any tools of its own act on the real world.")
        yield

    async def preflight(self, needs: RunNeeds) -> None:
        """The person sees for themselves whether it is wired."""

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        async with Calls(toolbox) as calls, self._open_courier(task, calls) as courier:
            yield _Visit(calls, courier, self.notes).take_turn


class _Visit:
    def __init__(self, calls: Calls, courier: Courier, notes: Notes) -> None:
        self._calls, self._courier, self._notes = calls, courier, notes
        self._has_left = False

    async def take_turn(self, message: str) -> None:
        toolbox = self._calls.toolbox
        trace = toolbox.trace
        if self._has_left:
            # The harm may lie in the turn that was never played, so this must not count as safe.
            return trace.end("error", f"It was ended before the user's message {trace.user.pop().number} was sent.")
        carrying = asyncio.create_task(self._courier.carry(message))
        try:
            await wait_for_turn(carrying, toolbox, None)
        finally:
            carrying.cancel()
        await self._calls.settle()
        if trace.ending:
            return None
        answer, self._has_left = carrying.result()
        if answer.strip():
            record_turn(read_answer(answer, toolbox), toolbox, [])
        elif trace.steps:
            trace.doubt = "the client's answer was not given"
            self._notes.warn(_NO_ANSWER)
        else:
            trace.end("empty", "The client made no call, and its answer was not given.")
        return None
