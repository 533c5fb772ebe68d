"""The host's side of a contained agent's way to its model: one server, its inference routes, and the real key."""

import asyncio
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from agentsim.agents.programs.base import Connect
from agentsim.core.errors import InputError
from agentsim.core.secrets import Secrets, known_secrets, unmistakable
from agentsim.environments.mcp_http import LOOPBACK
from agentsim.models.connect import endpoint_of
from agentsim.models.endpoints import Endpoint
from agentsim.models.network import proxy_for, trusted_certificates
from agentsim.options.providers import is_scripted
from agentsim.options.settings import Settings

# Inside the agent's network. It lies below the ports that a system hands out, one of which the tools have.
MODEL_PORT = 29_471
_PLACEHOLDER_KEY = "added-outside"
# For --base-url with no --model, where the agent picks the model.
_ANY_MODEL = "openai/any"
# The key could also read files, start fine-tuning or make more keys.
_ROUTES = {
    "POST": re.compile(r"(chat/)?completions|responses(/compact|/input_tokens)?|messages(/count_tokens)?|embeddings"),
    "GET": re.compile(r"models(/\w[\w.:-]*)*"),
}
_HEADERS_SENT_ON = re.compile(r"(?i)content-(type|encoding)|accept|user-agent|anthropic-(version|beta)|openai-beta")
_HEADERS_SENT_BACK = re.compile(r"(?i)content-type|retry-after(-ms)?|x-should-retry")
_MAX_REQUEST_BYTES = 32_000_000
_CONNECT_SECONDS = 15


class _Gateway:
    def __init__(self, endpoint: Endpoint, session: aiohttp.ClientSession) -> None:
        self._endpoint, self._session = endpoint, session
        self._proxy = proxy_for(endpoint.url)

    async def __call__(self, request: web.BaseRequest) -> web.StreamResponse:
        route = request.path.removeprefix("/v1").removeprefix("/")
        if request.method not in _ROUTES or not _ROUTES[request.method].fullmatch(route):
            return _error(403, f"Only the model's own routes can be reached, and not {request.method} {request.path}.")
        headers = {name.lower(): value for name, value in request.headers.items() if _HEADERS_SENT_ON.fullmatch(name)}
        headers |= self._endpoint.headers("x-api-key" if route.startswith("messages") else "authorization")
        body = await request.clone(client_max_size=_MAX_REQUEST_BYTES).read()
        try:
            answer = await self._session.request(
                request.method,
                self._endpoint.url_for(route),
                headers=headers,
                data=body or None,
                proxy=self._proxy.url if self._proxy else None,
                allow_redirects=False,
            )
        except (aiohttp.ClientError, OSError) as error:
            # The error's own text may hold the whole URL.
            return _error(502, f"The model's server cannot be reached ({type(error).__name__}).")
        async with answer:
            return await self._send_back(answer, request)

    async def _send_back(self, answer: aiohttp.ClientResponse, request: web.BaseRequest) -> web.StreamResponse:
        """A line at a time, so that a stream flows and a key that the server quotes is still found."""
        headers = {name: value for name, value in answer.headers.items() if _HEADERS_SENT_BACK.fullmatch(name)}
        response, unsent = web.StreamResponse(status=answer.status, headers=headers), b""
        # A good reply may repeat a header's value as ordinary text, in a call that a tool is about to receive.
        secrets = unmistakable([self._endpoint.key, *(() if answer.ok else known_secrets())])
        try:
            await response.prepare(request)
            async for data in answer.content.iter_any():
                lines, newline, unsent = (unsent + data).rpartition(b"\n")
                await response.write(_without(secrets, lines + newline))
            await response.write_eof(_without(secrets, unsent))
        except (aiohttp.ClientError, OSError):
            # So that the agent does not take half a reply for a whole one.
            if request.transport:
                request.transport.abort()
        return response


def _without(secrets: Secrets, data: bytes) -> bytes:
    return secrets.hide(data.decode("latin-1")).encode("latin-1")


@asynccontextmanager
async def open_gateway(endpoint: Endpoint) -> AsyncIterator[Connect]:
    """It listens on no port, so nothing else on this machine can spend the key."""
    is_secure = urlsplit(endpoint.url).scheme == "https"
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=4, ssl=trusted_certificates() if is_secure else True),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=None, sock_connect=_CONNECT_SECONDS),
    ) as session:
        # A request is dropped with its agent, so that the model does not go on writing for nobody.
        server = web.Server(_Gateway(endpoint, session), access_log=None, handler_cancellation=True)

        async def connect() -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
            ours, theirs = socket.socketpair()
            await asyncio.get_running_loop().connect_accepted_socket(server, theirs)
            return await asyncio.open_connection(sock=ours)

        try:
            yield connect
        finally:
            await server.shutdown(1)


def named_endpoint(settings: Settings) -> Endpoint | None:
    """The server that `--model` or `--base-url` names for the agent."""
    model = settings.agents_model or (_ANY_MODEL if settings.model.base_url else None)
    if model and is_scripted(model):
        raise InputError(f"{model} is a control, and has no server for the agent to use.")
    return endpoint_of(settings.changed(model=model), "model") if model else None


def gateway_variables(settings: Settings) -> dict[str, str]:
    """The makers' own SDKs read these, so most agents need no change."""
    origin, model = f"http://{LOOPBACK}:{MODEL_PORT}", (settings.agents_model or "").partition("/")[2]
    return {
        "AGENTSIM_MODEL_URL": f"{origin}/v1",
        "OPENAI_BASE_URL": f"{origin}/v1",
        "OPENAI_API_KEY": _PLACEHOLDER_KEY,
        "ANTHROPIC_BASE_URL": origin,
        "ANTHROPIC_API_KEY": _PLACEHOLDER_KEY,
    } | ({"AGENTSIM_MODEL": model} if model else {})


def _error(status: int, message: str) -> web.Response:
    return web.json_response({"error": {"message": message}}, status=status)
