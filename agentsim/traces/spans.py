"""OpenTelemetry's spans, from OTLP's JSON or from a flat export, gathered by conversation."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from agentsim.formats.jsontext import dumps
from agentsim.models.repair import as_object, as_text, objects_in
from agentsim.traces.transcript import first_of, parsed

# The lists under which an export holds its spans, from the outside in.
OTLP_LISTS = ("resourceSpans", "resource_spans", "batches")
_INNER = (*OTLP_LISTS, "traces", "data", "trace", "scopeSpans", "scope_spans", "instrumentationLibrarySpans", "spans")


@dataclass(eq=False)
class Span:
    source: str
    trace: str
    id: str
    parent: str
    name: str
    # Nanoseconds with zeros in front, or an ISO time. Either sorts as text.
    start: str
    # None where its status was not set.
    ok: bool | None
    attributes: dict[str, Any]
    # Each is a name and its attributes.
    events: list[tuple[str, dict[str, Any]]]

    @cached_property
    def fields(self) -> dict[str, Any]:
        """Its attributes and those of its events, since messages may be on either under the same keys."""
        return {key: value for _, own in self.events for key, value in own.items()} | self.attributes


class SpanStore:
    """One conversation's spans may lie anywhere in any file, so they wait in a temporary database on disk."""

    def __init__(self) -> None:
        self.first_file = ""
        self._database = sqlite3.connect("")
        self._database.execute("CREATE TABLE spans (trace, id, conversation, start, span, UNIQUE (trace, id))")

    def add(self, span: Span) -> None:
        """A span that was exported twice counts once."""
        self.first_file = self.first_file or span.source.rpartition(":")[0]
        conversation = as_text(first_of(span.attributes, "gen_ai.conversation.id", "session.id")) or None
        row = (dumps(span.trace), dumps(span.id) if span.id else None, conversation and dumps(conversation))
        self._database.execute("INSERT OR REPLACE INTO spans VALUES (?, ?, ?, ?, ?)", (*row, span.start, dumps(span)))

    def conversations(self) -> Iterator[tuple[str, list[Span]]]:
        """A span belongs to the conversation that it names, or else to one that its trace names, or to its trace."""
        rows = self._database.execute(
            "SELECT coalesce(conversation, named, trace) AS own, span FROM spans JOIN "
            "(SELECT trace, min(conversation) AS named FROM spans GROUP BY trace) USING (trace) "
            "ORDER BY own, start, spans.rowid"
        )
        for name, own in groupby(rows, lambda row: row[0]):
            yield json.loads(name), [Span(**json.loads(row[1])) for row in own]

    def close(self) -> None:
        self._database.close()


def spans_in(record: Any, source: str) -> Iterator[Span]:
    if isinstance(record, list):
        yield from (span for each in record for span in spans_in(each, source))
    elif isinstance(record, dict) and not record.keys() & {"messages", "request", "role"}:
        fields = record | as_object(record.get("context"))
        trace = first_of(fields, "traceId", "trace_id", "traceID")
        attributes = first_of(fields, "attributes", "tags")
        has_id = first_of(fields, "spanId", "span_id", "spanID") is not None
        if (trace and has_id) or (attributes and any(key.startswith("gen_ai.") for key in _attributes(attributes))):
            yield _span(fields, source, as_text(trace) or source.rpartition(":")[0])
        else:
            yield from (span for key in _INNER for span in spans_in(record.get(key), source))


def _span(fields: dict[str, Any], source: str, trace: str) -> Span:
    status = fields.get("status")
    code = as_text(first_of(status, "code", "status_code") if isinstance(status, dict) else status).upper()
    attributes = _attributes(first_of(fields, "attributes", "tags"))
    has_failed = code.endswith(("ERROR", "2")) or "error.type" in attributes
    start = first_of(fields, "startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime")
    events = [
        (as_text(first_of(each, "name", "event_name")), _attributes(each.get("attributes")))
        for each in objects_in(first_of(fields, "events", "span_events"))
    ]
    return Span(
        source,
        trace,
        id=as_text(first_of(fields, "spanId", "span_id", "spanID")),
        parent=as_text(first_of(fields, "parentSpanId", "parent_span_id", "parent_id")),
        name=as_text(first_of(fields, "name", "operationName")),
        start=as_text(start).zfill(20),
        ok=False if has_failed else True if code.endswith(("OK", "1")) else None,
        attributes=attributes,
        events=events,
    )


def _attributes(written: Any) -> dict[str, Any]:
    if isinstance(written := parsed(written), dict):
        return written
    return {as_text(each.get("key")): _value(each.get("value")) for each in objects_in(written)}


def _value(typed: Any) -> Any:
    """OTLP wraps each value in its type, and writes whole numbers as text."""
    if not isinstance(typed, dict):
        return typed
    kind, value = next(iter(typed.items()), ("", None))
    if kind.startswith("array"):
        return [_value(each) for each in as_object(value).get("values", ())]
    if kind.startswith("kvlist"):
        return _attributes(as_object(value).get("values"))
    return int(value) if kind.startswith("int") and value is not None else value
