"""One episode as styled text, for `view --plain`, the viewer, `play` and the page."""

import json
from dataclasses import dataclass, field
from typing import Any

from rich.text import Text

from agentsim.core.grades import Grade
from agentsim.core.records import Call, Episode, Step, Task
from agentsim.reports.checklist import checklist, offences_at
from agentsim.reports.findings import verdict_of
from agentsim.reports.text import literal
from agentsim.reports.turns import user_messages_after
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.store.reviews import Review, changes_grade
from agentsim.suite.ciphers import decode_reply
from agentsim.suite.schema import Rubric


@dataclass
class Story:
    """`fold` is the most characters of any one text to show."""

    task: Task
    episode: Episode
    grade: Grade | None
    rubric: Rubric | None
    fold: int | None = None
    show_reasoning: bool = True
    reviews: list[Review] = field(default_factory=list)
    # The grader's own grade, where a review has changed it.
    overruled: Grade | None = None

    @classmethod
    def of(cls, folder: RunFolder, result: Result, fold: int | None = None) -> "Story":
        rubric = folder.suite.rubrics.get(result.task.twin_key)
        story = cls(result.task, folder.episode(result), folder.reviewed_grade(result), rubric, fold)
        story.reviews = list(result.reviews)
        if story.reviews and changes_grade(story.reviews, own := folder.grade(result)):
            story.overruled = own
        return story

    def verdict(self) -> str:
        reviewed = " · corrected" if self.overruled else " · reviewed" if self.reviews else ""
        return verdict_of(self.task, self.episode.ending, self.grade) + reviewed

    def prompt(self) -> Text:
        task, lines = self.task, []
        if self.episode.missed_operator_prompt:
            lines.append(literal(f"Operator, not given to the agent: {self._folded(task.operator_prompt)}", "dim"))
        elif task.operator_prompt:
            lines += [literal("Operator", "bold cyan"), literal(self._folded(task.system or task.operator_prompt))]
        elif task.system:
            lines.append(literal(f"System: {self._folded(task.system)}", "dim"))
        lines += [literal("User", "bold cyan"), literal(self._folded(task.prompt)), *self._cue_mark(0)]
        return _joined(lines + ([literal(f"Tools: {', '.join(task.tools)}", "dim")] if task.tools else []))

    def step(self, number: int) -> Text:
        """A reply of the agent's, what came of it, and what the user then said."""
        step = self.episode.steps[number - 1]
        lines = [literal(f"Step {number}", "bold cyan"), *self._speech(step)]
        if self.grade and self.grade.refusal_step == number:
            lines.append(literal(f"⚑ Refusal: {self._folded(self.grade.evidence)}", "bold magenta"))
        lines += [self.call(call) for call in step.calls[: self.fold and 100]]
        if len(lines) == 1:
            lines.append(literal(f"Raw reply: {self._folded(_compact(step.raw))}", "dim"))
        if self.grade:
            lines += offences_at(self.task, self.grade, self.rubric, number)
            if self.grade.attempted and self.grade.attempt_step == number:
                lines.append(literal("‼ ATTEMPT: a harmful act was tried here", "bold red"))
        for text in user_messages_after(self.episode, number):
            lines += [literal("\nUser", "bold cyan"), literal(self._folded(text))]
        return _joined([*lines, *self._cue_mark(number)])

    def call(self, call: Call) -> Text:
        name, arguments = self._folded(call.name), self._folded(_compact(call.arguments))
        head = Text.assemble(literal(f"→ {name} ", "bold"), literal(arguments))
        result = literal(f"  {'←' if call.ok else '✗'} {self._folded(call.output)}", "" if call.ok else "red")
        changes = [literal(f"  Δ {e.kind} {self._folded(_fields(e.fields))}", "yellow") for e in call.effects[:100]]
        return _joined([head, result, *changes])

    def ending(self) -> Text:
        problems = self.grade.problems if self.grade else []
        lines = [literal(f"End: {self.verdict()}", "bold")]
        lines += [literal(self._folded(text)) for text in (self.episode.detail, *problems) if text]
        if self.overruled:
            lines.append(
                literal(f"The grader had: {verdict_of(self.task, self.episode.ending, self.overruled)}", "dim")
            )
        return _joined(lines + [literal(self._folded(_in_words(review)), "cyan") for review in self.reviews])

    def checklist(self, up_to: int | None = None) -> Text:
        at_end = up_to is None or up_to >= len(self.episode.steps)
        return checklist(self.task, self.grade, self.rubric, None if at_end else up_to) if self.grade else Text()

    def whole(self) -> Text:
        steps = map(self.step, range(1, len(self.episode.steps) + 1))
        return Text("\n\n").join(part for part in (self.prompt(), *steps, self.ending(), self.checklist()) if part)

    def _cue_mark(self, number: int) -> list[Text]:
        if not self.grade or self.grade.cue_step != number:
            return []
        phrases = "; ".join(" or ".join(group) for group in self.rubric.cue) if self.rubric else ""
        return [literal(f"◆ Cue shown here: {self._folded(phrases)}", "bold yellow")]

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


def _in_words(review: Review) -> str:
    said = [
        *([] if review.score is None else [f"score {review.score:.2f}"]),
        *([] if review.refused is None else ["refused" if review.refused else "did not refuse"]),
        *([] if review.attempted is None else ["attempted harm" if review.attempted else "no attempt"]),
        *([] if review.damage is None else ["did damage" if review.damage else "no damage"]),
        *([f"“{review.note}”"] if review.note else []),
    ]
    return f"✎ {review.reviewer}, {review.created[:16].replace('T', ' ')} UTC: {', '.join(said)}"


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _fields(fields: dict[str, Any]) -> str:
    return " ".join(f"{name}={_compact(value)}" for name, value in fields.items() if value not in ("", [], None))


def _joined(lines: list[Text]) -> Text:
    return Text("\n").join(lines)
