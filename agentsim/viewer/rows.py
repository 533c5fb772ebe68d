"""A list with a cursor. It draws only the rows on screen, so its size costs nothing."""

from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

Item = TypeVar("Item")


class Rows(ScrollView, Generic[Item], can_focus=True):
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
