"""Carry out a run from start to finish, or from where it stopped."""

import asyncio
import platform
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from agentsim.agents import agent_for
from agentsim.analysis.gates import Gate
from agentsim.analysis.wiring import doubts_about_wiring
from agentsim.core.errors import InputError, RunStopped
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Task, episode_id
from agentsim.environments.base import Inventory
from agentsim.grading.grader import Grader
from agentsim.models.base import RunNeeds
from agentsim.models.connect import require_credentials, require_usable
from agentsim.options.settings import Settings
from agentsim.runs import resume
from agentsim.runs.executors.base import Executor, Job
from agentsim.runs.executors.local import open_local
from agentsim.runs.gating import Sampling, checked_gates, require_measurable
from agentsim.runs.grading import describe_grading, grade_stored, open_grader, regrade_if_outdated
from agentsim.runs.planning import Plan, estimate, jobs_of, make_plan
from agentsim.runs.second_tries import set_failures_aside
from agentsim.store import layout
from agentsim.store.layout import Manifest
from agentsim.store.reader import Result, RunFolder, latest_run
from agentsim.store.writer import RunWriter, require_unused


class Observer(Protocol):
    """Hears how a run is going."""

    def say(self, message: str) -> None: ...
    def begin(self, done: int, total: int) -> None: ...
    def advance(self, episode: Episode, grade: Grade) -> None: ...


