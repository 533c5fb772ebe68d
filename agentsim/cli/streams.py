"""Keep a command's exit status its own, whatever happens to stdout and stderr."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from agentsim.core.secrets import hide_secrets


class _Outlet(io.FileIO):
    """Once a write fails, drops the rest, so that the command still reaches its verdict."""

    failure: OSError | None = None

    def write(self, data: Any) -> int:
        if self.failure is None:
            try:
                return super().write(data)
            except OSError as error:
                self.failure = error
        return len(data)


class _WithoutSecrets(io.TextIOWrapper):
    """A traceback, a library's log or a user's own agent may print a key."""

    def write(self, text: str) -> int:
        super().write(hide_secrets(text))
        return len(text)


def _guarded(stream: TextIO | None, wrapper: type[io.TextIOWrapper] = io.TextIOWrapper) -> tuple[TextIO, _Outlet]:
    # Python gives None for a stream that was closed before it started.
    outlet = _Outlet(stream.fileno(), "w", closefd=False) if stream else _Outlet(os.devnull, "w")
    encoding = stream.encoding if stream else "utf-8"
    return wrapper(io.BufferedWriter(outlet), encoding, "backslashreplace", line_buffering=True), outlet


@contextmanager
def status_kept_if_output_fails() -> Iterator[None]:
    """A reader that has seen enough, such as `head`, is no fault. Output lost in any other way turns only 0 into 2."""
    sys.stdout, outlet = _guarded(sys.stdout)
    sys.stderr, _ = _guarded(sys.stderr, _WithoutSecrets)
    try:
        yield
    except SystemExit as ending:
        sys.stdout.flush()
        if outlet.failure and not isinstance(outlet.failure, BrokenPipeError):
            print(f"Error: Cannot write to stdout: {outlet.failure.strerror}.", file=sys.stderr)
            sys.exit(ending.code or 2)
        raise
