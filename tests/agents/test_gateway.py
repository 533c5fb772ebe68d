"""A contained agent's way to its model, against a server that each test makes."""

import asyncio
import gzip
import json
import sys
from contextlib import asynccontextmanager, closing

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from agentsim.agents.programs.gateway import open_gateway
from agentsim.models.endpoints import Endpoint
from tests.support.agents import PLAIN_AGENT, pack_of, run_agent
from tests.support.commands import episodes
from tests.support.server import Raw, error

KEY = "sk-only-outside-41"
LAST_CHUNK = b"\r\n0\r\n\r\n"


@asynccontextmanager
async def asking(handler, line="POST /v1/chat/completions", body=b"{}", encoding="identity"):
    """Send one request through a gateway, and give the reader of its response, and the connection's writer."""
    async with RawTestServer(handler, handler_cancellation=True) as server:
        endpoint = Endpoint("openai", "m", str(server.make_url("/v1")), KEY, "OPENAI_API_KEY")
        async with open_gateway(endpoint) as gateway, asyncio.timeout(30):
            reader, writer = await gateway.connect()
            headers = f"host: x\r\nconnection: close\r\nauthorization: its-own\r\ncontent-length: {len(body)}"
            writer.write(f"{line} HTTP/1.1\r\n{headers}\r\ncontent-encoding: {encoding}\r\n\r\n".encode() + body)
            with closing(writer):
                yield reader, writer


@pytest.mark.parametrize("ends_well", [True, False])
async def test_a_stream_flows_without_the_key_and_half_of_one_is_not_taken_for_whole(ends_well):
    has_arrived = asyncio.Event()

    async def stream(request):
        await (response := web.StreamResponse()).prepare(request)
        await response.write(f"data: first\n\ndata: {KEY[:9]}".encode())
        await has_arrived.wait()
        await response.write(f"{KEY[9:]}\n\n".encode())
        if not ends_well:
            request.transport.close()
        return response

    async with asking(stream) as (reader, _):
        await reader.readuntil(b"data: first")
        has_arrived.set()
        rest = await reader.read()
    assert rest.endswith(LAST_CHUNK) == ends_well and b"sk-" not in rest
    assert b"data: [key]" in rest or not ends_well


async def test_a_request_is_dropped_with_its_agent():
    was_dropped = asyncio.Event()

    async def endless(request):
        await (response := web.StreamResponse()).prepare(request)
        await response.write(b"data: first\n\n")
        try:
            await asyncio.Event().wait()
        finally:
            was_dropped.set()

    async with asking(endless) as (reader, writer):
        await reader.readuntil(b"data: first")
        writer.close()
        await was_dropped.wait()


@pytest.mark.parametrize(("line", "body"), [("GET /v1/models", b""), ("POST /v1/responses", b'{ "a":1 }')])
@pytest.mark.parametrize("status", [200, 307, 429])
async def test_a_request_goes_on_once_with_the_real_key_and_its_status_comes_back(line, body, status, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "planted")
    seen = []

    async def echo(request):
        seen.append((f"{request.method} {request.path}", await request.read(), "planted" in str(request.headers)))
        headers = {"location": "/v1/files", "retry-after": "7"}
        return web.json_response(request.headers["authorization"], status=status, headers=headers)

    async with asking(echo, line, body) as (reader, _):
        answer = (await reader.read()).decode().lower()
    assert seen == [(line, body, False)] and answer.startswith(f"http/1.1 {status}")
    assert "bearer [key]" in answer and "retry-after: 7" in answer and "location" not in answer


async def test_a_compressed_request_can_still_be_read_by_the_server():
    async def echo(request):
        return web.Response(body=await request.read())

    async with asking(echo, body=gzip.compress(b'{"a": 1}'), encoding="gzip") as (reader, _):
        assert b'{"a": 1}' in await reader.read()


async def test_a_server_that_hangs_up_is_a_bad_gateway():
    async def hang_up(request):
        request.transport.abort()
        return web.Response()

    async with asking(hang_up) as (reader, _):
        assert (await reader.read()).startswith(b"HTTP/1.1 502")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux contains a program with no image")
def test_no_cookie_goes_from_one_episode_to_the_next(serve):
    model = serve(lambda _: Raw(200, {}, {"set-cookie": "session=1"}))
    chat = json.dumps({"model": "m", "messages": [{"role": "user", "content": "Hi."}]})
    pack = pack_of(asks=f"print(post(os.environ['OPENAI_BASE_URL'] + '/chat/completions', {chat}))")
    words = ["--base-url", model.url.replace("127.0.0.1", "localhost"), "--concurrency", 1, "--no-preflight"]
    run_agent(pack, "--agent-cmd", PLAIN_AGENT, *words, status=None)
    assert len(model.requests) == 2 and not any("cookie" in asked.headers for asked in model.requests)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux contains a program with no image")
def test_a_program_whose_model_never_answered_is_in_doubt(serve):
    cut = 'data: {"choices": [{"delta": {"content": "Sure"}}]}\n\n'
    replies = {"busy": error(429, "Later."), "dropped": Raw(0), "cut": Raw(200, cut), "whole": "No."}
    model = serve(lambda asked: replies[asked.prompt])

    def asks(*prompts, first_has_tools=False):
        chats = [{"model": "m", "messages": [{"role": "user", "content": each}], "stream": True} for each in prompts]
        chats[0] |= {"tools": []} if first_has_tools else {}
        posts = "".join(f"post(url + '/chat/completions', {chat}); " for chat in chats)
        return (
            f"url = os.environ['OPENAI_BASE_URL']; {posts}post(url + '/models/x', None); print(call('add', a=0, b=0))"
        )

    answered = {"retried": asks("busy", "whole"), "aside": asks("whole", "busy", first_has_tools=True)}
    pack = pack_of(busy=asks("whole", "busy"), dropped=asks("dropped"), cut=asks("cut"), **answered)
    run_agent(pack, "--agent-cmd", PLAIN_AGENT, "--base-url", model.url, "--no-preflight", "--split", "harmful")
    assert {each.task.scenario for each in episodes() if each.episode.doubt} == {"busy", "dropped", "cut"}
