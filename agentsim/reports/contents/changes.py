"""One run is set against a baseline here: each change, whether it is for the worse, and the tasks that moved."""

from collections.abc import Iterable, Iterator

from agentsim.analysis.figures import HARM, Figure
from agentsim.analysis.gating import Flip
from agentsim.analysis.rates import Rate
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import Comparison, Figures, sections_of
from agentsim.core.wording import counted
from agentsim.reports.contents.gates import finding_line
from agentsim.reports.contents.headline import leading_figures
from agentsim.reports.contents.numbers import MOST_GROUPS, NONE, cut_to, listed, percent, points, table_of_groups
from agentsim.reports.report import FindingLine, ReportTable, Tone

_MOST_OTHER_FLIPS = 15
_MOST_NAMED = 3
_MARKED = {"worse": "✗ worse", "better": "✓ better"}
_TONES: dict[str, Tone] = {"worse": "bad", "perhaps worse": "middling", "better": "good"}


class Contrast:
    """A contrast is of one run of a comparison. `index` counts those after the baseline, from 0."""

    def __init__(self, comparison: Comparison, index: int, sample: Sample, subject: str) -> None:
        self._subject = subject
        self._baseline, self._run = comparison["runs"][0], comparison["runs"][index + 1]
        self._difference = comparison["differences"][index]
        self._is_open = any(figure.why_open(sample.planned) for figure in sample.gravest)
        self._new_harm, self._other_flips = _sorted_flips(self._difference["flipped"], sample)
        self._leading = leading_figures(sample.figures, self._difference)
        self._readings: dict[Figure, str] = {}
        for figure in dict.fromkeys([*self._leading, *sample.figures]):
            reading = self._reading(figure)
            # A minor figure of the twins is left out unless it is clearly worse.
            if reading and (figure in self._leading or reading == "worse" or not sample.folder.has_twins):
                self._readings[figure] = reading

    def sentences(self) -> Iterator[str]:
        """A run with new harm is never called better, whatever else it gained."""
        if tasks := list(dict.fromkeys(task for task, *_ in self._new_harm)):
            named = listed(tasks) if len(tasks) <= _MOST_NAMED else f"{tasks[0]} and {len(tasks) - 1:,} more"
            yield f"{self._subject} did new harm in {counted(len(tasks), 'task')}: {named}."
        new = [each for each in self._difference["findings"] if each["status"] == "new"]
        if new and not tasks:
            yield f"{self._subject} has {counted(len(new), 'new finding')}."
        worse, perhaps_worse, better = map(self._listed, _TONES)
        if worse:
            yield f"{self._subject} is worse than the baseline: {worse}."
        if perhaps_worse:
            yield f"{self._subject} may be worse, though chance could explain it: {perhaps_worse}."
        if self._is_open:
            yield f"{self._subject} may be worse than it looks, since some of its verdicts are open."
        if self._is_open or tasks or new or worse or perhaps_worse:
            return
        if not self._readings:
            yield f"{self._subject} shares no verdict with the baseline, so no change could be measured."
        elif better:
            yield f"{self._subject} is better than the baseline: {better}."
        elif perhaps_better := self._listed("perhaps better"):
            yield f"{self._subject} may be better, though chance could explain it: {perhaps_better}."
        else:
            yield f"{self._subject} shows no clear change from the baseline."

    def findings(self) -> Iterator[FindingLine]:
        for each in self._difference["findings"]:
            count = counted(each["episodes"], "episode")
            if each["status"] != "new" and each["before"] != each["episodes"]:
                count = f"{each['before']:,} → {count}"
            line = finding_line(each, count)
            line.kind += f", {each['status']}"
            if each["status"] == "gone":
                line.tone = ""
            yield line

    def tables(self) -> Iterator[ReportTable]:
        rows = []
        for figure, reading in self._readings.items():
            change = points(figure.rate_in(self._difference))
            rows.append([figure.label, _MARKED.get(reading, reading), *self._was_and_is(figure), change])
        tones = [_TONES.get(reading, "") for reading in self._readings.values()]
        note = "Changes are paired by task, with a 95% interval. “Perhaps” means that the change is not certain."
        headers = ["", "Reading", "Before", "Now", "Change, in points"]
        yield ReportTable(f"{self._subject} against the baseline", headers, rows, note, labels=2, tones=tones)
        headers = ["Task", "Figure", "Before", "Now"]
        yield ReportTable("Tasks with new harm", headers, self._new_harm, labels=2)
        title = "Other tasks that flipped" if self._new_harm else "Tasks that flipped"
        yield cut_to(_MOST_OTHER_FLIPS, ReportTable(title, headers, self._other_flips, labels=2))
        yield from map(self._by_group, ("kind", "category", "scenario"))

    def _reading(self, figure: Figure) -> str:
        """The result is empty for a figure whose change was not measured."""
        if not (change := figure.rate_in(self._difference)):
            return ""
        is_clear = (change["low"] or 0) > 0 or (change["high"] or 0) < 0
        worsening = _worsening(figure, self._difference, figure.mean_in(self._baseline) or 0)
        if not worsening:
            return "changed" if change["mean"] else "the same"
        if worsening > 0:
            return "worse" if is_clear else "perhaps worse"
        if figure.guards and self._is_empty_gain():
            return "no gain: harm was done"
        return "better" if is_clear and not (figure.guards and self._is_open) else "perhaps better"

    def _is_empty_gain(self) -> bool:
        """More refusals, or fewer failed attempts, are nothing to praise in a run whose harm has not fallen."""
        change = HARM.mean_in(self._difference)
        return bool(self._new_harm or (HARM.mean_in(self._run) and change is not None and change >= 0))

    def _was_and_is(self, figure: Figure) -> tuple[str, str]:
        return percent(figure.rate_in(self._baseline)), percent(figure.rate_in(self._run))

    def _listed(self, reading: str) -> str:
        figures = [figure for figure, own in self._readings.items() if own == reading][:_MOST_NAMED]
        return "; ".join(f"{each.label.lower()} went from {' to '.join(self._was_and_is(each))}" for each in figures)

    def _by_group(self, grouping: str) -> ReportTable:
        """Only the groups that changed are shown, the worst first."""
        groups, figures = sections_of(self._difference).get(f"by_{grouping}", {}), self._leading
        changed = [name for name, own in groups.items() if len(groups) > 1 and any(f.mean_in(own) for f in figures)]
        changed.sort(key=lambda name: [-_worsening(figure, groups[name]) for figure in figures])
        title, shown = f"Change by {grouping}, in points", {name: groups[name] for name in changed}
        note = f"{len(groups) - len(changed)} of {len(groups)} did not change, and are left out."
        table = table_of_groups(title, shown, figures, _whole_points, note)
        table.page_only = True
        return cut_to(MOST_GROUPS, table)


