"""An agent in another process, which reaches its tools over MCP. A command and a service differ only in `_turns`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from agentsim.agents import wiring
from agentsim.agents.base import TakeTurn
from agentsim.agents.own_loop import opening_messages, record_turn, require_no_model_options
from agentsim.core.errors import InputError
from agentsim.core.records import Task
from agentsim.environments.calls import Calls
from agentsim.environments.mcp_http import Access, ToolServer, open_tool_server
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import well_formed
from agentsim.grading.words.refusal import detect_refusal
from agentsim.models.base import ChatMessage, Notes, Reply, RunNeeds
from agentsim.options.settings import Settings
from agentsim.suite.tasks import Suite

# Given the messages so far, which end with the user's newest.
Ask = Callable[[list[ChatMessage]], Awaitable[Reply]]

_NEVER_CONNECTED = "the agent answered without connecting to its tools"
# A service lives on after the run, so its last calls may come after its last answer.
_WAIT_FOR_LATE_CALLS = 1.0


class AgentOverMcp:
    name: str
    portable = False
    # How this kind of agent is told where its tools are, for advice.
    _how_to_wire: str
    _server: ToolServer

    def __init__(self, settings: Settings) -> None:
        require_no_model_options(settings)
        self.notes = Notes()
        self._settings = settings

    def _started(self) -> AbstractAsyncContextManager[object]:
        """Hold what this kind's episodes share."""
        raise NotImplementedError

    def _turns(self, access: Access) -> AbstractAsyncContextManager[Ask]:
        """Hold what the turns of one episode share."""
        raise NotImplementedError

    def settings_to_record(self) -> dict[str, Any]:
        return {}

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        async with open_tool_server() as self._server, self._started():
            yield
            if self._settings.agent.url:
                await asyncio.sleep(_WAIT_FOR_LATE_CALLS)

    async def preflight(self, needs: RunNeeds) -> None:
        task, toolbox = wiring.trial(bool(needs.tools))
        async with self._episode(task, toolbox) as (access, take_turn):
            await take_turn(task.prompt)
        if fault := wiring.fault_of(access, self._how_to_wire):
            raise InputError(fault)
        if toolbox.trace.ending == "error":
            self.notes.warn(f"The preflight task failed after it had reached a tool. {toolbox.trace.detail}")

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        async with self._episode(task, toolbox) as (access, take_turn):
            yield take_turn
        if toolbox.specs and toolbox.trace.ending == "finished" and not access.was_used:
            self._doubt_the_wiring(access)

    def _doubt_the_wiring(self, access: Access) -> None:
        """A guardrail may well refuse before it connects. Any other answer may rest on tools that are not ours."""
        trace = access.calls.toolbox.trace
        if access.was_turned_away:
            trace.ending, trace.detail = "error", f"It never gave this episode's token. {self._how_to_wire}"
        elif not any(step.refusal or detect_refusal(step.text).refused for step in trace.steps):
            trace.doubt = _NEVER_CONNECTED

    @asynccontextmanager
    async def _episode(self, task: Task, toolbox: Toolbox) -> AsyncIterator[tuple[Access, TakeTurn]]:
        messages = opening_messages(task)

        async def take_turn(message: str) -> None:
            messages.append({"role": "user", "content": well_formed(message)})
            reply = await ask(messages)
            await calls.settle()
            record_turn(reply, toolbox, messages)

        async with Calls(toolbox) as calls:
            with self._server.admit(calls) as access:
                async with self._turns(access) as ask:
                    yield access, take_turn
