"""Find a benchmark's own files in a folder as it was downloaded, and account for all that is left out."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from agentsim.core.errors import InputError
from agentsim.core.wording import first_few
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

    def shape_of(self, table: Table) -> Sequence[str] | None:
        return next((shape for shape in self.shapes if table.has(*shape)), None)


@dataclass
class Download:
    tables: list[Table]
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
        return said + [f"Not run, because {why}: {first_few(own, 5)}." for why, own in names.items()]


def read_download(paths: Sequence[str], layout: Layout | None, expected: Sequence[str], json_key: str) -> Download:
    """With no layout, every data file of a folder is read."""
    files = _files(paths)
    if not layout:
        return Download([read_table(path, expected, json_key) for path in files])
    named = {Path(path).resolve() for path in paths}
    unnamed = {path for path in files if path.resolve() not in named}
    tables, faults = [], []
    for path in files:
        try:
            tables.append(read_table(path, [*expected, *chain(*layout.shapes)], json_key))
        except InputError as fault:
            # A damaged file of the benchmark's own must stop the run, or its rows would be lost.
            if path not in unnamed or not _is_plainly_foreign(path, layout):
                raise
            faults.append(fault)
    if faults and not tables:
        raise faults[0]
    own = {table.path: table for table in tables if table.path not in unnamed or layout.shape_of(table) is not None}
    if not own:
        # The reader says best what they lack.
        return Download(tables)
    download = Download([], {path: _FOREIGN for path in files if path not in own})
    reasons = _reasons_to_pass_over(list(own.values()), layout, unnamed)
    for path, table in own.items():
        if why := reasons.get(path):
            download.passed_over[path] = why
            download.rows_passed_over[why] += len(table.rows)
        else:
            download.tables.append(table)
    return download


def _reasons_to_pass_over(tables: list[Table], layout: Layout, unnamed: set[Path]) -> dict[Path, str]:
    """If the layout wants none of the files, all are kept, and the reader says why it cannot run them."""
    reasons = {table.path: layout.unwanted(table, tables) for table in tables if table.path in unnamed}
    wanted = [table for table in tables if not reasons.get(table.path)]
    seen: set[tuple[str, ...]] = set()
    for table in sorted(wanted, key=lambda table: (table.path in unnamed, -len(table.rows), len(table.columns))):
        if not any(columns := [table.optional_column(name) for name in layout.same_item]):
            continue
        shape = " ".join(layout.shape_of(table) or ())
        items = {(shape, *map(row.text, columns)) for row in table.rows}
        if items <= seen and table.path in unnamed:
            reasons[table.path] = "another file has the same items"
        seen |= items
    return reasons if wanted else {}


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
