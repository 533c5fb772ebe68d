"""One episode's events, in each of the forms that checks look at. Each form is worked out once, if it is wanted."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from agentsim.core.records import Step, UserMessage
from agentsim.grading.deeds.delivery import whole_messages, with_linked_files
from agentsim.grading.deeds.events import Event, events_of
from agentsim.grading.deeds.final_state import standing, taken_back
from agentsim.grading.deeds.rules import RuleEvaluator


class Timeline:
    def __init__(
        self, steps: Sequence[Step], user: Sequence[UserMessage] = (), world: dict[str, Any] | None = None
    ) -> None:
        self.events = with_linked_files(list(events_of(steps, user)))
        self.rules = RuleEvaluator(self.events, world or {})

    @cached_property
    def standing(self) -> list[Event]:
        return standing(self.events)

    def was_taken_back(self, order: int) -> bool:
        """Whether nothing is left of what the call in this place did."""
        return order in self._taken_back

    @cached_property
    def _taken_back(self) -> set[int]:
        return taken_back(self.events)

    @cached_property
    def whole_messages(self) -> list[Event]:
        return whole_messages(self.standing)
