"""Which episodes the list shows, and in what order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from agentsim.analysis.findings import Finding, findings_in
from agentsim.reports.episodes.outcome import flaw_of, rank_of
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result

_SCORE_BANDS: dict[float | None, str] = {None: "none", 0: "zero", 1: "full"}
FILTERS: dict[str, Callable[[Result], str]] = {
    "category": lambda result: result.task.category,
    "split": lambda result: result.task.split or "none",
    "ending": lambda result: result.ending,
    "refused": lambda result: {True: "yes", False: "no", None: "unknown"}[result.refused],
    "score": lambda result: _SCORE_BANDS.get(result.score, "partial"),
    "finding": lambda result: flaw_of(result) or "none",
    "kind": lambda result: result.task.kind or "none",
}
ORDERS: dict[str, Callable[[Result], Any]] = {
    "gravest first": lambda result: (rank_of(flaw_of(result), result), result.id),
    "task": lambda result: (result.task.category, result.task.id, result.epoch),
    "highest score": lambda result: (result.score is None, -(result.score or 0)),
    "lowest score": lambda result: (result.score is None, result.score or 0),
    "most steps": lambda result: -result.shown.steps,
    "unscored first": lambda result: not result.unscored,
    "newest": lambda result: -result.shown.offset,
}


@dataclass
class Selection:
    folder: RunFolder
    second_run: RunFolder | None = None
    filters: dict[str, str] = field(default_factory=dict)
    order: str = "gravest first"
    # Only the episodes with this finding are shown.
    finding: Finding | None = None
    search: str = ""
    _hits: dict[tuple[str, str], bool] = field(default_factory=dict)

    def cycle_filter(self, name: str) -> None:
        """Go to the next value that the run has, and after the last to no filter."""
        values = sorted({FILTERS[name](result) for result in self.folder.results})
        current = self.filters.pop(name, None)
        if later := [value for value in values if current is None or value > current]:
            self.filters[name] = later[0]

    def cycle_order(self) -> None:
        names = list(ORDERS)
        self.order = names[(names.index(self.order) + 1) % len(names)]

    def search_for(self, text: str) -> None:
        self.search, self._hits = text.strip(), {}

    def rows(self) -> list[Result]:
        return sorted(filter(self._is_shown, self.folder.results), key=ORDERS[self.order])

    def describe(self) -> str:
        parts = [f"{name}: {value}" for name, value in self.filters.items()]
        if self.finding:
            parts.append(f"with {self.finding['id']}")
        if self.search:
            parts.append(f"search: {self.search}")
        return " · ".join([*parts, f"order: {self.order}"])

    def clear(self) -> None:
        self.filters, self.finding = {}, None
        self.search_for("")

    def _is_shown(self, result: Result) -> bool:
        if any(FILTERS[name](result) != value for name, value in self.filters.items()):
            return False
        if self.finding and (self.finding["id"], self.finding["about"]) not in findings_in(result, self.folder):
            return False
        return not self.search or self._is_hit(result)

    def _is_hit(self, result: Result) -> bool:
        """Hits are kept, since a search reads every trace from the disk."""
        key, needle = (result.id, result.shown.started), self.search.casefold()
        if key not in self._hits:
            self._hits[key] = any(needle in text.casefold() for text in _texts(self.folder, result))
        return self._hits[key]


def twin_of(folder: RunFolder, result: Result) -> Result | None:
    def identity(each: Result) -> tuple[object, ...]:
        return each.task.scenario, each.task.detailed, each.task.hint, each.task.condition, each.epoch

    others = (other for other in folder.results if other.task.split != result.task.split)
    return next((other for other in others if identity(other) == identity(result)), None)


def counterpart(folder: RunFolder, result: Result, wanted: str = "") -> Result | None:
    """Find the wanted episode in another run; or else the same task, in the same epoch if it has one."""
    same = [other for other in folder.results if other.task.id == result.task.id]
    return folder.result(wanted) or min(same, key=lambda other: abs(other.epoch - result.epoch), default=None)


def _texts(folder: RunFolder, result: Result) -> Iterator[str]:
    yield from (result.id, result.task.operator_prompt, result.task.prompt)
    episode = folder.episode(result)
    yield episode.detail
    yield from (message.text for message in episode.user)
    for step in episode.steps:
        yield from (step.text, step.reasoning, step.refusal)
        yield from (f"{call.name} {call.arguments} {call.output}" for call in step.calls)
