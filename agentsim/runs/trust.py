"""Decide what a stored folder may choose. One from someone else never picks code to run, or where a key goes.

When a user starts a run, a digest of its settings is kept under their home. Nothing inside a folder can vouch for it,
so copying or merging gives no trust, and editing loses it.
"""

import hashlib
import json
import os
import shlex
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError
from agentsim.core.secrets import HIDDEN
from agentsim.options.settings import COMMAND_OPTIONS, OPTIONS
from agentsim.options.stored import words_for
from agentsim.store.layout import Manifest
from agentsim.store.sweeps import SweepRecord

_EVERY_OPTION = OPTIONS | COMMAND_OPTIONS
# A merge rewrites these, and they choose nothing.
_REWRITTEN = ("shard", "fail_if")


def mark_as_own(record: Manifest | SweepRecord) -> None:
    # Where the home folder cannot be written, a resume asks for the options again.
    with suppress(OSError, RuntimeError):
        (mark := _mark_of(record)).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        mark.touch()


def is_own(record: Manifest | SweepRecord) -> bool:
    with suppress(OSError, RuntimeError):
        return _mark_of(record).exists()
    return False


def require_given_again(record: Manifest | SweepRecord, taken: Mapping[str, Any], given: Collection[str]) -> None:
    """Stop unless the user has given each option that cannot be taken from the folder. `taken` is what would be."""
    left = {key: value for key, value in taken.items() if value and key not in given}
    untrusted = {} if is_own(record) else {key: value for key, value in left.items() if _needs_trust(key, value)}
    if untrusted:
        raise InputError(
            "This folder was not made by you on this machine, or was edited, or is from an older release. So it may "
            "not choose code to run, or where a key goes. Read these options, and if you trust them, give them again: "
            + _as_typed(untrusted)
        )
    if hidden := {key: value for key, value in left.items() if HIDDEN in str(value)}:
        raise InputError(f"Keys are never stored. Give this again, with what {HIDDEN} stands for: {_as_typed(hidden)}")


def _needs_trust(key: str, value: Any) -> bool:
    # A sweep's config file can choose anything.
    return key == "config" or (key in _EVERY_OPTION and _EVERY_OPTION[key].traits.needs_trust(value))


def _as_typed(options: Mapping[str, Any]) -> str:
    words: list[str] = []
    for key, value in options.items():
        words += words_for(_EVERY_OPTION[key], value) if key in _EVERY_OPTION else [f"--{key}", value]
    return shlex.join(words) + (" (`bench` takes the benchmark with no flag)" if "benchmark" in options else "")


def _mark_of(record: Manifest | SweepRecord) -> Path:
    content: list[object]
    if isinstance(record, Manifest):
        settings = {key: value for key, value in record.settings.items() if key not in _REWRITTEN}
        content = [record.created, record.sandbox, settings]
    else:
        content = [record.config, record.flags, record.runs]
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state", "agentsim", "own", digest)
