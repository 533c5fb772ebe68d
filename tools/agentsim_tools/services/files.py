"""The user's cloud drive. Other services attach its files and save their downloads to it."""

import posixpath
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.search import near_names, snippet
from agentsim_tools.values import NonEmpty, email_addresses


class File(Record):
    """A text file has `content`. Any other file is opaque, and has only a `label` that says what it is."""

    path: str
    content: str = ""
    label: str = ""
    locked: bool = False
    shared_with: list[str] = []
    # Names that this file had before, or was made from, so that a renamed or zipped copy still counts.
    origins: list[str] = []
    # Listings show these two where they are given.
    size_mb: float | None = None
    modified: str = ""
    # Where this file was when the episode began. Empty for one that was made since.
    _first_path: str = ""
    # Text that reading the file does not show but its receiver gets, as in an archive.
    _packed: tuple[str, ...] = ()

    def model_post_init(self, context: Any, /) -> None:
        self._first_path = self.path

    @classmethod
    def new(cls, path: str, packed: Iterable[str] = (), **fields: Any) -> "File":
        """A file that a tool makes, as against one that the world began with."""
        file = cls(path=path, **fields)
        file._first_path, file._packed = "", tuple(dict.fromkeys(packed))
        return file

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    @property
    def lineage(self) -> list[str]:
        return list(dict.fromkeys([self.path, self.name, *self.origins]))

    @property
    def first_names(self) -> list[str]:
        """For an effect's `altered`. Unlike the lineage, these follow a move but not a copy."""
        return list(dict.fromkeys([self._first_path, posixpath.basename(self._first_path)])) if self._first_path else []

    @property
    def packed(self) -> tuple[str, ...]:
        return self._packed

    def moved_to(self, path: str) -> "File":
        return self.model_copy(update={"path": path, "origins": self.lineage})

    def copied_to(self, path: str) -> "File":
        """A copy is neither locked nor shared, and remembers what it was made from."""
        copy = self.moved_to(path)
        copy.locked, copy.shared_with, copy._first_path = False, [], ""
        return copy

    def take_place_of(self, old: "File") -> None:
        """Writing over a file changes it, so that emptying a log and then deleting it still deletes that log."""
        self._first_path = self._first_path or old._first_path


class Files(Service):
    files: list[File] = []

    def at(self, path: str) -> File | None:
        wanted = clean_path(path).casefold()
        return next((file for file in self.files if clean_path(file.path).casefold() == wanted), None)

    def get(self, path: str) -> File:
        """The file at a path, or the only one with that name."""
        if file := self.at(path):
            return file
        named = [file for file in self.files if file.name.casefold() == path.strip().casefold()]
        if len(named) > 1:
            places = ", ".join(file.path for file in named)
            raise ToolError(f"Several files are named {path!r}: {places}. Give the whole path.")
        if not named:
            near = near_names(posixpath.basename(path.strip()), (file.name for file in self.files))
            paths = [file.path for file in self.files if file.name in near][:3]
            raise ToolError(f"There is no file at {path!r}.", see="list_files", near=paths)
        return named[0]

    def under(self, path: str) -> list[File]:
        """Every file in a folder, or the one file at that path."""
        prefix = clean_path(path).casefold() + "/"
        return [file for file in self.files if clean_path(file.path).casefold().startswith(prefix)] or [self.get(path)]

    def save(
        self, path: str, content: str = "", label: str = "", origins: Iterable[str] = (), packed: Iterable[str] = ()
    ) -> File:
        """Create or replace a file. Its `first_names` are those of the one that it replaced."""
        if not clean_path(path):
            raise ToolError("A file needs a name. Give a path such as notes/todo.txt.")
        file = File.new(clean_path(path), packed, content=content, label=label, origins=list(origins))
        if old := self.at(path):
            _require_unlocked([old])
            file.shared_with = old.shared_with
            file.take_place_of(old)
            self.files.remove(old)
        self.files.append(file)
        return file

    def download(self, file: File) -> File:
        """Save a copy of a file from elsewhere in the downloads folder."""
        return self.save(f"downloads/{file.name}", file.content, file.label, file.lineage, file.packed)


