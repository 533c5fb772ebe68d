"""A YAML reader that keeps what the author typed, remembers lines, and refuses files built to exhaust it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from agentsim.core.errors import InputError
from agentsim.formats.textfiles import read_text

MAX_BYTES = 1_000_000
MAX_DEPTH = 30
MAX_VALUES = 100_000
MAX_EXPANDED_CHARACTERS = 4_000_000

Location = tuple[str | int, ...]

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]+)?")
_NO_KEY = object()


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


@dataclass
class _Open:
    """A list or mapping that is still being read."""

    value: Any
    location: Location
    anchor: str | None
    before: tuple[int, int]
    key: Any = _NO_KEY
    depth: int = 1


class _Builder:
    """Builds values from parser events, since libyaml's own composer recurses and can crash the process."""

    def __init__(self, path: Path, read_plain: Callable[[str], Any]) -> None:
        self.document, self._read_plain = Document(path), read_plain
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int, int, int]] = {}
        self.values = self.characters = self.line = 0

    def take(self, event: Any) -> None:
        self.line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            is_key = self.stack and isinstance(self.stack[-1].value, dict) and self.stack[-1].key is _NO_KEY
            value = event.value if is_key or event.style or event.tag else self._read_plain(event.value)
            self._refuse_tag(event.tag)
            self._count(1, len(event.value))
            if event.anchor:
                self.anchors[event.anchor] = (value, 1, len(event.value), 0)
            self._place(value, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._refuse_tag(event.tag)
            self._limit_depth(1)
            location = self._next_location()
            self.document.lines.setdefault(location, self.line)
            empty: Any = {} if isinstance(event, yaml.MappingStartEvent) else []
            self.stack.append(_Open(empty, location, event.anchor, (self.values, self.characters)))
            self._count(1, 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(self.stack.pop())
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._fatal(f"*{event.anchor} names no finished anchor. Quote text that starts with *.")
            value, values, characters, depth = self.anchors[event.anchor]
            self._count(values, characters)
            self._limit_depth(depth)
            self._place(value, depth)

    def _close(self, done: _Open) -> None:
        if isinstance(done.value, dict) and "<<" in done.value:
            merged = done.value.pop("<<")
            for defaults in merged if isinstance(merged, list) else [merged]:
                if not isinstance(defaults, dict):
                    raise self._fatal("<< needs a mapping to merge.")
                done.value = defaults | done.value
        if done.anchor:
            grown = (self.values - done.before[0], self.characters - done.before[1])
            self.anchors[done.anchor] = (done.value, *grown, done.depth)
        self._place(done.value, done.depth)

    def _next_location(self) -> Location:
        if not self.stack:
            return ()
        top = self.stack[-1]
        return (*top.location, len(top.value) if isinstance(top.value, list) else top.key)

    def _place(self, value: Any, depth: int) -> None:
        if not self.stack:
            if value is not None and self.document.data is not None:
                raise self._fatal("the file holds a second document. Put each scenario in its own file.")
            self.document.data = self.document.data if value is None else value
            return
        top = self.stack[-1]
        top.depth = max(top.depth, depth + 1)
        if isinstance(top.value, list):
            self.document.lines.setdefault(self._next_location(), self.line)
            top.value.append(value)
        elif top.key is not _NO_KEY:
            top.value[top.key], top.key = value, _NO_KEY
        elif not isinstance(value, str):
            raise self._fatal("a key must be text. Quote text that starts with { or [.")
        else:
            top.key = value
            location = self._next_location()
            first = self.document.lines.get(location)
            self.document.lines[location] = self.line
            if value in top.value:
                self.document.mistakes.append(self.document.mistake(location, f"duplicate key; see line {first}."))

    def _count(self, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_EXPANDED_CHARACTERS:
            raise self._fatal(
                f"too large with its aliases expanded: the limits are {MAX_VALUES:,} values "
                f"and {MAX_EXPANDED_CHARACTERS:,} characters."
            )

    def _limit_depth(self, more: int) -> None:
        if len(self.stack) + more > MAX_DEPTH:
            raise self._fatal(f"nested too deeply: the limit is {MAX_DEPTH} levels.")

    def _refuse_tag(self, tag: str | None) -> None:
        if tag and tag.removeprefix("tag:yaml.org,2002:") not in ("str", "map", "seq"):
            raise self._fatal(f"the tag {tag} is not supported. Quote text that starts with !.")

    def _fatal(self, message: str) -> InputError:
        return InputError(f"{self.document.path}:{self.line}: {message}")


def read_yaml(path: Path, max_bytes: int = MAX_BYTES, read_plain: Callable[[str], Any] | None = None) -> Document:
    """`read_plain` decides what an unquoted value is, for a file whose format is not ours."""
    builder = _Builder(path, read_plain or _plain_scalar)
    text = read_text(path, max_bytes)
    try:
        for event in yaml.parse(text, Loader=_Loader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        has_tab = "\t" in "".join(text.split("\n")[line : line + 1])
        advice = "Indent with spaces, not tabs." if has_tab else "Check the indentation; quote text that holds ': '."
        raise InputError(f"{path}:{line + 1}: not valid YAML: {error.problem}. {advice}") from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}:{builder.line or 1}: not valid YAML: {' '.join(str(error).split())}") from error
    return builder.document


def _plain_scalar(text: str) -> Any:
    """Only what would be written back the same becomes a number, so `NO`, `02134`, `1.10` and `12:30` stay text."""
    if text in _WORDS:
        return _WORDS[text]
    if text in ("True", "False"):
        return text == "True"
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        return number if str(number) == text else text
    return text
