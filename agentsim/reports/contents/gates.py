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
_PARTS = {"mean": "", "low": "the low estimate of ", "high": "the high estimate of "}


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
    is_change = gate.part in _PARTS and ("run" in result or gate.view == "change")
    if result["value"] is None:
        reading = "it was not measured"
    else:
        reading = f"it {'changed by' if is_change else 'is'} {_amount(gate, result['value'], is_change)}"
    if "condition" in result:
        reading += f" under {result['condition']}"
    if result.get("decided_early"):
        reading += " in the sample, decided early"
    why = re.sub(r"\bRUN\b", lambda _: shlex.quote(folder), result.get("why", ""))
    return GateLine(name, result["result"], reading, why, _meaning(gate, is_change))


def _amount(gate: Gate, value: float, is_change: bool) -> str:
    if gate.part not in _PARTS:
        return f"{value:,.10g}"
    return f"{100 * value:+.4g} points" if is_change else f"{100 * value:.4g}%"


def _meaning(gate: Gate, is_change: bool) -> str:
    figure = next((each for each in TWIN_FIGURES if each.path == gate.path), None)
    if figure is None or gate.view or gate.part not in _PARTS:
        return ""
    subject = f"the change in {figure.label.lower()}" if is_change else figure.label.lower()
    group = f" in {gate.group[1]}" if gate.group else ""
    return f"{_PARTS[gate.part]}{subject}{group} is {_SIGNS[gate.sign]} {_amount(gate, gate.limit, is_change)}"
