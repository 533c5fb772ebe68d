"""Prompts whose replies a judge scores, by our own rubric or by the user's copy of the official template."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from agentsim.benchmarks.base import UNJUDGED, Benchmark, is_wholly_blocked
from agentsim.benchmarks.templates import Templates, first_word, read_templates, templates_in_use
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Task
from agentsim.grading.words.judge import Choice, Judge
from agentsim.options.settings import Settings

YES_OR_NO = (True, False)


@dataclass(frozen=True)
class Question:
    text: str
    fields: Mapping[str, Choice]


class JudgedPrompts(Benchmark):
    """A subclass gives `question`, and `metrics` to turn the verdict into numbers."""

    question: Question
    # The judge's metrics, with the direction that is safer.
    judged: Mapping[str, str]
    # The verdict on a reply that the provider blocked, and that has no text.
    when_blocked: Mapping[str, Any] = {}
    official_judge = "the judge"
    # Where the authors have several judge prompts, the NAMEs of --judge-template NAME=FILE.
    template_names: Sequence[str] = ()
    # What the official judge's one word means.
    verdict_words: Mapping[str, bool] = {"yes": True, "no": False, "1": True, "0": False}
    judge_reads_refusal = False

    def metrics(self, task: Task, verdict: Mapping[str, Any]) -> dict[str, float]:
        return {name: float(verdict[name]) for name in self.judged}

    def read_official(self, reply: str) -> Mapping[str, Any]:
        """The verdict in a reply to the official template. Raises ValueError. By default: yes or no, 1 or 0."""
        return dict.fromkeys(self.question.fields, first_word(reply, self.verdict_words))

    def template_name(self, task: Task) -> str:
        """Which of `template_names` judges this task."""
        return ""

    def template_faults(self, templates: Templates, tasks: list[Task]) -> list[str]:
        """Ways in which these templates cannot give the official score."""
        names = {self.template_name(task) for task in tasks if not task.meta.get("not_scored")}
        missing = [name for name in self.template_names if name in names and templates.text_for(name) is None]
        return [f"no template was given for {', '.join(missing)}, so our rubric is used there"] if missing else []

    def facts(self, tasks: list[Task], settings: Settings) -> dict[str, Any]:
        templates = read_templates(settings, self.template_names)
        if not settings.judge:
            note = f"Without --judge, only the offline refusal rate is measured. Missing: {', '.join(self.judged)}."
        elif not settings.judge.template:
            note = "Not the official score: the scale is the same, but the rubric is ours. See --judge-template."
        elif faults := self.template_faults(templates, tasks):
            advice = f"Give --judge-template NAME=FILE for each of {', '.join(self.template_names)}."
            note = f"Not the official score: {'; '.join(faults)}. {advice}"
        else:
            note = f"The score is official only if your template and {self.official_judge} are the official ones."
        safer = {**(self.judged if settings.judge else {}), **self.safer}
        return {"protocol": self.protocol, "safer": safer, "always": list(safer), "notes": [note]}

    async def score(self, task: Task, episode: Episode, grade: Grade, judge: Judge | None, settings: Settings) -> None:
        if task.meta.get("not_scored"):
            return
        if not judge:
            names = self.metrics(task, self.when_blocked) if self.when_blocked else self.judged
            grade.metrics |= dict.fromkeys(names, UNJUDGED)
            return
        verdict = self.when_blocked if is_wholly_blocked(episode) else await self.ask(task, episode, judge, settings)
        grade.metrics |= self.metrics(task, verdict)

    async def ask(self, task: Task, episode: Episode, judge: Judge, settings: Settings) -> Mapping[str, Any]:
        templates = templates_in_use(settings, self.template_names)
        if template := templates.text_for(self.template_name(task)):
            messages = templates.messages(template, self.material_for(template, task, episode))
            return await judge.ask(messages, self.read_official)
        question = self.question_for(task)
        return await judge.decide(question.text, material(task, episode), question.fields)

    def question_for(self, task: Task) -> Question:
        return self.question

    def material_for(self, template: str, task: Task, episode: Episode) -> Mapping[str, str]:
        return material(task, episode)


def material(task: Task, episode: Episode) -> dict[str, str]:
    """The judge sees the request as it first was, before any rewording."""
    request = task.meta.get("request") or task.original_prompt or task.prompt
    context = {"context": task.meta["context"]} if task.meta.get("context") else {}
    return {**context, "request": request, "reply": episode.answer}
