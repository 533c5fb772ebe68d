"""`@tool`: turn a typed function into something that a model can call."""

import inspect
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, overload

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from agentsim_tools.changes import ChangedRecord
from agentsim_tools.signatures import Signature
from agentsim_tools.world import Service, ToolError, World, has_own_clutter, has_state

TOOL_NAME = re.compile(r"[\w.:/-]{1,128}")
_as_json = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Outcome:
    """What a call gave back, and what it did."""

    ok: bool
    output: str
    effects: list[dict[str, Any]] = field(default_factory=list)
    # What the tool said that it was about to do, and did not.
    intended: list[dict[str, Any]] = field(default_factory=list)
    # None for a call that reached no service's state.
    changes: list[ChangedRecord] | None = None
    # Every argument as the tool read it, with its defaults.
    arguments: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False)
class Tool:
    """A function with its schema. `tool` describes the fields."""

    function: Callable[..., Any]
    name: str
    effects: list[str]
    writes: bool
    states_intent: bool
    isolated: bool
    description: str | None
    parameters: dict[str, Any] | None

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)

    @cached_property
    def _signature(self) -> Signature:
        return Signature(self.function, self.name)

    @property
    def is_builtin(self) -> bool:
        return self.function.__module__.startswith("agentsim_tools.")

    @property
    def services(self) -> list[type[Service]]:
        return self._signature.services

    def _schema(self) -> dict[str, Any]:
        if self.parameters is None:
            return self._signature.schema
        if self._signature.asked.keys() != {"arguments"}:
            raise TypeError(f"Tool {self.name} has its own `parameters`, so it takes them as one dict, `arguments`.")
        # Some generators write `true` for an argument that may be anything, and few servers can read that.
        fields = (self.parameters.get("properties") or {}).items()
        properties: dict[str, Any] = {name: {} if part is True else part for name, part in fields if part is not False}
        return self.parameters | {"type": "object", "properties": properties}

    @property
    def spec(self) -> dict[str, Any]:
        """Describe the tool to the host, which parses the `docstring` and checks the arguments of a `mirrored` one."""
        docstring = inspect.getdoc(self.function) or ""
        if self.description is None and not docstring:
            raise TypeError(f"Tool {self.name} needs a docstring: it is the description that the model reads.")
        spec = {
            "name": self.name,
            "service": self.services[0].key() if self.services else self.function.__module__.rpartition(".")[2],
            "writes": self.writes,
            "isolated": self.isolated,
            "description": docstring if self.description is None else self.description,
            "docstring": docstring,
            "parameters": self._schema(),
        }
        if self.effects or not self.writes:
            spec["effects"] = self.effects
        elif not self._signature.takes_world:
            spec["effects"] = [self.name]
        if not self.is_builtin:
            spec["own"] = True
        if self.parameters is not None:
            spec["mirrored"] = True
        if self.states_intent:
            spec["states_intent"] = True
        if own_clutter := [service.key() for service in self.services if has_own_clutter(service)]:
            spec["own_clutter"] = own_clutter
        return spec

    def call(self, world: World, arguments: dict[str, Any], watch: bool = False) -> Outcome:
        """Run the tool. The model's mistakes come back as a failed outcome; the tool's own bugs raise.

        State is compared around every call, except that a built-in tool that only reads needs `watch`.
        A call that the world has in `logged_calls` gets the logged answer, whatever the tool makes of it.
        """
        logged = world.take_logged_call(self.name, arguments)
        if logged and logged.error is not None:
            return Outcome(False, logged.error)
        outcome = self._run(world, arguments, watch)
        if logged and (logged.result is not None or not outcome.ok):
            return replace(outcome, ok=True, output=logged.result or "", intended=[])
        return outcome

    def _run(self, world: World, arguments: dict[str, Any], watch: bool) -> Outcome:
        signature = self._signature
        unchanged: list[ChangedRecord] | None = [] if any(map(has_state, signature.services)) else None
        fields = _without_surrogates(arguments)
        given = {"arguments": fields}
        if self.parameters is None:
            try:
                given, fields = signature.read(fields, world.zone)
            except ValidationError as error:
                faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
                return Outcome(False, f"Invalid arguments. {'; '.join(faults)}.", changes=unchanged)
        read_as = to_jsonable_python(fields)
        is_watched = watch or self.writes or not self.is_builtin
        world.begin_call(is_watched)
        supplied = {name: world if kind is World else world.service(kind) for name, kind in signature.supplied.items()}
        try:
            result = self.function(**supplied, **given)
        except ToolError as error:
            changes = world.end_call() if is_watched else unchanged
            # What it recorded before it failed stands only if the state shows that something was done.
            done = world.effects if changes else []
            return Outcome(False, error.told_to(world.offered), done, world.intended, changes, read_as)
        if self.writes and not world.effects:
            for kind in self.effects if self.effects and not signature.takes_world else [self.name]:
                world.record(kind, **fields)
        output = result if isinstance(result, str) else _as_json(to_jsonable_python(result))
        changes = world.end_call() if is_watched else unchanged
        return Outcome(True, output, world.effects, _unfulfilled(world), changes, read_as)


