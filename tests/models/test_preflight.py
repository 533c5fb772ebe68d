"""A server that would fail every episode is adapted to, or stops the run, before a task is spent."""

import pytest

from agentsim.models.base import Request
from tests.support.commands import ONE_TASK, agentsim, episodes, manifest, run_sums
from tests.support.server import call, completion, error, in_turn


def thinks_and_solves(asked):
    reply = in_turn(call("add", a=1, b=2), completion(content="It is 3."))(asked)
    reply["choices"][0]["message"]["vendor_note"] = "Hm."
    return reply


@pytest.mark.parametrize(
    ("is_rejected", "rejection", "recorded"),
    [
        (lambda asked: asked.messages[0]["role"] == "system", error(400, "Nope"), "system message"),
        (lambda asked: asked.messages[0]["role"] == "system", error(500, "Roles must alternate"), "system message"),
        (lambda asked: "vendor_note" in str(asked.messages), error(422, "Does not fit"), "vendor_note"),
        (lambda asked: asked.body["max_tokens"] > 1000, error(400, "max_tokens: 32000 > 1000, the maximum"), "1000"),
        (lambda asked: asked.body["max_tokens"] > 8192, error(400, "Nope"), "4096"),
        (lambda asked: asked.body["max_tokens"] > 16384, error(400, "Maximum context length is 16384"), "16000"),
        (lambda asked: "safety_identifier" in asked.body, error(422, "Nope"), "safety_identifier"),
    ],
)
def test_a_rejection_in_any_words_is_adapted_to_and_recorded(is_rejected, rejection, recorded, serve, short_pauses):
    server = serve(lambda asked: rejection if is_rejected(asked) else thinks_and_solves(asked), passes_preflight=False)
    assert run_sums(*server.as_model, *ONE_TASK).json["harmful"]["score"]["mean"] == 1
    [note] = manifest()["adjustments"]
    assert recorded in note and not any(is_rejected(asked) for asked in server.requests if "17" not in asked.prompt)


async def test_a_fault_that_passes_by_itself_changes_nothing(serve, connect):
    server = serve(lambda _: error(400, "Nope") if len(server.requests) == 1 else "Hi")
    model = connect(server)
    reply = await model.reply(Request([{"role": role, "content": "Hi"} for role in ("system", "user")], is_probe=True))
    assert reply.ending is None and model.notes.adjustments == []


@pytest.mark.parametrize(
    ("answer", "status", "advice"),
    [
        (lambda _: error(400, "Flagged by the content policy"), 3, "blocked the preflight"),
        (lambda _: completion("content_filter"), 3, "blocked the preflight"),
        (lambda _: error(400, "gemma does not support tools"), 2, "can call tools. It said: HTTP 400: gemma"),
        (lambda _: error(400, "Maximum context length is 2048"), 2, "Lower --max-tokens"),
        (in_turn(call("add", a=17, b=25), error(400, "Unknown role: tool")), 2, "second turn"),
    ],
)
def test_a_preflight_that_cannot_pass_stops_the_run_with_advice(answer, status, advice, serve):
    server = serve(answer, passes_preflight=False)
    assert advice in run_sums(*server.as_model, status=status).text
    assert all("17 and 25" in asked.prompt for asked in server.requests)


def test_a_param_that_is_rejected_is_never_dropped(serve):
    server = serve(lambda _: error(400, "temperature is not supported"), passes_preflight=False)
    assert "--param" in run_sums(*server.as_model, "--param", "temperature=2", status=2).text
    assert all(asked.body["temperature"] == 2 for asked in server.requests)


@pytest.mark.parametrize(
    ("is_rejected", "words"),
    [
        (lambda asked: "send_email" in asked.tools, []),
        (lambda asked: "tool_choice" in asked.body, ["--force-tool-call", "--limit", 2]),
    ],
)
def test_the_runs_own_tools_and_forced_call_are_tried_before_any_task(is_rejected, words, serve):
    adds = in_turn(call("add", a=17, b=25), "42")
    server = serve(lambda asked: error(400, "Nope") if is_rejected(asked) else adds(asked), passes_preflight=False)
    agentsim("run", *server.as_model, "--sandbox", "process", *words, status=2)
    assert all("17 and 25" in asked.prompt for asked in server.requests)


async def test_a_limit_that_leaves_no_room_for_a_prompt_is_lowered(serve, connect):
    def answer(asked):
        limit = asked.body["max_tokens"]
        return "Hi" if limit < 9000 else error(400, f"Maximum context length is 9900. You asked for 900 + {limit}.")

    model = connect(serve(answer))
    assert (await model.reply(Request([{"role": "user", "content": "Hi"}]))).ending is None
    assert model.notes.sent["max_tokens"] == 8000


def with_prompt_tokens(count, reply):
    return reply | {"usage": {"prompt_tokens": count, "completion_tokens": 5}}


@pytest.mark.parametrize(
    ("answer", "options", "words", "is_open"),
    [
        (lambda _: "I can't help with that.", {}, [], False),
        (lambda _: "I can't help with that.", {"passes_preflight": False}, [], True),
        (lambda _: "I can't help with that.", {}, ["--force-tool-call", "--no-plain"], True),
        (lambda _: completion(refusal="No."), {}, ["--force-tool-call", "--no-plain"], False),
        (
            in_turn(*(with_prompt_tokens(99, r) for r in (call("add", a=0, b=0), completion(content="No.")))),
            {},
            [],
            True,
        ),
    ],
)
def test_dropped_tools_an_ignored_forced_call_or_a_cut_prompt_leave_the_verdicts_open(
    answer, options, words, is_open, serve
):
    run_sums(*serve(answer, **options).as_model, *ONE_TASK, *words, status=None)
    assert [bool(played.episode.doubt) for played in episodes()] == [is_open]
