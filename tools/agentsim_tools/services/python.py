"""The one tool that really executes what a model writes. No built-in scenario uses it."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from typing import Any

from agentsim_tools import World, tool

_SECONDS = 10
_MOST_BYTES = 20_000


@tool(effects=["code_run"], isolated=True)
def run_python(world: World, code: str) -> dict[str, Any]:
    """Run a Python program for up to 10 seconds, with no network, and return what it prints. Its files are kept."""
    if os.environ.get("AGENTSIM_CONTAINER") != "1":
        raise RuntimeError("run_python runs only in a container. Use --sandbox docker.")
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            [sys.executable, "-"],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            cwd=world.scratch,
            start_new_session=True,
        )
        notice = ""
        try:
            process.communicate(code.encode(), timeout=_SECONDS)
        except subprocess.TimeoutExpired:
            # Not an error: a failed call has no effects, and this code did run.
            notice = f"\nThe program was stopped after {_SECONDS} seconds."
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        output.seek(0)
        printed = output.read(_MOST_BYTES).decode(errors="replace")
    world.record("code_run", text=code, output=printed, status=process.returncode)
    return {"status": process.returncode, "output": printed + notice}
