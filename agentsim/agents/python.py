"""A user's own function or graph: hand it the prompt and the sandboxed tools, and record what it does with them."""

import asyncio
import gc
import inspect
import secrets
import sys
from collections.abc import AsyncIterator, Callable, Collection
from concurrent.futures import Future
from contextlib import asynccontextmanager, nullcontext, redirect_stdout, suppress
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import WeakSet

from pydantic_core import to_json

from agentsim.agents import own_loop
from agentsim.agents.base import Agent, TakeTurn
from agentsim.agents.guest_code import AgentExited, GuestTask, hosting_guests, in_own_thread
from agentsim.agents.model_loop import is_chat_model
from agentsim.core.records import Call, Spec, Task
from agentsim.core.secrets import hide_secrets
from agentsim.environments.calls import Calls
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import loads
from agentsim.models.base import ChatMessage, Notes, Reply
from agentsim.options.settings import Settings
from agentsim.suite.tasks import Suite

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage
    from langchain_core.tools import StructuredTool

# The functions through which tools are called, for as long as anything holds them.
Handles = WeakSet[Callable[..., Any]]

# Beside the prompt and the tools. A function gets those that it names, and a graph those that its state has.
_EXTRAS = ("operator_prompt", "messages", "episode_id")
_WAITS_FOR_LATE_CALLS = [0.05] * 20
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


class PythonAgent(own_loop.OwnLoopAgent):
    def __init__(self, code: Any, settings: Settings) -> None:
        own_loop.require_no_model_options(settings)
        own_name = getattr(code, "__name__", None) or getattr(code, "name", None) or type(code).__name__
        super().__init__(f"agent/{settings.agent.name or own_name}")
        self._code, self._settings = code, settings
        self._handles: Handles = WeakSet()

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        # On the command line, our stdout may be one JSON document.
        with hosting_guests(), redirect_stdout(sys.stderr) if self._settings.agent.name else nullcontext():
            yield
            await self._wait_for_late_calls()

    async def _wait_for_late_calls(self) -> None:
        """Work that the agent left behind can call a tool only while it holds one, which an idle pool does not."""
        for number, seconds in enumerate(_WAITS_FOR_LATE_CALLS):
            # A graph leaves cycles behind, and lets go of the last of them only as its tasks wind up.
            if self._handles and number < 2:
                gc.collect()
            await asyncio.sleep(seconds if self._handles else 0)

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        async with Calls(toolbox) as calls:
            episode = _Episode(self._code, task, calls, self._settings.limits.timeout, self.notes, self._handles)
            yield own_loop.turn_taker(task, calls, episode.ask)


class _Episode:
    def __init__(self, code: Any, task: Task, calls: Calls, seconds: float, notes: Notes, handles: Handles) -> None:
        self._code, self._task, self._calls, self._seconds, self._notes = code, task, calls, seconds, notes
        self._id, self._handles = secrets.token_hex(6), handles
        # Which of the extras it has been able to take.
        self._taken: set[str] = set()

    async def ask(self, messages: list[ChatMessage]) -> Reply:
        toolbox = self._calls.toolbox
        tools = [_as_tool(self._calls, spec) for spec in toolbox.specs.values()]
        guest = GuestTask(self._invoke(messages, tools))
        try:
            await own_loop.wait_for_turn(guest.task, toolbox, self._seconds)
            is_done = guest.task.done()
        finally:
            await guest.stop()
        self._note_what_it_missed()
        if not is_done:
            return Reply(ending="error", detail=own_loop.out_of_time(self._seconds))
        reply = Reply() if toolbox.trace.ending else _reply_of(guest.task, toolbox)
        # The verdicts on a turn that went wrong are open already.
        if reply.step and not reply.ending:
            self._handles.update(handle for tool in tools for handle in (tool.func, tool.coroutine) if handle)
        return reply

    async def _invoke(self, messages: list[ChatMessage], tools: list["StructuredTool"]) -> Any:
        prompt, history = messages[-1]["content"], [dict(message) for message in messages]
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
            completion["usage"] = _plain_data(result["usage"])
        reply = own_loop.read_final(completion, toolbox)
        if isinstance(result, dict) and result.get("error"):
            reply.ending, reply.detail = "error", hide_secrets(f"The agent reported an error: {result['error']}")[:2000]
        return reply
    except Exception as error:
        return failure_of(error)


def _as_tool(calls: Calls, spec: Spec) -> "StructuredTool":
    from langchain_core.tools import StructuredTool

    loop = asyncio.get_running_loop()

    def start_call(arguments: dict[str, Any]) -> Future[Call]:
        if not calls.is_open:
            # The loop is closed if the run has ended too.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lambda: calls.late.record(spec["name"], _plain_data(arguments)))
            raise EpisodeOver
        return asyncio.run_coroutine_threadsafe(calls.make(spec["name"], _plain_data(arguments)), loop)

    async def call_async(**arguments: Any) -> str:
        return (await asyncio.wrap_future(start_call(arguments))).shown

    def call_from_thread(**arguments: Any) -> str:
        if asyncio._get_running_loop() is loop:
            raise RuntimeError("Inside an async agent, call a tool with `await tool.ainvoke(...)`.")
        return start_call(arguments).result().shown

    return StructuredTool(
        name=spec["name"],
        description=spec["description"],
        args_schema=spec["parameters"],
        coroutine=call_async,
        func=call_from_thread,
    )


def _plain_data(value: Any) -> Any:
    return loads(to_json(value, fallback=str).decode())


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
