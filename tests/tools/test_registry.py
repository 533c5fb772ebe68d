"""The registry knows the built-in tools without importing them."""

import importlib
import pkgutil
import subprocess
import sys

from agentsim_tools import services, tool
from agentsim_tools.registry import Registry, builtin_tools, tools_in


def test_reading_the_services_finds_the_tools_that_importing_them_does():
    names = sorted(module.name for module in pkgutil.iter_modules(services.__path__))
    imported = tools_in(importlib.import_module(f"{services.__name__}.{name}") for name in names)
    assert list(builtin_tools().items()) == list(imported.items())


def test_a_packs_tools_come_first_and_win():
    @tool
    def send_email() -> str: ...

    tools = Registry({"send_email": send_email})
    assert next(iter(tools.values())) is send_email and len(tools) == len(builtin_tools())
    assert "read_email" in tools and tools.get("no_such_tool") is None


def test_a_tool_imports_only_the_services_that_it_needs():
    program = """
import sys
import agentsim_tools.clutter.filling
from agentsim_tools.registry import builtin_tools
assert "send_email" in builtin_tools() and builtin_tools()["list_files"].spec
print(*(name for name in sys.modules if name.startswith("agentsim_tools.services.")))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "agentsim_tools.services.files\n"
