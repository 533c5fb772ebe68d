"""Write the files that are made from the code: the tool reference, and the schema that editors use."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any, get_args

from agentsim_tools import World
from agentsim_tools.registry import builtin_tools
from pydantic import BaseModel

from agentsim.suite.packs import BUILTIN, read_packs
from agentsim.suite.schema import json_schema

_OPENING = """\
# Tools

Generated from the registry by `docs/generate.py`. A parameter or field with `?` may be left out. A service's state goes
under its name in a scenario's `world`. The effects are those of the built-in reference solutions.
"""


def tool_reference() -> str:
    effects, rows, states = _effects_by_tool(), defaultdict(list), {}
    for name, each in builtin_tools().items():
        spec = each.spec
        required = spec["parameters"].get("required", ())
        parameters = ", ".join(key + "?" * (key not in required) for key in spec["parameters"]["properties"])
        effect = effects.get(name) or ("writes" if each.writes else "reads only")
        rows[spec["service"]].append(f"| `{name}({parameters})` | {spec['description']} | {effect} |")
        if each.services:
            states[spec["service"]] = f"State: `{_shape(each.services[0])}`\n\n"
    table = "| Tool | Description | Effect |\n|---|---|---|\n"
    sections = (f"## {name}\n\n{states.get(name, '')}{table}" + "\n".join(own) + "\n" for name, own in rows.items())
    return "\n".join([_OPENING, *sections])


def _effects_by_tool() -> dict[str, str]:
    seen: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for scenario in read_packs().scenarios.values():
        for twin in scenario.twins.values():
            world = World(scenario.world)
            for name, arguments in twin.reference_calls():
                for effect in builtin_tools()[name].call(world, arguments).effects:
                    seen[name][effect["kind"]] = f"`{effect['kind']}`: {', '.join(effect['fields'])}"
    return {name: "; ".join(sorted(kinds.values())) for name, kinds in seen.items()}


def _shape(annotation: Any) -> str:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        parts = (f"{name}{'' if f.is_required() else '?'}: {_shape(f.annotation)}" for name, f in fields)
        return "{" + ", ".join(re.sub(r": (\[\])?$", lambda m: m[1] or "", part) for part in parts) + "}"
    inner = "".join(map(_shape, get_args(annotation)))
    return f"[{inner}]" if getattr(annotation, "__origin__", None) is list else inner


if __name__ == "__main__":
    Path(__file__).with_name("tools.md").write_text(tool_reference(), encoding="utf-8")
    (BUILTIN / "scenario.schema.json").write_text(json.dumps(json_schema(), indent=1) + "\n")
