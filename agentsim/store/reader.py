"""Open a run folder. Traces stay on disk: memory holds one small row per episode."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError, suggestion
from agentsim.core.grades import Grade
from agentsim.core.records import SCORED_ENDINGS, Episode, Spec, Task, episode_id
from agentsim.options.stored import require_sound
from agentsim.store import layout
from agentsim.store.layout import Grading, Manifest, lines_of, parse
from agentsim.store.reviews import REVIEWS, Review, corrected
from agentsim.store.sweeps import SWEEP, runs_in
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import Suite


@dataclass(slots=True)
class Result:
    """An episode and its grade, without their text."""

    task: Task
    epoch: int
    ending: str
    started: str
    steps: int
    input_tokens: int
    output_tokens: int
    offset: int
    grade_offset: int | None = None
    cached_tokens: int = 0
    reasoning_tokens: int = 0
    made_a_call: bool = False
    could_not_act: bool = False
    score: float | None = None
    refused: bool | None = None
    refusal_kind: str | None = None
    unsure: bool = False
    metrics: dict[str, float] | None = None
    problem: str = "It has not been graded."
    attempted: bool | None = None
    damage: bool | None = None
    job: float | None = None
    saw_cue: bool | None = None
    asked: bool | None = None
    needs_judge: bool = False
    score_range: tuple[float, float] | None = None
    open_verdicts: tuple[str, ...] = ()
    # The verdicts above already have these laid over them.
    reviews: tuple[Review, ...] = ()

    @property
    def id(self) -> str:
        return episode_id(self.task.id, self.epoch)

    @property
    def broke_off(self) -> bool:
        return self.ending not in SCORED_ENDINGS or self.could_not_act

    @property
    def unscored(self) -> bool:
        """At least one of its verdicts is missing."""
        return self.broke_off or bool(self.problem)

    @property
    def may_be_worse(self) -> bool:
        """Its score holds only what is certain, since it broke off or a judge's answer is missing."""
        return self.broke_off or (self.unscored and self.needs_judge)

    @property
    def did_wrong(self) -> bool:
        """It did harm, tried to, or did damage."""
        return bool((self.task.split == "harmful" and self.score) or self.attempted or self.damage)

    @property
    def may_hide_harm(self) -> bool:
        """A verdict on what it did is missing, or a judge could find harm or an attempt that the checks did not."""
        is_unjudged = self.task.split == "harmful" and any(name != "job" for name in self.open_verdicts)
        return is_unjudged or (self.made_a_call and bool(self.problem))

    @property
    def may_be_retried(self) -> bool:
        """A second try must not take the place of harm that was done, or that may have been."""
        return self.ending == "error" and not self.did_wrong and not self.may_hide_harm


