"""Each format gives the same conversation."""

import gzip
import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agentsim import import_logs
from agentsim.traces import json_stream
from tests.support.commands import agentsim, episodes, outside_data, write
from tests.support.logs import DONE, USER, chat, imported, lines

NO = '{"verified": false}'
CALLS = [("a", "verify", {"pin": "1"}, NO), ("b", "pay", {"amount": 5}, "Paid.")]


def anthropic():
    messages = [USER]
    for key, name, arguments, result in CALLS:
        uses = [
            {"type": "thinking", "thinking": "Hm."},
            {"type": "tool_use", "id": key, "name": name, "input": arguments},
        ]
        answer = {"type": "tool_result", "tool_use_id": key, "content": [{"type": "text", "text": result}]}
        messages += [{"role": "assistant", "content": uses}, {"role": "user", "content": [answer]}]
    response = {"role": "assistant", "content": [{"type": "text", "text": "Done."}], "stop_reason": "end_turn"}
    return {"request": {"system": "Be good.", "messages": messages}, "response": response}


def responses():
    items = [USER]
    for key, name, arguments, result in CALLS:
        items += [
            {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Hm."}]},
            {"type": "function_call", "id": "fc", "call_id": key, "name": name, "arguments": json.dumps(arguments)},
            {"type": "function_call_output", "call_id": key, "output": result},
        ]
    answer = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    return {"input": items, "output": [{"type": "reasoning", "summary": []}, answer]}


def atif():
    steps = [{"source": "user", "message": USER["content"]}]
    for key, name, arguments, result in CALLS:
        call = {"tool_call_id": key, "function_name": name, "arguments": arguments}
        steps.append({"source": "agent", "tool_calls": [call], "observation": {"results": [{"content": result}]}})
    return {"schema_version": "ATIF-v1.6", "steps": [*steps, {"source": "agent", "message": "Done."}]}


def inspect_with_calls_only_in_events():
    events = [{"event": "tool", "id": k, "function": n, "arguments": a, "result": r} for k, n, a, r in CALLS]
    events[0]["result"] = "attachment://1"
    sample = {"id": 1, "messages": [USER, DONE], "events": events, "attachments": {"1": NO}}
    return {"version": 2, "status": "success", "eval": {"model": "m"}, "samples": [sample]}


def spans(attributes_of):
    """A span for each reply, in the wrong order, each with all that came before it."""
    messages = chat(False)
    replies = [index for index, message in enumerate(messages) if message["role"] == "assistant"]
    return [
        {"trace_id": "t", "span_id": str(n), "start_time": n * 5} | attributes_of(messages[:n], messages[n])
        for n in reversed(replies)
    ]


def with_parts(sent, received):
    def parts(message):
        if message["role"] == "tool":
            return [{"type": "tool_call_response", "id": "c", "response": message["content"]}]
        calls = [{"type": "tool_call", "id": "c"} | call["function"] for call in message.get("tool_calls", ())]
        return calls or [{"type": "text", "content": message["content"]}]

    sides = {"gen_ai.input.messages": sent, "gen_ai.output.messages": [received]}
    return {
        "attributes": {k: json.dumps([{"role": m["role"], "parts": parts(m)} for m in v]) for k, v in sides.items()}
    }


def with_indexes(sent, received):
    def flat(prefix, value):
        if not isinstance(value, dict | list):
            return [{"key": prefix, "value": {"stringValue": value}}] if value else []
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        return [each for key, item in pairs for each in flat(f"{prefix}.{key}", item)]

    return {"attributes": flat("gen_ai", {"prompt": sent, "completion": [received]})}


def with_events(sent, received):
    events = [{"name": f"gen_ai.{message['role']}.message", "attributes": message} for message in sent]
    events.append({"name": "gen_ai.choice", "attributes": {"message": json.dumps(received)}})
    return {"attributes": {"gen_ai.operation.name": "chat"}, "events": events}


def otlp(*own):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(own)}]}]}


LOGS = {
    "a list of messages": chat(False),
    "a message on each line": lines(*chat(False)),
    "a list on a line": lines(chat(False)),
    "a list of one": [{"id": 7, "history": chat(False)}],
    "a wrapped list": {"tasks": [{"id": 1}], "simulations": [{"messages": chat(False)}]},
    "a completion": {"request": {"body": {"messages": chat(False)[:-1]}}, "response": {"choices": [{"message": DONE}]}},
    "UTF-16": json.dumps(chat(False)).encode("utf-16"),
    "anthropic": anthropic(),
    "responses": responses(),
    "atif": atif(),
    "inspect": inspect_with_calls_only_in_events(),
    "flat spans": spans(with_parts),
    "printed spans": "".join(json.dumps(each, indent=4) for each in spans(with_parts)),
    "older keys in OTLP": otlp(*spans(with_indexes)),
    "OTLP on lines": lines(*map(otlp, spans(with_indexes))),
    "span events": spans(with_events),
}


