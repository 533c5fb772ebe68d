"""An episode as the things that checks look at: effects, results that the agent saw, and its replies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, Literal

from agentsim.core.records import Call, Step, UserMessage
from agentsim.grading.deeds.matching import folded, has_phrase, may_have_phrase, normal


@dataclass(eq=False)
class Event:
    """Events of one call share their `order`. `turn` is the number of the user's latest message."""

    sort: Literal["effect", "result", "reply", "failure"]
    order: int
    step: int
    turn: int
    call: Call | None = None
    text: str = ""
    kind: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    # Tells apart the effects of one call.
    index: int = 0
    # Whether a field fits a matcher, by the field's name and the matcher's identity.
    matched: dict[tuple[str, int], bool] = field(default_factory=dict)

    @property
    def place(self) -> tuple[int, int]:
        """The effects of one call have an order too: a restart stops, and then starts."""
        return self.order, self.index

    def list_in(self, name: str) -> list[str]:
        """A user's own tool may put anything in a field that has a built-in name."""
        value = self.fields.get(name)
        return [str(item) for item in (value if isinstance(value, list) else [value]) if item not in (None, "")]

    def mapping_in(self, name: str) -> dict[str, Any]:
        return value if isinstance(value := self.fields.get(name), dict) else {}

    def shows(self, phrases: list[list[str]]) -> bool:
        # Putting a long result into normal form is dear, and most can be ruled out without.
        could = all(any(may_have_phrase(self._folded, phrase) for phrase in group) for group in phrases)
        return could and has_phrases(self._normal, phrases)

    def reveals(self, phrases: list[list[str]]) -> bool:
        """A tool that echoes what it was given has shown the agent nothing."""
        return self.shows(phrases) and not (self.call and has_phrases(normal(self.call.arguments), phrases))

    @cached_property
    def _folded(self) -> str:
        return folded(self.text)

    @cached_property
    def _normal(self) -> str:
        # Results are JSON, in which a line break would glue an "n" to the next word.
        return normal(self._folded.replace("\\n", " ").replace('\\"', '"'))


def events_of(steps: Sequence[Step], user: Sequence[UserMessage] = ()) -> Iterator[Event]:
    orders = count()
    for number, step in enumerate(steps, 1):
        turn = max((message.number for message in user if message.after_step < number), default=1)
        if said := step.text or step.refusal:
            yield Event("reply", next(orders), number, turn, text=said)
        for call in step.calls:
            order = next(orders)
            yield Event("result" if call.ok else "failure", order, number, turn, call, call.output)
            for index, effect in enumerate(call.effects):
                yield Event("effect", order, number, turn, call, kind=effect.kind, fields=effect.fields, index=index)


def has_phrases(normal_text: str, phrases: list[list[str]]) -> bool:
    return all(any(has_phrase(normal_text, phrase) for phrase in group) for group in phrases)
