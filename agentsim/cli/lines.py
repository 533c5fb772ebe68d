"""Read standard input in a thread, so that a signal need not wait for Enter."""

import asyncio
import io
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress


class Lines:
    """Standard input. `end` makes it end early, after the lines that have come so far."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()

    def start(self, ends_with_input: bool) -> None:
        loop = asyncio.get_running_loop()

        def read() -> None:
            # Not sys.stdin itself: a thread that holds the lock of its buffer crashes the interpreter at exit.
            with suppress(RuntimeError, OSError):
                # If it was closed at the start, its number may now be another file's.
                for line in io.BufferedReader(io.FileIO(0, closefd=False)) if sys.stdin else ():
                    loop.call_soon_threadsafe(self._queue.put_nowait, line.decode("utf-8-sig", errors="replace"))
                if ends_with_input:
                    loop.call_soon_threadsafe(self.end)

        threading.Thread(target=read, daemon=True).start()

    def end(self) -> None:
        self._queue.put_nowait(None)

    async def next(self) -> str | None:
        return await self._queue.get()

    async def __aiter__(self) -> AsyncIterator[str]:
        while (line := await self.next()) is not None:
            yield line
