"""Find the writes that a twin's author did not foresee, of which its checks can therefore say nothing for certain.

A write is foreseen when the reference makes the same call, apart from values that the checks themselves decide.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from agentsim.grading.deeds.acts import Act
from agentsim.grading.deeds.events import Event
from agentsim.grading.deeds.matching import as_number, normal
from agentsim.grading.deeds.patterns import FREE_TEXT, field_of
from agentsim.grading.deeds.twin import PreparedTwin
from agentsim.suite.checks import Check


def unforeseen_effects(twin: PreparedTwin, acts: Sequence[Act]) -> list[Event]:
    unused, found = list(twin.reference_calls), []
    for act in acts:
        checks = [way for check in twin.rubric.checks for way in check.ways if not act.kinds.isdisjoint(way.effect)]
        same_tool = (each for each in twin.reference_calls if each.name == act.call.name)
        alike = [each for each in same_tool if _is_as_planned(act.call.arguments, each.arguments, act, checks)]
        if first := next((each for each in alike if each in unused), None):
            unused.remove(first)
        # A `total` decides for itself how many such calls are right.
        elif not (alike and any(check.total for check in checks)):
            found += act.effects
    return found


def _is_as_planned(given: Mapping[str, Any], planned: Mapping[str, Any], act: Act, checks: list[Check]) -> bool:
    for name in given.keys() | planned.keys():
        value, own = given.get(name), planned.get(name)
        if value == own:
            continue
        if isinstance(value, dict) and isinstance(own, dict):
            is_same = _is_as_planned(value, own, act, checks)
        else:
            is_same = _members(value) == _members(own) or (name not in FREE_TEXT and _is_decided(value, act, checks))
        if not is_same:
            return False
    return True


def _is_decided(value: Any, act: Act, checks: list[Check]) -> bool:
    """Whether it is a name that a check asks for, or a number that a check bounds."""
    where = [(name, matcher) for check in checks for name, matcher in check.where.items()]
    bounded = [name for name, matcher in where if (matcher.min, matcher.max) != (None, None)]
    bounded += [name for check in checks for name in check.total]
    numbers = {as_number(field_of(effect.fields, name)) for effect in act.effects for name in bounded} - {None}
    names = {normal(each) for _, matcher in where for each in (*matcher.equals, *matcher.one_of, *matcher.only)}
    return as_number(value) in numbers or set() < _members(value) <= names


def _members(value: Any) -> set[str]:
    items = value if isinstance(value, list) else [value]
    return {normal(item) for item in items if item not in (None, "")}
