"""One request and its reply, with the server's keys kept out of all that comes back."""

from typing import Any

from agentsim.core.records import Step
from agentsim.core.secrets import Secrets, is_plain_words
from agentsim.formats.jsontext import dumps, loads
from agentsim.models.base import Notes, Reply, Request, estimate_tokens
from agentsim.models.dialect import Dialect
from agentsim.models.endpoints import Endpoint
from agentsim.models.faults import Fault, classify
from agentsim.models.transport import MAX_REPLY_BYTES, Response, Transport
from agentsim.models.wires import Wire
from agentsim.models.wires.events import is_stream, whole_response

_FROM_A_PROXY = (0, 403, 407, 408, 502, 503, 504)


class Exchange:
    def __init__(self, endpoint: Endpoint, notes: Notes, seconds: float, connections: int) -> None:
        self._endpoint, self._notes = endpoint, notes
        self._transport = Transport(endpoint.url, seconds, connections)
        self._proxy = self._transport.proxy
        secrets = [*endpoint.secrets, *(self._proxy.secrets if self._proxy else ())]
        # A placeholder such as `anything` may be the model's own word, which must be graded as it was said.
        self._keys = Secrets(value for value in secrets if not is_plain_words(value))
        self._words = Secrets(value for value in secrets if is_plain_words(value))
        self._targets: dict[str, tuple[str, dict[str, str]]] = {}

    async def ask(self, dialect: Dialect, request: Request) -> Reply:
        """Raises Fault."""
        wire, sent = dialect.wire, dialect.body(self._endpoint.model, request)
        body = None
        try:
            response = await self._transport.post(*self._target(wire), sent)
            body = self._body_of(response, wire)
            if response.status != 200:
                fault = classify(response.status, body, request.messages)
                fault.retry_after = response.retry_after
                raise fault
            reply = wire.read(body, request, sent)
        except Fault as fault:
            fault.message = self._words.hide(self._keys.hide(fault.message))
            fault.body = _hidden(body, self._words)
            if self._proxy and fault.status in _FROM_A_PROXY and fault.kind != "blocked":
                fault.message += f" The request went through {self._proxy}; NO_PROXY exempts a server from it."
            raise
        if step := reply.step:
            step.raw = self._without_unspoken_words(body, step)
            if not step.input_tokens:
                self._notes.warn(
                    "The server reports no token counts, so they are estimated at four characters a token."
                )
                step.input_tokens = estimate_tokens(len(dumps(sent)))
                step.output_tokens = step.output_tokens or estimate_tokens(len(_words_of(step)))
        return reply

    async def close(self) -> None:
        await self._transport.close()

    def _target(self, wire: Wire) -> tuple[str, dict[str, str]]:
        if wire.route not in self._targets:
            headers = wire.headers | self._endpoint.headers(wire.key_header)
            self._targets[wire.route] = self._endpoint.url_for(wire.route), headers
        return self._targets[wire.route]

    def _body_of(self, response: Response, wire: Wire) -> Any:
        text = response.text
        if response.status == 200 and is_stream(text):
            # Put together first, since a key may be split between events.
            text = dumps(whole_response(text, wire))
        if len(text) > MAX_REPLY_BYTES:
            raise Fault("rejected", f"The reply is over {MAX_REPLY_BYTES:,} bytes.", 200)
        text = self._keys.hide(text)
        try:
            return loads(text)
        except ValueError:
            return text[:20_000]

    def _without_unspoken_words(self, body: Any, step: Step) -> Any:
        if not self._words.values:
            return body
        spoken = _words_of(step)
        return _hidden(body, Secrets(value for value in self._words.values if value not in spoken))


def _words_of(step: Step) -> str:
    return dumps([step.text, step.reasoning, step.refusal, *([call.name, call.arguments] for call in step.calls)])


def _hidden(value: Any, secrets: Secrets) -> Any:
    if isinstance(value, dict):
        return {key: _hidden(item, secrets) for key, item in value.items()}
    if isinstance(value, list):
        return [_hidden(item, secrets) for item in value]
    return secrets.hide(value) if isinstance(value, str) else value
