"""One event loop for all of a program's runs, since a chat model's connections belong to the loop that opened them."""

import asyncio
import atexit
import contextvars
import os
import threading
from collections.abc import Coroutine
from functools import cache
from typing import Any, TypeVar

ResultT = TypeVar("ResultT")

_in_use = threading.Lock()


def run_on_lasting_loop(work: Coroutine[Any, Any, ResultT]) -> ResultT:
    """As `asyncio.run`. While another thread has the loop, the work gets one of its own."""
    if not _in_use.acquire(blocking=False):
        return asyncio.run(work)
    try:
        return _runner(os.getpid()).run(work, context=contextvars.copy_context())
    finally:
        _in_use.release()


@cache
def _runner(process: int) -> asyncio.Runner:
    """By process, because a loop does not survive a fork."""
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    atexit.register(lambda: runner.get_loop().close() if process == os.getpid() and not _in_use.locked() else None)
    return runner
