"""The host's side of a contained agent's way to its model: one server, its inference routes, and the real key."""

import asyncio
import math
import re
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager

import aiohttp
import httpx2
import openai
from aiohttp import web

from agentsim.core.secrets import Secrets, known_secrets, unmistakable
from agentsim.models.base import Request
from agentsim.models.endpoints import Endpoint
from agentsim.models.faults import Fault
from agentsim.models.repair import as_json
from agentsim.models.transport import MAX_STREAM_BYTES, ErrorStatus, Transport, read_response
from agentsim.models.wires import wire_for

# The key could also read files, start fine-tuning or make more keys.
_ROUTES = {
    "POST": re.compile(r"(chat/)?completions|responses(/compact|/input_tokens)?|messages(/count_tokens)?|embeddings"),
    "GET": re.compile(r"models(/\w[\w.:-]*)*"),
}
# The routes that ask for a reply, each with its API.
_APIS = {"chat/completions": "chat", "completions": "chat", "responses": "responses", "messages": "messages"}
_HEADERS_SENT_ON = re.compile(r"(?i)content-(type|encoding)|accept|user-agent|anthropic-(version|beta)|openai-beta")
_HEADERS_SENT_BACK = re.compile(r"(?i)content-type|retry-after(-ms)?|x-should-retry")
_MAX_REQUEST_BYTES = 32_000_000
_FAILURES = (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError, ValueError, Fault)


class Gateway:
    def __init__(self, endpoint: Endpoint) -> None:
        # The turn has a time limit of its own, and 0 puts no limit on connections.
        self.transport = Transport(endpoint.url, seconds=math.inf, connections=0)
        self._endpoint = endpoint
        # A request is dropped with its agent, so that the model does not go on writing for nobody.
        # A compressed body goes on as it came, since its content-encoding does.
        self.server = web.Server(self.forward, access_log=None, handler_cancellation=True, auto_decompress=False)
        # Of the turn's last request for a reply: its route, and as much of a successful response as has come.
        self._last: tuple[str, bytearray] | None = None
        self._has_offered_tools = False

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        ours, theirs = socket.socketpair()
        await asyncio.get_running_loop().connect_accepted_socket(self.server, theirs)
        return await asyncio.open_connection(sock=ours)

    async def left_unanswered(self) -> bool:
        """Whether the turn's last request for a reply got none. This is asked once, when the turn has ended."""
        if not self._last:
            return False
        (route, received), self._last, self._has_offered_tools = self._last, None, False
        wire = wire_for(_APIS[route])
        response = httpx2.Response(200, content=bytes(received), request=httpx2.Request("POST", route))
        try:
            body = as_json((await read_response(response, wire)).text)
            # No wire reads the oldest API, whose choices hold no message.
            return not (body if route == "completions" else wire.read(body, Request([]), {}))
        except _FAILURES:
            return True

    async def forward(self, request: web.BaseRequest) -> web.StreamResponse:
        route = request.path.removeprefix("/v1").removeprefix("/")
        if request.method not in _ROUTES or not _ROUTES[request.method].fullmatch(route):
            return _error(403, f"Only the model's own routes can be reached, and not {request.method} {request.path}.")
        received = bytearray()
        headers = _matching(_HEADERS_SENT_ON, request.headers)
        headers |= self._endpoint.headers("x-api-key" if route.startswith("messages") else "authorization")
        body = await request.clone(client_max_size=_MAX_REQUEST_BYTES).read()
        # Once the program has offered tools, a request without any is a side job, such as a title for the chat.
        if route in _APIS and ((offers_tools := b'"tools"' in body) or not self._has_offered_tools):
            self._last, self._has_offered_tools = (route, received), offers_tools
        content = body if request.method == "POST" else None
        try:
            answer = await self.transport.send(self._endpoint.url_for(route), headers, content)
        except ErrorStatus as error:
            refusal = error.response
            body = unmistakable([self._endpoint.key, *known_secrets()]).hide(refusal.text).encode()
            headers = _matching(_HEADERS_SENT_BACK, refusal.headers)
            return web.Response(status=refusal.status, headers=headers, body=body)
        except _FAILURES as error:
            # The error's own text may hold the whole URL.
            return _error(502, f"The model's server cannot be reached ({type(error.__cause__ or error).__name__}).")
        async with aclosing(answer):
            return await self._send_back(answer, request, received)

    async def _send_back(
        self, answer: httpx2.Response, request: web.BaseRequest, kept: bytearray
    ) -> web.StreamResponse:
        """A line at a time, so that a stream flows and a key that the server quotes is still found."""
        response = web.StreamResponse(status=answer.status_code, headers=_matching(_HEADERS_SENT_BACK, answer.headers))
        # A good reply may repeat a header's value as ordinary text, in a call that a tool is about to receive.
        key, unsent = unmistakable([self._endpoint.key]), b""
        try:
            await response.prepare(request)
            async for data in answer.aiter_bytes():
                kept += data[: MAX_STREAM_BYTES - len(kept)]
                lines, newline, unsent = (unsent + data).rpartition(b"\n")
                await response.write(_without(key, lines + newline))
            await response.write_eof(_without(key, unsent))
        except _FAILURES:
            # So that the agent does not take half a reply for a whole one.
            if request.transport:
                request.transport.abort()
        return response


@asynccontextmanager
async def open_gateway(endpoint: Endpoint) -> AsyncIterator[Gateway]:
    """It listens on no port, so nothing else on this machine can spend the key."""
    gateway = Gateway(endpoint)
    try:
        yield gateway
    finally:
        await gateway.server.shutdown(1)
        await gateway.transport.close()


def _matching(names: re.Pattern[str], headers: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items() if names.fullmatch(name) and value.isascii()}


def _without(secrets: Secrets, data: bytes) -> bytes:
    return secrets.hide(data.decode("latin-1")).encode("latin-1")


def _error(status: int, message: str) -> web.Response:
    return web.json_response({"error": {"message": message}}, status=status)
