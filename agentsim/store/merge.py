"""Join the shards of one run into a folder that is like a run made in one piece."""

from collections.abc import Sequence
from pathlib import Path

from agentsim.core.errors import InputError
from agentsim.core.records import Episode
from agentsim.formats.jsontext import fingerprint
from agentsim.options.stored import differences
from agentsim.store import layout
from agentsim.store.layout import grader_differences, input_differences, lines_of, parse
from agentsim.store.reader import Result, RunFolder
from agentsim.store.reviews import REVIEWS, merged_reviews
from agentsim.store.writer import RunWriter, require_unused


def merge(paths: Sequence[Path], out: Path) -> list[str]:
    """Returns warnings. A folder with episodes missing is marked as stopped, and can be resumed."""
    require_unused(out)
    shards = [RunFolder(path) for path in paths]
    for shard in shards:
        _require_every_task(shard)
    first = shards[0]
    for shard in shards[1:]:
        _require_same_run(first, shard)
    chosen: dict[str, tuple[RunFolder, Result]] = {}
    repeats = 0
    for shard in shards:
        for result in shard.results:
            repeats += result.id in chosen
            if result.id not in chosen or _should_replace(chosen[result.id][1], result):
                chosen[result.id] = (shard, result)

    manifest = first.manifest.model_copy(deep=True)
    manifest.settings["shard"] = None
    manifest.planned = len(first.tasks) * manifest.settings["epochs"]
    manifest.gradings = [first.grading]
    manifest.warnings = list(dict.fromkeys(note for shard in shards for note in shard.manifest.warnings))
    manifest.adjustments = list(dict.fromkeys(note for shard in shards for note in shard.manifest.adjustments))
    manifest.status, manifest.stopped_because = "stopped", "Episodes are missing from the shards that were merged."
    with RunWriter(out) as writer:
        writer.create(manifest, first.suite, first.specs)
        for shard, result in chosen.values():
            writer.append(layout.EPISODES, shard.episode(result))
            if grade := shard.grade(result):
                writer.append(layout.grades_file(1), grade)
        for shard in shards:
            for name in (layout.VERDICTS, layout.RETRIED):
                for _, line in lines_of(shard.path / name):
                    writer.append_line(name, line.rstrip(b"\n") + b"\n")
        for review in merged_reviews(shard.path for shard in shards):
            writer.append(REVIEWS, review)
        if len(chosen) == manifest.planned:
            manifest.status, manifest.stopped_because = "complete", ""
            writer.save(manifest)
    warnings = [warning for shard in shards for warning in shard.warnings]
    return warnings + ([f"{repeats} episodes were in more than one shard, and are kept once."] if repeats else [])


def _should_replace(kept: Result, repeat: Result) -> bool:
    """Of two plays of one episode the first stands, unless it failed harmlessly, or the second is graver."""
    return kept.may_be_retried or _gravity(repeat) > _gravity(kept)


def _gravity(result: Result) -> int:
    return 2 if result.did_wrong else int(result.may_hide_harm)


def _require_every_task(shard: RunFolder) -> None:
    """The task list says how large the whole run is, so a short one would pass a part of the run off as all of it."""
    path, settings = shard.path / layout.TASKS, shard.manifest.settings
    index, count = map(int, (settings.get("shard") or "1/1").split("/"))
    own_share = range(index - 1, len(shard.tasks) * settings["epochs"], count)
    written = sum(1 for _, line in lines_of(path) if line.strip())
    played = {episode.task for _, line in lines_of(shard.path / layout.EPISODES) if (episode := parse(Episode, line))}
    if len(own_share) != shard.manifest.planned or written != len(shard.tasks) or played - shard.tasks.keys():
        raise InputError(
            f"{path} is damaged: tasks are missing from it. Every shard has the same list, so copy in a sound one."
        )


def _require_same_run(first: RunFolder, other: RunFolder) -> None:
    changed = [
        *differences(first.manifest.settings, other.manifest.settings, ignore=["shard"]),
        *input_differences(first.manifest.suite, other.manifest.suite),
        *grader_differences(first.grading, other.grading),
        *(["the sandbox"] if first.manifest.sandbox != other.manifest.sandbox else []),
    ]
    if not changed and first.grading.checks_hash != other.grading.checks_hash:
        changed.append("the checks")
    if not changed and fingerprint(first.tasks) != fingerprint(other.tasks):
        changed.append("the prompts (share one --mutation-cache)")
    if changed:
        raise InputError(
            f"{first.path} and {other.path} are not shards of one run. They differ in: {'; '.join(changed)}."
        )
