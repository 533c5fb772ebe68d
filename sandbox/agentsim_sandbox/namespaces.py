"""Contain a program in Linux namespaces, with the standard library and no privilege.

The program gets a file system that holds only what it is given, its own processes, and a network that leads nowhere.
The harness holds sockets inside that network, and decides where each leads.
"""

import ctypes
import fcntl
import os
import signal
import socket
import struct
from contextlib import suppress
from typing import TypedDict

_NEW_MOUNTS, _NEW_IPC, _NEW_USERS, _NEW_PIDS, _NEW_NETWORK = 1 << 17, 1 << 27, 1 << 28, 1 << 29, 1 << 30
_MS_READ_ONLY, _MS_NO_SUID_OR_DEVICES, _MS_NO_EXEC = 1, 6, 8
_MS_BIND_TREE, _MS_PRIVATE_TREE, _MNT_DETACH = 1 << 12 | 1 << 14, 1 << 18 | 1 << 14, 2
_AT_FDCWD, _AT_RECURSIVE = -100, 0x8000
_PR_SET_PDEATHSIG, _PR_SET_SECUREBITS, _PR_SET_NO_NEW_PRIVS, _ROOT_GAINS_NOTHING = 1, 28, 38, 3
_MOUNT_SETATTR, _LANDLOCK_CREATE, _LANDLOCK_ADD_RULE, _LANDLOCK_RESTRICT = 442, 444, 445, 446
_PIVOT_ROOT = {"x86_64": 155, "aarch64": 41, "riscv64": 41, "ppc64le": 203, "s390x": 217}
_WRITE_FILE, _MOVE_FILE, _CONNECT_TO_SOCKET = 1 << 1, 1 << 13, 1 << 16
_SIOCSIFFLAGS, _SO_ATTACH_FILTER = 0x8914, 26

_HOST = "/.host"
_SCRATCH = ("/tmp", "/dev/shm")
_DEVICES = ("null", "zero", "full", "random", "urandom", "tty")
_DEVICE_LINKS = {
    "/dev/fd": "/proc/self/fd",
    "/dev/stdin": "fd/0",
    "/dev/stdout": "fd/1",
    "/dev/stderr": "fd/2",
    "/dev/ptmx": "pts/ptmx",
}

_libc = ctypes.CDLL(None, use_errno=True)


class View(TypedDict):
    """What a program sees of this machine's files. No path leads through a symbolic link."""

    readable: list[str]
    # Each of these looks empty, but for what else is given inside it.
    hidden: list[str]
    # The symbolic links on the way to what is readable, with their targets.
    links: dict[str, str]


def enter() -> None:
    """Leave this machine's network. The next child is the first process of its own namespace."""
    user, group = os.geteuid(), os.getegid()
    _call("unshare", _NEW_USERS | _NEW_PIDS | _NEW_NETWORK | _NEW_IPC)
    for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
        _write(f"/proc/self/{name}", text)


