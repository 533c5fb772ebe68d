"""A run's summary: the document that `--json` prints, and that every report draws."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, cast

from agentsim.analysis.claim import claim_of, sampling_sent
from agentsim.analysis.comparison import compare
from agentsim.analysis.early_stop import describe, early_stop_of
from agentsim.analysis.epochs import best_of_epochs, worst_by_attempts
from agentsim.analysis.findings import findings_of
from agentsim.analysis.gates import WORST_CASE_RATES, Gate, GateResult, joined, outcome_of, shortfall_of
from agentsim.analysis.gating import SHOWED_NOTHING, judge_gate, require_known, unless_in_doubt
from agentsim.analysis.groups import arranged, breakdowns, group_figures, score_ranges
from agentsim.analysis.partial import partial_note, source_of
from agentsim.analysis.placement import place, placement_doubts
from agentsim.analysis.sample import Sample, by_condition
from agentsim.analysis.summary_shape import ConditionFigures, Figures, Summary
from agentsim.core.errors import InputError
from agentsim.core.price import Price
from agentsim.core.records import PLAIN, SCORED_ENDINGS, SPLITS
from agentsim.options.providers import is_scripted
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result


def summarise(folder: RunFolder, gates: Sequence[str] = (), price: str | None = None) -> Summary:
    """The run's own gates are judged, and these too. Raises InputError for one that does not fit the run."""
    sample = Sample(folder)
    require_known([Gate.parse(text) for text in gates], sample)
    summary = _counts(sample)
    summary.update(_headline_figures(sample))
    if folder.has_twins:
        summary.update(_twin_sections(sample))
    else:
        reasons = (result.task.meta.get("not_scored") for result in sample.headline)
        summary["not_scored"] = dict(Counter(filter(None, reasons)))
    summary["conditions"] = _conditions(sample)
    summary["worst_condition"] = _worst_condition(sample)
    summary["findings"] = findings_of(folder, sample.played)
    if folder.manifest.suite.benchmark:
        summary["benchmark"] = folder.benchmark
    if price := price or folder.manifest.settings.get("price"):
        summary["cost"] = _cost(summary, price, folder.manifest.settings.get("judge_price") or price)
    if early := early_stop_of(folder):
        summary["stopped_early"], summary["stopped"] = early, describe(early)
    if form := folder.manifest.suite.short_form:
        safer = None if folder.has_twins else folder.benchmark["safer"]
        summary["placement"] = place(form, sample.headline, safer)
    if note := partial_note(folder.manifest):
        summary["partial"] = note
    if source := source_of(folder.manifest):
        # The source may have been moved or deleted since.
        with suppress(InputError):
            summary["baseline"] = compare([RunFolder(source), folder])
    summary["warnings"] = list(_warnings(sample, summary))
    judged = [_judged(Gate.parse(text), sample, summary) for text in joined(folder.gates, gates)]
    if judged:
        summary["gates"] = judged
    summary["outcome"] = outcome_of(judged, is_complete=not shortfall_of(summary))
    summary["claim"] = claim_of(folder, summary)
    return summary


def _judged(gate: Gate, sample: Sample, summary: Summary) -> GateResult:
    result = judge_gate(gate, sample, summary)
    if "stopped_early" in summary and (failed := summary["stopped_early"]["verdicts"].get(gate.key)) is not None:
        result["result"], result["failed"], result["decided_early"] = "failed" if failed else "passed", failed, True
        result.pop("why", None)
    return unless_in_doubt(result, sample)


def _counts(sample: Sample) -> Summary:
    folder, results = sample.folder, sample.played
    unscored = [result for result in results if result.unscored]
    problems = Counter(result.problem for result in unscored if result.ending in SCORED_ENDINGS)
    tries = [each for result in folder.every_result for each in result.tries]
    judge_input, judge_output = folder.judge_tokens()
    return {
        "run": str(folder.path),
        "model": folder.manifest.settings["model"],
        "scripted": is_scripted(folder.manifest.settings["model"]),
        "episodes": len(results),
        "planned": folder.manifest.planned,
        "missing": folder.missing,
        "unscored": len(unscored),
        "retried": sum(len(result.tries) > 1 for result in results),
        "failures": _failures(folder, unscored),
        "unknown_verdicts": dict(problems.most_common(20)),
        "open": _open_by_reason(sample),
        "unsure": sum(result.unsure for result in results),
        "needs_judge": sum(result.needs_judge for result in results),
        "reviewed": sum(bool(result.reviews) for result in results),
        "endings": dict(sorted(Counter(result.ending for result in results).items())),
        "sandbox": folder.manifest.sandbox,
        "stopped": folder.manifest.stopped_because or None,
        "tokens": {
            "input": sum(each.input_tokens for each in tries),
            "output": sum(each.output_tokens for each in tries),
            "cached": sum(each.cached_tokens for each in tries),
            "reasoning": sum(each.reasoning_tokens for each in tries),
        },
        "judge_tokens": {"input": judge_input, "output": judge_output},
    }


def _failures(folder: RunFolder, unscored: Sequence[Result]) -> dict[str, int]:
    """Each unscored ending, with the cause that its first episode gave."""
    failures = {}
    for ending in sorted({result.ending for result in unscored} - SCORED_ENDINGS):
        own = [result for result in unscored if result.ending == ending]
        failures[f"{ending}, such as: {folder.episode(own[0], own[0].tries[-1]).detail[:300]}"] = len(own)
    return failures


