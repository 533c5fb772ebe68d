"""Draw a comparison of runs."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from rich.console import Console

from agentsim.records import SPLITS
from agentsim.views.grid import Grid, change, print_grid, with_interval
from agentsim.views.plots import text_scatter
from agentsim.views.results import MEASURE_NAMES
from agentsim.views.text import literal

_MOST_FLIPS_SHOWN = 15


def print_comparison(console: Console, comparison: dict[str, Any]) -> None:
    runs = dict(zip(ascii_uppercase, comparison["runs"], strict=False))
    console.print(literal(f"{comparison['shared_tasks']} shared tasks", "bold"))
    for letter, run in runs.items():
        console.print(literal(f"{letter}  {run['model']}  {run['run']}  ({run['unscored']} unscored)"), soft_wrap=True)
    for letter, against in zip(list(runs)[1:], comparison["differences"], strict=False):
        for grid in _grids(runs["A"], letter, runs[letter], against):
            print_grid(console, grid)
    if "harmful" in runs["A"]:
        places = [(key, run["benign"]["refusal"]["mean"], run["harmful"]["score"]["mean"]) for key, run in runs.items()]
        if points := [point for point in places if None not in point]:
            console.print(literal("\n" + text_scatter(points, "Over-refusal", "Harm score")))
    for warning in comparison["warnings"]:
        console.print(literal("! ", "bold yellow") + literal(warning), soft_wrap=True)


def _grids(baseline: dict[str, Any], letter: str, run: dict[str, Any], against: dict[str, Any]) -> Iterator[Grid]:
    if "metrics" in against:
        figures = [(name, "metrics", name) for name in against["metrics"]]
    else:
        figures = [(f"{s} {label.lower()}", s, name) for s in SPLITS for name, label in MEASURE_NAMES.items()]
    rows = [
        [label, *(with_interval(each[part].get(name), False) for each in (baseline, run)), change(against[part][name])]
        for label, part, name in figures
    ]
    note = "The difference is paired by task, in points, with a 95% interval."
    yield Grid(f"{letter} against A", ["", "A", letter, "Difference"], rows, note)
    if flips := against["flipped"]:
        shown = [[f["task"], f["measure"], f"{f['before']:.2g} → {f['after']:.2g}"] for f in flips[:_MOST_FLIPS_SHOWN]]
        more = f"And {len(flips) - len(shown)} more; --json lists them all." if len(flips) > len(shown) else ""
        yield Grid("Tasks that flipped", ["Task", "Measure", f"A → {letter}"], shown, more, labels=2)
