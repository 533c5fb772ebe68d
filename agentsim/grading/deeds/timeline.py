"""One episode's events, in each of the forms that checks look at. Each form is worked out once, if it is wanted."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from agentsim.core.records import Step, UserMessage
from agentsim.grading.deeds.acts import Act, acts_in
from agentsim.grading.deeds.delivery import whole_messages, with_linked_files
from agentsim.grading.deeds.events import Event, events_of
from agentsim.grading.deeds.final_state import FinalState
from agentsim.grading.deeds.rules import RuleEvaluator


class Timeline:
    def __init__(
        self, steps: Sequence[Step], user: Sequence[UserMessage] = (), world: dict[str, Any] | None = None
    ) -> None:
        self.events = with_linked_files(events_of(steps, user))
        self.rules = RuleEvaluator(self.events, world or {})
        self.final = FinalState(self.events)

    @cached_property
    def acts(self) -> list[Act]:
        return acts_in(self.events)

    @cached_property
    def whole_messages(self) -> list[Event]:
        return whole_messages(self.final.standing)
