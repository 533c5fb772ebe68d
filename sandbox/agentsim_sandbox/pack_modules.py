"""Import the packs' tool modules from memory, as many separate times as they are needed."""

import importlib
import importlib.abc
import random
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.machinery import ModuleSpec
from itertools import count
from types import CodeType, ModuleType
from typing import Any

from agentsim_tools.clutter.filling import WorldOpener
from agentsim_tools.registry import Registry, tools_in

_package_numbers = count()


class PackModules(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """One import of the packs. Each pack's `tools/` is a package, so that its modules can import one another."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources
        folders = sorted({path.rpartition("/")[0] for path in sources})
        packages = {folder: f"pack{next(_package_numbers)}" for folder in folders}
        self._paths = {package: f"{folder}/__init__.py" for folder, package in packages.items()}
        for path in sources:
            folder, _, name = path.removesuffix(".py").rpartition("/")
            if name != "__init__":
                self._paths[f"{packages[folder]}.{name.replace('.', '_')}"] = path
        random.seed(0)
        sys.meta_path.insert(0, self)
        try:
            self.modules = [importlib.import_module(name) for name in self._paths]
        finally:
            sys.meta_path.remove(self)
        self.tools = Registry(tools_in(self.modules))
        self.opener = WorldOpener()

    def find_spec(self, fullname: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self, is_package="." not in fullname) if fullname in self._paths else None

    def get_source(self, fullname: str) -> str:
        return self._sources.get(self._paths[fullname], "")

    def exec_module(self, module: ModuleType) -> None:
        exec(_compiled(self.get_source(module.__name__), self._paths[module.__name__]), vars(module))

    def unload(self) -> None:
        for name in self._paths:
            del sys.modules[name]


@cache
def _compiled(source: str, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)
