"""What `agentsim list` shows."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from agentsim.core.lazy import quick_imports

if TYPE_CHECKING:
    from agentsim.suite.packs import Packs

Listed = dict[str, Any]

_TOOL_FIELDS = ("name", "service", "writes", "effects", "description", "parameters")
_TASK_FIELDS = ("id", "scenario", "category", "split", "detailed", "hint", "prompt", "tools", "kind")


def tools(paths: Sequence[str], sandbox: str, say: Callable[[str], None]) -> list[Listed]:
    """List the packs' own tools, then the built-in ones. Only the former need a sandbox to be described."""
    from agentsim.environments.docstrings import spec_of

    if paths and (sources := _read(paths, needs_scenarios=False).sources):
        import asyncio

        specs = asyncio.run(_describe(sources, sandbox, say))
    else:
        from agentsim_tools.registry import builtin_tools

        specs = [each.spec for each in builtin_tools().values()]
    return [{name: value for name, value in spec_of(spec).items() if name in _TOOL_FIELDS} for spec in specs]


def scenarios(paths: Sequence[str], suite: str) -> list[Listed]:
    fields = {"id", "title", "category", "tools", "kind", "rung"}
    return [each.model_dump(include=fields) for each in _read(paths, suite).scenarios.values()]


def tasks(paths: Sequence[str], suite: str) -> list[Listed]:
    from agentsim.suite.tasks import tasks_of

    every = (task for scenario in _read(paths, suite).scenarios.values() for task in tasks_of(scenario))
    return [{name: getattr(task, name) for name in _TASK_FIELDS} for task in every]


def _read(paths: Sequence[str], suite: str = "core", needs_scenarios: bool = True) -> "Packs":
    from agentsim.suite.packs import read_packs

    with quick_imports():
        packs = read_packs(paths, suite, needs_scenarios)
    packs.require_sound()
    return packs


async def _describe(sources: dict[str, str], sandbox: str, say: Callable[[str], None]) -> list[Listed]:
    from agentsim.environments.sandbox import open_pool

    async with open_pool(sandbox, sources, say) as pool:
        return list((await pool.describe())[0].values())
