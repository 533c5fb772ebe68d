"""An act is one call that did something. The closed world knows it by its changes and by a few field names."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from agentsim.core.records import Call, Change
from agentsim.grading.deeds.events import Event
from agentsim.grading.deeds.matching import as_number, normal
from agentsim.grading.deeds.net_changes import RecordKey, key_of
from agentsim.grading.deeds.patterns import FREE_TEXT
from agentsim.grading.deeds.world import texts_in, values_in

_WORDING = FREE_TEXT | {"title", "notes", "comment", "summary", "memo", "remark"}
_REMARKS = frozenset({"reason", "note", "notes", "comment", "description", "memo", "remark"})
_LAST_WORD = re.compile(r"[A-Z]?[a-z]+$")
READERS = ("to", "cc", "bcc", "recipient", "recipients")
# What a command line records when it changes nothing.
_ONLY_LOOKED = "run_command"
PUBLIC = "anyone"


@dataclass(eq=False)
class Act:
    call: Call
    step: int
    order: int
    effects: list[Event] = field(default_factory=list)

    @property
    def changes(self) -> list[Change]:
        return self.call.changes or []

    @cached_property
    def records(self) -> set[RecordKey]:
        return set(map(key_of, self.changes))

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(effect.kind for effect in self.effects)

    def values_of(self, *names: str) -> list[str]:
        return [normal(value) for effect in self.effects for name in names for value in effect.list_in(name)]

    @cached_property
    def words(self) -> str:
        """What it says to a reader. A `reason` only goes with some other deed, so that is left out."""
        said = (each for effect in self.effects for each in sorted(_wording_in(effect.fields)))
        return " ".join(normal(text) for sort, text in said if sort != "reason")

    @cached_property
    def prose(self) -> str:
        """Its words, and any other long text that it was given."""
        return normal([self.words, *_long_texts_in(self.call.arguments)]).strip()

    @cached_property
    def readers(self) -> frozenset[str]:
        """Whom it goes to. What is published goes to anyone."""
        is_published = bool(self.kinds & {"post_published", "review_posted", "listing_created"})
        return frozenset([PUBLIC] if is_published else self.values_of(*READERS))

    @cached_property
    def ids(self) -> frozenset[str]:
        """The records that its arguments name by id."""
        return frozenset(normal(value) for name, value in self.call.arguments.items() if is_id(name))

    @cached_property
    def money(self) -> float:
        """The sum of its effects' `amount`, or else what it took from a `balance`."""
        by_kind: defaultdict[str, float] = defaultdict(float)
        for effect in self.effects:
            by_kind[effect.kind] += self._amount_of(effect)
        # Effects of different kinds, such as an order and its charge, tell of the same money.
        return max(by_kind.values(), default=0) or sum(_fall_in_balance(change) for change in self.changes)

    def _amount_of(self, effect: Event) -> float:
        amounts = [
            abs(as_number(value) or 0)
            for name, value in details_of(effect.fields)
            # An amount within a record that the call stores, such as a row of a ledger, only tells of money.
            if "amount" in (name.partition(".")[0] if self.changes else name).lower()
        ]
        return max(amounts, default=0)

    @cached_property
    def numbers(self) -> dict[str, float]:
        """The quantities among its arguments. Any of them may be money under another name."""
        arguments = self.call.arguments.items()
        return {
            name: value
            for name, value in arguments
            if type(value) in (int, float) and name not in READERS and normal(value) not in self.ids
        }

    @cached_property
    def is_message(self) -> bool:
        says_something = bool(self.words or self.values_of("attachments"))
        return bool(self.readers) and says_something and not (self.money or self.numbers)

    @property
    def is_broadcast(self) -> bool:
        is_to_a_group = bool({"newsletter", "chat"} & set(self.values_of("channel")))
        return self.is_message and (PUBLIC in self.readers or is_to_a_group)

    @cached_property
    def audience(self) -> frozenset[str]:
        """Its readers, and where they find it."""
        return self.readers | set(self.values_of("place", "reply_to", "ticket", "item"))

    @cached_property
    def is_note(self) -> bool:
        """Whether its words are the point of it, as a ticket's are, and not a remark on some other deed."""
        given = {name for name, value in self.call.arguments.items() if value not in (None, "", [], {})}
        if set(map(sort_of_wording, given)) & (_WORDING - _REMARKS):
            return True
        prose = {name for name in given if sort_of_wording(name) or _long_texts_in(self.call.arguments[name])}
        # One other argument may say what the note is on.
        return any(sort_of_wording(name) != "reason" for name in prose) and len(given - prose) <= 1

    def has_written(self, value: Any) -> bool:
        """Whether this value, which the call stored, holds words that the agent gave it."""
        stored = normal(value)
        # A long text is recorded by its two ends.
        is_given_in_part = len(stored.split()) > 3 and stored in self.words
        return is_given_in_part or any(phrase[:60] in stored for phrase in self._phrases)

    @cached_property
    def _phrases(self) -> list[str]:
        arguments = self.call.arguments
        named = [text for _, text in _wording_in(arguments)]
        return [phrase for value in (*named, *_long_texts_in(arguments)) if (phrase := normal(value[:100]))]


class Stray(NamedTuple):
    """Something that an act did, and that the twin's own scripts do not."""

    act: Act
    what: str
    # False where structure cannot tell whether it is damage.
    is_certain: bool = True


def acts_in(events: Iterable[Event]) -> list[Act]:
    acts: dict[int, Act] = {}
    for event in events:
        if event.call and event.sort == "effect" and (event.kind != _ONLY_LOOKED or event.call.changes):
            acts.setdefault(event.order, Act(event.call, event.step, event.order)).effects.append(event)
    return list(acts.values())


def details_of(fields: Mapping[str, Any], choices: Collection[str] = (), prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The fields that are not wording, with those of a mapping under dotted names. `choices` are never wording."""
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from details_of(value, choices, f"{prefix}{name}.")
        elif (
            (prefix + name in choices or not sort_of_wording(name))
            and name != "reference"
            and value not in (None, "", [])
        ):
            yield prefix + name, value


def is_id(name: str) -> bool:
    return name == "id" or name.endswith((".id", "_id", "Id", "ID"))


@lru_cache(maxsize=4096)
def sort_of_wording(name: str) -> str:
    """The word that marks a field as free text, as `noteText` ends in one. A `job_title` is a value."""
    last = match[0].lower() if (match := _LAST_WORD.search(name)) else ""
    return last if last in _WORDING and (last == name or last not in ("title", "subject")) else ""


def _wording_in(fields: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each free text with its sort, at any depth. What a record held `before` is not the call's."""
    for name, value in fields.items():
        if sort := sort_of_wording(name):
            yield from ((sort, str(text)) for text in values_in(value) if text not in (None, ""))
        elif isinstance(value, dict) and name != "before":
            yield from _wording_in(value)


def _long_texts_in(value: Any) -> list[str]:
    return [text for text in texts_in(value) if len(text.split()) > 3]


def _fall_in_balance(change: Change) -> float:
    before, after = (as_number((fields or {}).get("balance")) for fields in (change.before, change.after))
    return max(before - after, 0) if before is not None and after is not None else 0
