"""Read a list of messages, which may hold the items of OpenAI's Responses API too."""

from collections.abc import Iterable, Iterator
from typing import Any

from agentsim.core.records import Step
from agentsim.models.repair import as_object, as_text
from agentsim.traces.import_messages import entries_of, is_message, text_in, unknown
from agentsim.traces.transcript import Entry, ToolResult, first_of, logged_call

# A call that these lead to has an item of its own.
_WITHOUT_A_DEED = ("mcp_list_tools", "mcp_approval_request", "mcp_approval_response")
_NOT_ARGUMENTS = ("type", "id", "call_id", "status", "output", "outputs", "result", "results", "error")


def is_item(value: Any) -> bool:
    return is_message(value) or _kind_of(value).endswith(("_call", "_call_output")) or _kind_of(value) == "reasoning"


def entries_in(items: Iterable[Any]) -> Iterator[Entry]:
    """One reply's reasoning, words and calls are items that follow each other. They make one step."""
    step: Step | None = None
    after: list[Entry] = []
    for item in items:
        for entry in _entries_of_item(item):
            if not isinstance(entry, Step):
                after.append(entry)
            elif step and not after and (not is_message(item) or not (step.text or step.refusal or step.calls)):
                step.text, step.refusal = step.text + entry.text, step.refusal + entry.refusal
                step.reasoning = "\n\n".join(filter(None, [step.reasoning, entry.reasoning]))
                step.calls += entry.calls
            else:
                yield from filter(None, [step, *after])
                step, after = entry, []
    yield from filter(None, [step, *after])


def _entries_of_item(item: Any) -> Iterator[Entry]:
    kind = _kind_of(item)
    if is_message(item):
        yield from entries_of(item)
    elif kind == "reasoning":
        yield Step(reasoning=text_in(item.get("content") or item.get("summary") or None))
    elif kind.endswith("_call_output"):
        yield _result(item)
    elif kind.endswith("_call"):
        yield from _call(item, kind)
    elif kind not in _WITHOUT_A_DEED:
        yield unknown(item)


def _call(item: dict[str, Any], kind: str) -> Iterator[Entry]:
    """A tool of the provider's own, such as `web_search_call`, is named by its item."""
    arguments = first_of(item, "arguments", "action", "operation", "args")
    if arguments is None:
        arguments = {key: value for key, value in item.items() if key not in (*_NOT_ARGUMENTS, "name")}
    call, gaps = logged_call(first_of(item, "call_id", "id"), item.get("name") or kind.removesuffix("_call"), arguments)
    yield Step(calls=[call])
    yield from gaps
    if first_of(item, "output", "outputs", "result", "results", "error") is not None:
        yield _result(item)


def _result(item: dict[str, Any]) -> ToolResult:
    text = text_in(first_of(item, "output", "outputs", "result", "results", "error"))
    has_failed = item.get("error") or item.get("status") == "failed"
    return ToolResult(as_text(first_of(item, "call_id", "id")), "", text, False if has_failed else None)


def _kind_of(item: Any) -> str:
    return as_text(as_object(item).get("type"))
