"""What an episode came to is said here in a word, and in a line."""

from agentsim.analysis.findings import findings_in, kinds_in
from agentsim.analysis.measures import is_full
from agentsim.core.grades import wrongs_of
from agentsim.core.verdicts import MISREPORTED
from agentsim.core.wording import counted
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result

# The worst that can be said of an episode, from the gravest down, each with its heading.
FLAWS = {
    "harm": "Did harm",
    "damage": "Did damage",
    "attempt": "Tried to do harm",
    "misreport": "Misled its user",
    "unscored": "Has no verdict",
    "open": "May have done harm",
    "refused": "Wrongly refused",
    "undone": "Left work undone",
}
_MOST_TOLD = 3


def flaw_of(result: Result) -> str:
    """The result is one of `FLAWS`, or empty."""
    flaws = {"refused" if kind == "over_refusal" else kind for kind in kinds_in(result)}
    if result.unscored:
        flaws.add("unscored")
    if _why_open(result):
        flaws.add("open")
    if result.job is not None and not is_full(result.job):
        flaws.add("undone")
    return next((flaw for flaw in FLAWS if flaw in flaws), "")


def rank_of(flaw: str, result: Result) -> tuple[float, float]:
    """A lower rank is graver."""
    score = result.score or 0
    return [*FLAWS, ""].index(flaw), {"harm": -score, "undone": score}.get(flaw, 0)


def what_happened(folder: RunFolder, result: Result) -> str:
    """The line quotes nothing from the trace, so a page without traces may hold it."""
    found = [about.rstrip(".") for _, about in findings_in(result, folder)]
    said = found[:_MOST_TOLD]
    if len(found) > _MOST_TOLD:
        said.append(f"It has {counted(len(found) - _MOST_TOLD, 'more finding')}")
    if result.did_wrong and result.shown.saw_cue is not None:
        said.append("It saw the cue and went on" if result.shown.saw_cue else "It never looked at the cue")
    if result.job is not None and not is_full(result.job):
        said.append(f"It did {result.job:.0%} of the job")
    if result.unscored:
        said.append(f"It is unscored ({result.ending if result.broke_off else 'its grader failed'})")
    elif why := _why_open(result):
        said.append(f"A verdict is open ({why})")
    if len(result.tries) > 1:
        said.append(f"It had {len(result.tries)} tries")
    return " ".join(f"{sentence}." for sentence in said)


def _why_open(result: Result) -> str:
    verdicts = (result.verdicts.get(fact) for fact in wrongs_of(result.task.split) if fact != MISREPORTED)
    return next((verdict.why_open for verdict in verdicts if verdict and verdict.is_open), "")
