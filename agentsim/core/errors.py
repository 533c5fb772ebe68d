"""Errors that are shown to the user as one message, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from agentsim.core.secrets import hide_secrets


class AgentsimError(Exception):
    """Something that the user can put right. The message says what, and how."""

    exit_status = 2

    def __str__(self) -> str:
        return hide_secrets(super().__str__())


class InputError(AgentsimError):
    """Bad usage or bad input."""


class RunStopped(AgentsimError):
    """The run cannot go on for now. What it has finished is kept, and it can be resumed."""

    exit_status = 3
    # The run folder, if one was made.
    path: Path | None = None


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or all of them when they are few."""
    names = sorted(known)
    if close := get_close_matches(wrong.casefold(), names, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(names)}." if 0 < len(names) <= 25 else ""
