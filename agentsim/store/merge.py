"""Join the shards of one run into a folder that is like a run made in one piece."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from agentsim.core.errors import InputError
from agentsim.formats.jsontext import fingerprint
from agentsim.options.stored import differences
from agentsim.store import layout
from agentsim.store.layout import grader_differences, input_differences, lines_of, parse
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.store.reviews import Review
from agentsim.store.writer import RunWriter, require_unused


def merge(shards: Sequence[RunFolder], out: Path, gates: Sequence[str]) -> list[str]:
    """Returns warnings. A folder with episodes missing is marked as stopped, and can be resumed."""
    require_unused(out)
    first, *others = shards
    plays: dict[str, list[tuple[RunFolder, Result]]] = defaultdict(list)
    for shard in shards:
        for result in shard.every_result:
            plays[result.id].append((shard, result))
        _require_every_task(shard)
    for shard in others:
        _require_same_run(first, shard)
    manifest = first.manifest.model_copy(deep=True)
    manifest.format = layout.FORMAT
    manifest.settings["shard"] = None
    manifest.settings["fail_if"] = list(gates)
    manifest.planned = len(first.tasks) * manifest.settings["epochs"]
    # Only a grading that keeps a judge's verdicts lists the judge's metrics.
    manifest.gradings = [next((shard.grading for shard in shards if shard.grading.earlier_judge), first.grading)]
    manifest.warnings = list(dict.fromkeys(note for shard in shards for note in shard.manifest.warnings))
    manifest.adjustments = list(dict.fromkeys(note for shard in shards for note in shard.manifest.adjustments))
    manifest.status, manifest.stopped_because = "stopped", "Episodes are missing from the shards that were merged."
    with RunWriter(out) as writer:
        writer.create(manifest, first.suite, first.specs)
        complete = sum(_copy_tries(own, writer) for own in plays.values())
        for shard in shards:
            for _, line in lines_of(shard.path / layout.VERDICTS):
                writer.append_line(layout.VERDICTS, line)
        for line in _review_lines(shards):
            writer.append_line(layout.REVIEWS, line)
        if complete == manifest.planned:
            manifest.status, manifest.stopped_because = "complete", ""
            writer.save(manifest)
    warnings = [warning for shard in shards for warning in shard.warnings]
    if repeats := sum(len(own) > 1 for own in plays.values()):
        warnings.append(f"{repeats} episodes were in more than one shard. Each counts once, by its worst try.")
    return warnings


def _copy_tries(plays: list[tuple[RunFolder, Result]], writer: RunWriter) -> bool:
    """Copy every try of one episode. The first that did not fail stands. Returns whether any stands."""
    tries = {each.started: (shard, result, each) for shard, result in plays for each in result.tries}
    ended = [each for _, _, each in tries.values() if each.file == layout.EPISODES]
    standing = min(ended, key=lambda each: each.broke_off, default=None)
    for shard, result, each in tries.values():
        if each.file:
            writer.append_line(layout.EPISODES if each is standing else layout.RETRIED, shard.trace_line(result, each))
        writer.append_line(layout.grades_file(1), shard.grade_line(each))
    return standing is not None


def _review_lines(shards: Sequence[RunFolder]) -> list[bytes]:
    """The shards' reviews, each once, in the order in which they were made. A damaged line is kept too."""
    lines = (line.strip() for shard in shards for _, line in lines_of(shard.path / layout.REVIEWS))
    reviews = {line: parse(Review, line) for line in lines}
    return sorted(reviews, key=lambda line: review.created if (review := reviews[line]) else "")


def _require_every_task(shard: RunFolder) -> None:
    """The task list says how large the whole run is, so a short one would pass a part of the run off as all of it."""
    path, settings = shard.path / layout.TASKS, shard.manifest.settings
    index, count = map(int, (settings.get("shard") or "1/1").split("/"))
    own_share = range(index - 1, len(shard.tasks) * settings["epochs"], count)
    if shard.lacks_tasks or len(own_share) != shard.manifest.planned:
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
