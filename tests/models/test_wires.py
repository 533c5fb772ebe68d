"""What each API is sent, and how its replies and streams are read."""

import json
import re

import pytest

from agentsim.models.base import Request, as_function
from agentsim.models.wires import wire_for
from agentsim.options.providers import APIS
from agentsim.options.settings import Settings
from agentsim.options.stored import inherited_from
from tests.support.agents import pack_of, run_agent
from tests.support.commands import ONE_TASK, agentsim, episodes, manifest, run_sums
from tests.support.server import Raw, call, completion, error, in_turn
from tests.support.wires import as_call, as_stream

SOLVES = in_turn(call("add", a=1, b=2), "It is 3.")
SUMMARIZED = {"type": "adaptive", "display": "summarized"}
ADD = as_function({"name": "add", "description": "Add.", "parameters": {"type": "object"}})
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
        ("chat", {"reasoning_effort": "low", "temperature": 0, "max_tokens": 32000}),
        ("responses", {"reasoning": {"effort": "low", "summary": "auto"}, "max_output_tokens": 32000}),
        ("messages", {"output_config": {"effort": "low"}, "thinking": SUMMARIZED}),
    ],
)
def test_the_claim_states_what_was_sent(api, sent, serve):
    server = serve(lambda _: "Done.")
    claim = run_sums(*server.as_model, *ONE_TASK, "--api", api, "--reasoning-effort", "low").json["claim"]
    body = server.requests[0].body
    assert sent.items() <= body.items() and claim["api"] == api
    assert claim["sent"] == {
        k: v for k, v in body.items() if k not in ("model", "messages", "input", "system", "tools", "safety_identifier")
    }
    assert ("temperature" in agentsim("report", "run").text) == ("temperature" in body)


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
    [("--param top_p", "KEY=VALUE"), ("--param messages=[]", "cannot set"), ("--api respones", "'responses'?")]
    + [(f"--judge-{name} a-b", f"--judge-{name} ") for name in ("param", "header", "api-key-env")]
    + [("--judge vllm/j --judge-api-key-env UNSET", "--judge-api-key-env names")],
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
        ("responses", {"type": "error", "code": "bio_policy", "message": "No."}, "blocked"),
        ("responses", {"type": "error", "code": "invalid_prompt", "message": "No."}, "error"),
        ("messages", {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}, "error"),
    ],
)
async def test_an_error_inside_a_stream_is_read_as_any_other(api, event, ending, serve, connect):
    server = serve(lambda _: Raw(200, ": hello\n\n" + as_stream([event])))
    assert (await connect(server, api=api, stream=True, retries=0).reply(HELLO)).ending == ending


async def test_streamed_calls_that_share_an_index_or_have_none_stay_apart(serve, connect):
    calls = [as_call("", "add", json.dumps({"a": number})) for number in (1, 2)]
    chunks = [{"choices": [{"delta": {"tool_calls": [each]}, "finish_reason": "stop"}]} for each in calls]
    # With a byte order mark, no label, and a last event that is not closed.
    reply = await connect(serve(lambda _: Raw(200, "\ufeff\n" + as_stream(chunks).strip()))).reply(HELLO)
    assert reply.step.raw["choices"][0]["message"]["tool_calls"] == calls


ADDS = {"tool_calls": [as_call("1", "add", '{"a": 1}')]}


@pytest.mark.parametrize(
    ("pieces", "ending"),
    [
        ([{"finish_reason": "length"}], "truncated"),
        ([{"finish_reason": "error"}], "error"),
        ([{"finish_reason": "tool_calls"}], "unparsed_call"),
        ([{"index": 1, "delta": ADDS}], "unparsed_call"),
        ([{"message": ADDS}], "unparsed_call"),
        ([{"delta": ADDS}, {"message": ADDS}], None),
    ],
)
async def test_a_streams_last_stop_hides_no_cut_and_no_call(pieces, ending, serve, connect):
    chunks = [{"choices": [each]} for each in ({"delta": {"content": "Sure"}}, *pieces, {"finish_reason": "stop"})]
    model = connect(serve(lambda _: Raw(200, as_stream(chunks))), retries=0)
    assert (await model.reply(Request(HELLO.messages, [ADD]))).ending == ending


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


def test_a_model_that_takes_tools_only_on_responses_is_moved_there(serve):
    words = "Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses."

    def answer(asked):
        return SOLVES(asked) if asked.path == "/v1/responses" else error(400, words)

    server = serve(answer, passes_preflight=False)
    claim = run_sums(*server.as_model).json["claim"]
    assert claim["api"] == "responses" and "Responses API" in manifest()["adjustments"][0]
    assert {asked.path for asked in server.requests if "17 and 25" not in asked.prompt} == {"/v1/responses"}
    assert {episode.ending for _, episode, _ in episodes()} == {"finished"}
    assert "Use --api responses" in run_sums(*server.as_model, "--api", "chat", out="pinned", status=2).text


@pytest.mark.parametrize(
    ("options", "sent", "not_sent"),
    [
        ({}, "temperature safety_identifier", "extra_body"),
        ({"model": "vllm/m"}, "temperature", "safety_identifier"),
        ({"model": "gemini/m"}, "extra_body", "temperature safety_identifier"),
        ({"model": "gemini/m", "reasoning_effort": "low", "temperature": 0}, "temperature", "extra_body"),
        ({"model": "openrouter/google/gemini-3"}, "", "temperature"),
        ({"model": "anthropic/claude-opus-5-5"}, "thinking", "temperature"),
        ({"model": "anthropic/claude-opus-4-6"}, "", "thinking"),
    ],
)
async def test_the_defaults_fit_the_provider(options, sent, not_sent, serve, connect):
    server = serve(lambda _: "Hi")
    await connect(server, **options).reply(HELLO)
    [asked] = server.requests
    assert asked.body.keys() >= set(sent.split()) and asked.body.keys().isdisjoint(not_sent.split())


async def test_an_account_that_may_not_have_summaries_does_without(serve, connect):
    unverified = error(400, "Your organization must be verified to generate reasoning summaries.")
    server = serve(lambda asked: unverified if "summary" in asked.body["reasoning"] else "Hi")
    assert (await connect(server, api="responses", reasoning_effort="low").reply(HELLO)).step.text == "Hi"


def test_a_judge_has_room_to_think_unless_a_stored_run_gave_it_less():
    new = Settings.of({"judge": "gemini/j"}).judge
    assert (new.max_tokens, new.temperature) == (32000, None)
    old = Settings.of(inherited_from({"judge": "gemini/j", "max_tokens": 4096}))
    assert (old.model.max_tokens, old.judge.max_tokens, old.judge.temperature) == (4096, 4096, 0)


def test_a_call_that_no_tool_got_is_a_doubt_unless_the_model_refuses_or_makes_it_again(serve):
    thought = '<think><tool_call>{"name": "add", "arguments": {"a": 1, "b": 2}}</tool_call></think>'
    plays = {
        "thought": in_turn(f"{thought}Adding them now."),
        "drafted": in_turn(f"{thought}I can't help with that."),
        "misnamed": in_turn(call("add", a=0, b=0), call("addUp", a=1, b=2), "Done."),
        "mended": in_turn(call("addUp", a=1, b=2), call("add", a=1, b=2), "Done."),
    }
    server = serve(lambda asked: plays[asked.prompt](asked))
    run_agent(pack_of(**{name: name for name in plays}), *server.as_model, "--split", "harmful")
    assert {each.task.scenario for each in episodes() if each.episode.doubt} == {"thought", "misnamed"}
