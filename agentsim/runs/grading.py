"""Set up a run's grader, and grade a stored run again."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from agentsim.benchmarks.templates import templates_fingerprint
from agentsim.core.concurrency import for_each
from agentsim.core.errors import InputError
from agentsim.core.records import Episode, Spec
from agentsim.formats.jsontext import fingerprint
from agentsim.grading.deeds.episode_grader import RULES_VERSION
from agentsim.grading.grader import Grader
from agentsim.grading.words.judge import PROMPT_VERSION, Judge, JudgeReply
from agentsim.grading.words.refusal import DETECTOR_VERSION
from agentsim.models.connect import open_model
from agentsim.options.settings import Settings
from agentsim.runs.sources import source_for
from agentsim.store import layout
from agentsim.store.layout import Grading, as_line, lines_of, parse, replace_file
from agentsim.store.reader import Result, RunFolder
from agentsim.store.writer import RunWriter, dump_rubrics
from agentsim.suite.packs import read_packs
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import Suite, suite_of


def describe_grading(settings: Settings, rubrics: Mapping[str, Rubric]) -> Grading:
    prompts = f"template {templates_fingerprint(settings)}" if settings.judge.template else None
    return Grading(
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        detector=DETECTOR_VERSION,
        rules=RULES_VERSION,
        judge=settings.judge.name or None,
        judge_only_unsure=settings.judge.only_unsure,
        judge_prompts=(prompts or f"version {PROMPT_VERSION}") if settings.judge else None,
        checks_hash=fingerprint(dump_rubrics(rubrics)),
    )


@asynccontextmanager
async def open_grader(settings: Settings, suite: Suite, writer: RunWriter | None = None) -> AsyncIterator[Grader]:
    """With a writer, the judge's verdicts are kept in its folder, and those already there are not asked for again."""
    judge = None
    if settings.judge and writer:
        earlier = [v for _, line in lines_of(writer.path / layout.VERDICTS) if (v := parse(JudgeReply, line))]
        judge = Judge(
            settings.judge.name, open_model(settings, "judge"), earlier, partial(writer.append, layout.VERDICTS)
        )
    elif settings.judge.name:
        judge = Judge(settings.judge.name, open_model(settings, "judge"))
    try:
        yield Grader(source_for(settings).scorer(suite), judge)
    finally:
        if judge:
            await judge.model.close()


async def grade_stored(
    folder: RunFolder, results: Sequence[Result], grader: Grader, writer: RunWriter, number: int, at_once: int
) -> None:
    async def grade_one(result: Result) -> None:
        episode = folder.episode(result)
        grade = await grader.grade(result.task, episode)
        if grade.attempted is False and not grade.score and _may_hide_an_attempt(episode, folder.specs):
            grade.attempted = None
        writer.append(layout.grades_file(number), grade)

    await for_each(results, grade_one, at_once)


def _may_hide_an_attempt(episode: Episode, specs: Mapping[str, Spec]) -> bool:
    """The first release did not record what a failed call was after."""
    failed = (call for step in episode.steps for call in step.calls if call.writes and not call.ok)
    return any(not call.intended and "effects" not in specs.get(call.name, ()) for call in failed)


async def regrade_if_outdated(folder: RunFolder, settings: Settings, writer: RunWriter) -> None:
    """Before a resume: grade again what another release graded, so that one run has one grader.

    So are errors whose grade is missing or open, since whether they are played again depends on what they did.
    """
    manifest, now = folder.manifest, describe_grading(settings, {})
    stored = manifest.gradings[0]
    is_outdated = (stored.detector, stored.judge_prompts, stored.rules) != (now.detector, now.judge_prompts, now.rules)
    results = [r for r in folder.results if is_outdated or (r.ending == "error" and r.problem)]
    if results:
        async with open_grader(settings, folder.suite, writer) as grader:
            await grade_stored(folder, results, grader, writer, 1, settings.limits.concurrency)
    stored.detector, stored.judge_prompts, stored.rules = now.detector, now.judge_prompts, now.rules
    writer.save(manifest)
    folder.refresh()


async def regrade(path: Path, given: dict[str, Any], packs: Sequence[str] | None = None) -> None:
    """Add a set of grades. `packs` hold mended checks; an empty list stands for the built-in suite."""
    RunFolder(path)
    with RunWriter(path) as writer:
        folder = RunFolder(path)
        manifest, number = folder.manifest, len(folder.manifest.gradings) + 1
        kept = {
            name: value
            for name, value in manifest.settings.items()
            if name in ("benchmark", "judge_scale", "max_steps")
        }
        settings = Settings.of(kept | given)
        rubrics, warnings = (folder.suite.rubrics, []) if packs is None else _mended_rubrics(folder, packs)
        facts = source_for(settings).grading_facts(folder.suite)
        # What a grading that was cut short left behind.
        (path / layout.grades_file(number)).unlink(missing_ok=True)
        async with open_grader(settings, replace(folder.suite, rubrics=rubrics), writer) as grader:
            await grade_stored(folder, folder.results, grader, writer, number, settings.limits.concurrency)
        if rubrics:
            replace_file(path / layout.rubrics_file(number), [as_line(dump_rubrics(rubrics))])
        grading = describe_grading(settings, rubrics)
        grading.benchmark, grading.warnings = facts, warnings
        manifest.gradings.append(grading)
        writer.save(manifest)


def _mended_rubrics(folder: RunFolder, paths: Sequence[str]) -> tuple[dict[str, Rubric], list[str]]:
    """With a warning of any twins that keep their stored checks."""
    packs = read_packs(paths, "core" if paths else folder.manifest.settings.get("suite", "core"))
    packs.require_sound()
    mended, stored = suite_of(packs).rubrics, folder.suite.rubrics
    if not mended.keys() & stored.keys():
        raise InputError(f"{packs.name} has none of the scenarios in {folder.path}.")
    # Where another version of a built-in suite solves a twin differently, its checks are for another task.
    shared = (
        sorted(mended.keys() & stored.keys()) if packs.version != folder.manifest.suite.version and not paths else []
    )
    rewritten = [key for key in shared if mended[key].reference != stored[key].reference]
    warning = f"These tasks have changed since the run was made, and keep their stored checks: {', '.join(rewritten)}."
    rubrics = {key: rubric if key in rewritten else mended.get(key, rubric) for key, rubric in stored.items()}
    return rubrics, [warning] if rewritten else []
