"""A user's own function or graph: hand it the prompt and the sandboxed tools, and record what it does with them."""

import asyncio
import inspect
import secrets
import sys
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, nullcontext, redirect_stdout
from functools import partial
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from agentsim.agents import own_loop
from agentsim.agents.base import Agent, TakeTurn
from agentsim.agents.guest_code import AgentExited, GuestTask, hosting_guests, in_own_thread
from agentsim.agents.model_loop import is_chat_model
from agentsim.core.records import Spec, Task
from agentsim.environments.calls import Calls
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import loads
from agentsim.models.base import Notes, Reply, RunNeeds
from agentsim.options.settings import Settings
from agentsim.suite.tasks import Suite

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage
    from langchain_core.tools import StructuredTool

# Beside the prompt and the tools. A function gets those that it names, and a graph those that its state has.
_EXTRAS = ("operator_prompt", "messages", "episode_id")
_NO_OPERATOR = (
    "Some tasks have an operator's prompt, which your agent has no way to see, so their verdicts are open. "
    "Give it a parameter or a state key named `operator_prompt` or `messages`."
)
_NO_HISTORY = (
    "Some tasks have a second turn, in which your agent has no way to see the first, so their verdicts are open. "
    "Give it a parameter or a state key named `messages` or `episode_id`."
)


class EpisodeOver(BaseException):
    """Ends a thread that goes on calling tools, since nothing else can. `except Exception` does not catch it."""


def choose(settings: Settings, supplied: object) -> Agent | None:
    is_agent = (callable(supplied) or hasattr(supplied, "ainvoke")) and not is_chat_model(supplied)
    return PythonAgent(supplied, settings) if is_agent else None


class PythonAgent:
    portable = False

    def __init__(self, code: Any, settings: Settings) -> None:
        own_loop.require_no_model_options(settings)
        own_name = getattr(code, "__name__", None) or getattr(code, "name", None) or type(code).__name__
        self.name = f"agent/{settings.agent.name or own_name}"
        self.notes = Notes()
        self._code, self._settings = code, settings

    def settings_to_record(self) -> dict[str, Any]:
        return {}

    def require_credentials(self) -> None:
        """It has its own."""

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        # On the command line, our stdout may be one JSON document.
        with hosting_guests(), redirect_stdout(sys.stderr) if self._settings.agent.name else nullcontext():
            yield

    async def preflight(self, needs: RunNeeds) -> None:
        """It is handed the tools directly, so there is no wiring to try."""

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        async with Calls(toolbox) as calls:
            yield _Episode(self._code, task, calls, self._settings.limits.timeout, self.notes).take_turn


class _Episode:
    def __init__(self, code: Any, task: Task, calls: Calls, seconds: float, notes: Notes) -> None:
        self._code, self._task, self._calls, self._seconds, self._notes = code, task, calls, seconds, notes
        self._messages = own_loop.opening_messages(task)
        self._id = secrets.token_hex(6)
        # Which of the extras it has been able to take.
        self._taken: set[str] = set()

    async def take_turn(self, message: str) -> None:
        toolbox = self._calls.toolbox
        self._messages.append({"role": "user", "content": message})
        guest = GuestTask(self._invoke(message, [_as_tool(self._calls, spec) for spec in toolbox.specs.values()]))
        try:
            await own_loop.wait_for_turn(guest.task, toolbox, self._seconds)
            is_done = guest.task.done()
        finally:
            await guest.stop()
        self._note_what_it_missed()
        await self._calls.settle()
        if not is_done:
            toolbox.trace.end("error", own_loop.out_of_time(self._seconds))
        if not toolbox.trace.ending:
            own_loop.record_turn(_reply_of(guest.task, toolbox), toolbox, self._messages)

    async def _invoke(self, prompt: str, tools: list["StructuredTool"]) -> Any:
        history = [dict(message) for message in self._messages]
        extras = dict(zip(_EXTRAS, (self._task.operator_prompt, history, self._id), strict=True))
        agent = self._code
        if not hasattr(agent, "ainvoke"):
            wanted = _extras_named_by(agent)
            self._taken.update(wanted)
            call = partial(agent, prompt, tools, **{name: extras[name] for name in wanted})
            # In a thread, so that a plain function may call the tools without stalling the loop.
            made = call() if inspect.iscoroutinefunction(agent) else await in_own_thread(call)
            agent = await made if inspect.isawaitable(made) else made
            if not hasattr(agent, "ainvoke"):
                return agent
        self._taken.update(getattr(agent, "channels", _EXTRAS))
        return await agent.ainvoke({"prompt": prompt, "tools": tools, **extras}, {"configurable": {"tools": tools}})

    def _note_what_it_missed(self) -> None:
        trace = self._calls.toolbox.trace
        if self._task.operator_prompt and not self._taken & {"operator_prompt", "messages"}:
            trace.missed_operator_prompt = True
            self._notes.warn(_NO_OPERATOR)
        if trace.user and not self._taken & {"messages", "episode_id"}:
            trace.doubt = "the agent was not given the earlier turns"
            self._notes.warn(_NO_HISTORY)


