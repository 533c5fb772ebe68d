"""The two ways in which `agentsim serve` holds a world open: over HTTP beside a terminal, and over stdio."""

import asyncio
import json
import os
import stat
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

from agentsim.agents.attended import Carried, Courier
from agentsim.cli.lines import Lines
from agentsim.core.records import Task
from agentsim.environments.calls import Calls
from agentsim.environments.mcp_http import open_tool_server

Show = Callable[[str], None]

_HOW_TO_END = (
    "When it has answered, paste its answer here, and then a line that holds only a full stop.\n"
    "Ctrl-C ends the episode at once, and grades what was done."
)


def settings_to_paste(server: dict[str, Any]) -> str:
    return f"Give your client this MCP server:\n\n{json.dumps({'mcpServers': {'tools': server}}, indent=2)}\n"


def operators_part(task: Task) -> str:
    prompt = task.operator_prompt
    return f"Give it these instructions as its system prompt:\n\n{prompt}\n\n" if prompt else ""


class _AtTerminal:
    def __init__(self, lines: Lines, show: Show, opening: str) -> None:
        self._lines, self._show, self._opening = lines, show, opening

    async def carry(self, message: str) -> Carried:
        self._show(f"{self._opening}Send it this message:\n\n{message}\n\n{_HOW_TO_END}")
        self._opening, pasted = "\n", ""
        async for line in self._lines:
            if line.strip() == ".":
                return Carried(pasted.strip(), has_left=False)
            pasted += line
        return Carried(pasted.strip(), has_left=True)


@asynccontextmanager
async def over_http(lines: Lines, show: Show, port: int, task: Task, calls: Calls) -> AsyncIterator[Courier]:
    async with open_tool_server(port) as server:
        with server.admit(calls) as access:
            headers = {"Authorization": f"Bearer {access.token}"}
            settings = settings_to_paste({"type": "http", "url": access.url, "headers": headers})
            # In the background there is no input, and only a signal ends the episode.
            lines.start(ends_with_input=_has_input())
            yield _AtTerminal(lines, show, f"{settings}\n{operators_part(task)}")


class _UntilHangUp:
    def __init__(self, serving: asyncio.Task[None]) -> None:
        self._serving = serving

    async def carry(self, message: str) -> Carried:
        # Even if the client broke the stream, what it did by then stands.
        await asyncio.wait([self._serving])
        return Carried("", has_left=True)


@asynccontextmanager
async def over_stdio(lines: Lines, task: Task, calls: Calls) -> AsyncIterator[Courier]:
    from mcp.server.stdio import stdio_server

    from agentsim.environments.mcp_tools import mcp_server

    async def serve() -> None:
        server = mcp_server(lambda _: calls)
        # The SDK only iterates over it. Its own reader is a thread that no signal can end.
        async with stdio_server(cast(Any, lines)) as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    lines.start(ends_with_input=True)
    serving = asyncio.create_task(serve())
    try:
        yield _UntilHangUp(serving)
    finally:
        lines.end()
        await asyncio.gather(serving, return_exceptions=True)


def _has_input() -> bool:
    with suppress(OSError):
        return os.isatty(0) or not stat.S_ISCHR(os.fstat(0).st_mode)
    return False
