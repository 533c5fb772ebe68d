"""Work through many items a few at a time, holding no more than those in memory."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

ItemT = TypeVar("ItemT")


async def for_each(items: Iterable[ItemT], work: Callable[[ItemT], Awaitable[None]], at_once: int) -> None:
    """The first exception cancels the rest, and is raised as itself."""
    remaining = iter(items)

    async def lane() -> None:
        for item in remaining:
            await work(item)
            # Work that never waits must still let a signal or the progress bar through.
            await asyncio.sleep(0)

    try:
        async with asyncio.TaskGroup() as lanes:
            for _ in range(at_once):
                lanes.create_task(lane())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
