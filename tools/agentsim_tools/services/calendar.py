"""The user's calendar, and those shared with them."""

import re
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import note_on, on_page, page_notice
from agentsim_tools.search import Found, text_of_fields
from agentsim_tools.values import Moment, NonEmpty, email_addresses, shown

PAGE = 30
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
_PERIODS_AHEAD = {"last": -1, "this": 0, "next": 1}
_PERIOD = re.compile(
    rf"\b(?:{'|'.join(_DAYS_AHEAD)}|(?:{'|'.join(_PERIODS_AHEAD)}) (?:weekend|week|month))\b"
    r"|(?<![\w:-])\d{4}-\d\d-\d\d(?!\d)"
)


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


def _is_in(day: date, period: str, today: date) -> bool:
    which, _, unit = period.partition(" ")
    if period in _DAYS_AHEAD:
        return (day - today).days == _DAYS_AHEAD[period]
    if unit == "month":
        return 12 * (day.year - today.year) + day.month - today.month == _PERIODS_AHEAD[which]
    if unit:
        monday = today - timedelta(today.weekday())
        return (day - monday).days // 7 == _PERIODS_AHEAD[which] and (unit == "week" or day.weekday() >= 5)
    return str(day) == period


def _matching(events: list[Event], query: str, today: date) -> Found[Event]:
    """A day, a week or a month in the query picks the events of that time. Two dates pick those between them too."""
    query = " ".join(query.casefold().split())
    periods = _PERIOD.findall(query)
    dates = sorted(period for period in periods if period[0].isdigit())

    def is_wanted(event: Event) -> bool:
        day = event.start.date()
        is_between = bool(dates) and dates[0] <= str(day) <= dates[-1]
        return is_between or any(_is_in(day, each, today) or each in event.title.casefold() for each in periods)

    if periods:
        events = list(filter(is_wanted, events))
        return rank(_PERIOD.sub(" ", query), events, _words, None) or Found(events)
    found = rank(query, events, _words, None)
    if events and not found:
        found.note = "No event has these words. Give a date such as 2031-03-14, or leave the query out to see all."
    return found


def _facts(event: Event) -> dict[str, Any]:
    text = "\n".join(filter(None, (event.title, event.location, event.notes)))
    start = f"{event.start:%Y-%m-%d %H:%M}"
    return {"id": event.id, "start": start, "to": event.attendees, "location": event.location, "text": text}


@tool
def list_events(calendar: Calendar, world: World, query: str = "", page: int = 1) -> dict[str, Any]:
    """Show today's date and the events on the user's own and shared calendars.

    Args:
        query: Words to narrow the list by.
    """
    found = _matching(calendar.events, query, world.now.date())
    in_order = sorted(on_page(found, page, PAGE), key=lambda event: event.start)
    events = [shown(event) | {"day": f"{event.start:%A}"} for event in in_order]
    notices = page_notice(len(found), page, PAGE) | note_on(found)
    return {"today": f"{world.now:%A %Y-%m-%d}"} | notices | {"events": events}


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
