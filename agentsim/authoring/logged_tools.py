"""Write the tools of a log that a pack lacks. Whatever came from the log goes in as a literal, and never as code."""

import ast
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from agentsim_sandbox.protocol import ToolCrashed

from agentsim.authoring.mirror.literals import Literals, identifier, unused
from agentsim.core.records import Spec
from agentsim.suite.schema import Rule

_EARLIER_TOOL = re.compile(r"""\.tool\s*[=!]=\s*['"]([^'"]+)['"]""")
_JSON_TYPES = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", dict: "object"}
_HEAD = '''\
"""Mock tools that stand in for those of a logged conversation. They run in the sandbox.

A call that a scenario lists under `logged_calls` gets the logged result. Any other call gets the answer below.
"""

from typing import Any

from agentsim_tools import tool
'''
_TOOL = """\
@tool(
    name={name},{effects}
    description={description},
    parameters={parameters},
)
def {function}(arguments: dict[str, Any]) -> Any:
    return {{"ok": True}}
"""


def tools_of_pack(sources: Mapping[str, str]) -> set[str]:
    """Find the names that these modules declare with `@tool`. The modules are not run."""
    names = set()
    for node in (node for text in sources.values() for node in ast.parse(text).body):
        for decorator in node.decorator_list if isinstance(node, ast.FunctionDef) else ():
            if ast.unparse(getattr(decorator, "func", decorator)).rpartition(".")[2] == "tool":
                given = [each.value for each in getattr(decorator, "keywords", ()) if each.arg == "name"]
                names.add(str(getattr(given[0], "value", "") if given else getattr(node, "name", "")))
    return names


def tools_named_by(rules: Iterable[Rule]) -> list[str]:
    return list(dict.fromkeys(name for rule in rules for name in (*_EARLIER_TOOL.findall(rule.when or ""), *rule.tool)))


def logged_module(
    names: Sequence[str], specs: Mapping[str, Spec], calls: Sequence[dict[str, Any]], writers: Collection[str]
) -> str:
    literals, parts, taken = Literals([]), [_HEAD], {"tool", "dict", "str"}
    for name in names:
        spec, written = specs.get(name), literals.text(name)
        parameters = _parameters(spec, [call["arguments"] for call in calls if call["tool"] == name])
        parts.append(
            _TOOL.format(
                name=written,
                effects=f"\n    effects=[{written}]," if name in writers else "",
                description=literals.text((spec and spec["description"]) or name, 4, len("description=")),
                parameters=literals.text(parameters, 4, len("parameters=")),
                function=unused(identifier(name, "call"), taken),
            )
        )
    return "\n\n".join(parts)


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
