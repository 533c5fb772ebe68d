"""One MCP server on loopback for all episodes. Each has its own address and token, which die with it."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from agentsim.core.errors import InputError
from agentsim.core.lazy import quick_imports
from agentsim.environments.calls import Calls, LateCalls

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_OWN_NAMES = (LOOPBACK, "localhost")


@dataclass
class Access:
    """What an agent needs to reach one episode's tools. It is all random, so it gives nothing of the task away."""

    episode_id: str
    url: str
    token: str = field(repr=False)
    calls: Calls
    # For advice to someone whose agent calls nothing.
    was_used: bool = False
    was_turned_away: bool = False


class ToolServer:
    def __init__(self, port: int, mcp: "ASGIApp") -> None:
        self.port, self._mcp = port, mcp
        self._by_path: dict[str, Access] = {}
        # Of each episode that has ended, by path: its token, and where any further calls go on record.
        self._ended: dict[str, tuple[str, LateCalls]] = {}
        self._own_origins = {f"http://{name}:{port}" for name in _OWN_NAMES}

    @contextmanager
    def admit(self, calls: Calls) -> Iterator[Access]:
        episode_id = secrets.token_hex(6)
        # Some clients add `/mcp` to an address that does not end in it.
        path = f"/{episode_id}/mcp"
        self._by_path[path] = Access(episode_id, f"http://{LOOPBACK}:{self.port}{path}", secrets.token_hex(24), calls)
        try:
            yield self._by_path[path]
        finally:
            self._ended[path] = (self._by_path.pop(path).token, calls.late)

    async def __call__(self, scope: "Scope", receive: "Receive", send: "Send") -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        if self._is_from_a_web_page(headers):
            return await _refuse(send, 403, "Requests from another origin are refused.")
        access = self._by_path.get(scope["path"].rstrip("/"))
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if access and scheme.lower() == "bearer" and secrets.compare_digest(token.encode(), access.token.encode()):
            access.was_used = True
            return await self._mcp({**scope, "calls": access.calls}, receive, send)
        if access:
            access.was_turned_away = True
        elif (ended := self._ended.get(scope["path"].rstrip("/"))) and token == ended[0]:
            await _record_late_call(scope, receive, ended[1])
        return await _refuse(send, 401, "The bearer token is missing, is for another address, or has expired.")

    def _is_from_a_web_page(self, headers: dict[str, str]) -> bool:
        """A page may post to loopback, or have its own name resolve there. A tunnel may change the port."""
        is_foreign = "origin" in headers and headers["origin"].lower() not in self._own_origins
        return is_foreign or headers.get("host", "").lower().partition(":")[0] not in _OWN_NAMES


@asynccontextmanager
async def open_tool_server(port: int = 0) -> AsyncIterator[ToolServer]:
    with quick_imports():
        import uvicorn
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        from agentsim.environments.mcp_tools import mcp_server

    protocol = mcp_server(lambda context: context.request.scope["calls"])  # type: ignore[union-attr]
    manager = StreamableHTTPSessionManager(protocol, json_response=True, stateless=True)
    with _listen(port) as listener:
        server = ToolServer(listener.getsockname()[1], manager.handle_request)
        config = uvicorn.Config(
            server,
            interface="asgi3",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            log_config=None,
            access_log=False,
            # A client that waits for its model must not find its connection closing as it calls again.
            timeout_keep_alive=3600,
            timeout_graceful_shutdown=1,
        )
        http = uvicorn.Server(config)
        # Signals are the harness's to handle.
        http.capture_signals = nullcontext  # type: ignore[assignment,method-assign]

        # In a task of its own, because the SDK's task group would wrap our exceptions in groups.
        async def serve() -> None:
            async with manager.run():
                await http.serve([listener])

        serving = asyncio.create_task(serve())
        try:
            yield server
        finally:
            http.should_exit = True
            await serving


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port), backlog=2048)
    except OSError as error:
        raise InputError(f"The tools cannot be served on port {port}: {error.strerror}.") from error
    # Without this, each reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def _record_late_call(scope: "Scope", receive: "Receive", late: LateCalls) -> None:
    """A request that only connects is recorded too, since the call that it leads to will never come."""
    from starlette.requests import ClientDisconnect, Request

    from agentsim.environments.mcp_tools import call_in

    with suppress(ValueError, ClientDisconnect):
        message = await Request(scope, receive).json()
        if isinstance(message, dict) and message.get("method") in ("tools/call", "initialize"):
            params = message.get("params")
            is_call = message["method"] == "tools/call" and isinstance(params, dict)
            late.record(*call_in(params if is_call and params else {"name": "(connect)"}))


async def _refuse(send: "Send", status: int, why: str) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"content-type", b"text/plain")]})
    await send({"type": "http.response.body", "body": why.encode()})
