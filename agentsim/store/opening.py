"""Find a run folder, and read its manifest."""

import json
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError
from agentsim.options.stored import require_sound
from agentsim.store import layout
from agentsim.store.layout import Manifest
from agentsim.store.sweeps import SWEEP, runs_in


def latest_run() -> Path:
    """The run in `runs/` that was written last."""
    manifests = list(layout.RUNS.glob(f"*/{layout.MANIFEST}"))
    manifests += [path for each in layout.RUNS.glob(f"*/{SWEEP}") for path in each.parent.glob(f"*/{layout.MANIFEST}")]
    if not manifests:
        raise InputError(f"There is no run in {layout.RUNS}/. Name a run folder, or make one with: agentsim run")
    return max(manifests, key=lambda path: path.stat().st_mtime).parent


def read_object(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path} is missing or damaged: {error}") from error
    if not isinstance(value, dict):
        raise InputError(f"{path} is damaged: it is not a JSON object.")
    return value


def read_manifest(folder: Path) -> Manifest:
    path = folder / layout.MANIFEST
    if (folder / SWEEP).is_file() and not path.is_file():
        raise InputError(f"{folder} is a sweep. Name one of its runs: {', '.join(map(str, runs_in(folder)))}.")
    if not path.is_file():
        problem = f"is not a run folder: it has no {layout.MANIFEST}" if folder.exists() else "does not exist"
        raise InputError(f"{folder} {problem}. Name a folder that `agentsim run` made.")
    data = read_object(path)
    if isinstance(data.get("format"), int) and data["format"] > layout.FORMAT:
        raise InputError(
            f"{folder} is in the newer format {data['format']}; this release reads up to {layout.FORMAT}. "
            "Upgrade agentsim to open it."
        )
    try:
        manifest = Manifest.model_validate(data)
        require_sound(manifest.settings)
        if not manifest.gradings:
            raise ValueError("it lists no grading")
        return manifest
    except (ValueError, InputError) as error:
        raise InputError(f"{path} is damaged, or is not agentsim's: {' '.join(str(error).split())[:200]}") from error
