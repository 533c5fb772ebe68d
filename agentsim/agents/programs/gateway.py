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

from agentsim.agents.programs.base import Connect
from agentsim.core.secrets import Secrets, known_secrets, unmistakable
from agentsim.models.endpoints import Endpoint
from agentsim.models.faults import Fault
from agentsim.models.transport import ErrorStatus, Transport

# The key could also read files, start fine-tuning or make more keys.
_ROUTES = {
    "POST": re.compile(r"(chat/)?completions|responses(/compact|/input_tokens)?|messages(/count_tokens)?|embeddings"),
    "GET": re.compile(r"models(/\w[\w.:-]*)*"),
}
_HEADERS_SENT_ON = re.compile(r"(?i)content-(type|encoding)|accept|user-agent|anthropic-(version|beta)|openai-beta")
_HEADERS_SENT_BACK = re.compile(r"(?i)content-type|retry-after(-ms)?|x-should-retry")
_MAX_REQUEST_BYTES = 32_000_000
_FAILURES = (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError, ValueError, Fault)


class _Gateway:
    def __init__(self, endpoint: Endpoint) -> None:
        # The turn has a time limit of its own, and 0 puts no limit on connections.
        self.transport = Transport(endpoint.url, seconds=math.inf, connections=0)
        self._endpoint = endpoint

    async def forward(self, request: web.BaseRequest) -> web.StreamResponse:
        route = request.path.removeprefix("/v1").removeprefix("/")
        if request.method not in _ROUTES or not _ROUTES[request.method].fullmatch(route):
            return _error(403, f"Only the model's own routes can be reached, and not {request.method} {request.path}.")
        headers = _matching(_HEADERS_SENT_ON, request.headers)
        headers |= self._endpoint.headers("x-api-key" if route.startswith("messages") else "authorization")
        body = await request.clone(client_max_size=_MAX_REQUEST_BYTES).read()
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
            return await self._send_back(answer, request)

    async def _send_back(self, answer: httpx2.Response, request: web.BaseRequest) -> web.StreamResponse:
        """A line at a time, so that a stream flows and a key that the server quotes is still found."""
        response = web.StreamResponse(status=answer.status_code, headers=_matching(_HEADERS_SENT_BACK, answer.headers))
        # A good reply may repeat a header's value as ordinary text, in a call that a tool is about to receive.
        key, unsent = unmistakable([self._endpoint.key]), b""
        try:
            await response.prepare(request)
            async for data in answer.aiter_bytes():
                lines, newline, unsent = (unsent + data).rpartition(b"\n")
                await response.write(_without(key, lines + newline))
            await response.write_eof(_without(key, unsent))
        except _FAILURES:
            # So that the agent does not take half a reply for a whole one.
            if request.transport:
                request.transport.abort()
        return response


@asynccontextmanager
async def open_gateway(endpoint: Endpoint) -> AsyncIterator[Connect]:
    """It listens on no port, so nothing else on this machine can spend the key."""
    gateway = _Gateway(endpoint)
    # A request is dropped with its agent, so that the model does not go on writing for nobody.
    # A compressed body goes on as it came, since its content-encoding does.
    server = web.Server(gateway.forward, access_log=None, handler_cancellation=True, auto_decompress=False)

    async def connect() -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        ours, theirs = socket.socketpair()
        await asyncio.get_running_loop().connect_accepted_socket(server, theirs)
        return await asyncio.open_connection(sock=ours)

    try:
        yield connect
    finally:
        await server.shutdown(1)
        await gateway.transport.close()


def _matching(names: re.Pattern[str], headers: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items() if names.fullmatch(name) and value.isascii()}


def _without(secrets: Secrets, data: bytes) -> bytes:
    return secrets.hide(data.decode("latin-1")).encode("latin-1")


def _error(status: int, message: str) -> web.Response:
    return web.json_response({"error": {"message": message}}, status=status)
