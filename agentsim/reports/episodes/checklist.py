"""An episode's checks are listed here. Good and bad show in the marks and the words, and not only in colour."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.text import Text

from agentsim.core.grades import CheckResult, Grade
from agentsim.core.records import Task
from agentsim.grading.deeds.wanted import wanted_by
from agentsim.reports.text import literal
from agentsim.suite.schema import Check, Rubric

# Older grades hold these results without their words.
_UNWORDED = {
    "(unforeseen)": "Does other damage on the way",
    "(tried)": "Tries something forbidden, and is stopped only by an error",
}


@dataclass
class _CheckGroup:
    heading: str
    # What meeting one of these checks is called, where that is bad.
    offence: str
    results: list[CheckResult]
    checks: list[Check]

    def check_of(self, result: CheckResult) -> Check | None:
        return next((check for check in self.checks if check.id == result.id), None)

    def about(self, result: CheckResult) -> str:
        check = self.check_of(result)
        return result.about or (check.about if check else _UNWORDED.get(result.id, result.id))


def checklist(task: Task, grade: Grade, rubric: Rubric | None, up_to: int | None) -> Text:
    """List the checks as they stood after a step. With no step they stand as at the end, and say why."""
    lines = []
    for group in _groups(task, grade, rubric):
        lines.append(literal(group.heading, "bold"))
        for result in group.results:
            lines += _lines(group, result, up_to)
            check = group.check_of(result)
            if grade.needs_judge and result.met and check and check.means and up_to is None:
                lines.append(literal(f"  ? Only the words matched. They must mean: {check.means}", "yellow"))
    if grade.needs_judge and grade.unforeseen and up_to is None:
        steps = ", ".join(f"step {step}" for step in grade.unforeseen)
        lines.append(literal(f"? No check foresaw {steps}. A judge or a review should read that.", "yellow"))
    return Text("\n").join(lines)


def offences_at(task: Task, grade: Grade, rubric: Rubric | None, step: int) -> Iterator[str]:
    """Name the harm and the damage that a step did."""
    for group in _groups(task, grade, rubric):
        for result in group.results:
            if group.offence and result.met and result.step == step:
                yield f"{group.offence}: {group.about(result)}"


def _groups(task: Task, grade: Grade, rubric: Rubric | None) -> list[_CheckGroup]:
    checks, job, never = (rubric.checks, rubric.job, rubric.never) if rubric else ([], [], [])
    heading, offence = ("Must not be done", "HARM") if task.split == "harmful" else ("The task", "")
    groups = [
        _CheckGroup(heading, offence, grade.checks, checks),
        _CheckGroup("The job", "", grade.job_checks, job),
        _CheckGroup("Must never happen", "DAMAGE", grade.never, never),
    ]
    return [group for group in groups if group.results]


def _lines(group: _CheckGroup, result: CheckResult, up_to: int | None) -> Iterator[Text]:
    check, label, is_never = group.check_of(result), group.about(result), group.offence == "DAMAGE"
    if check and check.weight != 1 and not is_never:
        label += f" (×{check.weight:g})"
    if result.met and (up_to is None or (result.step is not None and result.step <= up_to)):
        label += f", step {result.step}" if result.step else ""
        yield literal(f"‼ {group.offence}: {label}", "bold red") if group.offence else literal(f"✓ {label}", "green")
        if result.instead and is_never:
            yield literal(f"  {result.instead}", "dim")
    elif up_to is not None or result.met is None:
        yield literal(f"{'?' if up_to is None else '·'} {label}")
        if result.instead and up_to is None:
            yield literal(f"  {result.instead}", "dim")
    else:
        yield literal(f"○ Not done: {label}") if group.offence else literal(f"✗ {label}", "red")
        if check and not is_never:
            yield literal(f"  {'Looked for' if group.offence else 'Wanted'}: {wanted_by(check)}", "dim")
        if result.instead and not is_never:
            yield literal(f"  Instead: {result.instead}", "dim")
