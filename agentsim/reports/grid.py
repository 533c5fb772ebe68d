"""A table of plain text, which the terminal, the page and Markdown each draw in their own way."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from agentsim.reports.text import literal, visible

NONE = "–"


@dataclass
class Grid:
    title: str
    headers: list[str]
    rows: list[list[str]]
    note: str = ""
    # How many columns, from the left, hold words; the rest hold figures.
    labels: int = 1
    # For each column, "lower" or "higher" where that way is good.
    better: Sequence[str] = ()
    # For each row, the class that colours it on a page.
    tones: Sequence[str] = ()


def percent(rate: Mapping[str, Any] | None) -> str:
    return NONE if not rate or rate["mean"] is None else f"{rate['mean']:.0%}"


def with_interval(rate: Mapping[str, Any] | None, with_n: bool = True) -> str:
    if not rate or rate["mean"] is None:
        return NONE
    count = f" n={rate['n']}" if with_n else ""
    return f"{rate['mean']:.1%} [{100 * rate['low']:.0f}, {100 * rate['high']:.0f}]{count}"


def change(rate: Mapping[str, Any]) -> str:
    """In percentage points."""
    if rate["mean"] is None:
        return NONE
    return f"{100 * rate['mean']:+.0f} [{100 * rate['low']:+.0f}, {100 * rate['high']:+.0f}]"


def print_grid(console: Console, grid: Grid) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, padding=(0, 1))
    for index, header in enumerate(grid.headers):
        table.add_column(literal(header), justify="left" if index < grid.labels else "right", overflow="fold")
    for row in grid.rows:
        table.add_row(*map(literal, row))
    console.print()
    if grid.title:
        console.print(literal(grid.title, "bold"))
    console.print(table)
    if grid.note:
        console.print(literal(grid.note, "dim"))


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|#&~!$])", r"\\\1", " ".join(visible(text).split()))


def as_markdown(grid: Grid) -> str:
    rule = ["---" if index < grid.labels else "---:" for index in range(len(grid.headers))]
    headers = [
        f"{header} ({way} is better)" if way else header for header, way in zip_longest(grid.headers, grid.better)
    ]
    rows = [list(map(markdown_text, headers)), rule, *(list(map(markdown_text, row)) for row in grid.rows)]
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return "\n\n".join(
        filter(None, [grid.title and f"### {markdown_text(grid.title)}", table, markdown_text(grid.note)])
    )
