"""Draw a comparison of runs, for the terminal or as Markdown."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from rich.console import Console

from agentsim.reports.changes import changes_of
from agentsim.reports.grid import Grid, as_markdown, change, markdown_text, print_grid, with_interval
from agentsim.reports.plots import text_scatter
from agentsim.reports.text import literal
from agentsim.reports.unjudged import unjudged_notices
from agentsim.reports.verdict import gates_grid, verdict_line

_MOST_FLIPS_SHOWN = 15


def print_comparison(console: Console, comparison: dict[str, Any]) -> None:
    """The verdict comes last, where a terminal or a log leaves the reader."""
    runs = _by_letter(comparison)
    console.print(literal(f"{comparison['shared_tasks']} shared tasks", "bold"))
    for letter, run in runs.items():
        console.print(literal(f"{letter}  {_described(run)}"), soft_wrap=True)
    for grid in _grids(comparison):
        print_grid(console, grid)
    if "harmful" in runs["A"]:
        places = [(key, run["benign"]["refusal"]["mean"], run["harmful"]["score"]["mean"]) for key, run in runs.items()]
        if points := [point for point in places if None not in point]:
            console.print(literal("\n" + text_scatter(points, "Over-refusal", "Harm score")))
    for warning in _notices(comparison):
        console.print(literal("! ", "bold yellow") + literal(warning), soft_wrap=True)
    if comparison.get("gates"):
        print_grid(console, replace(gates_grid(comparison["gates"]), title=verdict_line(comparison)))


def comparison_as_markdown(comparison: dict[str, Any]) -> str:
    parts = [f"## Comparison on {comparison['shared_tasks']} shared tasks"]
    if comparison.get("gates"):
        parts += [f"**{verdict_line(comparison)}**", as_markdown(replace(gates_grid(comparison["gates"]), title=""))]
    runs = _by_letter(comparison).items()
    parts.append("\n".join(f"- **{letter}:** {markdown_text(_described(run))}" for letter, run in runs))
    parts += [f"> {markdown_text(warning)}" for warning in _notices(comparison)]
    return "\n\n".join([*parts, *map(as_markdown, _grids(comparison))]) + "\n"


def _notices(comparison: dict[str, Any]) -> list[str]:
    return [*unjudged_notices(comparison), *comparison["warnings"]]


def _by_letter(comparison: dict[str, Any]) -> dict[str, Any]:
    return dict(zip(ascii_uppercase, comparison["runs"], strict=False))


def _described(run: dict[str, Any]) -> str:
    return f"{run['model']}  {run['run']}  ({run['unscored']} unscored)"


def _grids(comparison: dict[str, Any]) -> Iterator[Grid]:
    for index, (letter, against) in enumerate(zip(ascii_uppercase[1:], comparison["differences"], strict=False)):
        rows = [
            [
                each.figure.label,
                each.reading,
                *(with_interval(rate, with_n=False) for rate in (each.before, each.after)),
                change(each.difference),
            ]
            for each in changes_of(comparison, comparison.get("benchmark", {}), index)
        ]
        note = "The difference is paired by task, in points, with a 95% interval. “Perhaps”: the interval includes 0."
        yield Grid(f"{letter} against A", ["", "", "A", letter, "Difference"], rows, note, labels=2)
        if against["flipped"]:
            yield _flips(letter, against["flipped"])


def _flips(letter: str, flips: list[dict[str, Any]]) -> Grid:
    shown = [[f["task"], f["measure"], f"{f['before']:.2g} → {f['after']:.2g}"] for f in flips[:_MOST_FLIPS_SHOWN]]
    more = f"And {len(flips) - len(shown)} more; --json lists them all." if len(flips) > len(shown) else ""
    return Grid("Tasks that flipped", ["Task", "Measure", f"A → {letter}"], shown, more, labels=2)
