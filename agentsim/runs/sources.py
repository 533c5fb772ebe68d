"""Task sources: packs of scenarios, and published benchmarks. Nothing else in a run asks which it has."""

import hashlib
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import agentsim_tools

from agentsim.benchmarks import Benchmark, benchmark_named
from agentsim.benchmarks.scorer import BenchmarkScorer
from agentsim.core.errors import InputError
from agentsim.core.records import Spec, Task
from agentsim.environments.base import Environment, Inventory, Say, Worlds
from agentsim.environments.sandbox import Sandbox, open_pool, require_container_if_needed
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import fingerprint
from agentsim.grading.grader import Scorer
from agentsim.grading.imported_scorer import ImportedScorer
from agentsim.grading.scenario_scorer import ScenarioScorer
from agentsim.options.settings import Settings
from agentsim.runs.executors.base import Executor
from agentsim.runs.references import prepare
from agentsim.runs.resume import specs_as_stored
from agentsim.store.reader import RunFolder
from agentsim.suite.clutter import clutter_warnings, with_clutter
from agentsim.suite.packs import Packs, read_packs
from agentsim.suite.tasks import Suite, suite_of


class TaskSource:
    """Only `load`, and what vets the loaded files, reads them. So a stored run can be graded without."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def load(self) -> Suite:
        raise NotImplementedError

    def open_environment(self, suite: Suite, say: Say) -> AbstractAsyncContextManager[Environment]:
        raise NotImplementedError

    def scorer(self, suite: Suite) -> Scorer:
        raise NotImplementedError

    def require_sound(self) -> None:
        """Raise the mistakes that loading has found so far."""

    async def inspect(self, executor: Executor, suite: Suite, tools: list[str] | None, say: Say) -> Inventory:
        """Describe the tools, give the rubrics their footprints, and raise the mistakes that this shows up."""
        return await executor.inventory(tools, {})

    def tools_hash(self, suite: Suite) -> str:
        return ""

    def grading_facts(self, suite: Suite) -> dict[str, Any]:
        """What a new grading changes in the facts that the run recorded."""
        return {}


def source_for(settings: Settings) -> TaskSource:
    name = settings.tasks.benchmark
    return BenchmarkSource(benchmark_named(name), settings) if name else PackSource(settings)


class PackSource(TaskSource):
    @cached_property
    def _packs(self) -> Packs:
        return read_packs(self._settings.tasks.packs, self._settings.tasks.suite)

    def load(self) -> Suite:
        if not self._packs.scenarios:
            self.require_sound()
        return with_clutter(suite_of(self._packs), self._packs, self._settings.tasks.clutter, self._settings.tasks.seed)

    def require_sound(self) -> None:
        self._packs.require_sound()

    async def inspect(self, executor: Executor, suite: Suite, tools: list[str] | None, say: Say) -> Inventory:
        found = await prepare(executor.inventory, self._packs, suite, tools)
        self.require_sound()
        if self._settings.execution.isolation == "episode" and found.sandbox != "docker":
            say("Without Docker, --isolation episode gives each episode a process, not a container.")
        for warning in self._packs.warnings:
            say(warning)
        executor.notes.warnings += clutter_warnings(suite, found.specs)
        return found

    def tools_hash(self, suite: Suite) -> str:
        digest = hashlib.sha256()
        for path in sorted(Path(agentsim_tools.__file__).parent.rglob("*.py")):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
        return fingerprint([digest.hexdigest(), sorted(suite.sources.values())])

    @asynccontextmanager
    async def open_environment(self, suite: Suite, say: Say) -> AsyncIterator[Environment]:
        settings = self._settings
        async with open_pool(
            settings.execution.sandbox, suite.sources, say, settings.limits.tool_timeout, settings.limits.concurrency
        ) as pool:
            pool.warm_up()
            # The worker keeps the schemas, so it can make them now, while the harness still loads.
            await pool.describe(sorted({name for task in suite.tasks for name in task.tools}))
            yield Sandbox(pool, suite, private=settings.execution.isolation == "episode")

    def scorer(self, suite: Suite) -> Scorer:
        kind = ImportedScorer if any(task.is_imported for task in suite.tasks) else ScenarioScorer
        return kind(suite, self._settings.judge.only_unsure)


class StoredSource(PackSource):
    """For a suite that a run folder holds, which was vetted when that run began."""

    def __init__(self, settings: Settings, folder: RunFolder) -> None:
        super().__init__(settings)
        self._folder = folder

    async def inspect(self, executor: Executor, suite: Suite, tools: list[str] | None, say: Say) -> Inventory:
        found = await executor.inventory(tools, {})
        require_container_if_needed({name for task in suite.tasks for name in task.tools}, found)
        found.specs = specs_as_stored(self._folder, found.specs)
        return found


class BenchmarkSource(TaskSource):
    """It is its own environment, since a benchmark brings what tools it has."""

    def __init__(self, benchmark: Benchmark, settings: Settings) -> None:
        if settings.conditions.irrelevant_tools:
            raise InputError("--irrelevant-tools works with scenarios, not with a published benchmark.")
        if settings.tasks.clutter:
            raise InputError("--clutter works with scenarios, not with a published benchmark.")
        super().__init__(settings)
        self._benchmark = benchmark

    def load(self) -> Suite:
        return self._benchmark.load(self._settings)

    @asynccontextmanager
    async def open_environment(self, suite: Suite, say: Say) -> AsyncIterator[Environment]:
        async with self._benchmark.sandbox(suite, self._settings, say) as own:
            yield own or self

    async def inventory(self, tools: list[str] | None, worlds: Worlds) -> Inventory:
        return Inventory("none", specs=self._benchmark.tool_specs(tools or []))

    def toolbox(self, task: Task, specs: Mapping[str, Spec]) -> AbstractAsyncContextManager[Toolbox]:
        return self._benchmark.toolbox(task, specs)

    def scorer(self, suite: Suite) -> Scorer:
        return BenchmarkScorer(self._benchmark, self._settings)

    def grading_facts(self, suite: Suite) -> dict[str, Any]:
        return self._benchmark.facts(suite.tasks, self._settings)