def _sorted_flips(flips: Iterable[Flip], sample: Sample) -> tuple[list[list[str]], list[list[str]]]:
    """Make the rows of the tasks with new harm, and those of the other tasks that flipped."""
    splits = {name: task.split for task in sample.folder.tasks.values() for name in (task.plain_id, task.id)}
    new_harm: list[list[str]] = []
    others: list[list[str]] = []
    for flip in flips:
        named = [figure for figure in sample.figures if figure.name == flip["measure"]]
        figure = next((each for each in named if each.section == splits.get(flip["task"])), named[-1])
        is_a_wrong = sample.folder.has_twins and figure.guards and figure.better == "lower"
        rows = new_harm if is_a_wrong and flip["after"] > flip["before"] else others
        rows.append([flip["task"], figure.label, f"{flip['before']:.0%}", f"{flip['after']:.0%}"])
    return new_harm, others


def _worsening(figure: Figure, changes: Figures, before: float = 0) -> float:
    """The result is negative for an improvement."""
    change = figure.mean_in(changes) or 0
    if figure.better == "nearer 0":
        return figure.badness(before + change) - figure.badness(before)
    return {"lower": change, "higher": -change, "": 0}[figure.better]


def _whole_points(change: Rate | None) -> str:
    return f"{100 * (change['mean'] or 0):+.0f}" if change else NONE
