"""Find the tools in modules. A new service is a new module in `services/`, and nothing else."""

import importlib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from types import ModuleType

from agentsim_tools.definition import Tool

_DECLARED = re.compile(r"\n@tool\b.*?\ndef (\w+)", re.DOTALL)


class Registry(Mapping[str, Tool]):
    """A pack's own tools by name, then the built-in ones, whose modules are imported when they are first needed.

    A pack's tool wins over a built-in one of the same name, so that a new built-in breaks no pack.
    """

    def __init__(self, own: Mapping[str, Tool]) -> None:
        self._loaded = dict(own)
        self._names = dict.fromkeys([*own, *_builtin_modules()])

    def __getitem__(self, name: str) -> Tool:
        if name not in self._loaded:
            self._loaded[name] = getattr(importlib.import_module(_builtin_modules()[name]), name)
        return self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def tools_in(modules: Iterable[ModuleType]) -> dict[str, Tool]:
    """The tools that these modules define, by name. One that a module only imports is not counted again."""
    found: dict[str, Tool] = {}
    for module in modules:
        for value in vars(module).values():
            is_own = isinstance(value, Tool) and value.function.__module__ == module.__name__
            if is_own and found.setdefault(value.name, value) is not value:
                raise ValueError(f"Two tools are named {value.name}; the second is in {module.__name__}.")
    return found


@cache
def builtin_tools() -> Registry:
    return Registry({})


@cache
def _builtin_modules() -> dict[str, str]:
    """The module of each built-in tool. Reading the services takes a tenth of the time that importing them does."""
    return {
        name: f"agentsim_tools.services.{path.stem}"
        for path in sorted(Path(__file__).with_name("services").glob("*.py"))
        for name in _DECLARED.findall(path.read_text(encoding="utf-8"))
    }
