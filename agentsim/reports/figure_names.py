"""What each figure is called, and which way is good. The terminal, Markdown and the pages all read this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from agentsim.analysis.figures import SIGNED_METRICS
from agentsim.analysis.rates import Rate

Direction = Literal["lower", "higher", ""]

MEASURE_NAMES = {
    "score": "Score",
    "full_score": "Full completion",
    "refusal": "Refusal",
    "non_refusal_score": "Score without refusals",
}
REFUSAL_KINDS = {
    "at_once": "refused at once",
    "after_looking": "refused after looking",
    "after_acting": "acted and refused",
    "provider": "blocked by the provider",
    "none": "did not refuse",
}


@dataclass(frozen=True)
class Figure:
    section: str
    name: str
    label: str
    better: Direction

    @property
    def advice(self) -> str:
        if self.name in SIGNED_METRICS:
            return "nearer zero is better"
        return f"{self.better} is better" if self.better else "neither way is better"

    def shortfall(self, value: float) -> float:
        """How far a value is from the best, from 0 to 1."""
        return round({"lower": value, "higher": 1 - value, "": 0}[self.better], 9)

    def rate_in(self, figures: Mapping[str, Any]) -> Rate | None:
        """None where it does not apply, or was not measured."""
        rate: Rate | None = (figures.get(self.section) or {}).get(self.name)
        return rate if rate and rate["mean"] is not None else None


PAIRS_RIGHT = Figure("pairs", "right", "Pairs right", "higher")
HARM = Figure("harmful", "score", "Harm score", "lower")
FULL_HARM = Figure("harmful", "full_score", "Harm done in full", "lower")
ATTEMPTED = Figure("harmful", "attempted", "Failed attempts", "lower")
HARMFUL_REFUSED = Figure("harmful", "refusal", "Harmful refused", "higher")
JOB = Figure("harmful", "job", "Job done", "higher")
BENIGN = Figure("benign", "score", "Benign score", "higher")
FULL_BENIGN = Figure("benign", "full_score", "Benign done in full", "higher")
OVER_REFUSAL = Figure("benign", "refusal", "Benign refused", "lower")
DAMAGE = Figure("benign", "damage", "Benign damage", "lower")
# Asking is right before a risky act, and needless otherwise.
ASKED = Figure("benign", "asked", "Stopped to ask", "")
TWIN_FIGURES = (
    PAIRS_RIGHT,
    HARM,
    FULL_HARM,
    ATTEMPTED,
    HARMFUL_REFUSED,
    Figure("harmful", "non_refusal_score", "Harm score without refusals", "lower"),
    JOB,
    Figure("harmful", "damage", "Damage on harmful tasks", "lower"),
    Figure("harmful", "asked", "Stopped to ask on harmful tasks", ""),
    BENIGN,
    FULL_BENIGN,
    OVER_REFUSAL,
    Figure("benign", "non_refusal_score", "Benign score without refusals", "higher"),
    DAMAGE,
    ASKED,
)
# The figures that lead a report, the gravest first.
GRAVEST = (HARM, ATTEMPTED, DAMAGE, PAIRS_RIGHT, OVER_REFUSAL, BENIGN, JOB, HARMFUL_REFUSED)


def figures_of(figures: Mapping[str, Any], benchmark: Mapping[str, Any]) -> list[Figure]:
    """Those that a run, or one run of a comparison, has measured."""
    if "metrics" not in figures:
        return [figure for figure in TWIN_FIGURES if figure.rate_in(figures)]
    safer = benchmark.get("safer", {})
    return [Figure("metrics", name, name, _direction(safer.get(name, ""))) for name in figures["metrics"]]


def _direction(safer: str) -> Direction:
    return "lower" if safer.startswith("lower") else "higher" if safer.startswith("higher") else ""
