"""A provider's block counts as a refusal only once the account has been seen to work after it."""

import asyncio

from agentsim.agents import wiring
from agentsim.agents.base import Agent
from agentsim.core.errors import RunStopped
from agentsim.environments.toolbox import Trace

# Any other ending means that the model itself replied.
_NO_REPLY = ("blocked", "stopped_by_monitor", "context_overflow", "error")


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
        task, toolbox = wiring.trial(with_tools)
        trace = toolbox.trace
        trace.max_steps = 1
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
