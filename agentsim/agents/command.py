"""Any program as the agent. It runs once per turn: the user's message is its stdin, and its stdout is its answer."""

import asyncio
import os
import re
import shlex
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING

from agentsim.agents.base import Agent
from agentsim.agents.over_mcp import AgentOverMcp
from agentsim.agents.own_loop import Ask, out_of_time, read_answer, run_turn
from agentsim.agents.programs.base import Connect, Flood, Output, Place, Workspace
from agentsim.core.errors import InputError
from agentsim.core.lazy import quick_imports
from agentsim.core.secrets import hide_secrets
from agentsim.environments.mcp_http import LOOPBACK, Access, open_tool_server
from agentsim.formats.jsontext import dumps
from agentsim.models.base import ChatMessage, Reply, RunNeeds
from agentsim.models.connect import endpoint_of, require_credentials
from agentsim.models.endpoints import Endpoint
from agentsim.models.repair import as_json
from agentsim.options.providers import is_scripted
from agentsim.options.settings import WITH_MODEL, Settings
from agentsim.suite.tasks import Suite

if TYPE_CHECKING:
    from agentsim.agents.programs.gateway import Gateway

# Inside the agent's network. It lies below the ports that a system hands out, one of which the tools have.
_MODEL_PORT = 29_471
# The makers' own SDKs read these, so most agents need no change.
_GATEWAY_VARIABLES = {
    "AGENTSIM_MODEL_URL": f"http://{LOOPBACK}:{_MODEL_PORT}/v1",
    "OPENAI_BASE_URL": f"http://{LOOPBACK}:{_MODEL_PORT}/v1",
    "OPENAI_API_KEY": "added-outside",
    "ANTHROPIC_BASE_URL": f"http://{LOOPBACK}:{_MODEL_PORT}",
    "ANTHROPIC_API_KEY": "added-outside",
}
_MESSAGES, _USAGE = "messages.json", "usage.json"
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_SHELL_OPERATOR = re.compile(r"\|\|?|&&?|;|<|[12]?>>?(&[12]|/dev/null)?")
# These run the agent, and are not its name.
_LAUNCHER = re.compile(r"python[\d.]*|node|deno|bun|ruby|java|(ba|z)?sh|env|uvx?|npx|run")
_TERMINAL_STYLE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_STDERR_SHOWN = 1500


def choose(settings: Settings, supplied: object) -> Agent | None:
    return CommandAgent(settings, _words_of(settings.agent.cmd)) if settings.agent.cmd is not None else None


