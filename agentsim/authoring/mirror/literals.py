"""Write JSON data as Python, laid out as a person would, with a constant for each mapping that is used twice."""

import json
import keyword
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from agentsim.authoring.mirror.shapes import NESTING, Joined
from agentsim.formats.jsontext import well_formed

_WIDTH = 120
# A mapping this short is plainer in its place than under a name, unless it has a description.
_SHORT = 50


class Literals:
    """This is given every value of a module first, by a label, so that it knows which mappings occur twice."""

    def __init__(self, values: Iterable[tuple[str, Any]]) -> None:
        # These three know a mapping by its JSON.
        self._uses: Counter[str] = Counter()
        self._labelled: dict[str, tuple[str, dict[str, Any]]] = {}
        self._names: dict[str, str] = {}
        for label, value in values:
            self._count(label, value)
        # The assignments that the texts need. Each comes after those that it uses.
        self.constants: list[str] = []
        taken: set[str] = set()
        for key, (label, mapping) in self._labelled.items():
            if self._uses[key] > 1 and (len(key) > _SHORT or "description" in mapping):
                name = unused(identifier(label, "shape").upper(), taken)
                self.constants.append(f"{name} = {self.text(mapping, 0, len(name) + 3)}")
                self._names[key] = name

    def text(self, value: Any, indent: int = 0, lead: int = 0) -> str:
        """`lead` is the width of what comes before the value on its line."""
        flat, inner = self._flat(value), indent + 4
        can_be_split = isinstance(value, str | list | dict) and value and not flat.isidentifier()
        if indent + lead + len(flat) < _WIDTH or not can_be_split:
            return flat
        if isinstance(value, str):
            pieces = re.findall(r"(?s)[^\n]{0,80}\n|.{1,80}\Z|.{1,80} |.{1,80}", value)
            lines, brackets = [self._flat(piece) for piece in pieces], "()"
        elif isinstance(value, list):
            lines, brackets = [f"{self.text(item, inner)}," for item in value], "[]"
        else:
            lines, brackets = [f"{key}{self.text(item, inner, len(key))}," for key, item in self._entries(value)], "{}"
        return "\n".join([brackets[0], *(" " * inner + line for line in lines), " " * indent + brackets[1]])

    def _count(self, label: str, value: Any) -> None:
        if isinstance(value, Joined):
            self._count(label, value.record)
            for name, item in value.own.items():
                self._count(name, item)
        elif isinstance(value, list):
            for item in value:
                self._count(label, item)
        elif isinstance(value, dict):
            key, label = json.dumps(value), getattr(value, "name", label)
            self._uses[key] += 1
            if key not in self._labelled:
                for name, item in value.items():
                    self._count(f"{label} {name}" if name in NESTING else name, item)
                self._labelled[key] = label, value

    def _entries(self, value: dict[str, Any]) -> list[tuple[str, Any]]:
        """Return what is written before each value, and the value."""
        if isinstance(value, Joined) and json.dumps(value.record) in self._names:
            return [*self._entries(value.own), ("**", value.record)]
        return [(f"{self._flat(key)}: ", item) for key, item in value.items()]

    def _flat(self, value: Any) -> str:
        if isinstance(value, dict):
            name = self._names.get(json.dumps(value))
            return name or "{" + ", ".join(key + self._flat(item) for key, item in self._entries(value)) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self._flat, value)) + "]"
        if not isinstance(value, str):
            return repr(value)
        # Python escapes what cannot be seen, such as a mark that turns the text round. JSON only has the nicer quotes.
        is_visible = value.replace("\n", "").isprintable()
        return json.dumps(value, ensure_ascii=False) if is_visible else repr(well_formed(value))


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def identifier(name: str, fallback: str) -> str:
    words = re.findall(r"[a-z0-9]+", snake_case(name))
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
