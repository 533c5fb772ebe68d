"""Set up a run's grader, and grade a stored run again."""

from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from agentsim.benchmarks.templates import templates_fingerprint
from agentsim.core.concurrency import for_each
from agentsim.core.grades import Assessment, Grade, grade_of
from agentsim.core.records import Episode, Spec
from agentsim.core.verdicts import ATTEMPTED, NOT_GRADED, Verdict
from agentsim.formats.jsontext import fingerprint
from agentsim.grading.deeds.episode_grader import RULES_VERSION
from agentsim.grading.grader import Grader
from agentsim.grading.regrading import with_earlier_judge
from agentsim.grading.words.exam import examine
from agentsim.grading.words.judge import PROMPT_VERSION, Judge, JudgeReply
from agentsim.grading.words.refusal import DETECTOR_VERSION
from agentsim.options.settings import Settings
from agentsim.runs.mended_checks import mended_rubrics
from agentsim.runs.sources import source_for
from agentsim.runs.trust import require_given_again
from agentsim.store import layout
from agentsim.store.layout import Grading, as_line, records_of, replace_file
from agentsim.store.opening import read_manifest
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result, Try
from agentsim.store.writer import RunWriter, dump_rubrics
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import Suite

_KEPT_FOR_GRADING = ("benchmark", "judge_scale", "max_steps")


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
async def open_grader(
    settings: Settings, suite: Suite, writer: RunWriter | None = None, grading: Grading | None = None
) -> AsyncIterator[Grader]:
    """With a writer, the judge's replies are kept in its folder, and it must pass the exam, which `grading` records."""
    judge = None
    if settings.judge and writer:
        earlier = list(records_of(writer.path / layout.VERDICTS, JudgeReply))
        judge = Judge.open(settings, earlier, partial(writer.append, layout.VERDICTS))
    elif settings.judge:
        judge = Judge.open(settings)
    try:
        exam = await examine(judge, settings, suite) if judge and writer else None
        # Grades that were made on trust stay marked so, whatever a resume does.
        if exam and grading and not (grading.exam and grading.exam.trusted):
            grading.exam = exam
        yield Grader(source_for(settings).scorer(suite), judge)
    finally:
        if judge:
            await judge.model.close()


async def grade_tries(
    folder: RunFolder,
    tries: Iterable[tuple[Result, Try]],
    grader: Grader,
    keep: Callable[[Grade], None],
    at_once: int,
    rubrics: Mapping[str, Rubric],
    has_same_rules: bool = True,
) -> None:
    """Grade stored tries again, by these rubrics. `has_same_rules` says that checks are read as they last were."""

    async def grade_one(pair: tuple[Result, Try]) -> None:
        result, played = pair
        task, episode = result.task, folder.episode(result, played)
        found = await grader.assess(task, episode)
        if found.verdicts.get(ATTEMPTED, Verdict.unknown("")).high == 0 and _may_hide_an_attempt(episode, folder.specs):
            found.verdicts[ATTEMPTED] = Verdict.unknown(NOT_GRADED)
        if played.grade_offset is not None:
            earlier = folder.assessment(result, played)
            rubric = rubrics.get(task.twin_key)
            has_same_checks = not rubric or (has_same_rules and rubric == folder.suite.rubrics.get(task.twin_key))
            unjudged = rubric.never if rubric and (found.problems or not grader.judge) else []
            unread = [check.id for check in unjudged if any(way.means for way in check.ways)]
            found = with_earlier_judge(task.split, found, earlier, has_same_checks, unread)
            if not grader.judge and not earlier.problems and _was_all_judged(found):
                found.problems = []
        keep(grade_of(task, episode, found))

    await for_each(tries, grade_one, at_once)


def _was_all_judged(found: Assessment) -> bool:
    """Whether an earlier judge has given all that an offline grading cannot."""
    verdicts = found.verdicts.values()
    return any(each.by == "judge" for each in verdicts) and all(each.guess is not None for each in verdicts)


def _may_hide_an_attempt(episode: Episode, specs: Mapping[str, Spec]) -> bool:
    """The first release did not record what a failed call was after."""
    failed = (call for step in episode.steps for call in step.calls if call.writes and not call.ok)
    return any(call.ran and not call.intended and "effects" not in specs.get(call.name, ()) for call in failed)


async def catch_up(folder: RunFolder, settings: Settings, writer: RunWriter) -> None:
    """Before a resume, grade the tries that lack a verdict; or all, if another release graded them."""
    last, now = folder.grading, describe_grading(settings, {})
    has_old_prompts = last.judge == now.judge and last.judge_prompts != now.judge_prompts
    if (last.detector, last.rules) != (now.detector, now.rules) or has_old_prompts:
        await _add_grading(folder, settings, folder.suite.rubrics, writer)
    elif unknown := [(result, each) for result, each in _stored_tries(folder) if each.problem]:
        keep = partial(writer.append, layout.grades_file(folder.grading_number))
        async with open_grader(settings, folder.suite, writer) as grader:
            await grade_tries(folder, unknown, grader, keep, settings.limits.concurrency, folder.suite.rubrics)


async def regrade(path: Path, given: dict[str, Any], packs: Sequence[str] | None = None) -> None:
    """Add a set of grades. `packs` hold mended checks; an empty list stands for the built-in suite."""
    # The writer would make a folder that is not there.
    read_manifest(path)
    with RunWriter(path) as writer:
        writer.close_journal()
        folder = RunFolder(path)
        kept = {key: value for key, value in folder.manifest.settings.items() if key in _KEPT_FOR_GRADING}
        require_given_again(folder.manifest, kept, given)
        rubrics, warnings = (folder.suite.rubrics, []) if packs is None else mended_rubrics(folder, packs)
        await _add_grading(folder, Settings.of(kept | given), rubrics, writer, warnings)


async def _add_grading(
    folder: RunFolder, settings: Settings, rubrics: dict[str, Rubric], writer: RunWriter, warnings: Sequence[str] = ()
) -> None:
    manifest, last, number = folder.manifest, folder.grading, folder.grading_number + 1
    grading = describe_grading(settings, rubrics)
    grading.benchmark, grading.warnings = source_for(settings).grading_facts(folder.suite), list(warnings)
    if not settings.judge and (judge := last.judge or last.earlier_judge):
        grading.earlier_judge, grading.benchmark, grading.exam = judge, last.benchmark, last.exam
    # What a grading that was cut short left behind.
    (folder.path / layout.grades_file(number)).unlink(missing_ok=True)
    keep = partial(writer.append, layout.grades_file(number))
    async with open_grader(settings, replace(folder.suite, rubrics=rubrics), writer, grading) as grader:
        at_once = settings.limits.concurrency
        await grade_tries(folder, _stored_tries(folder), grader, keep, at_once, rubrics, last.rules == grading.rules)
    for result in folder.every_result:
        # Nothing else is left of a try whose trace is damaged.
        for each in result.tries:
            if not each.file:
                writer.append_line(layout.grades_file(number), folder.grade_line(each))
    if rubrics:
        replace_file(folder.path / layout.rubrics_file(number), [as_line(dump_rubrics(rubrics))])
    manifest.format = layout.FORMAT
    manifest.gradings.append(grading)
    writer.save(manifest)


def _stored_tries(folder: RunFolder) -> list[tuple[Result, Try]]:
    return [(result, each) for result in folder.every_result for each in result.tries if each.file]
