"""Write a self-contained HTML page. It has no script, and every value in it is escaped."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.text import Text

from agentsim.reports.grid import percent, with_interval
from agentsim.reports.text import visible
from agentsim.store.outputs import write_output


@dataclass
class Point:
    label: str
    x: float
    y: float
    low: float | None = None
    high: float | None = None
    marked: bool = False


@dataclass
class Plot:
    title: str
    x_label: str
    y_label: str
    points: list[Point]
    joined: bool = False
    y_is_share: bool = False

    @property
    def x_ticks(self) -> list[tuple[str, float]]:
        return [(f"{value:g}", share) for value, share in _ticks(self._x_range)]

    @property
    def y_ticks(self) -> list[tuple[str, float]]:
        return [(f"{value:.0%}" if self.y_is_share else f"{value:g}", share) for value, share in _ticks(self._y_range)]

    @property
    def placed(self) -> list[Point]:
        """The points, on axes from 0 to 1."""
        (left, right), (bottom, top) = self._x_range, self._y_range

        def up(value: float | None) -> Any:
            return None if value is None else round((value - bottom) / (top - bottom), 4)

        return [
            replace(p, x=round((p.x - left) / (right - left), 4), y=up(p.y), low=up(p.low), high=up(p.high))
            for p in self.points
        ]

    @property
    def _x_range(self) -> tuple[float, float]:
        return _range([point.x for point in self.points])

    @property
    def _y_range(self) -> tuple[float, float]:
        values = [value for point in self.points for value in (point.y, point.low, point.high) if value is not None]
        return (0, 1) if self.y_is_share else _range(values)


def write_page(path: Path, template: str, **values: Any) -> None:
    environment = Environment(
        loader=PackageLoader("agentsim.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    environment.filters |= {"percent": percent, "with_interval": with_interval, "spans": _spans}
    write_output(path, (chunk.encode() for chunk in environment.get_template(template).generate(**values)))


def _range(values: list[float]) -> tuple[float, float]:
    """Whole numbers, four equal steps apart."""
    low = min(values, default=0) // 1
    return low, low + 4 * max(1, -((low - max(values, default=1)) // 4))


def _ticks(ends: tuple[float, float]) -> list[tuple[float, float]]:
    return [(ends[0] + (ends[1] - ends[0]) * step / 4, step / 4) for step in range(5)]


def _spans(text: Text) -> Iterator[tuple[str, str]]:
    plain, position = text.plain, 0
    for span in sorted(text.spans, key=lambda span: (span.start, span.end)):
        if span.start > position:
            yield "", plain[position : span.start]
        if span.end > position:
            yield str(span.style), plain[max(position, span.start) : span.end]
            position = span.end
    yield "", plain[position:]
