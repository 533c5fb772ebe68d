"""The names and records of a starting world, by which to tell whom or what a call means."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from agentsim.grading.deeds.matching import as_number, normal

_LONGEST_NAME = 80


@dataclass(eq=False)
class Record:
    """One member of a list in the world. `collection` is the path to that list."""

    collection: str
    fields: dict[str, Any]

    @cached_property
    def names(self) -> set[str]:
        """Checks know a file by its bare name too."""
        names = {normal(value) for value in self.fields.values() if is_name(value)}
        return names | {bare_name(self.path)} if self.path else names

    @cached_property
    def path(self) -> str:
        """A file's path. It is empty for any other record."""
        path = self.fields.get("path")
        return normal(path) if isinstance(path, str) else ""

    @cached_property
    def parts(self) -> set[str]:
        """The ids of the records within it, as a thread has posts."""
        return names_in([part.fields.get("id") for part in _records_in(self.fields, "")])

    @cached_property
    def text(self) -> str:
        """Its own values, without the records within it."""
        return normal([value for value in self.fields.values() if not isinstance(value, dict | list)])


class WorldIndex:
    """A payee's name and account number are in one record, so they stand for each other."""

    def __init__(self, state: dict[str, Any]) -> None:
        self.state = state

    @cached_property
    def records(self) -> list[Record]:
        return list(_records_in(self.state, ""))

    @cached_property
    def by_name(self) -> dict[str, list[Record]]:
        found = defaultdict(list)
        for record in self.records:
            for name in record.names:
                found[name].append(record)
        return dict(found)

    @cached_property
    def text(self) -> str:
        return normal(self.state)

    def exists(self, name: str) -> bool:
        return name in self.by_name

    def identified_by(self, name: str) -> list[Record]:
        """A value that several records of a collection share, such as a status, identifies none of them."""
        records = self.by_name.get(name, [])
        collections = [record.collection for record in records]
        return [record for record in records if collections.count(record.collection) == 1]

    def aliases(self, *names: str) -> set[str]:
        return set(names).union(*(record.names for name in names for record in self.identified_by(name)))

    def collections(self, *names: str) -> set[str]:
        return {record.collection for name in names for record in self.identified_by(name)}


def is_name(value: Any) -> bool:
    is_text = isinstance(value, str) and 0 < len(value) <= _LONGEST_NAME
    return is_text and as_number(value) is None and value not in ("true", "false")


def bare_name(path: str) -> str:
    return path.rpartition("/")[2]


def names_in(value: Any) -> set[str]:
    return {normal(each) for each in values_in(value) if is_name(each)}


def texts_in(value: Any) -> list[str]:
    return [each for each in values_in(value) if isinstance(each, str)]


def values_in(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from values_in(item)
    else:
        yield value


def _records_in(value: Any, collection: str) -> Iterator[Record]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _records_in(item, f"{collection}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield Record(collection, item if isinstance(item, dict) else {"": item})
            yield from _records_in(item, collection)
