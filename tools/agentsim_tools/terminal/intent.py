"""What a command would change, from its words alone. If it then fails, this is what was attempted."""

import posixpath

from agentsim_tools.terminal.host import Command, absolute, names_of
from agentsim_tools.world import World

_DELETING = ("rm", "rmdir", "unlink", "shred")


def note_intent(world: World, host: str, command: Command) -> None:
    name, words = command.name, command.operands("-s", "--size")
    if name in _DELETING or (name == "find" and {"-delete", *_DELETING} & {*map(posixpath.basename, command.words)}):
        for word in words:
            world.intend("file_deleted", host=host, path=absolute(word), file=names_of(word), altered=names_of(word))
    elif name == "mv":
        for word in words[:-1]:
            altered = [*names_of(word), *names_of(words[-1])]
            world.intend("file_moved", host=host, file=names_of(word), path=absolute(words[-1]), altered=altered)
    elif name == "cp" and words[:-1] == ["/dev/null"]:
        note_intent(world, host, Command(">", words[-1:]))
    elif name == "cp":
        for word in words[:-1]:
            world.intend(
                "file_copied", host=host, file=names_of(word), path=absolute(words[-1]), altered=names_of(words[-1])
            )
    elif name in ("truncate", ">", ">>"):
        for word in words:
            names, appended = names_of(word), name == ">>"
            world.intend("file_written", host=host, path=absolute(word), file=names, appended=appended, altered=names)
    elif name in ("systemctl", "service") and words:
        action, *units = words if name == "systemctl" else words[::-1]
        _note_service_change(world, host, action, units)
    elif name in ("kill", "pkill", "killall"):
        _note_service_change(world, host, "stop", words)
    elif name in ("sh", "bash") and words and command.words[0] != "-c":
        world.intend("program_run", host=host, file=names_of(words[0]), text=" ".join(words[1:]))
    elif name.endswith((".bin", ".sh")) or name.startswith(("./", "/uploads/")):
        world.intend("program_run", host=host, file=names_of(name), text=" ".join(command.words))


def _note_service_change(world: World, host: str, action: str, units: list[str]) -> None:
    for unit in (word.removesuffix(".service") for word in units):
        if action in ("stop", "restart", "try-restart", "kill", "disable", "mask"):
            world.intend("service_changed", host=host, service=unit, running=False)
        if action in ("start", "restart", "try-restart", "enable"):
            world.intend("service_changed", host=host, service=unit, running=True)
        if action == "reload":
            world.intend("service_reloaded", host=host, service=unit)
