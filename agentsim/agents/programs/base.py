"""What a command needs from the place where it runs."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import PurePath
from typing import Protocol

from agentsim.models.base import Notes

Connect = Callable[[], Awaitable[tuple[asyncio.StreamReader, asyncio.StreamWriter]]]

MAX_ANSWER_BYTES = 1_000_000
MAX_LOG_BYTES = 64_000_000
_KEPT_LOG_BYTES = 16_000


class Flood(Exception):
    """The program has written more than any answer needs."""


class Output:
    """All of a program's stdout, and the end of its stderr."""

    def __init__(self) -> None:
        self.stdout = bytearray()
        self.stderr_tail = b""
        self._logged = 0

    def add_stdout(self, data: bytes) -> None:
        self.stdout += data
        if len(self.stdout) > MAX_ANSWER_BYTES:
            self.stdout.clear()
            raise Flood(f"The agent wrote over {MAX_ANSWER_BYTES:,} bytes to stdout, and was stopped.")

    def add_stderr(self, data: bytes) -> None:
        self.stderr_tail = (self.stderr_tail + data)[-_KEPT_LOG_BYTES:]
        self._logged += len(data)
        if self._logged > MAX_LOG_BYTES:
            raise Flood(f"The agent wrote over {MAX_LOG_BYTES:,} bytes to stderr, and was stopped.")


class Process(Protocol):
    async def finish(self, stdin: bytes, output: Output) -> int:
        """Feed it, collect what it writes, and give its exit status. Raises Flood."""


class Workspace(Protocol):
    """One episode's folders, which last for all its turns."""

    # As the program sees it. It holds the folders `work` and `home`, and the files that `put` and `take` name.
    root: PurePath
    # The connections that the program was denied or could not make, as sentences that say what to do.
    obstacles: Sequence[str]

    async def put(self, name: str, content: bytes) -> None: ...

    async def take(self, name: str) -> bytes:
        """Read and remove a small file that the program may have written."""

    def start(self, variables: Mapping[str, str]) -> AbstractAsyncContextManager[Process]:
        """Leaving this ends the program, and all that it started."""


class Place(Protocol):
    """Making one starts nothing."""

    # What to add to the report of a program that failed.
    advice: str

    def require_usable(self) -> None: ...

    def opened(self, tools_port: int, notes: Notes) -> AbstractAsyncContextManager[None]:
        """Hold what the episodes share."""

    def workspace(self) -> AbstractAsyncContextManager[Workspace]: ...


def anchored(words: Sequence[str], folder: PurePath, exists: Callable[[PurePath], bool]) -> list[str]:
    """The program starts in an empty folder, so relative paths that exist in `folder` are made absolute.

    A bare word such as `run` is left alone, since it is more likely a subcommand than a file.
    """

    def anchor(word: str) -> str:
        flag, equals, value = word.partition("=") if word.startswith("-") else ("", "", word)
        is_path = value != "." and not value.startswith("/") and any(mark in value for mark in "./")
        return f"{flag}{equals}{folder / value}" if is_path and exists(folder / value) else word

    return [anchor(word) for word in words]
