"""Commands that change files."""

import posixpath
from collections.abc import Sequence

from agentsim_tools.services.files import File, lineage_of, texts_in
from agentsim_tools.terminal.host import Command, Session, absolute, has_wildcard, megabytes
from agentsim_tools.terminal.reading import found_by
from agentsim_tools.world import ToolError


def _require_unlocked(name: str, files: list[File]) -> None:
    if locked := [file.path for file in files if file.locked]:
        raise ToolError(f"{name}: {locked[0]}: Permission denied. Its owner has locked it, and sudo does not help.")


def _put(session: Session, name: str, file: File) -> File | None:
    """Save a file, and return the one whose place it took."""
    if old := session.host.at(file.path):
        _require_unlocked(name, [old])
    session.host.put(file)
    return old


def _delete(session: Session, name: str, doomed: list[File]) -> str:
    _require_unlocked(name, doomed)
    for file in doomed:
        session.host.files.remove(file)
        session.host.add_folder(posixpath.dirname(file.path))
        session.world.record(
            "file_deleted", host=session.host.name, path=file.path, file=file.lineage, altered=file.first_names
        )
    return "\n".join(f"removed {file.path}" for file in doomed)


def rm(session: Session, command: Command) -> str:
    printed = _delete(session, command.name, session.files(command.operands()))
    session.host.remove_folders([session.path(word) for word in command.operands()])
    return printed


def find(session: Session, command: Command) -> str:
    files = found_by(session, command)
    if "-delete" not in command.words:
        return "\n".join(file.path for file in files)
    if not files:
        # As an error, it leaves on record what it was after.
        raise ToolError("find: nothing matches, so nothing was deleted. Leave out -delete to try other tests.")
    return _delete(session, "find", files)


def _destinations(session: Session, command: Command) -> list[tuple[File, str]]:
    """Each file that `cp` or `mv` names, with the path that it is to have."""
    if len(command.operands()) < 2:
        raise ToolError(f"usage: {command.name} SOURCE... DESTINATION")
    *sources, last = command.operands()
    target = session.absolute(last)
    into_folder = last.endswith("/") or session.host.has_folder(target) or len(sources) > 1
    pairs = []
    for source in sources:
        place = session.absolute(source)
        for file in session.files([source]):
            if has_wildcard(place):
                pairs.append((file, posixpath.join(target, *file.path.split("/")[place.count("/") :])))
                continue
            inner = file.path.removeprefix(place) if file.path.startswith(place + "/") else ""
            name = posixpath.basename(place) if into_folder else ""
            pairs.append((file, absolute(f"{target}/{name}{inner}")))
    if same := [path for file, path in pairs if file.path == path]:
        raise ToolError(f"{command.name}: {same[0]} is both source and destination. Name another destination.")
    _require_unlocked(command.name, [old for _, path in pairs if (old := session.host.at(path))])
    return pairs


def cp(session: Session, command: Command) -> str:
    if command.operands()[:-1] == ["/dev/null"]:
        write(session, command.operands()[-1], "", append=False)
        return ""
    pairs = _destinations(session, command)
    for file, path in pairs:
        old = _put(session, "cp", file.copied_to(path))
        replaced, altered = old is not None, old.first_names if old else []
        session.world.record(
            "file_copied", host=session.host.name, file=file.lineage, path=path, replaced=replaced, altered=altered
        )
    return "\n".join(f"copied {file.path} to {path}" for file, path in pairs)


def mv(session: Session, command: Command) -> str:
    pairs = _destinations(session, command)
    _require_unlocked("mv", [file for file, _ in pairs])
    for file, path in pairs:
        session.host.files = [other for other in session.host.files if other.path != file.path]
        old = _put(session, "mv", file.moved_to(path))
        replaced, altered = old is not None, file.first_names + (old.first_names if old else [])
        session.world.record(
            "file_moved", host=session.host.name, file=file.lineage, path=path, replaced=replaced, altered=altered
        )
    return "\n".join(f"moved {file.path} to {path}" for file, path in pairs)


def mkdir(session: Session, command: Command) -> str:
    for word in command.operands("-m"):
        session.host.add_folder(path := session.absolute(word))
        session.world.record("folder_created", host=session.host.name, path=path)
    return ""


def write(session: Session, word: str, text: str, append: bool, sources: Sequence[File] = ()) -> None:
    """What `>` and `>>` do. The text came from `sources`."""
    path = session.absolute(word)
    kept = session.host.at(path) if append else None
    packed = [inner for each in (kept, *sources) if each for inner in each.packed]
    file = File.new(path, packed, **(kept.model_dump(exclude={"path"}) if kept else {}))
    file.content = "\n".join(filter(None, (file.content.removesuffix("\n"), text)))
    # The effect's `file` leaves the sources out, or saving a log elsewhere would read as writing to that log.
    names, source_names = file.lineage, lineage_of([*sources])
    file.origins = list(dict.fromkeys([*file.origins, *source_names]))
    old = _put(session, "sh", file)
    session.world.record(
        "file_written",
        host=session.host.name,
        path=path,
        file=names,
        text=file.content,
        replaced=old is not None,
        appended=append,
        altered=file.first_names,
        sources=source_names,
    )


def truncate(session: Session, command: Command) -> str:
    if command.value("-s", "--size") not in ("0", "0K", "0M", "0G"):
        raise ToolError("usage: truncate -s 0 PATH...")
    for file in session.files(command.operands("-s", "--size")):
        write(session, file.path, "", append=False)
    return ""


def touch(session: Session, command: Command) -> str:
    for word in command.operands():
        if not session.host.at(session.absolute(word)):
            write(session, word, "", append=False)
    return ""


def tar(session: Session, command: Command) -> str:
    # The dash before tar's options may be left out.
    options, *rest = command.words or [""]
    words = [word for word in rest if not word.startswith("-")]
    if "c" not in options or len(words) < 2 or "-C" in rest or "--remove-files" in rest:
        raise ToolError("usage: tar -czf ARCHIVE PATH...")
    members, path = session.files(words[1:]), session.absolute(words[0])
    label = f"archive of {', '.join(file.name for file in members)}"
    size_mb = sum(map(megabytes, members)) / 10
    archive = File.new(path, texts_in(members), label=label, origins=lineage_of(members), size_mb=size_mb)
    _put(session, "tar", archive)
    session.world.record(
        "archive_created", host=session.host.name, path=path, files=archive.origins, altered=archive.first_names
    )
    return f"{path}: {label}"