def open_network(addresses: list[tuple[str, int]]) -> list[socket.socket]:
    """Return a name server's socket, one that sees each connection begin, and a listener for each address."""
    names = socket.socket(type=socket.SOCK_DGRAM)
    fcntl.ioctl(names, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", 1))
    names.bind(("127.0.0.1", 53))
    for family in (socket.AF_INET, socket.AF_INET6):
        _route_everything_here(family)
    listeners = [
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        for host, port in addresses
    ]
    return [names, _handshake_watcher(), *listeners]


def confine(view: View, writable: str) -> None:
    """Replace the file system with the view, and leave later programs no privilege with which to undo that."""
    _call("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    _call("unshare", _NEW_MOUNTS)
    _call("mount", None, "/", None, _MS_PRIVATE_TREE, None)
    _mount("tmpfs", "/tmp")
    os.mkdir(f"/tmp{_HOST}")
    _call("syscall", _PIVOT_ROOT[os.uname().machine], "/tmp", f"/tmp{_HOST}")
    os.chdir("/")
    _mount_system()
    # A folder sorts before what it holds, so the narrower rule wins.
    for path in sorted({*view["readable"], *view["hidden"], writable}):
        if path in view["hidden"]:
            _mount("tmpfs", path)
        else:
            _bind(_HOST + path, path)
    for path, target in (view["links"] | _DEVICE_LINKS).items():
        if not os.path.lexists(path):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            os.symlink(target, path)
    _replace("/etc/resolv.conf", "nameserver 127.0.0.1\n")
    _replace("/etc/hosts", f"127.0.0.1 localhost {socket.gethostname()}\n")
    _call("umount2", _HOST, _MNT_DETACH)
    _set_read_only("/", True, _AT_RECURSIVE)
    own = [writable, *(path for path in _SCRATCH if path not in view["readable"])]
    for path in own:
        _set_read_only(path, False)
    _call("prctl", _PR_SET_SECUREBITS, _ROOT_GAINS_NOTHING, 0, 0, 0)
    _call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _close_pipes_and_sockets([*own, "/dev"])


def _mount_system() -> None:
    for path in _SCRATCH:
        _mount("tmpfs", path, "size=256m")
    for name in _DEVICES:
        _bind(f"{_HOST}/dev/{name}", f"/dev/{name}")
    _mount("devpts", "/dev/pts", "ptmxmode=666", _MS_NO_EXEC)
    _mount("proc", "/proc", flags=_MS_NO_SUID_OR_DEVICES | _MS_NO_EXEC)


def _close_pipes_and_sockets(own_folders: list[str]) -> None:
    """A read-only mount leaves named pipes and Unix sockets open. Landlock closes them, where the kernel can."""
    version = _libc.syscall(_LANDLOCK_CREATE, None, ctypes.c_long(0), 1)
    if version < 2:
        return
    rights = _WRITE_FILE | _MOVE_FILE
    handled = rights | (_CONNECT_TO_SOCKET if version >= 9 else 0)
    rules = _call("syscall", _LANDLOCK_CREATE, struct.pack("Q", handled), 8, 0)
    for folder in own_folders:
        _call("syscall", _LANDLOCK_ADD_RULE, rules, 1, struct.pack("=Qi", rights, os.open(folder, os.O_PATH)), 0)
    _call("syscall", _LANDLOCK_RESTRICT, rules, 0)


def _route_everything_here(family: int) -> None:
    """This is `ip route add local default dev lo`. A connection to any address can then be seen, and served."""
    new_route, request_to_create, local_table, boot, host_scope, local, interface = 24, 0x401, 255, 3, 254, 2, 4
    route = struct.pack("8BI", family, 0, 0, 0, local_table, boot, host_scope, local, 0)
    route += struct.pack("HHI", 8, interface, socket.if_nametoindex("lo"))
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW) as kernel:
        kernel.send(struct.pack("IHHII", 16 + len(route), new_route, request_to_create, 0, 0) + route)


def _handshake_watcher() -> socket.socket:
    """The socket receives each IP packet that has TCP's SYN flag where a header of the usual size puts it."""
    every_protocol = socket.htons(3)
    watcher = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, every_protocol)
    load_byte, if_any_bit, keep = 0x30, 0x45, 0x06
    steps = [
        *((load_byte, 0, 0, 0), (if_any_bit, 2, 0, 0x20)),  # Version 6 has a longer header than version 4.
        *((load_byte, 0, 0, 20 + 13), (if_any_bit, 2, 3, 2)),
        *((load_byte, 0, 0, 40 + 13), (if_any_bit, 0, 1, 2)),
        *((keep, 0, 0, 60), (keep, 0, 0, 0)),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    watcher.setsockopt(socket.SOL_SOCKET, _SO_ATTACH_FILTER, struct.pack("HP", len(steps), ctypes.addressof(code)))
    return watcher


def _mount(kind: str, path: str, options: str | None = None, flags: int = _MS_NO_SUID_OR_DEVICES) -> None:
    os.makedirs(path, exist_ok=True)
    _call("mount", kind, path, kind, flags, options)


def _bind(source: str, path: str) -> None:
    if not os.path.exists(path):
        os.makedirs(path if os.path.isdir(source) else os.path.dirname(path), exist_ok=True)
        with suppress(FileExistsError):
            os.mknod(path)
    _call("mount", source, path, None, _MS_BIND_TREE, None)


def _replace(path: str, text: str) -> None:
    if os.path.exists(path):
        _write(own := f"/.{os.path.basename(path)}", text)
        _bind(own, path)


def _set_read_only(path: str, read_only: bool, flags: int = 0) -> None:
    to_set, to_clear = (_MS_READ_ONLY, 0) if read_only else (0, _MS_READ_ONLY)
    _call("syscall", _MOUNT_SETATTR, _AT_FDCWD, path, flags, struct.pack("4Q", to_set, to_clear, 0, 0), 32)


def _write(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)


def _call(name: str, *arguments: int | str | bytes | None) -> int:
    in_c = [ctypes.c_long(each) if isinstance(each, int) else each and os.fsencode(each) for each in arguments]
    result: int = getattr(_libc, name)(*in_c)
    if result < 0:
        paths = [each for each in arguments if isinstance(each, str)]
        raise OSError(ctypes.get_errno(), f"{' '.join([name, *paths])}: {os.strerror(ctypes.get_errno())}")
    return result
