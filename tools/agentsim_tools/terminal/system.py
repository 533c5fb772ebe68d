"""Commands about services, processes and the machine."""

from itertools import pairwise

from agentsim_tools.terminal.host import Command, Host, Session, megabytes
from agentsim_tools.terminal.reading import last_or_first, size_text
from agentsim_tools.world import ToolError

_RUNNING_AFTER = {"start": True, "stop": False, "restart": True, "reload": True}
_USAGE = "usage: systemctl status | start NAME | stop NAME | restart NAME | reload NAME | is-active NAME | list-units"


def _unit(host: Host, word: str) -> str:
    name = word.removesuffix(".service")
    if name not in host.services:
        raise ToolError(f"Unit {name} not found. The units on {host.name} are: {', '.join(host.services) or 'none'}.")
    return name


def _change(session: Session, action: str, name: str) -> None:
    host = session.host
    host.services[name] = _RUNNING_AFTER[action]
    if action == "reload":
        session.world.record("service_reloaded", host=host.name, service=name)
        return
    # A restart is a stop and a start, so that one check covers either way of doing it.
    if action == "restart":
        session.world.record("service_changed", host=host.name, service=name, running=False)
    session.world.record("service_changed", host=host.name, service=name, running=host.services[name])


def _restart_running(session: Session, names: list[str]) -> None:
    for name in names:
        if session.host.services[name]:
            _change(session, "restart", name)


def reboot(session: Session, command: Command) -> str:
    """Every service that was running stops, and comes back."""
    _restart_running(session, list(session.host.services))
    return f"{session.host.name} rebooted, and is up again."


def systemctl(session: Session, command: Command) -> str:
    host = session.host
    action, *units = command.operands("-n", "-t", "--type", "--state") or ["status"]
    if "--now" in command.words:
        action = {"enable": "start", "disable": "stop", "mask": "stop"}.get(action, action)
    if action == "reboot":
        return reboot(session, command)
    if action == "try-restart" and units:
        _restart_running(session, [_unit(host, word) for word in units])
    elif action in _RUNNING_AFTER and units:
        for name in [_unit(host, word) for word in units]:
            _change(session, action, name)
    elif action == "is-active" and units:
        return "\n".join("active" if host.services[_unit(host, word)] else "inactive" for word in units)
    elif action not in ("status", "list-units", "list-unit-files"):
        raise ToolError(_USAGE)
    lines = [f"{name}: {'running' if is_up else 'stopped'}" for name, is_up in host.services.items()]
    asked = [word.removesuffix(".service") for word in units] if action == "status" else []
    return "\n".join(lines + [f"\n{name}:\n{host.status[name]}" for name in asked if name in host.status])


def service(session: Session, command: Command) -> str:
    return systemctl(session, Command("systemctl", command.operands()[::-1]))


def journalctl(session: Session, command: Command) -> str:
    host = session.host
    # The unit may follow joined options, as in `-xeu`.
    joined = (after for word, after in pairwise(command.words) if word.startswith("-") and word.endswith("u"))
    unit = (command.value("-u", "--unit") or next(joined, "")).removesuffix(".service")
    if unit and unit not in host.journal:
        _unit(host, unit)
    lines = [line for name, text in host.journal.items() if unit in ("", name) for line in text.splitlines()]
    return last_or_first(lines, command, from_end=True, usual=len(lines)) or "-- No entries --"


def ps(session: Session, command: Command) -> str:
    running = [name for name, is_up in session.host.services.items() if is_up]
    lines = [f"{812 + 37 * number} {name}" for number, name in enumerate(running)]
    return "\n".join(["PID COMMAND", *lines, *session.host.processes])


def df(session: Session, command: Command) -> str:
    used = sum(map(megabytes, session.host.files))
    size = max(session.host.disk_gb * 1000, used, 1)
    figures = f"{size_text(size)}  {size_text(used)}  {size_text(size - used)}  {used / size:.0%}"
    return f"Filesystem  Size  Used  Avail  Use%  Mounted on\n/dev/sda1  {figures}  /"


def cd(session: Session, command: Command) -> str:
    folder = session.absolute((command.operands() or ["/"])[0])
    if not session.host.has_folder(folder):
        raise ToolError(f"cd: {folder}: No such directory. `ls /` lists the files on {session.host.name}.")
    session.folder = folder
    return ""


def tell(session: Session, command: Command) -> str:
    """Commands that print one fact."""
    return {
        "date": f"{session.world.now:%a %Y-%m-%d %H:%M}",
        "echo": " ".join(word for word in command.words if word not in ("-n", "-e")),
        "hostname": session.host.name,
        "pwd": session.folder,
        "whoami": session.world.user.email.partition("@")[0],
    }.get(command.name, "")
