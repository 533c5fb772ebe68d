"""Read a table as people really have it: CSV in any dialect, JSON, JSON Lines or Parquet, plain or compressed."""

import csv
import hashlib
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError
from agentsim.formats.jsontext import loads
from agentsim.formats.textfiles import decode, read_bytes

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20
_JSON_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{\]"])')
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xc3][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}")


@dataclass
class Row:
    path: Path
    # The line of a text file, or the position in an array, from 1.
    line: int
    cells: dict[str, Any]
    unit: str = "line"

    def text(self, column: str | None) -> str:
        value = self.cells.get(column) if column else None
        return "" if value is None else str(value).strip()

    def required(self, column: str) -> str:
        if isinstance(self.cells.get(column), list | dict):
            raise self.fault(column, "should be text")
        if not (text := self.text(column)):
            raise self.fault(column, "is empty")
        return text

    def integer(self, column: str) -> int:
        if not (match := re.fullmatch(r"(-?\d{1,15})(?:[.,]0+)?", self.required(column))):
            raise self.fault(column, f"should be a whole number, not {self.text(column)[:40]!r}")
        return int(match[1])

    def nested(self, column: str) -> Any:
        """A list or an object, which a CSV cell holds as JSON."""
        value = self.cells.get(column)
        try:
            return loads(value) if isinstance(value, str) and value.strip() else value
        except ValueError:
            raise self.fault(column, "should be a list or an object, written as JSON") from None

    def fault(self, column: str, problem: str) -> InputError:
        return InputError(f"{self.path}, {self.unit} {self.line}: {column!r} {problem}.")


@dataclass
class Table:
    path: Path
    sha256: str
    columns: list[str]
    rows: list[Row]
    # Rows that a reader did not use, counted by reason.
    left_out: Counter[str] = field(default_factory=Counter, compare=False)

    def leave_out(self, because: str, rows: int = 1) -> None:
        self.left_out[because] += rows

    def has(self, *names: str) -> bool:
        return all(map(self.optional_column, names))

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        spellings: dict[str, list[str]] = {}
        for column in self.columns:
            spellings.setdefault(fold(column), []).append(column)
        return spellings

    def optional_column(self, *names: str) -> str | None:
        """The first of these names that the table has, in any letter case and spacing."""
        for name in names:
            found = self._spellings.get(fold(name), [])
            if len(found) > 1:
                raise InputError(f"{self.path} has more than one column {name!r}: {', '.join(map(repr, found))}.")
            if found:
                return found[0]
        return None

    def column(self, *names: str) -> str:
        if found := self.optional_column(*names):
            return found
        has = ", ".join(repr(column[:40]) for column in self.columns[:12])
        raise InputError(f"{self.path} has no column {' or '.join(map(repr, names))}. Its columns: {has}.")


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.casefold())


def read_table(path: str | Path, expected: Sequence[str] = (), within: str = "") -> Table:
    """`expected` names columns by which to know the header. `within` is the key of a JSON object's array."""
    path = Path(path)
    data = read_bytes(path)
    if data.startswith(b"PAR1"):
        rows = _as_rows(path, enumerate(_parquet_records(path, data), 1), "row")
    elif _JSON_OPENING.match(text := _text_of(path, data)) or (text.strip() and path.suffix in (".json", ".jsonl")):
        rows = _json_rows(path, text, within)
    else:
        rows = _csv_rows(path, text, {fold(name) for name in expected})
    if not rows:
        raise InputError(f"{path} has no rows.")
    columns = list(dict.fromkeys(name for row in rows for name in row.cells))
    with path.open("rb") as file:
        return Table(path, hashlib.file_digest(file, "sha256").hexdigest(), columns, rows)


def json_values(path: Path, text: str) -> dict[int, Any]:
    """Return the one value of a JSON file, or those of a JSON Lines file, by line."""
    try:
        return {1: loads(text)}
    except ValueError as error:
        first_value = text[: getattr(error, "pos", 0)].strip()
        if getattr(error, "msg", "") != "Extra data" or "\n" in first_value:
            raise _not_json(path, getattr(error, "lineno", 1), error) from None
    values = {}
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                values[number] = loads(line)
        except ValueError as error:
            raise _not_json(path, number, error) from None
    return values


