"""Which of this machine's files a contained program can read."""

import os
import pwd
import re
import shlex
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from agentsim_sandbox.namespaces import View

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix/store", "/sys")
# A program needs these from beside its `bin`. The rest may be private, as it is in ~/.local and ~/.cargo.
_INSTALLED = ("lib", "lib64", "libexec", "ssl", "pyvenv.cfg")
# A script may start these without the command naming them.
_INTERPRETERS = ("python", "python3", "node")
# These hold other programs' sockets and scratch files, so a mere mention does not open them.
_SHARED = ("/", "/tmp", "/var", "/var/tmp", "/run", "/home")
_OWN_INSIDE = ("/dev", "/proc")


def view_for(words: Sequence[str], variables: Mapping[str, str], allowed: Sequence[Path], episodes: Path) -> View:
    """Give the system, the interpreter, the working folder, and the paths that the command or a variable names."""
    named = [*_paths_in(words), *(Path(each) for value in variables.values() for each in value.split(os.pathsep))]
    programs = [Path(found) for word in (*_parts_of(words), *_INTERPRETERS) if (found := shutil.which(word))]
    wanted = [*map(Path, _SYSTEM), Path.cwd(), *named]
    wanted += [path for folder in os.get_exec_path() for path in _installation(Path(folder))]
    wanted += [path for program in programs for path in _needed_by(program.absolute())]
    homes = {home.resolve() for home in _homes() if home.is_dir()} - {Path("/")}
    closed = {*homes, *map(Path, _SHARED)}
    fit = [path for path in dict.fromkeys(wanted) if _can_be_given(path) and path.resolve() not in closed]
    given = {path.resolve() for path in (*fit, *allowed)}
    opened = [path.resolve() for path in allowed]
    hidden = {episodes, *(home for home in homes if not any(map(home.is_relative_to, opened)))}
    return View(
        readable=[str(path) for path in given if _nearest(path, given | hidden) not in given],
        hidden=[str(path) for path in hidden if _nearest(path, given | hidden) in given],
        links={str(link): str(link.readlink()) for path in (*fit, *allowed) for link in _links_along(path)},
    )


def _homes() -> Iterator[Path]:
    with suppress(RuntimeError):
        yield Path.home()
    with suppress(KeyError):
        yield Path(pwd.getpwuid(os.getuid()).pw_dir)


def _can_be_given(path: Path) -> bool:
    if path.is_absolute() and not any(map(path.is_relative_to, _OWN_INSIDE)):
        with suppress(OSError):
            return path.is_file() or path.is_dir()
    return False


def _nearest(path: Path, folders: set[Path]) -> Path | None:
    return next((parent for parent in path.parents if parent in folders), None)


def _parts_of(words: Iterable[str]) -> Iterator[str]:
    """Give each word, and the words inside it, since it may be the script of `sh -c`."""
    for word in words:
        yield word
        with suppress(ValueError):
            yield from shlex.split(word)


def _paths_in(words: Iterable[str]) -> Iterator[Path]:
    return (Path(each) for part in _parts_of(words) for each in (part, part.partition("=")[2]))


def _needed_by(program: Path) -> Iterator[Path]:
    """Give the installation of a program, of each link on the way to it, and of the interpreter that it names."""
    chain = [program]
    with suppress(OSError), program.open("rb") as file:
        if (line := file.readline(256)).startswith(b"#!"):
            chain += [Path(found) for word in line[2:].split() if (found := shutil.which(os.fsdecode(word)))]
    for start in chain:
        for path in (start, *(link for link in _links_along(start) if link.is_file()), start.resolve()):
            yield path
            if path.parent.name == "bin":
                yield from _installation(path.parent)


def _installation(programs: Path) -> Iterator[Path]:
    prefix = programs.parent
    yield programs
    if programs.name == "shims":
        # A version manager, such as pyenv, keeps the real programs beside its shims.
        yield prefix
    elif programs.name == "bin" and prefix not in _homes():
        yield from (prefix / name for name in _INSTALLED)
        with suppress(OSError):
            # These name the packages that are installed as editable.
            for listing in prefix.glob("lib/python*/site-packages/*.pth"):
                yield from map(Path, listing.read_text(errors="replace").splitlines())
            # A virtual environment takes its standard library from the installation that made it.
            for home in re.findall(r"(?m)^home *= *(.+)", (prefix / "pyvenv.cfg").read_text(errors="replace")):
                yield from (Path(home).parent / name for name in _INSTALLED)


def _links_along(path: Path) -> Iterator[Path]:
    """Give each symbolic link that is followed on the way to a path that exists."""
    for step in (*reversed(path.parents), path):
        if step.is_symlink():
            yield (link := step.parent.resolve() / step.name)
            yield from _links_along(link.parent / link.readlink())
