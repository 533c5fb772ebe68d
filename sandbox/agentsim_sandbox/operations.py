"""The operations of a worker: load tools, describe them, and call them on many separate worlds."""

import random
import traceback
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from agentsim_tools.definition import Outcome, Tool
from agentsim_tools.world import Setting
from pydantic import BaseModel, ValidationError

from agentsim_sandbox.module_state import ModuleState
from agentsim_sandbox.pack_modules import PackModules
from agentsim_sandbox.protocol import MAX_OUTPUT_CHARACTERS, Message


@dataclass
class _OpenWorld:
    """One episode's world, with the import of the packs that it runs on and the calls that would rebuild it."""

    packs: PackModules
    spec: dict[str, Any]
    offered: list[str] | None
    calls: list[tuple[str, dict[str, Any]]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.world = self.packs.opener.open(self.spec, self.packs.tools, self.offered)

    def call(self, name: str, arguments: dict[str, Any], watch: bool = False) -> Outcome:
        random.seed(len(self.calls))
        outcome = self.packs.tools[name].call(self.world, arguments, watch)
        self.calls.append((name, arguments))
        return outcome


class Operations:
    """Worlds share one import of the packs until its modules are seen to keep state. Then each gets its own."""

    def __init__(self) -> None:
        self._worlds: dict[int, _OpenWorld] = {}
        self.load({})

    @property
    def tools(self) -> Mapping[str, Tool]:
        return self._shared.tools

    def load(self, sources: dict[str, str]) -> Message:
        self._sources = sources
        self._shared = PackModules(sources)
        self._state = ModuleState(self._shared.modules)
        self._keeps_state = False
        return {}

    def describe(self, names: list[str] | None) -> Message:
        wanted = self.tools if names is None else [name for name in names if name in self.tools]
        return {"tools": [self.tools[name].spec for name in wanted], "known": list(self.tools)}

    def validate(self, spec: dict[str, Any], tools: list[str]) -> Message:
        own = [self.tools[name] for name in tools if name in self.tools]
        services = {kind.key(): kind for each in own for kind in each.services}
        if spec.keys() - services.keys() - Setting.model_fields.keys():
            # Only a key that the scenario's tools do not explain is worth importing every service for.
            others = reversed(list(self.tools.values()))
            services = {kind.key(): kind for each in others for kind in each.services} | services
        parts: list[tuple[list[str], type[BaseModel], Any]] = [
            ([], Setting, {key: value for key, value in spec.items() if key not in services}),
            *(([key], services[key], value or {}) for key, value in spec.items() if key in services),
        ]
        faults = []
        for prefix, model, value in parts:
            try:
                model.model_validate(value)
            except ValidationError as error:
                known = sorted({*_field_names(model, set()), *([] if prefix else services)})
                faults += [
                    {"loc": [*prefix, *fault["loc"]], "type": fault["type"], "msg": fault["msg"], "known": known}
                    for fault in error.errors()
                ]
        return {"faults": faults}

    def call(
        self,
        world: int,
        name: str,
        arguments: dict[str, Any],
        spec: dict[str, Any] | None = None,
        watch: bool = False,
        offered: list[str] | None = None,
    ) -> Message:
        """The first call on a world brings `spec` and `offered`. `watch` is as for `Tool.call`."""
        self._keeps_state = self._keeps_state or self._state.has_changed()
        if spec is not None:
            self._worlds[world] = self._open(spec, offered)
        elif self._keeps_state and self._worlds[world].packs is self._shared:
            self._rebuild(world)
        outcome = self._worlds[world].call(name, arguments, watch)
        output = outcome.output
        if len(output) > MAX_OUTPUT_CHARACTERS:
            output = f"{output[:MAX_OUTPUT_CHARACTERS]}\n[Cut: the result had {len(output):,} characters.]"
        return vars(outcome) | {"output": output, "changed": bool(outcome.changes)}

    def close(self, world: int) -> None:
        if closed := self._worlds.pop(world, None):
            closed.world.close()
            if closed.packs is not self._shared:
                closed.packs.unload()

    def _open(self, spec: dict[str, Any], offered: list[str] | None) -> _OpenWorld:
        return _OpenWorld(PackModules(self._sources) if self._keeps_state else self._shared, spec, offered)

    def _rebuild(self, world: int) -> None:
        """Move a world to an import of its own. Its calls so far all began on clean modules, so they replay alike."""
        old = self._worlds[world]
        self.close(world)
        self._worlds[world] = self._open(old.spec, old.offered)
        for name, arguments in old.calls:
            self._worlds[world].call(name, arguments)


def describe_bug(error: BaseException) -> str:
    """The exception, with the line of the tool's own code that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if "/tools/" in frame.filename and not frame.filename.startswith("/")]
    own = own or [frame for frame in frames if "/services/" in frame.filename]
    place = f"{'/'.join(own[-1].filename.split('/')[-3:])}:{own[-1].lineno}: " if own else ""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: SyntaxError: {error.msg}"
    return f"{place}{type(error).__name__}: {error}"[:2000]


def _field_names(annotation: Any, seen: set[type]) -> Iterator[str]:
    for argument in get_args(annotation):
        yield from _field_names(argument, seen)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and annotation not in seen:
        seen.add(annotation)
        for name, each in annotation.model_fields.items():
            yield name
            yield from _field_names(each.annotation, seen)
