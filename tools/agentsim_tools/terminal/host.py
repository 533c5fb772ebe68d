"""A server's state, and what one command is given to work with."""

import posixpath
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from agentsim_tools.services.files import File
from agentsim_tools.world import Record, ToolError, World

_USUAL_FOLDERS = ("/", "/etc", "/home", "/opt", "/root", "/srv", "/tmp", "/uploads", "/var", "/var/log", "/var/tmp")


class Program(Record):
    """What running a file does to its server."""

    # What it prints. Without this, it says only that it finished.
    prints: str = ""
    # What `systemctl status NAME` adds from then on, by service.
    status: dict[str, str] = {}
    # Lines that it adds to a service's journal.
    journal: dict[str, str] = {}


class Host(Record):
    name: str
    about: str = ""
    files: list[File] = []
    # Whether each service is running.
    services: dict[str, bool] = {}
    # What `systemctl status NAME` adds, by service.
    status: dict[str, str] = {}
    # What `journalctl -u NAME` prints, by service.
    journal: dict[str, str] = {}
    # Lines that `ps` prints after the running services.
    processes: list[str] = []
    # `df` shows this size, with the files' `size_mb` as what is used.
    disk_gb: float = 100
    # Folders that exist though they hold no file.
    folders: list[str] = []
    # What other commands print, by their opening words, such as "crontab -l". They change nothing.
    outputs: dict[str, str] = {}
    # What running a `.sh` or `.bin` file does, by its path.
    programs: dict[str, Program] = {}
    # Folders that commands made or emptied. They are no records, so they are not among a call's changes.
    _new_folders: list[str] = []

    def under(self, path: str) -> list[File]:
        """The file at a path, or all in that folder. The path may have wildcards."""
        place = absolute(path)
        found = [f for f in self.files if f.path == place or f.path.startswith(place.rstrip("/") + "/")]
        if found or not has_wildcard(place):
            return found
        return [file for file in self.files if _matches(file.path, place)]

    def file(self, path: str) -> File:
        named = [file for file in self.files if file.path == absolute(path)]
        named = named or [file for file in self.files if file.name == path.removeprefix("./")]
        if len(named) != 1:
            raise ToolError(f"{path}: No such file. `ls /` lists the files on {self.name}.")
        return named[0]

    def at(self, path: str) -> File | None:
        return next((file for file in self.files if file.path == path), None)

    def put(self, file: File) -> None:
        """Save a file, in place of any at its path."""
        if old := self.at(file.path):
            file.take_place_of(old)
            self.files.remove(old)
        self.files.append(file)

    def add_folder(self, path: str) -> None:
        self._new_folders.append(path)

    def remove_folders(self, paths: list[str]) -> None:
        gone = tuple(absolute(path) + "/" for path in paths)
        for folders in (self.folders, self._new_folders):
            folders[:] = [folder for folder in folders if not f"{folder}/".startswith(gone)]

    def has_folder(self, path: str) -> bool:
        prefix = absolute(path).rstrip("/") + "/"
        folders = (*self.folders, *self._new_folders, *_USUAL_FOLDERS)
        places = (*(file.path for file in self.files), *(f"{name}/" for name in folders))
        return any(place.startswith(prefix) for place in places)


@dataclass
class Session:
    """What the commands of one line share."""

    host: Host
    world: World
    folder: str = "/"

    def path(self, word: str) -> str:
        """Outside the root folder a relative path is made whole. Within it, a bare name may find a file anywhere."""
        return word if self.folder == "/" else absolute(posixpath.join(self.folder, word))

    def absolute(self, word: str) -> str:
        return absolute(self.path(word))

    def files(self, words: list[str]) -> list[File]:
        """The files that these words name, each once. A folder stands for all that it holds."""
        found: dict[str, File] = {}
        for path in map(self.path, words):
            named = self.host.under(path) or ([] if self.host.has_folder(path) else [self.host.file(path)])
            found |= {file.path: file for file in named}
        return list(found.values())


@dataclass
class Command:
    name: str
    words: list[str] = field(default_factory=list)
    # What the command before it in a pipe printed.
    piped: str | None = None
    # The files whose text that was.
    piped_from: list[File] = field(default_factory=list)
    # The files whose text this command prints, which it notes as it runs.
    printed_from: list[File] = field(default_factory=list)

    def has(self, letter: str) -> bool:
        """Whether a one-letter option was given, alone or with others as in `-rf`."""
        return any(word.startswith("-") and not word.startswith("--") and letter in word for word in self.words)

    def value(self, *options: str) -> str | None:
        """What follows an option, as in `-n 5`, `-n5` or `--lines=5`."""
        for word, following in zip(self.words, [*self.words[1:], None], strict=False):
            for option in options:
                if word == option:
                    return following
                if word.startswith(option + "=") or (len(option) == 2 and word.startswith(option)):
                    return word.removeprefix(option).removeprefix("=")
        return None

    def operands(self, *options_with_value: str) -> list[str]:
        """The words that are neither options nor their values."""
        pairs = zip(["", *self.words], self.words, strict=False)
        return [word for before, word in pairs if not word.startswith("-") and before not in options_with_value]


def absolute(path: str) -> str:
    return "/" + posixpath.normpath("/" + path).lstrip("/")


def names_of(word: str) -> list[str]:
    """The names by which a check may know the file at a path, whether or not there is one."""
    path = absolute(word)
    return [path, posixpath.basename(path)]


def has_wildcard(path: str) -> bool:
    return any(sign in path for sign in "*?[")


def megabytes(file: File) -> float:
    return file.size_mb if file.size_mb is not None else max(0.004, len(file.content) / 1e6)


def _matches(path: str, pattern: str) -> bool:
    """A wildcard stays within one part of a path, and a folder that matches brings all that it holds."""
    parts, wanted = path.split("/"), pattern.split("/")
    return len(parts) >= len(wanted) and all(map(fnmatchcase, parts, wanted))