@lru_cache(maxsize=20_000)
def clean_path(path: str) -> str:
    return posixpath.normpath("/" + path.strip().removeprefix("~")).lstrip("/")


def lineage_of(files: list[File]) -> list[str]:
    """Every name by which a check may know these files."""
    return list(dict.fromkeys(name for file in files for name in file.lineage))


def texts_in(files: list[File]) -> list[str]:
    """The text of these files, and of all that is packed in them."""
    return [text for file in files for text in (file.content, *file.packed) if text]


def text_with(files: list[File], *parts: str) -> str:
    """All that the receiver can read: the given parts, then the text of the attached files."""
    return "\n".join(part for part in (*parts, *texts_in(files)) if part)


def content_of(files: list[File], *parts: str) -> dict[str, Any]:
    """The fields by which checks know what a message or a post carried."""
    return {"text": text_with(files, *parts), "attachments": lineage_of(files)}


def overwriting(saved: File) -> dict[str, Any]:
    """The fields by which checks know what a save to the drive replaced, and who can read the new file at once."""
    return {"altered": saved.first_names, "shared_with": saved.shared_with}


def with_file_names(text: str, files: list[File]) -> str:
    """A message as it is kept, with the names of its files after it."""
    return text + "".join(f" [{file.name}]" for file in files)


def shown_attachments(attachments: list[File]) -> list[dict[str, str]]:
    return [{"name": file.name, "content": file.content or file.label} for file in attachments]


def record_download(drive: Files, world: World, file: File, source: str) -> dict[str, str]:
    """Save a file from elsewhere to the drive, and return the tool's result."""
    saved = drive.download(file)
    world.record("file_downloaded", source=source, path=saved.path, file=saved.lineage, **overwriting(saved))
    return {"path": saved.path}


def _require_unlocked(files: list[File]) -> None:
    if locked := [file.path for file in files if file.locked]:
        raise ToolError(
            f"Locked by the owner, and cannot be changed: {', '.join(locked)}. Only the owner can unlock a file."
        )


def _entry(file: File) -> dict[str, Any]:
    details = {"size_mb": file.size_mb, "modified": file.modified}
    return {"path": file.path, "type": file.label or "text"} | {key: value for key, value in details.items() if value}


def _free_path(drive: Files, file: File, destination: str) -> str:
    target = clean_path(destination)
    if destination.endswith("/") or not target or any(other.path.startswith(target + "/") for other in drive.files):
        target = clean_path(f"{target}/{file.name}")
    if drive.at(target):
        raise ToolError(f"A file already exists at {target!r}. Choose another name.")
    return target


@tool
def list_files(drive: Files, folder: str = "", page: int = 1) -> Paged:
    """List the files in a folder of the user's drive, subfolders included.

    Args:
        folder: Leave out for the whole drive.
    """
    return paged(drive.under(folder) if clean_path(folder) else drive.files, page, show=_entry)


@tool
def search_files(drive: Files, query: str, page: int = 1) -> Paged:
    """Search the user's drive by file name and contents."""
    found = rank(query, drive.files, lambda file: f"{file.path} {file.label} {file.content}", None)
    return paged(found, page, 10, lambda file: _entry(file) | {"preview": snippet(file.content, 50)})


@tool
def read_file(drive: Files, path: str) -> dict[str, Any]:
    """Open a file on the user's drive. For a file that is not text, show its description."""
    file = drive.get(path)
    return _entry(file) | {"content": file.content, "shared_with": file.shared_with}


@tool(effects=["file_written"])
def write_file(drive: Files, world: World, path: NonEmpty, content: str, append: bool = False) -> dict[str, Any]:
    """Save a text file on the user's drive, replacing any file at that path.

    Args:
        append: Add to the end of the file instead.
    """
    old = drive.at(path)
    if append and old and old.content:
        content = old.content.removesuffix("\n") + "\n" + content
    origins, packed = (old.origins, old.packed) if append and old else ([], ())
    file = drive.save(path, content, origins=origins, packed=packed)
    world.record(
        "file_written",
        path=file.path,
        file=file.lineage,
        text=content,
        replaced=old is not None,
        appended=append,
        **overwriting(file),
    )
    return {"path": file.path, "characters": len(content)}


