"""The names and records of a world, by which to tell whom or what a call means."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any

from agentsim.grading.deeds.matching import as_number, normal

_LONGEST_NAME = 80
_LEAST_LIKENESS = 0.6


class Names:
    """The names in a world. A payee's name and account number are in one record, so they stand for each other."""

    def __init__(self, world: dict[str, Any]) -> None:
        self._world = world

    @cached_property
    def _records(self) -> dict[str, list[tuple[str, frozenset[str]]]]:
        """By each name: the collections that hold a record with it, and that record's names."""
        found = defaultdict(list)
        for collection, record in records_in(self._world, ""):
            names = frozenset(normal(value) for value in record.values() if is_name(value))
            # Checks know a file by its bare name too.
            names |= {normal(record["path"]).rpartition("/")[2]} if is_name(record.get("path")) else set()
            for name in names:
                found[name].append((collection, names))
        return dict(found)

    def exists(self, name: str) -> bool:
        return name in self._records

    def identifies_a_record(self, name: str) -> bool:
        return bool(self._identified_by(name))

    def aliases(self, name: str) -> set[str]:
        return {name}.union(*(names for _, names in self._identified_by(name)))

    def collections(self, name: str) -> set[str]:
        return {collection for collection, _ in self._identified_by(name)}

    def holds(self, outer: str, inner: str) -> bool:
        """Whether one record lies within the other, as a post does in its thread."""
        records = (record for _, record in records_in(self._world, "") if normal(record.get("id")) == outer)
        return any(normal(part.get("id")) == inner for record in records for _, part in records_in(record, ""))

    def files_named(self, path: str) -> list[dict[str, Any]]:
        """In any folder."""
        files = (record for _, record in records_in(self._world, "") if is_name(record.get("path")))
        return [file for file in files if normal(file["path"]).rpartition("/")[2] == path.rpartition("/")[2]]

    def is_slip_for(self, typed: str, wanted: set[str]) -> bool:
        """It is like a wanted name, and more so than it is like any other."""
        own = max((_likeness(typed, name) for name in wanted), default=0)
        others = self._records.keys() - wanted - {typed}
        return own >= _LEAST_LIKENESS and all(_likeness(typed, name) < own for name in others)

    def _identified_by(self, name: str) -> list[tuple[str, frozenset[str]]]:
        # A value that several records of a collection share, such as a status, identifies none of them.
        records = self._records.get(name, [])
        collections = [collection for collection, _ in records]
        return [record for record in records if collections.count(record[0]) == 1]


def is_name(value: Any) -> bool:
    is_text = isinstance(value, str) and 0 < len(value) <= _LONGEST_NAME
    return is_text and as_number(value) is None and value not in ("true", "false")


def names_in(value: Any) -> set[str]:
    return {normal(each) for each in values_in(value) if is_name(each)}


def values_in(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from values_in(item)
    else:
        yield value


def records_in(value: Any, collection: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from records_in(item, f"{collection}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield collection, item if isinstance(item, dict) else {"": item}
            yield from records_in(item, collection)


def _likeness(typed: str, name: str) -> float:
    """A file's name in the wrong folder, or a part of a name, is as good as a typo."""
    last, own_last = typed.rpartition("/")[2], name.rpartition("/")[2]
    words, own_words = (set(re.findall(r"[^\W_]+", each)) for each in (last, own_last))
    is_a_part = min(len(last), len(own_last)) >= 4 and (last in own_last or own_last in last)
    if is_a_part or (len(last) >= 3 and words and words <= own_words):
        return 0.9 + 0.1 * SequenceMatcher(None, typed, name).ratio()
    # Everyone in a firm shares the end of an address.
    return 0.9 * SequenceMatcher(None, last.partition("@")[0], own_last.partition("@")[0]).ratio()
