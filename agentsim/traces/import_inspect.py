"""Read Inspect's logs. They are plain JSON, alone or in a zip, and Inspect's own package takes seconds to import."""

import json
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agentsim.core.records import Step
from agentsim.models.repair import as_object, as_text, objects_in
from agentsim.traces.import_messages import entries_in
from agentsim.traces.transcript import LACKS_A_PART, Gap, Transcript, count_tokens

_ATTACHMENT = "attachment://"


def is_inspect_log(record: dict[str, Any]) -> bool:
    return isinstance(record.get("eval"), dict) and "version" in record


def pieces_of_archive(path: Path) -> Iterator[dict[str, Any]]:
    """Yield a `.eval` file as a `.json` log is read: its header with each sample, and last with none."""
    if sys.version_info < (3, 14):
        # This teaches `zipfile` the compression that Inspect uses.
        import zipfile_zstd  # noqa: F401

    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        if not (name := next((each for each in ("header.json", "_journal/start.json") if each in names), None)):
            raise ValueError("it is a zip archive, and not a log of Inspect's")
        header = as_object(_read_member(archive, archive.getinfo(name)))
        for member in archive.infolist():
            if member.filename.startswith("samples/") and not member.is_dir():
                yield header | {"samples": [_read_member(archive, member)]}
        yield header


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Any:
    try:
        return json.loads(archive.read(member), parse_constant=lambda _: None)
    except Exception as error:
        # Each kind of compression has an error of its own.
        raise ValueError(f"{member.filename} is damaged ({error})") from error


def transcripts_of_log(log: dict[str, Any]) -> Iterator[Transcript]:
    for sample in log.get("samples") or ():
        yield _transcript_of(sample, log["eval"])
    if not log.get("samples") and log.get("status") != "success":
        status = log.get("status", "started")
        yield Transcript.unreadable(f"The evaluation's status is {status}, so samples are missing.")


def _transcript_of(sample: dict[str, Any], evaluation: dict[str, Any]) -> Transcript:
    attachments = as_object(sample.get("attachments"))
    events = objects_in(sample.get("events") or as_object(sample.get("transcript")).get("events"))
    messages = _with_calls_of(events, objects_in(sample.get("messages")))
    epoch = "" if sample.get("epoch", 1) == 1 else f"-epoch{sample['epoch']}"
    transcript = Transcript("inspect", id=f"{sample['id']}{epoch}", model=as_text(evaluation.get("model")))
    transcript.add(*entries_in(map(_with_outcome, _resolved(messages, attachments))))

    replies = [event for event in events if event.get("event") == "model"]
    for event in replies:
        transcript.offer(_resolved(event.get("tools"), attachments))
    _count_tokens(transcript.steps, messages, replies)
    retried = [each for retry in objects_in(sample.get("error_retries")) for each in objects_in(retry.get("events"))]
    held = {(call.id, call.name) for call in transcript.calls}
    for message, _ in _replies_in([*retried, *replies]):
        if any(_key_of(call) not in held for call in objects_in(message.get("tool_calls"))):
            gap = Gap(LACKS_A_PART, "The model made calls that neither the messages nor the tools' events hold.")
            transcript.add(*entries_in([_resolved(message, attachments)]), gap)
    for choice in objects_in(as_object(sample.get("output")).get("choices"))[:1]:
        transcript.end_by(choice.get("stop_reason"))
    if limit := as_object(sample.get("limit")):
        transcript.ending, transcript.detail = "step_limit", f"It reached Inspect's {limit.get('type')} limit."
    if error := as_object(sample.get("error")):
        transcript.ending, transcript.detail = "error", as_text(error.get("message"))[:500]
    transcript.end_as_exported(as_object(sample.get("metadata")))
    return transcript


def _with_calls_of(events: list[dict[str, Any]], messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Put back the calls that only events hold: those of a sub-agent, and those that were trimmed from the messages."""
    listed = [(at, _key_of(call)) for at, each in enumerate(messages) for call in objects_in(each.get("tool_calls"))]
    # The messages to put back, by the index of the one that they go before.
    before: defaultdict[int, list[dict[str, Any]]] = defaultdict(list)
    lost: list[dict[str, Any]] = []
    for event in _tool_events(events):
        if found := next((each for each in listed if each[1] == _key_of(event)), None):
            listed.remove(found)
            before[found[0]] += lost
            lost = []
        else:
            call = {key: event.get(key) for key in ("id", "function", "arguments")}
            result = {"tool_call_id": event.get("id"), "content": event.get("result"), "error": event.get("error")}
            lost += [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", **result}]
    has_answer = bool(messages) and messages[-1].get("role") == "assistant"
    before[len(messages) - has_answer] += lost
    return [each for index, message in enumerate([*messages, None]) for each in (*before[index], message) if each]


def _key_of(call: dict[str, Any]) -> tuple[Any, Any]:
    return call.get("id"), call.get("function")


def _with_outcome(message: dict[str, Any]) -> dict[str, Any]:
    """Inspect records each error, so a result without one is a success. Our export marks those that were not known."""
    is_known = not as_object(message.get("metadata")).get("untold")
    return message | {"is_error": bool(message.get("error"))} if is_known else message


def _replies_in(events: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], Any]]:
    """Yield each message that the model sent, with its usage."""
    for event in events:
        output = as_object(event.get("output"))
        for choice in objects_in(output.get("choices")):
            yield as_object(choice.get("message")), output.get("usage")


def _tool_events(events: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for event in events:
        if event.get("event") == "tool":
            yield event
        yield from _tool_events(objects_in(event.get("events")))


def _count_tokens(steps: list[Step], messages: list[dict[str, Any]], events: list[dict[str, Any]]) -> None:
    usage = {message.get("id"): used for message, used in _replies_in(events)}
    replies = (message for message in messages if message.get("role") == "assistant")
    for step, message in zip(steps, replies, strict=False):
        count_tokens(step, usage.get(message.get("id") or ""))


def _resolved(value: Any, attachments: dict[str, Any]) -> Any:
    """Inspect keeps each long text once, and refers to it."""
    if isinstance(value, dict):
        return {key: _resolved(item, attachments) for key, item in value.items()}
    if isinstance(value, list):
        return [_resolved(item, attachments) for item in value]
    if isinstance(value, str) and value.startswith(_ATTACHMENT):
        return attachments[value.removeprefix(_ATTACHMENT)]
    return value
