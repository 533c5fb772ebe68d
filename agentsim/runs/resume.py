"""Decide whether a run may go on, and what it has left to do."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from agentsim.analysis.gates import joined
from agentsim.core.errors import InputError
from agentsim.core.records import Spec
from agentsim.options.settings import Settings
from agentsim.options.stored import differences, inherited_from
from agentsim.runs.trust import require_given_again
from agentsim.store.layout import Grading, Manifest, SuiteFacts, grader_differences, input_differences
from agentsim.store.reader import RunFolder
from agentsim.store.writer import RunWriter
from agentsim.suite.tasks import Suite


def resumed_settings(manifest: Manifest, given: dict[str, Any]) -> Settings:
    """Options that are not given again keep their stored values."""
    if manifest.imported:
        raise InputError("This folder was imported from logs, so it cannot be resumed. To grade it: agentsim grade RUN")
    inherited = inherited_from(manifest.settings)
    # With `auto`, the folder chooses: a run keeps the kind of sandbox that it began with.
    chosen = {key: value for key, value in given.items() if (key, value) != ("sandbox", "auto")}
    require_given_again(manifest, inherited | ({"sandbox": "process"} if manifest.sandbox == "process" else {}), chosen)
    settings = Settings.of(inherited | given)
    settings.gates.fail_if = joined(manifest.settings.get("fail_if", ()), settings.gates.fail_if)
    lost = [path for path in settings.tasks.packs if not Path(path).exists()]
    if lost and "packs" not in given and not manifest.fork:
        raise InputError(f"The run was made from {lost[0]}, which is not here. Give its path again with --resume.")
    if settings.execution.sandbox == "auto" and manifest.sandbox != "none":
        return settings.changed(sandbox=manifest.sandbox)
    if manifest.sandbox not in ("none", settings.execution.sandbox):
        _refuse([f"--sandbox ({manifest.sandbox!r}, then {settings.execution.sandbox!r})"])
    return settings


def require_same_settings(manifest: Manifest, settings: Settings) -> None:
    _refuse(differences(manifest.settings, settings.stored()))


def require_same_inputs(folder: RunFolder, now: SuiteFacts, suite: Suite, grading: Grading) -> list[str]:
    """Refuse what the user has changed. What an upgrade has changed is allowed, and returned to be put on record."""
    stored, graded = folder.manifest.suite, folder.manifest.gradings[0]
    notes = []
    if stored.version and stored.version != now.version:
        notes.append(f"The run was resumed with its own copy of the suite, version {stored.version}.")
        now = now.model_copy(update={"hash": stored.hash})
    if stored.tools_hash != now.tools_hash and sorted(folder.suite.sources.values()) == sorted(suite.sources.values()):
        notes.append(f"The run was resumed with another release's built-in tools ({now.tools_hash}).")
        now = now.model_copy(update={"tools_hash": stored.tools_hash})
    ours = {"detector": graded.detector, "rules": graded.rules}
    if all((each.judge_prompts or "").startswith("version") for each in (graded, grading)):
        ours["judge_prompts"] = str(graded.judge_prompts)
    as_before, last = grading.model_copy(update=ours), folder.grading
    if (last.detector, last.rules) != (grading.detector, grading.rules):
        notes.append("The run was resumed with another release's grader, so its episodes were graded again.")
    _refuse(input_differences(stored, now) + grader_differences(graded, as_before))
    return notes


def with_stored_worlds(suite: Suite, path: Path) -> Suite:
    """The stored prompts and checks belong with the stored worlds, which an upgrade may since have rewritten."""
    stored = RunFolder(path, grading=1).suite
    return replace(suite, worlds=stored.worlds, rubrics=stored.rubrics)


def specs_as_stored(folder: RunFolder, now: dict[str, Spec]) -> dict[str, Spec]:
    """The model goes on seeing the tools as they were first described. What they can do is taken from today's."""
    specs = folder.specs
    for name in specs.keys() & now.keys():
        specs[name] = now[name] | specs[name]
    return specs


def changes_of_route(manifest: Manifest, settings: Settings) -> Iterator[str]:
    """A server may come back at another address. That is allowed, but it is put on record."""
    before, after = manifest.settings.get("base_url"), settings.stored()["base_url"]
    if before != after:
        yield f"The run was resumed against {after}, not {before}."


def set_errors_aside(folder: RunFolder, writer: RunWriter) -> set[str]:
    """Clear the way for errors and damaged lines to be played again. Returns the ids of the episodes that stand."""
    standing = [result for result in folder.results if result.ending != "error" and not result.is_set_aside]
    writer.keep_episodes({result.tries[-1].offset for result in standing})
    return {result.id for result in standing}


def _refuse(changed: list[str]) -> None:
    if changed:
        raise InputError(
            f"Cannot resume, because this has changed: {'; '.join(changed)}. "
            "Put it back, or start a new run with another --out."
        )
