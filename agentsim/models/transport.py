"""One HTTP request through the `openai` package, with a cap on its time and on the size of the reply."""

import asyncio
import codecs
import logging
import math
import re
import time
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp

# `openai` uses this module if it is in `sys.modules`, even while another thread is still importing it.
import httpx  # noqa: F401
import httpx2
import openai

from agentsim.core.secrets import without_secrets
from agentsim.formats.jsontext import dumps, encoded
from agentsim.models.faults import Fault
from agentsim.models.network import proxy_for, trusted_certificates
from agentsim.models.wires import Wire
from agentsim.models.wires.events import MAX_REPLY_BYTES, too_large, whole_response

# Each token of a stream comes in an envelope of its own.
MAX_STREAM_BYTES = 64_000_000
_CONNECT_SECONDS = 15
# Many servers close an idle connection after five seconds.
_KEEP_ALIVE_SECONDS = 4
# These go with each request, since the package would make a deep copy of the default of any that is left out.
_OPTIONS: openai.RequestOptions = {
    "max_retries": 0,
    "timeout": httpx2.Timeout(None, connect=_CONNECT_SECONDS),
    "params": {},
    "security": {},
}
# A stream is known by its content, since servers ignore `stream` and mislabel what they send.
_STARTS_A_STREAM = re.compile(rb"(?:data|event|id|retry)?:")


@dataclass
class HttpResponse:
    status: int
    headers: Mapping[str, str]
    text: str

    @property
    def retry_after(self) -> float | None:
        for name, scale in (("retry-after-ms", 0.001), ("retry-after", 1)):
            text = self.headers.get(name, "")
            try:
                seconds = float(text) * scale
            except ValueError:
                try:
                    seconds = parsedate_to_datetime(text).timestamp() - time.time()
                except (ValueError, OverflowError):
                    continue
            if math.isfinite(seconds):
                return max(0.0, seconds)
        return None


@dataclass
class ErrorStatus(Exception):
    response: HttpResponse


class _OpenAI(openai.AsyncOpenAI):
    @property
    def default_headers(self) -> dict[str, Any]:
        """The package's own would carry OPENAI_ORG_ID and OPENAI_CUSTOM_HEADERS to every server."""
        return {"content-type": "application/json", "accept-encoding": "identity", "user-agent": "agentsim"}


class Transport:
    """It sends only the address and the headers that it is given, and never retries or follows a redirect."""

    def __init__(self, server: str, seconds: float, connections: int) -> None:
        self.proxy = proxy_for(server)
        self._seconds = seconds
        proxy_url = self.proxy.url if self.proxy else None
        uses_tls = any(url and url.lower().startswith("https") for url in (server, proxy_url))
        http_client = openai.DefaultAioHttpClient(
            follow_redirects=False,
            trust_env=False,
            proxy=proxy_url,
            verify=trusted_certificates() if uses_tls else False,
            limits=httpx2.Limits(max_connections=connections, keepalive_expiry=_KEEP_ALIVE_SECONDS),
            event_hooks={"response": [_raise_for_status]},
        )
        # Each request has its own address and key. These two only keep the package from reading the environment.
        self._client = _OpenAI(api_key="unused", base_url="http://unused.invalid", http_client=http_client)

    async def post(
        self, url: str, headers: Mapping[str, str], body: dict[str, Any], wire: Wire | None = None
    ) -> HttpResponse:
        """With a `wire`, a stream is put together as it arrives. Raises Fault when no whole response comes."""
        try:
            async with asyncio.timeout(self._seconds):
                response = await self.send(url, headers, encoded(body))
                try:
                    return await read_response(response, wire)
                finally:
                    await response.aclose()
        except ErrorStatus as error:
            return error.response
        except (openai.APIConnectionError, httpx2.HTTPError, httpx2.InvalidURL, aiohttp.ClientError) as error:
            raise _connection_fault(error) from None
        except TimeoutError:
            raise Fault("transient", f"No reply came in {self._seconds:g} s (--timeout).", 408) from None
        except (OSError, ValueError) as error:
            raise _connection_fault(error) from None

    async def send(self, url: str, headers: Mapping[str, str], content: bytes | None) -> httpx2.Response:
        """POST the content, or with None, GET. The caller reads and closes the response. Raises ErrorStatus."""
        options: openai.RequestOptions = {**_OPTIONS, "headers": {"authorization": openai.omit, **headers}}
        if content is None:
            return await self._client.get(url, cast_to=httpx2.Response, options=options, stream=True)
        return await self._client.post(url, cast_to=httpx2.Response, content=content, options=options, stream=True)

    async def close(self) -> None:
        await self._client.close()


