"""Write JSON data as Python, laid out as a person would, with a constant for each mapping that is used twice."""

import json
import keyword
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from agentsim.authoring.mirror.shapes import Extension, Shared
from agentsim.formats.jsontext import well_formed

_WIDTH = 120
# A mapping this short is plainer in its place than under a name.
_SHORT = 24


class Literals:
    """This is given every value of a module first, so that it knows which mappings they share."""

    def __init__(self, values: Iterable[Any]) -> None:
        self._uses: Counter[int] = Counter()
        self._names: dict[int, str] = {}
        self._mentioned: set[int] = set()
        # Each comes after those that it uses.
        self._shared: list[Shared] = []
        for value in values:
            self._count(value)
        taken: set[str] = set()
        for shape in self._shared:
            if self._uses[id(shape)] > 1 and len(self._flat(shape)) > _SHORT:
                self._names[id(shape)] = unused(identifier(shape.name, "shape").upper(), taken)
        self._mentioned.clear()

    def constants(self) -> list[str]:
        """Return the assignments that the texts so far need."""
        lines = []
        for shape in reversed(self._shared):
            if id(shape) in self._mentioned:
                name = self._names[id(shape)]
                lines.append(f"{name} = {self.text(dict(shape), 0, len(name) + 3)}")
        return lines[::-1]

    def text(self, value: Any, indent: int = 0, lead: int = 0) -> str:
        """`lead` is the width of what comes before the value on its line."""
        flat, inner = self._flat(value), indent + 4
        can_be_split = isinstance(value, str | list | dict) and value and id(value) not in self._names
        if indent + lead + len(flat) < _WIDTH or not can_be_split:
            return flat
        if isinstance(value, str):
            pieces = re.findall(r"(?s)[^\n]{0,80}\n|.{1,80}\Z|.{1,80} |.{1,80}", value)
            lines, brackets = [self._flat(piece) for piece in pieces], "()"
        elif isinstance(value, list):
            lines, brackets = [f"{self.text(item, inner)}," for item in value], "[]"
        else:
            lines = [f"{key}{self.text(item, inner, len(key))}," for key, item in self._entries(value)]
            brackets = "{}"
        return "\n".join([brackets[0], *(" " * inner + line for line in lines), " " * indent + brackets[1]])

    def _count(self, value: Any) -> None:
        if isinstance(value, Shared):
            is_known = id(value) in self._uses
            self._uses[id(value)] += 1
            if not is_known:
                self._count(list(value.values()))
                self._shared.append(value)
        elif isinstance(value, Extension):
            self._count([value.base, *(item for key, item in value.items() if not _is_inherited(value, key))])
        elif isinstance(value, dict | list):
            for item in value.values() if isinstance(value, dict) else value:
                self._count(item)

    def _entries(self, value: dict[str, Any]) -> Iterator[tuple[str, Any]]:
        """Yield what is written before each value, and the value."""
        if not isinstance(value, Extension) or id(value.base) not in self._names:
            yield from ((f"{self._flat(key)}: ", item) for key, item in value.items())
            return
        first = next((key for key in value if key in _inherited(value)), None)
        for key, item in value.items():
            if key == first:
                yield "**", _Code(self._flat(value.base) + (f'["{value.part}"]' if value.part else ""))
            if not _is_inherited(value, key):
                yield f"{self._flat(key)}: ", item

    def _flat(self, value: Any) -> str:
        if id(value) in self._names:
            self._mentioned.add(id(value))
            return self._names[id(value)]
        if isinstance(value, dict):
            return "{" + ", ".join(key + self._flat(item) for key, item in self._entries(value)) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self._flat, value)) + "]"
        if not isinstance(value, str):
            return repr(value)
        # Python escapes what cannot be seen, such as a mark that turns the text round. JSON only has the nicer quotes.
        is_visible = value.replace("\n", "").isprintable()
        return json.dumps(value, ensure_ascii=False) if is_visible else repr(well_formed(value))


class _Code:
    """An expression of our own, which is written as it is."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text


def identifier(name: str, fallback: str) -> str:
    words = re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower())
    joined = "_".join(words)
    return joined if joined.isidentifier() and not keyword.iskeyword(joined) else "_".join([fallback, *words])


def unused(name: str, taken: set[str]) -> str:
    """Return the name, with a number if it is taken, and take it."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}_{number}"
    taken.add(free)
    return free


def _inherited(value: Extension) -> dict[str, Any]:
    return value.base[value.part] if value.part else value.base


def _is_inherited(value: Extension, key: str) -> bool:
    return key in _inherited(value) and _inherited(value)[key] == value[key]
