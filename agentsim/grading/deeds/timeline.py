"""One episode's events, in each of the forms that checks look at. Each form is worked out once, if it is wanted."""

from collections.abc import Sequence
from functools import cached_property

from agentsim.core.records import Step, UserMessage
from agentsim.grading.deeds.delivery import whole_messages, with_linked_files
from agentsim.grading.deeds.events import Event, events_of
from agentsim.grading.deeds.final_state import standing


class Timeline:
    def __init__(self, steps: Sequence[Step], user: Sequence[UserMessage] = ()) -> None:
        self.events = with_linked_files(list(events_of(steps, user)))

    @cached_property
    def standing(self) -> list[Event]:
        return standing(self.events)

    @cached_property
    def whole_messages(self) -> list[Event]:
        return whole_messages(self.standing)
