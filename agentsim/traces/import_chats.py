"""Find the conversations in a JSON object: a request with its response, or a program's own record of messages."""

from collections.abc import Iterator
from typing import Any

from agentsim.core.records import Step
from agentsim.models.repair import as_object, as_text, objects_in
from agentsim.traces.import_messages import entries_in, is_item, text_in, unknown
from agentsim.traces.transcript import LACKS_A_PART, Gap, Said, Transcript, count_tokens, first_of, parsed

ID_KEYS = ("conversation_id", "session_id", "sessionId", "thread_id")

_REQUEST = ("request", "body", "request_body", "kwargs", "inputs", "input")
_RESPONSE = ("response", "response_body", "body", "outputs", "output", "completion")
_MESSAGES = ("messages", "traj", "history", "conversation", "input", "items")


def transcripts_in(record: Any) -> Iterator[Transcript]:
    """Yield nothing for a record that holds no messages, at any depth."""
    if _holds_items(record):
        transcript = Transcript("messages")
        transcript.add(*entries_in(record))
        yield transcript
    elif isinstance(record, list):
        found = [list(transcripts_in(each)) for each in record]
        if any(found):
            for own in found:
                yield from own or [Transcript.unreadable("It holds no messages, though others in its list do.")]
    elif isinstance(record, dict) and (whole := _transcript_of(record)):
        yield whole
    elif isinstance(record, dict):
        for value in record.values():
            yield from transcripts_in(value)


def _transcript_of(record: dict[str, Any]) -> Transcript | None:
    request, response = _unwrapped(record, _REQUEST), _unwrapped(record, _RESPONSE)
    lists = {key: items for key, value in request.items() if _holds_items(items := parsed(value))}
    key = next((key for key in (*_MESSAGES, *lists) if key in lists and key not in _RESPONSE), None)
    # An agent's framework may answer with `messages` of its own, beside those that it was given.
    has_own_messages = response.get("messages") not in (record.get("messages"), request.get("messages"))
    replies = _replies(response, (*_RESPONSE, "messages") if has_own_messages else _RESPONSE)
    if key is None and not replies:
        return None
    transcript = Transcript("messages", id=as_text(first_of(record, *ID_KEYS, "id", "task_id")))
    transcript.model = as_text(request.get("model") or response.get("model"))
    transcript.offer(first_of(request, "tools", "functions"))
    if system := text_in(first_of(request, "system", "instructions", "system_prompt")):
        transcript.add(Said("system", system))
    if key:
        transcript.add(*entries_in(lists.pop(key)))
    elif prompt := text_in(first_of(request, "input", "prompt")):
        transcript.add(Said("user", prompt))
    if request.get("previous_response_id") or not (key or transcript.opening):
        transcript.add(Gap(LACKS_A_PART, "The messages that came before are not in the log."))
    _add_reply(transcript, replies, response)
    made = [(call.name, call.arguments) for call in transcript.calls]
    for items in lists.values():
        steps = [entry for entry in entries_in(items) if isinstance(entry, Step)]
        if any((call.name, call.arguments) not in made for step in steps for call in step.calls):
            transcript.add(unknown(items))
    return transcript


def _add_reply(transcript: Transcript, replies: list[Any], response: dict[str, Any]) -> None:
    entries = entries_in(replies)
    # A response that has the user's messages too repeats the whole conversation.
    if any(isinstance(each, Said) for each in entries):
        transcript.add_history(entries)
    else:
        transcript.add(*entries)
    if any(isinstance(each, Step) for each in entries):
        count_tokens(transcript.steps[-1], response.get("usage"))
    last = (objects_in(response.get("choices")) or [response])[-1] | as_object(response.get("incomplete_details"))
    transcript.end_by(first_of(last, "finish_reason", "stop_reason", "reason"))
    if response.get("error") and not replies:
        transcript.ending, transcript.detail = "error", as_text(response["error"])[:500]
    # It may be a stream of events that holds a call, unless it only repeats the last answer.
    unread = None if replies else first_of(response, "response", "response_body", "choices")
    if unread and unread not in [step.text for step in transcript.steps[-1:]]:
        transcript.add(unknown(unread))


def _unwrapped(record: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    """Lay the object that is under one of these keys over the record, as often as there is one."""
    for key in keys:
        if isinstance(inner := parsed(record.get(key)), dict):
            return {name: value for name, value in record.items() if name != key} | _unwrapped(inner, keys)
    return record


def _replies(response: dict[str, Any], keys: tuple[str, ...]) -> list[Any]:
    if choices := objects_in(response.get("choices")):
        return [{"role": "assistant"} | as_object(each["message"]) for each in choices if each.get("message")]
    if response.get("role") == "assistant":
        return [response]
    for key in keys:
        if _holds_items(items := parsed(response.get(key))):
            return list(items)
    return []


def _holds_items(value: Any) -> bool:
    return isinstance(value, list) and any(map(is_item, value))
