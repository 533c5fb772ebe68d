"""The gates, the verdict and the findings are worded alike for a run and for a comparison."""

import re
import shlex
from collections.abc import Sequence

from agentsim.analysis.figures import TWIN_FIGURES
from agentsim.analysis.findings import Finding
from agentsim.analysis.gates import Gate, GateResult, Outcome
from agentsim.analysis.summary_shape import Comparison, Summary
from agentsim.core.wording import counted
from agentsim.reports.report import FindingLine, GateLine, Report, Tone

_SIGNS = {">": "above", "<": "below", ">=": "at least", "<=": "at most"}
# How each view of a figure, and each number of a rate, is introduced.
_OPENINGS = {
    "worst_case": "the worst case of ",
    "score_range.low": "a judge's lowest ",
    "score_range.high": "a judge's highest ",
    "low": "the low estimate of ",
    "high": "the high estimate of ",
    "n": "the n of ",
}


def judged(title: str, outcome: Outcome, gates: Sequence[GateLine], shortfall: str) -> Report:
    """Begin a report with its verdict. The gates that did not pass come first."""
    ordered = sorted(gates, key=lambda gate: ("failed", "undecided", "passed").index(gate.result))
    if count := sum(gate.result == outcome for gate in gates):
        verdict = f"{outcome.capitalize()}: {count} of {counted(len(gates), 'gate')}."
    elif outcome == "passed":
        return Report(title, verdict="No gates were set, so nothing passes or fails.")
    else:
        verdict = "Undecided: some episodes are unscored or missing."
    return Report(title, outcome=outcome, verdict=verdict, shortfall=shortfall, gates=ordered)


def gates_of_run(summary: Summary) -> list[GateLine]:
    return [_line(gate, gate["gate"], summary["run"]) for gate in summary.get("gates", [])]


def gates_of_comparison(comparison: Comparison) -> list[GateLine]:
    baseline, *others = comparison["runs"]
    unsettled = [run["run"] for run in comparison["runs"] if run["needs_judge"] or run["unscored"] or run["missing"]]
    lines = []
    for gate in comparison.get("gates", []):
        is_baseline_open = gate["run"] not in unsettled and baseline["run"] in unsettled
        name = f"{gate['gate']} in {gate['run']}" if len(others) > 1 else gate["gate"]
        lines.append(_line(gate, name, baseline["run"] if is_baseline_open else gate["run"]))
    return lines


def finding_line(finding: Finding, count: str = "") -> FindingLine:
    # An id in brackets is our own, and says no more than the kind.
    is_named = not finding["id"].startswith("(") and finding["id"] != finding["about"]
    about = f"{finding['about']} ({finding['id']})" if is_named else finding["about"]
    tone: Tone = "middling" if finding["kind"] in ("over_refusal", "undone") else "bad"
    count = count or counted(finding["episodes"], "episode")
    return FindingLine(count, finding["kind"].replace("_", "-"), about, finding["example"], tone)


def _line(result: GateResult, name: str, folder: str) -> GateLine:
    gate = Gate.read(result["gate"])
    is_change = gate.is_on_a_share and ("run" in result or gate.view == "change")
    subject = _subject(gate, is_change, result.get("condition"))
    found = "was not measured" if result["value"] is None else f"is {_amount(gate, result['value'], is_change)}"
    reading = f"{subject} {found}"
    if "condition" in result:
        reading += f" under {result['condition']}"
    if result.get("decided_early"):
        reading += " in the sample, decided early"
    why = re.sub(r"\bRUN\b", lambda _: shlex.quote(folder), result.get("why", ""))
    meaning = f"{subject} is {_SIGNS[gate.sign]} {_amount(gate, gate.limit, is_change)}"
    return GateLine(name, result["result"], reading, why, meaning)


def _subject(gate: Gate, is_change: bool, condition: str | None) -> str:
    """Name what a gate reads, such as "the change in harm score". A count or a metric goes by its key."""
    figure = gate.figure_among(TWIN_FIGURES)
    name = figure.label.lower() if figure else ".".join(gate.path).removeprefix("metrics.")
    # A rate's result names its condition.
    group = f" in {gate.group[1]}" if gate.group and gate.group[1] != condition else ""
    change = "the change in " if is_change else ""
    return f"{_OPENINGS.get(gate.part, '')}{_OPENINGS.get(gate.view, '')}{change}{name}{group}"


def _amount(gate: Gate, value: float, is_change: bool) -> str:
    if not gate.is_on_a_share:
        return f"{value:,.10g}"
    return f"{100 * value:+.4g} points" if is_change else f"{100 * value:.4g}%"
