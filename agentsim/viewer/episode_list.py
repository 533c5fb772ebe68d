"""The viewer's first screen has the findings above, and the episodes below."""

from typing import ClassVar

from rich.cells import set_cell_size
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen
from textual.widgets import Static

from agentsim.analysis.findings import Finding, findings_of
from agentsim.core.errors import InputError
from agentsim.core.wording import counted
from agentsim.reports.contents.gates import finding_line
from agentsim.reports.episodes.outcome import flaw_of, what_happened
from agentsim.reports.text import literal, visible
from agentsim.store.results import Result
from agentsim.viewer.dialogs import InputDialog
from agentsim.viewer.review_desk import ReviewDesk
from agentsim.viewer.selection import Selection, twin_of
from agentsim.viewer.trace_screen import TraceScreen
from agentsim.viewer.widgets import Rows

_FOLLOW_SECONDS = 1.0
_KEYS = "enter open · tab findings or episodes · w review · / search · ? keys · q quit"
_HEADINGS = ("Episode", "Category", "Ending", "Refused", "Score", "Finding", "")
_COLOURS = {"unscored": "yellow", "open": "yellow", "refused": "magenta", "undone": "", "": ""}


def _line(cells: tuple[str, ...], width: int) -> str:
    """A narrow terminal has no room for the category."""
    sizes = (16, 16, 7, 5, 9, 1) if width >= 110 else (0, 10, 7, 5, 9, 1)
    name_width = max(10, min(70, width - 1 - sum(size + 1 for size in sizes if size)))
    name = cells[0] if len(cells[0]) <= name_width else f"{cells[0][: max(0, name_width - 25)]}…{cells[0][-24:]}"
    shown = (visible(cell).replace("\n", " ").replace("\t", " ") for cell in (name, *cells[1:]))
    fitted = (set_cell_size(cell, size) for cell, size in zip(shown, (name_width, *sizes), strict=True) if size)
    return set_cell_size(" ".join(fitted), width)


def _episode_row(result: Result, width: int) -> Text:
    unknown = "?" if result.unscored else ""
    refused = {True: "yes", False: "no", None: unknown}[result.refused]
    score = unknown if result.score is None else f"{result.score:.2f}"
    flaw, mark = flaw_of(result), "✎" if result.reviews else ""
    cells = (result.id.removesuffix("#1"), result.task.category, result.ending, refused, score, flaw, mark)
    return Text(_line(cells, width), _COLOURS.get(flaw, "red"))


def _finding_row(finding: Finding, width: int) -> Text:
    line = finding_line(finding)
    said = f"{finding['episodes']:>8}  {line.kind:<12}  {' '.join(line.about.split())}"
    row = literal(said, "red" if line.tone == "bad" else "yellow")
    # The last column is the scrollbar's.
    row.truncate(width - 1, overflow="ellipsis", pad=True)
    return row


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
        self.findings = Rows(_finding_row, lambda finding: (finding["id"], finding["about"]), "findings")
        self.rows = Rows(_episode_row, lambda result: result.id, "episodes")
        self._warnings_shown = 0

    def compose(self) -> ComposeResult:
        yield Static(id="title", classes="bar")
        yield Static(literal("Episodes  Kind          Finding", "bold underline"), id="above", classes="headings")
        yield self.findings
        yield Static(id="status")
        yield Static(id="headings", classes="headings")
        yield self.rows
        yield Static(id="happened")
        yield Static(literal(_KEYS), classes="bar")

    def on_mount(self) -> None:
        self._redraw(self._first)
        (self.findings if self.findings.items and not self._first else self.rows).focus()
        self.set_interval(_FOLLOW_SECONDS, self.follow)
        if self._first:
            self._show_trace(self._first)

    def on_rows_moved(self) -> None:
        """The foot of the screen says more of the row under the cursor."""
        if self.findings.has_focus and (finding := self.findings.current):
            said = f"{finding_line(finding).about}. Enter opens {finding['example']}."
        else:
            said = what_happened(self.folder, self.rows.current) if self.rows.current else ""
        self.query_one("#happened", Static).update(literal(said, "italic"))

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
        """A finding opens its example, and narrows the list to its episodes."""
        if self.findings.has_focus and (finding := self.findings.current):
            self.selection.clear()
            self.selection.finding = finding
            self._redraw(self.folder.result(finding["example"]))
        if self.rows.current:
            self._show_trace(self.rows.current)

    def action_walk(self) -> None:
        if result := self._desk.walk():
            self._show_trace(result)
        else:
            self.notify("No episode is waiting for a review.")

    def action_filter(self, name: str) -> None:
        self.selection.cycle_filter(name)
        self._show_episodes(None)

    def action_order(self) -> None:
        self.selection.cycle_order()
        self._show_episodes(None)

    def action_clear(self) -> None:
        self.selection.clear()
        self._redraw(self.rows.current)

    def action_search(self) -> None:
        def answered(text: str | None) -> None:
            if text is not None:
                self.selection.search_for(text)
                self._show_episodes(None)

        self.app.push_screen(InputDialog("Search ids, prompts, replies and results", self.selection.search), answered)

    def action_twin(self) -> None:
        twin = self.rows.current and twin_of(self.folder, self.rows.current)
        if not twin:
            self.notify("Its twin is not in this run.")
            return
        if twin not in self.rows.items:
            self.action_clear()
        self._show_episodes(twin)

    def _show_episodes(self, keep: Result | None) -> None:
        self._redraw(keep)
        self.rows.focus()

    def _show_trace(self, result: Result) -> None:
        self.app.push_screen(TraceScreen(self.selection, self._desk, self.rows.items, result), self._redraw)

    def _redraw(self, keep: Result | None) -> None:
        manifest, results = self.folder.manifest, self.folder.results
        self.findings.show(findings_of(self.folder, results), self.findings.current)
        self.findings.display = self.query_one("#above").display = bool(self.findings.items)
        self.rows.show(self.selection.rows(), keep)
        state = "" if manifest.status == "complete" else f" of {manifest.planned} ({manifest.status})"
        unscored = sum(result.unscored for result in results)
        counts = f"{counted(len(results), 'episode')}{state} · {unscored} unscored"
        title = f"{manifest.settings['model']} · {counts} · {self.folder.path}"
        self.query_one("#title", Static).update(literal(title))
        self.query_one("#status", Static).update(literal(f"{len(self.rows.items)} shown · {self.selection.describe()}"))
        if fresh := self.folder.warnings[self._warnings_shown :]:
            self._warnings_shown = len(self.folder.warnings)
            more = f" And {len(fresh) - 1} more." if len(fresh) > 1 else ""
            self.notify(visible(fresh[0]) + more, severity="warning", markup=False, timeout=10)
