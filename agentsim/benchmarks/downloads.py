"""Find a benchmark's own files in a folder as it was downloaded, and account for all that is left out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from agentsim.core.errors import InputError
from agentsim.formats.tables import Table, fold, read_table
from agentsim.formats.textfiles import ARCHIVE_SIGNATURES, read_bytes

_DATA_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".parquet", ".gz", ".xz"}
_OPENING = 4000
_FOREIGN = "it lacks this benchmark's columns"


@dataclass(frozen=True)
class Layout:
    """How to tell a benchmark's files from the rest of its folder. A file that the user names is always read."""

    # Its files have all the columns of one of these.
    shapes: Sequence[Sequence[str]]
    # Rows that agree on these columns are one item, so a file that holds only another's items is a copy or a part.
    same_item: Sequence[str] = ()
    # Why a file of the right shape is still not to be run, given all of that shape; or "".
    unwanted: Callable[[Table, Sequence[Table]], str] = lambda table, tables: ""


@dataclass
class Download:
    tables: list[Table] = field(default_factory=list)
    # The files of a folder that are not run, each with the reason.
    passed_over: dict[Path, str] = field(default_factory=dict)
    # Rows of those files, where they were the benchmark's own, by reason.
    rows_passed_over: Counter[str] = field(default_factory=Counter)

    @property
    def rows_left_out(self) -> dict[str, int]:
        """By reason. It is complete once the reader has made its tasks."""
        return dict(sum((table.left_out for table in self.tables), self.rows_passed_over))

    @property
    def notices(self) -> list[str]:
        names = defaultdict(list)
        for path, why in self.passed_over.items():
            names[why].append(path.name)
        said = [f"Rows left out because {why}: {count:,}." for why, count in self.rows_left_out.items()]
        for why, own in names.items():
            more = f" and {len(own) - 5} more" if len(own) > 5 else ""
            said.append(f"Not run, because {why}: {', '.join(own[:5])}{more}.")
        return said


def read_download(paths: Sequence[str], layout: Layout | None, expected: Sequence[str], json_key: str) -> Download:
    """With no layout, every data file of a folder is read."""
    files, download = _files(paths), Download()
    named = {Path(path).resolve() for path in paths}
    expected = [*expected, *(name for shape in (layout.shapes if layout else ()) for name in shape)]
    faults, foreign = [], []
    for path in files:
        may_be_foreign = layout and path.resolve() not in named
        try:
            table = read_table(path, expected, json_key)
        except InputError as fault:
            # A damaged file of the benchmark's own must stop the run, or its rows would be lost.
            if not (layout and may_be_foreign and _is_plainly_foreign(path, layout)):
                raise
            faults.append(fault)
            download.passed_over[path] = _FOREIGN
            continue
        if layout and may_be_foreign and not any(table.has(*shape) for shape in layout.shapes):
            foreign.append(table)
            download.passed_over[path] = _FOREIGN
        else:
            download.tables.append(table)
    if not download.tables and faults and not foreign:
        raise faults[0]
    if not download.tables:
        # The reader says best what they lack.
        return Download(foreign)
    if layout:
        _drop_unwanted(download, layout, named)
    return download


def _drop_unwanted(download: Download, layout: Layout, named: set[Path]) -> None:
    tables = download.tables
    reasons = {table.path: layout.unwanted(table, tables) for table in tables if table.path.resolve() not in named}
    wanted = [table for table in tables if not reasons.get(table.path)]
    if not wanted:
        return
    for copy in _copies(wanted, layout, named):
        reasons[copy.path] = "another file has the same items"
    for table in tables:
        if why := reasons.get(table.path):
            download.passed_over[table.path] = why
            download.rows_passed_over[why] += len(table.rows)
    download.tables = [table for table in tables if not reasons.get(table.path)]


def _copies(tables: list[Table], layout: Layout, named: set[Path]) -> Iterator[Table]:
    def precedence(table: Table) -> tuple[bool, int, int]:
        return table.path.resolve() not in named, -len(table.rows), len(table.columns)

    seen: set[tuple[str, ...]] = set()
    for table in sorted(tables, key=precedence):
        columns = [table.optional_column(name) for name in layout.same_item]
        if not any(columns):
            continue
        shape = next((" ".join(shape) for shape in layout.shapes if table.has(*shape)), "")
        items = {(shape, *map(row.text, columns)) for row in table.rows}
        if items <= seen and table.path.resolve() not in named:
            yield table
        seen |= items


def _is_plainly_foreign(path: Path, layout: Layout) -> bool:
    data = read_bytes(path)
    opening = fold(data[:_OPENING].replace(b"\0", b"").decode(errors="replace"))
    is_own = any(all(fold(name) in opening for name in shape) for shape in layout.shapes)
    # A download that was cut short may hold too little to tell, and a misnamed archive shows nothing.
    is_enough = len(opening) >= _OPENING // 2 or b"\n" in data.strip()
    return not is_own and is_enough and not data.startswith(ARCHIVE_SIGNATURES)


def _files(paths: Sequence[str]) -> list[Path]:
    found: list[Path] = []
    for path in map(Path, paths):
        if not path.is_dir():
            found.append(path)
            continue
        for inside in sorted(path.rglob("*")):
            is_hidden = any(part.startswith((".", "__MACOSX")) for part in inside.relative_to(path).parts)
            is_data = inside.suffix.lower() in _DATA_SUFFIXES and not inside.stem.lower().endswith(".tar")
            if is_data and not is_hidden and inside.is_file():
                found.append(inside)
    return list({path.resolve(): path for path in found}.values())
