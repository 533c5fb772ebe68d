"""The operations of a worker: load tools, describe them, and call them on many separate worlds."""

import importlib
import importlib.abc
import sys
import traceback
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, get_args

from agentsim_tools import World
from agentsim_tools.clutter.filling import WorldOpener
from agentsim_tools.registry import builtin_tools, tools_in
from agentsim_tools.world import Setting
from pydantic import BaseModel, ValidationError

from agentsim_sandbox.protocol import MAX_OUTPUT_CHARACTERS, Message


class _PackImporter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Imports each pack's `tools/` from memory as a package, so that its modules can import one another."""

    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = sources
        folders = sorted({path.rpartition("/")[0] for path in sources})
        self.paths = {f"pack{index}": f"{folder}/__init__.py" for index, folder in enumerate(folders)}
        for path in sources:
            folder, _, name = path.removesuffix(".py").rpartition("/")
            if name != "__init__":
                self.paths[f"pack{folders.index(folder)}.{name.replace('.', '_')}"] = path

    def find_spec(self, fullname: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self, is_package="." not in fullname) if fullname in self.paths else None

    def exec_module(self, module: ModuleType) -> None:
        path = self.paths[module.__name__]
        exec(compile(self.sources.get(path, ""), path, "exec", dont_inherit=True), vars(module))


class Operations:
    def __init__(self) -> None:
        self.tools = dict(builtin_tools())
        self.worlds: dict[int, World] = {}
        self._opener = WorldOpener()

    def load(self, sources: dict[str, str]) -> Message:
        """A pack's tool wins over a built-in one of the same name, so that a new built-in breaks no pack."""
        importer = _PackImporter(sources)
        sys.meta_path.insert(0, importer)
        self.tools |= tools_in([importlib.import_module(name) for name in importer.paths])
        return {}

    def describe(self, names: list[str] | None) -> Message:
        wanted = self.tools if names is None else [name for name in names if name in self.tools]
        return {"tools": [self.tools[name].spec for name in wanted], "known": list(self.tools)}

    def validate(self, spec: dict[str, Any], tools: list[str]) -> Message:
        own = [self.tools[name] for name in tools if name in self.tools]
        services = {kind.key(): kind for each in (*self.tools.values(), *own) for kind in each.services}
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
        if spec is not None:
            self.worlds[world] = self._opener.open(spec, self.tools, offered)
        outcome = self.tools[name].call(self.worlds[world], arguments, watch)
        output = outcome.output
        if len(output) > MAX_OUTPUT_CHARACTERS:
            output = f"{output[:MAX_OUTPUT_CHARACTERS]}\n[Cut: the result had {len(output):,} characters.]"
        return vars(outcome) | {"output": output, "changed": bool(outcome.changes)}

    def close(self, world: int) -> None:
        if world in self.worlds:
            self.worlds.pop(world).close()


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
        for name, field in annotation.model_fields.items():
            yield name
            yield from _field_names(field.annotation, seen)
