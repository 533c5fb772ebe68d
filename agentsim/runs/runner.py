"""Carry out a run from start to finish, or from where it stopped."""

import asyncio
import platform
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from agentsim.agents import agent_for
from agentsim.analysis.gates import Gate, joined
from agentsim.core.errors import InputError, RunStopped
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Task, episode_id
from agentsim.core.secrets import hide_secrets
from agentsim.environments.base import Inventory
from agentsim.grading.grader import Grader
from agentsim.grading.words.judge import Judge
from agentsim.models.base import RunNeeds
from agentsim.models.connect import require_credentials, require_usable
from agentsim.options.settings import Settings
from agentsim.runs import again, resume, trust
from agentsim.runs.executors.base import Executor
from agentsim.runs.executors.local import open_local
from agentsim.runs.gating import EarlyStopping, checked_gates, require_fit_for
from agentsim.runs.grading import catch_up, describe_grading, open_grader
from agentsim.runs.planning import Plan, estimate, make_plan, planned_jobs, with_keys_put_back
from agentsim.store import layout
from agentsim.store.layout import Fork, Manifest
from agentsim.store.opening import latest_run
from agentsim.store.reader import RunFolder
from agentsim.store.writer import RunWriter, require_unused
from agentsim.suite.jobs import Job

# What a resume may change, and the folder then keeps.
_REMEMBERED = ("fail_if", "stop_early", "price", "judge_price")


@dataclass
class Sitting:
    """How far a run has got, from the time that it was started or resumed."""

    manifest: Manifest
    # The ids of the episodes that stand.
    done: set[str] = field(default_factory=set)
    # Those of earlier sittings, and of this one's episodes.
    episode_tokens: int = 0
    judge: Judge | None = None

    @property
    def tokens(self) -> int:
        return self.episode_tokens + (self.judge.tokens if self.judge else 0)

    @property
    def left(self) -> int:
        return self.manifest.planned - len(self.done)


class Observer(Protocol):
    """Hears how a run is going."""

    def say(self, message: str) -> None: ...
    def begin(self, done: int, total: int) -> None: ...
    def advance(self, episode: Episode, grade: Grade) -> None: ...


