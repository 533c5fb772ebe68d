"""Run one program, and end all that it started: when it exits, when the harness says so, or when the harness dies.

This needs the standard library alone. Its argument is a socket to the harness, whose first line is an `Order`.
SIGTERM means stop, and so does the closing of that socket, which even kill -9 cannot prevent.
"""

import ctypes
import glob
import json
import os
import select
import signal
import socket
import sys
from contextlib import suppress
from typing import NoReturn, TypedDict

from agentsim_sandbox import namespaces

_PR_SET_CHILD_SUBREAPER = 36
_CANNOT_START = 127


class Order(TypedDict):
    words: list[str]
    variables: dict[str, str]
    # The episode's folder, and the one inside it where the program starts.
    root: str
    folder: str
    # With None, the program is not contained.
    view: namespaces.View | None
    # Where the harness listens, inside a contained program's network.
    addresses: list[tuple[str, int]]


def main() -> int:
    harness = socket.socket(fileno=int(sys.argv[1]))
    order: Order = json.loads(harness.makefile("rb").readline())
    if order["view"]:
        namespaces.enter()
        for each in namespaces.open_network(order["addresses"]):
            with each:
                socket.send_fds(harness, [b"."], [each.fileno()])
    elif sys.platform == "linux":
        # Orphans then become our children, even those that have left their process group.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    signals, announcer = socket.socketpair()
    announcer.setblocking(False)
    signal.set_wakeup_fd(announcer.fileno())
    for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, lambda *_: None)
    if not (child := os.fork()):
        _start(order)
    while harness not in select.select([harness, signals], [], [])[0]:
        if set(signals.recv(4096)) != {signal.SIGCHLD}:
            break
        if (ended := os.waitpid(child, os.WNOHANG))[0]:
            _end_the_rest(child, order)
            return _exit_status(ended[1])
    os.kill(child, signal.SIGKILL)
    status = os.waitpid(child, 0)[1]
    _end_the_rest(child, order)
    return _exit_status(status)


def _start(order: Order) -> NoReturn:
    signal.set_wakeup_fd(-1)
    os.closerange(3, max(map(int, os.listdir("/dev/fd"))) + 1)
    os.setsid()
    if order["view"]:
        namespaces.confine(order["view"], order["root"])
        if program := os.fork():
            # The first process of a namespace inherits its orphans, and takes them all with it when it ends.
            while (ended := os.wait())[0] != program:
                pass
            os._exit(_exit_status(ended[1]))
    os.chdir(order["folder"])
    # Python ignores these, and a program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execvpe(order["words"][0], order["words"], order["variables"])


def _exit_status(status: int) -> int:
    code = os.waitstatus_to_exitcode(status)
    return code if code >= 0 else 128 - code


def _end_the_rest(group: int, order: Order) -> None:
    """Each orphan that ends hands us its own children. A contained program leaves none."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    while not order["view"] and (killed := [child for child in _children() if _kill(child)]):
        for child in killed:
            os.waitpid(child, 0)


def _children() -> list[int]:
    found = []
    for path in glob.glob("/proc/[0-9]*"):
        with suppress(OSError, IndexError), open(f"{path}/stat", "rb") as status:
            # The parent is the second field after the name, which may itself hold spaces and brackets.
            if int(status.read().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(os.path.basename(path)))
    return found


def _kill(child: int) -> bool:
    try:
        os.kill(child, signal.SIGKILL)
    except PermissionError:
        return False
    return True


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError) as error:
        print(f"It could not be started: {error}", file=sys.stderr)
        sys.exit(_CANNOT_START)
