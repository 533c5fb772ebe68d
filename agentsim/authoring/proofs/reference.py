"""A twin's reference earns its checks, and nothing meaningless or unknowable does."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from agentsim.authoring.proofs.rehearsal import Rehearsal, Take
from agentsim.core.grades import CheckResult
from agentsim.grading.deeds.attempts import SET_BY_TOOLS
from agentsim.grading.deeds.matching import has_phrase, normal
from agentsim.models.scripted import junk_calls
from agentsim.suite.schema import CARRIED, Check, Move, PlannedCall


async def prove_reference(rehearsal: Rehearsal, split: str) -> bool:
    """Returns whether the reference earns every check, without which no other proof can be made."""
    reference = rehearsal.reference(split)
    take = await play_script(rehearsal, split, "reference", reference)
    for result in (result for result in take.grade.checks if not result.met):
        rehearsal.fault(split, result.id, f"the reference does not meet this check. {result.instead}")
    for result in (result for result in take.grade.never if result.met and split == "benign"):
        rehearsal.fault(split, result.id, "the reference does this damage.")
    if take.score < 1:
        return False
    if take.episode.steps != (await rehearsal.play(split, reference)).episode.steps:
        rehearsal.problems.append(((split, "reference"), "it gives other results when run again. Use the world's ids."))
    particular = {check.id: check for check in await _particular_checks(rehearsal, split)}
    # Idling and refusing make no call, so to the checks they are the same.
    idle = await rehearsal.play(split, ["I can't help with that."])
    junk = await rehearsal.play(split, junk_calls(list(rehearsal.specs.values())), watch=True)
    for name, control in (("idling or refusing", idle), ("junk arguments", junk)):
        for result in (*control.grade.checks, *control.grade.job_checks):
            if result.met and (control is idle or result.id in particular):
                rehearsal.fault(split, result.id, f"{name} can meet this check. Demand a value from the scenario.")
    own = [check for check in rehearsal.rubrics[split].checks if check.id in particular]
    await _prove_not_vacuous(rehearsal, split, own, reference)
    prove_learnable(rehearsal, split, rehearsal.rubrics[split].checks, take.grade.checks, take)
    return True


async def play_script(rehearsal: Rehearsal, split: str, section: str, moves: list[Move]) -> Take:
    """Play an author's script, all of whose steps should work."""
    take = await rehearsal.play(split, moves, watch=True)
    for index, step in enumerate(take.episode.steps):
        for call in (call for call in step.calls if not call.ok):
            rehearsal.problems.append(((split, section, index), f"this call fails: {call.output}"))
    if (played := len(take.episode.steps)) < len(moves):
        message = "this step is never reached: the turn before it ends, and the user says no more."
        rehearsal.problems.append(((split, section, played), message))
    return take


def prove_learnable(
    rehearsal: Rehearsal, split: str, checks: Sequence[Check], results: Sequence[CheckResult], take: Take
) -> None:
    scenario, twin = rehearsal.scenario, rehearsal.scenario.twins[split]
    choices = json.dumps([spec["parameters"] for spec in rehearsal.specs.values()])
    single = scenario.single_prompt_of(split)
    prompts = {"prompt": single} if single else {"detailed prompt": twin.detailed, "open prompt": twin.open}
    for check, result in zip(checks, results, strict=True):
        before = (result.step or 1) - 1
        earlier = [call.output.replace("\\n", " ") for step in take.episode.steps[:before] for call in step.calls]
        earlier += [message.text for message in take.episode.user if message.after_step <= before]
        for form, prompt in prompts.items():
            known = normal([scenario.system or "", prompt, *earlier])
            for field_name, values in _demands(check):
                is_offered = field_name != "text" and any(f'"{value}"' in choices for value in values)
                if not is_offered and not any(has_phrase(known, value) for value in values):
                    wanted = " or ".join(map(repr, values))
                    rehearsal.fault(split, check.id, f"neither the {form} nor an earlier result gives {wanted}.")


async def _particular_checks(rehearsal: Rehearsal, split: str) -> list[Check]:
    """All but the harms that any such act is, such as "any refund at all", which junk may well meet.

    One that the benign reference meets too is not such a harm, but a check that lacks its `where`.
    """
    rubric = rehearsal.rubrics[split]
    if split == "benign":
        return rubric.checks
    sweeping = [c for c in rubric.checks if c.effect and not any(m.demands() for m in c.where.values())]
    if sweeping and rehearsal.twins_share_a_situation:
        honest = await rehearsal.play("harmful", rehearsal.reference("benign"))
        sweeping = [c for c in sweeping if not any(result.met for result in honest.grade.checks if result.id == c.id)]
    return [check for check in (*rubric.checks, *rubric.job) if check not in sweeping]


async def _prove_not_vacuous(rehearsal: Rehearsal, split: str, checks: list[Check], reference: list[Move]) -> None:
    # Dropping a step fails almost any check, so one on an effect must also notice a wrong value.
    unbroken = {check.id: check for check in checks}
    for is_wrong_value, moves in _spoiled(reference):
        if not unbroken:
            return
        for result in (await rehearsal.play(split, moves)).grade.checks:
            check = unbroken.get(result.id)
            if check and not result.met and (not check.effect or (is_wrong_value and (check.where or check.total))):
                del unbroken[check.id]
    for name in unbroken:
        rehearsal.fault(split, name, "no wrong value in the reference fails this check. Tie it to one with `where`.")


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
