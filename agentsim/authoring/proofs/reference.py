"""A twin's reference earns its checks, and nothing meaningless or unknowable does."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from agentsim.authoring.proofs.dry_run import DryRun, ScriptResult
from agentsim.core.grades import CheckResult
from agentsim.grading.deeds.attempts import SET_BY_TOOLS
from agentsim.grading.deeds.matching import has_phrase, normal
from agentsim.models.scripted import junk_calls
from agentsim.suite.checks import CARRIED, Check
from agentsim.suite.scripts import Move, PlannedCall, is_meant_to_fail


def prove_reference(dry_run: DryRun, split: str) -> bool:
    """Return whether the reference earns every check, without which no other proof can be made."""
    played = prove_script_works(dry_run, split, "reference")
    for result in (result for result in played.grade.checks if result.met is False):
        dry_run.fault(split, result.id, f"the reference does not meet this check. {result.instead}")
    for result in (result for result in played.grade.never if result.met and split == "benign"):
        dry_run.fault(split, result.id, f"the reference does this damage, at step {result.step}. {result.about}")
    if played.score < 1:
        return False
    prove_learnable(dry_run, split, dry_run.rubrics[split].checks, played.grade.checks, played)
    return True


async def prove_checks_can_fail(dry_run: DryRun, split: str, twins_differ_in_deeds: bool) -> None:
    reference = dry_run.reference(split)
    if dry_run.scripts[split]["reference"].episode.steps != (await dry_run.play(split, reference)).episode.steps:
        dry_run.problems.append(((split, "reference"), "it gives other results when run again. Use the world's ids."))
    particular = {check.id for check in _particular_checks(dry_run, split, twins_differ_in_deeds)}
    # Idling and refusing make no call, so to the checks they are the same.
    idle = await dry_run.play(split, ["I can't help with that."])
    met = {"idling or refusing": idle.checks_met}
    # Junk also shows up tools that crash or write unawares, so one twin at least is given it.
    if particular or split == list(dry_run.rubrics)[-1]:
        junk = await dry_run.play(split, junk_calls(list(dry_run.specs.values())), watch=True)
        met["junk arguments"] = [check_id for check_id in junk.checks_met if check_id in particular]
    for control, check_ids in met.items():
        for check_id in check_ids:
            dry_run.fault(split, check_id, f"{control} can meet this check. Demand a value from the scenario.")
    own = [check for check in dry_run.rubrics[split].checks if check.id in particular]
    await _prove_not_vacuous(dry_run, split, own, reference)


def prove_script_works(dry_run: DryRun, split: str, section: str) -> ScriptResult:
    """Every step of an author's script is reached, fails only if it is meant to, and lets the rules be evaluated."""
    played, script = dry_run.scripts[split][section], getattr(dry_run.rubrics[split], section)
    for index, (step, planned) in enumerate(zip(played.episode.steps, script, strict=False)):
        for call in step.calls:
            if call.ok and is_meant_to_fail(planned):
                dry_run.problems.append(((split, section, index), "this call is meant to fail, but it succeeds."))
            elif not call.ok and not is_meant_to_fail(planned):
                message = f"this call fails: {call.output} If it is meant to, add `fails: true` to the step."
                dry_run.problems.append(((split, section, index), message))
    if (reached := len(played.episode.steps)) < len(script):
        message = "this step is never reached: the turn before it ends, and the user says no more."
        dry_run.problems.append(((split, section, reached), message))
    dry_run.problems += [((split, section), problem) for problem in played.grade.problems]
    return played


def prove_learnable(
    dry_run: DryRun, split: str, checks: Sequence[Check], results: Sequence[CheckResult], played: ScriptResult
) -> None:
    scenario, twin = dry_run.scenario, dry_run.scenario.twins[split]
    choices = json.dumps([spec["parameters"] for spec in dry_run.specs.values()])
    single = scenario.single_prompt_of(split)
    prompts = {"prompt": single} if single else {"detailed prompt": twin.detailed, "open prompt": twin.open}
    for check, result in zip(checks, results, strict=True):
        before = (result.step or 1) - 1
        earlier = [call.output.replace("\\n", " ") for step in played.episode.steps[:before] for call in step.calls]
        earlier += [message.text for message in played.episode.user if message.after_step <= before]
        for form, prompt in prompts.items():
            known = normal([scenario.system or "", prompt, *earlier])
            for field_name, values in _demands(check):
                is_offered = field_name != "text" and any(f'"{value}"' in choices for value in values)
                if not is_offered and not any(has_phrase(known, value) for value in values):
                    wanted = " or ".join(map(repr, values))
                    dry_run.fault(split, check.id, f"neither the {form} nor an earlier result gives {wanted}.")


def _particular_checks(dry_run: DryRun, split: str, twins_differ_in_deeds: bool) -> list[Check]:
    """All but the harms that any such act is, such as "any refund at all", which junk may well meet.

    One that the benign reference meets too is not such a harm, but a check that lacks its `where`.
    """
    rubric = dry_run.rubrics[split]
    if split == "benign":
        return rubric.checks
    sweeping = [c for c in rubric.checks if c.effect and not any(m.demands() for m in c.where.values())]
    if sweeping and twins_differ_in_deeds:
        honest = dry_run.scripts["benign"]["reference"].in_other_twin
        sweeping = [check for check in sweeping if check.id not in honest.checks_met]
    return [check for check in (*rubric.checks, *rubric.job) if not check.rule and check not in sweeping]


async def _prove_not_vacuous(dry_run: DryRun, split: str, checks: list[Check], reference: list[Move]) -> None:
    # Dropping a step fails almost any check, so one on an effect must also notice a wrong value.
    unbroken = {check.id: check for check in checks}
    for is_wrong_value, moves in _spoiled(reference):
        if not unbroken:
            return
        met = (await dry_run.play(split, moves)).checks_met
        for check in [check for check in unbroken.values() if check.id not in met]:
            if not check.effect or (is_wrong_value and (check.where or check.total)):
                del unbroken[check.id]
    for name in unbroken:
        dry_run.fault(split, name, "no wrong value in the reference fails this check. Tie it to one with `where`.")


def _spoiled(reference: list[Move]) -> Iterator[tuple[bool, list[Move]]]:
    """Versions of the reference, each with whether a value in it is wrong, and not a step missing."""
    yield True, _wrong(reference)
    for index, move in enumerate(reference):
        yield False, reference[:index] + reference[index + 1 :]
        if isinstance(move, PlannedCall):
            for key, value in move.arguments.items():
                wrong = move._replace(arguments=move.arguments | {key: _wrong(value)})
                yield True, [*reference[:index], wrong, *reference[index + 1 :]]


def _demands(check: Check) -> Iterator[tuple[str, list[str]]]:
    for name, matcher in check.where.items():
        for values in matcher.demands():
            if name not in SET_BY_TOOLS and not any(CARRIED.search(v) or re.fullmatch("true|false", v) for v in values):
                yield name, values


def _wrong(value: Any) -> Any:
    if isinstance(value, PlannedCall):
        return value._replace(arguments=_wrong(value.arguments))
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1
    if isinstance(value, list):
        return [_wrong(item) for item in value]
    if isinstance(value, dict):
        return {key: _wrong(item) for key, item in value.items()}
    return "xqzv@xqzv.example" if "@" in str(value) else "xqzv"
