"""Play episodes on a Dask cluster. Each batch gets a local executor on a worker; grading and storing stay here."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any
from uuid import uuid4

from agentsim.agents import agent_for
from agentsim.core.concurrency import for_each
from agentsim.core.errors import AgentsimError, InputError, RunStopped
from agentsim.core.records import Episode, Spec, Task
from agentsim.core.secrets import known_secrets, unmistakable
from agentsim.environments.base import Inventory, Worlds
from agentsim.formats.jsontext import dumps
from agentsim.models.base import Notes, RunNeeds
from agentsim.options.settings import Settings
from agentsim.runs.executors.base import Finish, Save
from agentsim.runs.executors.local import LocalExecutor, open_local
from agentsim.store.journal import Progress, progress_of
from agentsim.suite.jobs import Job
from agentsim.suite.tasks import Suite

# Long enough to repay starting a sandbox, and short enough that a lost worker costs little.
_EPISODES_PER_LANE = 8
_WAIT_FOR_WORKERS_SECONDS = 120
# All runs share it, since a scheduler keeps the last events of each topic for good.
_TOPIC = "agentsim"


class DaskExecutor:
    def __init__(self, client: Any, settings: Settings, suite: Suite) -> None:
        self._client, self._settings = client, settings
        self._suite = replace(suite, tasks=[])
        self.notes = Notes()
        # How often each of this run's batches has been started.
        self._starts: dict[str, int] = {}

    async def inventory(self, tools: list[str] | None, worlds: Worlds) -> Inventory:
        found: Inventory = await self._on_a_worker(partial(LocalExecutor.inventory, tools=tools, worlds=worlds), [])
        if found.sandbox != "none":
            # One run, one kind of sandbox: a worker without Docker must fail, not fall back.
            self._settings = self._settings.changed(sandbox=found.sandbox)
        return found

    async def preflight(self, needs: RunNeeds) -> None:
        await self._on_a_worker(partial(LocalExecutor.preflight, needs=needs), [])

    async def execute(self, jobs: Iterable[Job], specs: Mapping[str, Spec], finish: Finish, save: Save) -> None:
        self._client.subscribe_topic(_TOPIC, lambda event: self._hear(event[1], save))
        remaining, size = iter(jobs), self._settings.limits.concurrency * _EPISODES_PER_LANE
        running: set[asyncio.Task[None]] = set()
        try:
            while True:
                # Asked each time, because workers come and go.
                slots = max(1, sum((await self._client.nthreads()).values()))
                while len(running) < slots and (batch := list(islice(remaining, size))):
                    running.add(asyncio.create_task(self._execute_batch(batch, specs, finish)))
                if not running:
                    return
                done, running = await asyncio.wait(running, timeout=5, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*done)
                if not done:
                    await _wait_for_a_worker(self._client)
        except RunStopped:
            # Batches under way have been paid for, so keep what they bring.
            if running:
                await asyncio.wait(running, timeout=30)
            raise
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    async def _execute_batch(self, batch: list[Job], specs: Mapping[str, Spec], finish: Finish) -> None:
        tasks = {task.id: task for task, _ in batch}
        own_specs = {name: specs[name] for task in tasks.values() for name in task.tools}
        self._starts[name := uuid4().hex] = 0
        episodes, stopped = await self._on_a_worker(partial(_execute, batch, own_specs, name), list(tasks.values()))
        await for_each(episodes, lambda each: finish(tasks[each.task], each), self._settings.limits.concurrency)
        if stopped:
            raise stopped

    def _hear(self, message: dict[str, str], save: Save) -> None:
        """A worker says when it starts a batch, and what each try has done so far."""
        if (name := message["batch"]) not in self._starts:
            return
        if "try" in message:
            # A full disk stops the run when the next episode is stored.
            with suppress(RunStopped):
                save(Progress.model_validate(json.loads(message["try"])))
            return
        self._starts[name] += 1
        if self._starts[name] > 1:
            # Dask gives a lost worker's batch to another, and says nothing.
            self.notes.warn("A worker was lost, and its episodes were played again. The worst try of each counts.")

    async def _on_a_worker(self, work: Callable[[LocalExecutor], Awaitable[Any]], tasks: list[Task]) -> Any:
        suite = replace(self._suite.narrowed_to(tasks), tasks=[])
        # Bound with `partial`, so that Dask does not search the arguments for keys of its own.
        future = self._client.submit(partial(_with_local_executor, self._settings, suite, work), pure=False)
        try:
            result, notes = await future
        except AgentsimError:
            raise
        except Exception as error:
            raise RunStopped(f"The cluster failed: {error!r}. Is this release of agentsim on every worker?") from error
        self.notes.absorb(notes)
        return result


@asynccontextmanager
async def open_cluster(settings: Settings, suite: Suite) -> AsyncIterator[DaskExecutor]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--cluster needs Dask. Install agentsim with its `cluster` extra.") from None
    try:
        client = await Client(settings.execution.cluster, asynchronous=True, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {settings.execution.cluster}: {error}") from error
    try:
        await _wait_for_a_worker(client)
        yield DaskExecutor(client, settings, suite)
    finally:
        await client.close()


async def _wait_for_a_worker(client: Any) -> None:
    try:
        await client.wait_for_workers(1, timeout=_WAIT_FOR_WORKERS_SECONDS)
    except OSError as error:
        raise RunStopped("The cluster has no workers. Start some with `dask worker`.") from error


def _with_local_executor(
    settings: Settings, suite: Suite, work: Callable[[LocalExecutor], Awaitable[Any]]
) -> tuple[Any, Notes]:
    async def visit() -> tuple[Any, Notes]:
        said: list[str] = []
        async with open_local(settings, suite, agent_for(settings), said.append) as executor:
            executor.notes.warnings += [message for message in said if "WITHOUT" in message]
            return await work(executor), executor.notes

    return asyncio.run(visit())


async def _execute(
    batch: list[Job], specs: dict[str, Spec], name: str, executor: LocalExecutor
) -> tuple[list[Episode], RunStopped | None]:
    """Return the episodes that ended, and why the batch stopped, if it did."""
    from distributed import get_worker

    worker = get_worker()
    own_task = worker.state.tasks[worker.get_current_task()]
    episodes: list[Episode] = []

    def save(episode: Episode) -> None:
        # Each step is sent as it is taken, since this worker may be lost before its batch ends.
        text = unmistakable(known_secrets()).hide(dumps(progress_of(episode, first_step=0)))
        worker.log_event(_TOPIC, {"batch": name, "try": text})
        if own_task.state == "cancelled":
            raise RunStopped("The run has stopped, so nothing more that happens here would be on record.")

    async def finish(_: Task, episode: Episode) -> None:
        episodes.append(episode)
        save(episode)

    worker.log_event(_TOPIC, {"batch": name})
    try:
        await executor.execute(batch, specs, finish, save)
    except RunStopped as error:
        return episodes, error
    return episodes, None
