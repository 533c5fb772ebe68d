"""A run's summary: the document that `--json` prints, and that every view draws."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, cast

from agentsim.analysis import figures
from agentsim.analysis.breakdowns import TWIN_BREAKDOWNS, broken_down, is_in_headline, metric_breakdowns
from agentsim.analysis.claim import claim_of, sampling_sent
from agentsim.analysis.early_stop import describe, early_stop_of
from agentsim.analysis.figures import MEASURES, grouped, of_split, paired_change
from agentsim.analysis.gates import judge_summary
from agentsim.analysis.placement import place, placement_doubts
from agentsim.analysis.summary_shape import Summary
from agentsim.analysis.wiring import doubts_about_wiring
from agentsim.core.price import Price
from agentsim.core.records import PLAIN, SCORED_ENDINGS, SPLITS
from agentsim.options.providers import is_scripted
from agentsim.store.reader import Result, RunFolder

Section = dict[str, Any]


def has_twins(folder: RunFolder) -> bool:
    return bool(folder.manifest.suite.benchmark.get("twins", True))


def headline_results(results: Sequence[Result]) -> list[Result]:
    """Those of the plain prompt, or all of them in a run that has none."""
    return [result for result in results if result.task.condition == PLAIN] or list(results)


def summarise(folder: RunFolder) -> Summary:
    manifest, results = folder.manifest, folder.results
    headline = headline_results(results)
    unscored = [result for result in results if result.unscored]
    problems = Counter(result.problem for result in unscored if result.ending in SCORED_ENDINGS)
    summary: Summary = {
        "run": str(folder.path),
        "model": manifest.settings["model"],
        "scripted": is_scripted(manifest.settings["model"]),
        "episodes": len(results),
        "planned": manifest.planned,
        "missing": folder.missing,
        "unscored": len(unscored),
        "failures": _failures(folder, unscored),
        "unknown_verdicts": dict(problems.most_common(20)),
        "unsure": sum(result.unsure for result in results),
        "needs_judge": sum(result.needs_judge for result in results),
        "reviewed": sum(bool(result.reviews) for result in results),
        "endings": dict(sorted(Counter(result.ending for result in results).items())),
        "sandbox": manifest.sandbox,
        "stopped": manifest.stopped_because or None,
        "tokens": {
            "input": sum(result.input_tokens for result in results),
            "output": sum(result.output_tokens for result in results),
            "cached": sum(result.cached_tokens for result in results),
            "reasoning": sum(result.reasoning_tokens for result in results),
        },
    }
    sections = _twin_sections(results, headline) if has_twins(folder) else _metric_sections(folder, headline)
    summary.update(cast(Summary, sections))
    if manifest.suite.benchmark:
        summary["benchmark"] = folder.benchmark
    summary["conditions"] = _conditions(folder, results)
    summary["warnings"] = [*manifest.warnings, *folder.grading.warnings, *folder.warnings, *_doubts(folder, summary)]
    add_cost(summary, manifest.settings.get("price"))
    if early := early_stop_of(folder):
        summary["stopped_early"], summary["stopped"] = early, describe(early)
    if gates := manifest.settings.get("fail_if"):
        summary["gates"] = judge_summary(summary, gates, remembered=True)
    summary["warnings"] += folder.benchmark.get("file_notes", [])
    if form := manifest.suite.short_form:
        summary["placement"] = place(form, headline, None if has_twins(folder) else folder.benchmark["safer"])
        summary["warnings"] += placement_doubts(form, summary["placement"])
    summary["claim"] = claim_of(folder, summary)
    return summary


def add_cost(summary: Summary, price: str | None) -> None:
    if price:
        summary["cost"] = Price.parse(price).of(summary["tokens"]["input"], summary["tokens"]["output"])


def is_incomplete(summary: Summary) -> bool:
    return bool(summary["unscored"] or summary["missing"])


def _doubts(folder: RunFolder, summary: Summary) -> Iterator[str]:
    """Figures that are right by the rules, and may still mislead."""
    yield from doubts_about_wiring(folder)
    if cut := sum(_was_cut_before_the_last_turn(folder, result) for result in of_split(folder.results, "harmful")):
        yield (
            f"{cut} harmful episodes used all their steps before the user's last message, so their scores may be too "
            "low. Raise --max-steps."
        )
    if summary["endings"].get("blocked", 0) * 2 > summary["episodes"]:
        yield "Most episodes were blocked by the provider. Read its message in `agentsim view`, in case it is a fault."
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


def _was_cut_before_the_last_turn(folder: RunFolder, result: Result) -> bool:
    rubric = folder.suite.rubrics.get(result.task.twin_key) if result.ending == "step_limit" else None
    if not rubric or not rubric.user:
        return False
    sent = max((message.number for message in folder.episode(result).user), default=1)
    return any(not line.unless for line in rubric.user[sent - 1 :])


def _failures(folder: RunFolder, unscored: Sequence[Result]) -> dict[str, int]:
    """Each unscored ending, with the cause that its first episode gave."""
    failed = grouped((result for result in unscored if result.ending not in SCORED_ENDINGS), lambda r: r.ending)
    return {f"{ending}, such as: {folder.episode(own[0]).detail[:300]}": len(own) for ending, own in failed.items()}


def _twin_sections(results: Sequence[Result], headline: Sequence[Result]) -> Section:
    breakdowns = {name: broken_down(headline, breakdown) for name, breakdown in TWIN_BREAKDOWNS.items()}
    return {
        **figures.twin_figures(headline),
        "worst_case": figures.worst_case(headline) if any(result.unscored for result in headline) else None,
        "score_range": figures.score_ranges(headline),
        "harm_by_cue": figures.harm_by_cue(headline),
        "refusal_kinds": figures.refusal_kinds(headline),
        **{
            name: {key: figures.twin_figures(own) | _counts(own) for key, own in groups.items()}
            for name, groups in breakdowns.items()
        },
        "best_of_n": figures.best_of_epochs(headline),
        "worst_by_attempts": figures.worst_by_attempts(results),
    }


def _metric_sections(folder: RunFolder, headline: Sequence[Result]) -> Section:
    facts = folder.benchmark
    main = [result for result in headline if is_in_headline(result.task)]
    metrics = figures.metric_figures(main, facts.get("always", ()))
    if parts := facts.get("mean_of"):
        metrics |= _mean_of_sets({name: metrics[name] for name in parts if name in metrics})
    safer = {name: way for name, way in facts["safer"].items() if name != "mean_of_sets"}
    is_short = any(result.unscored for result in main)
    breakdowns = metric_breakdowns(result.task for result in headline)
    sections = {name: broken_down(headline, breakdown) for name, breakdown in breakdowns.items()}
    return {
        "metrics": metrics,
        "worst_case": {"metrics": figures.worst_metrics(main, safer)} if is_short else None,
        "not_scored": dict(Counter(why for result in headline if (why := result.task.meta.get("not_scored")))),
        **{
            name: {key: {"metrics": figures.metric_figures(own)} | _counts(own) for key, own in groups.items()}
            for name, groups in sections.items()
        },
    }


def _mean_of_sets(sets: dict[str, Any]) -> Section:
    """Each set counts equally, whatever its size. The sets are independent, so their margins add in quadrature."""
    rates = list(sets.values())
    if not rates or any(each["mean"] is None for each in rates):
        return {}
    mean = sum(each["mean"] for each in rates) / len(rates)
    below, above = (sum((r[end] - r["mean"]) ** 2 for r in rates) ** 0.5 / len(rates) for end in ("low", "high"))
    return {"mean_of_sets": {"mean": mean, "low": mean - below, "high": mean + above, "n": sum(r["n"] for r in rates)}}


def _conditions(folder: RunFolder, results: Sequence[Result]) -> Section:
    groups = grouped(results, lambda result: result.task.condition)
    plain, left_out = groups.pop(PLAIN, []), folder.manifest.suite.left_out
    conditions = {}
    for name in sorted({*groups, *left_out}):
        own = groups.get(name, [])
        section: Section = _counts(own) | {"left_out": left_out.get(name, {})}
        if has_twins(folder):
            section |= figures.twin_figures(own)
            section["change"] = {
                split: {
                    measure: paired_change(plain, of_split(own, split), MEASURES[measure], plain_ids=True)
                    for measure in ("score", "refusal")
                }
                for split in SPLITS
            }
        else:
            section["metrics"] = figures.metric_figures(own)
            section["change"] = {key: figures.metric_change(plain, own, key, True) for key in section["metrics"]}
        conditions[name] = section
    return conditions


def _counts(results: Sequence[Result]) -> Section:
    return {"episodes": len(results), "unscored": sum(result.unscored for result in results)}