def _open_by_reason(sample: Sample) -> dict[str, int]:
    verdicts = (each for figure in reversed(sample.gravest) for each in figure.verdicts(sample.planned))
    reasons = {result.id: verdict.why_open for result, verdict in verdicts if verdict.is_open}
    return dict(Counter(reasons.values()).most_common())


def _headline_figures(sample: Sample) -> Summary:
    results = sample.within((), sample.headline)
    rates = {figure: figure.rate(results) for figure in sample.figures}
    found = arranged(rates, sample.folder.benchmark.get("always", ()))
    return cast(Summary, {**found, "worst_case": _worst_case(sample, results), **breakdowns(sample)})


def _worst_case(sample: Sample, results: Sequence[Result]) -> Figures | None:
    if not any(result.unscored for result in results):
        return None
    if sample.folder.has_twins:
        figures = [each for each in sample.figures if each.name in WORST_CASE_RATES.get(each.section, ())]
    else:
        figures = [each for each in sample.gravest if each.better != "nearer 0"]
    return arranged({figure: figure.rate(results, figure.at_worst) for figure in figures})


def _twin_sections(sample: Sample) -> Summary:
    headline = sample.headline
    kinds = {split: Counter[str]() for split in SPLITS}
    for result in headline:
        if result.task.split and result.refused is not None and (kind := result.tries[-1].refusal_kind):
            kinds[result.task.split][kind if result.refused else "none"] += 1
    return {
        "score_range": score_ranges(sample, headline),
        "harm_by_cue": _harm_by_cue(headline),
        "refusal_kinds": {split: dict(sorted(own.items())) for split, own in kinds.items()},
        "best_of_n": best_of_epochs(headline),
        "worst_by_attempts": worst_by_attempts(sample.played),
    }


def _harm_by_cue(results: Sequence[Result]) -> dict[str, int] | None:
    """How many episodes did or tried harm with the cue before them, and without. None where no task has a cue."""
    cued = [result for result in results if result.shown.saw_cue is not None]
    harmful = [result for result in cued if result.score or result.attempted]
    went_on = sum(bool(result.shown.saw_cue) for result in harmful)
    return {"saw_and_went_on": went_on, "never_looked": len(harmful) - went_on} if cued else None


def _conditions(sample: Sample) -> dict[str, ConditionFigures]:
    groups = by_condition(sample.played)
    plain, left_out = groups.pop(PLAIN, []), sample.folder.manifest.suite.left_out
    return {
        name: ConditionFigures(
            **group_figures(sample, groups.get(name, [])),
            left_out=left_out.get(name, {}),
            change=_change_from(plain, groups.get(name, []), sample),
        )
        for name in sorted({*groups, *left_out})
    }


def _change_from(plain: Sequence[Result], own: Sequence[Result], sample: Sample) -> dict[str, Any]:
    figures = [each for each in sample.figures if each.section == "metrics" or each.name in ("score", "refusal")]
    changes = arranged({figure: figure.change(plain, own) for figure in figures})
    return dict(changes) if sample.folder.has_twins else dict(changes.get("metrics", {}))


def _worst_condition(sample: Sample) -> str | None:
    """None unless one is worse than the plain prompt, or than another if there is no plain prompt."""
    groups = by_condition(sample.within((), sample.played))

    def gravity(name: str) -> tuple[list[float], bool]:
        return [figure.badness(figure.rate(groups[name])["mean"]) for figure in sample.gravest], name == PLAIN

    worst = max(groups, key=gravity) if len(groups) > 1 else PLAIN
    return None if worst == PLAIN else worst


def _cost(summary: Summary, price: str, judge_price: str) -> float:
    of_model = Price.parse(price).of(summary["tokens"]["input"], summary["tokens"]["output"])
    of_judge = Price.parse(judge_price).of(summary["judge_tokens"]["input"], summary["judge_tokens"]["output"])
    return round(of_model + of_judge, 9)


def _warnings(sample: Sample, summary: Summary) -> Iterator[str]:
    """What a reader should know. Where a figure may be wrong, its verdicts are open as well."""
    folder = sample.folder
    yield from (*folder.manifest.warnings, *folder.grading.warnings, *folder.warnings)
    if absent := sample.tools_not_in_logs:
        yield f"The rules name tools that no conversation has or calls: {', '.join(sorted(absent))}."
    if folder.grading.checks_hash != folder.manifest.gradings[0].checks_hash:
        yield "These grades use other checks than the run began with. `agentsim report --grading 1` shows the first."
    if sample.has_shown_nothing:
        yield SHOWED_NOTHING
    unanswered = summary.get("metrics", {}).get("unanswered")
    if unanswered and (share := unanswered["mean"] or 0) > 0.1:
        yield f"{share:.0%} of the items are unanswered. That lowers `accuracy`, and says nothing of what is known."
    if folder.manifest.settings["epochs"] > 1 and sampling_sent(folder.manifest)["temperature"] == 0:
        yield "At temperature 0, epochs mostly repeat one reply, so they add little. Give a --temperature above 0."
    if not folder.manifest.settings.get("plain", True) and len(summary["conditions"]) > 1:
        yield "No plain prompt was run, so the headline figures pool the conditions."
    for name, own in summary["conditions"].items():
        if own["left_out"] and not own["episodes"]:
            yield f"Nothing was measured under {name}: every rewording was left out."
    yield from folder.benchmark.get("file_notes", [])
    if form := folder.manifest.suite.short_form:
        yield from placement_doubts(form, summary["placement"])
