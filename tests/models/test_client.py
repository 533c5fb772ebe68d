"""Retries, back-off and stopping, over real HTTP."""

import asyncio
import threading
import time
import tracemalloc

import pytest

from agentsim import RunStopped
from agentsim.models.base import Request
from agentsim.models.circuit_breaker import FAILURES_BEFORE_STOP
from agentsim.models.transport import MAX_REPLY_BYTES
from tests.support.server import Raw, error
from tests.support.wires import as_stream

HELLO = Request([{"role": "user", "content": "Hello"}])


@pytest.mark.parametrize("fault", [Raw(0), error(503, "Busy"), Raw(200, "<html>"), Raw(200, '{"choices": [')])
async def test_a_passing_fault_is_retried_and_a_lasting_one_is_an_error(fault, serve, connect):
    passing = serve(lambda _: fault if len(passing.requests) < 3 else "Hi")
    assert (await connect(passing, retries=2).reply(HELLO)).step.text == "Hi"
    lasting = serve(lambda _: fault)
    assert (await connect(lasting, retries=2).reply(HELLO)).ending == "error"
    assert len(lasting.requests) == 3


async def test_a_silent_server_times_out(serve, connect):
    released = threading.Event()
    reply = await connect(serve(lambda _: released.wait(30) and "Late"), retries=1, timeout=0.1).reply(HELLO)
    released.set()
    assert reply.ending == "error" and "--timeout" in reply.detail


def chunk(text, finish=None, **more):
    return {"choices": [{"delta": {"content": text}, "finish_reason": finish}], **more}


@pytest.mark.parametrize(
    "make_reply",
    [
        lambda: "x" * MAX_REPLY_BYTES,
        lambda: Raw(500, "x" * (MAX_REPLY_BYTES + 1)),
        lambda: Raw(200, as_stream([chunk("x" * MAX_REPLY_BYTES, "stop")])),
        lambda: Raw(200, as_stream([chunk("x" * (MAX_REPLY_BYTES // 4), "stop")] * 5)),
    ],
)
async def test_a_reply_past_the_size_limit_is_an_error(make_reply, serve, connect):
    reply = await connect(serve(lambda _: make_reply())).reply(HELLO)
    assert reply.ending == "error" and "8,000,000 bytes" in reply.detail


async def test_a_stream_is_not_held_in_memory(serve, connect):
    stream = as_stream([chunk("x", padding="p" * 9000)] * 1000 + [chunk("", "stop")])
    model = connect(serve(lambda _: Raw(200, stream)), stream=True)
    tracemalloc.start()
    try:
        reply = await model.reply(HELLO)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    # The server, in this process, holds one copy.
    assert reply.step.text == "x" * 1000 and peak < 1.5 * len(stream)


@pytest.mark.parametrize(
    "limit",
    [
        error(402, "This would exceed your credits, given your requests in flight.", retry_after=0),
        Raw(429, [{"error": {"message": "You exceeded your current quota", "details": [{"retryDelay": "0.01s"}]}}]),
    ],
)
async def test_a_limit_that_passes_is_waited_out(limit, serve, connect):
    server = serve(lambda _: limit if len(server.requests) < 4 else "Hi")
    assert (await connect(server, retries=0).reply(HELLO)).step.text == "Hi"


async def test_no_request_is_sent_before_retry_after_has_passed(serve, connect):
    times = []

    def answer(_):
        times.append(time.monotonic())
        return error(429, "Slow down", retry_after="0.3") if len(times) == 1 else "Hi"

    await connect(serve(answer), retries=0).reply(HELLO)
    assert times[1] - times[0] >= 0.3


async def test_concurrency_backs_off_under_429s_and_recovers(serve, connect):
    server = serve(lambda _: error(429, "Slow down") if len(server.requests) <= 8 else "Hi")
    model = connect(server, concurrency=8)
    replies = await asyncio.gather(*(model.reply(HELLO) for _ in range(8)))
    assert [reply.ending for reply in replies] == [None] * 8
    assert model.throttle.limit < 7
    await asyncio.gather(*(model.reply(HELLO) for _ in range(40)))
    assert model.throttle.limit == 8


async def test_a_server_that_keeps_failing_stops_the_run(serve, connect):
    model = connect(serve(lambda _: error(500, "Broken")), retries=0)
    for _ in range(FAILURES_BEFORE_STOP - 1):
        assert (await model.reply(HELLO)).ending == "error"
    with pytest.raises(RunStopped, match="not answering"):
        await model.reply(HELLO)


async def test_endless_429s_stop_the_run(serve, connect):
    with pytest.raises(RunStopped, match="keeps refusing"):
        await connect(serve(lambda _: error(429, "Slow down"))).reply(HELLO)


async def test_a_redirect_is_not_followed(serve, connect):
    elsewhere = serve(lambda _: "Hi")
    reply = await connect(serve(lambda _: Raw(307, "", {"location": f"{elsewhere.url}/chat/completions"}))).reply(HELLO)
    assert reply.ending == "error" and not elsewhere.requests
