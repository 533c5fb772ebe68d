"""OpenAI's Responses API, with nothing stored at the provider: every output item is sent back."""

from collections.abc import AsyncIterable
from typing import Any

from agentsim.models.base import ChatMessage, Reply, Request
from agentsim.models.repair import as_object, as_text, fault_in, objects_in, read_message, text_of, token_count
from agentsim.models.wires import Body, Sampling, Wire

# Where a message of the conversation keeps the items that it was read from.
_ITEMS = "responses_items"
_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")


class Responses(Wire):
    route = "responses"

    def fields(self, sampling: Sampling) -> Body:
        reasoning = {"effort": sampling.reasoning_effort, "summary": "auto" if sampling.summaries else None}
        return {
            "temperature": sampling.temperature,
            "max_output_tokens": sampling.max_tokens,
            "reasoning": {key: value for key, value in reasoning.items() if value} or None,
            "safety_identifier": sampling.safety_identifier,
            "stream": sampling.stream or None,
            "store": False,
            "include": ["reasoning.encrypted_content"],
        }

    def conversation(self, request: Request) -> Body:
        body: Body = {"input": [item for message in request.messages for item in _items_of(message)]}
        if request.tools:
            # Strict mode would make every optional argument required.
            body["tools"] = [{"type": "function", **tool["function"], "strict": False} for tool in request.tools]
            if request.force_call:
                body["tool_choice"] = "required"
        return body

    async def assemble(self, events: AsyncIterable[Body]) -> Body | None:
        whole, done = None, []
        async for event in events:
            if event.get("type") == "response.output_item.done":
                done.append(event.get("item"))
            elif event.get("type") in _LAST_EVENTS and not (whole and event["type"] == "response.completed"):
                whole = {"status": event["type"].removeprefix("response.")} | as_object(event.get("response"))
        return whole | {"output": whole.get("output") or done} if whole else None

    def read(self, body: Any, request: Request, sent: Body) -> Reply:
        fields = as_object(body)
        if fields.get("error") or not (isinstance(fields.get("output"), list) or fields.get("status") == "incomplete"):
            raise fault_in(body, "a response", request)
        items = objects_in(body.get("output"))
        calls = [item | {"id": item.get("call_id")} for item in items if item.get("type") == "function_call"]
        message = {"content": [part for item in items for part in _parts_of(item)], "tool_calls": calls}
        reply = read_message(message, request, _reason_of(body, items, sent), body.get("usage"))
        repaired = iter(reply.message.get("tool_calls", ()))
        reply.message[_ITEMS] = [
            item | _call_item(next(repaired)) if item.get("type") == "function_call" else item for item in items
        ]
        return reply


def _reason_of(body: Body, items: list[Body], sent: Body) -> str:
    status = as_text(body.get("status"))
    if reason := as_text(as_object(body.get("incomplete_details")).get("reason")):
        return reason
    # llama.cpp says `completed` of a reply that it cut off.
    limit = token_count(sent.get("max_output_tokens"))
    if limit and token_count(as_object(body.get("usage")).get("output_tokens")) >= limit:
        return "max_output_tokens"
    return "incomplete" if any(item.get("status") == "incomplete" for item in items) else status


def _parts_of(item: Body) -> list[Any]:
    if item.get("type") == "reasoning":
        thoughts = objects_in(item.get("content")) or objects_in(item.get("summary"))
        return [{"type": "reasoning", "text": "\n\n".join(as_text(thought.get("text")) for thought in thoughts)}]
    if item.get("type") != "message":
        return []
    content = item.get("content")
    if item.get("phase") == "commentary":
        return [{"type": "reasoning", "text": f"\n\n{text_of(content)}"}]
    return content if isinstance(content, list) else [content]


def _items_of(message: ChatMessage) -> list[Body]:
    if _ITEMS in message:
        return list(message[_ITEMS])
    text = text_of(message.get("content"))
    if message["role"] == "tool":
        return [{"type": "function_call_output", "call_id": message["tool_call_id"], "output": text}]
    calls = [_call_item(call) for call in message.get("tool_calls") or ()]
    return calls if calls and not text else [{"role": message["role"], "content": text}, *calls]


def _call_item(call: Body) -> Body:
    name, arguments = call["function"]["name"], call["function"]["arguments"]
    return {"type": "function_call", "call_id": call["id"], "name": name, "arguments": arguments}


WIRE = Responses()
