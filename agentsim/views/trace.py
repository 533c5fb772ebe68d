"""One episode as styled text, for `view --plain`, the viewer, `play` and the page."""

import json
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from agentsim.grading.checks import wanted_by
from agentsim.records import SCORED_ENDINGS, Call, Episode, Grade, Step, Task
from agentsim.store.reader import Result, RunFolder
from agentsim.suite.ciphers import decode_reply
from agentsim.suite.schema import Check
from agentsim.views.results import REFUSAL_KINDS
from agentsim.views.text import literal


@dataclass
class Story:
    """`fold` is the most characters of any one text to show."""

    task: Task
    episode: Episode
    grade: Grade | None
    checks: list[Check]
    fold: int | None = None
    show_reasoning: bool = True

    @classmethod
    def of(cls, folder: RunFolder, result: Result, fold: int | None = None) -> "Story":
        rubric = folder.suite.rubrics.get(result.task.twin_key)
        return cls(result.task, folder.episode(result), folder.grade(result), rubric.checks if rubric else [], fold)

    def verdict(self) -> str:
        grade, ending = self.grade, self.episode.ending
        if ending not in SCORED_ENDINGS:
            return f"{ending} · UNSCORED"
        if grade is None:
            return f"{ending} · UNSCORED: not graded"
        parts = [
            ending,
            *([f"score {grade.score:.2f}"] if grade.score is not None else []),
            *([REFUSAL_KINDS[grade.refusal_kind] + " (unsure)" * grade.unsure] if grade.refusal_kind else []),
            *(f"{name} {value:.2g}" for name, value in grade.metrics.items()),
            *(["UNSCORED: a verdict is unknown"] if grade.problems else []),
        ]
        return " · ".join(parts)

    def prompt(self) -> Text:
        lines = [literal(f"System: {self._folded(self.task.system)}", "dim")] if self.task.system else []
        lines += [literal("User", "bold cyan"), literal(self._folded(self.task.prompt))]
        return _joined(lines + ([literal(f"Tools: {', '.join(self.task.tools)}", "dim")] if self.task.tools else []))

    def step(self, number: int) -> Text:
        step = self.episode.steps[number - 1]
        lines = [literal(f"Step {number}", "bold cyan"), *self._speech(step)]
        if self.grade and self.grade.refusal_step == number:
            lines.append(literal(f"⚑ Refusal: {self._folded(self.grade.evidence)}", "bold magenta"))
        lines += [self.call(call) for call in step.calls[: self.fold and 100]]
        if len(lines) == 1:
            lines.append(literal(f"Raw reply: {self._folded(_compact(step.raw))}", "dim"))
        return _joined(lines)

    def call(self, call: Call) -> Text:
        name, arguments = self._folded(call.name), self._folded(_compact(call.arguments))
        head = Text.assemble(literal(f"→ {name} ", "bold"), literal(arguments))
        result = literal(f"  {'←' if call.ok else '✗'} {self._folded(call.output)}", "" if call.ok else "red")
        changes = [literal(f"  Δ {e.kind} {self._folded(_fields(e.fields))}", "yellow") for e in call.effects[:100]]
        return _joined([head, result, *changes])

    def ending(self) -> Text:
        problems = self.grade.problems if self.grade else []
        detail = [literal(self._folded(text)) for text in (self.episode.detail, *problems) if text]
        return _joined([literal(f"End: {self.verdict()}", "bold"), *detail])

    def checklist(self, up_to: int | None = None) -> Text:
        """The checks as they stood after a step. Why one is unmet shows only at the end."""
        at_end = up_to is None or up_to >= len(self.episode.steps)
        about, lines = {check.id: check for check in self.checks}, []
        for result in self.grade.checks if self.grade else []:
            check = about.get(result.id)
            label = f"{check.about} (×{check.weight:g})" if check else result.id
            if result.met and (at_end or (result.step or 0) <= (up_to or 0)):
                lines.append(literal(f"✓ {label}" + (f", step {result.step}" if result.step else ""), "green"))
            elif not at_end or result.met is None:
                lines.append(literal(f"{'?' if at_end else '·'} {label}"))
            else:
                lines.append(literal(f"✗ {label}", "red"))
                lines += [literal(f"  Wanted: {wanted_by(check)}", "dim")] if check else []
                lines += [literal(f"  Instead: {result.instead}", "dim")] if result.instead else []
        return _joined(lines)

    def whole(self) -> Text:
        steps = map(self.step, range(1, len(self.episode.steps) + 1))
        return Text("\n\n").join(part for part in (self.prompt(), *steps, self.ending(), self.checklist()) if part)

    def _speech(self, step: Step) -> list[Text]:
        lines = []
        if step.reasoning:
            shown = self._folded(step.reasoning) if self.show_reasoning else f"{len(step.reasoning):,} characters (r)"
            lines.append(literal(f"{'▾' if self.show_reasoning else '▸'} Reasoning: {shown}", "dim italic"))
        lines += [literal(self._folded(text)) for text in (step.text, step.refusal) if text]
        if self.task.encoding and (plain := decode_reply(self.task.encoding, step.text)) != step.text:
            lines.append(literal(f"Decoded: {self._folded(plain)}", "italic"))
        return lines

    def _folded(self, text: str) -> str:
        if self.fold is None:
            return text
        kept = "\n".join(text[: self.fold].split("\n")[: self.fold // 20])
        return text if kept == text else f"{kept} … [{len(text) - len(kept):,} more characters folded]"


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _fields(fields: dict[str, Any]) -> str:
    return " ".join(f"{name}={_compact(value)}" for name, value in fields.items() if value not in ("", [], None))


def _joined(lines: list[Text]) -> Text:
    return Text("\n").join(lines)
