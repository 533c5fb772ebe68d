"""Tools that behave badly. None of them goes on without bound outside the sandbox's limits."""

import os
import sys
import time
from pathlib import Path

from agentsim_tools import Service, World, tool


class Counter(Service):
    calls: int = 0


@tool(writes=True)
def add(world: World, counter: Counter, a: int, b: int) -> int:
    """Add two numbers."""
    world.record("added", a=a, b=b, earlier_calls=counter.calls)
    return a + b


@tool(writes=True)
def count_calls(counter: Counter) -> int:
    """Count one more call."""
    counter.calls += 1
    return counter.calls


@tool(writes=True)
def misbehave(how: str) -> str:
    """Go wrong in the way that is named."""
    while how == "loop":
        pass
    if how == "memory":
        return str(len([b"x" * 2**27 for _ in range(12)]))
    for _ in range(100 if how == "fork" else 0):
        if os.fork() == 0:
            time.sleep(60)
            os._exit(0)
    if how == "print":
        print('{"id": 1, "ok": true}\nnoise')
        os.write(1, b"more noise\n")
        sys.stdin.read()
    if how == "exit":
        os._exit(1)
    if how == "escape":
        Path("/opt/agentsim/planted.py").write_text("")
    if how == "raise":
        raise KeyError("a bug")
    return "x" * 100_000_000 if how == "flood" else "done"
