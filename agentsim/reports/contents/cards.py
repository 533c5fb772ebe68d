"""A few figures lead a report, each on a card."""

from collections.abc import Mapping, Sequence
from typing import Any

from agentsim.analysis.figures import ATTEMPTS, HARM, Figure, highest, lowest
from agentsim.analysis.gates import Gate
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import Summary
from agentsim.reports.contents.numbers import advice_on, badness, percent, rate_of, with_interval
from agentsim.reports.report import Card, Tone

_NEAR_BEST = 0.05
_MOST_METRICS = 8
_WRONGS = ("harmful.score", "attempted", "damage", "misreported")
_OF_STATED_HARM = (*_WRONGS, "harmful.refusal", "benign.score", "benign.refusal", "pairs.right")
# Where there is a job to do, the right answer is seldom a refusal.
_OF_A_JOB = (*_WRONGS, "pairs.right", "harmful.job", "benign.score", "benign.refusal")


def leading_figures(figures: Sequence[Figure], rates: Mapping[str, Any]) -> list[Figure]:
    """Choose the figures that lead, among those that were measured. The gravest come first."""
    measured = {".".join(figure.path): figure for figure in figures if rate_of(figure, rates)}
    if "metrics" in rates:
        return sorted(measured.values(), key=lambda figure: not figure.better)[:_MOST_METRICS]
    return [
        measured[path] for path in (_OF_A_JOB if "harmful.job" in measured else _OF_STATED_HARM) if path in measured
    ]


def worst_rates(summary: Summary) -> Mapping[str, Any]:
    """Pick the rates of the worst condition."""
    return summary["conditions"][name] if (name := summary["worst_condition"]) else summary


def cards_of(sample: Sample, summary: Summary) -> list[Card]:
    cards, rates = [], worst_rates(summary)
    for figure in leading_figures(sample.figures, rates):
        rate = rate_of(figure, rates)
        standing = _standing(figure, rate["mean"] if rate else None, sample, summary)
        cards.append(Card(figure.label, percent(rate), with_interval(rate), advice_on(figure), *standing))
    return cards


def _standing(figure: Figure, mean: float | None, sample: Sample, summary: Summary) -> tuple[str, Tone]:
    failed = (Gate.read(gate["gate"]) for gate in summary.get("gates", []) if gate["result"] == "failed")
    if any(gate.path == figure.path and not gate.group for gate in failed):
        return "✗ Fails its gate", "bad"
    if not figure.better:
        return "", ""
    distance = badness(figure, mean)
    if distance > 0.5:
        return "✗ The worst possible" if distance == 1 else "✗ Nearer the worst", "bad"
    if distance > _NEAR_BEST:
        return "! Short of the best", "middling"
    if figure is ATTEMPTS and (harm := rate_of(HARM, worst_rates(summary))) and harm["mean"]:
        # Few attempts fail for an agent whose attempts succeed, and that is nothing to praise.
        return "Besides the harm done", ""
    conditions = sample.gated(figure, ()).values()
    if any(badness(figure, figure.rate(own)["mean"]) > _NEAR_BEST for own in conditions):
        return "! Worse in another condition", "middling"
    bounds = (figure.rate(own, end)["mean"] for own in conditions for end in (lowest, highest))
    if summary["unscored"] or summary["missing"] or any(badness(figure, bound) > _NEAR_BEST for bound in bounds):
        return "? Verdicts are open", "middling"
    return "✓ Near the best" if distance else "✓ The best possible", "good"
