"""Read JSON a piece at a time, so that a file of any size takes little memory.

Python's own parser reads each piece. Streaming parsers stop at NaN and at half an emoji, and real logs have both.
"""

import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TextIO

_CHUNK = 1 << 20
_NOT_SPACE = re.compile(r"[^\s\ufeff]")
_NEXT_LINE_OF_JSON = re.compile(r"\n(?=[\[{])")
_DECODER = json.JSONDecoder(
    parse_float=lambda text: number if math.isfinite(number := float(text)) else None, parse_constant=lambda _: None
)

# Given the fields of an object so far, and its next key: whether the list under that key is read item by item.
IsLong = Callable[[dict[str, Any], str], bool]


class JsonPiece(NamedTuple):
    """A value at the top of the file or in a list at its top, or else the `fault` that was found in its place."""

    line: int
    value: Any = None
    fault: str = ""
    # The items of one list share this number. It is 0 for a value that is in no list.
    in_list: int = 0


class JsonStream:
    """Reads one document, JSON Lines, or documents that simply follow each other."""

    def __init__(self, file: TextIO, is_long: IsLong) -> None:
        self._file, self._is_long = file, is_long
        self._text, self._at = "", 0
        # Text before `_kept` is done with. `_line` is the number of the line that it is on.
        self._kept, self._line = 0, 1

    def pieces(self) -> Iterator[JsonPiece]:
        """An object with a long list comes once for each item, with only that item in the list, and last with none."""
        lists = 0
        while first := self._peek():
            line = self._begin_piece()
            try:
                if first == "[":
                    lists += 1
                    yield from (JsonPiece(each, value, in_list=lists) for each, value in self._items())
                elif first == "{":
                    yield from self._object(line)
                else:
                    raise ValueError("Expecting an object or a list")
            except (ValueError, RecursionError) as error:
                cause = "It is nested too deeply" if isinstance(error, RecursionError) else getattr(error, "msg", error)
                yield JsonPiece(self._line, fault=f"It is not valid JSON: {cause}.")
                self._skip_piece()

    def _object(self, line: int) -> Iterator[JsonPiece]:
        fields: dict[str, Any] = {}
        for _ in self._entries("}"):
            key = str(self._value())
            self._take(":")
            if self._peek() == "[" and self._is_long(fields, key):
                yield from (JsonPiece(each, fields | {key: [value]}) for each, value in self._items())
                fields[key] = []
            else:
                fields[key] = self._value()
        yield JsonPiece(line, fields)

    def _items(self) -> Iterator[tuple[int, Any]]:
        for _ in self._entries("]"):
            self._peek()
            yield self._begin_piece(), self._value()

    def _entries(self, closing: str) -> Iterator[None]:
        """Step over the brackets and the commas, and pause at each entry."""
        self._at += 1
        if self._peek() != closing:
            yield
            while self._peek() != closing:
                self._take(",")
                yield
        self._at += 1

    def _value(self) -> Any:
        self._peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # No token spans lines, so more text could mend only a fault on the last line.
                if self._text.find("\n", error.pos) >= 0 or not self._read_more():
                    raise
            else:
                # A number near the end may go on, even after a point or an `e-`.
                if end + 2 < len(self._text) or not self._read_more():
                    self._at = end
                    return value

    def _take(self, mark: str) -> None:
        if self._peek() != mark:
            raise ValueError(f"Expecting {mark!r}")
        self._at += 1

    def _peek(self) -> str:
        """Move to the next character that is not a space, and return it. At the end of the file it is empty."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            if not self._read_more():
                return ""
        self._at = found.start()
        return found[0]

    def _begin_piece(self) -> int:
        self._line += self._text.count("\n", self._kept, self._at)
        self._kept = self._at
        return self._line

    def _skip_piece(self) -> None:
        while not (found := _NEXT_LINE_OF_JSON.search(self._text, self._kept)):
            self._at = max(self._kept, len(self._text) - 1)
            self._begin_piece()
            if not self._read_more():
                break
        self._at = found.end() if found else len(self._text)

    def _read_more(self) -> bool:
        if more := self._file.read(max(_CHUNK, len(self._text) - self._kept)):
            self._text = self._text[self._kept :] + more
            self._at, self._kept = self._at - self._kept, 0
        return bool(more)
