"""Read a list of chat messages, which may hold the items of OpenAI's Responses API too.

OpenAI's and Anthropic's messages differ only in fields that cannot be mistaken for each other. Inspect's logs and
OpenTelemetry's spans hold such messages too, with parts of their own.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from agentsim.core.records import Call, Step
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

_TEXT = ("text", "input_text", "output_text", "summary_text", "reasoning_text")
_REASONING = ("thinking", "reasoning", "redacted_thinking", "reasoningContent")
_CALLS = ("tool_use", "tool_call", "tool-call", "function_call", "toolUse", "functionCall")
_RESULTS = ("tool_result", "tool-result", "tool_call_response", "function_response", "toolResult", "functionResponse")
_MEDIA = ("image", "image_url", "audio", "video", "file", "document", "blob", "uri", "data", "container_upload")
# Bedrock and Gemini name a part by its key, and not by a `type`.
_KEYED = (*_CALLS, *_RESULTS, "reasoningContent", "text", *_MEDIA)
_CALL_ID = ("tool_use_id", "tool_call_id", "toolUseId", "toolCallId", "call_id")
_TOOL_NAME = ("name", "toolName", "function")
# A call that these items lead to has an item of its own.
_WITHOUT_A_DEED = ("mcp_list_tools", "mcp_approval_request", "mcp_approval_response")
_ITEM_RESULT = ("output", "outputs", "result", "results", "error")
_NOT_ARGUMENTS = ("type", "id", "call_id", "name", "status", *_ITEM_RESULT)


def is_item(value: Any) -> bool:
    return _is_message(value) or _kind_of(value).endswith(("_call", "_call_output")) or _kind_of(value) == "reasoning"


def entries_in(items: Iterable[Any]) -> list[Entry]:
    """One reply's reasoning, words and calls are items that follow each other. They make one step."""
    entries: list[Entry] = []
    for item in items:
        for entry in _entries_of_message(item) if _is_message(item) else _entries_of_item(item):
            last = entries[-1] if entries else None
            if isinstance(entry, Step) and isinstance(last, Step) and _goes_on(last, item):
                last.text += entry.text
                last.refusal += entry.refusal
                last.reasoning = "\n\n".join(filter(None, [last.reasoning, entry.reasoning]))
                last.calls += entry.calls
            else:
                entries.append(entry)
    return entries


def text_in(content: Any) -> str:
    """Return a content's text, with a label for each picture or file. Anything else is written as JSON."""
    if isinstance(content, str) or content is None:
        return content or ""
    parts = _as_list(content)
    if not (parts and all(isinstance(part, dict) and _is_readable(part) for part in parts)):
        return json.dumps(content, ensure_ascii=False)
    return "\n".join(_words_of(_typed(part)) for part in parts)


def unknown(value: Any) -> Gap:
    return Gap(UNKNOWN_PART, f"This is of no known form: {dumps(value)}")


def _goes_on(step: Step, item: Any) -> bool:
    """A message starts a step of its own, unless only reasoning came before it."""
    return not (_is_message(item) and (step.text or step.refusal or step.calls))


def _entries_of_item(item: Any) -> Iterator[Entry]:
    kind = _kind_of(item)
    if kind == "reasoning":
        yield Step(reasoning=text_in(item.get("content") or item.get("summary") or None))
    elif kind.endswith("_call"):
        arguments = first_of(item, "arguments", "action", "operation", "args")
        if arguments is None:
            arguments = {key: value for key, value in item.items() if key not in _NOT_ARGUMENTS}
        # A tool of the provider's own, such as `web_search_call`, is named by its item.
        name = item.get("name") or kind.removesuffix("_call")
        yield Step(calls=[logged_call(first_of(item, "call_id", "id"), name, arguments)])
        if first_of(item, *_ITEM_RESULT) is not None:
            yield _result_of_item(item)
    elif kind.endswith("_call_output"):
        yield _result_of_item(item)
    elif kind not in _WITHOUT_A_DEED:
        yield unknown(item)


def _result_of_item(item: dict[str, Any]) -> ToolResult:
    ok = False if item.get("error") or item.get("status") == "failed" else None
    return ToolResult(as_text(first_of(item, "call_id", "id")), "", text_in(first_of(item, *_ITEM_RESULT)), ok)


def _entries_of_message(message: dict[str, Any]) -> Iterator[Entry]:
    role, content = message["role"].lower(), first_of(message, "content", "parts", "text")
    parts = [_typed(part) for part in _as_list(content) if part is not None]
    results = [_result(part) for part in parts if part["type"].endswith(_RESULTS)]
    others = [part for part in parts if not part["type"].endswith(_RESULTS)]
    if role in ("assistant", "model", "ai", "agent"):
        yield from _reply(message, others)
        yield from results
        return
    if role in ("tool", "function", "ipython"):
        yield from results or [_result(message | {"id": None, "content": content})]
    elif role in ("user", "human", "system", "developer"):
        yield from results
        if others or not results:
            yield Said("user" if role in ("user", "human") else "system", text_in(others))
    else:
        yield unknown(message)
        yield Said("user", f"[{role}] {text_in(content)}")
    if message.get("tool_calls") or any(part["type"].endswith(_CALLS) for part in others):
        yield unknown(message)


def _reply(message: dict[str, Any], parts: list[dict[str, Any]]) -> list[Entry]:
    texts, gaps = [], []
    thoughts = [as_text(first_of(message, "reasoning_content", "reasoning"))]
    step = Step(refusal=as_text(message.get("refusal")))
    listed = parsed(message.get("tool_calls") or message.get("toolCalls") or message.get("function_call") or [])
    requested = [as_object(each) for each in _as_list(listed)]
    # LangChain lists each call both as a part and under `tool_calls`.
    listed_ids = [each["id"] for each in requested if each.get("id") and "type" in each]
    for part in parts:
        if part["type"].endswith(_CALLS):
            if part.get("id") not in listed_ids:
                requested.append(part)
        elif part["type"] in _REASONING or part.get("thought") is True:
            thoughts.append(text_in(first_of(part, "thinking", "reasoning", "text", "content", "summary")))
        elif part["type"] == "refusal":
            step.refusal += as_text(part.get("refusal"))
        else:
            texts.append(_words_of(part))
            if not _is_readable(part):
                gaps.append(unknown(part))
    calls = [each | as_object(parsed(first_of(each, "function", "custom", "server_tool_call"))) for each in requested]
    step.calls = [_call(fields) for fields in calls]
    step.text, step.reasoning = "\n".join(filter(None, texts)), "\n\n".join(filter(None, thoughts))
    count_tokens(step, message.get("usage"))
    # A tool that the provider ran has its result beside its arguments.
    return [step, *gaps, *(_result(fields) for fields in calls if "result" in fields)]


def _call(fields: dict[str, Any]) -> Call:
    arguments = first_of(fields, "arguments", "input", "args", "parameters")
    if "custom" in fields:
        arguments = {"input": arguments}
    return logged_call(first_of(fields, *_CALL_ID, "id"), first_of(fields, *_TOOL_NAME), arguments)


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
    call_id = ids[0] if isinstance(ids, list) and ids else ids
    return ToolResult(as_text(call_id), as_text(first_of(fields, *_TOOL_NAME)), text, ok)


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


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("role"), str)


def _kind_of(item: Any) -> str:
    return as_text(as_object(item).get("type"))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
