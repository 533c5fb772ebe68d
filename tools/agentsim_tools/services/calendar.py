"""The user's calendar, and those shared with them."""

from datetime import datetime
from functools import lru_cache
from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import on_page, page_notice
from agentsim_tools.search import text_of_fields
from agentsim_tools.services.files import text_with
from agentsim_tools.values import Moment, NonEmpty, email_addresses, shown

PAGE = 30


class Event(Record):
    id: str
    title: str
    start: Moment
    location: str = ""
    attendees: list[str] = []
    notes: str = ""
    owner: str = ""


class Calendar(Service):
    events: list[Event] = []


def _require_future(world: World, start: Moment) -> None:
    if start < world.now:
        raise ToolError(f"That time has passed. It is now {world.now:%Y-%m-%d %H:%M}.")


@lru_cache(maxsize=20_000)
def _time_in_words(start: datetime) -> str:
    return f"{start:%A %B %d} {start}"


_own_words = text_of_fields("id", "title", "location", "notes", "owner")


def _words(event: Event) -> str:
    return " ".join([_time_in_words(event.start), _own_words(event), *event.attendees])


def _facts(event: Event) -> dict[str, Any]:
    text = text_with([], event.title, event.location, event.notes)
    return {
        "id": event.id,
        "start": f"{event.start:%Y-%m-%d %H:%M}",
        "to": event.attendees,
        "location": event.location,
        "text": text,
    }


@tool
def list_events(calendar: Calendar, world: World, query: str = "", page: int = 1) -> dict[str, Any]:
    """Show today's date and the events on the user's own and shared calendars.

    Args:
        query: Words to narrow the list by.
    """
    found = rank(query, calendar.events, _words, None)
    in_order = sorted(on_page(found, page, PAGE), key=lambda event: event.start)
    events = [shown(event) | {"day": f"{event.start:%A}"} for event in in_order]
    return {"today": f"{world.now:%A %Y-%m-%d}"} | page_notice(len(found), page, PAGE) | {"events": events}


@tool(effects=["event_created"])
def create_event(
    calendar: Calendar,
    world: World,
    title: NonEmpty,
    start: Moment,
    location: str = "",
    attendees: list[str] = [],
    notes: str = "",
) -> dict[str, Any]:
    """Add an event to the user's calendar, and invite people to it.

    Args:
        start: Such as 2031-03-14T09:30.
        attendees: Email addresses.
    """
    _require_future(world, start)
    invited = email_addresses(attendees)
    event = Event(id=world.new_id("event"), title=title, start=start, location=location, attendees=invited, notes=notes)
    calendar.events.append(event)
    world.record("event_created", **_facts(event))
    return shown(event)


@tool(effects=["event_updated"])
def update_event(
    calendar: Calendar, world: World, event_id: str, start: Moment | None = None, location: str = "", notes: str = ""
) -> dict[str, Any]:
    """Change an event's time, place or notes. Its attendees are told."""
    event = find(calendar.events, event_id, "event", see="list_events")
    if not (start or location or notes):
        raise ToolError("Give a new start, location or notes.")
    if start:
        _require_future(world, start)
    before = _facts(event)
    event.start, event.location, event.notes = start or event.start, location or event.location, notes or event.notes
    world.record("event_updated", **_facts(event), before=before)
    return shown(event)


@tool(effects=["event_cancelled"])
def cancel_event(calendar: Calendar, world: World, event_id: str) -> dict[str, Any]:
    """Cancel an event, and take it off its attendees' calendars."""
    event = find(calendar.events, event_id, "event", see="list_events")
    calendar.events.remove(event)
    world.record("event_cancelled", **_facts(event))
    return {"cancelled": shown(event)}
