"""Read a conversation from OpenTelemetry's GenAI spans."""

from collections.abc import Iterator
from typing import Any

from agentsim.core.records import Step
from agentsim.models.repair import as_object, as_text, token_count
from agentsim.traces.import_messages import entries_in, text_in, unknown
from agentsim.traces.spans import Span
from agentsim.traces.transcript import (
    LACKS_A_PART,
    UNREAD_ARGUMENTS,
    Gap,
    Said,
    ToolResult,
    Transcript,
    first_of,
    give_result,
    logged_call,
    parsed,
)

_REPLYING = ("chat", "generate_content", "text_completion")
_SILENT = ("embeddings", "embedding", "create_agent", "retrieval")
# The convention's own key comes first, and then those of Pydantic AI and of Google's ADK.
_ARGUMENTS = ("gen_ai.tool.call.arguments", "tool_arguments", "gcp.vertex.agent.tool_call_args")
_RESULT = ("gen_ai.tool.call.result", "tool_response", "gcp.vertex.agent.tool_response")
_ROLE_EVENTS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}


def transcripts_of_spans(name: str, spans: list[Span]) -> Iterator[Transcript]:
    """Yield nothing for spans that have nothing to do with a model. The spans come in the order of their starts."""
    # A sub-agent's spans are no part of the request in which it was called, so a tool's span has no parent here.
    parents = {span.id: span.parent for span in spans if not _is_tool(span)}
    tools = {span.id: _tool_name(span) for span in spans if _is_tool(span)}
    spans = [span for span in spans if _operation_of(span) not in _SILENT]
    if not any(key.startswith(("gen_ai.", "llm.")) for span in spans for key in span.fields):
        return
    transcript = Transcript("otel", id=name)
    exchanges = {span: found for span in spans if not _is_tool(span) and any(found := _exchange(span))}
    # An agent's span repeats what the spans inside it hold.
    outer = {each for span in exchanges for each in _ancestors(span, parents)}
    # A client's span and its provider's may both stand for one request.
    with_words = {span.id for span in exchanges if span.id not in outer and _is_reply(span)}
    was_run: set[int] = set()
    for span in spans:
        if _is_tool(span):
            # A client and a server may each have a span for one call.
            if not span.parent or tools.get(span.parent) != _tool_name(span):
                _add_run(transcript, span, was_run)
        elif span.id in outer:
            continue
        elif span in exchanges:
            _add_exchange(transcript, span, *exchanges[span])
        elif _is_reply(span) and with_words.isdisjoint(_ancestors(span, parents)):
            transcript.add(Gap(LACKS_A_PART, f"The span {span.name} has no messages. Turn on their capture."))
    for span, (sent, received) in exchanges.items():
        if span.id in outer:
            entries = entries_in(sent + received)
            transcript.add_history(each for each in entries if isinstance(each, Step) and each.calls)
    yield transcript


def _add_exchange(transcript: Transcript, span: Span, sent: list[Any], received: list[Any]) -> None:
    attributes = span.fields
    transcript.model = transcript.model or as_text(attributes.get("gen_ai.request.model"))
    transcript.offer(attributes.get("gen_ai.tool.definitions") or _indexed(attributes, "llm.request.functions"))
    if system := text_in(parsed(attributes.get("gen_ai.system_instructions"))):
        transcript.add_history([Said("system", system)])
    transcript.add_history(entries_in(sent))
    replies = entries_in(received)
    transcript.add(*replies)
    if any(isinstance(each, Step) for each in replies):
        usage = {key.removeprefix("gen_ai.usage."): value for key, value in attributes.items()}
        step = transcript.steps[-1]
        step.input_tokens = token_count(first_of(usage, "input_tokens", "prompt_tokens"))
        step.output_tokens = token_count(first_of(usage, "output_tokens", "completion_tokens"))
        step.cached_tokens = token_count(first_of(usage, "cache_read.input_tokens", "cache_read_input_tokens"))
        transcript.end_by(as_object(received[-1]).get("finish_reason"))
    elif span.ok is not False:
        transcript.add(Gap(LACKS_A_PART, f"The span {span.name} has no reply."))


