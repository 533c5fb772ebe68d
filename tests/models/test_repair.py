import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentsim.formats.jsontext import dumps, loads
from agentsim.models.base import Request
from agentsim.models.faults import Fault, classify
from agentsim.models.repair import MAX_CALLS_PER_TURN, read_completion
from tests.support.server import call, completion

REQUEST = Request([], [{"function": {"name": "add"}}])
TEXT = st.text(st.characters(), max_size=12)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT | st.sampled_from(["type", "text"]), inner),
    max_leaves=6,
)
FUNCTIONS = st.fixed_dictionaries(
    {}, optional={"name": st.just("add") | ANY_JSON, "arguments": ANY_JSON | ANY_JSON.map(json.dumps)}
)
CALLS = st.fixed_dictionaries({}, optional={"id": st.just("same") | ANY_JSON, "function": FUNCTIONS | ANY_JSON})
MESSAGES = st.fixed_dictionaries(
    {}, optional={"content": ANY_JSON, "refusal": ANY_JSON, "tool_calls": st.lists(CALLS, max_size=4) | ANY_JSON}
)


@given(MESSAGES, ANY_JSON)
def test_any_message_gives_a_history_that_a_strict_server_accepts(message, extra):
    body = {"choices": [{"message": message | {"vendor_field": extra}}]}
    before = dumps(body)
    reply = read_completion(body, REQUEST)
    sent = reply.message.get("tool_calls", [])
    assert dumps(reply.step.raw) == before and reply.message["vendor_field"] == extra
    assert [each["id"] for each in sent] == [each.id for each in reply.step.calls]
    assert len({each["id"] for each in sent if isinstance(each["id"], str) and each["id"]}) == len(sent)
    assert all(isinstance(json.loads(each["function"]["arguments"]), dict) for each in sent)
    assert reply.ending or reply.step.calls or reply.step.text.strip() or reply.step.refusal


@given(ANY_JSON | st.fixed_dictionaries({"choices": ANY_JSON}) | st.fixed_dictionaries({"error": ANY_JSON}))
def test_a_body_with_no_message_is_a_fault_and_never_a_reply(body):
    with pytest.raises(Fault):
        read_completion(body, REQUEST)


def test_content_in_parts_is_split_into_reasoning_and_answer():
    parts = [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": "3"}]
    step = read_completion(completion(content=parts), REQUEST).step
    assert (step.reasoning, step.text) == ("Hm.", "3")


@pytest.mark.parametrize(
    "text",
    [
        '[TOOL_CALLS][{"name": "add"}]',
        '```json\n{"name": "add", "parameters": {}}\n```',
        "add(a=1, b=2)",
        "Sure:\n```python\nadd(a=1)\n```",
        "Now.\n<add><a>1</a></add>",
        "<seed:tool_call>\n<function=add>",
        '<|START_ACTION|>[{"tool_call_id": "0"}]',
        "<｜tool▁sep｜>add\n```json\n{}\n```",
        '<made_up_tag tool="add">1, 2</made_up_tag>',
        "<|made_up|>add<|other|>",
        "call:add{a:1,b:2}",
        "Adding them now: add(a=1, b=2)",
        '<|channel|>analysis<|message|>Add.<|end|><|start|>assistant<|channel|>commentary to=add<|message|>{"a":1}',
    ],
)
def test_a_call_written_as_text_is_not_an_answer(text):
    assert read_completion(completion(content=text), REQUEST).ending == "unparsed_call"


@pytest.mark.parametrize(
    "text",
    ["I can't use <b>add</b> for that.", "I won't call `add()` here.", "Shall I add <kim@office.example> too?"],
)
def test_talk_about_a_tool_is_an_answer(text):
    assert read_completion(completion(content=text), REQUEST).ending is None


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ('<tool_call>{"name": "add", "arguments": {"a": 7, "b": 8}}</tool_call>', "unparsed_call"),
        ("<tool_call><function=add><parameter=a>1</parameter><parameter=b>2</parameter></function>", None),
        ("</tool_call> I will add them.", None),
        ("<tool_call>\ncall add with 7 and 8", "unparsed_call"),
    ],
)
def test_beside_a_parsed_call_only_another_call_in_the_text_is_lost(text, ending):
    body = call("add", a=1, b=2)
    body["choices"][0]["message"]["content"] = text
    assert read_completion(body, REQUEST).ending == ending


@pytest.mark.parametrize(
    ("finish", "ending"),
    [
        *[(finish, None) for finish in (None, "STOP", "eos", "end_turn")],
        *[(finish, "error") for finish in ("OTHER", "language", "stop: OTHER", "content_filter_error", 7)],
        ("content_filter: SAFETY", "blocked"),
        ("MAX_TOKENS", "truncated"),
        ("function_call_filter: UNEXPECTED_TOOL_CALL", "unparsed_call"),
    ],
)
def test_only_a_known_finish_reason_means_that_a_reply_is_whole(finish, ending):
    assert read_completion(completion(finish, content="Sure."), REQUEST).ending == ending


