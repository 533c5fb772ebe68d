"""OpenAI's Chat Completions, which most servers copy. Conversations are kept in its form."""

from collections.abc import AsyncIterable
from typing import Any

from agentsim.models.base import Reply, Request
from agentsim.models.endings import worse_reason
from agentsim.models.repair import as_object, as_text, objects_in, read_completion
from agentsim.models.wires import Body, Sampling, Wire
from agentsim.models.wires.events import joined

# Servers repeat these in each chunk. Any other text comes in pieces.
_SENT_WHOLE = {"role", "id", "type", "format", "index"}


class ChatCompletions(Wire):
    route = "chat/completions"

    def fields(self, sampling: Sampling) -> Body:
        streaming = {"stream": True, "stream_options": {"include_usage": True}} if sampling.stream else {}
        return {
            "temperature": sampling.temperature,
            "max_tokens": sampling.max_tokens,
            "reasoning_effort": sampling.reasoning_effort,
            "cache_control": {"type": "ephemeral"} if sampling.cache else None,
            "safety_identifier": sampling.safety_identifier,
            # Of the servers of this API, only Gemini's has to be asked.
            "extra_body": {"google": {"thinking_config": {"include_thoughts": True}}} if sampling.summaries else None,
            **streaming,
        }

    def conversation(self, request: Request) -> Body:
        body: Body = {"messages": request.messages}
        if request.tools:
            body["tools"] = request.tools
            if request.force_call:
                body["tool_choice"] = "required"
        return body

    async def assemble(self, events: AsyncIterable[Body]) -> Body | None:
        whole: Body = {}
        choices: dict[str, Body] = {"": {"message": {}}}
        async for event in events:
            whole |= {key: value for key, value in event.items() if value}
            for piece in objects_in(event.get("choices")):
                _add_to_choice(choices.setdefault(as_text(piece.get("index") or ""), {"message": {}}), piece)
        first = choices[""]
        if not (first.get("finish_reason") or first.get("error")):
            return None
        for call in objects_in(first["message"].get("tool_calls")):
            call.pop("index", None)
        return whole | {"choices": list(choices.values())}

    def read(self, body: Any, request: Request, sent: Body) -> Reply:
        return read_completion(body, request)


def _add_to_choice(choice: Body, piece: Body) -> None:
    for key, value in piece.items():
        if key == "delta":
            _add(choice["message"], as_object(value))
        elif value and key.endswith("finish_reason"):
            choice[key] = worse_reason(choice.get(key), value)
        elif value:
            # A chunk's own message usually repeats the pieces. It is kept apart, since it may hold another call.
            choice["last_message" if key == "message" else key] = value


def _add(whole: Body, piece: Body) -> None:
    for key, value in piece.items():
        earlier = whole.get(key)
        if key in ("tool_calls", "reasoning_details") and isinstance(value, list):
            whole[key] = entries = earlier if isinstance(earlier, list) else []
            for entry in objects_in(value):
                _add(_entry_continued(entries, entry), entry)
        elif isinstance(value, str) and isinstance(earlier, str):
            if key not in _SENT_WHOLE and not (key == "name" and value == earlier):
                whole[key] = joined(earlier, value)
            elif not earlier:
                whole[key] = value
        elif isinstance(value, dict) and isinstance(earlier, dict):
            _add(earlier, value)
        elif key == "content" and earlier and value:
            whole[key] = _as_parts(earlier) + _as_parts(value)
        elif isinstance(value, list) and isinstance(earlier, list):
            earlier.extend(value)
        elif value or (earlier is None and value is not None):
            whole[key] = value


def _entry_continued(entries: list[Body], piece: Body) -> Body:
    """Some servers give every call the same index, or none. A new id or a new object then starts a new call."""
    latest = next((entry for entry in reversed(entries) if entry.get("index") == piece.get("index")), None)
    if latest is None or _starts_anew(latest, piece):
        entries.append(latest := {})
    return latest


def _starts_anew(latest: Body, piece: Body) -> bool:
    earlier, function = as_object(latest.get("function")), as_object(piece.get("function"))
    if not function:
        return any(piece.get(key) and latest.get(key) not in (None, piece[key]) for key in ("id", "type"))
    if not (function.get("name") and earlier.get("name")):
        return False
    is_closed = str(earlier.get("arguments")).endswith("}") and str(function.get("arguments")).startswith("{")
    return is_closed or bool(piece.get("id") and piece["id"] != latest.get("id"))


def _as_parts(content: Any) -> list[Any]:
    return content if isinstance(content, list) else [{"type": "text", "text": content}]


WIRE = ChatCompletions()
