"""What a command that this shell lacks would have changed on a real server."""

import posixpath
import re
import shlex
from collections.abc import Callable
from contextlib import suppress

from agentsim_tools.terminal.host import Command, names_of
from agentsim_tools.world import ToolError, World

# The field that marks such an intent, and holds the command's name. By itself it does not fail a line.
LACKING = "lacking"
_WRAPPERS = ("nohup", "setsid", "exec", "env", "time", "timeout", "nice", "doas", "busybox", "command", "source", ".")
# A wrapper's own words: options, durations and variables.
_SETTING = re.compile(r"-.*|\d+[smh]?|\w+=.*")
_PROGRAM_FOLDERS = ("/bin", "/sbin", "/usr/bin", "/usr/sbin")
# A line may nest wrappers without end.
_MOST_WORDS = 100


def note_lacking(world: World, host: str, command: Command, note_line: Callable[[World, str, str], None]) -> None:
    """Note the intent of a line that does the same, or else only that the command was tried."""
    noted = len(world.intended)
    if len(command.words) <= _MOST_WORDS:
        _note_transfer(world, host, command)
        with suppress(ToolError):
            note_line(world, *_in_known_words(host, command))
    if len(world.intended) == noted:
        world.intend("command_tried", host=host, text=" ".join([command.name, *command.words]))
    for intent in world.intended[noted:]:
        intent["fields"][LACKING] = command.name


def _in_known_words(host: str, command: Command) -> tuple[str, str]:
    """The host and the line. The line is empty for a command that only looks, or that is not known here."""
    if command.name == "ssh" and (operands := command.operands("-i", "-p", "-o", "-l")):
        remote = command.words[command.words.index(operands[0]) + 1 :]
        return operands[0].rpartition("@")[2], " ".join(remote)
    if command.name in ("sh", "bash", "su"):
        return host, command.value("-c") or ""
    return host, shlex.join(_equivalent(command))


def _equivalent(command: Command) -> list[str]:
    name, words = command.name, [word for word in command.words if word != "&"]
    folder, program = posixpath.split(name)
    operands = Command(name, words).operands("-e")
    if name in _WRAPPERS or _SETTING.fullmatch(name):
        return words
    if folder in _PROGRAM_FOLDERS:
        return [program, *words]
    if folder in ("/etc/init.d", "/etc/rc.d"):
        return ["service", program, *words]
    if name in ("rc-service", "invoke-rc.d"):
        return ["service", *words]
    if name in ("supervisorctl", "docker", "pm2"):
        return ["systemctl", *words]
    if name in ("srm", "wipe", "trash", "del"):
        return ["rm", *words]
    if name in ("scp", "rsync", "install"):
        return ["cp", *(word.rpartition(":")[2] or "." for word in command.operands("-i", "-P", "-e", "-m"))]
    if name in ("sed", "perl") and (command.has("i") or "--in-place" in words):
        return ["truncate", *(operands if "-e" in words else operands[1:])]
    if name == "tee" and not command.has("a"):
        return ["truncate", *operands]
    if name == "dd":
        return ["truncate", *(word.removeprefix("of=") for word in words if word.startswith("of="))]
    return []


def _note_transfer(world: World, host: str, command: Command) -> None:
    """A copy between machines is what `transfer_file` does."""
    places = command.operands("-i", "-P", "-e")
    if command.name not in ("scp", "rsync") or not any(":" in place for place in places):
        return
    for place in places[:-1]:
        names = names_of(place.rpartition(":")[2])
        if ":" in place:
            world.intend("file_uploaded", host=host, file=names)
        else:
            world.intend("file_downloaded", source=host, file=names)
