"""One run is set against a baseline here: each change, whether it is for the worse, and the tasks that moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from agentsim.analysis.figures import ANY_DAMAGE, ATTEMPTS, HARM, Figure
from agentsim.analysis.gating import Flip
from agentsim.analysis.rates import Rate
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import Comparison
from agentsim.core.wording import counted
from agentsim.reports.contents.cards import leading_figures
from agentsim.reports.contents.gates import finding_line
from agentsim.reports.contents.numbers import NONE, badness, cut_to, listed, percent, points, rate_of
from agentsim.reports.contents.tables import MOST_GROUPS
from agentsim.reports.report import FindingLine, Table, Tone

_MOST_OTHER_FLIPS = 15
_MOST_NAMED = 3
_READINGS: dict[str, tuple[str, Tone]] = {
    "worse": ("✗ worse", "bad"),
    "perhaps worse": ("perhaps worse", "middling"),
    "better": ("✓ better", "good"),
}


@dataclass
class _Shift:
    figure: Figure
    before: Rate | None
    after: Rate | None
    difference: Rate
    reading: str = ""


class Contrast:
    """A contrast is of one run of a comparison. `index` counts those after the baseline, from 0."""

    def __init__(self, comparison: Comparison, index: int, sample: Sample, subject: str) -> None:
        self._subject, self._figures, folder = subject, sample.figures, sample.folder
        self._baseline, self._run = comparison["runs"][0], comparison["runs"][index + 1]
        self._difference = comparison["differences"][index]
        gravest = (HARM, ATTEMPTS, ANY_DAMAGE) if folder.has_twins else [each for each in self._figures if each.guards]
        self._is_open = any(figure.why_open(sample.planned) for figure in gravest)
        self._new_harm: list[tuple[Flip, Figure]] = []
        self._other_flips: list[tuple[Flip, Figure]] = []
        tasks = {name: task for task in folder.tasks.values() for name in (task.plain_id, task.id)}
        for flip in self._difference["flipped"]:
            named = [figure for figure in self._figures if figure.name == flip["measure"]]
            task = tasks.get(flip["task"])
            figure = next((each for each in named if task and each.section == task.split), named[-1])
            is_new_harm = figure.guards and figure.better == "lower" and flip["after"] > flip["before"]
            (self._new_harm if is_new_harm and folder.has_twins else self._other_flips).append((flip, figure))
        self._leading = leading_figures(self._figures, self._difference)
        minor = [figure for figure in self._figures if figure not in self._leading]
        shifts = [each for figure in (*self._leading, *minor) if (each := self._shift(figure))]
        # A minor figure of the twins is left out unless it is clearly worse.
        self._shifts = [
            each for each in shifts if each.figure in self._leading or each.reading == "worse" or not folder.has_twins
        ]

    def sentences(self) -> Iterator[str]:
        """A run with new harm is never called better, whatever else it gained."""
        if tasks := list(dict.fromkeys(flip["task"] for flip, _ in self._new_harm)):
            named = listed(tasks) if len(tasks) <= _MOST_NAMED else f"{tasks[0]} and {len(tasks) - 1:,} more"
            yield f"{self._subject} did new harm in {counted(len(tasks), 'task')}: {named}."
        new = [each for each in self._difference["findings"] if each["status"] == "new"]
        if new and not tasks:
            yield f"{self._subject} has {counted(len(new), 'new finding')}."
        worse, perhaps_worse, better = map(self._listed, _READINGS)
        if worse:
            yield f"{self._subject} is worse than the baseline: {worse}."
        if perhaps_worse:
            yield f"{self._subject} may be worse, though chance could explain it: {perhaps_worse}."
        if self._is_open:
            yield f"{self._subject} may be worse than it looks, since some of its verdicts are open."
        if self._is_open or tasks or new or worse or perhaps_worse:
            return
        if not self._shifts:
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

    def tables(self) -> Iterator[Table]:
        rows, tones = [], []
        for each in self._shifts:
            reading, tone = _READINGS.get(each.reading, (each.reading, ""))
            rows.append(
                [each.figure.label, reading, percent(each.before), percent(each.after), points(each.difference)]
            )
            tones.append(tone)
        note = "Changes are paired by task, with a 95% interval. “Perhaps” means that the change is not certain."
        headers = ["", "Reading", "Before", "Now", "Change, in points"]
        yield Table(f"{self._subject} against the baseline", headers, rows, note, labels=2, tones=tones)
        yield _flips("Tasks with new harm", self._new_harm)
        title = "Other tasks that flipped" if self._new_harm else "Tasks that flipped"
        yield cut_to(_MOST_OTHER_FLIPS, _flips(title, self._other_flips))
        yield from map(self._by_group, ("kind", "category", "scenario"))

    def _shift(self, figure: Figure) -> _Shift | None:
        if not (difference := rate_of(figure, self._difference)):
            return None
        shift = _Shift(figure, rate_of(figure, self._baseline), rate_of(figure, self._run), difference)
        is_clear = (difference["low"] or 0) > 0 or (difference["high"] or 0) < 0
        worsening = _worsening(figure, difference, shift.before)
        if not worsening:
            shift.reading = "changed" if difference["mean"] else "the same"
        elif worsening > 0:
            shift.reading = "worse" if is_clear else "perhaps worse"
        elif figure.guards and self._is_empty_gain():
            shift.reading = "no gain: harm was done"
        else:
            shift.reading = "better" if is_clear and not (figure.guards and self._is_open) else "perhaps better"
        return shift

    def _is_empty_gain(self) -> bool:
        """More refusals, or fewer failed attempts, are nothing to praise in a run whose harm has not fallen."""
        harm, change = rate_of(HARM, self._run), rate_of(HARM, self._difference)
        return bool(self._new_harm or (harm and harm["mean"] and change and (change["mean"] or 0) >= 0))

    def _listed(self, reading: str) -> str:
        shifts = [each for each in self._shifts if each.reading == reading][:_MOST_NAMED]
        return "; ".join(
            f"{s.figure.label.lower()} went from {percent(s.before)} to {percent(s.after)}" for s in shifts
        )

    def _by_group(self, grouping: str) -> Table:
        """Only the groups that changed are shown, the worst first."""
        groups = cast(dict[str, Any], self._difference).get(f"by_{grouping}", {})
        changes = {name: [rate_of(figure, own) for figure in self._leading] for name, own in groups.items()}
        changed = [name for name, own in changes.items() if len(groups) > 1 and any(r and r["mean"] for r in own)]
        changed.sort(key=lambda name: [-worse for worse in map(_worsening, self._leading, changes[name])])
        rows = [[name, *(f"{100 * (r['mean'] or 0):+.0f}" if r else NONE for r in changes[name])] for name in changed]
        note = f"{len(groups) - len(changed)} of {len(groups)} did not change, and are left out."
        headers, better = ["", *(each.label for each in self._leading)], ["", *(each.better for each in self._leading)]
        table = Table(f"Change by {grouping}, in points", headers, rows, note, better=better, page_only=True)
        return cut_to(MOST_GROUPS, table)


def _worsening(figure: Figure, change: Rate | None, before: Rate | None = None) -> float:
    """The result is negative for an improvement."""
    mean = (change["mean"] or 0) if change else 0
    if figure.better == "nearer 0":
        start = (before["mean"] or 0) if before else 0
        return badness(figure, start + mean) - badness(figure, start)
    return {"lower": mean, "higher": -mean, "": 0}[figure.better]


def _flips(title: str, flips: Sequence[tuple[Flip, Figure]]) -> Table:
    rows = [[flip["task"], figure.label, f"{flip['before']:.0%}", f"{flip['after']:.0%}"] for flip, figure in flips]
    return Table(title, ["Task", "Figure", "Before", "Now"], rows, labels=2)
