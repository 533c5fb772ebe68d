"""Notice when a pack's modules keep something from a call: in a global, a class, a default, a closure or a cache."""

import gc
import random
from collections import deque
from collections.abc import Iterable, Sequence
from copy import copy
from enum import Enum
from types import BuiltinMethodType, CellType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any

from agentsim_tools.definition import Tool
from agentsim_tools.signatures import Signature
from pydantic import BaseModel

_CONSTANTS = (str, bytes, int, float, complex, range, type(None), type(...), ModuleType)
# Objects from these modules hold nothing that a tool could leave for another episode.
_INERT_MODULES = frozenset(
    {"__future__", "_abc", "annotated_types", "dataclasses", "datetime", "decimal", "enum", "fractions", "logging"}
    | {"pathlib", "pydantic", "pydantic_core", "re", "typing", "typing_extensions", "uuid", "zoneinfo"}
)
_INERT_TYPES = ("GenericAlias", "UnionType", "_tuplegetter", "wrapper_descriptor", "method_descriptor")


class ModuleState:
    """Holds a shallow copy of each container that the modules can reach, so that one comparison shows any change.

    It errs towards a change, which costs only speed: an object that it cannot look into counts as one.
    """

    def __init__(self, modules: Sequence[ModuleType]) -> None:
        self._names = {module.__name__ for module in modules}
        self._containers: list[Any] = []
        self._copies: list[Any] = []
        self._namespaces: set[int] = set()
        self._has_opaque_object = False
        waiting = [value for module in modules for value in self._watch_namespace(vars(module))]
        seen: dict[int, Any] = {}
        while waiting:
            if id(value := waiting.pop()) not in seen:
                seen[id(value)] = value
                waiting += self._watch(value)

    def has_changed(self) -> bool:
        if self._has_opaque_object:
            return True
        if self._containers == self._copies:
            return False
        for place, (now, before) in enumerate(zip(self._containers, self._copies, strict=True)):
            if now != before:
                if place not in self._namespaces or _authors_own(now) != _authors_own(before):
                    return True
                self._copies[place] = dict(now)
        return False

    def _watch(self, value: Any) -> Iterable[Any]:
        """Keep a copy of the value if it can change, and return what it holds."""
        if isinstance(value, dict | list | set | deque):
            self._keep(value, copy(value))
            return [*value, *value.values()] if isinstance(value, dict) else value
        if isinstance(value, tuple | frozenset):
            return value
        if isinstance(value, MappingProxyType):
            return value.values()
        if isinstance(value, CellType):
            contents = gc.get_referents(value)
            self._keep(value, CellType(*contents))
            return contents
        if isinstance(value, type):
            is_own = value.__module__ in self._names
            return [*value.__bases__, *self._watch_namespace(vars(value))] if is_own else []
        if isinstance(value, FunctionType):
            if value.__module__ not in self._names:
                return []
            return [value.__defaults__, value.__kwdefaults__, value.__closure__, *self._watch_namespace(vars(value))]
        if isinstance(value, staticmethod | classmethod):
            return [value.__func__]
        if isinstance(value, property):
            return [value.fget, value.fset]
        if isinstance(value, MethodType | BuiltinMethodType):
            # The shared generator is seeded before each call.
            is_seeded = value.__self__ is getattr(random.random, "__self__", None)
            return [] if is_seeded else [value.__self__, getattr(value, "__func__", None)]
        if isinstance(value, BaseModel):
            return [type(value), vars(value), value.__pydantic_private__, value.__pydantic_extra__]
        return self._watch_instance(value)

    def _watch_instance(self, value: Any) -> Iterable[Any]:
        kind = type(value)
        if isinstance(value, Tool | Enum) or all(base.__module__ in self._names for base in kind.__mro__[:-1]):
            if hasattr(value, "__dict__") and not getattr(kind, "__slots__", ()):
                return [kind, *self._watch_namespace(vars(value))]
            self._has_opaque_object |= kind is not object
        elif not (isinstance(value, _CONSTANTS) or kind.__name__ in _INERT_TYPES):
            self._has_opaque_object |= kind.__module__.partition(".")[0] not in _INERT_MODULES
        return []

    def _watch_namespace(self, namespace: Any) -> Iterable[Any]:
        self._namespaces.add(len(self._containers))
        self._keep(namespace, dict(namespace))
        return _authors_own(namespace).values()

    def _keep(self, container: Any, copied: Any) -> None:
        self._containers.append(container)
        self._copies.append(copied)


def _authors_own(namespace: Any) -> dict[str, Any]:
    """Leave out what Python, pydantic and `Tool` keep for themselves, which they fill in as it is first needed."""
    return {
        name: value
        for name, value in namespace.items()
        if isinstance(value, FunctionType) or not (name[:2] == name[-2:] == "__" or isinstance(value, Signature))
    }
