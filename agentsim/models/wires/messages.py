"""Anthropic's Messages API. Thinking blocks go back with their signatures, and all results in one message."""

from collections.abc import AsyncIterable
from typing import Any, ClassVar

from agentsim.core.secrets import hide_secrets
from agentsim.formats.jsontext import loads, well_formed
from agentsim.models.base import ChatMessage, Reply, Request
from agentsim.models.endings import worse_reason
from agentsim.models.repair import as_json, as_object, as_text, fault_in, objects_in, read_message, text_of, token_count
from agentsim.models.wires import Body, Sampling, Wire
from agentsim.models.wires.events import joined
from agentsim.options.providers import DEFAULT_MAX_TOKENS

# Where a message of the conversation keeps the blocks that it was read from.
_BLOCKS = "messages_blocks"


class Messages(Wire):
    route = "messages"
    key_header = "x-api-key"
    headers: ClassVar[dict[str, str]] = {"anthropic-version": "2023-06-01"}

    def fields(self, sampling: Sampling) -> Body:
        effort = sampling.reasoning_effort
        thinking = {"type": "adaptive", "display": "summarized"} if sampling.summaries else None
        return {
            "temperature": sampling.temperature,
            "max_tokens": sampling.max_tokens or DEFAULT_MAX_TOKENS,
            "output_config": {"effort": effort} if effort not in (None, "none") else None,
            "thinking": {"type": "disabled"} if effort == "none" else thinking,
            "stream": sampling.stream or None,
            "cache_control": {"type": "ephemeral"} if sampling.cache else None,
        }

    def conversation(self, request: Request) -> Body:
        system: list[str] = []
        turns: list[Body] = []
        for message in request.messages:
            if message["role"] in ("system", "developer"):
                system.append(text_of(message["content"]))
            elif blocks := _blocks_of(message):
                role = "assistant" if message["role"] == "assistant" else "user"
                if turns and turns[-1]["role"] == role:
                    turns[-1]["content"] += blocks
                else:
                    turns.append({"role": role, "content": blocks})
        body: Body = {"messages": turns} | ({"system": "\n\n".join(system)} if system else {})
        if request.tools:
            body["tools"] = [_tool_of(tool["function"]) for tool in request.tools]
            if request.force_call:
                body["tool_choice"] = {"type": "any"}
        return body

    async def assemble(self, events: AsyncIterable[Body]) -> Body | None:
        message: Body = {}
        blocks: dict[str, Body] = {}
        async for event in events:
            kind, index, delta = event.get("type"), str(event.get("index")), as_object(event.get("delta"))
            if kind == "message_start":
                message = as_object(event.get("message"))
            elif kind == "content_block_start":
                blocks[index] = as_object(event.get("content_block"))
            elif kind == "content_block_delta":
                block = blocks.setdefault(index, {})
                for key in delta.keys() & {"text", "thinking", "signature", "partial_json"}:
                    block[key] = joined(as_text(block.get(key)), as_text(delta[key]))
            elif kind == "message_delta":
                counted = {key: value for key, value in as_object(event.get("usage")).items() if value is not None}
                reason = worse_reason(message.get("stop_reason"), delta.get("stop_reason"))
                message |= delta | {"stop_reason": reason, "usage": as_object(message.get("usage")) | counted}
            elif kind == "message_stop" and message.get("stop_reason"):
                return message | {"content": [_with_input(block) for block in blocks.values()]}
        return None

    def read(self, body: Any, request: Request, sent: Body) -> Reply:
        if not isinstance(body, dict) or body.get("error") or not ("content" in body or body.get("stop_reason")):
            raise fault_in(body, "a message", request)
        content = body.get("content")
        blocks = [{"type": "text", "text": content}] if isinstance(content, str) else objects_in(content)
        said = [block for block in blocks if block.get("type") in ("text", "thinking")]
        calls = [block | {"arguments": block.get("input")} for block in blocks if block.get("type") == "tool_use"]
        usage = _usage_of(as_object(body.get("usage")))
        reply = read_message({"content": said, "tool_calls": calls}, request, body.get("stop_reason"), usage)
        if reply.ending and (explanation := as_text(as_object(body.get("stop_details")).get("explanation"))):
            reply.detail += f" {hide_secrets(explanation)[:600]}"
        repaired = iter(reply.message.get("tool_calls", ()))
        reply.message[_BLOCKS] = [
            block | _call_block(next(repaired)) if block.get("type") == "tool_use" else block for block in blocks
        ]
        return reply


def _usage_of(usage: Body) -> Body:
    """Here, `input_tokens` leaves out what was read from the cache or written to it."""
    cached = token_count(usage.get("cache_read_input_tokens"))
    uncached = token_count(usage.get("input_tokens")) + token_count(usage.get("cache_creation_input_tokens"))
    thinking = as_object(usage.get("output_tokens_details")).get("thinking_tokens")
    return {
        "input_tokens": cached + uncached,
        "output_tokens": usage.get("output_tokens"),
        "input_tokens_details": {"cached_tokens": cached},
        "output_tokens_details": {"reasoning_tokens": thinking},
    }


def _with_input(block: Body) -> Body:
    if text := block.pop("partial_json", ""):
        block["input"] = as_json(text, otherwise=text)
    return block


def _blocks_of(message: ChatMessage) -> list[Body]:
    text = text_of(message.get("content"))
    if message["role"] == "tool":
        failed = {"is_error": True} if text.startswith("Error: ") else {}
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": text, **failed}]
    calls = map(_call_block, message.get("tool_calls") or ())
    blocks = message.get(_BLOCKS) or [{"type": "text", "text": text}, *calls]
    # The API sends blank text, and rejects it.
    return [
        block | {"text": well_formed(as_text(block["text"]))} if block.get("type") == "text" else block
        for block in blocks
        if block.get("type") != "text" or as_text(block.get("text")).strip()
    ]


def _call_block(call: Body) -> Body:
    function = call["function"]
    return {"type": "tool_use", "id": call["id"], "name": function["name"], "input": loads(function["arguments"])}


def _tool_of(function: Body) -> Body:
    schema = function.get("parameters") or {"type": "object"}
    return {"name": function["name"], "description": function["description"], "input_schema": schema}


WIRE = Messages()
