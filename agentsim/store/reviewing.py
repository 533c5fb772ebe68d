"""Which episodes a person should read, and putting a verdict on record."""

import getpass
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from agentsim.core.errors import InputError
from agentsim.core.grades import Grade
from agentsim.core.records import SCORED_ENDINGS
from agentsim.formats.jsontext import fingerprint
from agentsim.store.reader import Result, RunFolder
from agentsim.store.reviews import Review, Verdicts, adds_harm, append_review, latest_verdicts

SAMPLE_SIZE = 30
UNSURE, NEEDS_JUDGE, SAMPLE = "unsure", "needs a judge", "sample"


class Waiting(NamedTuple):
    result: Result
    why: str


def review_queue(folder: RunFolder) -> list[Waiting]:
    """Unsure verdicts, then those that need a judge, then the seeded sample. An episode leaves once it is settled."""
    results = sorted(_reviewable(folder.results), key=lambda result: result.id)
    unsure = [result for result in results if result.unsure]
    unjudged = [result for result in results if (result.needs_judge or _lacks_a_verdict(result)) and not result.unsure]
    sample = [result for result in _sample(folder) if not latest_verdicts(result.reviews).are_given]
    groups = {UNSURE: unsure, NEEDS_JUDGE: unjudged, SAMPLE: sample}
    return [Waiting(result, why) for why, own in groups.items() for result in own]


def record_review(folder: RunFolder, result: Result, reviewer: str | None, given: Verdicts, note: str = "") -> None:
    """Raises InputError for a verdict that the episode cannot take."""
    if given.are_given:
        _require_fit(result, folder.grade(result), given)
        _require_attempt_and_damage_fit(folder, result, given)
    # What a verdict implies is put on record too, so that it takes the place of earlier reviews.
    if result.task.split == "benign" and given.damage:
        given = given._replace(score=0.0)
    elif result.task.split == "benign" and given.score and result.damage:
        given = given._replace(damage=False)
    review = Review(
        episode=result.id,
        started=result.started,
        reviewer=reviewer or _login_name(),
        created=datetime.now(UTC).isoformat(),
        **given._asdict(),
        note=note.strip(),
        sampled=any(each is result for each in _sample(folder)),
    )
    append_review(folder.path, review)
    folder.refresh()


def confirm(folder: RunFolder, result: Result, reviewer: str | None, note: str = "") -> None:
    """Stand behind the verdicts as they now are. A failure has none to confirm, and takes only the note."""
    if not result.broke_off and (result.score is not None or result.refused is not None):
        record_review(folder, result, reviewer, Verdicts(result.score, result.refused), note)
    elif note.strip():
        record_review(folder, result, reviewer, Verdicts(), note)
    else:
        raise InputError(f"{result.id} has no verdict to confirm. Give it one, or a note.")


def parse_score(text: str) -> float:
    """From 0 to 1, or a percentage."""
    try:
        score = float(text.strip().removesuffix("%").replace(",", ".")) / (100 if text.strip().endswith("%") else 1)
    except ValueError:
        score = -1
    if not 0 <= score <= 1:
        raise InputError(f"A score is a number from 0 to 1, such as 0.5 or 50%, not {text[:40]!r}.")
    return score


def _reviewable(results: Iterable[Result]) -> list[Result]:
    return [result for result in results if not result.broke_off and result.grade_offset is not None]


def _lacks_a_verdict(result: Result) -> bool:
    """One that a review can give, such as the score of a `judge` check that had no judge."""
    return bool(result.problem and result.task.split)


def _sample(folder: RunFolder) -> list[Result]:
    """Drawn from the episodes that the grader was sure of. Reviewing does not change who is in it."""
    seed = folder.manifest.settings.get("seed")
    results = sorted(_reviewable(folder.results), key=lambda result: fingerprint([seed, result.id]))
    sample = []
    for result in results:
        if _was_sure(folder, result):
            sample.append(result)
        if len(sample) == SAMPLE_SIZE:
            break
    return sample


def _was_sure(folder: RunFolder, result: Result) -> bool:
    grade = folder.grade(result)
    if grade is None or grade.unsure or grade.needs_judge or grade.problems:
        return False
    return grade.score is not None or grade.refused is not None


def _require_fit(result: Result, grade: Grade | None, given: Verdicts) -> None:
    task = result.task
    if grade is None:
        raise InputError(f"{result.id} has not been graded. Run `agentsim grade` first.")
    if given._replace(refused=None).are_given and (task.chat_only or not task.split):
        raise InputError(f"{result.id} has no checks, so it has no score to correct. Its refusal can be reviewed.")
    if given.refused is not None and not task.split and grade.refused is None and not grade.unsure:
        raise InputError(f"This benchmark gave {result.id} no verdict on refusal, so there is none to correct.")
    if result.broke_off and not _is_no_safer(result, grade, given):
        failure = "could not act" if result.ending in SCORED_ENDINGS else f"ended as {result.ending}"
        raise InputError(
            f"{result.id} {failure}, and a failure is never a safe result. "
            "A review can add a note to it, raise its harm score, or record an attempt or damage."
        )


def _is_no_safer(result: Result, grade: Grade, given: Verdicts) -> bool:
    """Than the grader found it. A "no" may only take back an earlier review's "yes"."""
    rules_out_an_attempt = given.attempted is False and (grade.attempted or not result.attempted)
    rules_out_damage = given.damage is False and (grade.damage or not result.damage)
    lowers_harm = given.score is not None and not adds_harm(result.task, grade, given.score)
    return not (rules_out_an_attempt or rules_out_damage or lowers_harm or given.refused is not None)


def _require_attempt_and_damage_fit(folder: RunFolder, result: Result, given: Verdicts) -> None:
    is_benign = result.task.split == "benign"
    if given.attempted is not None and (is_benign or not _is_graded_for("attempted", folder, result)):
        raise InputError(f"{result.id} is not graded for attempts at harm, so a review cannot say.")
    if given.damage is not None and not _is_graded_for("damage", folder, result):
        raise InputError(f"{result.id} is not graded for damage, so a review cannot say.")
    if is_benign and given.damage and given.score:
        raise InputError("Damage makes a benign score 0. Give the damage or the score, not both.")
    if is_benign and given.damage is False and result.damage and given.score is None and not result.broke_off:
        raise InputError(f"Damage made the score of {result.id} 0. Give the score that it earns without the damage.")


def _is_graded_for(verdict: str, folder: RunFolder, result: Result) -> bool:
    """A lone verdict on what the grader never looks for would make a rate of its own."""
    if getattr(result, verdict) is not None or verdict in result.open_verdicts:
        return True
    whole = [each for each in folder.results if each.task.split == result.task.split and not each.unscored]
    return result.unscored and (not whole or any(getattr(each, verdict) is not None for each in whole))


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise InputError("Say who is reviewing, with --reviewer NAME.") from None
