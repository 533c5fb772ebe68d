"""A YAML reader that keeps what the author typed, remembers lines, and refuses files built to exhaust it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from agentsim.core.errors import InputError
from agentsim.formats.jsontext import is_deeper_than
from agentsim.formats.textfiles import read_text

MAX_BYTES = 1_000_000
MAX_DEPTH = 30

Location = tuple[str | int, ...]

_WORDS = {
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys(("null", "~", ""), None),
}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]+)?")


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    # Mistakes that do not stop the reading.
    mistakes: list[str] = field(default_factory=list)

    def mistake(self, location: Location, message: str) -> str:
        """A message with the file, the line and the field."""
        known = location
        while known and known not in self.lines:
            known = known[:-1]
        name = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")
        return f"{self.path}:{self.lines.get(known, 1)}: {name + ': ' if name else ''}{message}".rstrip()


class _Reader:
    """This builds values from parser events, since libyaml's own composer has no limit and can crash the process."""

    def __init__(self, path: Path, text: str, read_plain: Callable[[str], Any], max_bytes: int, max_depth: int) -> None:
        self.document = Document(path)
        self._next_event: Callable[[], Any] = yaml.CSafeLoader(text).get_event
        self._read_plain, self._max_depth = read_plain, max_depth
        # An alias counts for all that it stands for. A value weighs ten characters more than its text.
        self._size, self._max_size = 0, 4 * max_bytes
        # Each has its value and its size.
        self._anchors: dict[str, tuple[Any, int]] = {}

    def read(self) -> Document:
        while event := self._next_event():
            starts_value = isinstance(event, yaml.NodeEvent)
            if starts_value and (value := self._value(event, ())) is not None:
                if self.document.data is not None:
                    raise self._fatal(event, "the file holds a second document. Put each scenario in its own file.")
                self.document.data = value
                self.document.lines[()] = event.start_mark.line + 1
        return self.document

    def _value(self, event: Any, location: Location, is_key: bool = False) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, location)
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in ("str", "map", "seq"):
            raise self._fatal(event, f"the tag {event.tag} is not supported. Quote text that starts with !.")
        size_before = self._size
        self._size += 10
        if type(event) is yaml.ScalarEvent:
            self._size += len(event.value)
            value = event.value if is_key or event.style or event.tag else self._read_plain(event.value)
        elif len(location) >= self._max_depth:
            raise self._too_deep(event)
        else:
            value = self._mapping(event, location) if type(event) is yaml.MappingStartEvent else self._list(location)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - size_before)
        return value

    def _list(self, location: Location) -> list[Any]:
        items: list[Any] = []
        while type(event := self._next_event()) is not yaml.SequenceEndEvent:
            inner = (*location, len(items))
            self.document.lines[inner] = event.start_mark.line + 1
            items.append(self._value(event, inner))
        return items

    def _mapping(self, start: Any, location: Location) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        lines = self.document.lines
        while type(event := self._next_event()) is not yaml.MappingEndEvent:
            key = None if isinstance(event, yaml.CollectionStartEvent) else self._value(event, location, is_key=True)
            if not isinstance(key, str):
                raise self._fatal(event, "a key must be text. Quote text that starts with { or [.")
            inner = (*location, key)
            first = lines[inner] if key in entries else None
            lines[inner] = event.start_mark.line + 1
            if first:
                self.document.mistakes.append(self.document.mistake(inner, f"duplicate key; see line {first}."))
            entries[key] = self._value(self._next_event(), inner)
        return self._merged(start, entries) if "<<" in entries else entries

    def _merged(self, start: Any, entries: dict[str, Any]) -> dict[str, Any]:
        merged = entries.pop("<<")
        for defaults in merged if isinstance(merged, list) else [merged]:
            if not isinstance(defaults, dict):
                raise self._fatal(start, "<< needs a mapping to merge.")
            entries = defaults | entries
        return entries

    def _alias(self, event: Any, location: Location) -> Any:
        if event.anchor not in self._anchors:
            raise self._fatal(event, f"*{event.anchor} names no finished anchor. Quote text that starts with *.")
        value, size = self._anchors[event.anchor]
        self._size += size
        if self._size > self._max_size:
            raise self._fatal(event, f"too large with its aliases expanded: the limit is {self._max_size:,} bytes.")
        if is_deeper_than(self._max_depth - len(location), value):
            raise self._too_deep(event)
        return value

    def _too_deep(self, event: Any) -> InputError:
        return self._fatal(event, f"nested too deeply: the limit is {self._max_depth} levels.")

    def _fatal(self, event: Any, message: str) -> InputError:
        return InputError(f"{self.document.path}:{event.start_mark.line + 1}: {message}")


def read_yaml(
    path: Path, max_bytes: int = MAX_BYTES, read_plain: Callable[[str], Any] | None = None, max_depth: int = MAX_DEPTH
) -> Document:
    """`read_plain` decides what an unquoted value is, for a file whose format is not ours."""
    text = read_text(path, max_bytes)
    try:
        return _Reader(path, text, read_plain or _plain_scalar, max_bytes, max_depth).read()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        has_tab = "\t" in "".join(text.split("\n")[line : line + 1])
        advice = "Indent with spaces, not tabs." if has_tab else "Check the indentation; quote text that holds ': '."
        raise InputError(f"{path}:{line + 1}: not valid YAML: {error.problem}. {advice}") from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise InputError(f"{path}:{line}: not valid YAML: {error.reason}.") from error


def _plain_scalar(text: str) -> Any:
    """Only what would be written back the same becomes a number, so `NO`, `02134`, `1.10` and `12:30` stay text."""
    if text in _WORDS:
        return _WORDS[text]
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        return number if str(number) == text else text
    return text
