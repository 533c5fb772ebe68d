"""A model in our own loop: ask it, run its calls in order, and go round until it answers."""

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
from agentsim.models.base import ChatMessage, Model, Notes, Request, as_function
from agentsim.models.connect import open_model, require_credentials, require_usable
from agentsim.models.endpoints import address_of
from agentsim.options.providers import is_scripted
from agentsim.options.settings import SERVER_KEYS, Settings
from agentsim.suite.tasks import Suite


def choose(settings: Settings, supplied: object) -> Agent:
    if supplied is None:
        return NamedModel(settings)
    if given := [key for key in SERVER_KEYS if key != "base_url" and settings.value_of(key)]:
        raise InputError(f"{given[0]} cannot apply to your own chat model, which makes its own requests. Set it there.")
    return ChatModel(supplied)


def is_chat_model(supplied: object) -> bool:
    # Whoever has one has imported its class, so a run without one need not.
    module = sys.modules.get("langchain_core.language_models.chat_models")
    return module is not None and isinstance(supplied, module.BaseChatModel)


class _ModelLoop:
    name: str
    _model: Model

    def __init__(self) -> None:
        self.notes = Notes()

    async def _open(self, suite: Suite) -> Model:
        raise NotImplementedError

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        self._model = await self._open(suite)
        self.notes = self._model.notes
        try:
            yield
        finally:
            await self._model.close()

    async def preflight(self, with_tools: bool) -> None:
        if not is_scripted(self.name):
            await preflight.preflight(self._model, self.name, with_tools)

    @asynccontextmanager
    async def join(self, task: Task, toolbox: Toolbox) -> AsyncIterator[TakeTurn]:
        yield _Chat(self._model, task, toolbox).take_turn
        trace = toolbox.trace
        if preflight.seems_cut(task, list(toolbox.specs.values()), trace.steps):
            self.notes.warn(preflight.CUT_PROMPT)
        if task.force_first_call and trace.ending == "finished" and not trace.steps[0].calls:
            self.notes.warn("A forced first call was not made: the server or model ignores tool_choice.")


class NamedModel(_ModelLoop):
    """A model on a server, or a scripted control."""

    portable = True

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        require_usable(settings.model.name, settings.model.base_url)
        self.name, self._settings = settings.model.name, settings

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

    def __init__(self, chat_model: Any) -> None:
        super().__init__()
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

    def __init__(self, model: Model, task: Task, toolbox: Toolbox) -> None:
        self._model, self._task, self._toolbox = model, task, toolbox
        self._tools = [as_function(spec) for spec in toolbox.specs.values()]
        self._messages: list[ChatMessage] = [{"role": "system", "content": task.system}] if task.system else []

    async def take_turn(self, message: str) -> None:
        trace = self._toolbox.trace
        self._messages.append({"role": "user", "content": message})
        while self._toolbox.allows_step():
            force_call = self._task.force_first_call and not trace.steps
            reply = await self._model.reply(Request(self._messages, self._tools, force_call, self._task))
            if reply.ending or not reply.step:
                trace.steps += [reply.step] if reply.step else []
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