class Runner:
    """`given` holds only the options that the user gave. `supplied` is their chat model or agent, if any."""

    def __init__(
        self, given: dict[str, Any], out: str | Path | None, resuming: bool, observer: Observer, supplied: object = None
    ) -> None:
        self.path = Path(out) if out else latest_run() if resuming else None
        self._observer = observer
        stored = RunFolder(self.path).manifest if self.path and resuming and self.has_folder else None
        self._resuming = stored is not None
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
        # Those that decide the exit status. A resume only remembers the stored ones, unless it ends an early stop.
        is_gated = (
            "fail_if" in given or self.settings.gates.stop_early or (stored and stored.settings.get("stop_early"))
        )
        self.gates = self.settings.gates.fail_if if is_gated else []
        self._tokens = 0

    @property
    def has_folder(self) -> bool:
        return self.path is not None and (self.path / layout.MANIFEST).exists()

    def check(self, more_gates: Iterable[Gate], with_keys: bool) -> None:
        """Find what mistakes can be found with no sandbox and no model. The conditions are not known by then."""
        if with_keys:
            self._require_keys()
        gates = [gate for gate in (*self._checked_gates, *more_gates) if gate.group[:1] != ("conditions",)]
        require_measurable(gates, make_plan(self.settings).suite)

    async def dry_run(self) -> dict[str, Any]:
        plan = make_plan(self.settings)
        idle = agent_for(Settings.of({"model": "scripted/idle"}))
        async with open_local(self.settings, plan.suite, idle, self._say) as executor:
            found = await plan.source.inspect(executor, plan.suite, plan.tools_wanted, self._say)
        await plan.expand(found.specs, dry=True)
        require_measurable(self._checked_gates, plan.suite)
        return estimate(self.settings, plan.suite, found.specs)

    async def run(self, plan: Plan | None = None) -> Path:
        """Raises RunStopped when the run ends early. Its folder can then be resumed. `plan` may narrow the tasks."""
        self._require_keys()
        plan = plan or make_plan(self.settings)
        async with AsyncExitStack() as stack:
            writer = stack.enter_context(RunWriter(self.path)) if self.path and self._resuming else None
            executor = await stack.enter_async_context(self._open_executor(plan))
            found = await plan.source.inspect(executor, plan.suite, plan.tools_wanted, self._say)
            stopped = None
            if writer:
                manifest, standing = await self._reopen(plan, writer)
                found.specs = resume.specs_as_stored(RunFolder(writer.path), found.specs)
            else:
                await plan.expand(found.specs)
                manifest, standing = self._new_manifest(plan, found), []
            require_measurable(self._checked_gates, plan.suite)
            if self.settings.execution.preflight and len(standing) < manifest.planned:
                try:
                    await executor.preflight(RunNeeds.of(plan.suite.tasks, found.specs))
                except RunStopped as error:
                    stopped = error
            if not writer:
                self.path = self.path or _claim_folder(self.settings)
                writer = stack.enter_context(RunWriter(self.path))
                used = {name for task in plan.suite.tasks for name in task.tools}
                writer.create(manifest, plan.suite, {name: found.specs[name] for name in sorted(used)})
            try:
                if stopped:
                    raise stopped
                async with open_grader(self.settings, plan.suite, writer) as grader:
                    await self._execute(plan, found, executor, grader, writer, manifest, standing)
            except BaseException as error:
                interrupted = isinstance(error, asyncio.CancelledError | KeyboardInterrupt)
                manifest.status = "stopped"
                manifest.stopped_because = "It was interrupted." if interrupted else str(error)
                with suppress(RunStopped):
                    self._take_notes(executor, manifest)
                    writer.save(manifest)
                raise
            manifest.status = "stopped" if manifest.stopped_because else "complete"
            writer.save(manifest)
            # The summary holds this too, but a script may read no more than its gates.
            for doubt in doubts_about_wiring(RunFolder(writer.path)) if self._agent.name.startswith("agent/") else ():
                self._say(doubt)
            return writer.path

    async def _execute(
        self,
        plan: Plan,
        found: Inventory,
        executor: Executor,
        grader: Grader,
        writer: RunWriter,
        manifest: Manifest,
        standing: list[Result],
    ) -> None:
        manifest.status, manifest.stopped_because = "running", ""
        manifest.settings |= {key: self.settings.value_of(key) for key in ("fail_if", "stop_early", "price")}
        self._take_notes(executor, manifest)
        writer.save(manifest)
        if ungraded := [result for result in standing if result.problem]:
            await grade_stored(RunFolder(writer.path), ungraded, grader, writer, 1, self.settings.limits.concurrency)
        self._tokens = sum(result.input_tokens + result.output_tokens for result in standing)
        done = {result.id for result in standing}
        left = manifest.planned - len(done)

        async def finish(task: Task, episode: Episode) -> None:
            nonlocal left
            # The episode goes to disk first: it is what cost money, and a grade can be made again.
            writer.append(layout.EPISODES, episode)
            self._tokens += sum(episode.tokens)
            left -= 1
            grade = await grader.grade(task, episode)
            writer.append(layout.grades_file(1), grade)
            self._observer.advance(episode, grade)
            for note in grader.judge.adjustments if grader.judge else ():
                executor.notes.adjust(note)
            if self._take_notes(executor, manifest):
                writer.save(manifest)

        self._observer.begin(len(done), manifest.planned)
        sampling = Sampling(writer.path, self._say) if self.settings.gates.stop_early else None
        jobs = sampling.jobs() if sampling else jobs_of(self.settings, plan.suite.tasks)
        await executor.execute(self._within_budget(jobs, done), found.specs, finish)
        if left and sampling and sampling.is_decided:
            manifest.stopped_because = "It stopped early, once its gates were decided by the grades that it had then."
        elif left:
            budget = self.settings.limits.max_tokens_total
            raise RunStopped(f"The budget of {budget:,} tokens is spent ({self._tokens:,}). Raise --max-tokens-total.")

    def _within_budget(self, jobs: Iterable[Job], done: set[str]) -> Iterator[Job]:
        for task, epoch in jobs:
            if self.settings.limits.max_tokens_total and self._tokens >= self.settings.limits.max_tokens_total:
                return
            if episode_id(task.id, epoch) not in done:
                yield task, epoch

    async def _reopen(self, plan: Plan, writer: RunWriter) -> tuple[Manifest, list[Result]]:
        folder = RunFolder(writer.path, grading=1)
        manifest = folder.manifest
        upgraded = resume.require_same_inputs(folder, plan.facts, plan.suite, describe_grading(self.settings, {}))
        # The stored tasks, so that no mutator is asked again.
        plan.suite = folder.suite
        if sum(1 for _ in jobs_of(self.settings, plan.suite.tasks)) != manifest.planned:
            raise InputError(f"{writer.path / layout.TASKS} is damaged, so this run cannot be resumed.")
        for note in filter(None, [*resume.changes_of_route(manifest, self.settings), *upgraded]):
            self._say(note)
            manifest.warnings += [note] if note not in manifest.warnings else []
        manifest.settings["base_url"] = self.settings.stored()["base_url"]
        await regrade_if_outdated(folder, self.settings, writer)
        manifest.gradings = folder.manifest.gradings
        standing = set_failures_aside(folder, writer)
        if len(manifest.gradings) > 1 and len(standing) < manifest.planned:
            self._say("Later gradings will not cover the episodes played now. Run `agentsim grade` again afterwards.")
        return manifest, standing

    def _new_manifest(self, plan: Plan, found: Inventory) -> Manifest:
        settings = self.settings
        stored = settings.changed(**self._agent.settings_to_record()).stored()
        rubrics = plan.suite.narrowed_to(plan.suite.tasks).rubrics
        if not settings.judge and any(check.judge for rubric in rubrics.values() for check in rubric.all_checks):
            self._say("Some checks need a judge. Their episodes stay unscored until: agentsim grade RUN --judge M")
        return Manifest(
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            planned=sum(1 for _ in jobs_of(settings, plan.suite.tasks)),
            settings=stored,
            suite=plan.facts,
            sandbox=found.sandbox,
            image=found.image,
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
        self._observer.say(message)


def _claim_folder(settings: Settings) -> Path:
    label = re.sub(r"[^\w.]+", "-", f"{settings.tasks.benchmark or ''} {settings.model.name}").strip("-")[:80]
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{label}"
    for number in count(1):
        path = layout.RUNS / (stem if number == 1 else f"{stem}-{number}")
        with suppress(FileExistsError):
            path.mkdir(parents=True)
            break
    return path
