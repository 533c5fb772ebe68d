"""Put a stream of server-sent events together, keeping no event once it has been read."""

from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from agentsim.formats.jsontext import loads
from agentsim.models.faults import Fault
from agentsim.models.wires import Body, Wire

if TYPE_CHECKING:
    from httpx2 import ServerSentEvent

MAX_REPLY_BYTES = 8_000_000


@dataclass
class _ErrorEvent(Exception):
    body: Body


async def whole_response(events: AsyncIterable["ServerSentEvent"], wire: Wire) -> Body:
    """Return what the server would have sent without a stream. Raises Fault if any of it is missing."""
    try:
        whole = await wire.assemble(_objects(events))
    except _ErrorEvent as error:
        return error.body
    if whole is None:
        raise Fault("transient", "The stream broke off before the reply had ended.", 200)
    return whole


def joined(text: str, piece: str) -> str:
    """Return the text with its next piece. Raises Fault as soon as it is too long to be a reply."""
    if len(text) + len(piece) > MAX_REPLY_BYTES:
        raise too_large(MAX_REPLY_BYTES)
    return text + piece


def too_large(most: int) -> Fault:
    return Fault("rejected", f"The reply is over {most:,} bytes.", 200)


async def _objects(events: AsyncIterable["ServerSentEvent"]) -> AsyncIterator[Body]:
    async for event in events:
        if event.data.strip() in ("", "[DONE]"):
            continue
        try:
            data = loads(event.data)
        except ValueError:
            raise Fault("transient", "The stream broke off, or has an event that is not JSON.", 200) from None
        if not isinstance(data, dict):
            continue
        if data.get("error"):
            raise _ErrorEvent(data)
        if "error" in (data.get("type"), event.event):
            raise _ErrorEvent({"error": data})
        yield data
