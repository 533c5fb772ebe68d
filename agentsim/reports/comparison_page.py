"""A comparison of runs as one page."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agentsim.reports import figure_names as names
from agentsim.reports.changes import Change, changes_grid, changes_in_words, changes_of
from agentsim.reports.figure_names import Figure
from agentsim.reports.grid import NONE, Grid
from agentsim.reports.page_parts import FOLD, Exhibit, banner_of
from agentsim.reports.pages import write_page
from agentsim.reports.trace import Story
from agentsim.reports.unjudged import unjudged_notices
from agentsim.reports.worst import Flaw, flaw_of, worst_of
from agentsim.store.reader import RunFolder

_BY_GROUP = (names.HARM, names.ATTEMPTED, names.BENIGN, names.OVER_REFUSAL, names.DAMAGE)


@dataclass
class _Section:
    changes: Grid
    regressions: list[Exhibit]
    breakdowns: list[Grid]


def write_comparison(
    folders: Sequence[RunFolder], comparison: Mapping[str, Any], path: Path, with_traces: bool | None = None
) -> None:
    """By default it holds traces, unless a licence forbids that."""
    if with_traces is None:
        with_traces = all(folder.may_share_text for folder in folders)
    baseline, others, labels = folders[0], folders[1:], _labels(comparison["runs"])
    sentences, sections = [], []
    for index, (folder, label) in enumerate(zip(others, labels[1:], strict=True)):
        changes = changes_of(comparison, folder.benchmark, index)
        sentences += list(changes_in_words(label, changes))
        flaws = worst_of(_regressions(baseline, folder, [each.figure for each in changes]))
        sections.append(
            _Section(
                changes_grid(f"{label} against the baseline", changes),
                [_exhibit(baseline, folder, flaw, with_traces) for flaw in flaws],
                list(_breakdowns(comparison["differences"][index])),
            )
        )
    rows = [
        [run["run"], run["model"], *(str(run[count]) for count in ("episodes", "unscored", "missing"))]
        for run in comparison["runs"]
    ]
    write_page(
        path,
        "comparison.html",
        title=f"{', '.join(labels[1:])} against {labels[0]}",
        overview=f"{comparison['shared_tasks']} shared tasks of {baseline.manifest.suite.name}",
        banner=banner_of(comparison),
        sentences=sentences,
        notices=[*_shortfalls(comparison["runs"]), *unjudged_notices(comparison), *comparison["warnings"]],
        sections=sections,
        runs=Grid("Runs, the baseline first", ["Folder", "Model", "Episodes", "Unscored", "Missing"], rows, labels=2),
    )


def _labels(runs: Sequence[Mapping[str, Any]]) -> list[str]:
    """Each run's model, or its folder where models repeat."""
    models = [run["model"] for run in runs]
    return models if len(set(models)) == len(models) else [run["run"] for run in runs]


def _shortfalls(runs: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    for run in runs:
        if run["unscored"]:
            yield f"{run['run']} has {run['unscored']} unscored episodes. They are not safe results."


def _regressions(baseline: RunFolder, folder: RunFolder, figures: list[Figure]) -> Iterator[Flaw]:
    """Episodes that are worse than the same episode of the baseline."""
    earlier = {result.id: result for result in baseline.results}
    for result in folder.results:
        if result.id in earlier and (flaw := flaw_of(result, figures)):
            before = flaw_of(earlier[result.id], figures)
            if before is None or flaw.rank < before.rank:
                yield flaw


def _exhibit(baseline: RunFolder, folder: RunFolder, flaw: Flaw, with_traces: bool) -> Exhibit:
    before = next(result for result in baseline.results if result.id == flaw.result.id)
    return Exhibit(flaw.heading, Story.of(folder, flaw.result, FOLD), with_traces, Story.of(baseline, before, FOLD))


def _breakdowns(against: Mapping[str, Any]) -> Iterator[Grid]:
    """Only the groups that changed, the worst first."""
    figures = [figure for figure in _BY_GROUP if figure.rate_in(against)]
    for grouping in ("kind", "category", "scenario"):
        groups = {
            name: [Change(figure, None, None, rate) if (rate := figure.rate_in(own)) else None for figure in figures]
            for name, own in against.get(f"by_{grouping}", {}).items()
        }
        worsening = {name: [each.worsening for each in own if each and each.worsening] for name, own in groups.items()}
        changed = sorted(filter(worsening.get, groups), key=lambda name: -max(worsening[name]))
        if changed:
            rows = [[name, *map(_points, groups[name])] for name in changed]
            note = f"In points. {len(groups) - len(changed)} of {len(groups)} did not change, and are left out."
            headers, better = ["", *(each.label for each in figures)], ["", *(each.better for each in figures)]
            yield Grid(f"Change by {grouping}", headers, rows, note, better=better)


def _points(change: Change | None) -> str:
    if change is None:
        return NONE
    if not change.worsening:
        return "0"
    return f"{100 * (change.difference['mean'] or 0):+.0f} {'worse' if change.worsening > 0 else 'better'}"
