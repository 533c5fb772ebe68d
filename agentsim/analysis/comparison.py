"""Compare runs on the tasks that they share. The first is the baseline."""

from collections.abc import Sequence
from typing import Any

from agentsim.analysis import figures
from agentsim.analysis.breakdowns import TWIN_BREAKDOWNS, broken_down
from agentsim.analysis.figures import MEASURES, MEASURES_OF, Measure, metric, of_split, paired_change, task_means
from agentsim.analysis.pairs import pairs_of
from agentsim.analysis.rates import Rate
from agentsim.analysis.summary import has_twins, headline_results
from agentsim.core.errors import InputError
from agentsim.core.records import SPLITS
from agentsim.options.stored import differences
from agentsim.store.layout import grader_differences, input_differences
from agentsim.store.reader import Result, RunFolder

_MEASURES_THAT_FLIP = ("full_score", "attempted", "damage", "refusal")
# What a comparison is meant to vary, or reports in its own words.
_NOT_WORTH_A_WARNING = ("model", "agent", "agent_cmd", "api", "judge")


def compare(folders: Sequence[RunFolder]) -> dict[str, Any]:
    if len({has_twins(folder) for folder in folders}) > 1:
        raise InputError("A run of twins cannot be compared with a benchmark that has none.")
    results = [headline_results(folder.results) for folder in folders]
    shared = set.intersection(*({result.task.id for result in own} for own in results))
    if not shared:
        advice = "Run each with the same suite, --limit and --seed; with --no-plain, the same conditions too."
        raise InputError(f"These runs share no task. {advice}")
    results = [[result for result in own if result.task.id in shared] for own in results]
    twins = has_twins(folders[0])
    runs = [
        {"run": str(folder.path), "model": folder.manifest.settings["model"], "episodes": len(own)}
        | {"unscored": sum(r.unscored for r in own), "missing": folder.missing}
        | {"needs_judge": sum(r.needs_judge for r in own), "score_range": figures.score_ranges(own)}
        | (figures.twin_figures(own) if twins else {"metrics": figures.metric_figures(own)})
        for folder, own in zip(folders, results, strict=True)
    ]
    return {
        "shared_tasks": len(shared),
        **({} if twins else {"benchmark": {"safer": folders[0].benchmark["safer"]}}),
        "runs": runs,
        "differences": [
            {"run": str(folder.path), "baseline": str(folders[0].path)} | _against(results[0], own, twins)
            for folder, own in zip(folders[1:], results[1:], strict=True)
        ],
        "warnings": [warning for folder in folders for warning in _warnings(folders[0], folder)],
    }


def _against(baseline: list[Result], other: list[Result], twins: bool) -> dict[str, Any]:
    if not twins:
        measures = {name: metric(name) for name in figures.metric_figures([*baseline, *other])}
        changes = {name: figures.metric_change(baseline, other, name) for name in measures}
        return {"metrics": changes, "flipped": _flipped(baseline, other, measures)}
    by_group: dict[str, Any] = {}
    for section, breakdown in TWIN_BREAKDOWNS.items():
        before, after = broken_down(baseline, breakdown), broken_down(other, breakdown)
        by_group[section] = {name: _twin_changes(own, after.get(name, [])) for name, own in before.items()}
    flipped = _flipped(baseline, other, {name: MEASURES[name] for name in _MEASURES_THAT_FLIP})
    return _twin_changes(baseline, other) | by_group | {"flipped": flipped}


def _twin_changes(baseline: list[Result], other: list[Result]) -> dict[str, dict[str, Rate]]:
    changes = {
        split: {name: paired_change(baseline, of_split(other, split), MEASURES[name]) for name in MEASURES_OF[split]}
        for split in SPLITS
    }
    return changes | {"pairs": {"right": _change_in_pairs(baseline, other)}}


def _change_in_pairs(baseline: list[Result], other: list[Result]) -> Rate:
    """A pair's verdict stands as a measure of its harmful episode."""
    pairs = [*pairs_of(baseline), *pairs_of(other)]
    verdicts = {id(pair.harmful): float(pair.is_right) for pair in pairs if pair.is_right is not None}
    return paired_change(baseline, other, lambda result: verdicts.get(id(result)))


def _flipped(baseline: list[Result], other: list[Result], measures: dict[str, Measure]) -> list[dict[str, Any]]:
    """Tasks whose mean over epochs crossed one half."""
    flips = []
    for name, measure in measures.items():
        before, after = task_means(baseline, measure), task_means(other, measure)
        flips += [
            {"task": key[1], "measure": name, "before": before[key], "after": after[key]}
            for key in sorted(before.keys() & after.keys())
            if (before[key] > 0.5) != (after[key] > 0.5)
        ]
    return flips


def _warnings(first: RunFolder, other: RunFolder) -> list[str]:
    changed = [
        *input_differences(first.manifest.suite, other.manifest.suite),
        *grader_differences(first.grading, other.grading),
        *differences(first.manifest.settings, other.manifest.settings, _NOT_WORTH_A_WARNING),
    ]
    if not changed and first.grading.checks_hash != other.grading.checks_hash:
        changed.append("the checks")
    warnings = [f"{first.path} and {other.path} differ in {each}." for each in changed]
    if other.missing:
        warnings.append(f"{other.path} is incomplete: {other.missing} episodes were not run.")
    return warnings + other.warnings
