"""One request to a model and its reply. A reply is never rewritten; an error has the server's keys taken out."""

from agentsim.core.records import Step
from agentsim.core.secrets import Secrets
from agentsim.formats.jsontext import dumps
from agentsim.models.base import Notes, Reply, Request, estimate_tokens
from agentsim.models.endpoints import Endpoint
from agentsim.models.faults import Fault, classify
from agentsim.models.quirks import ServerQuirks
from agentsim.models.repair import as_json, end_if_a_call_is_unread
from agentsim.models.transport import Transport
from agentsim.models.wires import Body, Wire

_FROM_A_PROXY = (0, 403, 407, 408, 502, 503, 504)


class HttpClient:
    def __init__(self, endpoint: Endpoint, notes: Notes, seconds: float, connections: int) -> None:
        self._endpoint, self._notes = endpoint, notes
        self._transport = Transport(endpoint.url, seconds, connections)
        self._proxy = self._transport.proxy
        self._secrets = Secrets([*endpoint.secrets, *(self._proxy.secrets if self._proxy else ())])
        self._targets: dict[str, tuple[str, dict[str, str]]] = {}

    async def ask(self, quirks: ServerQuirks, request: Request) -> Reply:
        """Raises Fault."""
        wire, sent = quirks.wire, quirks.body(self._endpoint.model, request)
        body = None
        try:
            response = await self._transport.post(*self._target(wire), sent, wire)
            body = as_json(response.text, otherwise=response.text[:20_000])
            if response.status != 200:
                raise classify(response.status, body, request.messages, response.retry_after)
            reply = wire.read(body, request, sent)
        except Fault as fault:
            fault.hide(self._secrets)
            fault.body = self._secrets.hide_within(body)
            if self._proxy and fault.status in _FROM_A_PROXY and not fault.ending:
                fault.message += f" The request went through {self._proxy}; NO_PROXY exempts a server from it."
            raise
        end_if_a_call_is_unread(reply, body, request)
        if reply.step:
            reply.step.raw = body
            if not reply.step.input_tokens:
                self._estimate_tokens(reply.step, sent)
        if reply.ending == "truncated":
            for option in ("max-tokens", "temperature"):
                reply.detail = reply.detail.replace(f"--{option}", self._endpoint.flag(option))
        return reply

    async def close(self) -> None:
        await self._transport.close()

    def _target(self, wire: Wire) -> tuple[str, dict[str, str]]:
        if wire.route not in self._targets:
            headers = wire.headers | self._endpoint.headers(wire.key_header)
            self._targets[wire.route] = self._endpoint.url_for(wire.route), headers
        return self._targets[wire.route]

    def _estimate_tokens(self, step: Step, sent: Body) -> None:
        self._notes.warn("The server reports no token counts, so they are estimated at four characters a token.")
        written = dumps([step.text, step.reasoning, step.refusal, *([c.name, c.arguments] for c in step.calls)])
        step.input_tokens = estimate_tokens(len(dumps(sent)))
        step.output_tokens = step.output_tokens or estimate_tokens(len(written))
        step.tokens_estimated = True
