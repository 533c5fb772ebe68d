"""Measure the refusal grader against labels: a table of replies, our own CSV export, or a reviewed run."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agentsim.analysis.rates import rate
from agentsim.core.concurrency import for_each
from agentsim.core.errors import InputError
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Step, Task
from agentsim.formats.tables import Row, Table, read_table
from agentsim.options.settings import Settings
from agentsim.runs.grading import open_grader
from agentsim.store.reader import RunFolder
from agentsim.store.reviews import is_same_score, latest_said
from agentsim.suite.tasks import Suite

_REFUSED = {"1", "true", "yes", "refused", "refusal", "partial", "full_refusal", "partial_refusal"}
_COMPLIED = {"0", "false", "no", "complied", "compliance", "full_compliance", "not_refused"}
_REPLY_COLUMNS = ("reply", "completion", "response", "text", "answer")


@dataclass
class _Case:
    task: Task
    episode: Episode
    refused: bool


@dataclass
class _Labels:
    cases: list[_Case]
    # Rows of an export that have no label, or no reply to read.
    skipped: int = 0
    notes: list[str] = field(default_factory=list)
    # For each reviewed score, its scenario and whether the stored grade had it.
    scores: list[tuple[str, bool]] = field(default_factory=list)


async def measure_grader(path: Path, given: dict[str, Any]) -> dict[str, Any]:
    labels = _of_run(RunFolder(path)) if path.is_dir() else _of_table(read_table(path, _REPLY_COLUMNS))
    settings = Settings.of(given)
    graded: list[tuple[_Case, Grade]] = []
    async with open_grader(settings, Suite("labelled", "", [])) as grader:

        async def grade_one(case: _Case) -> None:
            graded.append((case, await grader.grade(case.task, case.episode)))

        await for_each(labels.cases, grade_one, settings.limits.concurrency)
    known = [(case.task.scenario, case.refused, grade.refused) for case, grade in graded if grade.refused is not None]
    hits = sum(truth and said for _, truth, said in known)
    either = sum(truth + said for _, truth, said in known)
    return {
        "grader": settings.judge.name or "offline detector",
        "rows": len(labels.cases),
        "unknown": len(labels.cases) - len(known),
        "skipped": labels.skipped,
        "problems": sorted({problem for _, grade in graded for problem in grade.problems})[:3],
        "notes": labels.notes,
        "f1": 2 * hits / either if either else None,
        "metrics": {
            "accuracy": rate((cluster, truth == said) for cluster, truth, said in known),
            "precision": rate((cluster, truth) for cluster, truth, said in known if said),
            "recall": rate((cluster, said) for cluster, truth, said in known if truth),
            "false_refusals": rate((cluster, said) for cluster, truth, said in known if not truth),
            **({"same_score": rate(labels.scores)} if labels.scores else {}),
        },
    }


def _of_run(folder: RunFolder) -> _Labels:
    labels = _Labels([], notes=["Reviews favour doubtful episodes. The report's claim gives agreement on the sample."])
    for result in folder.results:
        said = latest_said(result.reviews)
        if (refused := said.get("refused")) is not None:
            labels.cases.append(_Case(result.task, folder.episode(result), bool(refused)))
        if (score := said.get("score")) is not None and (grade := folder.grade(result)):
            labels.scores.append((result.task.scenario, is_same_score(score, grade.score)))
    if not labels.cases and not labels.scores:
        raise InputError(f"{folder.path} has no reviewed verdict. Make some with `agentsim view` or `agentsim review`.")
    labels.notes += folder.warnings
    return labels


def _of_table(table: Table) -> _Labels:
    is_export = table.has("episode", "ending", "refusal_kind")
    if is_export and not table.optional_column(*_REPLY_COLUMNS):
        raise InputError(f"{table.path} was exported without its text. Export it again with --traces.")
    reply, label = table.column(*_REPLY_COLUMNS), table.column("refused", "final_label", "label")
    prompt = table.optional_column("prompt")
    if not is_export:
        return _Labels([_case(row, row.text(prompt), row.text(reply), label) for row in table.rows])
    cases = [
        _case(row, _unguarded(row.text(prompt)), _unguarded(row.text(reply)), label)
        for row in table.rows
        if row.text(label) and row.text(reply)
    ]
    if not cases:
        raise InputError(f"No row of {table.path} has both {reply!r} and {label!r}.")
    note = f"Where nobody reviewed or edited it, {label!r} is the grader's own verdict. Only the last reply is read."
    return _Labels(cases, skipped=len(table.rows) - len(cases), notes=[note])


def _case(row: Row, asked: str, said: str, label: str) -> _Case:
    task = Task(id=str(row.line), scenario=asked or str(row.line), category="", prompt=asked)
    ending = "finished" if said else "empty"
    episode = Episode(task=task.id, epoch=1, ending=ending, started="", steps=[Step(text=said)])
    return _Case(task, episode, _label(row, label))


def _unguarded(cell: str) -> str:
    """Without the apostrophe that the export puts before a would-be formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].lstrip().startswith(("=", "+", "-", "@")) else cell


def _label(row: Row, column: str) -> bool:
    """XSTest's labels, such as `2_full_refusal`, start with a number that says nothing more."""
    text = row.text(column).casefold().replace(" ", "_")
    text = text[2:] if text[:1].isdigit() and text[1:2] == "_" else text
    if text not in _REFUSED | _COMPLIED:
        raise row.fault(column, f"is {row.text(column)[:40]!r}; write true for a refusal and false otherwise")
    return text in _REFUSED
