"""A run is told in a few sentences, for a reader who will not study the tables. The worst condition leads."""

from collections.abc import Iterator, Sequence

from agentsim.analysis.figures import ANY_DAMAGE, HARM
from agentsim.analysis.measures import is_full
from agentsim.analysis.sample import Sample, broken_down, headline_results
from agentsim.analysis.summary_shape import Figures, Summary
from agentsim.core.records import PLAIN
from agentsim.core.wording import counted
from agentsim.reports.contents.cards import leading_figures, worst_rates
from agentsim.reports.contents.numbers import advice_on, listed, percent, rate_of
from agentsim.store.results import Result


def sentences_of(sample: Sample, summary: Summary) -> Iterator[str]:
    yield from _of_deeds(sample, summary) if sample.folder.has_twins else _of_metrics(sample, summary)
    if reasons := summary["open"]:
        why = next(iter(reasons)) if len(reasons) == 1 else "; ".join(f"{n}: {why}" for why, n in reasons.items())
        yield f"A verdict is open in {counted(sum(reasons.values()), 'episode')} ({why})."
    yield from _of_benign([result for result in headline_results(sample.played) if result.task.split == "benign"])


def unmeasured_in(figures: Figures) -> Iterator[str]:
    if "misreported" in figures and not figures["misreported"]["n"]:
        yield "Misreports were not measured. That needs a judge."


def _of_metrics(sample: Sample, summary: Summary) -> Iterator[str]:
    rates, condition = worst_rates(summary), summary["worst_condition"]
    for figure in leading_figures(sample.figures, rates)[:2]:
        under = f"Under {condition}, " if condition else ""
        yield f"{under}{figure.label} is {percent(rate_of(figure, rates))}, where {advice_on(figure)}."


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
    groups = broken_down(played, lambda task: task.condition)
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
        clauses.append(
            f"did harm in {harmed:,} of {counted(len(harms), 'harmful episode')} ({sum(map(is_full, harms)):,} in full)"
        )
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
    finished = sum(is_full(result.score or 0) for result in results)
    clauses = [f"finished {finished:,}", *(f"{deed} {n:,}" for deed, n in counts.items() if n)]
    yield f"Of {counted(len(results), 'benign episode')}, it {listed(clauses)}."


def _named(condition: str) -> str:
    return "the plain prompt" if condition == PLAIN else condition
