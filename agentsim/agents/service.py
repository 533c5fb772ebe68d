"""A long-running HTTP service as the agent. Each turn is one POST, with the messages and the way to the tools."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from agentsim.agents.base import Agent
from agentsim.agents.over_mcp import AgentOverMcp
from agentsim.agents.own_loop import Ask, out_of_time, read_answer, read_final, run_turn
from agentsim.core.errors import InputError, RunStopped
from agentsim.core.secrets import Secrets
from agentsim.environments.mcp_http import Access, open_tool_server
from agentsim.environments.toolbox import Toolbox
from agentsim.models.base import ChatMessage, Reply
from agentsim.models.endpoints import Endpoint, is_web_address, without_login
from agentsim.models.faults import Fault, classify
from agentsim.models.network import proxy_for
from agentsim.models.repair import as_json
from agentsim.options.settings import Settings
from agentsim.options.stored import name_of_service
from agentsim.suite.tasks import Suite

if TYPE_CHECKING:
    from agentsim.models.transport import Transport

# The service has said that it did not take the request on. After any other failure it may have acted.
_BUSY = (429, 503)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 60
# A service lives on after the run, so its last calls may come after its last answer.
_WAIT_FOR_LATE_CALLS = 1.0
_FORMS = 'It must answer with {"answer": "TEXT"}, a chat completion, or plain text.'


def choose(settings: Settings, supplied: object) -> Agent | None:
    return ServiceAgent(settings, settings.agent.url.strip()) if settings.agent.url is not None else None


class ServiceAgent(AgentOverMcp):
    _how_to_wire = (
        "It must use the request's `mcp_url`, with `mcp_token` as its bearer token. That address is on this "
        "machine's loopback, so the service must run here too, and not in a container with a network of its own."
    )

    def __init__(self, settings: Settings, url: str) -> None:
        if not is_web_address(url) or " " in url:
            raise InputError("--agent-url is not a URL. Write it like http://127.0.0.1:8000/turn.")
        parts = urlsplit(url)
        super().__init__(name_of_service(parts.hostname, parts.path), settings)
        headers = {name.lower(): value for name, value in settings.model.header.items()}
        self._endpoint = Endpoint("", "", url, "", "", headers)
        self._secrets = Secrets(self._endpoint.secrets)

    def require_credentials(self) -> None:
        proxy_for(self._endpoint.url)

    @asynccontextmanager
    async def running(self, suite: Suite) -> AsyncIterator[None]:
        self.notes.warn("The service runs outside the sandbox: any tools of its own act on the real world.")
        async with open_tool_server() as self._server:
            yield
            await asyncio.sleep(_WAIT_FOR_LATE_CALLS)

    @asynccontextmanager
    async def _turns(self, access: Access) -> AsyncIterator[Ask]:
        from agentsim.models.transport import Transport

        # Each episode has its own, so that no cookie carries the service's session from one to the next.
        transport = Transport(self._endpoint.url, self._settings.limits.timeout, connections=1)
        try:
            yield partial(self._ask, transport, access)
        finally:
            await transport.close()

    async def _ask(self, transport: "Transport", access: Access, messages: list[ChatMessage]) -> Reply:
        toolbox = access.calls.toolbox
        working = await run_turn(self._post_until_taken(transport, access, messages), toolbox)
        try:
            # Only the toolbox cuts a turn short, and it has then given the episode its ending.
            return Reply() if working.cancelled() else working.result()
        except Fault as fault:
            fault.hide(self._secrets)
            return self._after_failure(fault, toolbox)

    async def _post_until_taken(self, transport: "Transport", access: Access, messages: list[ChatMessage]) -> Reply:
        trace = access.calls.toolbox.trace
        steps_before = len(trace.steps)
        for attempt in range(self._settings.limits.retries):
            try:
                return await self._post(transport, access, messages)
            except Fault as fault:
                if (fault.kind != "unreachable" and fault.status not in _BUSY) or len(trace.steps) > steps_before:
                    raise
                await asyncio.sleep(min(_LONGEST_PAUSE, fault.retry_after or _FIRST_PAUSE * 2**attempt))
        return await self._post(transport, access, messages)

    async def _post(self, transport: "Transport", access: Access, messages: list[ChatMessage]) -> Reply:
        body = {"messages": messages, "episode_id": access.episode_id, "mcp_url": access.url, "mcp_token": access.token}
        url = without_login(self._endpoint.url)
        response = await transport.post(url, self._endpoint.headers("authorization"), body)
        text, toolbox = response.text, access.calls.toolbox
        if not 200 <= response.status < 300:
            raise classify(response.status, as_json(text) or text, messages, response.retry_after)
        if response.status == HTTPStatus.ACCEPTED:
            toolbox.trace.doubt = "the service had not finished (202)"
        content_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
        return _read_reply(text, content_type, toolbox, self._secrets)

    def _after_failure(self, fault: Fault, toolbox: Toolbox) -> Reply:
        # An episode in which something has been done is kept, even when the run cannot go on.
        if (fault.kind == "unreachable" or fault.status == 401) and not toolbox.trace.steps:
            advice = "Give its key with --header." if fault.status else "Check that it is running, and --agent-url."
            raise RunStopped(f"The service at {self._endpoint.shown} cannot be used. {advice} {fault.message}")
        if fault.ending:
            return Reply(ending=fault.ending, detail=fault.message)
        is_late = fault.status == 408 and fault.body is None
        return Reply(ending="error", detail=out_of_time(self._settings.limits.timeout) if is_late else fault.message)


def _read_reply(text: str, content_type: str, toolbox: Toolbox, secrets: Secrets) -> Reply:
    """A page or a stream is no answer, and must not be graded as one."""
    body = as_json(text)
    if isinstance(body, dict) and "choices" in body:
        return read_final(body, toolbox)
    if isinstance(body, dict) and "answer" in body and isinstance(body["answer"], str | None):
        failure = secrets.hide(f"The service reported an error: {body['error']}")[:2000] if body.get("error") else ""
        return read_answer(body["answer"] or "", toolbox, body.get("usage"), failure)
    if isinstance(body, str) or (content_type == "text/plain" and not isinstance(body, dict)):
        return read_answer(body if isinstance(body, str) else text, toolbox)
    sent = secrets.hide(text[:20_000])[:300]
    return Reply(ending="error", detail=f"The service's reply holds no answer. {_FORMS} It sent: {sent}")
