"""Write a file's definitions as a module of a pack."""

from collections.abc import Callable, Sequence
from pathlib import Path

from agentsim_tools.registry import builtin_tools

from agentsim.authoring.mirror.definitions import read_definitions
from agentsim.authoring.mirror.functions import functions_text
from agentsim.authoring.mirror.literals import identifier, snake_case
from agentsim.core.errors import InputError
from agentsim.formats.strict_yaml import MAX_BYTES
from agentsim.formats.textfiles import read_text
from agentsim.suite.declared_tools import tools_declared_in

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
    # With `State`, so that it is neither a built-in service's key nor a name that the module imports.
    service = "".join(word.capitalize() for word in stem.split("_")) + "State"
    functions = functions_text(definitions, state=f"state: {service}, world: World, ")
    source = f"{_HEAD.format(service=service, key=snake_case(service))}\n\n{functions}".encode()
    if len(source) > MAX_BYTES:
        raise InputError(
            f"{file}: its {len(names):,} tools make a module of over {MAX_BYTES:,} bytes. Choose those that your agent "
            f"has, by name or by glob, as in: --only '{names[0]}'"
        )
    for other in folder.glob("tools/[!.]*.py"):
        declared = tools_declared_in([read_text(other)])
        if taken := [name for name in names if name in declared]:
            raise InputError(f"{other} already has a tool named {taken[0]}. Remove one of the two.")
    if hidden := [name for name in names if name in builtin_tools()]:
        say(f"In this pack, these take the place of the built-in tools of the same name: {', '.join(hidden)}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source)
    return path, names
