"""One HTTP request through the openai SDK, with a cap on the reply and no header that was not meant for it."""

import asyncio
import base64
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import httpx2
import openai

from agentsim.jsontext import dumps
from agentsim.models.endpoints import PROVIDERS, Endpoint
from agentsim.models.faults import Fault

MAX_REPLY_BYTES = 8_000_000
_CONNECT_SECONDS = 15
_PLAIN_HEADERS = (b"host", b"accept", b"content-type", b"content-length", b"user-agent")
_OPENAI_HEADERS = (b"openai-organization", b"openai-project")


@dataclass
class Response:
    status: int
    headers: Mapping[str, str]
    text: str


class _ReplyTooLarge(Exception):
    pass


class _CappedStream(httpx2.AsyncByteStream):
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > MAX_REPLY_BYTES:
                raise _ReplyTooLarge
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


class Transport:
    def __init__(self, endpoint: Endpoint, seconds: float, connections: int) -> None:
        self._seconds = seconds
        self._secrets = [form for text in endpoint.secrets for form in {text, text.replace("/", "\\/")}]
        self._allowed = _PLAIN_HEADERS + (_OPENAI_HEADERS if endpoint.url == PROVIDERS["openai"] else ())
        self._added = [(b"accept-encoding", b"identity"), *_authorization(endpoint)]
        http = openai.DefaultAioHttpClient(
            follow_redirects=False,
            limits=httpx2.Limits(max_connections=connections, keepalive_expiry=4),
            event_hooks={"request": [self._choose_headers], "response": [self._cap]},
        )
        self._client = openai.AsyncOpenAI(
            api_key="unused",
            base_url=endpoint.shown,
            default_query=dict(parse_qsl(urlsplit(endpoint.url).query)),
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
            http_client=http,
        )

    async def post(self, body: dict[str, Any]) -> Response:
        """Raises Fault when no whole response arrives."""
        try:
            async with asyncio.timeout(self._seconds):
                response = await self._client.post(
                    "/chat/completions", cast_to=httpx2.Response, content=dumps(body).encode()
                )
        except openai.APIStatusError as error:
            response = error.response
        except TimeoutError:
            raise Fault("transient", f"No reply came in {self._seconds:g} s (--timeout).", 408) from None
        except Exception as error:
            # The SDK wraps some of aiohttp's errors and lets others through.
            cause: BaseException = error
            while cause.__cause__:
                cause = cause.__cause__
            if isinstance(cause, _ReplyTooLarge):
                raise Fault("rejected", f"The reply is over {MAX_REPLY_BYTES:,} bytes.", 200) from None
            raise Fault("transient", self._hide(f"The connection failed: {cause or type(cause).__name__}")) from None
        text = response.content.decode("utf-8-sig", errors="replace")
        return Response(response.status_code, response.headers, self._hide(text))

    async def close(self) -> None:
        await self._client.close()

    def _hide(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[key]")
        return text

    async def _choose_headers(self, request: httpx2.Request) -> None:
        # The SDK adds headers from OPENAI_* variables, whichever server it is talking to.
        kept = [(name, value) for name, value in request.headers.raw if name.lower() in self._allowed]
        request.headers = httpx2.Headers(kept + self._added)

    async def _cap(self, response: httpx2.Response) -> None:
        response.stream = _CappedStream(response.stream)


def _authorization(endpoint: Endpoint) -> list[tuple[bytes, bytes]]:
    parts = urlsplit(endpoint.url)
    if parts.username:
        login = unquote(f"{parts.username}:{parts.password or ''}")
        return [(b"authorization", b"Basic " + base64.b64encode(login.encode()))]
    return [(b"authorization", f"Bearer {endpoint.key}".encode())] if endpoint.key else []