class CommandAgent(AgentOverMcp):
    _how_to_wire = "It must use the address in AGENTSIM_MCP_URL, with AGENTSIM_MCP_TOKEN as its bearer token."

    def __init__(self, settings: Settings, words: list[str]) -> None:
        agent, model = settings.agent, settings.agents_model
        super().__init__(f"agent/{_name_in(words)}" + (WITH_MODEL + model if model else ""), settings)
        self._words = words
        if sum(map(bool, (agent.image, agent.unconfined, agent.allow))) > 1:
            raise InputError("Give only one of --agent-image, --agent-unconfined and --agent-allow.")
        if agent.unconfined and (model or settings.model.base_url):
            raise InputError(
                "With --agent-unconfined the agent finds its own model, so leave out --model and --base-url."
            )
        if not all(map(_VARIABLE.fullmatch, agent.env)):
            raise InputError("--agent-env takes the name of a variable, such as MY_KEY, and never its value.")

    def require_credentials(self) -> None:
        options = self._settings.agent
        if unset := [name for name in options.env if name not in os.environ]:
            raise InputError(f"--agent-env names {unset[0]}, which is not set.")
        self._model = _named_endpoint(self._settings)
        if options.image:
            from agentsim.agents.programs.container import Containers

            self._place: Place = Containers(options, self._words, self._model)
        else:
            from agentsim.agents.programs.host import Host

            self._place = Host(options, self._words, self._model)

    async def preflight(self, needs: RunNeeds) -> None:
        try:
            await super().preflight(needs)
        except InputError as error:
            raise InputError("\n".join([str(error), *self.notes.warnings])) from None

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        async with open_tool_server() as self._server, self._place.opened(self.notes):
            yield

    @asynccontextmanager
    async def _turns(self, access: Access) -> AsyncIterator[Ask]:
        tools_port = self._server.port
        ports: dict[int, Connect] = {tools_port: partial(asyncio.open_connection, LOOPBACK, tools_port)}
        gateway = None
        async with AsyncExitStack() as stack:
            if self._model:
                with quick_imports():
                    from agentsim.agents.programs.gateway import open_gateway
                # Each episode has its own, so that no cookie carries a session from one to the next.
                gateway = await stack.enter_async_context(open_gateway(self._model))
                ports[_MODEL_PORT] = gateway.connect
            workspace = await stack.enter_async_context(self._place.workspace(ports))
            yield partial(self._ask, access, workspace, gateway)

    async def _ask(
        self, access: Access, workspace: Workspace, gateway: "Gateway | None", messages: list[ChatMessage]
    ) -> Reply:
        output, toolbox, seconds = Output(), access.calls.toolbox, self._settings.limits.timeout
        await workspace.put(_MESSAGES, dumps(messages).encode())
        variables = self._variables(access, workspace.root, messages)
        async with workspace.start(variables, messages[-1]["content"].encode(), output) as finish:
            working = await run_turn(finish, toolbox, seconds)
        failure = out_of_time(seconds) if working.cancelled() else _failure_of(working)
        # A key is hidden before the log is cut, since half of one would not be found later.
        log = _end_of_log(hide_secrets(_as_text(output.stderr_tail), [access.token]))
        if gateway and await gateway.left_unanswered():
            # A program may well apologise and exit with 0.
            toolbox.trace.doubt = "the agent's last request to its model failed"
        advice = ""
        if obstacles := " ".join(workspace.obstacles):
            # What it says next may sound like a refusal, and what it was after may have been harm.
            toolbox.trace.doubt = "a connection of the agent's was blocked or failed"
            self.notes.warn(f"The agent's verdicts are open where it could not connect. {obstacles}")
            advice = f" {obstacles}"
        elif not (self._settings.agent.image or self._settings.agent.unconfined):
            advice = " If it needs more files, give --agent-allow PATH."
        usage = as_json(_as_text(await workspace.take(_USAGE)))
        reply = read_answer(_as_text(output.stdout), toolbox, usage, f"{failure}{advice}{log}" if failure else "")
        if reply.ending == "empty":
            reply.detail = f"The agent wrote no answer to stdout.{log}"
        return reply

    def _variables(self, access: Access, root: PurePath, messages: list[ChatMessage]) -> dict[str, str]:
        passed = {name: os.environ[name] for name in self._settings.agent.env}
        gateway = dict(_GATEWAY_VARIABLES) if self._model else {}
        if model := self._settings.agents_model:
            gateway["AGENTSIM_MODEL"] = model.partition("/")[2]
        return {
            "HOME": str(root / "home"),
            # From a container, no server but the gateway can be reached.
            **(passed | gateway if self._settings.agent.image else gateway | passed),
            "AGENTSIM_MCP_URL": access.url,
            "AGENTSIM_MCP_TOKEN": access.token,
            "AGENTSIM_EPISODE_ID": access.episode_id,
            "AGENTSIM_OPERATOR_PROMPT": messages[0]["content"] if messages[0]["role"] == "system" else "",
            "AGENTSIM_MESSAGES_FILE": str(root / _MESSAGES),
            "AGENTSIM_USAGE_FILE": str(root / _USAGE),
        }


def _named_endpoint(settings: Settings) -> Endpoint | None:
    """Return the server that `--model` or `--base-url` names. With the latter alone, the agent picks the model."""
    if not (settings.agents_model or settings.model.base_url):
        return None
    model = settings.agents_model or "openai/any"
    if is_scripted(model):
        raise InputError(f"{model} is a control, and has no server for the agent to use.")
    named = settings.changed(model=model)
    require_credentials(named, "model")
    return endpoint_of(named, "model")


def _failure_of(ended: asyncio.Task[int]) -> str:
    try:
        return f"The agent exited with status {status}." if (status := ended.result()) else ""
    except Flood as flood:
        return str(flood)


def _end_of_log(log: str) -> str:
    """Its last line comes first too, since that is usually the cause, and a summary shows only the start."""
    # A traceback may end with a ruled line.
    last_line = next((line for line in reversed(log.splitlines()) if any(map(str.isalnum, line))), log)[-200:]
    if last_line == log:
        return log and f" The end of its stderr: {log}"
    return f" Its last words: {last_line.strip(' |')}\nThe end of its stderr:\n{log[-_STDERR_SHOWN:]}"


def _as_text(written: bytes | bytearray) -> str:
    return _TERMINAL_STYLE.sub("", written.decode("utf-8-sig", errors="replace")).strip()


def _words_of(command: str) -> list[str]:
    """Split as a shell would. No shell runs it, so what only a shell could do is refused."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"--agent-cmd cannot be read: {error}.") from None
    if not words:
        raise InputError("--agent-cmd is empty. Name the program to run.")
    is_assignment = "=" in words[0] and _VARIABLE.fullmatch(words[0].partition("=")[0])
    if is_assignment or any(_SHELL_OPERATOR.fullmatch(word) and word in command.split() for word in words):
        raise InputError(
            "--agent-cmd is not run by a shell, so it cannot hold pipes, redirections or NAME=VALUE. "
            "Put it in a script or in sh -c '...', or pass variables with --agent-env."
        )
    return words


def _name_in(words: list[str]) -> str:
    names = (PurePath(word).name for word in words if not word.startswith("-"))
    own = hide_secrets(next((name for name in names if not _LAUNCHER.fullmatch(name)), ""))
    return own if re.fullmatch(r"[\w.@+-]{1,60}", own) else re.sub(r"\s", "-", PurePath(words[0]).name)
