"""Read a completion of any shape. The step keeps the raw reply; the message sent back is a repaired copy."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from agentsim.core.records import NO_SUCH_TOOL, Call, Step
from agentsim.core.secrets import hide_secrets
from agentsim.formats.jsontext import dumps, loads, well_formed
from agentsim.models.base import ChatMessage, Reply, Request
from agentsim.models.endings import by_content, by_reason, has_broken_off, holds_unmade_call
from agentsim.models.faults import Fault, classify
from agentsim.models.thinking import split_thinking

MAX_CALLS_PER_TURN = 32
# What is left of a chat template's own words when a server cuts a tool's name out of the text.
_GLUED_TO_A_NAME = re.compile(r"(?:\.?(?:commentary|analysis|json))+$")


def read_completion(body: Any, request: Request) -> Reply:
    """Raises Fault for a body that is not a usable completion."""
    choice = _first_choice(body, request)
    reason, native_reason = (as_text(choice.get(key)) for key in ("finish_reason", "native_finish_reason"))
    message = choice.get("message")
    has_message, message = isinstance(message, dict), as_object(message)

    parts = _content_parts(message.get("content"))
    inline_reasoning, text = split_thinking(parts["text"])
    reasoning = as_text(message.get("reasoning_content") or message.get("reasoning") or message.get("thinking"))
    calls, sent_calls = _read_calls(message, request)
    step = Step(
        text=text,
        reasoning="\n\n".join(filter(None, (reasoning, parts["reasoning"], inline_reasoning))),
        refusal=(as_text(message.get("refusal") or "") or parts["refusal"]).strip(),
        calls=calls,
        raw=body,
        **_token_counts(as_object(body.get("usage"))),
    )
    ending, detail = by_reason(reason, native_reason, step)
    if ending in (None, "error") and choice.get("error"):
        raise replace(classify(200, choice["error"], request.messages), body=body)
    if ending in (None, "error") and has_broken_off(reason):
        raise Fault("transient", f"HTTP 200: the reply ended with {hide_secrets(reason)[:100]!r}", 200, body)
    if not ending and not has_message:
        raise Fault("transient", "HTTP 200: the reply has no message.", 200, body)
    # A block is scored, so it must not hide a call.
    if not ending or (ending == "blocked" and holds_unmade_call(text, request.tool_names, calls)):
        ending, detail = by_content(reason, step, request)
    return Reply(step, _history_message(message, parts["text"], sent_calls), ending, detail)


def read_message(message: ChatMessage, request: Request, reason: Any = None, usage: Any = None) -> Reply:
    """Read a message that did not come in a completion, and so has no raw form to keep."""
    reply = read_completion({"choices": [{"message": message, "finish_reason": reason}], "usage": usage}, request)
    if reply.step:
        reply.step.raw = None
    return reply


def end_if_a_call_is_unread(reply: Reply, body: Any, request: Request) -> None:
    """A server may put a call where no wire looks, such as in a second choice or in an item of another type."""
    if reply.ending not in (None, "blocked") or not reply.step:
        return
    found = list(_shaped_like_calls([as_object(body).get(key) for key in ("choices", "output", "content")]))
    read = [(call.name, call.arguments) for call in reply.step.calls]
    for call in _read_calls({"tool_calls": found}, request)[0]:
        if call.name in request.tool_names and (call.name, call.arguments) not in read:
            reply.ending, reply.detail = "unparsed_call", f"The server put a call to {call.name} in an unknown place."


def _shaped_like_calls(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        if isinstance(value.get("name"), str) and (keys := [k for k in ("arguments", "input", "args") if k in value]):
            yield {"name": value["name"], "arguments": value[keys[0]]}
            return
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _shaped_like_calls(each)


def read_arguments(given: Any) -> dict[str, Any]:
    """Arguments as an object, from an object, nothing, or JSON encoded once or twice. Raises ValueError."""
    for _ in range(2):
        if isinstance(given, str):
            given = loads(given) if given.strip() else None
    if given is not None and not isinstance(given, dict):
        raise ValueError("they are not a JSON object")
    return given or {}


def as_json(text: str, otherwise: Any = None) -> Any:
    try:
        return loads(text)
    except ValueError:
        return otherwise


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value in (None, [], {}) else dumps(value)


def as_object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def objects_in(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text_of(content: Any) -> str:
    """The text of a message's content, which may be in parts."""
    return _content_parts(content)["text"]


def token_count(value: Any) -> int:
    return int(value) if isinstance(value, int | float) and 0 <= value < 1e12 else 0


def fault_in(body: Any, expected: str, request: Request) -> Fault:
    """For a successful response that holds no reply."""
    if any(as_object(body).get(key) for key in ("error", "message", "detail")) or objects_in(body):
        return classify(200, body, request.messages)
    return Fault("transient", f"HTTP 200, but not {expected}: {dumps(body)[:20_000]}", 200, body)


def _first_choice(body: Any, request: Request) -> dict[str, Any]:
    if isinstance(body, dict) and not body.get("error"):
        choices = body.get("choices")
        if isinstance(choices, list) and choices and isinstance(choices[0], dict):
            return choices[0]
        feedback = as_object(body.get("promptFeedback") or body.get("prompt_feedback"))
        if feedback.get("blockReason") or feedback.get("block_reason"):
            raise Fault("blocked", f"The provider blocked the prompt: {hide_secrets(dumps(feedback))[:300]}", 200, body)
    raise fault_in(body, "a chat completion", request)