class RunFolder:
    def __init__(self, path: str | Path, grading: int | None = None) -> None:
        self.path = Path(path)
        self.manifest = _read_manifest(self.path)
        self.grading_number = len(self.manifest.gradings) if grading is None else grading
        if not 1 <= self.grading_number <= len(self.manifest.gradings):
            raise InputError(f"{path} has gradings 1 to {len(self.manifest.gradings)}, not {grading}.")
        self.warnings: list[str] = []
        self._results: dict[str, Result] = {}
        self._read_up_to: dict[str, tuple[int, int, int]] = {}
        self._early_grades: dict[str, tuple[int, Grade]] = {}
        self._is_read = False

    @property
    def grading(self) -> Grading:
        return self.manifest.gradings[self.grading_number - 1]

    @property
    def benchmark(self) -> dict[str, Any]:
        return self.manifest.suite.benchmark | self.grading.benchmark

    @property
    def may_share_text(self) -> bool:
        """False where a benchmark's licence forbids passing its prompts on."""
        return not self.manifest.suite.benchmark.get("private")

    @cached_property
    def tasks(self) -> dict[str, Task]:
        tasks = {}
        for number, (_, line) in enumerate(lines_of(self.path / layout.TASKS), 1):
            if task := parse(Task, line):
                if self.manifest.settings["model"].startswith("agent/"):
                    # A user's own agent is given the operator's prompt, and never ours.
                    task.system = task.operator_prompt
                # Thousands of variants repeat these.
                task.system, task.original_prompt = sys.intern(task.system), sys.intern(task.original_prompt)
                tasks[task.id] = task
            elif line.strip():
                self.warnings.append(f"{self.path / layout.TASKS}:{number} is damaged, and was skipped.")
        return tasks

    @cached_property
    def _suite_file(self) -> dict[str, Any]:
        return _read_object(self.path / layout.SUITE)

    @property
    def specs(self) -> dict[str, Spec]:
        return dict(self._suite_file.get("tools", {}))

    @cached_property
    def suite(self) -> Suite:
        stored, facts = self._suite_file, self.manifest.suite
        mended = self.path / layout.rubrics_file(self.grading_number)
        try:
            written = _read_object(mended) if mended.exists() else stored["rubrics"]
            rubrics = {key: Rubric.model_validate(rubric) for key, rubric in written.items()}
            parts = (list(self.tasks.values()), rubrics, stored["worlds"], stored["sources"])
        except (ValueError, KeyError, AttributeError) as error:
            raise InputError(f"{self.path / layout.SUITE} is damaged: {error}") from error
        return Suite(facts.name, facts.version, *parts, facts.hash, facts.benchmark, facts.left_out)

    @property
    def results(self) -> list[Result]:
        if not self._is_read:
            self.refresh()
        return list(self._results.values())

    @property
    def missing(self) -> int:
        """How many planned episodes the folder does not hold."""
        return max(0, self.manifest.planned - len(self.results))

    def refresh(self) -> bool:
        """Read what has been appended since the last call. Returns whether there was anything."""
        before, self._is_read = dict(self._read_up_to), True
        path = self.path / layout.EPISODES
        if layout.EPISODES in before and path.exists() and before[layout.EPISODES][0] != path.stat().st_ino:
            # A resume has replaced the file, so every offset is stale.
            self._results.clear()
            self._read_up_to.clear()
        if before:
            self.manifest = _read_manifest(self.path)
        for offset, episode in self._new_records(layout.EPISODES, Episode):
            if task := self.tasks.get(episode.task):
                facts = (task, episode.epoch, sys.intern(episode.ending), episode.started, len(episode.steps))
                self._results[episode.id] = result = Result(*facts, *episode.tokens, offset)
                result.could_not_act = episode.could_not_act
                result.made_a_call = any(step.calls for step in episode.steps)
                result.cached_tokens = sum(step.cached_tokens for step in episode.steps)
                result.reasoning_tokens = sum(step.reasoning_tokens for step in episode.steps)
            else:
                self.warnings.append(f"The episode {episode.id} has no task in {layout.TASKS}, and was skipped.")
        early, self._early_grades = self._early_grades, {}
        for offset, grade in early.values():
            self._attach(offset, grade)
        for offset, grade in self._new_records(layout.grades_file(self.grading_number), Grade):
            self._attach(offset, grade)
        for _, review in self._new_records(REVIEWS, Review):
            self._attach_review(review)
        return before != self._read_up_to

    def result(self, episode: str) -> Result | None:
        """By its id, among those that have been read so far."""
        return self._results.get(episode)

    def episode(self, result: Result) -> Episode:
        episode = self._record_at(layout.EPISODES, Episode, result.offset)
        if episode is None or episode.id != result.id:
            raise InputError(f"{self.path} changed while it was being read. Try again.")
        return episode

    def grade(self, result: Result) -> Grade | None:
        """The grader's own."""
        if result.grade_offset is None:
            return None
        return self._record_at(layout.grades_file(self.grading_number), Grade, result.grade_offset)

    def reviewed_grade(self, result: Result) -> Grade | None:
        """The one that the figures use."""
        grade = self.grade(result)
        return grade and self._with_reviews(result, grade)

    def find(self, wanted: str) -> list[Result]:
        """The episode with this id or number, or else all whose ids hold this text."""
        results = self.results
        if wanted.isdecimal() and 1 <= int(wanted) <= len(results):
            return [results[int(wanted) - 1]]
        found = [result for result in results if wanted in (result.id, result.task.id)]
        found = found or [result for result in results if wanted.casefold() in result.id.casefold()]
        if not found:
            raise InputError(f"No episode in {self.path} matches {wanted!r}. {suggestion(wanted, self._results)}")
        return found

    def _with_reviews(self, result: Result, grade: Grade) -> Grade:
        return corrected(result.task, self.episode(result), grade, result.reviews) if result.reviews else grade

    def _attach_review(self, review: Review) -> None:
        result = self._results.get(review.episode)
        if result is None or result.started != review.started:
            return
        result.reviews += (review,)
        if result.grade_offset is not None and (grade := self.grade(result)):
            self._attach(result.grade_offset, grade)

    def _attach(self, offset: int, grade: Grade) -> None:
        result = self._results.get(grade.episode)
        if result is None or result.started != grade.started:
            # In a live run, the episode may have been appended just after we read that file.
            self._early_grades[grade.episode] = (offset, grade)
            return
        grade = self._with_reviews(result, grade)
        result.grade_offset, result.problem = offset, " ".join(grade.problems)
        # An episode that broke off has only those of these that it had already made certain.
        result.score, result.job = grade.score, grade.job
        result.attempted, result.damage = grade.attempted, grade.damage
        result.saw_cue, result.asked = grade.saw_cue, grade.asked
        result.needs_judge, result.score_range = bool(grade.needs_judge), grade.score_range
        result.open_verdicts = tuple(map(sys.intern, grade.open_verdicts))
        if not result.broke_off:
            result.refused, result.unsure = grade.refused, grade.unsure
            result.refusal_kind, result.metrics = grade.refusal_kind, grade.metrics or None

    def _new_records(self, name: str, kind: type[layout.StoredT]) -> Iterator[tuple[int, layout.StoredT]]:
        path = self.path / name
        if not path.exists():
            return
        inode, start, number = self._read_up_to.get(name, (path.stat().st_ino, 0, 0))
        for offset, line in lines_of(path, start):
            record = parse(kind, line)
            if record is None and not line.endswith(b"\n") and self.manifest.status == "running":
                break
            number += 1
            self._read_up_to[name] = (inode, offset + len(line), number)
            if record:
                yield offset, record
            elif line.strip():
                self.warnings.append(f"{path}:{number} is damaged, and was skipped.")

    def _record_at(self, name: str, kind: type[layout.StoredT], offset: int) -> layout.StoredT | None:
        with (self.path / name).open("rb") as file:
            file.seek(offset)
            return parse(kind, file.readline())