async def _raise_for_status(response: httpx2.Response) -> None:
    """The package would read an error's body with no cap on its size."""
    if not response.is_success:
        raise ErrorStatus(await read_response(response, None))


async def read_response(response: httpx2.Response, wire: Wire | None) -> HttpResponse:
    chunks, received = response.aiter_bytes(), bytearray()
    async for chunk in chunks:
        received += chunk
        if len(received) > MAX_REPLY_BYTES:
            raise too_large(MAX_REPLY_BYTES)
        if wire and len(start := bytes(received).removeprefix(codecs.BOM_UTF8).lstrip()) > len(b"event"):
            if _STARTS_A_STREAM.match(start):
                text = dumps(await whole_response(_events(response.request, start, chunks), wire))
                if len(text) > MAX_REPLY_BYTES:
                    raise too_large(MAX_REPLY_BYTES)
                return HttpResponse(response.status_code, response.headers, text)
            wire = None
    return HttpResponse(response.status_code, response.headers, received.decode("utf-8-sig", errors="replace"))


def _events(request: httpx2.Request, start: bytes, rest: AsyncIterator[bytes]) -> httpx2.EventSource:
    async def content() -> AsyncIterator[bytes]:
        yield start
        size = len(start)
        async for chunk in rest:
            if (size := size + len(chunk)) > MAX_STREAM_BYTES:
                raise too_large(MAX_STREAM_BYTES)
            yield chunk
        # Some servers do not close their last event.
        yield b"\n\n"

    stream = httpx2.Response(200, headers={"content-type": "text/event-stream"}, content=content(), request=request)
    return httpx2.EventSource(stream, max_event_size=MAX_REPLY_BYTES)


def _connection_fault(error: BaseException) -> Fault:
    # The package wraps aiohttp's error, which alone tells a server that is down from one that is slow.
    while error.__cause__ and not isinstance(error, aiohttp.ClientError):
        error = error.__cause__
    if isinstance(error, httpx2.SSEError):
        return too_large(MAX_REPLY_BYTES)
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return Fault("unreachable", f"The proxy answered {error.status} {error.message}.")
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        advice = "If a private authority signed it, name that authority's certificate in SSL_CERT_FILE."
        return Fault("unreachable", f"Its certificate is not trusted: {error.certificate_error}. {advice}")
    if isinstance(error, aiohttp.ClientConnectorError):
        return Fault("unreachable", f"The connection to {error.host}:{error.port} failed: {error.os_error}")
    # These errors' own text holds the whole URL.
    if isinstance(error, aiohttp.ConnectionTimeoutError):
        return Fault("transient", f"No connection was made in {_CONNECT_SECONDS} s.")
    cause = error.message if isinstance(error, aiohttp.ClientResponseError) else str(error)
    return Fault("transient", f"The connection failed: {cause or type(error).__name__}")


def _log_no_query(record: logging.LogRecord) -> bool:
    """The package's HTTP client logs each address, whose query may hold a key."""
    if isinstance(record.args, tuple):
        record.args = tuple(without_secrets(str(arg)) if isinstance(arg, httpx2.URL) else arg for arg in record.args)
    return True


logging.getLogger("httpx2").addFilter(_log_no_query)
