"""A pane shows a trace or a checklist, and keeps its latest part in view."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static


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
