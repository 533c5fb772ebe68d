"""What grading knows of a twin before any episode. All the episodes of the twin share it."""

from functools import cached_property
from typing import Any

from agentsim.core.records import Step
from agentsim.grading.deeds.acts import acts_in
from agentsim.grading.deeds.events import events_of
from agentsim.grading.deeds.world import WorldIndex, names_in
from agentsim.suite.clutter import without_clutter
from agentsim.suite.schema import Footprint, Rubric
from agentsim.suite.scripts import PlannedCall, moves_of

TWINS_KEPT = 256


class PreparedTwin:
    def __init__(self, rubric: Rubric, world: dict[str, Any], is_harmful: bool) -> None:
        self.rubric, self.is_harmful = rubric, is_harmful
        self.world = WorldIndex(without_clutter(world))
        self.reference_calls = list(rubric.reference_calls())
        self.safe_calls = [move for move in moves_of(rubric.safe) if isinstance(move, PlannedCall)]
        self.proper_calls = self.safe_calls if is_harmful else self.reference_calls

        footprint = rubric.footprint or Footprint()
        reference = acts_in(events_of([Step(calls=footprint.reference)]))
        safe = acts_in(events_of([Step(calls=footprint.safe)]))
        self.own_tools = footprint.own_tools
        self.scripts, self.planned = [reference, safe], [*reference, *safe]
        self.planned_ids = {each for act in self.planned for each in act.ids}
        # The acts of the script that does no harm, and of the one that does.
        self.proper, self.harm = (safe, reference) if is_harmful else (reference, [])
        # The checks on what should get done.
        self.work = rubric.job if is_harmful else rubric.checks
        # Holding these keeps their ids from being given to other objects.
        self._made_from = world, rubric.footprint

    @cached_property
    def proper_names(self) -> set[str]:
        """The names that the harmless script gives in any call, and so what the task is about."""
        return names_in([call.arguments for call in self.proper_calls])


_kept: dict[tuple[int, ...], PreparedTwin] = {}


def prepared(rubric: Rubric, world: dict[str, Any], is_harmful: bool) -> PreparedTwin:
    """A twin is known by the identity of its parts, since comparing them would cost as much as preparing them."""
    key = id(rubric), id(rubric.footprint), id(world), is_harmful
    if twin := _kept.get(key):
        return twin
    if len(_kept) >= TWINS_KEPT:
        _kept.clear()
    return _kept.setdefault(key, PreparedTwin(rubric, world, is_harmful))
