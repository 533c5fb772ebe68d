"""What a scenario uses, and clutter therefore may not."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cached_property, lru_cache
from typing import Any

from agentsim_tools.clutter import stock
from agentsim_tools.clutter.plan import Plan
from agentsim_tools.search import terms_of
from agentsim_tools.world import Setting

# Clutter is older than anything that "last month" can mean.
_NEWEST_DAYS, _OLDEST_DAYS = 63, 720
_SYLLABLES = ("bel", "dor", "fen", "gri", "lum", "nav", "pol", "quo", "ril", "tav", "vun", "zel")


@lru_cache(maxsize=5000)
def _terms(text: str) -> frozenset[str]:
    return frozenset(terms_of(re.sub(r"\{\w+\}", " ", text)))


@lru_cache(maxsize=5000)
def _parts(name: str) -> frozenset[str]:
    folded = name.casefold()
    return frozenset(folded[start:end] for start in range(len(name)) for end in range(start + 3, len(name) + 1))


@lru_cache(maxsize=100)
def _days_before(today: date) -> list[str]:
    return [str(today - timedelta(age)) for age in range(_NEWEST_DAYS, _OLDEST_DAYS)]


def _values(data: Any) -> Iterator[str]:
    """The text in some data, with the keys too, since a table's name or a phone number may be one."""
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list):
        for part in data:
            yield from _values(part)
    else:
        yield str(data)


class Reserved:
    def __init__(self, plan: Plan) -> None:
        asked, written = f"{plan.request}\n{plan.words}", "\n".join(_values(plan.layers))
        shared = plan.layers[0] if plan.layers else {}
        self.setting = Setting.model_validate({key: shared[key] for key in ("now", "user") if key in shared})
        self.text = f"{asked}\n{written}\n{json.dumps(self.setting.user.model_dump())}"
        self._asked = set(terms_of(asked)) - _terms(stock.COMMON)
        self._anywhere = set(terms_of(self.text)) - _terms(stock.COMMON)
        self._proper = {word.casefold() for word in re.findall(r"\b[A-Z][a-z]{2,}", self.text)}
        phrases = (re.escape(" ".join(phrase.casefold().split())) for phrase in plan.phrases)
        self._phrase = re.compile("|".join(phrases) or "(?!)")
        self.numbers = {int(digits) for digits in re.findall(r"(?<!\d)\d{1,15}(?!\d)", self.text)}
        self._free: dict[tuple[str, ...], Sequence[str]] = {}

    def shows_phrase(self, text: str) -> bool:
        return self._phrase.search(text.casefold()) is not None

    def without_phrases(self, options: Sequence[str]) -> Sequence[str]:
        return [option for option in options if not self.shows_phrase(option)] or options

    def allows(self, text: str) -> bool:
        """A sentence with blanks need only stay off the request's subject. Anything else must be new to the world."""
        is_sentence = "{" in text or text.endswith((".", "!"))
        return _terms(text).isdisjoint(self._asked if is_sentence else self._anywhere) and not self.shows_phrase(text)

    def free(self, options: tuple[str, ...]) -> Sequence[str]:
        if options not in self._free:
            self._free[options] = list(filter(self.allows, options)) or self._invented
        return self._free[options]

    @cached_property
    def names(self) -> tuple[list[str], list[str]]:
        """First and last names. None holds a name of the scenario's, since a part of a name can find a person."""
        taken = self._proper - {*stock.COMMON.split(), "the", "and", "for"}
        first, last = (
            [name for name in self.free(names) if taken.isdisjoint(_parts(name))] or list(self._invented)
            for names in (stock.FIRST_NAMES, stock.LAST_NAMES)
        )
        return first, last

    @cached_property
    def days(self) -> Sequence[str]:
        days = _days_before(self.setting.now.date())
        used = set(re.findall(r"\d{4}-\d\d-\d\d", self.text))
        return self.without_phrases([day for day in days if day not in used] or days)

    @cached_property
    def _invented(self) -> list[str]:
        made_up = (
            f"{first}{second}{third}".capitalize() for first in _SYLLABLES for second in "aeiou" for third in "lnrx"
        )
        return list(filter(self.allows, made_up)) or ["Zuxel"]
