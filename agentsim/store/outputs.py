"""Write a file that the user asked for, without ever harming a run."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from agentsim.core.errors import InputError
from agentsim.store import layout

_RUN_FILES = {layout.MANIFEST, layout.SUITE, layout.TASKS, layout.EPISODES, layout.RETRIED}
_RUN_FILES |= {layout.JOURNAL, layout.VERDICTS, layout.REVIEWS}


def clear_output(path: Path) -> None:
    """Empty an earlier command's file, so that it cannot pass for this one's, however this one ends."""
    _require_outside_a_run(path)
    if path.is_file():
        path.write_bytes(b"")


def write_output(path: Path, chunks: Iterable[bytes]) -> None:
    if str(path) == "-":
        sys.stdout.buffer.writelines(chunks)
        return
    _require_outside_a_run(path)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    if path.exists() and not path.is_file():
        # A pipe or /dev/stdout cannot be replaced. If its reader leaves early, the exit status still has to be set.
        with suppress(BrokenPipeError), path.open("wb") as stream:
            stream.writelines(chunks)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    layout.replace_file(path.resolve(), chunks)


def _require_outside_a_run(path: Path) -> None:
    folder = path.resolve().parent
    is_a_grading = folder.name == layout.GRADES and (folder.parent / layout.MANIFEST).exists()
    if is_a_grading or (path.name in _RUN_FILES and (folder / layout.MANIFEST).exists()):
        raise InputError(f"{path} is part of a run. Choose another name.")