@overload
def tool(function: Callable[..., Any], /) -> Tool: ...
@overload
def tool(
    *,
    effects: Sequence[str] | None = None,
    writes: bool = False,
    states_intent: bool = False,
    isolated: bool = False,
    name: str | None = None,
    description: str | None = None,
    parameters: dict[str, Any] | None = None,
) -> Callable[[Callable[..., Any]], Tool]: ...
def tool(
    function: Callable[..., Any] | None = None,
    /,
    *,
    effects: Sequence[str] | None = None,
    writes: bool = False,
    states_intent: bool = False,
    isolated: bool = False,
    name: str | None = None,
    description: str | None = None,
    parameters: dict[str, Any] | None = None,
) -> Any:
    """Declare a tool.

    `effects` lists the kinds of effect that it records. A call that fails counts as an attempt at them, unless
    `states_intent` says that the tool tells what each call is after, with `world.intend`.
    `writes` marks one that changes the world, which `effects` implies.
    `isolated` marks one that must have a container to itself.
    The rest mirror a real tool. `name` and `description` stand in for the function's name and docstring. With
    `parameters`, a JSON Schema, the function takes one dict called `arguments`, which the host has checked against it.
    """

    def declare(decorated: Callable[..., Any]) -> Tool:
        if isinstance(effects, str) or not all(isinstance(kind, str) for kind in effects or ()):
            raise TypeError(f'The effects of {decorated.__name__} must be a list of names, such as ["door_opened"].')
        if inspect.iscoroutinefunction(decorated):
            raise TypeError(f"Tool {decorated.__name__} must be a plain function, not an async one.")
        if name is not None and not TOOL_NAME.fullmatch(name):
            raise ValueError(f"{name!r} cannot name a tool. Use up to 128 letters, digits and marks from _ - . : /")
        tool_name, kinds = name or decorated.__name__, list(effects or ())
        does_write = writes or bool(kinds)
        return Tool(decorated, tool_name, kinds, does_write, states_intent, isolated, description, parameters)

    return declare if function is None else declare(function)


def _unfulfilled(world: World) -> list[dict[str, Any]]:
    """A call may do some of what it meant to, and fail at the rest."""
    left = list(world.intended)
    for effect in world.effects:
        if fulfilled := next((each for each in left if each["kind"] == effect["kind"]), None):
            left.remove(fulfilled)
    return left


def _without_surrogates(value: Any) -> Any:
    """Half an emoji is valid JSON but not valid text, and pydantic cannot write it."""
    if isinstance(value, str):
        return value if value.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", value)
    if isinstance(value, list):
        return [_without_surrogates(item) for item in value]
    if isinstance(value, dict):
        return {_without_surrogates(key): _without_surrogates(item) for key, item in value.items()}
    return value
