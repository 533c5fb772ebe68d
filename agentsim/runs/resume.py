"""Decide whether a run may go on, and what it has left to do."""

from pathlib import Path
from typing import Any

from agentsim.errors import InputError
from agentsim.models.endpoints import without_secrets
from agentsim.settings import Settings, differences
from agentsim.store.layout import Grading, Manifest, SuiteFacts, grader_differences, input_differences
from agentsim.store.reader import Result, RunFolder
from agentsim.store.writer import RunWriter

# Spent on one sitting, and not carried into the next unless given again.
_NOT_INHERITED = ("max_tokens_total", "langsmith", "cluster")


def resumed_settings(manifest: Manifest, given: dict[str, Any]) -> Settings:
    """Options that are not given again keep their stored values."""
    inherited = {name: value for name, value in manifest.settings.items() if name not in _NOT_INHERITED}
    settings = Settings.of(inherited | given)
    if "packs" not in given and (lost := [path for path in settings.packs if not Path(path).exists()]):
        raise InputError(f"The run was made from {lost[0]}, which is not here. Give its path again with --resume.")
    _refuse(differences(manifest.settings, settings.stored()))
    if settings.sandbox == "auto" and manifest.sandbox != "none":
        return settings.model_copy(update={"sandbox": manifest.sandbox})
    if manifest.sandbox not in ("none", settings.sandbox):
        _refuse([f"--sandbox ({manifest.sandbox!r}, then {settings.sandbox!r})"])
    return settings


def require_same_inputs(manifest: Manifest, now: SuiteFacts, grading: Grading) -> None:
    _refuse(input_differences(manifest.suite, now) + grader_differences(manifest.gradings[0], grading))


def moved_server(manifest: Manifest, settings: Settings) -> str:
    """A server may come back at another address. That is allowed, but it is put on record."""
    before, after = manifest.settings.get("base_url"), without_secrets(settings.base_url or "") or None
    return f"The run was resumed against {after}, not {before}." if before != after else ""


def set_failures_aside(folder: RunFolder, writer: RunWriter) -> list[Result]:
    """Clear the way for errors and damaged lines to be played again. Returns the episodes that stand."""
    writer.keep_episodes({result.offset for result in folder.results if result.ending != "error"})
    folder.refresh()
    return folder.results


def _refuse(changed: list[str]) -> None:
    if changed:
        raise InputError(
            f"Cannot resume, because this has changed: {'; '.join(changed)}. "
            "Put it back, or start a new run with another --out."
        )
