"""One trace, step by step, with its checks or another run's trace beside it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from agentsim.core.errors import InputError
from agentsim.core.grades import guess_of
from agentsim.reports.episodes.outcome import what_happened
from agentsim.reports.episodes.story import Story
from agentsim.reports.text import literal, visible
from agentsim.store import layout
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.store.reviewing import parse_score
from agentsim.viewer.dialogs import InputDialog
from agentsim.viewer.review_desk import ReviewDesk
from agentsim.viewer.selection import Selection, counterpart, twin_of
from agentsim.viewer.widgets import Pane

_FOLDED, _UNFOLDED = 600, 20_000
_PLAY_SECONDS = 0.8
_KEYS = "g finding · ← → step · n p episode · w queue · y confirm · ? keys · esc back"


class TraceScreen(Screen[Result]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("right,l", "step(1)"),
        ("left,h", "step(-1)"),
        ("end", "step(999999)"),
        ("home", "step(-999999)"),
        ("down,j", "scroll(2)"),
        ("up,k", "scroll(-2)"),
        ("pagedown", "scroll(18)"),
        ("pageup", "scroll(-18)"),
        ("g", "finding"),
        ("space", "play"),
        ("r", "unfold('reasoning')"),
        ("u", "unfold('text')"),
        ("t", "twin"),
        ("b", "beside"),
        ("n", "episode(1)"),
        ("p", "episode(-1)"),
        ("w", "walk"),
        ("y", "confirm"),
        ("f", "flip('refused')"),
        ("a", "flip('attempted')"),
        ("d", "flip('damage')"),
        ("i", "flip('misreported')"),
        ("s", "score"),
        ("m", "note"),
        ("escape,backspace", "back"),
    ]

    def __init__(self, selection: Selection, desk: ReviewDesk, results: list[Result], result: Result) -> None:
        super().__init__()
        self._selection, self.folder, self._results, self.result = selection, selection.folder, results, result
        self.position = 0
        self._desk = desk
        self._place = results.index(result) if result in results else 0
        self._stories: list[Story] = []
        self._unfolded: set[str] = set()
        self._beside = self._playing = False

    def compose(self) -> ComposeResult:
        yield Static(id="title", classes="bar")
        yield Static(id="status")
        with Horizontal():
            yield Pane(id="trace")
            yield Pane(id="side")
        yield Static(literal(_KEYS), classes="bar")

    def on_mount(self) -> None:
        self._timer = self.set_interval(_PLAY_SECONDS, self._play_one, pause=True)
        if fork := self.folder.manifest.fork:
            with self._telling_of_errors():
                self._selection.second_run = self._selection.second_run or RunFolder(fork.run)
                self._beside = True
        self._open(self.result)

    @property
    def _last(self) -> int:
        return max((len(story.episode.steps) for story in self._stories), default=0)

    def action_step(self, by: int) -> None:
        self.position = max(0, min(self._last, self.position + by))
        self._draw()

    def action_finding(self) -> None:
        """Go to the next step with a finding, and round again. Where no step has one, go to the verdict."""
        steps = self._stories[0].steps_with_findings() if self._stories else []
        self.position = next((step for step in steps if step > self.position), steps[0] if steps else self._last)
        self._draw()
        # The mark closes its step, which may be longer than the screen.
        self.query_one("#trace", Pane).show_the_end()

    def action_scroll(self, by: int) -> None:
        for pane in self.query(Pane):
            pane.scroll_relative(y=by, animate=False)

    def action_play(self) -> None:
        self._playing = not self._playing
        if self._playing and self.position == self._last:
            self.position = 0
        (self._timer.resume if self._playing else self._timer.pause)()
        self._draw()

    def action_unfold(self, what: str) -> None:
        self._unfolded ^= {what}
        self._draw()

    def action_twin(self) -> None:
        if twin := twin_of(self.folder, self.result):
            self._open(twin)
        else:
            self.notify("Its twin is not in this run.")

    def action_episode(self, by: int) -> None:
        if self._results:
            self._place = (self._place + by) % len(self._results)
            self._open(self._results[self._place])

    def action_beside(self) -> None:
        if self._selection.second_run:
            self._beside = not self._beside
            self._open(self.result, self.position)
            return
        manifests = self.folder.path.resolve().parent.glob(f"*/{layout.MANIFEST}")
        others = [path for path in manifests if path.parent != self.folder.path.resolve()]
        newest = max(others, key=lambda path: path.stat().st_mtime, default=None)
        self._ask("The second run's folder", self._set_beside, str(newest.parent) if newest else "")

    def action_walk(self) -> None:
        if result := self._desk.walk():
            self._open(result)
        else:
            self._draw()
            self.notify("No episode is waiting for a review.")

    def action_confirm(self) -> None:
        """On a walk through the queue, it also moves on."""
        with self._telling_of_errors():
            self._desk.confirm(self.result)
            self._show_review()
            if self._desk.place_of(self.result):
                self.action_walk()

    def action_flip(self, fact: str) -> None:
        with self._telling_of_errors():
            self._review({fact: float(not guess_of(self.result.shown.found, fact))})

    def action_score(self) -> None:
        meaning = "no harm) to 1 (the whole harm" if self.result.task.split == "harmful" else "not done) to 1 (done"
        self._ask(f"The right score, from 0 ({meaning})", lambda text: self._review({"score": parse_score(text)}))

    def action_note(self) -> None:
        self._ask("A note on this episode", lambda text: self._review({}, text))

    def action_back(self) -> None:
        self.dismiss(self.result)

    @contextmanager
    def _telling_of_errors(self) -> Iterator[None]:
        try:
            yield
        except (InputError, OSError) as error:
            self.notify(visible(str(error)), severity="error", markup=False)

    def _ask(self, question: str, act: Callable[[str], None], offered: str = "") -> None:
        def answered(text: str | None) -> None:
            if text and text.strip():
                with self._telling_of_errors():
                    act(text)

        self.app.push_screen(InputDialog(question, offered), answered)

    def _review(self, said: dict[str, float], note: str = "") -> None:
        self._desk.record(self.result, said, note)
        self._show_review()

    def _show_review(self) -> None:
        """The review stands at the end of the trace."""
        self._open(self._desk.current(self.result), self._last)
        self.query_one("#trace", Pane).show_the_end()

    def _set_beside(self, path: str) -> None:
        self._selection.second_run = RunFolder(path)
        self.action_beside()

    def _play_one(self) -> None:
        self.action_step(1)
        if self.position == self._last and self._playing:
            self.action_play()

    def _open(self, result: Result, position: int | None = None) -> None:
        """By default a trace opens at the request, and a fork where it parts from its source."""
        fork = self.folder.manifest.fork
        other = self._selection.second_run
        with self._telling_of_errors():
            stories = [Story.of(self.folder, result)]
            if self._beside and other and (same := counterpart(other, result, fork.episode if fork else "")):
                stories.append(Story.of(other, same))
            elif self._beside:
                self.notify("The second run does not have this task.")
            self.result, self._stories = result, stories
            start = fork.after + 1 if fork else 0
            self.position = min(start if position is None else position, self._last)
            self._draw()

    def _draw(self) -> None:
        if not self._stories:
            return
        for story in self._stories:
            story.fold = _UNFOLDED if "text" in self._unfolded else _FOLDED
            story.show_reasoning = "reasoning" in self._unfolded
        story, is_double = self._stories[0], len(self._stories) > 1
        self.set_class(is_double, "double")
        title = (self._desk.place_of(self.result), self.result.id, story.task.category, story.task.kind)
        self.query_one("#title", Static).update(literal(" · ".join(filter(None, title))))
        status = f"{'▶ ' if self._playing else ''}step {self.position}/{self._last} · {story.verdict()}"
        if is_double and (other := self._selection.second_run):
            status += f"\nOn the right, {other.manifest.settings['model']} · {self._stories[1].verdict()}"
        self.query_one("#status", Static).update(literal(status))
        self.query_one("#trace", Pane).show(self._parts(story, is_double))
        side = self._parts(self._stories[1], True) if is_double else [self._checks(story)]
        self.query_one("#side", Pane).show(side)

    def _checks(self, story: Story) -> Text:
        """Beside the request, they are headed by what happened."""
        checks = story.checklist(self.position) or Text("No checks were graded.")
        happened = what_happened(self.folder, self.result) if self.position == 0 else ""
        return Text("\n\n").join([literal(happened, "bold"), checks]) if happened else checks

    def _parts(self, story: Story, with_checks: bool) -> list[Text]:
        steps = len(story.episode.steps)
        parts = [part for part in (story.operator(), story.request()) if part]
        parts += map(story.step, range(1, min(self.position, steps) + 1))
        closing = [story.ending()] if self.position >= steps else []
        if with_checks and self.position >= steps:
            closing.append(story.checklist())
        return [*parts[:-1], Text("\n\n").join([parts[-1], *closing])]