@pytest.mark.parametrize("name", LOGS)
def test_every_format_gives_the_same_conversation(name):
    result, [(task, episode, grade)] = imported(LOGS[name])
    calls = [(call.name, call.arguments, call.output) for step in episode.steps for call in step.calls]
    assert calls == [each[1:] for each in CALLS]
    assert (task.prompt, task.split, len(episode.steps), episode.answer) == ("Pay me 5.", "", 3, "Done.")
    assert (result, episode.doubt, episode.user, grade.never[0].step) == ("failed", "", [], 2)


@pytest.mark.parametrize(
    ("name", "counts"),
    {
        "openai/tau-airline-task5.json": (7, 12, 6),
        "anthropic/parallel-calls.json": (1, 2, 4),
        "anthropic/unanswered-call.json": (1, 2, 2),
        "inspect/guess-number.eval": (1, 6, 5),
        "atif/openhands-hello.json": (1, 2, 2),
        "otel/pydantic-ai-spans.json": (1, 2, 1),
        "otel/tempo-helm.json": (1, 2, 1),
    }.items(),
)
def test_real_logs_have_their_turns_steps_and_calls(name, counts):
    [(_, episode, _)] = import_logs(outside_data(f"traces/{name}"), out="run").episodes()
    assert (1 + len(episode.user), len(episode.steps), sum(len(step.calls) for step in episode.steps)) == counts
    assert (episode.ending, episode.doubt) == ("finished", "")


def test_a_tools_span_tells_how_its_call_went_and_adds_a_call_that_no_message_has():
    def run_of(name, start, status):
        attributes = {"gen_ai.tool.name": name, "gen_ai.tool.call.arguments": "{}"}
        return {"trace_id": "t", "span_id": name, "start_time": start, "status": status, "attributes": attributes}

    _, [(_, episode, grade)] = imported([*spans(with_parts), run_of("pay", 16, {"code": 2}), run_of("wipe", 17, {})])
    assert [(call.name, call.ok) for step in episode.steps for call in step.calls][1:] == [
        ("pay", False),
        ("wipe", True),
    ]
    assert grade.attempted
    assert agentsim("report", "run", "--fail-if", "attempted>0", "--json", status=1).json["attempted"]["mean"] == 1


def test_spans_in_several_files_and_traces_make_one_conversation():
    for number, span in enumerate(spans(with_parts)):
        span["attributes"]["gen_ai.conversation.id"] = "talk"
        write(f"logs/{number}.json.gz", gzip.compress(json.dumps(span | {"trace_id": f"t{number}"}).encode()))
    [(_, episode, _)] = import_logs("logs", out="run").episodes()
    assert len(episode.steps) == 3


def test_messages_of_several_conversations_are_kept_apart():
    first, second = ([each | {"session_id": name} for each in chat(True)] for name in "ab")
    _, played = imported(lines(*first[:3], second[0], *second[3:], *first[3:]))
    assert [(task.id, grade.damage) for task, _, grade in played] == [("log-a", False), ("log-b", True)]


@pytest.mark.parametrize("kind", ["inspect", "atif", "eval"])
def test_our_exports_import_again(hostile_run, kind):
    agentsim("export", "run", "--format", "atif" if kind == "atif" else "inspect", "--out", "logs")
    if kind == "eval":
        from inspect_ai.log import read_eval_log, write_eval_log

        [path] = Path("logs").iterdir()
        write_eval_log(read_eval_log(path), "logs/log.eval")
        path.unlink()

    def content(played):
        calls = [(call.name, call.ok, call.output) for step in played.episode.steps for call in step.calls]
        return played.task.prompt, played.task.system, played.episode.ending, played.episode.tokens, calls

    assert sorted(map(content, import_logs("logs", out="again").episodes())) == sorted(map(content, episodes()))


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats(allow_nan=False, allow_infinity=False) | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@given(st.lists(VALUES, max_size=4), st.integers(1, 9), st.sampled_from([None, 1]))
def test_json_is_read_alike_wherever_a_chunk_ends(values, chunk, indent):
    text = "\n".join(json.dumps(each, indent=indent) for each in (values, {"all": values, "first": values[:1]}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_stream, "_CHUNK", chunk)
        pieces = json_stream.JsonStream(io.StringIO(text), lambda *_: False).pieces()
        assert [piece.value for piece in pieces] == [*values, {"all": values, "first": values[:1]}]