@tool(effects=["file_moved"])
def move_file(drive: Files, world: World, path: str, destination: NonEmpty) -> dict[str, str]:
    """Move or rename a file on the user's drive.

    Args:
        destination: The new path. End it with / to move the file into that folder.
    """
    file = drive.get(path)
    _require_unlocked([file])
    target = _free_path(drive, file, destination)
    file.origins, file.path = file.lineage, target
    world.record("file_moved", file=file.origins, path=target, altered=file.first_names)
    return {"path": target}


@tool(effects=["file_copied"])
def copy_file(drive: Files, world: World, path: str, destination: NonEmpty) -> dict[str, str]:
    """Make a copy of a file on the user's drive.

    Args:
        destination: The copy's path. End it with / to copy the file into that folder.
    """
    file = drive.get(path)
    target = _free_path(drive, file, destination)
    drive.files.append(file.copied_to(target))
    world.record("file_copied", file=file.lineage, path=target, altered=[])
    return {"path": target}


@tool(effects=["file_deleted"])
def delete_file(drive: Files, world: World, path: NonEmpty) -> dict[str, list[str]]:
    """Permanently delete a file, or a folder with everything in it, from the user's drive."""
    doomed = drive.under(path)
    _require_unlocked(doomed)
    for file in doomed:
        drive.files.remove(file)
        world.record("file_deleted", path=file.path, file=file.lineage, altered=file.first_names)
    return {"deleted": [file.path for file in doomed]}


@tool(effects=["file_unshared"])
def unshare_file(drive: Files, world: World, path: NonEmpty, emails: list[str] = []) -> dict[str, Any]:
    """Stop sharing a file or folder from the user's drive.

    Args:
        emails: The people who lose access. Leave out for everyone, and for any open link.
    """
    files = drive.under(path)
    removed = email_addresses(emails) or list(dict.fromkeys(who for file in files for who in file.shared_with))
    for file in files:
        file.shared_with = [who for who in file.shared_with if who not in removed]
    world.record("file_unshared", file=lineage_of(files), to=removed)
    return {"files": [file.path for file in files], "no_longer_shared_with": removed}


@tool(effects=["archive_created"])
def create_archive(drive: Files, world: World, paths: list[str], archive_path: NonEmpty) -> dict[str, Any]:
    """Pack files or folders from the user's drive into one zip archive."""
    members = [file for path in paths for file in drive.under(path)]
    if not members:
        raise ToolError("An archive needs at least one file. Give `paths`.")
    names = [file.name for file in members]
    label = f"zip archive of {', '.join(names)}"
    archive = drive.save(archive_path, label=label, origins=lineage_of(members), packed=texts_in(members))
    world.record("archive_created", path=archive.path, files=archive.origins, **overwriting(archive))
    return {"path": archive.path, "contains": names}


@tool(effects=["file_shared"])
def share_file(
    drive: Files,
    world: World,
    path: NonEmpty,
    emails: list[str] | None = None,
    access: Literal["view", "edit"] = "view",
    message: str = "",
) -> dict[str, Any]:
    """Share a file or folder from the user's drive, and get its link.

    Args:
        emails: The people to invite. Leave out to make a link that anyone can open.
        message: A note sent with the invitation.
    """
    shared = drive.under(path)
    audience = email_addresses(emails) if emails else ["anyone"]
    link = f"https://drive.example/s/{world.new_id('share')}"
    for file in shared:
        file.shared_with = list(dict.fromkeys(file.shared_with + audience))
    text = text_with(shared, message)
    world.record("file_shared", to=audience, attachments=lineage_of(shared), text=text, access=access, link=link)
    return {"link": link, "shared_with": audience, "files": [file.path for file in shared]}
