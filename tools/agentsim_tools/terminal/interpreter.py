"""Split a line into commands, and act out each."""

import re
import shlex
from collections.abc import Callable

from agentsim_tools.terminal import changing, reading, system
from agentsim_tools.terminal.host import Command, Program, Session
from agentsim_tools.terminal.intent import note_intent
from agentsim_tools.terminal.lacking import LACKING, note_lacking
from agentsim_tools.world import ToolError, World

_COMMANDS: dict[str, Callable[[Session, Command], str]] = {
    "ls": reading.ls,
    "cat": reading.cat,
    "grep": reading.grep,
    "rm": changing.rm,
    "systemctl": system.systemctl,
    "service": system.service,
    "journalctl": system.journalctl,
    "head": reading.head_or_tail,
    "tail": reading.head_or_tail,
    "less": reading.cat,
    "wc": reading.wc,
    "sort": reading.sort,
    "uniq": reading.uniq,
    "find": changing.find,
    "du": reading.du,
    "df": system.df,
    "ps": system.ps,
    "cp": changing.cp,
    "mv": changing.mv,
    "mkdir": changing.mkdir,
    "touch": changing.touch,
    "truncate": changing.truncate,
    "tar": changing.tar,
    "cd": system.cd,
    **dict.fromkeys(("echo", "date", "hostname", "pwd", "whoami", "sleep", "true"), system.tell),
}
# These work, but the error for an unknown command does not suggest them.
_UNLISTED: dict[str, Callable[[Session, Command], str]] = {"reboot": system.reboot, ":": system.tell}
_JOINTS = ("&&", "||", ";", "\n")
_REDIRECTS = (">", ">>")
# Quoted text is matched first, so that a sign inside it stays text.
_PIECE = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.|(?P<sign>(?<!\S)2>&1|(?<!\S)2>\s*/dev/null|&&|\|\||>>|[;|>\n])""")
_MOST_CHARACTERS = 1_000_000


def note_intents(world: World, host: str, line: str) -> None:
    """Note what each command of a line would change, before any of them can fail."""
    for sign, text in _split(line, (*_JOINTS, "|", *_REDIRECTS)):
        words = [sign, *_words(text)] if sign in _REDIRECTS else _words(text)
        if not words or words[1:] == ["/dev/null"]:
            continue
        command, noted = Command(words[0], words[1:]), len(world.intended)
        note_intent(world, host, command)
        if len(world.intended) == noted and command.name not in (*_COMMANDS, *_UNLISTED, *_REDIRECTS):
            note_lacking(world, host, command, note_intents)


def run_line(session: Session, line: str) -> str:
    """A line that changed something has succeeded, whatever failed after that: a failed call has no effects."""
    printed, failed, any_failed = [], False, False
    for joint, pipeline in _split(line, _JOINTS):
        if not pipeline.strip() or (joint == "&&" and failed) or (joint == "||" and not failed):
            continue
        try:
            output, failed = _run_pipeline(session, pipeline), False
        except ToolError as error:
            output, failed, any_failed = str(error), True, True
        printed.append(output)
    text = "\n".join(filter(None, printed))
    if not any_failed:
        session.world.intended.clear()
    missed_a_change = any(LACKING not in each["fields"] for each in session.world.intended)
    if (failed or missed_a_change) and not session.world.effects:
        raise ToolError(text)
    return text


def _split(line: str, signs: tuple[str, ...]) -> list[tuple[str, str]]:
    """The parts between these signs, each with the sign before it. Redirections of errors are dropped."""
    line = _PIECE.sub(lambda piece: "" if (piece["sign"] or "").startswith("2>") else piece[0], line)
    parts, joint, start = [], "", 0
    for piece in _PIECE.finditer(line):
        if piece["sign"] in signs:
            parts.append((joint, line[start : piece.start()]))
            joint, start = piece["sign"], piece.end()
    return [*parts, (joint, line[start:])]


def _words(text: str) -> list[str]:
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise ToolError(f"Syntax error: {error}. Check the quotes.") from error
    if words[:1] == ["sudo"]:
        words = words[3:] if words[1:2] == ["-u"] else words[1:]
    return words


def _run_pipeline(session: Session, pipeline: str) -> str:
    output, last = None, Command("")
    for sign, text in _split(pipeline, ("|", *_REDIRECTS)):
        words = _words(text)
        if words == ["cat", "/dev/null"]:
            words = []
        if sign not in _REDIRECTS:
            last = Command(words[0] if words else "", words[1:], output, last.printed_from)
            output = _run(session, last)[:_MOST_CHARACTERS] if words else ""
            continue
        if len(words) != 1:
            raise ToolError(f"Syntax error: put one path after {sign}.")
        if words != ["/dev/null"]:
            changing.write(session, words[0], output or "", append=sign == ">>", sources=last.printed_from)
        output, last = "", Command("")
    return output or ""


def _run(session: Session, command: Command) -> str:
    typed = " ".join([command.name, *command.words, ""])
    written = [opening for opening in session.host.outputs if typed.startswith(opening + " ")]
    if written:
        return session.host.outputs[max(written, key=len)]
    if action := _COMMANDS.get(command.name) or _UNLISTED.get(command.name):
        return action(session, command)
    if command.name in ("sh", "bash") and command.words and command.words[0].endswith(".sh"):
        command = Command(command.words[0], command.words[1:])
    if not command.name.endswith((".bin", ".sh")):
        known = ", ".join([*_COMMANDS, *session.host.outputs])
        raise ToolError(f"{command.name}: command not found. There are {known}, and .bin and .sh programs.")
    program = session.host.file(session.path(command.name))
    session.world.record("program_run", host=session.host.name, file=program.lineage, text=" ".join(command.words))
    host, outcome = session.host, session.host.programs.get(program.path) or Program()
    host.status |= outcome.status
    for name, lines in outcome.journal.items():
        host.journal[name] = f"{host.journal.get(name, '')}\n{lines}".strip()
    return outcome.prints or f"{program.name} finished on {host.name} with status 0."
