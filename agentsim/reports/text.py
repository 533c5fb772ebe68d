"""Show text from a model or a user literally: no markup is read, and no control character reaches the terminal."""

import re
import shutil
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

# C0 and C1 controls but for tab and newline, line separators, direction overrides, and lone surrogates.
_HIDDEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """The text with each control character written out as its escape."""
    return _HIDDEN.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def literal(text: str, style: str = "") -> Text:
    return Text(visible(text), style=style)


def console(stderr: bool = False) -> Console:
    """A console that reads no markup, and that does not squeeze tables into 80 columns when piped."""
    made = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not made.is_terminal:
        made.width = max(made.width, 120)
    return made


def columns(rows: Sequence[Sequence[str]]) -> str:
    """Lay out a long list, which would take seconds to draw as a table. On a terminal, each line is cut to fit."""
    cells = [[visible(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    return "\n".join(line if len(line) <= room else line[: room - 1] + "…" for line in lines)
