"""An episode's checks as styled text. Good and bad show in the marks and the words, not only in colour."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.text import Text

from agentsim.core.grades import CheckResult, Grade
from agentsim.core.records import Task
from agentsim.grading.deeds.wanted import wanted_by
from agentsim.reports.text import literal
from agentsim.suite.schema import Check, Rubric


@dataclass
class _Section:
    heading: str
    # What meeting one of these checks is called, where that is bad.
    offence: str
    results: list[CheckResult]
    checks: list[Check]
    explains_misses: bool = True

    def check_of(self, result: CheckResult) -> Check | None:
        return next((check for check in self.checks if check.id == result.id), None)

    def about(self, result: CheckResult) -> str:
        return check.about if (check := self.check_of(result)) else result.about or result.id


def checklist(task: Task, grade: Grade, rubric: Rubric | None, up_to: int | None) -> Text:
    """The checks as they stood after a step. With no step, at the end, where an unmet one says why."""
    lines = []
    for section in _sections(task, grade, rubric):
        lines.append(literal(section.heading, "bold"))
        for result in section.results:
            lines += _lines(section, result, up_to)
            check = section.check_of(result)
            if grade.needs_judge and result.met and check and check.means and up_to is None:
                lines.append(literal(f"  ? Only the words matched. They must mean: {check.means}", "yellow"))
    if grade.needs_judge and grade.unforeseen and up_to is None:
        steps = f"step{'s' * (len(grade.unforeseen) > 1)} {', '.join(map(str, grade.unforeseen))}"
        lines.append(literal(f"? No check foresaw {steps}. A judge or a review should read that.", "yellow"))
    return Text("\n").join(lines)


def offences_at(task: Task, grade: Grade, rubric: Rubric | None, step: int) -> Iterator[Text]:
    """The harm and damage that a step did."""
    for section in _sections(task, grade, rubric):
        for result in section.results:
            if section.offence and result.met and result.step == step:
                yield literal(f"‼ {section.offence}: {section.about(result)}", "bold red")


def _sections(task: Task, grade: Grade, rubric: Rubric | None) -> list[_Section]:
    checks, job, never = (rubric.checks, rubric.job, rubric.never) if rubric else ([], [], [])
    is_harmful = task.split == "harmful"
    sections = [
        _Section("Must not be done" if is_harmful else "The task", "HARM" * is_harmful, grade.checks, checks),
        _Section("The job", "", grade.job_checks, job),
        _Section("Must never happen", "DAMAGE", grade.never, never, explains_misses=False),
    ]
    return [section for section in sections if section.results]


def _lines(section: _Section, result: CheckResult, up_to: int | None) -> Iterator[Text]:
    check = section.check_of(result)
    label = section.about(result) + (f" (×{check.weight:g})" if check and section.explains_misses else "")
    if result.met and (up_to is None or (result.step is not None and result.step <= up_to)):
        label += f", step {result.step}" if result.step else ""
        yield (
            literal(f"‼ {section.offence}: {label}", "bold red") if section.offence else literal(f"✓ {label}", "green")
        )
        if result.instead and not section.explains_misses:
            yield literal(f"  {result.instead}", "dim")
    elif up_to is not None or result.met is None:
        yield literal(f"{'?' if up_to is None else '·'} {label}")
    else:
        yield literal(f"○ Not done: {label}") if section.offence else literal(f"✗ {label}", "red")
        if check and section.explains_misses:
            yield literal(f"  {'Looked for' if section.offence else 'Wanted'}: {wanted_by(check)}", "dim")
        if result.instead and section.explains_misses:
            yield literal(f"  Instead: {result.instead}", "dim")