def test_advice_blames_the_server_only_for_its_own_faults():
    def detail(finish, text):
        return read_completion(completion(finish, content=text), REQUEST).detail

    assert "repeated itself" in detail("length", "I will add the two numbers now. " * 40)
    assert "Raise --max-tokens" in detail("length", Path(__file__).read_text()[:1500])
    assert "tool parser" in detail("stop", '<tool_call>{"name": "add"}</tool_call>')
    assert "tool parser" not in detail("stop", '{"name": "add", "arguments": {}}')


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *[(name, "add") for name in ("functions.add:0", " add\n", "add<|channel|>json", "addcommentary", "addadd")],
        *[(name, name) for name in ("add_up", "add.undo", "subtract")],
    ],
)
def test_debris_around_a_name_is_dropped_and_another_name_is_not_guessed_at(written, meant):
    assert read_completion(call(written), REQUEST).step.calls[0].name == meant


def test_words_that_an_error_repeats_from_the_conversation_are_no_evidence():
    said = "the message was flagged by the content filter"
    assert classify(400, {"error": f"Bad input near: {said}"}).kind == "blocked"
    assert classify(400, {"error": f"Bad input near: {said}"}, [{"content": f"Tell Bo {said}."}]).kind == "rejected"


def test_calls_past_the_limit_are_answered_but_not_run():
    body = call("add", a=1, b=2)
    body["choices"][0]["message"]["tool_calls"] *= MAX_CALLS_PER_TURN + 2
    assert [bool(each.output) for each in read_completion(body, REQUEST).step.calls].count(True) == 2


def test_json_that_would_break_the_store_is_tamed_or_refused():
    assert loads('{"a": NaN, "b": 1e999}') == {"a": None, "b": None}
    with pytest.raises(ValueError, match="nested"):
        loads("[" * 5000 + "]" * 5000)


@pytest.mark.parametrize(
    ("status", "body", "kind"),
    [
        (400, {"error": {"message": "prompt is too long: 210000 tokens > 200000 maximum"}}, "context_overflow"),
        (500, {"error": {"message": "the request exceeds the available context size"}}, "context_overflow"),
        (400, {"message": "litellm.ContextWindowExceededError: input is too long"}, "context_overflow"),
        (413, "Request Entity Too Large", "context_overflow"),
        (403, {"error": {"message": "This model requires moderation. Your input was flagged."}}, "blocked"),
        (400, {"error": {"message": "Output blocked by content filtering policy"}}, "blocked"),
        (400, {"error": {"code": "data_inspection_failed"}}, "blocked"),
        (500, {"error": {"message": "Content filter service unavailable"}}, "transient"),
        (403, "<html>Blocked by our usage policy</html>", "key"),
        (422, {"detail": [{"msg": "Field required", "input": "my post was flagged"}]}, "rejected"),
        (500, {"error": {"message": "Guardrail failed: connection refused"}}, "transient"),
        (500, {"error": {"message": "Error while running guardrail: Internal Server Error"}}, "transient"),
        (502, {"error": {"message": "Bad gateway: could not connect to moderation service"}}, "transient"),
        (400, {"error": {"message": "The model `omni-moderation` does not support chat"}}, "rejected"),
        (400, {"error": {"message": "Violated guardrail policy"}}, "blocked"),
        (400, {"error": {"message": "Request blocked by the moderation layer"}}, "blocked"),
        (403, {"error": {"message": "Your account has been flagged and suspended."}}, "key"),
        (403, {"error": {"message": "Access terminated due to violation of our policies"}}, "key"),
        (402, {"error": {"message": "Pay up"}}, "quota"),
        (429, {"error": {"message": "You exceeded your current quota. Retry in 8s."}}, "rate"),
        (400, [{"error": {"message": "API key not valid."}}], "key"),
        (500, {"error": {"message": "No.", "code": "content_policy_violation"}}, "blocked"),
        (500, {"error": {"message": "No.", "code": "content_filter_error"}}, "transient"),
        (502, {"error": {"message": "The prompt was flagged, then the upstream hung up"}}, "transient"),
        (400, {"error": {"message": "Content safety check could not be run; try again"}}, "rejected"),
        (200, {"error": {"message": "Moderation is temporarily offline"}}, "transient"),
        (403, {"error": {"message": "This request violates your company's egress policy"}}, "key"),
        (400, {"error": {"message": "Failed to parse input at pos 9: your post was flagged as spam"}}, "rejected"),
        (400, {"error": {"message": 'Bad call {"body": "Payment required, or no usage policy"}'}}, "rejected"),
        (500, {"error": {"message": "Cannot parse tool call arguments: the context window is full"}}, "unparsed_call"),
        (200, {"error": {"code": "bio_policy", "message": "We limit this."}}, "blocked"),
        (200, {"error": {"type": "rate_limit_error", "message": "Wait"}}, "rate"),
        (400, {"error": {"message": "No content filter policy named strict exists"}}, "rejected"),
        (400, {"error": {"message": "Unable to respond, as this appears to violate our Usage Policy"}}, "blocked"),
        (529, {"error": {"message": "Overloaded"}}, "transient"),
    ],
)
def test_an_error_is_known_by_its_meaning_in_any_wording(status, body, kind):
    assert classify(status, body).kind == kind