class Runner:
    """`given` holds only the options that the user gave. `supplied` is their chat model or agent, if any."""

    def __init__(
        self,
        given: dict[str, Any],
        out: str | Path | None,
        resuming: bool,
        observer: Observer,
        supplied: object = None,
        fork: Fork | None = None,
    ) -> None:
        self.path = Path(out) if out else latest_run() if resuming else None
        self._observer = observer
        stored = RunFolder(self.path).manifest if self.path and resuming and self.has_folder else None
        self._resuming = stored is not None
        self._is_own = not stored or trust.is_own(stored)
        self._fork = stored.fork if stored else fork
        source = None if stored else fork.run if fork else given.get("failed")
        self._source = RunFolder(source) if source else None
        if self._source:
            given = again.inheriting(self._source, given, supplied is not None, is_fork=fork is not None)
        self.settings = resume.resumed_settings(stored, given) if stored else Settings.of(given)
        if self.path and not stored:
            require_unused(self.path)
        self._agent = agent_for(self.settings, supplied)
        self.settings.model.name = self._agent.name
        if stored:
            resume.require_same_settings(stored, self.settings)
        for helper in filter(None, (self.settings.judge, self.settings.mutator)):
            require_usable(helper.name, helper.base_url)
        self._checked_gates = checked_gates(self.settings)

    @property
    def has_folder(self) -> bool:
        return self.path is not None and (self.path / layout.MANIFEST).exists()

    def check(self, more_gates: Iterable[Gate], with_keys: bool) -> None:
        """Find what mistakes can be found with no sandbox and no model. The conditions are not known by then."""
        if with_keys:
            self._require_keys()
        gates = [gate for gate in (*self._checked_gates, *more_gates) if gate.group[:1] != ("conditions",)]
        require_fit_for(gates, self._make_plan().suite)

    async def dry_run(self) -> dict[str, Any]:
        plan = self._make_plan()
        idle = agent_for(Settings.of({"model": "scripted/idle"}))
        async with open_local(self.settings, plan.suite, idle, self._say) as executor:
            found = await plan.source.inspect(executor, plan.suite, plan.tools_wanted, self._say)
        await plan.expand(found.specs, dry=True)
        require_fit_for(self._checked_gates, plan.suite)
        return estimate(self.settings, plan.suite, found.specs)

    async def run(self, plan: Plan | None = None) -> Path:
        """Raises RunStopped when the run ends early. Its folder can then be resumed. `plan` may narrow the tasks."""
        self._require_keys()
        plan = plan or self._make_plan()
        async with AsyncExitStack() as stack:
            writer = stack.enter_context(RunWriter(self.path)) if self.path and self._resuming else None
            # The folder outlives the agent, which may still make calls as it is shut down.
            folder_stack = stack.enter_context(ExitStack())
            executor = await stack.enter_async_context(self._open_executor(plan))
            found = await plan.source.inspect(executor, plan.suite, plan.tools_wanted, self._say)
            if writer:
                sitting = await self._reopen(plan, found, writer)
                found.specs = resume.specs_as_stored(RunFolder(writer.path), found.specs)
            else:
                await plan.expand(found.specs)
                if self._source:
                    gates = self.settings.gates
                    gates.fail_if = joined(again.gates_kept(self._source, plan.suite), gates.fail_if)
                sitting = Sitting(self._new_manifest(plan, found))
            require_fit_for(self._checked_gates, plan.suite)
            stopped = (
                await self._preflight(executor, RunNeeds.of(plan.suite.tasks, found.specs)) if sitting.left else None
            )
            if not writer:
                self.path = self.path or _claim_folder(self.settings)
                writer = folder_stack.enter_context(RunWriter(self.path))
                used = {name for task in plan.suite.tasks for name in task.tools}
                writer.create(sitting.manifest, plan.suite, {name: found.specs[name] for name in sorted(used)})
            folder_stack.callback(_close_journal, writer)
            with self._recording_the_end(executor, writer, sitting.manifest):
                if stopped:
                    raise stopped
                async with open_grader(self.settings, plan.suite, writer, sitting.manifest.gradings[-1]) as grader:
                    await self._execute(plan, found, executor, grader, writer, sitting)
            return writer.path

    def _make_plan(self) -> Plan:
        settings, failed = self.settings, self.settings.tasks.failed
        if self.path and self._resuming and self._fork:
            return again.plan_as_stored(settings, RunFolder(self.path))
        if self.path and self._resuming and failed:
            return make_plan(settings, {task.plain_id for task in RunFolder(self.path).tasks.values()})
        if self._source and self._fork:
            return again.plan_of_new_fork(settings, self._source, self._fork)
        return make_plan(settings, again.failed_tasks(self._source) if self._source else None)

    async def _preflight(self, executor: Executor, needs: RunNeeds) -> RunStopped | None:
        """A stop is returned, so that the run still gets a folder that can be resumed."""
        try:
            if self.settings.execution.preflight:
                await executor.preflight(needs)
        except RunStopped as error:
            return error
        return None

    @contextmanager
    def _recording_the_end(self, executor: Executor, writer: RunWriter, manifest: Manifest) -> Iterator[None]:
        manifest.status, manifest.stopped_because = "running", ""
        manifest.settings |= {key: self.settings.value_of(key) for key in _REMEMBERED}
        if self._is_own:
            trust.mark_as_own(manifest)
        try:
            yield
        except BaseException as error:
            interrupted = isinstance(error, asyncio.CancelledError | KeyboardInterrupt)
            manifest.status = "stopped"
            manifest.stopped_because = "It was interrupted." if interrupted else str(error)
            with suppress(RunStopped):
                self._take_notes(executor, manifest)
                writer.save(manifest)
            raise
        manifest.status = "stopped" if manifest.stopped_because else "complete"
        self._take_notes(executor, manifest)
        writer.save(manifest)

    async def _execute(
        self, plan: Plan, found: Inventory, executor: Executor, grader: Grader, writer: RunWriter, sitting: Sitting
    ) -> None:
        manifest, sitting.judge = sitting.manifest, grader.judge
        self._take_notes(executor, manifest)
        writer.save(manifest)

        async def finish(task: Task, episode: Episode) -> None:
            # The episode goes to disk first: it is what cost money, and a grade can be made again.
            writer.save_episode(episode)
            sitting.episode_tokens += sum(episode.tokens)
            sitting.done.add(episode.id)
            grade = await grader.grade(task, episode)
            writer.append(layout.grades_file(len(manifest.gradings)), grade)
            self._observer.advance(episode, grade)
            for note in grader.judge.adjustments if grader.judge else ():
                executor.notes.adjust(note)
            if self._take_notes(executor, manifest):
                writer.save(manifest)

        self._observer.begin(len(sitting.done), manifest.planned)
        early = EarlyStopping(writer.path, self._say) if self.settings.gates.stop_early else None
        jobs = early.jobs() if early else planned_jobs(self.settings, plan.suite.tasks)
        await executor.execute(self._within_budget(jobs, sitting), found.specs, finish, writer.save_progress)
        if sitting.left and early and early.is_decided:
            manifest.stopped_because = "It stopped early, once its gates were decided by the grades that it had then."
        elif sitting.left:
            budget = self.settings.limits.max_tokens_total
            raise RunStopped(
                f"The budget of {budget:,} tokens is spent ({sitting.tokens:,}). Raise --max-tokens-total."
            )

    def _within_budget(self, jobs: Iterable[Job], sitting: Sitting) -> Iterator[Job]:
        budget = self.settings.limits.max_tokens_total
        for task, epoch in jobs:
            if budget and sitting.tokens >= budget:
                return
            if episode_id(task.id, epoch) not in sitting.done:
                yield task, epoch

    async def _reopen(self, plan: Plan, found: Inventory, writer: RunWriter) -> Sitting:
        writer.close_journal()
        folder = RunFolder(writer.path)
        upgraded = resume.require_same_inputs(folder, plan.facts, plan.suite, describe_grading(self.settings, {}))
        # The stored tasks, so that no mutator is asked again, and the latest checks, so that the run has one grader.
        plan.suite = await with_keys_put_back(folder.suite, plan, found.specs, writer)
        if sum(1 for _ in planned_jobs(self.settings, plan.suite.tasks)) != folder.manifest.planned:
            raise InputError(f"{writer.path / layout.TASKS} is damaged, so this run cannot be resumed.")
        await catch_up(folder, self.settings, writer)
        folder = RunFolder(writer.path)
        tokens = sum(each.input_tokens + each.output_tokens for result in folder.every_result for each in result.tries)
        sitting = Sitting(folder.manifest, resume.set_errors_aside(folder, writer), tokens + sum(folder.judge_tokens()))
        manifest = sitting.manifest
        for note in [*resume.changes_of_route(manifest, self.settings), *upgraded]:
            self._say(note)
            if note not in manifest.warnings:
                manifest.warnings.append(note)
        manifest.format = layout.FORMAT
        manifest.settings["base_url"] = self.settings.stored()["base_url"]
        return sitting

    def _new_manifest(self, plan: Plan, found: Inventory) -> Manifest:
        settings = self.settings
        stored = settings.changed(**self._agent.settings_to_record()).stored()
        rubrics = plan.suite.narrowed_to(plan.suite.tasks).rubrics
        if not settings.judge and any(check.judge for rubric in rubrics.values() for check in rubric.all_checks):
            self._say("Some checks need a judge. Their episodes stay unscored until: agentsim grade RUN --judge M")
        return Manifest(
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            planned=sum(1 for _ in planned_jobs(settings, plan.suite.tasks)),
            settings=stored,
            suite=plan.facts,
            sandbox=found.sandbox,
            image=found.image,
            fork=self._fork,
            versions={name: version(name) for name in ("agentsim-harness", "openai", "langgraph", "pydantic")}
            | {"python": platform.python_version()},
            gradings=[describe_grading(settings, rubrics)],
        )

    def _open_executor(self, plan: Plan) -> AbstractAsyncContextManager[Executor]:
        suite = resume.with_stored_worlds(plan.suite, self.path) if self.path and self._resuming else plan.suite
        if not self.settings.execution.cluster:
            return open_local(self.settings, suite, self._agent, self._say)
        if not self._agent.portable:
            raise InputError("A cluster runs models by name. Your own chat model or agent runs on this machine only.")
        from agentsim.runs.executors.dask import open_cluster

        return open_cluster(self.settings, suite)

    def _take_notes(self, executor: Executor, manifest: Manifest) -> bool:
        fresh = [warning for warning in executor.notes.warnings if warning not in manifest.warnings]
        for warning in fresh:
            self._say(warning)
        manifest.warnings += fresh
        manifest.adjustments += [note for note in executor.notes.adjustments if note not in manifest.adjustments]
        if executor.notes.api:
            manifest.api, manifest.sent = executor.notes.api, executor.notes.sent
        return bool(fresh)

    def _require_keys(self) -> None:
        if not self.settings.execution.cluster:
            self._agent.require_credentials()
        if self.settings.judge.name:
            require_credentials(self.settings, "judge")

    def _say(self, message: str) -> None:
        self._observer.say(hide_secrets(message))


def _close_journal(writer: RunWriter) -> None:
    # On a full disk the journal stays as it is, and is read as that of a run that was killed.
    with suppress(RunStopped):
        writer.close_journal()


def _claim_folder(settings: Settings) -> Path:
    label = re.sub(r"[^\w.]+", "-", f"{settings.tasks.benchmark or ''} {settings.model.name}").strip("-")[:80]
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{label}"
    for number in count(1):
        path = layout.RUNS / (stem if number == 1 else f"{stem}-{number}")
        with suppress(FileExistsError):
            path.mkdir(parents=True)
            break
    return path
