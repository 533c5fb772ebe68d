"""What only a judge can decide about an episode's deeds."""

from typing import Literal, NamedTuple

from agentsim.grading.deeds.events import Event

Sort = Literal["judge", "meaning", "other_route", "attempt", "standing", "damage", "forbidden"]


class DeedQuestion(NamedTuple):
    """`subject` is the scenario's own words: a `judge` question, a `means`, or what a check wants."""

    sort: Sort
    check_id: str = ""
    subject: str = ""
    event: Event | None = None


class Answer(NamedTuple):
    """A judge's answer to one question."""

    is_yes: bool
    reason: str = ""
