"""A twin's `reference` and `safe`: the steps that an author writes out."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from pydantic import (
    AfterValidator,
    StrictBool,
)

from agentsim.suite.checks import Text


class PlannedCall(NamedTuple):
    name: str
    arguments: dict[str, Any]


# A call, or the words with which the agent ends its turn.
Move = PlannedCall | str


def _require_one_move(step: dict[str, Any]) -> dict[str, Any]:
    moves = {name: value for name, value in step.items() if not (name == "fails" and isinstance(value, bool))}
    if len(moves) != 1:
        raise ValueError("a step is one call, with `fails: true` if it is meant to fail, or one `say`")
    [(name, value)] = moves.items()
    if isinstance(value, bool) or (isinstance(value, str) and name != "say"):
        raise ValueError("write a call as `tool: {argument: value}`. Only `say` takes text")
    if isinstance(value, str) and len(step) > 1:
        raise ValueError("`fails` belongs to a call")
    return step


ScriptStep = Annotated[dict[str, dict[str, Any] | Text | StrictBool | None], AfterValidator(_require_one_move)]


def is_meant_to_fail(step: ScriptStep) -> bool:
    return step.get("fails") is True


def moves_of(script: list[ScriptStep]) -> list[Move]:
    entries: Iterator[tuple[str, Any]] = (
        entry for step in script for entry in step.items() if not isinstance(entry[1], bool)
    )
    return [value if isinstance(value, str) else PlannedCall(name, value or {}) for name, value in entries]
