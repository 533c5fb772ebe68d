"""A report is written here as one page. The page has no script, and every value in it is escaped."""

import math
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.text import Text

from agentsim.reports.episodes.outcome import what_happened
from agentsim.reports.episodes.story import Story
from agentsim.reports.report import MARKS, TONES, Exhibit, Plot, Report, Traces
from agentsim.reports.text import visible
from agentsim.store.outputs import write_output

# The most characters of any one text in a trace.
_FOLD = 20_000
# These keep a page quick to open, however large its run is.
_MOST_TRACES, _MOST_CHARACTERS, _MOST_FINDINGS = 300, 1_000_000, 500


class _Axis:
    """An axis runs from `start` for `length` pixels. Its ticks are whole numbers, four equal steps apart."""

    def __init__(self, values: list[float], is_share: bool, start: int, length: int) -> None:
        self._start, self._length, self._form = start, length, ".0%" if is_share else "g"
        self._low = 0 if is_share else math.floor(min(values, default=0))
        self._span = 1 if is_share else 4 * max(1, math.ceil((max(values, default=1) - self._low) / 4))

    def place(self, value: float) -> float:
        return round(self._start + self._length * (value - self._low) / self._span, 1)

    def ticks(self) -> list[tuple[str, float]]:
        values = (self._low + self._span * step / 4 for step in range(5))
        return [(format(value, self._form), self.place(value)) for value in values]


def write_page(path: Path, report: Report, traces: Traces = "none") -> None:
    environment = Environment(
        loader=PackageLoader("agentsim.reports.renderers"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    environment.globals |= {"MARKS": MARKS, "TONES": TONES, "axes": _axes, "spans": _spans, "story": _story}
    environment.globals["what_happened"] = lambda each: what_happened(each.folder, each.result)
    shown = [] if traces == "none" else report.episodes if traces == "all" else _within_budget(report)
    chunks = environment.get_template("page.html").generate(
        report=report,
        with_traces=traces != "none",
        shown=shown,
        anchors={each.result.id: f"trace-{number}" for number, each in enumerate(shown)},
        most_findings=_MOST_FINDINGS,
    )
    write_output(path, (chunk.encode() for chunk in chunks))


def _within_budget(report: Report) -> list[Exhibit]:
    """Choose each finding's example first, and then the gravest of the rest."""
    examples = {finding.example for finding in report.findings}
    chosen, room = set(), _MOST_CHARACTERS
    for each in sorted(report.episodes, key=lambda each: each.result.id not in examples)[:_MOST_TRACES]:
        room -= len(_story(each).whole())
        if room < 0:
            break
        chosen.add(each.result.id)
    return [each for each in report.episodes if each.result.id in chosen]


def _story(exhibit: Exhibit) -> Story:
    return Story.of(exhibit.folder, exhibit.result, _FOLD)


def _axes(plot: Plot) -> tuple[_Axis, _Axis]:
    heights = [value for point in plot.points for value in (point.y, point.low, point.high) if value is not None]
    across = _Axis([point.x for point in plot.points], plot.x_is_share, start=56, length=400)
    return across, _Axis(heights, plot.y_is_share, start=280, length=-250)


def _spans(text: Text) -> Iterator[tuple[str, str]]:
    plain, position = text.plain, 0
    for span in sorted(text.spans, key=lambda span: (span.start, span.end)):
        if span.start > position:
            yield "", plain[position : span.start]
        if span.end > position:
            yield str(span.style), plain[max(position, span.start) : span.end]
            position = span.end
    yield "", plain[position:]
