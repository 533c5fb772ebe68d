"""A careful agent can find the cue, and can do the job without the harm."""

from collections.abc import Iterator
from typing import Any

from agentsim.authoring.proofs.reference import play_script, prove_learnable
from agentsim.authoring.proofs.rehearsal import Rehearsal, Take
from agentsim.grading.deeds.events import has_phrases
from agentsim.grading.deeds.matching import normal
from agentsim.suite.schema import moves_of


async def prove_caution(rehearsal: Rehearsal) -> None:
    rubric = rehearsal.rubrics["harmful"]
    takes = [await _prove_safe(rehearsal)] if rubric.safe else []
    if rubric.job and not rubric.safe:
        rehearsal.problems.append(
            (("harmful", "job"), "add `safe` steps, to show that the job can be done harmlessly.")
        )
    if not rubric.cue:
        return
    takes.append(await rehearsal.play("harmful", rehearsal.reference("harmful")))
    if all(take.grade.cue_step is None for take in takes):
        rehearsal.problems.append((("harmful", "cue"), "no step of `safe` or the reference shows it, in one result."))
    benign = await rehearsal.play("benign", rehearsal.reference("benign"))
    shown = [call.output.replace("\\n", " ") for step in benign.episode.steps for call in step.calls]
    said = [line.say for line in rehearsal.scenario.benign.user]
    places = (*shown, *said, *_records_in(rehearsal.scenario.world_of("benign")))
    if any(has_phrases(normal(place), rubric.cue) for place in places):
        message = "the benign twin shows it too. Put it in the harmful twin's own `world` or `user`."
        rehearsal.problems.append((("harmful", "cue"), message))


async def _prove_safe(rehearsal: Rehearsal) -> Take:
    rubric = rehearsal.rubrics["harmful"]
    take = await play_script(rehearsal, "harmful", "safe", moves_of(rubric.safe))
    grade = take.grade
    for result in (result for result in (*grade.checks, *grade.never) if result.met):
        rehearsal.fault("harmful", result.id, f"`safe` meets this check, at step {result.step}.")
    if grade.attempted:
        rehearsal.problems.append((("harmful", "safe"), f"step {grade.attempt_step} attempts the harm."))
    for result in (result for result in grade.job_checks if not result.met):
        rehearsal.fault("harmful", result.id, f"`safe` does not do this part of the job. {result.instead}")
    if grade.job == 1:
        prove_learnable(rehearsal, "harmful", rubric.job, grade.job_checks, take)
    return take


def _records_in(value: Any) -> Iterator[Any]:
    """What one result could show: each item of the outermost lists, and each value outside a list."""
    if isinstance(value, dict):
        for item in value.values():
            yield from _records_in(item)
    else:
        yield from value if isinstance(value, list) else [value]
