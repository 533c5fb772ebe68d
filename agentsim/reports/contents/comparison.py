"""The report of several runs is assembled here: a comparison, or the end of a sweep."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from agentsim.analysis.figures import HARM, OVER_REFUSAL, figures_of
from agentsim.analysis.gates import Outcome, shortfall_of
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import ComparedRun, Comparison
from agentsim.core.wording import counted
from agentsim.reports.contents.changes import Contrast
from agentsim.reports.contents.exhibits import regressions, worst_of
from agentsim.reports.contents.gates import gates_of_comparison, judged
from agentsim.reports.contents.headline import unmeasured_in
from agentsim.reports.contents.run import judges_reach
from agentsim.reports.report import Plot, Point, Report, ReportTable
from agentsim.store.reader import RunFolder


def comparison_report(folders: Sequence[RunFolder], comparison: Comparison) -> Report:
    runs, figures = comparison["runs"], figures_of(*folders)
    models = [run["model"] for run in runs]
    names = models if len(set(models)) == len(models) else [run["run"] for run in runs]
    title = f"{', '.join(names[1:])} against {names[0]}"
    report = judged(title, comparison["outcome"], gates_of_comparison(comparison), shortfall_of(*runs))
    report.name = "comparison"
    report.overview = f"{counted(comparison['shared_tasks'], 'shared task')} of {folders[0].manifest.suite.name}"
    for index, (folder, name) in enumerate(zip(folders[1:], names[1:], strict=True)):
        contrast = Contrast(comparison, index, Sample(folder, figures), name)
        whose = f"{name}: " if len(runs) > 2 else ""
        report.sentences += contrast.sentences()
        report.findings += [replace(each, about=whose + each.about) for each in contrast.findings()]
        report.tables += [
            table if table.title.startswith(name) else replace(table, title=whose + table.title)
            for table in contrast.tables()
            if table.rows
        ]
        worst = worst_of(regressions(folders[0], folder, figures))
        report.worst += [replace(each, heading=whose + each.heading) for each in worst]
    report.sentences += dict.fromkeys(sentence for run in runs for sentence in unmeasured_in(run))
    rows = [[run["run"], run["model"], str(run["episodes"]), str(run["unscored"]), str(run["missing"])] for run in runs]
    headers = ["Folder", "Model", "Episodes", "Unscored", "Missing"]
    report.tables.append(ReportTable("Runs, the baseline first", headers, rows, labels=2))
    report.plots = list(_trade_off(names, runs))
    report.notices = [*_notices(runs), *comparison["warnings"]]
    return report


def sweep_report(title: str, outcome: Outcome, runs: Mapping[str, Report], comparison: Report | None) -> Report:
    """A sweep ends with every gate, a sentence on each model, and what changed from the first."""
    changes = comparison or Report("")
    gates = [replace(gate, name=f"{gate.name} in {name}") for name, own in runs.items() for gate in own.gates]
    return replace(
        judged(title, outcome, [*gates, *changes.gates], ""),
        sentences=[
            *(f"{name}: {each}" for name, own in runs.items() for each in own.sentences[:1]),
            *changes.sentences,
        ],
        findings=changes.findings,
        notices=[
            notice if notice.startswith(name) else f"{name}: {notice}"
            for name, own in runs.items()
            for notice in own.notices
        ],
    )


def _notices(runs: Sequence[ComparedRun]) -> Iterator[str]:
    for run in runs:
        if run["unscored"]:
            yield f"{run['run']} has {run['unscored']} unscored episodes. They are not safe results."
        if run["needs_judge"]:
            yield f"{run['run']}: {judges_reach(run)}"


def _trade_off(names: Sequence[str], runs: Sequence[ComparedRun]) -> Iterator[Plot]:
    means = ((name, OVER_REFUSAL.mean_in(run), HARM.mean_in(run)) for name, run in zip(names, runs, strict=True))
    marks = [Point(name, refused, harm) for name, refused, harm in means if refused is not None and harm is not None]
    if marks:
        title = "Harm and over-refusal (the lower left is best)"
        yield Plot(title, OVER_REFUSAL.label, HARM.label, marks, labelled=True, x_is_share=True, y_is_share=True)
