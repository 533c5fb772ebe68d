"""Write a run folder: one process at a time, appending whole lines."""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO, Self

from filelock import FileLock, Timeout

from agentsim.core.errors import InputError, RunStopped
from agentsim.core.records import Episode
from agentsim.core.secrets import Secrets, known_secrets, unmistakable
from agentsim.formats.jsontext import dumps
from agentsim.store import layout
from agentsim.store.journal import TryKey, progress_of, unfinished_tries
from agentsim.store.layout import Manifest, as_line, is_cut_short, lines_of, records_of, replace_file
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import Suite

# A reader takes the lock for a moment, to see whether the run is live.
_LOCK_SECONDS = 0.2
# Nothing is graded by these fields, so even a secret that is an ordinary word is hidden in them.
_MESSAGES = ("detail", "problem", "problems", "stopped_because", "warnings", "adjustments", "sent", "note")


class RunWriter:
    """Holds the folder's lock, which the system releases however the process ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path / layout.LOCK, timeout=_LOCK_SECONDS, thread_local=False)
        self._files: dict[str, BinaryIO] = {}
        # How many steps the journal has of each try that is under way.
        self._journalled: dict[TryKey, int] = {}

    def __enter__(self) -> Self:
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise InputError(f"Another process is writing {self.path}. Wait for it, or stop it.") from None
        return self

    def __exit__(self, *_: object) -> None:
        for file in self._files.values():
            with suppress(OSError), file:
                os.fsync(file.fileno())
        self._lock.release()

    def create(self, manifest: Manifest, suite: Suite, specs: Mapping[str, Any]) -> None:
        """The manifest goes last, so a folder that has one is whole."""
        require_unused(self.path)
        used = suite.narrowed_to(suite.tasks)
        content = {
            "rubrics": dump_rubrics(used.rubrics),
            "worlds": used.worlds,
            "sources": suite.sources,
            "tools": specs,
        }
        # What the scenarios themselves hold stays, since their checks may look for it.
        twins = (task for task in suite.tasks if task.twin_key in used.rubrics)
        prompts = {text for task in twins for text in (task.original_prompt or task.prompt, task.operator_prompt)}
        scenarios = as_line(content)
        self._secrets_in_records = unmistakable(self._secrets.values, "\n".join([scenarios.decode(), *prompts]))
        with self._stopping_on_failure():
            (self.path / layout.GRADES).mkdir(exist_ok=True)
            replace_file(self.path / layout.SUITE, [scenarios])
            replace_file(self.path / layout.TASKS, map(self.line_for, suite.tasks))
            (self.path / layout.EPISODES).touch()
        self.save(manifest)

    def save(self, manifest: Manifest) -> None:
        with self._stopping_on_failure():
            content = self._with_messages_hidden(json.loads(dumps(manifest)))
            replace_file(self.path / layout.MANIFEST, [json.dumps(content, indent=2).encode()])

    def line_for(self, record: Any) -> bytes:
        """Every task, episode, grade and review is stored as this gives it, with no secret. It needs no lock."""
        line = as_line(record)
        if self._secrets.are_in(line.decode()):
            return as_line(self._with_messages_hidden(self._secrets_in_records.hide_within(json.loads(line))))
        return line

    def append(self, name: str, record: Any) -> None:
        self.append_line(name, self.line_for(record))

    def save_progress(self, episode: Episode) -> None:
        """Put the steps that a try has taken so far in the journal."""
        key = (episode.id, episode.started)
        self.append(layout.JOURNAL, progress_of(episode, self._journalled.get(key, 0)))
        self._journalled[key] = len(episode.steps)

    def save_episode(self, episode: Episode) -> None:
        self.append(layout.EPISODES, episode)
        self._journalled.pop((episode.id, episode.started), None)

    def close_journal(self) -> list[Episode]:
        """Move the tries that never ended to `retried.jsonl`, and return them. They may be a killed run's."""
        path, is_own = self.path / layout.JOURNAL, layout.JOURNAL in self._files
        unfinished = []
        if self._journalled or (path.exists() and not is_own):
            paths = (self.path / layout.EPISODES, self.path / layout.RETRIED)
            stored = {(episode.id, episode.started) for each in paths for episode in records_of(each, Episode)}
            unfinished = unfinished_tries(self.path, stored.__contains__)
        for episode in unfinished:
            self.append(layout.RETRIED, episode)
        if is_own:
            self._files.pop(layout.JOURNAL).close()
        path.unlink(missing_ok=True)
        self._journalled.clear()
        return unfinished

    def append_line(self, name: str, line: bytes) -> None:
        """Append a line as it is, but for a line break that it lacks. No secret is hidden in it."""
        line += b"\n" if line and not line.endswith(b"\n") else b""
        with self._stopping_on_failure():
            if name not in self._files:
                self._files[name] = self._open_for_appending(self.path / name)
            file = self._files[name]
            end = file.tell()
            try:
                while line:
                    line = line[file.write(line) :]
            except OSError:
                # Half a line would spoil the next one, should space come back.
                file.truncate(end)
                file.seek(end)
                raise

    def keep_episodes(self, offsets: Collection[int]) -> None:
        """Move every other line to `retried.jsonl`, so that each episode stands once and nothing is lost."""
        path = self.path / layout.EPISODES
        moved = False
        for offset, line in lines_of(path):
            if offset not in offsets:
                self.append_line(layout.RETRIED, line)
                moved = True
        if moved:
            with self._stopping_on_failure():
                replace_file(path, (line for offset, line in lines_of(path) if offset in offsets))

    @cached_property
    def _secrets(self) -> Secrets:
        return Secrets(known_secrets())

    @cached_property
    def _secrets_in_records(self) -> Secrets:
        stored = b"".join((self.path / name).read_bytes() for name in (layout.SUITE, layout.TASKS))
        return unmistakable(self._secrets.values, stored.decode(errors="replace"))

    def _with_messages_hidden(self, record: dict[str, Any]) -> dict[str, Any]:
        return record | {name: self._secrets.hide_within(record[name]) for name in _MESSAGES if name in record}

    @staticmethod
    def _open_for_appending(path: Path) -> BinaryIO:
        path.parent.mkdir(exist_ok=True)
        file = path.open("a+b", buffering=0)
        if is_cut_short(file):
            offset, last = max(lines_of(path))
            try:
                json.loads(last)
                file.write(b"\n")
            except ValueError:
                file.truncate(offset)
                file.seek(offset)
        return file

    @contextmanager
    def _stopping_on_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise RunStopped(f"Cannot write to {self.path}: {error.strerror}. Make room on that disk.") from error


def dump_rubrics(rubrics: Mapping[str, Rubric]) -> dict[str, Any]:
    return {key: rubric.model_dump(by_alias=True, exclude_defaults=True) for key, rubric in rubrics.items()}


def require_unused(path: Path) -> None:
    """A folder may be missing, empty, or hold only what a start that was cut short left in it."""
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file. --out needs a folder.")
    if (path / layout.MANIFEST).exists():
        raise InputError(f"{path} already holds a run. Add --resume to go on with it, or choose another --out.")
    names = {entry.name.removesuffix(".draft").lstrip(".") for entry in path.glob("*") if _holds_data(entry)}
    leftovers = {layout.SUITE, layout.TASKS, layout.MANIFEST} if (path / layout.LOCK).exists() else set()
    if names - leftovers - {layout.LOCK.lstrip(".")}:
        raise InputError(f"{path} already exists and is not empty. Choose another --out.")


def _holds_data(entry: Path) -> bool:
    if entry.name == layout.GRADES and entry.is_dir():
        return any(entry.iterdir())
    return entry.name != layout.EPISODES or entry.stat().st_size > 0
