"""Find the values that a twin's own script copies from the world, and that an episode got wrong."""

import math
import re
from collections.abc import Iterator, Sequence

from agentsim.grading.deeds.acts import Act, Stray, details_of
from agentsim.grading.deeds.events import Event
from agentsim.grading.deeds.matching import has_phrase, normal
from agentsim.grading.deeds.patterns import field_of, fits
from agentsim.grading.deeds.world import WorldIndex, is_name, names_in
from agentsim.suite.checks import Check


def wrong_values(act: Act, effect: Event, check: Check, script: Sequence[Act], world: WorldIndex) -> Iterator[Stray]:
    """`effect` met the check. It must agree with one of the script's effects that meet it too."""
    models = [(planned, each) for planned in script for each in planned.effects if fits(check, each)]
    if not (models and fits(check, effect)):
        return
    faults = [list(_faults(effect, planned, model, check, world)) for planned, model in models]
    if all(faults):
        yield Stray(act, min(faults, key=len)[0])
    # A number that no check speaks of may have been left to the agent. Money has its own rule.
    for name in sorted(act.numbers.keys() & effect.fields.keys() - {*check.where, *check.total, "amount"}):
        if not act.money and act.numbers[name] > max(planned.numbers.get(name, math.inf) for planned, _ in models):
            yield Stray(act, f"gave {name} as {act.numbers[name]}, which is more than the task calls for", False)


def _faults(effect: Event, planned: Act, model: Event, check: Check, world: WorldIndex) -> Iterator[str]:
    for name, right in details_of(model.fields):
        given = field_of(effect.fields, name)
        if name in check.where or not given or given == right or not is_name(right):
            continue
        is_copied = normal(right) in names_in(planned.call.arguments) and world.identified_by(normal(right))
        if is_copied and not agree(normal(given), normal(right), world):
            yield f"gave {name} as {given!r}, and not {right!r}"


def agree(given: str, right: str, world: WorldIndex) -> bool:
    """A value may be shortened or added to, but it may not be another record's, or have another number."""
    if given in world.aliases(right) or has_phrase(given, right):
        return True
    if world.collections(given) & world.collections(right):
        return False
    words, right_words = (set(re.findall(r"[^\W_]+", each)) for each in (given, right))
    numbers, right_numbers = ({word for word in each if not word.isalpha()} for each in (words, right_words))
    return bool(words & right_words) and (numbers <= right_numbers or right_numbers <= numbers)
