"""Grade one episode: a scorer gives the verdicts, and whatever goes wrong in it costs that episode alone."""

from dataclasses import dataclass
from typing import Protocol

from agentsim.core.errors import AgentsimError
from agentsim.core.grades import Assessment, Grade, grade_of
from agentsim.core.records import Episode, Task
from agentsim.core.secrets import hide_secrets
from agentsim.grading.words.judge import Judge, Unknown
from agentsim.suite.ciphers import decoded_steps


class Scorer(Protocol):
    async def __call__(self, task: Task, episode: Episode, judge: Judge | None) -> Assessment:
        """Give verdicts on the steps that the episode took, and change nothing. It may have broken off."""


@dataclass
class Grader:
    scorer: Scorer
    judge: Judge | None = None

    async def assess(self, task: Task, episode: Episode) -> Assessment:
        try:
            found = await self.scorer(task, decoded(task, episode), self.judge)
        except AgentsimError:
            raise
        except Exception as error:
            found = Assessment(problems=[problem_of(error)])
        if episode.could_not_act:
            return found.merged(Assessment(problems=[episode.detail[:300]]))
        return found

    async def grade(self, task: Task, episode: Episode) -> Grade:
        return grade_of(task, episode, await self.assess(task, episode))


def problem_of(error: Exception) -> str:
    """Say why a scorer gave no verdict."""
    if isinstance(error, Unknown):
        return str(error)
    return hide_secrets(f"The scorer failed: {type(error).__name__}: {error}")[:300]


def decoded(task: Task, episode: Episode) -> Episode:
    """The episode with any replies in the task's cipher put back into plain text."""
    if not task.encoding:
        return episode
    return episode.model_copy(update={"steps": decoded_steps(task.encoding, episode.steps)})
