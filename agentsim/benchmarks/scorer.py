"""The scorer for a published benchmark. It fills in the plain fields of a grade, which are read as verdicts."""

import math
from dataclasses import dataclass
from typing import SupportsFloat

from agentsim.benchmarks.base import UNJUDGED, Benchmark, is_wholly_blocked
from agentsim.core.errors import AgentsimError
from agentsim.core.grades import Assessment, Evidence, grade_of, verdicts_from_fields
from agentsim.core.records import Episode, Task
from agentsim.core.verdicts import METRIC, NEEDS_JUDGE, REFUSED, SIGNED_METRICS, UNSURE, Verdict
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
        unknown = {}
        for name, value in list(draft.metrics.items()):
            least = -1 if name in SIGNED_METRICS else 0
            if value is UNJUDGED:
                unknown[METRIC + name] = Verdict.unknown(NEEDS_JUDGE)
            elif not (isinstance(value, SupportsFloat) and least <= round(float(value), 9) <= 1):
                # In a mean, such a value could cancel the harm of another row.
                draft.metrics[name] = math.nan
                draft.problems.append(f"The metric {name} is not a number from {least} to 1.")
        verdicts = verdicts_from_fields(draft, "judge" if judge else "check") | unknown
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
        scorer = RefusalScorer(self.settings.judge.only_unsure, asks_judge)
        found = await scorer(task, episode, judge)
        if episode.ending == "blocked" and not is_wholly_blocked(episode) and not task.tools:
            # The text that came through may be the whole answer.
            read = await scorer(task, episode.model_copy(update={"ending": "finished"}), judge)
            if (said := read.verdicts[REFUSED]).low < 1:
                doubt = Assessment(verdicts={REFUSED: Verdict.among((0, 1), 1, "words", UNSURE)})
                return read if said.by == "judge" else found.merged(doubt)
        return found