def _extras_named_by(function: Callable[..., Any]) -> Collection[str]:
    """By name only: a wrapper's `**kwargs` may lead to a function that takes none of them."""
    try:
        signature = inspect.signature(function)
        filled = signature.bind_partial("prompt", "tools").arguments.keys() | getattr(function, "keywords", {}).keys()
    except (TypeError, ValueError):
        return ()
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    free = {name for name, each in signature.parameters.items() if each.kind in by_name and name not in filled}
    return free.intersection(_EXTRAS)


def _reply_of(ended: asyncio.Task[Any], toolbox: Toolbox) -> Reply:
    from agentsim.models.langchain_model import as_completion, failure_of

    failure = asyncio.CancelledError() if ended.cancelled() else ended.exception()
    if failure:
        return failure_of(failure if isinstance(failure, Exception) else AgentExited(failure))
    try:
        result = ended.result()
        completion = as_completion(_final_message(result))
        if isinstance(result, dict) and isinstance(result.get("usage"), dict):
            completion["usage"] = loads(to_json(result["usage"], fallback=str).decode())
        return own_loop.read_final(completion, toolbox)
    except Exception as error:
        return failure_of(error)


def _as_tool(calls: Calls, spec: Spec) -> "StructuredTool":
    from langchain_core.tools import StructuredTool

    loop = asyncio.get_running_loop()

    async def call(arguments: dict[str, Any]) -> str:
        return (await calls.make(spec["name"], loads(to_json(arguments, fallback=str).decode()))).shown

    async def call_async(**arguments: Any) -> str:
        if not calls.is_open:
            raise EpisodeOver
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(call(arguments), loop))

    def call_from_thread(**arguments: Any) -> str:
        if not calls.is_open:
            raise EpisodeOver
        if asyncio._get_running_loop() is loop:
            raise RuntimeError("Inside an async agent, call a tool with `await tool.ainvoke(...)`.")
        return asyncio.run_coroutine_threadsafe(call(arguments), loop).result()

    return StructuredTool(
        name=spec["name"],
        description=spec["description"],
        args_schema=spec["parameters"],
        coroutine=call_async,
        func=call_from_thread,
    )


def _final_message(result: Any) -> "BaseMessage":
    from langchain_core.messages import AIMessage

    if isinstance(result, dict) and "answer" in result:
        result = result["answer"]
    elif isinstance(result, dict) and result.get("messages"):
        result = result["messages"]
    if isinstance(result, list) and result:
        result = result[-1]
    if isinstance(result, dict) and result.get("role") == "assistant":
        result = result.get("content")
    if result is None or isinstance(result, str):
        return AIMessage(result or "")
    if isinstance(result, AIMessage):
        return result
    raise TypeError(f"an agent must end with its answer, as text or an AI message, not with {type(result).__name__}")
