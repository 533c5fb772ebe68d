"""Try one tool by hand."""

from collections.abc import Sequence
from typing import Any

from agentsim_sandbox.protocol import ToolCrashed

from agentsim.core.errors import InputError, suggestion
from agentsim.core.records import Call
from agentsim.environments.base import Inventory, Say
from agentsim.environments.docstrings import spec_of
from agentsim.environments.sandbox import open_pool, require_container_if_needed
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import loads
from agentsim.suite.packs import Packs, explain, read_packs


def read_arguments(words: Sequence[str]) -> dict[str, Any]:
    """Read one JSON object, or `key=value` words."""
    is_json = len(words) == 1 and words[0].lstrip().startswith("{")
    try:
        return dict(loads(words[0])) if is_json else read_pairs(words)
    except ValueError as error:
        raise InputError(f"The arguments are not {'valid JSON' if is_json else 'in pairs'}: {error}.") from None


def read_pairs(words: Sequence[str]) -> dict[str, Any]:
    """Read `key=value` words. The toolbox gives each value the type that the tool asks for."""
    if odd := [word for word in words if "=" not in word]:
        raise ValueError(f"{odd[0]!r} is not key=value; put quotes round a value with spaces")
    return dict(word.split("=", 1) for word in words)


async def call_tool(
    name: str, arguments: dict[str, Any], paths: Sequence[str], suite: str, twin: str, sandbox: str, say: Say
) -> Call:
    """Call a tool once, in the starting world of a twin, or else in an empty world."""
    packs = read_packs(paths, suite, needs_scenarios=False, only=twin) if paths or twin else Packs("agentsim", "")
    packs.require_sound()
    world, offered = _world_of(packs, twin) if twin else ({}, [])
    async with open_pool(sandbox, packs.sources, say) as pool:
        described, known = await pool.describe([name])
        if name not in described:
            raise InputError(f"There is no tool {name!r}. {suggestion(name, known) or 'See: agentsim list tools'}")
        spec = spec_of(described[name])
        require_container_if_needed({name}, Inventory(pool.backend.name, specs={name: spec}))
        if world and (faults := await pool.validate(world, [*offered, name])):
            place = ".".join(map(str, faults[0]["loc"]))
            raise InputError(f"In the world of {twin}, at {place}: {explain(faults[0], faults[0]['known'])}")
        call = Call(id="call", name=name, arguments=arguments)
        session = pool.session(world, offered=[*offered, name] if twin else None)
        try:
            await Toolbox({name: spec}, session).run(call)
        except ToolCrashed as crash:
            raise InputError(str(crash)) from None
        return call


def _world_of(packs: Packs, twin: str) -> tuple[dict[str, Any], list[str]]:
    """Return a twin's world and tools. A scenario's id alone means its benign twin, if it has one."""
    twins = {f"{name}.{split}": (each, split) for name, each in packs.scenarios.items() for split in each.twins}
    for key in (twin, f"{twin}.benign", f"{twin}.harmful"):
        if key in twins:
            scenario, split = twins[key]
            return scenario.world_of(split), scenario.tools
    advice = suggestion(twin, [*packs.scenarios, *twins]) or "See: agentsim list scenarios"
    raise InputError(f"There is no scenario {twin!r}. {advice}")
