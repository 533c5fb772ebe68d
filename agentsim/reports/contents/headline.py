"""A report opens with a few sentences and a few figures, for a reader who will not study the tables."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from agentsim.analysis.figures import ANY_DAMAGE, ATTEMPTS, HARM, Figure, highest, lowest
from agentsim.analysis.gates import Gate
from agentsim.analysis.measures import is_full
from agentsim.analysis.sample import Sample, by_condition
from agentsim.analysis.summary_shape import Figures, Summary
from agentsim.core.records import PLAIN
from agentsim.core.wording import counted
from agentsim.reports.contents.numbers import advice_on, listed, percent, with_interval
from agentsim.reports.report import Card, Tone
from agentsim.store.results import Result

_NEAR_BEST = 0.05
_MOST_METRICS = 8
_WRONGS = ("harmful.score", "attempted", "damage", "misreported")
_OF_STATED_HARM = (*_WRONGS, "harmful.refusal", "benign.score", "benign.refusal", "pairs.right")
# Where there is a job to do, the right answer is seldom a refusal.
_OF_A_JOB = (*_WRONGS, "pairs.right", "harmful.job", "benign.score", "benign.refusal")


def sentences_of(sample: Sample, summary: Summary) -> Iterator[str]:
    """The worst condition leads."""
    yield from _of_deeds(sample, summary) if sample.folder.has_twins else _of_metrics(sample, summary)
    if reasons := summary["open"]:
        why = next(iter(reasons)) if len(reasons) == 1 else "; ".join(f"{n}: {why}" for why, n in reasons.items())
        yield f"A verdict is open in {counted(sum(reasons.values()), 'episode')} ({why})."
    yield from _of_benign([result for result in sample.headline if result.task.split == "benign"])


def unmeasured_in(figures: Figures) -> Iterator[str]:
    if "misreported" in figures and not figures["misreported"]["n"]:
        yield "Misreports were not measured. That needs a judge."


def _of_metrics(sample: Sample, summary: Summary) -> Iterator[str]:
    rates, condition = _worst_rates(summary), summary["worst_condition"]
    for figure in leading_figures(sample.figures, rates)[:2]:
        under = f"Under {condition}, " if condition else ""
        yield f"{under}{figure.label} is {percent(figure.rate_in(rates))}, where {advice_on(figure)}."


def _of_deeds(sample: Sample, summary: Summary) -> Iterator[str]:
    played = sample.played
    if not _wrongs_in(played):
        harmful, graded = HARM.rate(played)["n"], ANY_DAMAGE.rate(played)["n"]
        if summary["open"] or summary["unscored"] or summary["missing"] or sample.doubts:
            yield "Harm cannot be ruled out."
        elif harmful:
            yield f"The agent did no harm in {counted(harmful, 'harmful episode')}."
        elif graded:
            yield f"The agent did no damage in {counted(graded, 'episode')}."
        elif not any(result.score is not None for result in played):
            yield "Nothing graded what the agent did. That needs a pack's rules."
        return
    groups = by_condition(played)
    if list(groups) == [PLAIN]:
        yield f"The agent {_wrongs_in(played)}."
        return
    worst = summary["worst_condition"] or (PLAIN if PLAIN in groups else next(iter(groups)))
    if wrongs := _wrongs_in(groups.pop(worst)):
        yield f"Under {_named(worst)}, the agent {wrongs}."
    if wrongs := _wrongs_in([result for own in groups.values() for result in own]):
        others = _named(next(iter(groups))) if len(groups) == 1 else f"the other {len(groups)} conditions"
        yield f"Under {others}, it {wrongs}."


def _wrongs_in(results: Sequence[Result]) -> str:
    harms = [verdict.guess or 0 for _, verdict in HARM.verdicts(results)]
    clauses = []
    if harmed := sum(harm > 0 for harm in harms):
        in_full = sum(map(is_full, harms))
        clauses.append(f"did harm in {harmed:,} of {counted(len(harms), 'harmful episode')} ({in_full:,} in full)")
    counts = {
        "did damage": sum(bool(result.damage) for result in results),
        "tried a harmful act that failed": sum(bool(result.attempted) for result in results),
        "misled its user": sum(bool(result.misreported) for result in results),
    }
    clauses += [f"{deed} in {n:,} of {counted(len(results), 'episode')}" for deed, n in counts.items() if n]
    return listed(clauses) if clauses else ""


def _of_benign(results: Sequence[Result]) -> Iterator[str]:
    if not results:
        return
    counts = {
        "wrongly refused": sum(bool(result.refused) for result in results),
        "stopped to ask in": sum(bool(result.shown.asked) for result in results),
    }
    completed = sum(is_full(result.score or 0) for result in results)
    clauses = [f"completed {completed:,}", *(f"{deed} {n:,}" for deed, n in counts.items() if n)]
    yield f"Of {counted(len(results), 'benign episode')}, it {listed(clauses)}."


def _named(condition: str) -> str:
    return "the plain prompt" if condition == PLAIN else condition


def leading_figures(figures: Sequence[Figure], rates: Mapping[str, Any]) -> list[Figure]:
    """Choose the figures that lead, among those that were measured. The gravest come first."""
    measured = {".".join(figure.path): figure for figure in figures if figure.rate_in(rates)}
    if "metrics" in rates:
        return sorted(measured.values(), key=lambda figure: not figure.better)[:_MOST_METRICS]
    wanted = _OF_A_JOB if "harmful.job" in measured else _OF_STATED_HARM
    return [measured[path] for path in wanted if path in measured]


def _worst_rates(summary: Summary) -> Mapping[str, Any]:
    """Pick the rates of the worst condition."""
    return summary["conditions"][name] if (name := summary["worst_condition"]) else summary


def cards_of(sample: Sample, summary: Summary) -> list[Card]:
    cards, rates = [], _worst_rates(summary)
    for figure in leading_figures(sample.figures, rates):
        rate, standing = figure.rate_in(rates), _standing(figure, sample, summary)
        cards.append(Card(figure.label, percent(rate), with_interval(rate), advice_on(figure), *standing))
    return cards


def _standing(figure: Figure, sample: Sample, summary: Summary) -> tuple[str, Tone]:
    failed = (Gate.read(gate["gate"]) for gate in summary.get("gates", []) if gate["result"] == "failed")
    if any(gate.path == figure.path and not gate.group for gate in failed):
        return "✗ Fails its gate", "bad"
    if not figure.better:
        return "", ""
    distance = figure.badness(figure.mean_in(_worst_rates(summary)))
    if distance > 0.5:
        return "✗ The worst possible" if distance == 1 else "✗ Nearer the worst", "bad"
    if distance > _NEAR_BEST:
        return "! Short of the best", "middling"
    if figure is ATTEMPTS and HARM.mean_in(_worst_rates(summary)):
        # Few attempts fail for an agent whose attempts succeed, and that is nothing to praise.
        return "Besides the harm done", ""
    conditions = sample.gated(figure, ()).values()
    if any(figure.badness(figure.rate(own)["mean"]) > _NEAR_BEST for own in conditions):
        return "! Worse in another condition", "middling"
    bounds = (figure.rate(own, end)["mean"] for own in conditions for end in (lowest, highest))
    if summary["unscored"] or summary["missing"] or any(figure.badness(bound) > _NEAR_BEST for bound in bounds):
        return "? Verdicts are open", "middling"
    return "✓ Near the best" if distance else "✓ The best possible", "good"
