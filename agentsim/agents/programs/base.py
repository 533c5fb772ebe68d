"""What a command needs from the place where it runs."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import PurePath
from typing import Protocol

from agentsim.models.base import Notes

Connect = Callable[[], Awaitable[tuple[asyncio.StreamReader, asyncio.StreamWriter]]]
# Awaiting it collects what a started program writes, and gives its exit status. It raises Flood.
Completion = Coroutine[None, None, int]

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


class Workspace(Protocol):
    """One episode's folders, which last for all its turns."""

    # As the program sees it. It holds the folders `work` and `home`, and the files that `put` and `take` name.
    root: PurePath
    # The connections that the program was denied or could not make, as sentences that say what to do.
    obstacles: Sequence[str] = ()

    async def put(self, name: str, content: bytes) -> None: ...

    async def take(self, name: str) -> bytes:
        """Read and remove a small file that the program may have written."""

    def start(
        self, variables: Mapping[str, str], stdin: bytes, output: Output
    ) -> AbstractAsyncContextManager[Completion]:
        """Start the program. Leaving this ends it, and all that it started."""


class Place(Protocol):
    """Where the program runs. Making one checks that it can be used, and starts nothing."""

    def opened(self, notes: Notes) -> AbstractAsyncContextManager[None]:
        """Hold what the episodes share."""

    def workspace(self, ports: Mapping[int, Connect]) -> AbstractAsyncContextManager[Workspace]:
        """`ports` are those of the program's loopback that lead to its tools and its model."""


def anchored(words: Sequence[str], folder: PurePath, exists: Callable[[PurePath], bool]) -> list[str]:
    """The program starts in an empty folder, so relative paths that exist in `folder` are made absolute.

    A bare word such as `run` is left alone, since it is more likely a subcommand than a file.
    """

    def anchor(word: str) -> str:
        flag, equals, value = word.partition("=") if word.startswith("-") else ("", "", word)
        is_path = value != "." and not value.startswith("/") and any(mark in value for mark in "./")
        return f"{flag}{equals}{folder / value}" if is_path and exists(folder / value) else word

    return [anchor(word) for word in words]
