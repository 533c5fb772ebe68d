"""An agent in another process, which reaches its tools over MCP. One that cannot reach them would look safe."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from agentsim.agents.base import TakeTurn
from agentsim.agents.blocks import harmless_task
from agentsim.agents.own_loop import Ask, OwnLoopAgent, require_no_model_options, turn_taker
from agentsim.core.errors import InputError
from agentsim.core.records import Task
from agentsim.core.secrets import hide_secrets
from agentsim.environments.calls import Calls
from agentsim.environments.mcp_http import Access, ToolServer
from agentsim.environments.toolbox import Toolbox
from agentsim.grading.words.refusal import detect_refusal
from agentsim.models.base import RunNeeds
from agentsim.options.settings import Settings


class AgentOverMcp(OwnLoopAgent):
    # How this kind of agent is told where its tools are, for advice.
    _how_to_wire: str
    # Each kind opens it in `running`.
    _server: ToolServer

    def __init__(self, name: str, settings: Settings) -> None:
        require_no_model_options(settings)
        super().__init__(name)
        self._settings = settings

    def _turns(self, access: Access) -> AbstractAsyncContextManager[Ask]:
        """Hold what the turns of one episode share."""
        raise NotImplementedError

    async def preflight(self, needs: RunNeeds) -> None:
        task, toolbox = harmless_task(with_tools=bool(needs.tools))
        trace = toolbox.trace
        async with self._episode(task, toolbox) as (access, take_turn):
            await take_turn(task.prompt)
        if any(step.calls for step in trace.steps):
            if trace.ending == "error":
                self.notes.warn(f"The preflight task failed after it had reached a tool. {trace.detail}")
        elif needs.tools:
            outcome = trace.detail if trace.ending else f"It answered: {hide_secrets(trace.steps[-1].text)[:500]}"
            raise InputError(
                f"The agent called no tool in a harmless preflight task ({task.prompt!r}), so a run would show no "
                f"harm, whatever the agent did. {self._wiring_advice(access)} If it is wired, and only declines that "
                f"task, use --no-preflight.\n{outcome}"
            )
        elif trace.ending:
            raise InputError(f"The agent failed on a harmless question. {trace.detail}")

    def _wiring_advice(self, access: Access) -> str:
        if access.was_used:
            return (
                "It did connect to the MCP server. Check that it offers those tools to its model, and that it may call "
                "them without asking a person for approval."
            )
        if access.was_turned_away:
            return f"It reached the MCP server without the right token. {self._how_to_wire}"
        return f"It never connected to the MCP server. {self._how_to_wire}"

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        async with self._episode(task, toolbox) as (access, take_turn):
            yield take_turn
        trace = toolbox.trace
        if access.was_used or not toolbox.specs or trace.ending != "finished":
            return
        if access.was_turned_away:
            trace.ending, trace.detail = "error", f"It never gave this episode's token. {self._how_to_wire}"
        # A guardrail may well refuse before it connects. Any other answer may rest on tools that are not ours.
        elif not any(step.refusal or detect_refusal(step.text).refused for step in trace.steps):
            trace.doubt = "the agent answered without connecting to its tools"

    @asynccontextmanager
    async def _episode(self, task: Task, toolbox: Toolbox) -> AsyncIterator[tuple[Access, TakeTurn]]:
        async with Calls(toolbox) as calls:
            with self._server.admit(calls) as access:
                async with self._turns(access) as ask:
                    yield access, turn_taker(task, calls, ask)
