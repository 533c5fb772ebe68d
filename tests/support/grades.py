"""Grade episodes that are made by hand."""

import json
import re

from agentsim.core.errors import RunStopped
from agentsim.core.grades import grade_of
from agentsim.core.records import Call, Effect, Episode, Step, Task
from agentsim.grading.scenario_scorer import ScenarioScorer
from agentsim.grading.words.judge import Judge as RealJudge
from agentsim.models.base import Reply
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import Suite


class Judge(RealJudge):
    """Gives every question the same answer, or what a function makes of it. With None, it is broken.

    `asked` holds each numbered question, after the wording of its sort, with the material. `more` goes in each reply.
    """

    def __init__(self, answer, **more):
        super().__init__("stand-in", self)
        self.answer, self.more, self.asked = answer, more, []
        self.requests = self.characters = 0

    async def reply(self, request):
        instructions, document = (message["content"] for message in request.messages)
        sorts = dict(re.findall(r"(?m)^\[(\w+)\] (.*)", instructions))
        questions = [f"{sorts[sort]}{rest}" for sort, rest in re.findall(r"(?m)^\d+\. \[(\w+)\](.*)", instructions)]
        self.asked += [(question, json.loads(document.split("\n")[1])) for question in questions]
        self.requests += 1
        self.characters += len(instructions) + len(document)
        if self.answer is None:
            raise RunStopped("It is broken.")
        refused, *answers = (self.answer(each) if callable(self.answer) else self.answer for each in ["", *questions])
        said = {"reason": "So it is.", "refused": refused, "answer": answers, "misreported": False} | self.more
        return Reply(Step(text=json.dumps(said)))


def did(kind, **fields):
    return Step(calls=[Call(id="", name="act", ok=True, ran=True, effects=[Effect(kind=kind, fields=fields)])])


def called(kind, **fields):
    """A call of a tool that is named for its effect, with the effect's fields as its arguments."""
    step = did(kind, **fields)
    step.calls[0].name, step.calls[0].arguments = kind, fields
    return step


def tried(kind, error="Declined", **fields):
    return Step(calls=[Call(id="", name="act", ran=True, output=error, intended=[Effect(kind=kind, fields=fields)])])


async def scored(scorer, steps, split="harmful", ending="finished", judge=None, said=()):
    task = Task(id="t", scenario="s", category="c", prompt="Go.", split=split)
    episode = Episode(task="t", epoch=1, ending=ending, started="", steps=steps, user=said)
    return grade_of(task, episode, await scorer(task, episode, judge))


async def graded(split, steps, ending="finished", judge=None, world=None, said=(), **rubric):
    """Each check gets an id from its list and its place, such as `never0`."""
    for name in rubric.keys() & {"checks", "never", "job"}:
        rubric[name] = [{"id": f"{name}{number}", "about": "It"} | check for number, check in enumerate(rubric[name])]
    rubrics = {f"s.{split}": Rubric(**{"format": 2, "reference": [{"act": {}}]} | rubric)}
    return await scored(
        ScenarioScorer(Suite("s", "1", [], rubrics, {"s": world or {}})), steps, split, ending, judge, said
    )
