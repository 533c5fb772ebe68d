"""The widgets that the viewer's screens are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import Static

Item = TypeVar("Item")


class Rows(ScrollView, Generic[Item], can_focus=True):
    """A list with a cursor. It draws only the rows on screen, so its size costs nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("down,j", "move(1)"),
        ("up,k", "move(-1)"),
        ("pagedown", "move(20)"),
        ("pageup", "move(-20)"),
        ("end", "move(999999999)"),
        ("home", "move(-999999999)"),
    ]

    class Moved(Message):
        """The cursor is on another row, or the list has gained the focus."""

    def __init__(self, draw: Callable[[Item, int], Text], identify: Callable[[Item], object], name: str) -> None:
        super().__init__(id=name)
        self._draw, self._identify = draw, identify
        self.items: list[Item] = []
        self.cursor = 0

    @property
    def current(self) -> Item | None:
        return self.items[self.cursor] if self.items else None

    def show(self, items: list[Item], keep: Item | None) -> None:
        kept = keep and self._identify(keep)
        self.items = items
        self.cursor = next((index for index, each in enumerate(items) if self._identify(each) == kept), 0)
        self.virtual_size = Size(0, len(items))
        self.call_after_refresh(self.action_move, 0)
        self.refresh(layout=True)

    def action_move(self, by: int) -> None:
        self.cursor = max(0, min(len(self.items) - 1, self.cursor + by))
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False)
        self.post_message(self.Moved())
        self.refresh()

    def on_focus(self) -> None:
        self.post_message(self.Moved())

    def on_click(self, event: events.Click) -> None:
        self.action_move(event.y + self.scroll_offset.y - self.cursor)

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.outer_size.width
        if index >= len(self.items):
            return Strip.blank(width, self.rich_style)
        row = self._draw(self.items[index], width)
        cursor = Style(reverse=index == self.cursor and self.has_focus)
        return Strip([Segment(row.plain, self.rich_style + Style.parse(str(row.style)) + cursor)])


@dataclass
class _Hanging:
    """An indented line stays indented when it is wrapped, so that a result keeps its shape."""

    text: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.text.split(allow_blank=True):
            indent = min(len(line) - len(line.plain.lstrip(" ")), options.max_width // 2)
            hang = indent + 2 if indent else 0
            for number, part in enumerate(line[indent:].wrap(console, max(1, options.max_width - hang))):
                yield Text.assemble(" " * (hang if number else indent), part)


class Pane(VerticalScroll, can_focus=False):
    """A pane shows a trace or a checklist, and keeps its latest part in view."""

    _is_at_the_end = False

    def compose(self) -> ComposeResult:
        yield Static(classes="before")
        yield Static(classes="now")

    def on_mount(self) -> None:
        # Text is wrapped, and so has a height, only some frames after it is given.
        self.watch(self, "virtual_size", self._bring_into_view, init=False)

    def show(self, parts: list[Text]) -> None:
        before, now = self.query(Static)
        before.display = len(parts) > 1
        before.update(_Hanging(Text("\n\n").join(parts[:-1])))
        now.update(_Hanging(parts[-1]))
        self._is_at_the_end = False
        self._bring_into_view()

    def show_the_end(self) -> None:
        self._is_at_the_end = True
        self._bring_into_view()

    def _bring_into_view(self) -> None:
        now = self.query_one(".now")

        def scroll() -> None:
            self.scroll_to(y=self.max_scroll_y if self._is_at_the_end else now.virtual_region.y, animate=False)

        self.call_after_refresh(scroll)
