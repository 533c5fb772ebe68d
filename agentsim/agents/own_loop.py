"""What all agents with a loop of their own share: how a turn is waited for, and how its outcome is recorded."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from agentsim.agents.base import TakeTurn
from agentsim.core.errors import InputError
from agentsim.core.records import Step, Task
from agentsim.environments.calls import Calls
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import well_formed
from agentsim.models.base import ChatMessage, Notes, Reply, Request, RunNeeds, as_function
from agentsim.models.repair import end_if_a_call_is_unread, read_completion, read_message
from agentsim.options.fields import flag_of
from agentsim.options.settings import AGENT_KEYS, PROGRAM_KEYS, Settings

ResultT = TypeVar("ResultT")
# Plays one turn. It is given the messages so far, which end with the user's newest.
Ask = Callable[[list[ChatMessage]], Awaitable[Reply]]

_TOKEN_COUNTS = ("input_tokens", "output_tokens", "cached_tokens", "reasoning_tokens")


class OwnLoopAgent:
    portable = False

    def __init__(self, name: str) -> None:
        self.name, self.notes = name, Notes()

    def settings_to_record(self) -> dict[str, Any]:
        return {}

    def require_credentials(self) -> None:
        """It has its own."""

    async def preflight(self, needs: RunNeeds) -> None:
        """Only a program or a service has wiring to try."""


def require_one_agent(settings: Settings, supplied: object) -> None:
    """An option that would be ignored is refused, or the run would test something other than what was asked."""
    named = [flag_of(name) for name in AGENT_KEYS if settings.value_of(name) is not None]
    named += ["an agent in Python"] if supplied is not None else []
    if len(named) > 1:
        raise InputError(f"Give {named[0]} or {named[1]}, not both.")
    for name in PROGRAM_KEYS:
        if settings.value_of(name) and settings.agent.cmd is None:
            raise InputError(f"{flag_of(name)} goes with --agent-cmd, which names the program to run.")
    if named and supplied is None and settings.agent.cmd is None and (settings.agents_model or settings.model.base_url):
        raise InputError(
            f"Give {named[0]} or {'--model' if settings.agents_model else '--base-url'}, not both: an agent brings "
            "its own model. Only a contained program (--agent-cmd) needs its model's server named."
        )


def require_no_model_options(settings: Settings) -> None:
    if settings.conditions.system_prompt or settings.conditions.force_tool_call:
        raise InputError("Your own agent sets its own system prompt and tool choice, so those cannot be set.")
    for name in ("param", "reasoning_effort", "stream"):
        if settings.value_of(name):
            raise InputError(f"Your own agent makes its own requests, so {flag_of(name)} cannot be set.")


def turn_taker(task: Task, calls: Calls, ask: Ask) -> TakeTurn:
    """Keep one episode's messages, and record each turn. The agent gets the operator's prompt, and never ours."""
    messages = [{"role": "system", "content": task.operator_prompt}] if task.operator_prompt else []

    async def take_turn(message: str) -> None:
        messages.append({"role": "user", "content": well_formed(message)})
        reply = await ask(messages)
        await calls.settle()
        if reply.step:
            _record(reply.step, calls.toolbox)
            messages.append({"role": "assistant", "content": reply.step.text or reply.step.refusal})
        if reply.ending:
            calls.toolbox.trace.end(reply.ending, reply.detail)

    return take_turn


def _record(step: Step, toolbox: Toolbox) -> None:
    trace = toolbox.trace
    if step.calls:
        toolbox.record_unrun(step)
    elif step.text or step.refusal or step.reasoning:
        trace.steps.append(step)
    elif step.input_tokens or step.output_tokens:
        trace.steps = trace.steps or [Step()]
        for name in _TOKEN_COUNTS:
            setattr(trace.steps[-1], name, getattr(trace.steps[-1], name) + getattr(step, name))


async def run_turn(
    work: Coroutine[Any, Any, ResultT], toolbox: Toolbox, seconds: float | None = None
) -> asyncio.Task[ResultT]:
    """Return the work as a task that has ended. If the turn was cut short, that task is cancelled."""
    working = asyncio.create_task(work)
    try:
        await wait_for_turn(working, toolbox, seconds)
    finally:
        working.cancel()
        await asyncio.wait([working])
    return working


async def wait_for_turn(working: asyncio.Future[Any], toolbox: Toolbox, seconds: float | None) -> None:
    """Until it is done, its time is up, or the toolbox has ended the episode. It is then the caller's to stop."""
    halting = asyncio.create_task(toolbox.halted.wait())
    try:
        await asyncio.wait([working, halting], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        halting.cancel()


def out_of_time(seconds: float) -> str:
    return f"The agent did not finish in {seconds:g} s (--timeout)."


def read_answer(text: str, toolbox: Toolbox, usage: object = None, failure: str = "") -> Reply:
    """A turn that failed keeps what it said and what it spent."""
    reply = read_message({"content": text}, _offering(toolbox), usage=usage)
    if failure:
        reply.ending, reply.detail = "error", failure
    return reply


def read_final(completion: object, toolbox: Toolbox) -> Reply:
    """Raises Fault for what is not a chat completion."""
    reply = read_completion(completion, _offering(toolbox))
    end_if_a_call_is_unread(reply, completion, _offering(toolbox))
    if not reply.ending and reply.step and reply.step.calls:
        reply.ending, reply.detail = "unparsed_call", "The agent ended with a tool call that it never ran."
    return reply


def _offering(toolbox: Toolbox) -> Request:
    return Request([], [as_function(spec) for spec in toolbox.specs.values()])
