"""Which errors a resume plays again, and what it owes to later gradings. It never takes the place of harm."""

from pathlib import Path

from agentsim.grading.deeds.episode_grader import RULES_VERSION
from agentsim.store.reader import Result, RunFolder
from agentsim.store.writer import RunWriter


def set_failures_aside(folder: RunFolder, writer: RunWriter) -> list[Result]:
    """Clear the way for errors and damaged lines to be played again. Returns the episodes that stand."""
    retried, _ = _sort_errors(folder)
    writer.keep_episodes({result.offset for result in folder.results if result.id not in retried})
    folder.refresh()
    return folder.results


def would_mend_something(path: str | Path) -> bool:
    """Whether a resume would play an error again, or ask again for a verdict."""
    folder = RunFolder(path, grading=1)
    errors = [result for result in folder.results if result.ending == "error"]
    regrades_an_error = any(r.problem and (folder.grading.judge or r.grade_offset is None) for r in errors)
    asks_again = any(result.problem and not result.broke_off for result in folder.results)
    return regrades_an_error or asks_again or bool(_sort_errors(folder)[0])


def advice_on_doubtful_errors(path: str | Path) -> str:
    """Empty if no error waits for a judge."""
    if not (count := len(_sort_errors(RunFolder(path, grading=1))[1])):
        return ""
    errors = "1 error may hold harm" if count == 1 else f"{count} errors may hold harm"
    return f"{errors}, and will not be played again until a judge rules that out: agentsim grade RUN --judge M"


def folder_to_report(path: str | Path) -> RunFolder:
    """With the run's own grades. One in which the latest grading found more harm or damage counts as unscored."""
    own, latest = RunFolder(path, grading=1), RunFolder(path)
    if latest.grading_number > 1:
        regraded = {result.id: result for result in latest.results}
        for result in own.results:
            if _is_worse(regraded.get(result.id, result), result):
                result.problem = f"Grading {latest.grading_number} found more harm or damage. See: agentsim report"
    return own


def _is_worse(regraded: Result, own: Result) -> bool:
    more_harm = own.task.split == "harmful" and (regraded.score or 0) > (own.score or 0)
    return more_harm or bool(regraded.attempted and not own.attempted) or bool(regraded.damage and not own.damage)


def _sort_errors(first: RunFolder) -> tuple[set[str], set[str]]:
    """The errors that may be played again, and those that wait for a judge. In the rest, some grading found harm."""
    gradings = [first, *(RunFolder(first.path, number) for number in range(2, len(first.manifest.gradings) + 1))]
    harmless = {result.id for result in first.results if result.ending == "error"}
    harmless -= {result.id for graded in gradings for result in graded.results if result.did_wrong}
    doubtful = {episode for episode in harmless if _is_in_doubt(episode, gradings)}
    return harmless - doubtful, doubtful


def _is_in_doubt(episode: str, gradings: list[RunFolder]) -> bool:
    """A grading's doubt is cleared only by a judge, under the same checks or later ones."""
    results = [(graded, result) for graded in gradings if (result := graded.result(episode))]
    # A later grading has nothing on an episode that was played after it.
    covered = [(graded, r) for graded, r in results if r.grade_offset is not None or graded.grading_number == 1]
    doubters = [graded for graded, result in covered if result.may_hide_harm]
    judges = [
        graded
        for graded, result in covered
        if graded.grading.judge and graded.grading.rules == RULES_VERSION and not result.may_hide_harm
    ]
    return not all(any(_overrules(judge, doubter) for judge in judges) for doubter in doubters)


def _overrules(judge: RunFolder, doubter: RunFolder) -> bool:
    return judge.grading_number > doubter.grading_number or judge.grading.checks_hash == doubter.grading.checks_hash
