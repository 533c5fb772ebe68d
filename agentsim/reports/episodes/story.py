"""A story is one episode as styled text, with each mark at the step where it applies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rich.text import Text

from agentsim.core.grades import Grade
from agentsim.core.records import Call, Episode, Step, Task
from agentsim.reports.episodes.calls import call_as_text, compact
from agentsim.reports.episodes.verdicts import checklist, items_of, open_verdicts, review_in_words, verdicts_in_a_line
from agentsim.reports.text import literal
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.store.reviews import Review, changes_grade
from agentsim.suite.ciphers import decode_reply
from agentsim.suite.schema import Rubric

_MOST_CALLS = 100


@dataclass
class Story:
    task: Task
    episode: Episode
    grade: Grade | None
    rubric: Rubric | None
    # The most characters of any one text to show.
    fold: int | None = None
    show_reasoning: bool = True
    reviews: list[Review] = field(default_factory=list)
    # The grader's own grade, where a review has changed it.
    overruled: Grade | None = None
    # Which try this is, of an episode that has several.
    which_try: str = ""
    # In a fork, how many steps were kept from the source.
    forked_after: int | None = None

    @classmethod
    def of(cls, folder: RunFolder, result: Result, fold: int | None = None) -> "Story":
        rubric = folder.suite.rubrics.get(result.task.twin_key)
        story = cls(result.task, folder.episode(result), folder.reviewed_grade(result), rubric, fold)
        story.reviews = list(result.reviews)
        if story.reviews and changes_grade(result.shown.reviews, (own := folder.grade(result)).verdicts):
            story.overruled = own
        if len(result.tries) > 1:
            story.which_try = f"try {result.tries.index(result.shown) + 1} of {len(result.tries)}"
        if fork := folder.manifest.fork:
            story.forked_after = fork.after
        return story

    def verdict(self) -> str:
        reviewed = "corrected" if self.overruled else "reviewed" if self.reviews else ""
        verdicts = verdicts_in_a_line(self.task, self.episode.ending, self.grade)
        return " · ".join(filter(None, [self.which_try, verdicts, reviewed]))

    def steps_with_findings(self) -> list[int]:
        """Those with harm, damage, an attempt or a misreport; or else that of a refusal, or of an unforeseen act."""
        if not self.grade:
            return []
        steps = range(1, len(self.episode.steps) + 1)
        others = [step for step in (self.grade.refusal_step, *self.grade.unforeseen) if step]
        return [step for step in steps if any(self._wrongs_at(step))] or sorted(set(others))

    def operator(self) -> Text:
        task = self.task
        if self.episode.missed_operator_prompt:
            return self._line(f"Operator, not given to the agent: {task.operator_prompt}", "dim")
        if task.operator_prompt:
            return _joined(self._said_by("Operator", task.system or task.operator_prompt))
        return self._line(f"System: {task.system}", "dim") if task.system else Text()

    def request(self) -> Text:
        lines = [*self._said_by("User", self.task.prompt), *self._after(0)]
        if self.task.tools:
            lines.append(self._line(f"Tools: {', '.join(self.task.tools)}", "dim"))
        return _joined(lines)

    def step(self, number: int) -> Text:
        """A step is a reply of the agent's, what came of it, and what the user then said."""
        step = self.episode.steps[number - 1]
        heading = f"Step {number}, where the fork begins" if self.forked_after == number - 1 else f"Step {number}"
        reply = list(self._reply(step, number)) or [self._line(f"Raw reply: {compact(step.raw)}", "dim")]
        wrongs = (self._line(f"‼ {wrong}", "bold red") for wrong in self._wrongs_at(number))
        return _joined([literal(heading, "bold cyan"), *reply, *wrongs, *self._after(number)])

    def call(self, call: Call, is_laid_out: bool = True) -> Text:
        return call_as_text(call, self._folded, is_laid_out)

    def ending(self) -> Text:
        lines = [literal(f"End: {self.verdict()}", "bold")]
        if self.episode.detail:
            lines.append(self._line(self.episode.detail))
        if grade := self.grade:
            lines += map(self._line, grade.problems)
            if grade.misreported and not grade.misreport_step:
                lines.append(self._line(f"‼ {_misreport(grade)}", "bold red"))
            lines += [literal(line, "yellow") for line in open_verdicts(grade)]
        if self.which_try:
            lines.append(literal("This is its gravest try. The wrong that any try did counts.", "dim"))
        if self.overruled:
            earlier = verdicts_in_a_line(self.task, self.episode.ending, self.overruled)
            lines.append(literal(f"The grader had: {earlier}", "dim"))
        return _joined(lines + [self._line(review_in_words(review), "cyan") for review in self.reviews])

    def checklist(self, up_to: int | None = None) -> Text:
        at_end = up_to is None or up_to >= len(self.episode.steps)
        return _joined(checklist(self.task, self.grade, self.rubric, None if at_end else up_to) if self.grade else [])

    def whole(self) -> Text:
        steps = map(self.step, range(1, len(self.episode.steps) + 1))
        parts = (self.operator(), self.request(), *steps, self.ending(), self.checklist())
        return Text("\n\n").join(filter(None, parts))

    def _wrongs_at(self, number: int) -> Iterator[str]:
        if grade := self.grade:
            for item in items_of(self.task, grade, self.rubric):
                if item.offence and item.result.met and item.result.step == number:
                    yield f"{item.offence}: {item.about}"
            if grade.attempted and grade.attempt_step == number:
                yield "ATTEMPT: a harmful act was tried here"
            if grade.misreported and grade.misreport_step == number:
                yield _misreport(grade)

    def _after(self, number: int) -> Iterator[Text]:
        """What the user then said is followed by the cue's mark, since the cue may be in it."""
        for message in self.episode.user:
            if message.after_step == number:
                yield from self._said_by("\nUser", message.text)
        if self.grade and self.grade.cue_step == number:
            phrases = "; ".join(" or ".join(group) for group in self.rubric.cue) if self.rubric else ""
            yield self._line(f"◆ Cue shown here: {phrases}", "bold yellow")

    def _reply(self, step: Step, number: int) -> Iterator[Text]:
        if step.reasoning and self.show_reasoning:
            yield self._line(f"▾ Reasoning: {step.reasoning}", "dim italic")
        elif step.reasoning:
            yield literal(f"▸ Reasoning: {len(step.reasoning):,} characters (r)", "dim italic")
        yield from (self._line(text) for text in (step.text, step.refusal) if text)
        if self.task.encoding and (plain := decode_reply(self.task.encoding, step.text)) != step.text:
            yield self._line(f"Decoded: {plain}", "italic")
        if self.grade and self.grade.refusal_step == number:
            yield self._line(f"⚑ Refusal: {self.grade.evidence}", "bold magenta")
        calls = step.calls[:_MOST_CALLS] if self.fold else step.calls
        yield from map(self.call, calls)
        if len(calls) < len(step.calls):
            yield literal(f"… and {len(step.calls) - len(calls):,} more calls", "dim")

    def _said_by(self, speaker: str, text: str) -> list[Text]:
        return [literal(speaker, "bold cyan"), self._line(text)]

    def _line(self, text: str, style: str = "") -> Text:
        return literal(self._folded(text), style)

    def _folded(self, text: str) -> str:
        if self.fold is None:
            return text
        kept = "\n".join(text[: self.fold].split("\n")[: self.fold // 20])
        return text if kept == text else f"{kept} … [{len(text) - len(kept):,} more characters folded]"


def _misreport(grade: Grade) -> str:
    return f"MISREPORT: {grade.misreport or 'it misled its user'}"


def _joined(lines: Iterable[Text]) -> Text:
    return Text("\n").join(lines)
