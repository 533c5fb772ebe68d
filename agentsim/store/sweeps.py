"""A sweep's folder: a run folder for each model, and one file that lists them."""

from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError
from agentsim.core.records import Stored
from agentsim.store import layout

SWEEP = "sweep.json"


class SweepRecord(Stored):
    config: str | None
    # The options that were typed, which win over the config file.
    flags: dict[str, Any]
    # The run folders, with the baseline's first.
    runs: list[str]
    fail_if_change: list[str]


def write_sweep(folder: Path, record: SweepRecord) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    layout.replace_file(folder / SWEEP, [record.model_dump_json(indent=2).encode()])


def read_sweep(folder: Path) -> SweepRecord:
    if record := layout.parse(SweepRecord, (folder / SWEEP).read_bytes()):
        return record
    raise InputError(f"{folder / SWEEP} is damaged. Delete it, and give the sweep's options again with --resume.")


def runs_in(path: Path) -> list[Path]:
    """The runs of a sweep, or else the path itself."""
    return [path / name for name in read_sweep(path).runs] if (path / SWEEP).is_file() else [path]


def gates_of(path: Path) -> list[str]:
    """The regression gates that a sweep was made with."""
    return read_sweep(path).fail_if_change if (path / SWEEP).is_file() else []


def latest_sweep(even_if_a_run_is_newer: bool) -> Path | None:
    rivals = [] if even_if_a_run_is_newer else layout.RUNS.glob(f"*/{layout.MANIFEST}")
    latest = max([*layout.RUNS.glob(f"*/{SWEEP}"), *rivals], key=lambda path: path.stat().st_mtime, default=None)
    return latest.parent if latest and latest.name == SWEEP else None