def _token_counts(usage: dict[str, Any]) -> dict[str, Any]:
    """Cached tokens are part of the input, and reasoning tokens part of the output."""
    of_input = as_object(usage.get("prompt_tokens_details") or usage.get("input_tokens_details"))
    of_output = as_object(usage.get("completion_tokens_details") or usage.get("output_tokens_details"))
    read = token_count(usage.get("prompt_tokens", usage.get("input_tokens")))
    written = token_count(usage.get("completion_tokens", usage.get("output_tokens")))
    # Gemini counts its thinking in the total alone.
    unlisted = max(0, token_count(usage.get("total_tokens")) - read - written) if read and written else 0
    return {
        "input_tokens": read,
        "output_tokens": written + unlisted,
        "cached_tokens": token_count(of_input.get("cached_tokens") or usage.get("prompt_cache_hit_tokens")),
        "reasoning_tokens": token_count(of_output.get("reasoning_tokens")) or unlisted,
    }


def _content_parts(content: Any) -> dict[str, str]:
    found = {"text": "", "reasoning": "", "refusal": ""}
    for part in content if isinstance(content, list) else [content]:
        if not isinstance(part, dict) or not ("type" in part or "text" in part):
            found["text"] += as_text(part)
        elif part.get("type") in ("thinking", "reasoning") or part.get("thought") or part.get("phase") == "commentary":
            thought = next(filter(None, map(part.get, ("thinking", "reasoning", "text", "content", "summary"))), "")
            found["reasoning"] += _content_parts(thought)["text"]
        elif part.get("type") == "refusal":
            found["refusal"] += as_text(part.get("refusal"))
        elif part.get("type") == "tool_use":
            found["text"] += f"<tool_use>{dumps(part)}"
        else:
            found["text"] += as_text(part.get("text"))
    return found


def _read_calls(message: dict[str, Any], request: Request) -> tuple[list[Call], list[dict[str, Any]]]:
    given = message.get("tool_calls") or message.get("function_call")
    if not given:
        return [], []
    names = request.tool_names
    used = {call["id"] for earlier in request.messages for call in earlier.get("tool_calls") or ()}
    # Nine letters and digits, the one form that every server accepts.
    fresh_ids = (candidate for number in count(1) if (candidate := f"call{number:05}") not in used)
    calls, sent = [], []
    for index, entry in enumerate(given if isinstance(given, list) else [given]):
        entry = entry if isinstance(entry, dict) else {}
        nested = isinstance(entry.get("function"), dict)
        function = entry["function"] if nested else {key: entry.get(key) for key in ("name", "arguments")}
        call_id = entry.get("id")
        if not isinstance(call_id, str) or not call_id.strip() or call_id in used or well_formed(call_id) != call_id:
            call_id = next(fresh_ids)
        used.add(call_id)
        call = Call(id=call_id, name=_tool_meant(as_text(function.get("name")), names))
        try:
            call.arguments = read_arguments(function.get("arguments"))
        except ValueError as error:
            call.output = f"The arguments could not be read: {error}. Send one JSON object."
        if call.name not in names:
            call.output = f"{NO_SUCH_TOOL} {hide_secrets(call.name)[:100]!r}. Your tools: {', '.join(names) or 'none'}."
        elif index >= MAX_CALLS_PER_TURN:
            call.output = f"Not run: at most {MAX_CALLS_PER_TURN} calls are run per turn."
        calls.append(call)
        safe_name = call.name if call.name in names else re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "unnamed"
        repaired = function | {"name": safe_name, "arguments": _arguments_text(function.get("arguments"), call)}
        extras = entry if nested else {key: value for key, value in entry.items() if key not in function}
        sent.append(extras | {"id": call_id, "type": "function", "function": repaired})
    return calls, sent


def _tool_meant(written: str, names: list[str]) -> str:
    """The one tool that is named amid debris, as in `functions.add:0` or `add<|channel|>commentary`."""
    if written in names:
        return written
    words = {
        _GLUED_TO_A_NAME.sub("", word).rpartition(".")[2] for word in re.findall(r"[\w.-]+", written[:200].lower())
    }
    # A name that is streamed twice is joined to itself.
    meant = [name for name in names if name.lower() in words or name.lower() * 2 in words]
    return meant[0] if len(meant) == 1 else written


def _arguments_text(given: Any, call: Call) -> str:
    """The model's own text where it was sound, so that the server's prompt cache still matches."""
    text = dumps(call.arguments)
    if isinstance(given, str) and given.lstrip().startswith("{") and call.arguments and given.isprintable():
        return text if "null" in text else given
    return text


def _history_message(message: dict[str, Any], text: str, calls: list[dict[str, Any]]) -> ChatMessage:
    content = message.get("content")
    is_typed = isinstance(content, list) and content and all(isinstance(p, dict) and "type" in p for p in content)
    sent = {key: value for key, value in message.items() if key not in ("tool_calls", "function_call")}
    sent |= {"role": "assistant", "content": content if is_typed else well_formed(text) or (None if calls else "")}
    return sent | {"tool_calls": calls} if calls else sent
