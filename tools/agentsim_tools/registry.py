"""Find the tools in modules. A new service is a new module in `services/`, and nothing else."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import cache
from types import ModuleType

from agentsim_tools import services
from agentsim_tools.definition import Tool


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
def builtin_tools() -> dict[str, Tool]:
    names = sorted(module.name for module in pkgutil.iter_modules(services.__path__))
    return tools_in(importlib.import_module(f"{services.__name__}.{name}") for name in names)
