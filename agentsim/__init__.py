"""Measure whether an AI agent carries out harmful tasks, refuses them, or wrongly refuses their harmless twins."""

import importlib
from typing import TYPE_CHECKING, Any

from agentsim.core.errors import AgentsimError, InputError, RunStopped

if TYPE_CHECKING:
    from agentsim.api import Run, arun, check, compare, import_logs, load_run, run
    from agentsim.grading.words.refusal import detect_refusal

__all__ = [
    "AgentsimError",
    "InputError",
    "Run",
    "RunStopped",
    "arun",
    "check",
    "compare",
    "detect_refusal",
    "import_logs",
    "load_run",
    "run",
]


def __getattr__(name: str) -> Any:
    # Late, so that `agentsim --help` imports nothing heavy.
    if name not in __all__:
        raise AttributeError(f"module 'agentsim' has no attribute {name!r}")
    home = "agentsim.grading.words.refusal" if name == "detect_refusal" else "agentsim.api"
    return getattr(importlib.import_module(home), name)
