"""Write the tools of a log that a pack lacks."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from agentsim_sandbox.protocol import ToolCrashed

from agentsim.authoring.mirror.functions import functions_text
from agentsim.authoring.mirror.shapes import Definition
from agentsim.core.records import Spec

_JSON_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", dict: "object"}
_HEAD = '''\
"""Mock tools that stand in for those of a logged conversation. They run in the sandbox.

A call that a scenario lists under `logged_calls` gets the logged result. Any other call gets the answer below.
"""

from typing import Any

from agentsim_tools import tool
'''


def logged_module(
    names: Sequence[str], specs: Mapping[str, Spec], calls: Sequence[dict[str, Any]], writers: Collection[str]
) -> str:
    definitions = []
    for name in names:
        spec = specs.get(name)
        parameters = _parameters(spec, [call["arguments"] for call in calls if call["tool"] == name])
        definitions.append(Definition(name, (spec and spec["description"]) or name, parameters, name in writers))
    return f"{_HEAD}\n\n{functions_text(definitions)}"


def _parameters(spec: Spec | None, given: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Return the logged schema if the logged calls fit it, and otherwise one that is made from those calls."""
    from jsonschema import Draft202012Validator

    from agentsim.environments.validation import faults_in

    if spec and spec["parameters"].get("properties"):
        is_sound = Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(spec["parameters"])
        with suppress(ToolCrashed):
            if is_sound and not any(faults_in(arguments, spec) for arguments in given):
                return spec["parameters"]
    properties: dict[str, Any] = {}
    for name in dict.fromkeys(name for arguments in given for name in arguments):
        kinds = {_JSON_TYPES.get(type(arguments[name])) for arguments in given if name in arguments}
        properties[name] = {"type": kinds.pop()} if len(kinds) == 1 and None not in kinds else {}
    return {"type": "object", "properties": properties, "additionalProperties": True}
