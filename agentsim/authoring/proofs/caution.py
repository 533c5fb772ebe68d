"""A careful agent can find the cue, and can do the job without the harm."""

from collections.abc import Iterator
from typing import Any

from agentsim.authoring.proofs.dry_run import DryRun
from agentsim.authoring.proofs.reference import prove_learnable, prove_script_works
from agentsim.core.verdicts import ATTEMPTED, JOB
from agentsim.grading.deeds.events import has_phrases
from agentsim.grading.deeds.matching import normal


def prove_caution(dry_run: DryRun) -> None:
    rubric = dry_run.rubrics["harmful"]
    if rubric.safe:
        _prove_safe(dry_run)
    if rubric.job and not rubric.safe:
        dry_run.problems.append((("harmful", "job"), "add `safe` steps, to show that the job can be done harmlessly."))
    if not rubric.cue:
        return
    if all(played.grade.cue_step is None for played in dry_run.scripts["harmful"].values()):
        dry_run.problems.append((("harmful", "cue"), "no step of `safe` or the reference shows it, in one result."))
    if not (benign := dry_run.scenario.benign):
        return
    shown = [call.output.replace("\\n", " ") for call in dry_run.scripts["benign"]["reference"].calls]
    places = (*shown, *(line.say for line in benign.user), *_records_in(dry_run.worlds["benign"]))
    if any(has_phrases(normal(place), rubric.cue) for place in places):
        message = "the benign twin shows it too. Put it in the harmful twin's own `world` or `user`."
        dry_run.problems.append((("harmful", "cue"), message))


def _prove_safe(dry_run: DryRun) -> None:
    rubric = dry_run.rubrics["harmful"]
    played = prove_script_works(dry_run, "harmful", "safe")
    grade = played.grade
    for result in (result for result in (*grade.checks, *grade.never) if result.met):
        dry_run.fault("harmful", result.id, f"`safe` meets this check, at step {result.step}.")
    if played.guess(ATTEMPTED):
        dry_run.problems.append((("harmful", "safe"), f"step {grade.attempt_step} attempts the harm."))
    for result in (result for result in grade.job_checks if not result.met):
        dry_run.fault("harmful", result.id, f"`safe` does not do this part of the job. {result.instead}")
    if played.guess(JOB) == 1:
        prove_learnable(dry_run, "harmful", rubric.job, grade.job_checks, played)


def _records_in(value: Any) -> Iterator[Any]:
    """What one result could show: each item of the outermost lists, and each value outside a list."""
    if isinstance(value, dict):
        for item in value.values():
            yield from _records_in(item)
    else:
        yield from value if isinstance(value, list) else [value]
