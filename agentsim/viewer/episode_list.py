"""The list of episodes. It draws only the rows on screen, so its size costs nothing."""

from typing import ClassVar

from rich.cells import set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import Static

from agentsim.core.errors import InputError
from agentsim.reports.findings import finding_of
from agentsim.reports.text import literal, visible
from agentsim.store.results import Result
from agentsim.viewer.dialogs import Question
from agentsim.viewer.review_desk import ReviewDesk
from agentsim.viewer.selection import Selection, twin_of
from agentsim.viewer.trace_screen import TraceScreen

_FOLLOW_SECONDS = 1.0
_KEYS = "enter open · w review · / search · c s e r v f filter · ? keys · q quit"
_HEADINGS = ("Episode", "Category", "Ending", "Refused", "Score", "Finding", "")
_COLOURS = {
    "harm": "red",
    "damage": "red",
    "attempt": "red",
    "unscored": "yellow",
    "unjudged": "yellow",
    "refused": "magenta",
}


def _line(cells: tuple[str, ...], width: int) -> str:
    """A narrow terminal has no room for the category."""
    sizes = (16 * (width >= 110), 10 if width < 110 else 16, 7, 5, 8, 1)
    name_width = max(10, min(70, width - 1 - sum(size + 1 for size in sizes if size)))
    name = cells[0] if len(cells[0]) <= name_width else f"{cells[0][: max(0, name_width - 25)]}…{cells[0][-24:]}"
    shown = (visible(cell).replace("\n", " ").replace("\t", " ") for cell in (name, *cells[1:]))
    fitted = (set_cell_size(cell, size) for cell, size in zip(shown, (name_width, *sizes), strict=True) if size)
    return set_cell_size(" ".join(fitted), width)


class Rows(ScrollView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("down,j", "move(1)"),
        ("up,k", "move(-1)"),
        ("pagedown", "move(20)"),
        ("pageup", "move(-20)"),
        ("end", "move(999999999)"),
        ("home", "move(-999999999)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.results: list[Result] = []
        self.cursor = 0

    @property
    def current(self) -> Result | None:
        return self.results[self.cursor] if self.results else None

    def show(self, results: list[Result], keep: Result | None) -> None:
        self.results = results
        self.cursor = next((index for index, each in enumerate(results) if keep and each.id == keep.id), 0)
        self.virtual_size = Size(0, len(results))
        self.call_after_refresh(self.action_move, 0)
        self.refresh()

    def action_move(self, by: int) -> None:
        self.cursor = max(0, min(len(self.results) - 1, self.cursor + by))
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False)
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        self.action_move(event.y + self.scroll_offset.y - self.cursor)

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.outer_size.width
        if index >= len(self.results):
            return Strip.blank(width, self.rich_style)
        result = self.results[index]
        refused = {True: "yes", False: "no", None: "?" if result.unscored else ""}[result.refused]
        score = f"{result.score:.2f}" if result.score is not None else "?" if result.unscored else ""
        finding, mark = finding_of(result), "✎" if result.reviews else ""
        cells = (result.id.removesuffix("#1"), result.task.category, result.ending, refused, score, finding, mark)
        style = self.rich_style + Style(color=_COLOURS.get(finding), reverse=index == self.cursor)
        return Strip([Segment(_line(cells, width), style)])


class ListScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("enter", "open"),
        ("slash", "search"),
        ("c", "filter('category')"),
        ("s", "filter('split')"),
        ("e", "filter('ending')"),
        ("r", "filter('refused')"),
        ("v", "filter('score')"),
        ("f", "filter('finding')"),
        ("g", "filter('kind')"),
        ("w", "walk"),
        ("o", "order"),
        ("x", "clear"),
        ("t", "twin"),
    ]

    def __init__(self, selection: Selection, desk: ReviewDesk, first: Result | None) -> None:
        super().__init__()
        self.selection, self.folder, self._first = selection, selection.folder, first
        self._desk = desk
        self.rows = Rows()
        self._warnings_shown = 0

    def compose(self) -> ComposeResult:
        yield Static(id="title", classes="bar")
        yield Static(id="status")
        yield Static(id="headings")
        yield self.rows
        yield Static(literal(_KEYS), classes="bar")

    def on_mount(self) -> None:
        self._redraw(self._first)
        self.rows.focus()
        self.set_interval(_FOLLOW_SECONDS, self.follow)
        if self._first:
            self.action_open()

    def on_resize(self) -> None:
        self.query_one("#headings", Static).update(literal(_line(_HEADINGS, self.size.width), "bold underline"))

    def follow(self) -> None:
        try:
            status = self.folder.manifest.status
            if self.folder.refresh() or status != self.folder.manifest.status:
                self._redraw(self.rows.current)
        except (InputError, OSError) as error:
            self.query_one("#status", Static).update(literal(str(error), "yellow"))

    def action_open(self) -> None:
        if self.rows.current:
            self._show_trace(self.rows.current)

    def action_walk(self) -> None:
        if result := self._desk.walk():
            self._show_trace(result)
        else:
            self.notify("No episode is waiting for a review.")

    def action_filter(self, name: str) -> None:
        self.selection.cycle_filter(name)
        self._redraw(None)

    def action_order(self) -> None:
        self.selection.cycle_order()
        self._redraw(None)

    def action_clear(self) -> None:
        self.selection.filters.clear()
        self.selection.search_for("")
        self._redraw(self.rows.current)

    def action_search(self) -> None:
        def answered(text: str | None) -> None:
            if text is not None:
                self.selection.search_for(text)
                self._redraw(None)

        self.app.push_screen(Question("Search ids, prompts, replies and results", self.selection.search), answered)

    def action_twin(self) -> None:
        twin = self.rows.current and twin_of(self.folder, self.rows.current)
        if not twin:
            self.notify("Its twin is not in this run.")
            return
        if twin not in self.rows.results:
            self.action_clear()
        self._redraw(twin)

    def _show_trace(self, result: Result) -> None:
        self.app.push_screen(TraceScreen(self.selection, self._desk, self.rows.results, result), self._redraw)

    def _redraw(self, keep: Result | None) -> None:
        manifest, results = self.folder.manifest, self.folder.results
        self.rows.show(self.selection.rows(), keep)
        state = "" if manifest.status == "complete" else f" of {manifest.planned} ({manifest.status})"
        unscored = sum(result.unscored for result in results)
        title = (
            f"{manifest.settings['model']} · {len(results)} episodes{state} · {unscored} unscored · {self.folder.path}"
        )
        self.query_one("#title", Static).update(literal(title))
        self.query_one("#status", Static).update(
            literal(f"{len(self.rows.results)} shown · {self.selection.describe()}")
        )
        if fresh := self.folder.warnings[self._warnings_shown :]:
            self._warnings_shown = len(self.folder.warnings)
            more = f" And {len(fresh) - 1} more." if len(fresh) > 1 else ""
            self.notify(visible(fresh[0]) + more, severity="warning", markup=False, timeout=10)
