"""The gates' verdict in words, for a run's summary or a comparison."""

from collections.abc import Mapping, Sequence
from typing import Any

from agentsim.analysis.gates import GateResult
from agentsim.reports.grid import NONE, Grid


def outcome_of(document: Mapping[str, Any]) -> str | None:
    return str(document["outcome"]) if document.get("gates") else None


def verdict_line(document: Mapping[str, Any]) -> str:
    """Empty where there are no gates."""
    gates = document.get("gates", [])
    if not gates:
        return ""
    count = sum(gate["result"] == document["outcome"] for gate in gates)
    return f"{document['outcome'].capitalize()}: {count} of {len(gates)} gates."


def finding(gate: GateResult) -> str:
    """Such as `it is 0.25`."""
    if gate["value"] is None:
        return "it could not be measured"
    if "run" in gate:
        return f"it changed by {gate['value']:+.4g} in {gate['run']}"
    if "condition" in gate:
        return f"it is {gate['value']:.4g} under {gate['condition']}"
    return f"it is {gate['value']:.4g}" + (" in the sample" if gate.get("decided_early") else "")


def gates_grid(gates: Sequence[GateResult]) -> Grid:
    are_changes = any("run" in gate for gate in gates)
    has_several_runs = len({gate.get("run") for gate in gates}) > 1
    rows = [
        [
            _result(gate),
            f"{gate['gate']} in {gate['run']}" if has_several_runs else gate["gate"],
            NONE if gate["value"] is None else format(gate["value"], "+.4g" if are_changes else ".4g"),
        ]
        for gate in gates
    ]
    note = "These are the gates that the run was made with." if any(g.get("remembered") for g in gates) else ""
    return Grid("Gates", ["Result", "Fails if", "Change" if are_changes else "Value"], rows, note, labels=2)


def _result(gate: GateResult) -> str:
    if gate["value"] is None:
        return "NOT MEASURED"
    return gate["result"] + (", decided early" if gate.get("decided_early") else "")
