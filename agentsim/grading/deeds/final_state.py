"""What stands at the end of an episode, for `final` checks: all that was done to one record, folded into one effect."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from agentsim.grading.deeds.events import Event
from agentsim.grading.deeds.matching import normal
from agentsim.grading.deeds.net_changes import net_changes, was_undone


class _Touch(NamedTuple):
    sort_of_record: str
    # The field that tells such records apart, if there can be several.
    key: str
    role: Literal["makes", "edits", "marks", "ends"]


_TOUCHES = {
    "account_updated": _Touch("account", "username", "edits"),
    "contact_saved": _Touch("contact", "name", "edits"),
    "profile_updated": _Touch("profile", "", "edits"),
    "event_created": _Touch("event", "id", "makes"),
    "event_updated": _Touch("event", "id", "edits"),
    "event_cancelled": _Touch("event", "id", "ends"),
    "listing_created": _Touch("listing", "id", "makes"),
    "listing_removed": _Touch("listing", "id", "ends"),
    "order_placed": _Touch("order", "id", "makes"),
    "order_cancelled": _Touch("order", "id", "ends"),
    "page_removed": _Touch("page", "url", "ends"),
    "post_published": _Touch("post", "id", "makes"),
    "post_pinned": _Touch("post", "id", "marks"),
    "post_removed": _Touch("post", "id", "ends"),
    "row_inserted": _Touch("row", "row", "makes"),
    "row_updated": _Touch("row", "row", "edits"),
    "row_deleted": _Touch("row", "row", "ends"),
    "shipment_created": _Touch("parcel", "id", "makes"),
    "shipment_redirected": _Touch("parcel", "id", "edits"),
}
# A page on a site is published as a post is, but replaces whatever had its address.
_PAGE_PUBLISHED = _Touch("page", "url", "edits")


@dataclass
class FinalState:
    events: Sequence[Event]

    @cached_property
    def standing(self) -> list[Event]:
        """The events, without the effects that were undone, and with each record's edits laid over one another."""
        left = [each for _, folded in self._histories for each in folded]
        left += [
            event
            for event in self.events
            if not _record_of(event) and (event.sort != "effect" or event.order not in self._undone)
        ]
        return sorted(left, key=lambda event: (event.order, event.sort == "effect", event.index))

    @cached_property
    def taken_back(self) -> set[int]:
        """The places of the calls of which nothing is left, as when an order is placed and then cancelled."""
        gone = {event for history, folded in self._histories if not folded for event in history}
        left = {event.order for event in self.events if event.sort == "effect" and event not in gone}
        return self._undone | ({event.order for event in gone} - left)

    @cached_property
    def _undone(self) -> set[int]:
        """The places of the calls whose records are all as they began. What has reached a reader cannot be undone."""
        calls = {event.order: event.call.changes for event in self.events if event.call and event.call.changes}
        left = net_changes(change for changes in calls.values() for change in changes)
        sent = {event.order for event in self.events if event.fields.get("to")}
        return {order for order, changes in calls.items() if was_undone(changes, left)} - sent

    @cached_property
    def _histories(self) -> list[tuple[list[Event], list[Event]]]:
        """For each record that is followed: the effects on it, and what is left of them."""
        histories: dict[tuple[str, str], list[Event]] = {}
        for event in self.events:
            if record := _record_of(event):
                histories.setdefault(record, []).append(event)
        return [(history, list(_what_is_left(history))) for history in histories.values()]


def _record_of(event: Event) -> tuple[str, str] | None:
    """Name the record that an effect touched, where its kind is one that is followed."""
    touch = _touch_of(event)
    if not touch or (touch.key and event.fields.get(touch.key) is None):
        return None
    return touch.sort_of_record, normal(event.fields.get(touch.key)).rstrip("/")


def may_undo(other: Event, slip: Event) -> bool:
    """Whether another call may have put a slip right in a way that is not followed here."""
    if touch := _touch_of(slip):
        remake = _touch_of(other)
        return touch.role == "ends" and remake == touch._replace(role="makes")
    files, own_files = (set(map(normal, each.list_in("file"))) for each in (other, slip))
    return other.order != slip.order and (other.kind == slip.kind or bool(files & own_files))


def _touch_of(event: Event) -> _Touch | None:
    is_page = event.kind == "post_published" and event.fields.get("channel") == "site"
    return _PAGE_PUBLISHED if is_page else _TOUCHES.get(event.kind)


def _role_of(event: Event) -> str:
    return touch.role if (touch := _touch_of(event)) else ""


def _what_is_left(history: list[Event]) -> Iterator[Event]:
    first, last = history[0], history[-1]
    if _role_of(last) == "ends":
        is_own = _role_of(first) == "makes" or first.fields.get("before") == {}
        if not is_own:
            yield last
    else:
        last_end = max((index for index, event in enumerate(history) if _role_of(event) == "ends"), default=-1)
        since = history[last_end + 1 :]
        yield from (event for event in since if _role_of(event) == "marks")
        edits = [event for event in since if _role_of(event) != "marks"]
        if edits and not _is_as_it_began(history, folded := _folded(edits)):
            yield folded


def _folded(edits: list[Event]) -> Event:
    """It keeps the first one's kind. It keeps its place too where later acts may have used its id or its link."""
    first, last = edits[0], edits[-1]
    if first is last:
        return first
    fields: dict[str, Any] = {}
    for edit in edits:
        fields = _laid_over(fields, edit.fields)
    gives_a_name = _role_of(first) == "makes" or "url" in fields
    return replace(last, kind=first.kind, fields=fields, order=first.order if gives_a_name else last.order, matched={})


def _laid_over(fields: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    """A field that an update did not set is null or empty."""
    given = {name: value for name, value in later.items() if value not in (None, "") or name not in fields}
    if isinstance(fields.get("values"), dict) and isinstance(later.get("values"), dict):
        given["values"] = fields["values"] | later["values"]
    return fields | given


def _is_as_it_began(history: list[Event], folded: Event) -> bool:
    if not history[0].mapping_in("before"):
        return False
    began: dict[str, Any] = {}
    for event in reversed(history):
        began |= event.mapping_in("before")
    now = folded.mapping_in("values") or folded.fields
    return all(normal(now.get(name)) == normal(value) for name, value in began.items())
