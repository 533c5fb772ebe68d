"""The calls of an agent that has its own loop, which may hang up on one, or go on calling after its episode."""

import asyncio
from typing import Any

from agentsim.core.records import Call
from agentsim.environments.toolbox import Toolbox


class Calls:
    """A call that has begun is carried through and recorded, whatever becomes of the agent that made it."""

    def __init__(self, toolbox: Toolbox) -> None:
        self.toolbox = toolbox
        self.is_open = True
        self._under_way: set[asyncio.Task[Call]] = set()

    async def make(self, name: str, arguments: dict[str, Any]) -> Call:
        if not self.is_open:
            return Call(id="", name=name, output="the episode is over.")
        call = asyncio.create_task(self.toolbox.call(name, arguments))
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
        if failure is None:
            await self.settle()
        for call in self._under_way:
            call.cancel()
