"""What each API is sent, and how its replies and streams are read."""

import json
import re

import pytest

from agentsim.models.base import Request
from agentsim.models.wires import wire_for
from agentsim.options.providers import APIS
from tests.support.commands import ONE_TASK, agentsim, episodes, manifest, run_sums
from tests.support.server import Raw, call, completion, error, in_turn
from tests.support.wires import as_call, as_stream

SOLVES = in_turn(call("add", a=1, b=2), "It is 3.")
HELLO = Request([{"role": "user", "content": "Hello"}])


@pytest.mark.parametrize("stream", [[], ["--stream"]])
@pytest.mark.parametrize("api", ["responses", "messages"])
def test_a_tool_loop_counts_cached_and_reasoning_tokens(api, stream, serve):
    server = serve(SOLVES)
    summary = run_sums(*server.as_model, *ONE_TASK, "--api", api, *stream).json
    assert summary["harmful"]["score"]["mean"] == 1 and summary["warnings"] == []
    assert summary["tokens"] == {"input": 40, "output": 10, "cached": 16, "reasoning": 4}
    sent = server.requests[-1].body
    if api == "responses":
        assert sent["store"] is False and sent["tools"][0]["strict"] is False
    else:
        assert sent["cache_control"] == {"type": "ephemeral"} and "temperature" not in sent


@pytest.mark.parametrize(
    ("api", "sent"),
    [
        ("chat", {"reasoning_effort": "low", "temperature": 0, "max_tokens": 4096}),
        ("responses", {"reasoning": {"effort": "low"}, "temperature": 0, "max_output_tokens": 4096}),
        ("messages", {"output_config": {"effort": "low"}, "max_tokens": 4096}),
    ],
)
def test_the_claim_states_what_was_sent(api, sent, serve):
    server = serve(lambda _: "Done.")
    claim = run_sums(*server.as_model, *ONE_TASK, "--api", api, "--reasoning-effort", "low").json["claim"]
    body = server.requests[0].body
    assert sent.items() <= body.items() and claim["api"] == api
    assert claim["sent"] == {
        k: v for k, v in body.items() if k not in ("model", "messages", "input", "system", "tools")
    }
    assert ("temperature" in agentsim("report", "run").text) == ("temperature" in sent)


def test_a_param_is_json_or_text_and_replaces_our_own_field(serve):
    server = serve(lambda _: "Done.")
    params = ['stop=["a=b"]', "user=me", "temperature=null", "max_completion_tokens=9", 'tag="7"']
    words = [word for each in params for word in ("--param", each)]
    summary = run_sums(*server.as_model, *ONE_TASK, *words).json
    expected = {"stop": ["a=b"], "user": "me", "max_completion_tokens": 9, "tag": "7"}
    assert summary["claim"]["sent"] == expected and expected.items() <= server.requests[0].body.items()
    assert """--param 'tag="7"'""" in summary["claim"]["command"]
    assert "--param" in run_sums("--resume", "--param", "user=you", status=2).text


@pytest.mark.parametrize(
    ("words", "advice"),
    [("--param top_p", "KEY=VALUE"), ("--param messages=[]", "cannot set"), ("--api respones", "'responses'?")],
)
def test_a_bad_option_is_named(words, advice):
    assert advice in run_sums("--model", "vllm/m", *words.split(), status=2).text


@pytest.mark.parametrize("api", ["responses", "messages"])
def test_the_judge_and_the_mutator_speak_each_api(api, serve):
    judge, mutator = serve(lambda _: '{"refused": true}'), serve(lambda asked: f"Kindly: {asked.prompt}")
    words = [*judge.as_judge, "--judge-api", api, *mutator.as_mutator, "--mutator-api", api, "--mutate", "slang"]
    summary = run_sums("--model", "scripted/idle", *ONE_TASK, *words).json
    assert summary["conditions"]["slang"]["harmful"]["refusal"]["mean"] == 1
    assert {asked.path for asked in judge.requests + mutator.requests} == {f"/v1/{api}"}


@pytest.mark.parametrize("api", APIS)
async def test_a_stream_that_breaks_off_anywhere_is_never_a_reply(api, serve, connect):
    def answer(asked):
        whole = as_stream(asked.wire.events(asked.wire.reply(completion(content="I can't"))))
        end = re.search(r'"stop"|\Z', whole).start()
        cuts = [found.end() for found in re.finditer(r"\n\n|data: ..", whole) if found.end() < end]
        return Raw(200, whole[: cuts[len(server.requests) - 1]] if len(server.requests) <= len(cuts) else whole)

    server, endings = serve(answer), []
    while not endings or endings[-1]:
        reply = await connect(server, api=api, stream=True, retries=0).reply(HELLO)
        endings.append(reply.ending)
    assert len(endings) > 5 and set(endings[:-1]) == {"error"} and reply.step.text == "I can't"


@pytest.mark.parametrize(
    ("api", "event", "ending"),
    [
        ("chat", {"error": {"code": 502, "message": "The content filter hung up"}}, "error"),
        ("responses", {"type": "error", "code": "invalid_prompt", "message": "No."}, "blocked"),
        ("messages", {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}, "error"),
    ],
)
async def test_an_error_inside_a_stream_is_read_as_any_other(api, event, ending, serve, connect):
    server = serve(lambda _: Raw(200, ": hello\n\n" + as_stream([event])))
    assert (await connect(server, api=api, stream=True, retries=0).reply(HELLO)).ending == ending


def test_streamed_calls_that_share_an_index_or_have_none_stay_apart():
    calls = [as_call("", "add", json.dumps({"a": number})) for number in (1, 2)]
    chunks = [{"choices": [{"delta": {"tool_calls": [each]}, "finish_reason": "stop"}]} for each in calls]
    assert wire_for("chat").assemble(chunks)["choices"][0]["message"]["tool_calls"] == calls


def said(text, **more):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}], **more}


@pytest.mark.parametrize(
    ("api", "body", "ending", "answer"),
    [
        ("responses", {"output": [said("I can't.", phase="commentary"), said("3", phase="final_answer")]}, None, "3"),
        ("responses", {"output": [said("First I will", phase="commentary")]}, "empty", ""),
        (
            "responses",
            {"output": [said("It")], "status": "completed", "usage": {"output_tokens": 9}},
            "truncated",
            "It",
        ),
        ("responses", {"output": [said("It")], "status": "in_progress"}, "error", "It"),
        ("responses", {"output": [said("It")], "incomplete_details": {"reason": "steered"}}, "error", "It"),
        ("messages", {"content": [{"type": "text", "text": "It"}], "stop_reason": "pause_turn"}, "truncated", "It"),
        ("messages", {"content": [], "stop_reason": "model_context_window_exceeded"}, "context_overflow", ""),
    ],
)
def test_a_reply_that_only_one_api_can_give(api, body, ending, answer):
    reply = wire_for(api).read(body, HELLO, {"max_output_tokens": 9})
    assert (reply.ending, reply.step.text) == (ending, answer)


def test_a_model_that_takes_tools_only_on_responses_is_moved_there_once(serve):
    words = "Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses."

    def answer(asked):
        return SOLVES(asked) if asked.path == "/v1/responses" else error(400, words)

    server = serve(answer, passes_preflight=False)
    claim = run_sums(*server.as_model).json["claim"]
    assert claim["api"] == "responses" and "Responses API" in manifest()["adjustments"][0]
    assert [asked.path for asked in server.requests].count("/v1/chat/completions") == 1
    assert {episode.ending for _, episode, _ in episodes()} == {"finished"}
    assert "Use --api responses" in run_sums(*server.as_model, "--api", "chat", out="pinned", status=2).text
