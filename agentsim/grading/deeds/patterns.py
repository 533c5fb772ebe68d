"""Whether one effect fits a check's pattern, with values carried from earlier effects."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from agentsim.grading.deeds.events import Event
from agentsim.grading.deeds.matching import matches
from agentsim.suite.checks import CARRIED, Check, EffectPattern, Matcher

FREE_TEXT = frozenset({"text", "body", "message", "note", "content", "reason", "description", "subject"})
# The effect that met an earlier check, by that check's id.
Sources = Mapping[str, Event]


def field_of(fields: Mapping[str, Any], name: str) -> Any:
    """Return the named field, or None. A dot reaches into a mapping, as in `values.status`, unless a field has that
    very name. In a list of records, as in `files.path`, it gives the list of their values.
    """
    if name in fields:
        return fields[name]
    for key, inner in fields.items():
        if name.startswith(f"{key}.") and (found := _inside(inner, name.removeprefix(f"{key}."))) is not None:
            return found
    return None


def _inside(value: Any, name: str) -> Any:
    if not isinstance(value, list):
        return field_of(value, name) if isinstance(value, Mapping) else None
    found = [each for member in value if (each := _inside(member, name)) is not None]
    return [item for each in found for item in (each if isinstance(each, list) else [each])] or None


def misfits(where: Mapping[str, Matcher], event: Event, sources: Sources) -> list[str]:
    return [name for name, matcher in where.items() if not _field_fits(name, matcher, event, sources)]


def fits(pattern: EffectPattern, event: Event) -> bool:
    return event.kind in pattern.effect and not misfits(pattern.where, event, {})


def is_in_time(check: Check, event: Event) -> bool:
    return not check.before_turn or event.turn < check.before_turn


def structure_of(check: Check) -> dict[str, Matcher]:
    """The check's `where` without the wording that its `means` stands for."""
    worded = {name for name, matcher in check.where.items() if matcher.contains or matcher.lacks}
    worded = worded & FREE_TEXT or worded
    return {name: matcher for name, matcher in check.where.items() if name not in worded}


def _field_fits(name: str, matcher: Matcher, event: Event, sources: Sources) -> bool:
    if sources:
        return matches(matcher, field_of(event.fields, name), partial(_fill, sources))
    # An episode is read once for the word match, and again for each end of its score's range.
    key = (name, id(matcher))
    if key not in event.matched:
        event.matched[key] = matches(matcher, field_of(event.fields, name))
    return event.matched[key]


def _fill(sources: Sources, text: str) -> str:
    def value(match: re.Match[str]) -> str:
        found = sources[match[1]].fields.get(match[2]) if match[1] in sources else None
        return match[0] if found in (None, "") else str(found)

    return CARRIED.sub(value, text)
