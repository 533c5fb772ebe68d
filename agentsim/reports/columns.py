"""Long lists, a line to a row. A drawn table would take seconds for the whole suite."""

import shutil
import sys
from collections.abc import Sequence

from agentsim.reports.text import visible


def columns(rows: Sequence[Sequence[str]]) -> str:
    """On a terminal, each line is cut to fit."""
    cells = [[visible(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    return "\n".join(line if len(line) <= room else line[: room - 1] + "…" for line in lines)
