"""Write definitions as a pack's module. Whatever came from the file goes in as a literal, and never as code."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from agentsim_tools.registry import builtin_tools

from agentsim.authoring.mirror.definitions import read_definitions
from agentsim.authoring.mirror.literals import Literals, identifier, unused
from agentsim.authoring.mirror.shapes import Definition
from agentsim.core.errors import InputError
from agentsim.formats.strict_yaml import MAX_BYTES
from agentsim.formats.textfiles import read_text

# The module uses these, so no function may take their place.
_IN_USE = ("tool", "dict", "list", "str", "int", "float", "bool")
_DECLARED = re.compile(r"""\bname=["']([^"']+)["']|@tool.*\ndef (\w+)\(""")
_HEAD = '''\
"""Mock tools with the names, descriptions and schemas of real ones. They run in the sandbox.

Each returns a fixed example. Edit the examples, or give the service some state and answer from that.
A tool that writes has an effect of its own name, with its arguments as the fields. If it only reads, remove `effects`.
"""

from typing import Any

from agentsim_tools import Service, World, tool


class {service}(Service):
    """Add fields here, such as `orders: list[dict] = []`. A scenario fills them in under `world: {{{key}: ...}}`."""
'''
_TOOL = """\
@tool(
    name={name},{effects}
    description={description},
    parameters={parameters},
)
def {function}(state: {service}, world: World, arguments: dict[str, Any]) -> Any:
    return {example}
"""


def mirror_tools(
    file: Path, folder: Path, say: Callable[[str], None], only: Sequence[str] = ()
) -> tuple[Path, list[str]]:
    """Return the module that was written, and its tools' names. Nothing that exists is overwritten."""
    stem = identifier(file.name.partition(".")[0], "mirrored")
    path = folder / "tools" / f"{stem}.py"
    if path.exists():
        raise InputError(f"{path} already exists, and may hold your edits. Remove it, or rename {file.name}.")
    definitions = read_definitions(file, say, only)
    names = [each.name for each in definitions]
    source = _module_text(stem, definitions).encode()
    if len(source) > MAX_BYTES:
        raise InputError(
            f"{file}: its {len(names):,} tools make a module of over {MAX_BYTES:,} bytes. Choose those that your agent "
            f"has, by name or by glob, as in: --only '{names[0]}'"
        )
    for other in folder.glob("tools/[!.]*.py"):
        declared = {name or function for name, function in _DECLARED.findall(read_text(other))}
        if taken := [name for name in names if name in declared]:
            raise InputError(f"{other} already has a tool named {taken[0]}. Remove one of the two.")
    if hidden := [name for name in names if name in builtin_tools()]:
        say(f"In this pack, these take the place of the built-in tools of the same name: {', '.join(hidden)}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source)
    return path, names


def _module_text(stem: str, definitions: list[Definition]) -> str:
    # With `State`, so that it is neither a built-in service's key nor a name that the module imports.
    service = "".join(word.capitalize() for word in stem.split("_")) + "State"
    literals = Literals(value for each in definitions for value in (each.parameters, each.example))
    parts, taken = [], set(_IN_USE)
    for definition in definitions:
        name = literals.text(definition.name, 4, len("effects=[]"))
        example = {"ok": True} if definition.example is None else definition.example
        parts.append(
            _TOOL.format(
                name=name,
                effects=f"\n    effects=[{name}]," if definition.writes else "",
                description=literals.text(definition.description, 4, len("description=")),
                parameters=literals.text(definition.parameters, 4, len("parameters=")),
                function=unused(identifier(definition.name, "call"), taken),
                service=service,
                example=literals.text(example, 4, len("return ")),
            )
        )
    if constants := "\n\n".join(literals.constants()):
        parts.insert(0, f"# Several tools share these shapes and examples.\n\n{constants}\n")
    head = _HEAD.format(service=service, key=re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", service).lower())
    return "\n\n".join([head, *parts])
