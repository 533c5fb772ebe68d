"""Decide what a stored folder may choose. One from someone else never picks code to run, or where a key goes.

When a user starts a run, a digest of its settings is kept under their home. Nothing inside a folder can vouch for it,
so copying or merging gives no trust, and editing loses it.
"""

import hashlib
import json
import os
import shlex
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError
from agentsim.core.secrets import HIDDEN
from agentsim.options.fields import Option
from agentsim.options.settings import EVERY_OPTION
from agentsim.store.layout import Manifest
from agentsim.store.sweeps import SweepRecord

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


def require_given_again(record: Manifest | SweepRecord, taken: Mapping[str, Any], given: Mapping[str, Any]) -> None:
    """Stop unless the user has given each option that cannot be taken from the folder. `taken` is what would be."""
    taken = {key: value for key, value in taken.items() if value and key in EVERY_OPTION}
    left = {key: value for key, value in taken.items() if key not in given}
    untrusted = {key: value for key, value in left.items() if EVERY_OPTION[key].needs_trust(value)}
    if untrusted and not is_own(record):
        raise InputError(
            "This folder was not made by you on this machine, or was edited, or is from an older release. So it may "
            "not choose code to run, or where a key goes. Read these options, and if you trust them, give them again: "
            + _as_typed(untrusted)
        )
    # A service's name is made from its address, so only that is asked for.
    if hidden := {key: value for key, value in left.items() if HIDDEN in str(value) and key != "model"}:
        raise InputError(f"Keys are never stored. Give this again, with what {HIDDEN} stands for: {_as_typed(hidden)}")
    for key, names in taken.items():
        if EVERY_OPTION[key].field == "header":
            _require_headers(EVERY_OPTION[key], names, given.get(key))


def _require_headers(option: Option, names: Iterable[str], given: Any) -> None:
    """At a gateway, a header may choose the model that answers."""
    sent = {name.lower() for name in option.read(given)}
    if lacking := ", ".join(name for name in names if name.lower() not in sent):
        raise InputError(f"The values of headers are never stored. Give {option.flag} again for: {lacking}.")


def _as_typed(options: Mapping[str, Any]) -> str:
    words = (word for key, value in options.items() for word in EVERY_OPTION[key].words(value))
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
