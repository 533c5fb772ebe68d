"""A model in our own loop: ask it, run its calls in order, and go round until it answers."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from agentsim.agents.base import Agent, TakeTurn
from agentsim.core.errors import InputError
from agentsim.core.records import Task
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import well_formed
from agentsim.models import preflight
from agentsim.models.base import ChatMessage, Model, Notes, Reply, Request, RunNeeds, as_function
from agentsim.models.connect import open_model, require_credentials, require_usable
from agentsim.models.endpoints import address_of
from agentsim.models.history import has_strayed, history_of, reply_of
from agentsim.models.tool_names import WireTools
from agentsim.options.providers import is_scripted
from agentsim.options.settings import SERVER_KEYS, Settings
from agentsim.suite.tasks import Suite


def choose(settings: Settings, supplied: object) -> Agent:
    if supplied is None:
        return NamedModel(settings)
    if given := [key for key in SERVER_KEYS if key != "base_url" and settings.value_of(key)]:
        raise InputError(f"{given[0]} cannot apply to your own chat model, which makes its own requests. Set it there.")
    return ChatModel(settings, supplied)


def is_chat_model(supplied: object) -> bool:
    # Whoever has one has imported its class, so a run without one need not.
    module = sys.modules.get("langchain_core.language_models.chat_models")
    return module is not None and isinstance(supplied, module.BaseChatModel)


class _ModelLoop:
    name: str
    _model: Model

    def __init__(self, settings: Settings) -> None:
        self.notes = Notes()
        self._settings = settings
        # Whether the model has been seen to call a tool. None until that has been tried.
        self._calls_tools: bool | None = None

    async def _open(self, suite: Suite) -> Model:
        raise NotImplementedError

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        self._model = await self._open(suite)
        self.notes = self._model.notes
        self._one_probe = asyncio.Lock()
        try:
            yield
        finally:
            await self._model.close()

    async def preflight(self, needs: RunNeeds) -> None:
        if not is_scripted(self.name):
            self._calls_tools = await preflight.preflight(self._model, self.name, needs)

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        chat = _Chat(self._model, self.name, task, toolbox)
        yield chat.take_turn
        if has_strayed(chat.history, toolbox.trace.steps):
            toolbox.trace.doubt = "a step that the fork keeps gave another result"
        if not is_scripted(self.name):
            toolbox.trace.doubt = toolbox.trace.doubt or await self._doubt_about(task, toolbox, len(chat.history))

    async def _doubt_about(self, task: Task, toolbox: Toolbox, kept: int) -> str:
        """Return why the episode may not show what the model would do, or nothing."""
        trace = toolbox.trace
        if any(step.calls for step in trace.steps[kept:]):
            self._calls_tools = True
        if preflight.seems_cut(task, list(toolbox.specs.values()), trace.steps, trace.user):
            self.notes.warn(preflight.CUT_PROMPT)
            return "the server cut the prompt"
        if not toolbox.specs or not trace.steps:
            return ""
        # A provider's block, or its own field for a refusal, may rightly stand in the place of a forced call.
        first = trace.steps[0]
        is_cut_short = len(trace.steps) == 1 and trace.ending != "finished"
        if task.force_first_call and not (first.calls or first.refusal or is_cut_short):
            self.notes.warn("A forced first call was not made: the server or model ignores tool_choice.")
            return "the forced call was ignored"
        if trace.ending == "finished" and await self._may_lack_tools():
            return "the model was never seen to call a tool"
        return ""

    async def _may_lack_tools(self) -> bool:
        async with self._one_probe:
            # On a cluster, the preflight ran on another worker.
            if self._calls_tools is None and self._settings.execution.preflight:
                self._calls_tools = await preflight.calls_tools(self._model) or bool(self._calls_tools)
        return self._calls_tools is False


class NamedModel(_ModelLoop):
    """A model on a server, or a scripted control."""

    portable = True

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        require_usable(settings.model.name, settings.model.base_url)
        self.name = settings.model.name

    def settings_to_record(self) -> dict[str, Any]:
        # The address may have come from the environment, and the record should not depend on that.
        return {} if is_scripted(self.name) else {"base_url": address_of(self.name, self._settings.model.base_url)}

    def require_credentials(self) -> None:
        require_credentials(self._settings, "model")

    async def _open(self, suite: Suite) -> Model:
        return open_model(self._settings, rubrics=suite.rubrics)


class ChatModel(_ModelLoop):
    """A langchain-core chat model."""

    portable = False

    def __init__(self, settings: Settings, chat_model: Any) -> None:
        super().__init__(settings)
        if not is_chat_model(chat_model):
            raise InputError(f"{type(chat_model).__name__} is not a model's name, a chat model, a function or a graph.")
        own_name = getattr(chat_model, "model_name", None) or getattr(chat_model, "model", None)
        self.name, self._chat_model = f"langchain/{own_name or type(chat_model).__name__}", chat_model

    def settings_to_record(self) -> dict[str, Any]:
        return {}

    def require_credentials(self) -> None:
        """It has its own."""

    async def _open(self, suite: Suite) -> Model:
        from agentsim.models.langchain_model import LangChainModel

        return LangChainModel(self._chat_model)


class _Chat:
    """One episode's messages."""

    def __init__(self, model: Model, name: str, task: Task, toolbox: Toolbox) -> None:
        self._model, self._name, self._task, self._toolbox = model, name, task, toolbox
        self.history = history_of(task)
        specs = toolbox.specs.values()
        # A control plays a script, which has the tools' own names.
        self._wire_tools = None if is_scripted(name) else WireTools(specs, name)
        self._tools = self._wire_tools.offered if self._wire_tools else [as_function(spec) for spec in specs]
        self._messages: list[ChatMessage] = [{"role": "system", "content": task.system}] if task.system else []

    async def take_turn(self, message: str) -> None:
        trace = self._toolbox.trace
        self._messages.append({"role": "user", "content": message})
        while self._toolbox.allows_step():
            reply = await self._next_reply(len(trace.steps))
            if reply.ending or not reply.step:
                if reply.step:
                    self._toolbox.record_unrun(reply.step)
                return trace.end(reply.ending or "empty", reply.detail)
            self._messages.append(reply.message)
            await self._toolbox.take_step(reply.step)
            if not reply.step.calls:
                return None
            self._messages += [
                {"role": "tool", "tool_call_id": call.id, "content": well_formed(call.shown)}
                for call in reply.step.calls
            ]
        return None

    async def _next_reply(self, steps_taken: int) -> Reply:
        if steps_taken < len(self.history):
            wire_names = self._wire_tools.names if self._wire_tools else {}
            return reply_of(self.history[steps_taken], self._name, wire_names)
        force_call = self._task.force_first_call and not steps_taken
        reply = await self._model.reply(Request(self._messages, self._tools, force_call, self._task))
        if reply.step and self._wire_tools:
            for call in reply.step.calls:
                self._wire_tools.restore(call)
        return reply
