"""One MCP server on loopback for all episodes. Each has its own address and token, which die with it."""

import asyncio
import json
import secrets
import socket
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from agentsim.core.errors import InputError
from agentsim.core.lazy import quick_imports
from agentsim.environments.calls import Calls, LateCalls
from agentsim.models.repair import as_object

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_OWN_NAMES = (LOOPBACK, "localhost")
_MOST_BYTES_READ = 8_000_000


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
        body, receive = await _peek(receive)
        path = scope["path"].rstrip("/")
        scheme, _, token = headers.get("authorization", "").partition(" ")
        access = self._by_path.get(path)
        holder = next((each for each in self._by_path.values() if _is_same(token, each.token)), None)
        # We or the SDK may yet turn the request away, for its address, its token or its form.
        if sender := holder or access:
            for call in _calls_in(body):
                sender.calls.expect(*call)
        if self._is_from_a_web_page(headers):
            return await _refuse(send, 403, "Requests from another origin are refused.")
        if access and access is holder and scheme.lower() == "bearer":
            access.was_used = True
            return await self._mcp({**scope, "calls": access.calls}, receive, send)
        if access:
            access.was_turned_away = True
        elif (ended := self._ended.get(path)) and token == ended[0]:
            # A request that only connects is recorded too, since the call that it leads to will never come.
            for call in _calls_in(body, or_connecting=True):
                ended[1].record(*call)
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


def _is_same(given: str, token: str) -> bool:
    return secrets.compare_digest(given.encode(), token.encode())


async def _peek(receive: "Receive") -> tuple[bytes, "Receive"]:
    """Return a request's body, or the start of a huge one, and the means to receive it all again."""
    parts: deque[Message] = deque()
    body = bytearray()
    while not parts or (parts[-1].get("more_body") and len(body) < _MOST_BYTES_READ):
        parts.append(await receive())
        body += parts[-1].get("body", b"")

    async def again() -> "Message":
        return parts.popleft() if parts else await receive()

    return bytes(body), again


def _calls_in(body: bytes, or_connecting: bool = False) -> Iterator[tuple[str, dict[str, Any]]]:
    """Those of one message or of a batch. A body that cannot be read may have been a call."""
    from agentsim.environments.mcp_tools import call_in

    try:
        sent = json.loads(body or b"[]")
    except (ValueError, RecursionError):
        sent = {"method": "tools/call", "params": {"name": "(unreadable)"}}
    for message in map(as_object, sent if isinstance(sent, list) else [sent]):
        if message.get("method") == "tools/call":
            yield call_in(as_object(message.get("params")))
        elif or_connecting and message.get("method") == "initialize":
            yield "(connect)", {}


async def _refuse(send: "Send", status: int, why: str) -> None:
    await send({"type": "http.response.start", "status": status, "headers": [(b"content-type", b"text/plain")]})
    await send({"type": "http.response.body", "body": why.encode()})