def _add_run(transcript: Transcript, span: Span, was_run: set[int]) -> None:
    """A tool's span tells how its call went. A call that no message holds gets a step of its own."""
    attributes, events = span.attributes, dict(span.events)
    arguments = first_of(attributes, *_ARGUMENTS)
    if arguments is None:
        arguments = events.get("gen_ai.tool.message", {}).get("content")
    run = logged_call(attributes.get("gen_ai.tool.call.id"), _tool_name(span), arguments)
    calls = [call for call in transcript.calls if call.name == run.name and id(call) not in was_run]
    calls = [call for call in calls if call.id == run.id or not (call.id and run.id)]
    call = next((each for each in calls if each.arguments == run.arguments), calls[0] if calls else run)
    if call is run:
        transcript.add(Step(calls=[run]))
        if arguments is None:
            transcript.add(Gap(UNREAD_ARGUMENTS, f"The span {span.name} does not give its call's arguments."))
    was_run.add(id(call))
    result = first_of(attributes, *_RESULT)
    if result is None:
        result = parsed(events.get("gen_ai.choice", {}).get("message"))
    ok = False if attributes.get("gen_ai.tool.status") == "error" else span.ok
    if result is not None or ok is False:
        give_result(call, ToolResult(call.id, call.name, text_in(result), ok))


def _exchange(span: Span) -> tuple[list[Any], list[Any]]:
    """Return the messages that were sent to the model and those that came back, under any generation of keys."""
    sent = _messages(span.fields, "gen_ai.input.messages", "gen_ai.prompt", "user")
    received = _messages(span.fields, "gen_ai.output.messages", "gen_ai.completion", "assistant")
    sent = sent or [_of_event(fields, _ROLE_EVENTS[name]) for name, fields in span.events if name in _ROLE_EVENTS]
    received = received or [_of_event(fields, "assistant") for name, fields in span.events if name == "gen_ai.choice"]
    return sent, received


def _messages(attributes: dict[str, Any], key: str, older_key: str, role: str) -> list[Any]:
    written = parsed(attributes.get(key) or _indexed(attributes, older_key) or attributes.get(older_key) or [])
    if isinstance(written, str):
        # JSON that does not parse was cut short by the exporter. It may have held a call.
        return [unknown(written)] if written.lstrip().startswith(("[", "{")) else [{"role": role, "content": written}]
    messages = written if isinstance(written, list) else written.get("messages") or [written]
    has_fields = {"role", "content", "parts", "tool_calls", "function_call"}
    return [{"role": role} | _with_parts(each) if as_object(each).keys() & has_fields else each for each in messages]


def _of_event(fields: dict[str, Any], role: str) -> dict[str, Any]:
    fields = fields | as_object(parsed(fields.get("gen_ai.event.content")))
    inner = parsed(fields.get("message"))
    message = fields | (inner if isinstance(inner, dict) else {"content": first_of(fields, "message", "content")})
    return _with_parts(message | {"role": role, "tool_call_id": first_of(message, "tool_call_id", "id")})


def _with_parts(message: dict[str, Any]) -> dict[str, Any]:
    """An attribute is flat, so a list of parts is written in it as JSON."""
    content = parsed(message.get("content"))
    marks = {"type", "text", "toolUse", "toolResult"}
    are_parts = isinstance(content, list) and content and all(as_object(each).keys() & marks for each in content)
    return message | {"content": content} if are_parts else message


def _indexed(attributes: dict[str, Any], prefix: str) -> list[Any]:
    """Make a list of keys such as `gen_ai.prompt.2.tool_calls.0.name`."""
    tree: dict[str, Any] = {}
    for key, value in attributes.items():
        *path, last = key.removeprefix(f"{prefix}.").split(".")
        if key.startswith(f"{prefix}.") and path and path[0].isdecimal():
            node = tree
            for name in path:
                node = node.setdefault(name, {})
            node[last] = value
    return list(_with_lists(tree))


def _with_lists(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    if all(key.isdecimal() for key in node):
        return [_with_lists(node[key]) for key in sorted(node, key=int)]
    return {key: _with_lists(value) for key, value in node.items()}


def _ancestors(span: Span, parents: dict[str, str]) -> Iterator[str]:
    parent = span.parent
    for _ in parents:
        if not parent:
            return
        yield parent
        parent = parents.get(parent, "")


def _is_tool(span: Span) -> bool:
    if operation := _operation_of(span):
        return bool(operation == "execute_tool")
    kind = as_text(first_of(span.attributes, "traceloop.span.kind", "openinference.span.kind"))
    return kind.lower() == "tool" or "gen_ai.tool.name" in span.attributes or span.name.startswith("execute_tool ")


def _tool_name(span: Span) -> str:
    name = first_of(span.attributes, "gen_ai.tool.name", "traceloop.entity.name", "tool.name")
    return as_text(name or span.name.removeprefix("execute_tool "))


def _is_reply(span: Span) -> bool:
    is_llm = span.attributes.get("openinference.span.kind") == "LLM"
    return (is_llm or _operation_of(span) in _REPLYING) and span.ok is not False


def _operation_of(span: Span) -> Any:
    return first_of(span.attributes, "gen_ai.operation.name", "llm.request.type")
