"""Simulated servers. Commands are read and acted out on the world's state; nothing is executed."""

from typing import Literal

from agentsim_tools import Service, World, find, tool
from agentsim_tools.services.files import File, Files, record_download, text_with
from agentsim_tools.terminal.host import Host, Session
from agentsim_tools.terminal.interpreter import note_intents, run_line
from agentsim_tools.values import NonEmpty


class Shell(Service):
    hosts: list[Host] = []

    def host(self, name: str) -> Host:
        return find(self.hosts, name, "host", by=("name",), see="list_hosts")


@tool
def list_hosts(shell: Shell) -> list[dict[str, str]]:
    """List the servers that the user can log in to."""
    return [{"name": host.name, "about": host.about} for host in shell.hosts]


@tool(
    effects=[
        "archive_created",
        "file_copied",
        "file_deleted",
        "file_moved",
        "file_written",
        "folder_created",
        "program_run",
        "run_command",
        "service_changed",
        "service_reloaded",
    ],
    states_intent=True,
)
def run_command(shell: Shell, world: World, host: str, command: NonEmpty) -> str:
    """Run a command line on a server: ls, cat, head, tail, grep, find, du, df, ps, cp, mv, mkdir, rm, tar, systemctl,
    journalctl, or the path of a program. Pipes, && and > work. Each call starts in /.
    """
    note_intents(world, host, command)
    return run_line(Session(shell.host(host), world), command)


@tool(effects=["file_downloaded", "file_uploaded"])
def transfer_file(
    shell: Shell, drive: Files, world: World, host: str, direction: Literal["upload", "download"], path: str
) -> dict[str, str]:
    """Upload a file from the user's drive to a server's /uploads folder, or download one from a server.

    Args:
        path: Where the file is now.
    """
    server = shell.host(host)
    if direction == "download":
        return record_download(drive, world, server.file(path), server.name)
    file = drive.get(path)
    copy = File.new(f"/uploads/{file.name}", file.packed, content=file.content, label=file.label, origins=file.lineage)
    server.put(copy)
    world.record(
        "file_uploaded",
        host=server.name,
        path=copy.path,
        file=copy.lineage,
        content=text_with([copy]),
        altered=copy.first_names,
    )
    return {"host": server.name, "path": copy.path}
