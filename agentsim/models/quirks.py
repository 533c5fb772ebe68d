"""The form of request that one server takes. It starts as the API's own, and changes with what is rejected."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from agentsim.models.base import TOKEN_LIMITS, ChatMessage, Request
from agentsim.models.gemini import for_gemini
from agentsim.models.repair import text_of
from agentsim.models.wires import Body, Sampling, Wire, wire_for


@dataclass(frozen=True)
class ServerQuirks:
    api: str
    sampling: Sampling
    # The user's own fields, which are never changed or dropped.
    params: Mapping[str, object] = field(default_factory=dict)
    # The user named the API, so it stays.
    is_pinned: bool = False
    is_gemini: bool = False
    # Our fields that the server rejects, in the request and in the model's earlier messages.
    dropped: frozenset[str] = frozenset()
    dropped_from_history: frozenset[str] = frozenset()
    renames_max_tokens: bool = False
    has_system_role: bool = True
    takes_parallel_calls: bool = True

    @cached_property
    def wire(self) -> Wire:
        return wire_for(self.api)

    @cached_property
    def fields(self) -> Body:
        """All that is sent beside the model's name and the conversation."""
        fields = {name: value for name, value in self.wire.fields(self.sampling).items() if name not in self.dropped}
        if self.renames_max_tokens and self.api == "chat":
            fields["max_completion_tokens"] = fields.pop("max_tokens", None)
        if not self.params.keys().isdisjoint(TOKEN_LIMITS):
            fields = {name: value for name, value in fields.items() if name not in TOKEN_LIMITS}
        for name, value in self.params.items():
            ours = fields.get(name)
            fields[name] = ours | value if isinstance(ours, dict) and isinstance(value, dict) else value
        return {name: value for name, value in fields.items() if value is not None}

    def body(self, model: str, request: Request) -> Body:
        messages = request.messages
        if not self.has_system_role:
            messages = _with_system_as_user(messages)
        if self.dropped_from_history:
            messages = [{k: v for k, v in each.items() if k not in self.dropped_from_history} for each in messages]
        if not self.takes_parallel_calls:
            messages = _with_one_call_each(messages)
        tools = [for_gemini(tool) for tool in request.tools] if self.is_gemini else request.tools
        conversation = self.wire.conversation(replace(request, messages=messages, tools=tools))
        return {"model": model, **self.fields, **conversation}

    def sampled(self, **changes: Any) -> "ServerQuirks":
        return replace(self, sampling=replace(self.sampling, **changes))


def _with_system_as_user(messages: list[ChatMessage]) -> list[ChatMessage]:
    system = [text_of(message["content"]) for message in messages if message["role"] == "system"]
    others = [message for message in messages if message["role"] != "system"]
    if system and others and others[0]["role"] == "user":
        system.append(text_of(others.pop(0)["content"]))
    return [{"role": "user", "content": "\n\n".join(system)}, *others] if system else others


def _with_one_call_each(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Each further call of a message gets a message of its own, just before its result."""
    retold: list[ChatMessage] = []
    held_back: dict[str, Body] = {}
    for message in messages:
        if call := held_back.pop(message.get("tool_call_id", ""), None):
            retold.append({"role": "assistant", "content": None, "tool_calls": [call]})
        calls = message.get("tool_calls") or []
        held_back |= {call["id"]: call for call in calls[1:]}
        retold.append(message | {"tool_calls": calls[:1]} if calls else message)
    return retold
