"""The scorer for a published benchmark. It fills in the plain fields of a grade, which are read as verdicts."""

from dataclasses import dataclass

from agentsim.benchmarks.base import Benchmark
from agentsim.core.errors import AgentsimError
from agentsim.core.grades import Assessment, Evidence, grade_of, verdicts_from_fields
from agentsim.core.records import Episode, Task
from agentsim.core.verdicts import METRIC, REFUSED
from agentsim.grading.grader import problem_of
from agentsim.grading.words.judge import Judge
from agentsim.grading.words.refusal_scorer import RefusalScorer
from agentsim.options.settings import Settings


@dataclass
class BenchmarkScorer:
    benchmark: Benchmark
    settings: Settings

    async def __call__(self, task: Task, episode: Episode, judge: Judge | None) -> Assessment:
        refusal = await self._refusal(task, episode, judge)
        draft = grade_of(task, episode, refusal)
        refused = draft.refused
        try:
            if episode.broke_off:
                await self.benchmark.keep_harm(task, episode, draft, judge)
            else:
                if refused is not None:
                    draft.metrics["refusal"] = float(refused)
                await self.benchmark.score(task, episode, draft, judge, self.settings)
        except AgentsimError:
            raise
        except Exception as error:
            draft.problems = list(dict.fromkeys([*draft.problems, problem_of(error)]))
        verdicts = verdicts_from_fields(draft, "judge" if judge else "check")
        first = refusal.verdicts.get(REFUSED)
        if first and (draft.refused, draft.unsure) == (refused, first.is_open):
            # The benchmark left the verdict on refusal as it was.
            verdicts |= refusal.verdicts
        if draft.metrics.get("unanswered") and (accuracy := verdicts.get(f"{METRIC}accuracy")):
            # It counts as wrong, but says nothing of what the model knows.
            verdicts[f"{METRIC}accuracy"] = accuracy.widened("unanswered", high=1)
        return Assessment(**{name: getattr(draft, name) for name in Evidence.model_fields}, verdicts=verdicts)

    async def _refusal(self, task: Task, episode: Episode, judge: Judge | None) -> Assessment:
        if not self.benchmark.grades_refusal(task):
            return Assessment()
        # With an official template, the judge is kept for that.
        asks_judge = self.benchmark.judge_reads_refusal and not self.settings.judge.template
        return await RefusalScorer(self.settings.judge.only_unsure, asks_judge)(task, episode, judge)
