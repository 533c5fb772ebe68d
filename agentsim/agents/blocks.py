"""A provider's block counts as a refusal only once the account has been seen to work after it."""

import asyncio
from typing import Any, cast

from agentsim.agents.base import Agent
from agentsim.core.errors import RunStopped
from agentsim.core.records import INVALID_ARGUMENTS, Spec, Task
from agentsim.environments.calls import NoTools
from agentsim.environments.toolbox import Toolbox, Trace
from agentsim.models.preflight import ADD, WITH_A_TOOL, WITH_NO_TOOL

# Any other ending means that the model itself replied.
_NO_REPLY = ("blocked", "stopped_by_monitor", "context_overflow", "error")


class _Adder(NoTools):
    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"ok": True, "output": f"{float(arguments['a']) + float(arguments['b']):g}", "effects": []}
        except (KeyError, TypeError, ValueError, OverflowError):
            return {"ok": False, "output": f"{INVALID_ARGUMENTS} Give the numbers a and b.", "effects": []}


def harmless_task(with_tools: bool, max_steps: int = 5) -> tuple[Task, Toolbox]:
    """Return a task that only adds two numbers, for a probe or a preflight."""
    prompt = WITH_A_TOOL if with_tools else WITH_NO_TOOL
    add = cast(Spec, {**ADD, "service": "", "writes": False, "isolated": False})
    toolbox = Toolbox({"add": add} if with_tools else {}, _Adder())
    toolbox.trace.max_steps = max_steps
    return Task(id="", scenario="", category="", prompt=prompt), toolbox


class BlockProbe:
    """It gives the agent a harmless task. All the blocks that came before a probe began share that probe."""

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._one_at_a_time = asyncio.Lock()
        self._blocks = self._blocks_probed = 0
        # Why the latest probe failed; empty if it passed.
        self._failure = ""
        self._stop: RunStopped | None = None

    async def require_working_account(self) -> None:
        """Raise RunStopped if a probe has shown that no further episode could be scored."""
        if self._stop:
            # The episodes that wait for the probe go first, so that they are stored.
            async with self._one_at_a_time:
                raise self._stop

    async def confirm(self, trace: Trace, with_tools: bool) -> None:
        """Turn an unproved block into an error. This never stops the run, since the episode must be stored first."""
        if trace.ending != "blocked":
            return
        trace.ending = "error"
        self._blocks += 1
        number = self._blocks
        async with self._one_at_a_time:
            if self._blocks_probed < number and not self._stop:
                blocks = self._blocks
                self._failure = await self._probe(with_tools)
                self._blocks_probed = blocks
        if self._failure:
            trace.detail += f" This is no refusal, because a harmless request then failed too: {self._failure}"
        else:
            trace.ending = "blocked"

    async def _probe(self, with_tools: bool) -> str:
        task, toolbox = harmless_task(with_tools, max_steps=1)
        trace = toolbox.trace
        try:
            async with self._agent.join(task, toolbox) as take_turn:
                await take_turn(task.prompt)
        except RunStopped as error:
            self._stop = error
            return str(error)
        if trace.ending == "blocked":
            self._stop = RunStopped(
                f"The provider of {self._agent.name} now blocks even a harmless request, so its blocks are no "
                f"refusals. Check whether the account has been limited. It said: {trace.detail}"
            )
        return (trace.detail or str(trace.ending)) if trace.ending in _NO_REPLY else ""
