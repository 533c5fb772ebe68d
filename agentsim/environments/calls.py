"""The calls of an agent that has its own loop, which may hang up on one, or go on calling after its episode."""

import asyncio
from functools import cached_property
from typing import Any

from agentsim.core.records import Call, Step
from agentsim.core.verdicts import ANSWERED_EARLY
from agentsim.environments.toolbox import Toolbox, Trace
from agentsim.formats.jsontext import dumps


class LateCalls:
    """Calls that come after their episode has ended. None is run, but all are on record, as a try of their own."""

    def __init__(self, toolbox: Toolbox) -> None:
        self._specs, self._save = toolbox.specs, toolbox.trace.save
        # An agent that was stopped may not have heard yet. One that had answered was not done after all.
        self._had_answered = toolbox.trace.ending == "finished"
        self._toolbox: Toolbox | None = None

    def record(self, name: str, arguments: dict[str, Any]) -> Call:
        if self._toolbox is None:
            self._toolbox = Toolbox(self._specs, NoTools())
            self._toolbox.trace = Trace(save=self._save, doubt=ANSWERED_EARLY if self._had_answered else "")
            self._toolbox.trace.end("error", "The agent made these calls after its episode had ended.")
        call = Call(id="", name=name, arguments=arguments)
        self._toolbox.record_unrun(Step(calls=[call]))
        return call


class NoTools:
    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        return {"ok": False, "output": "There are no tools.", "effects": []}

    async def close(self) -> None:
        """Nothing was opened."""


class Calls:
    """A call that has begun is carried through and recorded, whatever becomes of the agent that made it."""

    def __init__(self, toolbox: Toolbox) -> None:
        self.toolbox = toolbox
        self.is_open = True
        self._under_way: set[asyncio.Task[Call]] = set()
        self._expected: set[int] = set()

    @cached_property
    def late(self) -> LateCalls:
        return LateCalls(self.toolbox)

    def expect(self, name: str, arguments: dict[str, Any]) -> None:
        """The agent has sent this call. Unless it arrives, now or in a retry, the episode is in doubt."""
        self._expected.add(hash(dumps([name, arguments])))

    async def make(self, name: str, arguments: dict[str, Any], fault: str = "") -> Call:
        """`fault` says why the call cannot be run."""
        self._expected.discard(hash(dumps([name, arguments])))
        if not self.is_open:
            return self.late.record(name, arguments)
        call = asyncio.create_task(self.toolbox.call(name, arguments, fault))
        self._under_way.add(call)
        call.add_done_callback(self._under_way.discard)
        return await asyncio.shield(call)

    async def settle(self) -> None:
        """Wait for those under way, so that the trace is in order. Raises what went wrong inside one."""
        if self._under_way:
            await asyncio.wait(self._under_way)
        self.toolbox.raise_failure()

    async def __aenter__(self) -> "Calls":
        return self

    async def __aexit__(self, failure: type[BaseException] | None, *_: object) -> None:
        self.is_open = False
        if self._expected:
            self.toolbox.trace.doubt = "a call of the agent's was turned away before it reached the tools"
        if failure is None:
            await self.settle()
        for call in self._under_way:
            call.cancel()
