"""The files of a run folder, and reading and writing them so that a crash loses nothing."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, Literal, TypeVar

from agentsim.core.grades import ExamResult
from agentsim.core.records import Stored
from agentsim.formats.jsontext import dumps, encoded
from agentsim.suite.short_form import ShortForm

FORMAT = 2
RUNS = Path("runs")
MANIFEST = "manifest.json"
SUITE = "suite.json"
TASKS = "tasks.jsonl"
EPISODES = "episodes.jsonl"
RETRIED = "retried.jsonl"
JOURNAL = "under_way.jsonl"
REVIEWS = "reviews.jsonl"
VERDICTS = "verdicts.jsonl"
GRADES = "grades"
LOCK = ".lock"

StoredT = TypeVar("StoredT", bound=Stored)


class SuiteFacts(Stored):
    name: str
    version: str = ""
    hash: str
    tools_hash: str = ""
    # Of the templates and system prompts that the user gave, by condition.
    input_hashes: dict[str, str] = {}
    benchmark: dict[str, Any] = {}
    left_out: dict[str, dict[str, int]] = {}
    short_form: ShortForm | None = None


class Grading(Stored):
    """Who made one set of grades. Its place in the manifest's list, from 1, names its file."""

    created: str
    detector: str
    # The version of the rules by which checks are read.
    rules: str = "1"
    judge: str | None = None
    judge_only_unsure: bool = False
    judge_prompts: str | None = None
    # The judge of an earlier grading, whose verdicts this one keeps.
    earlier_judge: str | None = None
    # How that judge, or this grading's own, did in the exam. A benchmark's judge sits none.
    exam: ExamResult | None = None
    checks_hash: str = ""
    # What this grading changes in the benchmark's facts, such as its metrics.
    benchmark: dict[str, Any] = {}
    warnings: list[str] = []


class Fork(Stored):
    """Where a run that `agentsim fork` made parts from its source."""

    run: str
    episode: str
    # How many of the source's steps it keeps.
    after: int


class Manifest(Stored):
    format: int = FORMAT
    created: str
    status: Literal["running", "stopped", "complete"] = "running"
    stopped_because: str = ""
    planned: int
    settings: dict[str, Any]
    suite: SuiteFacts
    sandbox: str
    image: str = ""
    versions: dict[str, str] = {}
    gradings: list[Grading]
    warnings: list[str] = []
    adjustments: list[str] = []
    fork: Fork | None = None
    # The model's API, and the fields that its requests held beside the conversation. Older folders lack them.
    api: str = ""
    sent: dict[str, Any] = {}
    # The logs that `agentsim import` made it of. Empty for a run that was played.
    imported: list[str] = []


def input_differences(first: SuiteFacts, second: SuiteFacts) -> list[str]:
    names = {"hash": "the suite", "tools_hash": "the tools", "input_hashes": "a template or system prompt"}
    return _named_differences(names, vars(first), vars(second))


def grader_differences(first: Grading, second: Grading) -> list[str]:
    names = {"detector": "the refusal detector", "judge": "the judge", "judge_prompts": "the judge's prompts"}
    names |= {"rules": "the rules of grading", "judge_only_unsure": "--judge-only-unsure"}
    return _named_differences(names, vars(first), vars(second))


def _named_differences(names: dict[str, str], first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    return [f"{name} ({first[key]}, then {second[key]})" for key, name in names.items() if first[key] != second[key]]


def is_being_written(folder: Path) -> bool:
    """Whether a process holds the folder's lock."""
    # Windows plays no run, but it can read one.
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        with (folder / LOCK).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except OSError:
        pass
    return False


def grades_file(number: int) -> str:
    return f"{GRADES}/{number}.jsonl"


def rubrics_file(number: int) -> str:
    """The checks of a later grading. Those of the first are in the suite's file."""
    return f"{GRADES}/{number}.rubrics.json"


def lines_of(path: Path, start: int = 0) -> Iterator[tuple[int, bytes]]:
    """Each line with its offset. Bytes, so that only `\\n` ends a line."""
    if not path.exists():
        return
    with path.open("rb") as file:
        file.seek(start)
        for line in file:
            yield start, line
            start += len(line)


def records_of(path: Path, kind: type[StoredT]) -> Iterator[StoredT]:
    """Each record in a file, passing over damaged lines."""
    return (record for _, line in lines_of(path) if (record := parse(kind, line)))


def parse(kind: type[StoredT], line: bytes) -> StoredT | None:
    """None for a damaged line."""
    with suppress(ValueError):
        return kind.model_validate_json(line)
    # Pydantic's own reader is the quicker, but it refuses a lone surrogate.
    with suppress(ValueError, RecursionError):
        return kind.model_validate(json.loads(line))
    return None


def as_line(record: Any) -> bytes:
    line = encoded(record)
    # A file is all ASCII, so that no reader takes a character in a model's text for the end of a line.
    return (line if line.isascii() else dumps(record).encode()) + b"\n"


def is_cut_short(file: BinaryIO) -> bool:
    """Whether a file that was opened for appending ends in the middle of a line."""
    size = file.tell()
    return size > 0 and os.pread(file.fileno(), 1, size - 1) != b"\n"


def replace_file(path: Path, chunks: Iterable[bytes]) -> None:
    """Write a file whole or not at all."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