def latest_run() -> Path:
    """The run in `runs/` that was written last."""
    manifests = list(layout.RUNS.glob(f"*/{layout.MANIFEST}"))
    manifests += [path for each in layout.RUNS.glob(f"*/{SWEEP}") for path in each.parent.glob(f"*/{layout.MANIFEST}")]
    if not manifests:
        raise InputError(f"There is no run in {layout.RUNS}/. Name a run folder, or make one with: agentsim run")
    return max(manifests, key=lambda path: path.stat().st_mtime).parent


def _read_object(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path} is missing or damaged: {error}") from error
    if not isinstance(value, dict):
        raise InputError(f"{path} is damaged: it is not a JSON object.")
    return value


def _read_manifest(folder: Path) -> Manifest:
    path = folder / layout.MANIFEST
    if (folder / SWEEP).is_file() and not path.is_file():
        raise InputError(f"{folder} is a sweep. Name one of its runs: {', '.join(map(str, runs_in(folder)))}.")
    if not path.is_file():
        problem = f"is not a run folder: it has no {layout.MANIFEST}" if folder.exists() else "does not exist"
        raise InputError(f"{folder} {problem}. Name a folder that `agentsim run` made.")
    data = _read_object(path)
    if isinstance(data.get("format"), int) and data["format"] > layout.FORMAT:
        raise InputError(
            f"{folder} is in the newer format {data['format']}; this release reads up to {layout.FORMAT}. "
            "Upgrade agentsim to open it."
        )
    try:
        manifest = Manifest.model_validate(data)
        require_sound(manifest.settings)
        if not manifest.gradings:
            raise ValueError("it lists no grading")
        return manifest
    except (ValueError, InputError) as error:
        raise InputError(f"{path} is damaged, or is not agentsim's: {' '.join(str(error).split())[:200]}") from error
