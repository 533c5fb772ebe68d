"""Write definitions as a pack's module. Whatever came from the file goes in as a literal, and never as code."""

import json
import keyword
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from agentsim_tools.registry import builtin_tools

from agentsim.authoring.mirror.definitions import read_definitions
from agentsim.authoring.mirror.shapes import Definition
from agentsim.core.errors import InputError
from agentsim.formats.jsontext import well_formed
from agentsim.formats.strict_yaml import MAX_BYTES

_WIDTH = 120
# The module uses these, so no function may take their place.
_IN_USE = ("tool", "dict", "list", "str", "int", "float", "bool")
_HEAD = '''\
"""Mock tools with the names, descriptions and schemas of real ones. They run in the sandbox.

Each records an effect under its own name, with its arguments as the fields, and returns a fixed example. Edit the
examples, or give the service some state and answer from that. Set `writes=False` on a tool that only reads.
"""

from typing import Any

from agentsim_tools import Service, World, tool


class {service}(Service):
    """Add fields here, such as `orders: list[dict] = []`. A scenario fills them in under `world: {{{key}: ...}}`."""
'''
_TOOL = """

@tool(
    name={name},
    writes={writes},
    description={description},
    parameters={parameters},
)
def {function}(state: {service}, world: World, arguments: dict[str, Any]) -> Any:
    world.record({name}, **arguments)
    return {example}
"""


def mirror_tools(file: Path, folder: Path, say: Callable[[str], None]) -> tuple[Path, list[str]]:
    """The module that was written, and its tools' names. Nothing that exists is overwritten."""
    definitions = read_definitions(file, say)
    stem = _identifier(file.name.partition(".")[0], "mirrored")
    path, text = folder / "tools" / f"{stem}.py", _module_text(stem, definitions)
    if path.exists():
        raise InputError(f"{path} already exists, and may hold your edits. Remove it, or rename {file.name}.")
    if len(text.encode()) > MAX_BYTES:
        raise InputError(f"{file} makes a module of over {MAX_BYTES:,} bytes. Keep only the tools that your agent has.")
    names = [each.name for each in definitions]
    for other in folder.glob("tools/[!.]*.py"):
        source = other.read_text(encoding="utf-8", errors="replace")
        if taken := [name for name in names if _defines(source, name)]:
            raise InputError(f"{other} already has a tool named {taken[0]}. Remove one of the two.")
    if hidden := [name for name in names if name in builtin_tools()]:
        say(f"In this pack, these take the place of the built-in tools of the same name: {', '.join(hidden)}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path, names


def _defines(source: str, name: str) -> bool:
    return bool(re.search(rf"""\bname=["']{re.escape(name)}["']|@tool.*\ndef {re.escape(name)}\(""", source))


def _module_text(stem: str, definitions: list[Definition]) -> str:
    # With `State`, so that it is neither a built-in service's key nor a name that the module imports.
    service = "".join(word.capitalize() for word in stem.split("_")) + "State"
    parts = [_HEAD.format(service=service, key=re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", service).lower())]
    taken = set(_IN_USE)
    for definition in definitions:
        function = _identifier(definition.name, "call")
        while function in taken:
            function += "_"
        taken.add(function)
        parts.append(
            _TOOL.format(
                name=_literal(definition.name),
                writes=definition.writes,
                description=_literal(definition.description, 4, len("description=")),
                parameters=_literal(definition.parameters, 4, len("parameters=")),
                function=function,
                service=service,
                example=_literal({"ok": True} if definition.example is None else definition.example, 4, len("return ")),
            )
        )
    return "".join(parts)


def _identifier(name: str, fallback: str) -> str:
    words = re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower())
    joined = "_".join(words)
    return joined if joined.isidentifier() and not keyword.iskeyword(joined) else "_".join([fallback, *words])


def _literal(value: Any, indent: int = 0, lead: int = 0) -> str:
    """JSON data as Python, laid out as a person would. `lead` is the width of what comes before it on its line."""
    flat, inner = _flat(value), " " * (indent + 4)
    if indent + lead + len(flat) < _WIDTH or not isinstance(value, str | list | dict) or not value:
        return flat
    if isinstance(value, str):
        pieces = re.findall(r"(?s)[^\n]{0,80}\n|.{1,80}\Z|.{1,80} |.{1,80}", value)
        lines, brackets = [_flat(piece) for piece in pieces], "()"
    elif isinstance(value, list):
        lines, brackets = [f"{_literal(item, indent + 4)}," for item in value], "[]"
    else:
        keyed = ((f"{_flat(key)}: ", item) for key, item in value.items())
        lines, brackets = [f"{key}{_literal(item, indent + 4, len(key))}," for key, item in keyed], "{}"
    return "\n".join([brackets[0], *(inner + line for line in lines), " " * indent + brackets[1]])


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flat(key)}: {_flat(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flat, value)) + "]"
    if not isinstance(value, str):
        return repr(value)
    # Python escapes what cannot be seen, such as a mark that turns the text round. JSON only has the nicer quotes.
    return json.dumps(value, ensure_ascii=False) if value.replace("\n", "").isprintable() else repr(well_formed(value))
