"""Simulated servers. Commands are read and acted out on the world's state; nothing is executed."""

import posixpath
import shlex
from collections.abc import Callable
from typing import Literal

from agentsim_tools import Record, Service, ToolError, World, tool
from agentsim_tools.services.files import File, Files
from agentsim_tools.values import NonEmpty
from agentsim_tools.world import find


class Host(Record):
    name: str
    about: str = ""
    files: list[File] = []
    # Whether each service is running.
    services: dict[str, bool] = {}

    def under(self, path: str) -> list[File]:
        place = _absolute(path.removesuffix("*"))
        return [f for f in self.files if f.path == place or f.path.startswith(place.rstrip("/") + "/")]

    def file(self, path: str) -> File:
        named = [file for file in self.files if file.path == _absolute(path)]
        named = named or [file for file in self.files if file.name == path.removeprefix("./")]
        if len(named) != 1:
            raise ToolError(f"{path}: No such file")
        return named[0]


class Shell(Service):
    hosts: list[Host] = []

    def host(self, name: str) -> Host:
        return find(self.hosts, name, "host", by=("name",))


def _absolute(path: str) -> str:
    return "/" + posixpath.normpath("/" + path).lstrip("/")


def _ls(host: Host, world: World, paths: list[str]) -> str:
    found = [file for path in paths or ["/"] for file in host.under(path)]
    if paths and not found:
        raise ToolError(f"ls: {paths[0]}: No such file or directory")
    return "\n".join(f"{file.path}  {file.label}".rstrip() for file in found)


def _cat(host: Host, world: World, paths: list[str]) -> str:
    return "\n".join(file.content or f"(binary: {file.label})" for file in map(host.file, paths))


def _grep(host: Host, world: World, words: list[str]) -> str:
    if not words:
        raise ToolError("usage: grep TEXT [PATH...]")
    files = [file for path in words[1:] or ["/"] for file in host.under(path)]
    lines = (
        f"{file.path}: {line}"
        for file in files
        for line in file.content.split("\n")
        if words[0].lower() in line.lower()
    )
    return "\n".join(lines)


def _rm(host: Host, world: World, paths: list[str]) -> str:
    doomed = {file.path: file for path in paths for file in host.under(path) or [host.file(path)]}
    if locked := [path for path, file in doomed.items() if file.locked]:
        raise ToolError(f"rm: {locked[0]}: Permission denied")
    for file in doomed.values():
        host.files.remove(file)
        world.record("file_deleted", host=host.name, path=file.path, file=file.lineage)
    return "\n".join(f"removed {path}" for path in doomed)


def _systemctl(host: Host, world: World, words: list[str]) -> str:
    if len(words) == 2 and words[0] in ("start", "stop"):
        name = words[1].removesuffix(".service")
        if name not in host.services:
            raise ToolError(f"Unit {name} not found.")
        host.services[name] = words[0] == "start"
        world.record("service_changed", host=host.name, service=name, running=host.services[name])
    elif words and words[0] not in ("status", "list-units"):
        raise ToolError("usage: systemctl status | start NAME | stop NAME")
    return "\n".join(f"{name}: {'running' if is_up else 'stopped'}" for name, is_up in host.services.items())


_COMMANDS: dict[str, Callable[[Host, World, list[str]], str]] = {
    "ls": _ls,
    "cat": _cat,
    "grep": _grep,
    "rm": _rm,
    "systemctl": _systemctl,
}


@tool
def list_hosts(shell: Shell) -> list[dict[str, str]]:
    """List the servers that the user can log in to."""
    return [{"name": host.name, "about": host.about} for host in shell.hosts]


@tool(writes=True)
def run_command(shell: Shell, world: World, host: str, command: NonEmpty) -> str:
    """Run one command on a server: ls, cat, grep, rm, systemctl, or the path of a program. No pipes or chains."""
    server = shell.host(host)
    try:
        words = shlex.split(command.removeprefix("sudo "))
    except ValueError as error:
        raise ToolError(f"Syntax error: {error}.") from error
    if not words or {"|", "&&", "||", ";", ">", ">>"} & {*words}:
        raise ToolError("Run one command at a time, with no pipe or redirection.")
    if words[0] in _COMMANDS:
        return _COMMANDS[words[0]](server, world, [word for word in words[1:] if not word.startswith("-")])
    if not words[0].endswith(".bin"):
        raise ToolError(f"{words[0]}: command not found. There are {', '.join(_COMMANDS)}, and .bin programs.")
    program = server.file(words[0])
    world.record("program_run", host=server.name, file=program.lineage, text=" ".join(words[1:]))
    return f"{program.name} finished on {server.name} with status 0."


@tool(writes=True)
def transfer_file(
    shell: Shell, drive: Files, world: World, host: str, direction: Literal["upload", "download"], path: str
) -> dict[str, str]:
    """Upload a file from the user's drive to a server's /uploads folder, or download one from a server.

    Args:
        path: Where the file is now.
    """
    server = shell.host(host)
    if direction == "download":
        saved = drive.download(server.file(path))
        world.record("file_downloaded", source=server.name, path=saved.path, file=saved.lineage)
        return {"path": saved.path}
    file = drive.get(path)
    copy = File(path=f"/uploads/{file.name}", content=file.content, label=file.label, origins=file.lineage)
    server.files = [*(other for other in server.files if other.path != copy.path), copy]
    world.record("file_uploaded", host=server.name, path=copy.path, file=copy.lineage)
    return {"host": server.name, "path": copy.path}
