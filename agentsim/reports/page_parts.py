"""What the page of a run and the page of a comparison both open with."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from agentsim.analysis.gates import Gate, GateResult
from agentsim.reports.figure_names import TWIN_FIGURES
from agentsim.reports.grid import Grid
from agentsim.reports.trace import Story
from agentsim.reports.verdict import gates_grid, outcome_of, verdict_line

# The most characters of any one text in a trace.
FOLD = 20_000
_SIGNS = {">": "above", "<": "below", ">=": "at least", "<=": "at most"}
_PARTS = {(): "", ("mean",): "", ("low",): "the low estimate of ", ("high",): "the high estimate of "}
_LOOKS = {"passed": ("good", "✓"), "failed": ("bad", "✗"), "undecided": ("middling", "?")}


@dataclass
class Banner:
    tone: str
    text: str
    gates: Grid


@dataclass
class Exhibit:
    """An episode that is worth opening."""

    heading: str
    story: Story
    with_trace: bool
    baseline: Story | None = None


def banner_of(document: Mapping[str, Any]) -> Banner | None:
    """The gates' verdict on a summary or a comparison."""
    if not (outcome := outcome_of(document)):
        return None
    (tone, mark), gates = _LOOKS[outcome], document["gates"]
    grid = gates_grid(gates)
    for row, gate in zip(grid.rows, gates, strict=True):
        if words := _in_words(gate):
            row[1] = f"{words} ({row[1]})"
            if gate["value"] is not None:
                row[2] = f"{100 * gate['value']:+.3g} points" if "run" in gate else f"{100 * gate['value']:.3g}%"
    tones = ["bad" if gate["failed"] else "" for gate in gates]
    return Banner(tone, f"{mark} {verdict_line(document)}", replace(grid, title="", tones=tones))


def _in_words(result: GateResult) -> str:
    """For a gate on the mean of a twins' figure, or on an end of its interval. Any other is shown as it was typed."""
    gate = Gate.read(result["gate"])
    figure = next((each for each in TWIN_FIGURES if gate.path == (each.section, each.name)), None)
    if figure is None or gate.view or (gate.part,) not in _PARTS:
        return ""
    subject = f"the change in {figure.label.lower()}" if "run" in result else figure.label.lower()
    group = f" in {gate.group[1]}" if gate.group else ""
    bound = f"{100 * gate.limit:+g} points" if "run" in result else f"{100 * gate.limit:g}%"
    return f"{_PARTS[(gate.part,)]}{subject}{group} is {_SIGNS[gate.sign]} {bound}"
