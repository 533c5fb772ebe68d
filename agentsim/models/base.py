"""What the agent loop and the judges need from a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from agentsim.core.records import Ending, Function, Step, Task

ChatMessage = dict[str, Any]
# What the APIs call the limit on a reply.
TOKEN_LIMITS = ("max_tokens", "max_completion_tokens", "max_output_tokens")


@dataclass
class Request:
    """`messages` and `tools` are in OpenAI's chat form. `task` is for the scripted controls, and is never sent."""

    messages: list[ChatMessage]
    tools: list[dict[str, Any]] = field(default_factory=list)
    force_call: bool = False
    task: Task | None = None
    # The preflight. Nothing in it can be at fault, so a rejection says what the server does not take.
    is_probe: bool = False

    @property
    def tool_names(self) -> list[str]:
        return [tool["function"]["name"] for tool in self.tools]


@dataclass
class Reply:
    """A call that cannot be run already has its error as its `output`. An `ending` ends the episode."""

    step: Step | None = None
    message: ChatMessage = field(default_factory=dict)
    ending: Ending | None = None
    detail: str = ""
    status: int = 200


@dataclass(frozen=True)
class RunNeeds:
    """What a run will ask of a server, for the preflight to try first."""

    tools: Sequence[Function] = ()
    # The most that any one task has.
    most_tools: int = 0
    forces_call: bool = False

    @classmethod
    def of(cls, tasks: Sequence[Task], specs: Mapping[str, Function]) -> Self:
        names = dict.fromkeys(name for task in tasks for name in task.tools)
        most_tools = max((len(task.tools) for task in tasks), default=0)
        return cls([specs[name] for name in names], most_tools, any(t.force_first_call and t.tools for t in tasks))


@dataclass
class Notes:
    """What was noticed about a model during a run, for the screen and the manifest."""

    warnings: list[str] = field(default_factory=list)
    adjustments: list[str] = field(default_factory=list)
    # The API in use, and the fields that each request holds beside the conversation. Empty with no server of ours.
    api: str = ""
    sent: dict[str, Any] = field(default_factory=dict)

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def adjust(self, message: str) -> None:
        self.warn(message)
        if message not in self.adjustments:
            self.adjustments.append(message)

    def absorb(self, other: "Notes") -> None:
        for message in other.warnings:
            self.warn(message)
        for message in other.adjustments:
            self.adjust(message)
        if other.api:
            self.api, self.sent = other.api, other.sent


class Model:
    def __init__(self) -> None:
        self.notes = Notes()

    async def reply(self, request: Request) -> Reply:
        """Never raises for one bad reply. It raises RunStopped when no further request can succeed."""
        raise NotImplementedError

    async def close(self) -> None:
        """Release connections."""


def as_function(spec: Function) -> dict[str, Any]:
    """A tool as the model sees it."""
    told = Function(name=spec["name"], description=spec["description"], parameters=spec["parameters"])
    return {"type": "function", "function": told}


def estimate_tokens(characters: int) -> int:
    return characters // 4
