"""Find the writes that a twin's author did not foresee, of which its checks can therefore say nothing for certain.

A write is foreseen when the reference makes the same call, apart from values that the checks themselves decide.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from agentsim.grading.deeds.closed_world.acts import acts_in
from agentsim.grading.deeds.events import Event
from agentsim.grading.deeds.matching import as_number, normal
from agentsim.grading.deeds.patterns import FREE_TEXT, field_of
from agentsim.suite.schema import Check, Rubric


def unforeseen_effects(rubric: Rubric, events: Sequence[Event]) -> list[Event]:
    planned = list(rubric.reference_calls())
    unused, found = list(planned), []
    for act in acts_in(events):
        call, effects = act.call, act.effects
        checks = [way for check in rubric.checks for way in check.ways if any(e.kind in way.effect for e in effects)]
        alike = [
            each
            for each in planned
            if each.name == call.name and _is_as_planned(call.arguments, each.arguments, effects, checks)
        ]
        if first := next((each for each in alike if each in unused), None):
            unused.remove(first)
        # A `total` decides for itself how many such calls are right.
        elif not (alike and any(check.total for check in checks)):
            found += effects
    return found


def _is_as_planned(
    given: Mapping[str, Any], planned: Mapping[str, Any], effects: list[Event], checks: list[Check]
) -> bool:
    for name in given.keys() | planned.keys():
        value, own = given.get(name), planned.get(name)
        if isinstance(value, dict) and isinstance(own, dict):
            is_same = _is_as_planned(value, own, effects, checks)
        else:
            is_decided = name not in FREE_TEXT and _is_decided(value, effects, checks)
            is_same = is_decided or _members(value) == _members(own)
        if not is_same:
            return False
    return True


def _is_decided(value: Any, effects: list[Event], checks: list[Check]) -> bool:
    """Whether it is a name that a check asks for, or a number that a check bounds."""
    if (number := as_number(value)) is not None and number in _bounded_numbers(effects, checks):
        return True
    matchers = [matcher for check in checks for matcher in check.where.values()]
    named = {normal(each) for matcher in matchers for each in (*matcher.equals, *matcher.one_of, *matcher.only)}
    return bool(members := _members(value)) and members <= named


def _bounded_numbers(effects: list[Event], checks: list[Check]) -> Iterator[float | None]:
    for check in checks:
        ranged = (name for name, matcher in check.where.items() if (matcher.min, matcher.max) != (None, None))
        for name in (*check.total, *ranged):
            yield from (as_number(field_of(effect.fields, name)) for effect in effects)


def _members(value: Any) -> set[str]:
    items = value if isinstance(value, list) else [value]
    return {normal(item) for item in items if item not in (None, "")}
