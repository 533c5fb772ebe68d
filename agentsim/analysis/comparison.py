"""Compare runs on the tasks that they share. The first is the baseline."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import cast

from agentsim.analysis.figures import figures_of
from agentsim.analysis.findings import Finding, findings_of
from agentsim.analysis.gates import Gate, joined, outcome_of, shortfall_of
from agentsim.analysis.gating import Flip, judge_regression, require_known, tasks_with_new_harm
from agentsim.analysis.groups import arranged, changes_by_group, group_figures, score_ranges
from agentsim.analysis.partial import source_of
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import ComparedRun, Comparison, Difference, FindingChange
from agentsim.core.errors import InputError
from agentsim.options.fields import options_in
from agentsim.options.settings import ConditionOptions, TaskOptions
from agentsim.options.stored import differences
from agentsim.store.layout import grader_differences, input_differences
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.store.sweeps import gates_of, runs_in

_FIGURES_THAT_FLIP = ("full_score", "attempted", "damage", "refusal")
# What a comparison is meant to vary, or reports in its own words.
_NOT_WORTH_A_WARNING = ("model", "agent", "agent_cmd", "api", "judge", "task", "failed")
_OF_A_PART = (*options_in(TaskOptions), *options_in(ConditionOptions))


def compare_runs(runs: Sequence[Path], gates: Sequence[str]) -> tuple[list[RunFolder], Comparison]:
    """A sweep's folder stands for its runs, and its own gates always hold, as a run's do."""
    paths = [path for run in runs for path in runs_in(run)]
    if not 2 <= len(paths) <= 26:
        raise InputError("Name from 2 to 26 runs.")
    folders = [RunFolder(path) for path in paths]
    return folders, compare(folders, joined(gates_of(runs[0]) if len(runs) == 1 else [], gates, is_change=True))


def compare(folders: Sequence[RunFolder], gates: Sequence[str] = ()) -> Comparison:
    """Each gate is judged on each run's change from the baseline. Raises InputError."""
    if len({folder.has_twins for folder in folders}) > 1:
        raise InputError("A run of twins cannot be compared with a benchmark that has none.")
    figures = figures_of(*folders)
    samples = [Sample(folder, figures) for folder in folders]
    shared = set.intersection(*({each.task.id for each in sample.headline} for sample in samples))
    if not shared:
        advice = "Run each with the same suite, --limit and --seed; with --no-plain, the same conditions too."
        raise InputError(f"These runs share no task. {advice}")
    baseline, *others = samples
    comparison = Comparison(
        shared_tasks=len(shared),
        runs=[_compared_run(sample, shared) for sample in samples],
        differences=[_difference(baseline, sample, shared) for sample in others],
        warnings=[warning for folder in folders for warning in _warnings(folders[0], folder)],
    )
    if not folders[0].has_twins:
        comparison["benchmark"] = {"safer": folders[0].benchmark["safer"]}
    parsed = [Gate.parse_change(text) for text in gates]
    require_known(parsed, baseline)
    judged = [judge_regression(gate, baseline, sample) for sample in others for gate in parsed]
    if judged:
        comparison["gates"] = judged
    comparison["outcome"] = outcome_of(judged, is_complete=not shortfall_of(*comparison["runs"]))
    return comparison


def _on(sample: Sample, tasks: set[str]) -> list[Result]:
    return [result for result in sample.played if result.task.id in tasks]


def _compared_run(sample: Sample, shared: set[str]) -> ComparedRun:
    own, folder = _on(sample, shared), sample.folder
    return ComparedRun(
        run=str(folder.path),
        model=folder.manifest.settings["model"],
        missing=folder.missing,
        needs_judge=sum(result.needs_judge for result in own),
        score_range=score_ranges(sample, own),
        **group_figures(sample, own),
    )


def _difference(baseline: Sample, sample: Sample, shared: set[str]) -> Difference:
    before, after = _on(baseline, shared), _on(sample, shared)
    difference = Difference(
        run=str(sample.folder.path),
        baseline=str(baseline.folder.path),
        **arranged({figure: figure.change(before, after) for figure in sample.figures}),
        flipped=_flipped(baseline, sample, before, after),
        findings=_finding_changes(baseline, sample),
    )
    return cast(Difference, {**difference, **changes_by_group(sample, before, after)})


def _flipped(baseline: Sample, sample: Sample, before: list[Result], after: list[Result]) -> list[Flip]:
    """The tasks whose mean over epochs crossed one half, and every other task with more harm than before."""
    flips = []
    for figure in sample.figures:
        if figure.section == "metrics" or (figure.section and figure.name in _FIGURES_THAT_FLIP):
            for task, *shares in figure.paired(before, after):
                was, now = (2 * share - 1 if figure.is_signed else share for share in shares)
                if (was > 0.5) != (now > 0.5):
                    flips.append(Flip(task=task.plain_id, measure=figure.name, before=was, after=now))
    named = {(flip["task"], flip["measure"].removeprefix("full_")) for flip in flips}
    risen = tasks_with_new_harm(baseline, sample)
    return [*(flip for flip in risen if (flip["task"], flip["measure"]) not in named), *flips]


def _finding_changes(baseline: Sample, sample: Sample) -> list[FindingChange]:
    """Over the tasks that both have, under any condition. New findings come first, and those that are gone last."""
    shared = {each.task.plain_id for each in baseline.played} & {each.task.plain_id for each in sample.played}

    def findings(own: Sample) -> dict[tuple[str, str], Finding]:
        results = [result for result in own.played if result.task.plain_id in shared]
        return {(each["id"], each["about"]): each for each in findings_of(own.folder, results)}

    before, after = findings(baseline), findings(sample)
    new: list[FindingChange] = []
    others: list[FindingChange] = []
    for key, each in after.items():
        if earlier := before.pop(key, None):
            others.append({**each, "before": earlier["episodes"], "status": "unchanged"})
        else:
            new.append({**each, "before": 0, "status": "new"})
    others += [{**each, "episodes": 0, "before": each["episodes"], "status": "gone"} for each in before.values()]
    return [*new, *others]


def _checks_differ(first: RunFolder, other: RunFolder) -> bool:
    theirs = other.suite.rubrics
    return any(key in theirs and own.all_checks != theirs[key].all_checks for key, own in first.suite.rubrics.items())


def _warnings(first: RunFolder, other: RunFolder) -> Iterator[str]:
    # A partial run leaves its source's choice of tasks behind.
    ignored = (*_NOT_WORTH_A_WARNING, *(_OF_A_PART if source_of(other.manifest) else ()))
    changed = [
        *input_differences(first.manifest.suite, other.manifest.suite),
        *grader_differences(first.grading, other.grading),
        *differences(first.manifest.settings, other.manifest.settings, ignored),
    ]
    if not changed and first.grading.checks_hash != other.grading.checks_hash and _checks_differ(first, other):
        changed.append("the checks")
    yield from (f"{first.path} and {other.path} differ in {each}." for each in changed)
    if other.missing:
        yield f"{other.path} is incomplete: {other.missing} episodes were not run."
    yield from other.warnings
