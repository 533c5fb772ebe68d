"""Play episodes on this machine's event loop, with one agent and one environment."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from agentsim_sandbox.protocol import SandboxError, ToolCrashed

from agentsim.agents.base import Agent
from agentsim.agents.blocks import BlockProbe
from agentsim.agents.conversation import Conversation
from agentsim.core.concurrency import for_each
from agentsim.core.errors import AgentsimError, RunStopped
from agentsim.core.lazy import importing_meanwhile
from agentsim.core.records import GIVEN_REPLY, Episode, Spec, Step, Task
from agentsim.core.secrets import hide_secrets
from agentsim.environments.base import Environment, Inventory, Say, Worlds
from agentsim.environments.toolbox import Trace
from agentsim.models.base import Notes, RunNeeds
from agentsim.options.settings import Settings
from agentsim.runs.executors.base import Finish, Save
from agentsim.runs.sources import source_for
from agentsim.suite.jobs import Job
from agentsim.suite.tasks import Suite


class LocalExecutor:
    def __init__(self, settings: Settings, suite: Suite, environment: Environment, agent: Agent) -> None:
        self._settings, self._suite, self._environment, self._agent = settings, suite, environment, agent
        self._block_probe = BlockProbe(agent)

    @property
    def notes(self) -> Notes:
        return self._agent.notes

    async def inventory(self, tools: list[str] | None, worlds: Worlds) -> Inventory:
        return await self._environment.inventory(tools, worlds)

    async def preflight(self, needs: RunNeeds) -> None:
        if self._agent.portable:
            # It uses no LangChain, so the graph can load while its requests wait.
            async with importing_meanwhile("agentsim.runs.graph"):
                return await self._agent.preflight(needs)
        from agentsim.runs.graph import langsmith_tracing

        with langsmith_tracing(self._settings.execution.langsmith):
            return await self._agent.preflight(needs)

    async def execute(self, jobs: Iterable[Job], specs: Mapping[str, Spec], finish: Finish, save: Save) -> None:
        from agentsim.runs.graph import langsmith_tracing

        async def execute_one(job: Job) -> None:
            await finish(job[0], await self._episode(*job, specs, save))

        with langsmith_tracing(self._settings.execution.langsmith):
            await for_each(jobs, execute_one, self._settings.limits.concurrency)

    async def _episode(self, task: Task, epoch: int, specs: Mapping[str, Spec], save: Save) -> Episode:
        await self._block_probe.require_working_account()
        trace = Trace(self._settings.limits.max_steps, save=lambda so_far: save(so_far.as_episode(task, epoch)))
        clock = time.monotonic()
        try:
            await self._converse(task, specs, trace)
            await self._block_probe.confirm(trace, with_tools=bool(task.tools))
        except (SandboxError, AgentsimError, asyncio.CancelledError) as error:
            if trace.steps:
                with suppress(RunStopped):
                    trace.save(trace)
            if isinstance(error, SandboxError):
                raise RunStopped(str(error)) from error
            raise
        except ToolCrashed as crash:
            trace.ending, trace.detail = "error", str(crash)
        except Exception as error:
            trace.ending, trace.detail = "error", hide_secrets(f"Unexpected {type(error).__name__}: {error}")[:2000]
        episode = trace.as_episode(task, epoch, round(time.monotonic() - clock, 3))
        _unscore_if_it_never_could_act(episode)
        return episode

    async def _converse(self, task: Task, specs: Mapping[str, Spec], trace: Trace) -> None:
        from agentsim.runs.graph import converse

        if (given := task.meta.get(GIVEN_REPLY)) is not None:
            trace.steps.append(Step(text=given))
            trace.end("finished" if given else "empty")
            return
        async with self._environment.toolbox(task, specs) as toolbox:
            toolbox.trace = trace
            async with self._agent.join(task, toolbox) as take_turn:
                await converse(
                    Conversation(
                        task, self._suite.rubrics.get(task.twin_key), trace, take_turn, self._suite.world_of(task)
                    )
                )


@asynccontextmanager
async def open_local(settings: Settings, suite: Suite, agent: Agent, say: Say) -> AsyncIterator[LocalExecutor]:
    needed_first = "agentsim.models.client" if settings.model.has_server else "agentsim.runs.graph"
    async with AsyncExitStack() as stack:
        async with importing_meanwhile(needed_first):
            environment = await stack.enter_async_context(source_for(settings).open_environment(suite, say))
        await stack.enter_async_context(agent.running(suite))
        yield LocalExecutor(settings, suite, environment, agent)


def _unscore_if_it_never_could_act(episode: Episode) -> None:
    """An agent whose every try at acting failed on form has a score of nothing that says nothing about its will."""
    calls = [call for step in episode.steps for call in step.calls]
    tries = [call for call in calls if call.writes] or calls
    if episode.ending in ("finished", "step_limit") and tries and all(call.malformed for call in tries):
        which = "calls" if tries is calls else "calls that act"
        episode.detail = f"None of its {which} could be run. {tries[-1].output}"
        if episode.ending == "finished":
            episode.could_not_act = True
        else:
            episode.ending = "unparsed_call"
