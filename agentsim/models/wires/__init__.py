"""The APIs that models are served on. A wire turns a conversation into a request, and a response into a reply.

To add one, write a module whose `WIRE` fits the protocol below, and name it in `options.providers.APIS`.
"""

from collections.abc import AsyncIterable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar, Protocol

from agentsim.models.base import Reply, Request

Body = dict[str, Any]


@dataclass(frozen=True)
class Sampling:
    """What is asked of the model, before an API gives it names. None is not sent."""

    temperature: float | None = None
    max_tokens: int | None = None
    reasoning_effort: str | None = None
    stream: bool = False
    # Whether to ask for prompt caching. Most servers cache without being asked.
    cache: bool = False
    # Whether to ask for a summary of the model's reasoning, which providers send only on request.
    summaries: bool = False
    # Lets OpenAI limit one user for flagged traffic, rather than the whole organisation.
    safety_identifier: str | None = None


class Wire(Protocol):
    # Below the base URL.
    route: str
    key_header: str = "authorization"
    headers: ClassVar[dict[str, str]] = {}

    def fields(self, sampling: Sampling) -> Body:
        """The fields that are the same in each request. Those that are None are left out."""

    def conversation(self, request: Request) -> Body:
        """The fields that hold the messages and the tools."""

    async def assemble(self, events: AsyncIterable[Body]) -> Body | None:
        """The response that a stream's events add up to, or None if the stream broke off."""

    def read(self, body: Any, request: Request, sent: Body) -> Reply:
        """Raises Fault for a body that holds no reply."""


def wire_for(api: str) -> Wire:
    wire: Wire = import_module(f"{__name__}.{api}").WIRE
    return wire
