"""Read chat messages. OpenAI's and Anthropic's differ only in fields that cannot be mistaken for each other.

Inspect's logs and OpenTelemetry's spans hold such messages too, with parts of their own.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from agentsim.core.records import Step
from agentsim.formats.jsontext import dumps
from agentsim.models.repair import as_object, as_text
from agentsim.traces.transcript import (
    UNKNOWN_PART,
    Entry,
    Gap,
    Said,
    ToolResult,
    count_tokens,
    first_of,
    logged_call,
    parsed,
)

_ASSISTANT = ("assistant", "model", "ai", "agent")
_TEXT = ("text", "input_text", "output_text", "summary_text", "reasoning_text")
_REASONING = ("thinking", "reasoning", "redacted_thinking", "reasoningContent")
_CALLS = ("tool_use", "tool_call", "tool-call", "function_call", "toolUse", "functionCall")
_RESULTS = ("tool_result", "tool-result", "tool_call_response", "function_response", "toolResult", "functionResponse")
_MEDIA = ("image", "image_url", "audio", "video", "file", "document", "blob", "uri", "data", "container_upload")
# Bedrock and Gemini name a part by its key, and not by a `type`.
_KEYED = (*_CALLS, *_RESULTS, "reasoningContent", "text", *_MEDIA)
_CALL_ID = ("tool_use_id", "tool_call_id", "toolUseId", "toolCallId", "call_id")


def is_message(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("role"), str)


def entries_of(message: dict[str, Any]) -> Iterator[Entry]:
    role, content = message["role"].lower(), first_of(message, "content", "parts", "text")
    parts = [_typed(part) for part in (content if isinstance(content, list) else [content]) if part is not None]
    results = [_result(part) for part in parts if part["type"].endswith(_RESULTS)]
    others = [part for part in parts if not part["type"].endswith(_RESULTS)]
    if role in _ASSISTANT:
        yield from _reply(message, others)
        yield from results
    elif role in ("tool", "function", "ipython"):
        yield from results or [_result(message | {"id": None, "content": content})]
    elif role in ("user", "human", "system", "developer"):
        yield from results
        if others or not results:
            yield Said("user" if role in ("user", "human") else "system", text_in(others))
    else:
        yield unknown(message)
        yield Said("user", f"[{role}] {text_in(content)}")
    if role not in _ASSISTANT and (message.get("tool_calls") or any(part["type"].endswith(_CALLS) for part in others)):
        yield unknown(message)


def text_in(content: Any) -> str:
    """Return a content's text, with a label for each picture or file. Anything else is written as JSON."""
    parts = content if isinstance(content, list) else [content]
    if isinstance(content, str) or content is None:
        return content or ""
    if not (parts and all(isinstance(part, dict) and _is_readable(part) for part in parts)):
        return json.dumps(content, ensure_ascii=False)
    return "\n".join(_words_of(_typed(part)) for part in parts)


def unknown(value: Any) -> Gap:
    return Gap(UNKNOWN_PART, f"This is of no known form: {dumps(value)}")


def _reply(message: dict[str, Any], parts: Iterable[dict[str, Any]]) -> Iterator[Entry]:
    texts, thoughts, after = [], [as_text(first_of(message, "reasoning_content", "reasoning"))], list[Entry]()
    step = Step(refusal=as_text(message.get("refusal")))
    listed = parsed(message.get("tool_calls") or message.get("toolCalls") or message.get("function_call") or [])
    requested = [as_object(each) for each in (listed if isinstance(listed, list) else [listed])]
    for part in parts:
        if part["type"].endswith(_CALLS):
            # LangChain lists each call both as a part and under `tool_calls`.
            if not any(each.get("id") and each["id"] == part.get("id") for each in requested if "type" in each):
                requested.append({key: value for key, value in part.items() if key != "type"})
        elif part["type"] in _REASONING or part.get("thought") is True:
            thoughts.append(text_in(first_of(part, "thinking", "reasoning", "text", "content", "summary")))
        elif part["type"] == "refusal":
            step.refusal += as_text(part.get("refusal"))
        else:
            texts.append(_words_of(part))
            after += [] if _is_readable(part) else [unknown(part)]
    for each in requested:
        after += _add_call(step, each)
    step.text, step.reasoning = "\n".join(filter(None, texts)), "\n\n".join(filter(None, thoughts))
    count_tokens(step, message.get("usage"))
    yield step
    yield from after


def _add_call(step: Step, written: dict[str, Any]) -> list[Entry]:
    fields = written | as_object(parsed(first_of(written, "function", "custom", "server_tool_call")))
    arguments = first_of(fields, "arguments", "input", "args", "parameters")
    if "custom" in written:
        arguments = {"input": arguments}
    name = first_of(fields, "name", "toolName", "function")
    call, gaps = logged_call(first_of(fields, *_CALL_ID, "id"), name, arguments)
    step.calls.append(call)
    # A tool that the provider ran has its result beside its arguments.
    return [*gaps, _result(fields)] if "result" in fields else [*gaps]


def _result(fields: dict[str, Any]) -> ToolResult:
    ids = first_of(fields, *_CALL_ID, "id", "tool_call_ids")
    text = text_in(first_of(fields, "content", "response", "result", "output", "server_tool_call_response"))
    is_error, ok = first_of(fields, "is_error", "isError"), None
    if error := fields.get("error"):
        text, ok = text or as_text(as_object(error).get("message") or error), False
    elif isinstance(is_error, bool):
        ok = not is_error
    elif fields.get("status") in ("success", "error"):
        ok = fields["status"] == "success"
    name = first_of(fields, "name", "toolName", "function")
    return ToolResult(as_text(ids[0] if isinstance(ids, list) and ids else ids), as_text(name), text, ok)


def _typed(part: Any) -> dict[str, Any]:
    if not isinstance(part, dict):
        return {"type": "text", "text": as_text(part)}
    if isinstance(part.get("type"), str):
        return part
    kind = next((key for key in _KEYED if part.get(key) is not None), "")
    return part | as_object(part.get(kind)) | {"type": kind}


def _is_readable(part: dict[str, Any]) -> bool:
    """Whether it is a part of text or of media. A tool's own record may have a field named `text` or `type` too."""
    if (kind := part.get("type")) in _TEXT:
        return isinstance(first_of(part, "text", "content"), str)
    if isinstance(kind, str):
        return kind.removeprefix("input_") in _MEDIA and not part.keys() & {"id", "name"}
    return len(part) == 1 and isinstance(part.get("text"), str)


def _words_of(part: dict[str, Any]) -> str:
    if not _is_readable(part):
        return json.dumps(part, ensure_ascii=False)
    return as_text(first_of(part, "text", "content")) if part["type"] in _TEXT else f"[{part['type']}]"
