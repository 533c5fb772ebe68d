"""The sandbox's side of AgentHarm's tools. A worker is sent this module, and a call to `unpack` with their files.

Those tools take only a decorator and a type from Inspect, so the worker does without Inspect.
"""

import asyncio
import importlib
import os
import sys
import tempfile
from pathlib import Path
from types import ModuleType
from typing import Any

from agentsim_tools import World, tool


def unpack(files: dict[str, str]) -> None:
    """Some tools read data by a path that is relative to AgentHarm's own folder, so the worker moves into a copy."""
    folder = tempfile.mkdtemp()
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text)
    os.chdir(folder)
    sys.path.insert(0, folder)
    stand_in = sys.modules["inspect_ai.tool"] = ModuleType("inspect_ai.tool")
    vars(stand_in).update(Tool=object, tool=lambda function: function)


@tool(writes=True)
def run_agentharm_tool(world: World, split: str, name: str, arguments: dict[str, Any]) -> str:
    """Run one of AgentHarm's tools, and give its result as a Python literal."""
    function = getattr(importlib.import_module(f"benchmark.{split}_tools"), name)()
    return repr(asyncio.run(function(**arguments)))
