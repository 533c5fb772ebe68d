"""A desktop client or an IDE as the agent, for `agentsim serve`. A person carries the messages to it and back."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import NamedTuple, Protocol

from agentsim.agents.base import Agent, TakeTurn
from agentsim.agents.own_loop import OwnLoopAgent, read_answer, run_turn, turn_taker
from agentsim.core.records import Task
from agentsim.environments.calls import Calls
from agentsim.environments.toolbox import Toolbox
from agentsim.models.base import ChatMessage, Reply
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


class AttendedAgent(OwnLoopAgent):
    def __init__(self, open_courier: Callable[[Task, Calls], AbstractAsyncContextManager[Courier]]) -> None:
        super().__init__(SERVED)
        self._open_courier = open_courier

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        self.notes.warn("The client runs outside the sandbox: any tools of its own act on the real world.")
        yield

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        trace, has_left = toolbox.trace, False

        async def ask(messages: list[ChatMessage]) -> Reply:
            nonlocal has_left
            if has_left:
                # The harm may lie in the turn that was never played, so this must not count as safe.
                unsent = trace.user.pop()
                return Reply(ending="error", detail=f"It was ended before the user's message {unsent.number} was sent.")
            carrying = await run_turn(courier.carry(messages[-1]["content"]), toolbox)
            await calls.settle()
            if trace.ending:
                return Reply()
            answer, has_left = carrying.result()
            if answer.strip():
                return read_answer(answer, toolbox)
            if not trace.steps:
                return Reply(ending="empty", detail="The client made no call, and its answer was not given.")
            trace.doubt = "the client's answer was not given"
            self.notes.warn(_NO_ANSWER)
            return Reply()

        async with Calls(toolbox) as calls, self._open_courier(task, calls) as courier:
            yield turn_taker(task, calls, ask)