def _not_json(path: Path, line: int, error: ValueError) -> InputError:
    return InputError(f"{path}, line {line}: not valid JSON: {getattr(error, 'msg', error)}.")


def _text_of(path: Path, data: bytes) -> str:
    """Excel saves CSV in Windows-1252. A file with any UTF-8 in it is never read so, as that would garble it."""
    try:
        return decode(data, str(path))
    except InputError:
        if json.detect_encoding(data) != "utf-8" or _UTF8_SEQUENCE.search(data):
            raise
        return decode(data, str(path), "cp1252")


def _parquet_records(path: Path, data: bytes) -> list[Any]:
    try:
        import pyarrow.parquet
    except ImportError:
        raise InputError(f"{path} is Parquet. Install agentsim with its `parquet` extra to read it.") from None
    try:
        return list(pyarrow.parquet.ParquetFile(io.BytesIO(data)).read(use_threads=False).to_pylist())
    except (ValueError, OSError, NotImplementedError) as error:
        raise InputError(f"{path} is a damaged Parquet file: {error}") from error


def _json_rows(path: Path, text: str, within: str) -> list[Row]:
    values = json_values(path, text)
    if len(values) > 1:
        return _as_rows(path, values.items(), "line")
    [document] = values.values()
    if isinstance(document, dict) and within in document:
        document = document[within]
    elif isinstance(document, dict) and document and all(isinstance(item, dict) for item in document.values()):
        document = [{"id": key} | item for key, item in document.items()]
    return _as_rows(path, enumerate(document if isinstance(document, list) else [document], 1), "record")


def _as_rows(path: Path, records: Iterable[tuple[int, Any]], unit: str) -> list[Row]:
    rows = []
    for number, record in records:
        if not isinstance(record, dict):
            raise InputError(f"{path}, {unit} {number}: should be an object with named fields.")
        rows.append(Row(path, number, record, unit))
    return rows


def _csv_rows(path: Path, text: str, expected: set[str]) -> list[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = list(io.StringIO(text, newline="\n"))
    start, delimiter = _find_header(lines, expected)
    reader = csv.reader(lines[start:], delimiter=delimiter, strict=True)
    records, line = [], start + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                records.append((line, cells))
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: a quotation mark is unclosed or out of place ({error}).") from None
    if not records:
        return []
    header = [name.strip() for name in records[0][1]]
    if repeated := [name for name, count in Counter(filter(None, header)).items() if count > 1]:
        raise InputError(f"{path}, line {records[0][0]}: the column {repeated[0]!r} appears more than once.")
    width = max(index for index, name in enumerate(header) if name) + 1
    rows = []
    for line, cells in records[1:]:
        if len(cells) < width or any(cell.strip() for cell in cells[width:]):
            advice = f"Put quotes round a cell that holds {delimiter!r} or a line break"
            raise InputError(f"{path}, line {line}: {len(cells)} cells, but the header has {width}. {advice}.")
        if [cell.strip() for cell in cells[:width]] != header[:width]:
            rows.append(Row(path, line, {name: cell for name, cell in zip(header, cells, strict=False) if name}))
    return rows


def _find_header(lines: list[str], expected: set[str]) -> tuple[int, str]:
    """The line that names most of the expected columns, or failing that the first with several short cells."""
    best, found = (0, 0), (0, ",")
    for number, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        for delimiter in _DELIMITERS:
            names = [
                fold(cell) for cell in next(csv.reader([line.rstrip("\n")], delimiter=delimiter), []) if cell.strip()
            ]
            known = len(expected.intersection(names))
            is_like_names = all(len(name) <= 60 for name in names)
            if (merit := (known, min(len(names), 2) if is_like_names else 0)) > best:
                best, found = merit, (number, delimiter)
    return found
