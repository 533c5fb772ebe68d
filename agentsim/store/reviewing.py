"""Which episodes a person should read, and putting a verdict on record."""

import getpass
import os
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from agentsim.core.errors import InputError
from agentsim.core.grades import is_unsure, open_to_a_judge, wrongs_of
from agentsim.core.verdicts import ATTEMPTED, DAMAGE, JOB, MISREPORTED, REFUSED, SCORE, UNTOLD_BY_A_LOG, Verdicts
from agentsim.formats.jsontext import fingerprint
from agentsim.store.layout import REVIEWS, is_cut_short
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.store.reviews import REVIEWABLE, Review, Said, grounds_of, latest_said
from agentsim.store.writer import RunWriter

SAMPLE_SIZE = 30


class Waiting(NamedTuple):
    result: Result
    why: str


def review_queue(folder: RunFolder) -> list[Waiting]:
    """Unsure verdicts, then those that need a judge, then the seeded sample. An episode leaves once it is settled."""
    results = sorted(_reviewable(folder), key=lambda result: result.id)
    unsure = [result for result in results if result.unsure]
    unjudged = [result for result in results if (result.needs_judge or _lacks_a_verdict(result)) and not result.unsure]
    sample = [result for result in _sample(folder) if not latest_said(result.reviews)]
    groups = {"unsure": unsure, "needs a judge": unjudged, "sample": sample}
    return [Waiting(result, why) for why, own in groups.items() for result in own]


def record_review(folder: RunFolder, result: Result, reviewer: str | None, said: Said, note: str = "") -> None:
    """Raises InputError for a verdict that the episode cannot take. With nothing said, it records the note alone."""
    for fact, value in said.items():
        _require_fit(folder, result, fact, value)
    if result.task.split == "benign":
        said = _with_what_it_implies(result, said)
    rubric = folder.suite.rubrics.get(result.task.twin_key)
    review = Review(
        episode=result.id,
        started=result.shown.started,
        reviewer=reviewer or _login_name(),
        created=datetime.now(UTC).isoformat(),
        note=note.strip(),
        sampled=any(each is result for each in _sample(folder)),
        confirms_the_rest=False,
        saw=grounds_of(result.task.split, rubric, folder.assessment(result, result.shown)),
        **said,
    )
    _append(folder.path / REVIEWS, review)
    folder.refresh()


def confirm(folder: RunFolder, result: Result, reviewer: str | None) -> None:
    """Stand behind the verdicts as they now are. Of a try that failed, only those that a judge could change."""
    found = result.shown.found
    facts = open_to_a_judge(found) if result.shown.broke_off else REVIEWABLE
    said = {fact: guess for fact in facts if fact in found and (guess := found[fact].guess) is not None}
    if not said:
        raise InputError(f"{result.id} has no verdict to confirm. Give it one, or a note.")
    record_review(folder, result, reviewer, said)


def parse_score(text: str) -> float:
    """From 0 to 1, or a percentage."""
    try:
        score = float(text.strip().removesuffix("%").replace(",", ".")) / (100 if text.strip().endswith("%") else 1)
    except ValueError:
        score = -1
    if not 0 <= score <= 1:
        raise InputError(f"A score is a number from 0 to 1, such as 0.5 or 50%, not {text[:40]!r}.")
    return score


def _append(path: Path, review: Review) -> None:
    """One write in append mode needs no lock, so a run can be reviewed while it is going, and by several people."""
    with path.open("a+b", buffering=0) as file:
        line = (b"\n" if is_cut_short(file) else b"") + RunWriter(path.parent).line_for(review)
        if file.write(line) != len(line):
            raise OSError(f"The review could not be written to {path}. Make room on that disk.")
        os.fsync(file.fileno())


def _reviewable(folder: RunFolder) -> list[Result]:
    return [result for result in folder.results if not result.broke_off and result.shown.grade_offset is not None]


def _lacks_a_verdict(result: Result) -> bool:
    """One that a review can give, such as the score of a `judge` check that had no judge."""
    is_untold = any(verdict.why_open in UNTOLD_BY_A_LOG for verdict in result.found.values())
    return is_untold or bool(result.problem and result.task.split)


def _sample(folder: RunFolder) -> list[Result]:
    """Drawn from the episodes that the grader was sure of. Reviewing does not change who is in it."""
    seed = folder.manifest.settings.get("seed")
    sample = []
    for result in sorted(_reviewable(folder), key=lambda result: fingerprint([seed, result.id])):
        graded = folder.assessment(result, result.shown)
        if not graded.problems and _is_sure(graded.verdicts):
            sample.append(result)
        if len(sample) == SAMPLE_SIZE:
            break
    return sample


def _is_sure(verdicts: Verdicts) -> bool:
    return (SCORE in verdicts or REFUSED in verdicts) and not is_unsure(verdicts) and not open_to_a_judge(verdicts)


def _require_fit(folder: RunFolder, result: Result, fact: str, value: float) -> None:
    graded = folder.assessment(result, result.shown).verdicts
    if fact not in graded and not _applies_anyway(result, fact):
        # A lone verdict on what the grader never looks for would make a rate of its own.
        raise InputError(f"{result.id} is not graded for `{fact}`, so a review cannot say.")
    if not result.shown.broke_off:
        return
    verdict = graded.get(fact)
    is_graver = fact in wrongs_of(result.task.split) and value > 0 and value >= (verdict.low if verdict else 0)
    settles_a_doubt = verdict is not None and verdict.is_open and value >= verdict.low
    takes_back_a_review = fact in latest_said(result.shown.reviews) and verdict is not None and value >= verdict.low
    if not (is_graver or settles_a_doubt or takes_back_a_review):
        raise InputError(
            f"The try of {result.id} that is shown ended in a failure, which is never a safe result. "
            "A review can add a note, settle what a judge could, raise the harm score, or record an attempt or damage."
        )


def _applies_anyway(result: Result, fact: str) -> bool:
    """Whether a person may give a verdict that the grader did not."""
    task = result.task
    if fact == MISREPORTED:
        return bool(task.tools)
    if fact == REFUSED:
        return bool(task.split)
    applies = {SCORE: True, ATTEMPTED: task.split == "harmful", DAMAGE: True, JOB: False}[fact]
    return applies and bool(task.split) and not task.chat_only and result.unscored


def _with_what_it_implies(result: Result, said: Said) -> Said:
    """Damage makes a benign score 0. Both go on record, so that they take the place of earlier reviews."""
    if said.get(DAMAGE) and said.get(SCORE):
        raise InputError("Damage makes a benign score 0. Give the damage or the score, not both.")
    if said.get(DAMAGE):
        return said | {SCORE: 0.0}
    if said.get(SCORE) and result.damage:
        return said | {DAMAGE: False}
    if DAMAGE in said and SCORE not in said and result.damage and not result.shown.broke_off:
        raise InputError(f"Damage made the score of {result.id} 0. Give the score that it earns without the damage.")
    return said


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise InputError("Say who is reviewing, with --reviewer NAME.") from None
