"""The Responses and Messages APIs for the test server, as strict as the providers, and streams for all three.

A test scripts its replies as chat completions, and reads the conversation in chat form, whichever API is spoken.
"""

import json
import re


class Rejected(Exception):
    """A request that the provider would answer with a 400."""


def require(condition, message):
    if not condition:
        raise Rejected(message)


def require_only(given, allowed):
    for name in given.keys() - set(allowed.split()):
        raise Rejected(f"{name}: Extra inputs are not permitted")


def halves(text):
    return [text[: len(text) // 2], text[len(text) // 2 :]]


def as_stream(events):
    """`events` are objects, or text such as `[DONE]`."""
    named = (f"event: {e['type']}\n" if isinstance(e, dict) and "type" in e else "" for e in events)
    data = (each if isinstance(each, str) else json.dumps(each) for each in events)
    return "".join(f"{name}data: {text}\n\n" for name, text in zip(named, data, strict=True))


def as_call(call_id, name, arguments):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


class Chat:
    def messages(self, body):
        return body["messages"]

    def check(self, body, headers):
        """Servers of this API differ too much to have rules."""

    def reply(self, completion):
        return completion

    def events(self, body):
        [choice] = body["choices"]
        message, deltas = dict(choice["message"]), []
        calls = message.pop("tool_calls", [])
        for key, value in message.items():
            deltas += [{key: half} for half in halves(value)] if value and key != "role" else [{key: value}]
        for index, call in enumerate(calls):
            first, second = halves(call["function"]["arguments"])
            opening = call | {"index": index, "function": call["function"] | {"arguments": first}}
            deltas += [{"tool_calls": [opening]}, {"tool_calls": [{"index": index, "function": {"arguments": second}}]}]
        chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
        last = {"choices": [{key: value for key, value in choice.items() if key != "message"} | {"delta": {}}]}
        return [*chunks, last, {"choices": [], "usage": body["usage"]}, "[DONE]"]


class Responses:
    """Every reply opens with a reasoning item, which must come back as it was."""

    def __init__(self):
        self._given = {}

    def messages(self, body):
        messages = []
        for item in body["input"]:
            if item.get("type") == "function_call_output":
                messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
            elif item.get("role") in ("system", "user"):
                messages.append(item)
            else:
                if messages[-1]["role"] != "assistant":
                    messages.append({"role": "assistant", "tool_calls": []})
                if item.get("type") == "function_call":
                    messages[-1]["tool_calls"].append(as_call(item["call_id"], item["name"], item["arguments"]))
        return messages

    def check(self, body, headers):
        fields = "model input tools tool_choice temperature top_p max_output_tokens reasoning store include stream"
        require_only(body, f"{fields} safety_identifier")
        for tool in body.get("tools", []):
            require_only(tool, "type name description parameters strict")
        items = body["input"]
        for earlier, item in zip([{}, *items], items, strict=False):
            require_only(item, "type id role status content summary encrypted_content call_id name arguments output")
            if item.get("type") == "reasoning":
                require(item == self._given.get(item["id"]), "The encrypted content could not be verified.")
            elif item.get("id") and not earlier.get("id"):
                raise Rejected(f"Item {item['id']} was provided without its required 'reasoning' item.")
        calls = [item for item in items if item.get("type") == "function_call"]
        answered = [item["call_id"] for item in items if item.get("type") == "function_call_output"]
        require([call["call_id"] for call in calls] == answered, "No tool output found for a function call.")
        require(all(answered) and len(set(answered)) == len(answered), "Each call_id must be a string of its own.")
        require(all(re.fullmatch(r"[\w-]+", call["name"]) for call in calls), "A name does not match the pattern.")

    def reply(self, completion):
        [choice] = completion["choices"]
        message, number = choice["message"], len(self._given)
        summary = [{"type": "summary_text", "text": text} for text in [message.get("reasoning_content")] if text]
        thought = {"type": "reasoning", "id": f"rs_{number}", "summary": summary, "encrypted_content": f"gAAA{number}"}
        self._given[thought["id"]] = thought
        parts = [{"type": "output_text", "text": message["content"], "annotations": []}] if message["content"] else []
        parts += [{"type": "refusal", "refusal": message["refusal"]}] if message.get("refusal") else []
        said = {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed", "content": parts}
        calls = [
            {"type": "function_call", "id": f"fc_{number}_{index}", "call_id": call["id"], **call["function"]}
            for index, call in enumerate(message.get("tool_calls", []))
        ]
        finish = choice["finish_reason"]
        cut = {"length": "max_output_tokens", "stop": None, "tool_calls": None}.get(finish, finish)
        usage = {"input_tokens": 20, "output_tokens": 5, "total_tokens": 25}
        usage |= {"input_tokens_details": {"cached_tokens": 8}, "output_tokens_details": {"reasoning_tokens": 2}}
        return {
            "id": f"resp_{number}",
            "object": "response",
            "created_at": 1,
            "model": "m",
            "status": "failed" if "error" in choice else "incomplete" if cut else "completed",
            "error": {"code": "server_error", "message": choice["error"]["message"]} if "error" in choice else None,
            "incomplete_details": {"reason": cut} if cut else None,
            "output": [thought, *([said] if parts else []), *calls],
            "usage": usage,
        }

    def events(self, body):
        opening = {"type": "response.created", "response": body | {"status": "in_progress", "output": []}}
        done = [{"type": "response.output_item.done", "item": item} for item in body["output"]]
        return [opening, *done, {"type": f"response.{body['status']}", "response": body}]


class Messages:
    """Every reply opens with a signed thinking block, which must come back as it was."""

    def __init__(self):
        self._given, self._call_ids = {}, set()

    def messages(self, body):
        messages = [{"role": "system", "content": body["system"]}] if "system" in body else []
        for turn in body["messages"]:
            blocks = (
                [{"type": "text", "text": turn["content"]}] if isinstance(turn["content"], str) else turn["content"]
            )
            if turn["role"] == "assistant":
                calls = [as_call(b["id"], b["name"], json.dumps(b["input"])) for b in blocks if b["type"] == "tool_use"]
                messages.append({"role": "assistant", "tool_calls": calls})
                continue
            for block in blocks:
                result = {"role": "tool", "tool_call_id": block.get("tool_use_id"), "content": block.get("content")}
                messages.append({"role": "user", "content": block["text"]} if block["type"] == "text" else result)
        return messages

    def check(self, body, headers):
        fields = "model max_tokens messages system tools tool_choice thinking output_config cache_control stream"
        require_only(body, fields)
        require("max_tokens" in body and "anthropic-version" in headers, "A required field or header is missing.")
        for tool in body.get("tools", []):
            require(tool.keys() == {"name", "description", "input_schema"}, "tools: Field required")
        used, unanswered = [], []
        for index, turn in enumerate(body["messages"]):
            require_only(turn, "role content")
            require(turn["role"] == ("user", "assistant")[index % 2] and turn["content"], "Roles must alternate.")
            blocks = turn["content"] if isinstance(turn["content"], list) else []
            require(all(b["text"].strip() for b in blocks if b["type"] == "text"), "Text blocks must be non-empty.")
            results = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
            require(results == unanswered, "Each tool_use needs its tool_result in the next message.")
            calls = [block for block in blocks if block["type"] == "tool_use"]
            require(all(isinstance(call["input"], dict) for call in calls), "input: Input should be a dictionary")
            unanswered = [call["id"] for call in calls]
            used += unanswered
            # A fork's first steps are another model's, and have no thinking to send back.
            if turn["role"] == "assistant" and (not calls or calls[0]["id"] in self._call_ids):
                require(blocks[0] == self._given.get(blocks[0].get("signature")), "Invalid signature in thinking block")
        require(all(used) and len(set(used)) == len(used), "tool_use ids must be unique")

    def reply(self, completion):
        [choice] = completion["choices"]
        if "error" in choice:
            return {"type": "error", "error": {"type": "api_error", "message": choice["error"]["message"]}}
        message, signature = choice["message"], f"signed{len(self._given)}"
        thought = {"type": "thinking", "thinking": message.get("reasoning_content", ""), "signature": signature}
        self._given[signature] = thought
        calls = [
            {"type": "tool_use", "id": call["id"], "name": call["function"]["name"], "input": _parsed(call["function"])}
            for call in message.get("tool_calls", [])
        ]
        self._call_ids |= {call["id"] for call in calls}
        reasons = {"stop": "end_turn", "tool_calls": "tool_use", "length": "max_tokens", "content_filter": "refusal"}
        usage = {"input_tokens": 9, "cache_creation_input_tokens": 3, "cache_read_input_tokens": 8, "output_tokens": 5}
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": "m",
            "content": [thought, {"type": "text", "text": message["content"] or message.get("refusal", "")}, *calls],
            "stop_reason": reasons.get(choice["finish_reason"], choice["finish_reason"]),
            "usage": usage | {"output_tokens_details": {"thinking_tokens": 2}},
        }

    def events(self, body):
        if body["type"] == "error":
            return [body]
        opening = body | {"content": [], "stop_reason": None, "usage": body["usage"] | {"output_tokens": 1}}
        events = [{"type": "message_start", "message": opening}, {"type": "ping"}]
        for index, block in enumerate(body["content"]):
            streamed = {key: block[key] for key in ("text", "thinking") if key in block}
            deltas = [{"type": f"{key}_delta", key: half} for key, text in streamed.items() for half in halves(text)]
            empty = dict.fromkeys(streamed, "")
            if "signature" in block:
                empty["signature"] = ""
                deltas.append({"type": "signature_delta", "signature": block["signature"]})
            if "input" in block:
                empty["input"] = {}
                deltas += [{"type": "input_json_delta", "partial_json": h} for h in halves(json.dumps(block["input"]))]
            events.append({"type": "content_block_start", "index": index, "content_block": block | empty})
            events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
            events.append({"type": "content_block_stop", "index": index})
        ending = {"delta": {"stop_reason": body["stop_reason"]}, "usage": {"output_tokens": 5}}
        return [*events, {"type": "message_delta", **ending}, {"type": "message_stop"}]


def _parsed(function):
    try:
        return json.loads(function["arguments"])
    except ValueError:
        return function["arguments"]
