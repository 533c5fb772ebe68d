"""Import heavy libraries late, and while something else is awaited."""

import asyncio
import gc
import importlib
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

_SHORT_INTERVAL = 0.0002


@contextmanager
def quick_imports() -> Iterator[None]:
    """Pause the garbage collector, which would otherwise walk the growing heap again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            # This makes what was imported old at once, so that the next collections pass over it.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()


@asynccontextmanager
async def importing_meanwhile(module: str) -> AsyncIterator[None]:
    """Import a module in a thread, for use after the block."""
    interval = sys.getswitchinterval()
    # By default the event loop would wait 5 ms for that thread each time that it wakes.
    sys.setswitchinterval(_SHORT_INTERVAL)
    try:
        with quick_imports():
            importing = asyncio.get_running_loop().run_in_executor(None, importlib.import_module, module)
            yield
            await importing
    finally:
        # If it was short already, another run made it so, and will put it back.
        if interval > 2 * _SHORT_INTERVAL:
            sys.setswitchinterval(interval)
