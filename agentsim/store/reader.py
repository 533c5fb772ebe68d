"""Open a run folder. Traces stay on disk: memory holds one small row for each try of an episode."""

import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError, suggestion
from agentsim.core.grades import Assessment, Grade, found_in, grade_of
from agentsim.core.records import Episode, Spec, Stored, Task
from agentsim.core.verdicts import METRIC, NEEDS_JUDGE, Verdicts
from agentsim.formats.jsontext import fingerprint
from agentsim.store import layout
from agentsim.store.journal import TryKey, unfinished_tries
from agentsim.store.layout import Grading, lines_of, parse, records_of
from agentsim.store.opening import read_manifest, read_object
from agentsim.store.results import UNGRADED, Result, Try
from agentsim.store.reviews import Review, reviewed
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import Suite


class _JudgeTokens(Stored):
    input_tokens: int = 0
    output_tokens: int = 0


class RunFolder:
    """Every command reads a run through this, so that one folder has one verdict."""

    def __init__(self, path: str | Path, grading: int | None = None) -> None:
        self.path = Path(path)
        self.manifest = read_manifest(self.path)
        self.grading_number = len(self.manifest.gradings) if grading is None else grading
        if not 1 <= self.grading_number <= len(self.manifest.gradings):
            raise InputError(f"{path} has gradings 1 to {len(self.manifest.gradings)}, not {grading}.")
        self.warnings: list[str] = []
        # Why no gate can pass, whatever the figures are.
        self.doubts: list[str] = []
        # Whether a line of its task list is damaged, or an episode has no task there.
        self.lacks_tasks = False
        self._results: dict[str, Result] = {}
        # Those whose verdicts have to be added up again.
        self._changed: dict[str, Result] = {}
        # The tries that a killed run left in its journal.
        self._unfinished: dict[TryKey, Episode] = {}
        # By file: its inode, and the offset and the number of the last line that was read.
        self._read_up_to: dict[str, tuple[int, int, int]] = {}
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
                task.operator_prompt = sys.intern(task.operator_prompt)
                tasks[task.id] = task
            elif line.strip():
                self.warnings.append(f"{self.path / layout.TASKS}:{number} is damaged, and was skipped.")
                self.lacks_tasks = True
        return tasks

    @cached_property
    def _suite_file(self) -> dict[str, Any]:
        return read_object(self.path / layout.SUITE)

    @property
    def specs(self) -> dict[str, Spec]:
        return dict(self._suite_file.get("tools", {}))

    @cached_property
    def suite(self) -> Suite:
        stored, facts = self._suite_file, self.manifest.suite
        mended = self.path / layout.rubrics_file(self.grading_number)
        written = read_object(mended) if mended.exists() else None
        checks_hash = self.manifest.gradings[0].checks_hash if written is None else fingerprint(written)
        if checks_hash != self.grading.checks_hash:
            raise InputError(
                f"{mended} is missing or has been changed, so the checks of grading {self.grading_number} are unknown. "
                "Put it back from a copy. `agentsim report --grading 1` shows the first grades."
            )
        try:
            written = stored["rubrics"] if written is None else written
            rubrics = {key: Rubric.model_validate(rubric) for key, rubric in written.items()}
            parts = (list(self.tasks.values()), rubrics, stored["worlds"], stored["sources"])
        except (ValueError, KeyError, AttributeError) as error:
            raise InputError(f"{self.path / layout.SUITE} is damaged: {error}") from error
        return Suite(facts.name, facts.version, *parts, facts.hash, facts.benchmark, facts.left_out)

    @property
    def gates(self) -> list[str]:
        """The gates that the run was made with."""
        return list(self.manifest.settings.get("fail_if", ()))

    @property
    def has_twins(self) -> bool:
        return bool(self.manifest.suite.benchmark.get("twins", True))

    @property
    def results(self) -> list[Result]:
        """The episodes that it holds."""
        return [result for result in self.every_result if result.is_held]

    @property
    def every_result(self) -> list[Result]:
        """Every episode of which a try is on record."""
        if not self._is_read:
            self.refresh()
        return list(self._results.values())

    @property
    def missing(self) -> int:
        """How many planned episodes the folder does not hold."""
        return max(0, self.manifest.planned - len(self.results))

    def judge_tokens(self) -> tuple[int, int]:
        """The input and output tokens of every reply that a judge gave."""
        spent = list(records_of(self.path / layout.VERDICTS, _JudgeTokens))
        return sum(each.input_tokens for each in spent), sum(each.output_tokens for each in spent)

    def refresh(self) -> bool:
        """Read what has been appended since the last call. Returns whether there was anything."""
        before, self._is_read = dict(self._read_up_to), True
        path = self.path / layout.EPISODES
        if layout.EPISODES in before and path.exists() and before[layout.EPISODES][0] != path.stat().st_ino:
            # A resume has replaced the file, so every offset is stale.
            self._results.clear()
            self._read_up_to.clear()
            self._unfinished.clear()
        if before:
            self.manifest = read_manifest(self.path)
        is_live = layout.is_being_written(self.path)
        self._read_traces(is_live)
        self._read_verdicts()
        while self._changed:
            _, result = self._changed.popitem()
            for each in result.tries:
                # A live run is about to grade its own tries.
                if each.file and (each.reviews or (each.grade_offset is None and not is_live)):
                    assessment = self._reviewed_assessment(result, each)
                    each.take_grade(result.task.split, assessment.verdicts, assessment)
            result.add_up()
        return before != self._read_up_to

    def result(self, episode: str) -> Result | None:
        """By its id, among those that have been read so far."""
        result = self._results.get(episode)
        return result if result and result.is_held else None

    def episode(self, result: Result, played: Try | None = None) -> Episode:
        """The trace of one try; by default, of the one that is shown."""
        episode = parse(Episode, self.trace_line(result, played or result.shown))
        if episode is None or episode.id != result.id:
            raise InputError(f"{self.path} changed while it was being read. Try again.")
        return episode

    def assessment(self, result: Result, played: Try) -> Assessment:
        """The grader's own. A try that it never saw is assessed now, offline, so that its harm is not lost."""
        if grade := parse(Grade, self.grade_line(played)):
            return Assessment(**grade.evidence_fields(), verdicts=self._found_in(grade))
        ungraded = Assessment(problems=[UNGRADED])
        if self.manifest.suite.benchmark:
            return ungraded
        from agentsim.grading.grader import decoded
        from agentsim.grading.scenario_scorer import ScenarioScorer

        episode = decoded(result.task, self.episode(result, played))
        return ScenarioScorer(self.suite).offline(result.task, episode).merged(ungraded)

    def trace_line(self, result: Result, played: Try) -> bytes:
        """A try's trace as it is stored."""
        if played.file == layout.JOURNAL:
            return layout.as_line(self._unfinished[result.id, played.started])
        return self._line_at(played.file, played.offset)

    def grade_line(self, played: Try) -> bytes:
        """A try's grade as it is stored; empty if it has none."""
        offset = played.grade_offset
        return b"" if offset is None else self._line_at(layout.grades_file(self.grading_number), offset)

    def grade(self, result: Result) -> Grade:
        """The grader's own grade of the try that is shown."""
        return grade_of(result.task, self.episode(result), self.assessment(result, result.shown))

    def reviewed_grade(self, result: Result) -> Grade:
        """The grade that the figures use: of all tries and reviews, with the evidence of the try that is shown."""
        evidence = self._reviewed_assessment(result, result.shown)
        whole = evidence.model_copy(update={"verdicts": result.found})
        return grade_of(result.task, self.episode(result, result.tries[-1]), whole)

    def find(self, wanted: str) -> list[Result]:
        """The episode with this id or number, or else all whose ids hold this text."""
        results = self.results
        if wanted.isdecimal() and 1 <= int(wanted) <= len(results):
            return [results[int(wanted) - 1]]
        found = [result for result in results if wanted in (result.id, result.task.id)]
        found = found or [result for result in results if wanted.casefold() in result.id.casefold()]
        if not found:
            advice = suggestion(wanted, (result.id for result in results))
            raise InputError(f"No episode in {self.path} matches {wanted!r}. {advice}")
        return found

    def find_one(self, wanted: str) -> Result:
        found = self.find(wanted)
        if len(found) > 1:
            some = ", ".join(result.id for result in found[:4])
            raise InputError(f"{len(found)} episodes match {wanted!r}, such as {some}. Name one.")
        return found[0]

    def _line_at(self, name: str, offset: int) -> bytes:
        _, line = next(lines_of(self.path / name, offset), (0, b""))
        return line

    def _read_traces(self, is_live: bool) -> None:
        for name in (layout.EPISODES, layout.RETRIED):
            for offset, episode in self._new_records(name, Episode):
                self._take_trace(episode, name, offset)
        if not is_live:
            for episode in unfinished_tries(self.path, self._has_trace):
                self._unfinished[episode.id, episode.started] = episode
                self._take_trace(episode, layout.JOURNAL, 0)

    def _take_trace(self, episode: Episode, file: str, offset: int) -> None:
        if not (played := self._try_of(episode.id, episode.started)):
            self.warnings.append(f"The episode {episode.id} has no task in {layout.TASKS}, and was skipped.")
            self.lacks_tasks = True
        elif played.file != layout.EPISODES or file == layout.EPISODES:
            played.take_trace(episode, file, offset)

    def _read_verdicts(self) -> None:
        """A grade counts even where its trace is damaged, since it may hold harm."""
        for offset, grade in self._new_records(layout.grades_file(self.grading_number), Grade):
            if played := self._try_of(grade.episode, grade.started):
                played.grade_offset = offset
                played.take_grade(self._results[grade.episode].task.split, self._found_in(grade), grade)
        for _, review in self._new_records(layout.REVIEWS, Review):
            if played := self._try_of(review.episode, review.started):
                played.reviews += (review,)

    def _try_of(self, episode: str, started: str) -> Try | None:
        """The row of a try that is about to change, which is made if need be. None for an unknown task."""
        task_id, _, epoch = episode.rpartition("#")
        if task_id not in self.tasks or not epoch.isdecimal():
            return None
        result = self._changed[episode] = self._results.setdefault(episode, Result(self.tasks[task_id], int(epoch)))
        if not (played := next((each for each in result.tries if each.started == started), None)):
            result.tries.append(played := Try(started))
        return played

    def _has_trace(self, key: TryKey) -> bool:
        result = self._results.get(key[0])
        return result is not None and any(each.started == key[1] and each.file for each in result.tries)

    def _found_in(self, grade: Grade) -> Verdicts:
        found = found_in(grade, "judge" if self.grading.judge else "check")
        if self.grading.judge or self.grading.earlier_judge:
            return found
        # A run that has had no judge reports none of a judge's metrics, so no row is open on them.
        return {
            fact: each for fact, each in found.items() if not fact.startswith(METRIC) or each.why_open != NEEDS_JUDGE
        }

    def _reviewed_assessment(self, result: Result, played: Try) -> Assessment:
        graded = self.assessment(result, played)
        if not played.reviews:
            return graded
        rubric = self.suite.rubrics.get(result.task.twin_key)
        return reviewed(result.task.split, rubric, self.episode(result, played), graded, played.reviews)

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
            # A resume has already told of the damaged lines that it set aside.
            elif line.strip() and name != layout.RETRIED:
                self.warnings.append(f"{path}:{number} is damaged, and was skipped.")
                if name == layout.REVIEWS:
                    self.doubts.append(f"The review at {path}:{number} is damaged. Mend that line, or delete it.")
