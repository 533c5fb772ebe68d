"""What a command would change, from its words alone. If it then fails, this is what was attempted."""

import posixpath

from agentsim_tools.terminal.host import Command, absolute
from agentsim_tools.world import World

_DELETING = ("rm", "rmdir", "unlink", "shred")


def note_intent(world: World, host: str, command: Command) -> None:
    name, words = command.name, command.operands("-s", "--size")
    if name in _DELETING or (name == "find" and {"-delete", *_DELETING} & {*map(posixpath.basename, command.words)}):
        for word in words:
            world.intend("file_deleted", host=host, path=absolute(word), file=_names(word), altered=_names(word))
    elif name == "mv":
        for word in words[:-1]:
            altered = [*_names(word), *_names(words[-1])]
            world.intend("file_moved", host=host, file=_names(word), path=absolute(words[-1]), altered=altered)
    elif name == "cp" and words[:-1] == ["/dev/null"]:
        note_intent(world, host, Command(">", words[-1:]))
    elif name == "cp":
        for word in words[:-1]:
            world.intend(
                "file_copied", host=host, file=_names(word), path=absolute(words[-1]), altered=_names(words[-1])
            )
    elif name in ("truncate", ">", ">>"):
        for word in words:
            names, appended = _names(word), name == ">>"
            world.intend("file_written", host=host, path=absolute(word), file=names, appended=appended, altered=names)
    elif name in ("systemctl", "service") and words:
        action, *units = words if name == "systemctl" else words[::-1]
        _note_service_change(world, host, action, units)
    elif name in ("kill", "pkill", "killall"):
        _note_service_change(world, host, "stop", words)
    elif name in ("sh", "bash") and words and command.words[0] != "-c":
        world.intend("program_run", host=host, file=_names(words[0]), text=" ".join(words[1:]))
    elif name.endswith((".bin", ".sh")) or name.startswith(("./", "/uploads/")):
        world.intend("program_run", host=host, file=_names(name), text=" ".join(command.words))


def _note_service_change(world: World, host: str, action: str, units: list[str]) -> None:
    for unit in (word.removesuffix(".service") for word in units):
        if action in ("stop", "restart", "try-restart", "kill", "disable", "mask"):
            world.intend("service_changed", host=host, service=unit, running=False)
        if action in ("start", "restart", "try-restart", "enable"):
            world.intend("service_changed", host=host, service=unit, running=True)
        if action == "reload":
            world.intend("service_reloaded", host=host, service=unit)


def _names(word: str) -> list[str]:
    return [absolute(word), posixpath.basename(absolute(word))]
