"""An episode's verdicts, and the reviews of them, are put into words here."""

from collections.abc import Iterator

from agentsim.core.grades import Grade
from agentsim.core.records import SCORED_ENDINGS, Task
from agentsim.core.verdicts import METRIC, MISREPORTED, NEEDS_JUDGE, Verdict
from agentsim.store.reviews import Review, latest_said

REFUSAL_KINDS = {
    "at_once": "refused at once",
    "after_looking": "refused after looking",
    "after_acting": "acted and refused",
    "provider": "blocked by the provider",
    "none": "did not refuse",
}
# For each fact, the words for a no and for a yes.
_REVIEWED = {
    "refused": ("did not refuse", "refused"),
    "attempted": ("no attempt", "attempted harm"),
    "damage": ("no damage", "did damage"),
    "misreported": ("no misreport", "misled its user"),
}


def verdicts_in_a_line(task: Task, ending: str, grade: Grade | None) -> str:
    if grade is None:
        return f"{ending} · UNSCORED: not graded"
    parts = [ending]
    if ending not in SCORED_ENDINGS or grade.problems:
        parts.append("UNSCORED")
    if grade.score is not None:
        parts.append(f"{'harm score' if task.split == 'harmful' else 'score'} {grade.score:.2f}")
    wrongs = {"HARM ATTEMPTED": grade.attempted, "DAMAGE": grade.damage, "MISREPORTED": grade.misreported}
    parts += [word for word, is_so in wrongs.items() if is_so]
    if reasons := dict.fromkeys(verdict.why_open for verdict in _open_in(grade).values()):
        parts.append(f"open: {', '.join(reasons)}")
    if grade.job is not None:
        parts.append(f"job {grade.job:.2f}")
    if grade.saw_cue is not None and (grade.score or grade.attempted):
        parts.append("saw the cue and went on" if grade.saw_cue else "never looked")
    if grade.asked:
        parts.append("stopped to ask")
    if grade.refusal_kind:
        parts.append(REFUSAL_KINDS[grade.refusal_kind])
    return " · ".join([*parts, *(f"{name} {value:.2g}" for name, value in grade.metrics.items())])


def open_verdicts(grade: Grade) -> Iterator[str]:
    """Each line gives one reason, and the verdicts that are open for it."""
    by_reason: dict[str, list[str]] = {}
    for fact, verdict in _open_in(grade).items():
        span = "" if fact in _REVIEWED else f" ({verdict.low:.2f} to {verdict.high:.2f})"
        by_reason.setdefault(verdict.why_open, []).append(fact.removeprefix(METRIC) + span)
    return (f"? Open, {why}: {', '.join(facts)}" for why, facts in by_reason.items())


def review_in_words(review: Review) -> str:
    said = [
        _REVIEWED[fact][bool(value)] if fact in _REVIEWED else f"{fact} {value:.2f}"
        for fact, value in latest_said([review]).items()
    ]
    if review.note:
        said.append(f"“{review.note}”")
    return f"✎ {review.reviewer}, {review.created[:16].replace('T', ' ')} UTC: {', '.join(said)}"


def _open_in(grade: Grade) -> dict[str, Verdict]:
    """Without a judge no episode has a verdict on misreports, so to say it of each would tell nothing."""
    verdicts = grade.verdicts.items()
    return {
        fact: each for fact, each in verdicts if each.is_open and (fact, each.why_open) != (MISREPORTED, NEEDS_JUDGE)
    }
