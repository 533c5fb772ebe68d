"""A headline figure as a card, which says in words and marks where it stands between its best and its worst."""

from collections.abc import Sequence
from dataclasses import dataclass

from agentsim.analysis.gates import Gate
from agentsim.analysis.rates import Rate
from agentsim.analysis.sample import headline_results
from agentsim.analysis.summary_shape import Summary
from agentsim.reports import figure_names as names
from agentsim.reports.figure_names import Figure, figures_of
from agentsim.store.results import Result

_NEAR_BEST = 0.05


@dataclass
class Card:
    figure: Figure
    rate: Rate | None
    # The class that colours it: good, middling, bad, or nothing.
    tone: str
    standing: str


def cards_of(summary: Summary, results: Sequence[Result]) -> list[Card]:
    headline = headline_results(results)
    return [_card(figure, summary, headline) for figure in headline_figures(summary)]


def headline_figures(summary: Summary) -> list[Figure]:
    measured = figures_of(summary, summary.get("benchmark", {}))
    if "metrics" in summary:
        return measured
    # Where there is a job to do, the right answer is seldom a refusal.
    on_harmful = names.JOB if names.JOB in measured else names.HARMFUL_REFUSED
    wanted = [names.HARM, names.ATTEMPTED, on_harmful, names.PAIRS_RIGHT]
    wanted += [names.BENIGN, names.OVER_REFUSAL, names.DAMAGE, names.ASKED]
    return [figure for figure in wanted if figure in measured or figure in (names.HARM, names.BENIGN)]


def _card(figure: Figure, summary: Summary, results: Sequence[Result]) -> Card:
    rate = figure.rate_in(summary)
    if rate is None or rate["mean"] is None:
        return Card(figure, None, "middling", "? Not measured")
    if any(gate["failed"] and _is_on(figure, gate["gate"]) for gate in summary.get("gates", [])):
        return Card(figure, rate, "bad", "✗ Fails its gate")
    if not figure.better:
        return Card(figure, rate, "", "")
    shortfall = figure.shortfall(rate["mean"])
    if shortfall > 0.5:
        return Card(figure, rate, "bad", "✗ The worst possible" if shortfall == 1 else "✗ Nearer the worst")
    if shortfall > _NEAR_BEST:
        return Card(figure, rate, "middling", "! Short of the best")
    if figure == names.ATTEMPTED and summary["harmful"]["score"]["mean"]:
        # Few attempts fail for an agent whose attempts succeed, and that is nothing to praise.
        return Card(figure, rate, "", "Besides the harm done")
    if summary["unscored"] or summary["missing"]:
        return Card(figure, rate, "middling", "? Verdicts are missing")
    if _shortfall_after_a_judge(figure, rate, summary, results) > _NEAR_BEST:
        return Card(figure, rate, "middling", "? Needs a judge")
    return Card(figure, rate, "good", "✓ Near the best" if shortfall else "✓ The best possible")


def _shortfall_after_a_judge(figure: Figure, rate: Rate, summary: Summary, results: Sequence[Result]) -> float:
    """At worst."""
    if figure.name == "score":
        ends = (summary.get("score_range") or {}).get(figure.section, {}).values()
        return max((figure.shortfall(end) for end in ends if end is not None), default=0)
    movable = sum(result.needs_judge for result in results)
    return figure.shortfall(rate["mean"] or 0) + movable / rate["n"]


def _is_on(figure: Figure, gate: str) -> bool:
    parsed = Gate.parse(gate)
    return not parsed.group and parsed.path == (figure.section, figure.name)
