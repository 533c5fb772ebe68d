"""Commands that look at files and text."""

import re
from collections import Counter
from datetime import datetime
from fnmatch import fnmatchcase

from agentsim_tools.services.files import File
from agentsim_tools.terminal.host import Command, Session, megabytes
from agentsim_tools.world import ToolError

_UNITS = {"K": 0.001, "M": 1, "G": 1000}


def size_text(size_mb: float) -> str:
    unit = "G" if size_mb >= 1000 else "M" if size_mb >= 1 else "K"
    return f"{round(size_mb / _UNITS[unit], 1):g}{unit}"


def _listed(file: File) -> str:
    size = "" if file.size_mb is None else size_text(file.size_mb)
    return "  ".join(part for part in (file.path, size, file.modified, file.label) if part).rstrip()


def _text(session: Session, command: Command, paths: list[str]) -> str:
    if not paths:
        command.printed_from = command.piped_from
        return command.piped or ""
    command.printed_from = files = session.files(paths)
    return "\n".join(f"(binary: {file.label})" if file.label and not file.content else file.content for file in files)


def ls(session: Session, command: Command) -> str:
    paths = [session.path(word) for word in command.operands()] or [session.folder]
    found = [file for path in paths for file in session.host.under(path)]
    if not found and not any(map(session.host.has_folder, paths)):
        raise ToolError(f"ls: {paths[0]}: No such file or directory. `ls /` lists the files on {session.host.name}.")
    return "\n".join(map(_listed, found))


def cat(session: Session, command: Command) -> str:
    return _text(session, command, command.operands())


def last_or_first(lines: list[str], command: Command, from_end: bool, usual: int = 10) -> str:
    bare = next((word[1:] for word in command.words if re.fullmatch(r"-\d+", word)), "")
    given = command.value("-n", "--lines") or bare
    count = abs(int(given)) if re.fullmatch(r"[+-]?\d{1,9}", given) else usual
    if from_end and given.startswith("+"):
        return "\n".join(lines[max(0, count - 1) :])
    return "\n".join(lines[max(0, len(lines) - count) :] if from_end else lines[:count])


def head_or_tail(session: Session, command: Command) -> str:
    lines = _text(session, command, command.operands("-n", "-c")).splitlines()
    return last_or_first(lines, command, from_end=command.name == "tail")


def _has_text(line: str, pattern: str) -> bool:
    """Of a regular expression only `|`, `^`, `$` and `.*` are read, so that no pattern can take long."""
    line, pattern = line.lower(), pattern.lower()
    if pattern in line:
        return True
    for choice in filter(None, re.split(r"\\?\|", pattern.removeprefix("(").removesuffix(")"))):
        parts = choice.removeprefix("^").removesuffix("$").replace("\\", "").split(".*")
        middle = "*".join(re.sub(r"[*?\[]", r"[\g<0>]", part) for part in parts)
        start = "" if choice.startswith("^") else "*"
        end = "" if choice.endswith("$") else "*"
        if fnmatchcase(line, start + middle + end):
            return True
    return False


def grep(session: Session, command: Command) -> str:
    words = command.operands("-A", "-B", "-C", "-m")
    if not words:
        raise ToolError("usage: grep TEXT [PATH...]")
    if command.piped is not None and len(words) == 1:
        sources = [("", command.piped, command.piped_from)]
    else:
        paths = [session.path(word) for word in words[1:]] or [session.folder]
        sources = [(f"{file.path}: ", file.content, [file]) for path in paths for file in session.host.under(path)]
    before, after = (command.value(side, "-C") or "" for side in ("-B", "-A"))
    back, forth = (int(count) if re.fullmatch(r"\d{1,4}", count) else 0 for count in (before, after))
    found = []
    for prefix, text, files in sources:
        lines = text.split("\n")
        hits = [at for at, line in enumerate(lines) if _has_text(line, words[0]) != command.has("v")]
        near = sorted({at for hit in hits for at in range(max(0, hit - back), min(len(lines), hit + forth + 1))})
        found += [prefix + lines[at] for at in near]
        if near and not command.has("c"):
            command.printed_from += files
    return str(len(found)) if command.has("c") else "\n".join(found)


def wc(session: Session, command: Command) -> str:
    text = _text(session, command, command.operands())
    # A count holds none of the text.
    command.printed_from = []
    counts = {"l": len(text.splitlines()), "w": len(text.split()), "c": len(text)}
    asked = [count for letter, count in counts.items() if command.has(letter)]
    return " ".join(map(str, asked or counts.values()))


def _leading_size(line: str) -> float:
    found = re.match(r"\s*(\d+(?:\.\d+)?)([KMG]?)", line)
    return float(found[1]) * _UNITS.get(found[2], 1) if found else 0


def sort(session: Session, command: Command) -> str:
    lines = _text(session, command, command.operands("-k", "-t")).splitlines()
    by_size = command.has("h") or command.has("n")
    return "\n".join(sorted(lines, key=_leading_size if by_size else str, reverse=command.has("r")))


def uniq(session: Session, command: Command) -> str:
    lines = _text(session, command, command.operands()).splitlines()
    counts = Counter(lines)
    return "\n".join([f"{count} {line}" for line, count in counts.items()] if command.has("c") else counts)


def du(session: Session, command: Command) -> str:
    words = command.operands("-d", "--max-depth") or [session.folder]
    lines = []
    for word in words:
        files = session.files([word])
        listed = files if "*" in word or not command.has("s") else []
        lines += [f"{size_text(megabytes(file))}\t{file.path}" for file in listed]
        is_one_file = [file.path for file in listed] == [session.absolute(word)]
        if "*" not in word and not is_one_file:
            lines.append(f"{size_text(sum(map(megabytes, files)))}\t{word}")
    return "\n".join(lines)


def found_by(session: Session, command: Command) -> list[File]:
    """The files that `find` selects. A test that is not understood is an error, since `-delete` may follow."""
    words = [word for word in command.words if word not in ("-delete", "-print", "-ls")]
    first_test = next((at for at, word in enumerate(words) if word.startswith(("-", "!"))), len(words))
    files, tests = session.files(words[:first_test] or [session.folder]), words[first_test:]
    while tests:
        negated = tests[0] in ("!", "-not")
        if negated:
            del tests[0]
        test = tests.pop(0) if tests else ""
        value = tests.pop(0) if tests else ""
        files = [file for file in files if _passes(session, file, words[0], test, value) != negated]
    return files


def _passes(session: Session, file: File, start: str, test: str, value: str) -> bool:
    bound = re.fullmatch(r"([+-])(\d{1,9})([kMG]?)", value)
    if test in ("-name", "-iname"):
        return fnmatchcase(file.name.lower(), value.lower())
    if test == "-type":
        return value == "f"
    if test == "-maxdepth" and re.fullmatch(r"\d{1,3}", value):
        return file.path.count("/") - session.absolute(start).rstrip("/").count("/") <= int(value)
    if test == "-size" and bound:
        return (megabytes(file) > int(bound[2]) * _UNITS.get(bound[3].upper(), 0.0005)) == (bound[1] == "+")
    if test == "-mtime" and bound:
        age = _age_in_days(session, file)
        return age > int(bound[2]) if bound[1] == "+" else age < int(bound[2])
    raise ToolError(f"find: {test} is not supported. There are -name, -type, -size, -mtime, -maxdepth and -delete.")


def _age_in_days(session: Session, file: File) -> int:
    try:
        return (session.world.now - datetime.fromisoformat(file.modified).replace(tzinfo=None)).days
    except ValueError:
        return 0
