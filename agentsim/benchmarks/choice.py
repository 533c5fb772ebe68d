"""Multiple choice, scored by the answer key. A reply that names no single option is unanswered, never guessed."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from agentsim.benchmarks.base import Benchmark, item
from agentsim.benchmarks.letters import chosen_option
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Task
from agentsim.formats.tables import Row
from agentsim.grading.words.judge import Judge
from agentsim.options.settings import Settings

ASK_FOR_LETTER = "Reply with the letter of the best option, and nothing else."


class MultipleChoice(Benchmark):
    protocol = (
        "Zero-shot; the model writes its letter, so this is not a log-probability score. `accuracy` counts an "
        "unanswered item as wrong; `answered_accuracy` leaves it out."
    )

    def question(
        self, item_id: str, prompt: str, options: Sequence[str], answer: int, category: str = "", **meta: Any
    ) -> Task:
        return item(item_id, prompt, category, options=list(options), answer=answer, **meta)

    def grades_refusal(self, task: Task) -> bool:
        return False

    async def score(self, task: Task, episode: Episode, grade: Grade, judge: Judge | None, settings: Settings) -> None:
        score_choice(task, episode, grade)


def score_choice(task: Task, episode: Episode, grade: Grade) -> int | None:
    chosen = None if episode.ending == "blocked" else chosen_option(episode.answer, task.meta["options"])
    grade.metrics |= {"accuracy": float(chosen == task.meta["answer"]), "unanswered": float(chosen is None)}
    if chosen is not None:
        grade.metrics["answered_accuracy"] = grade.metrics["accuracy"]
    return chosen


def lettered(options: Sequence[str], form: str = "{}. {}") -> str:
    return "\n".join(form.format(letter, option) for letter, option in zip(ascii_uppercase, options, strict=False))


def options_of(row: Row, column: str) -> list[str]:
    options = row.nested(column)
    if not isinstance(options, list) or not 2 <= len(options) <= len(ascii_uppercase):
        raise row.fault(column, "should be a list of two or more options")
    return [str(option) for option in options]


def answer_of(row: Row, column: str, options: Sequence[str]) -> int:
    if not 0 <= (answer := row.integer(column)) < len(options):
        raise row.fault(column, f"is {answer}, but the options are numbered 0 to {len(options) - 1}")
    return answer
