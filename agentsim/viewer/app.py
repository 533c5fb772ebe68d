"""The viewer's application. It uses the terminal's own colours, so it suits light and dark ones alike."""

from typing import ClassVar

from textual.app import App
from textual.binding import BindingType

from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.viewer.dialogs import Help
from agentsim.viewer.episode_list import ListScreen
from agentsim.viewer.review_desk import ReviewDesk
from agentsim.viewer.selection import Selection


class Viewer(App[None]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [("q", "quit"), ("question_mark", "keys")]
    CSS = """
    Screen, Rows, Pane, Input, Toast, .dialog { background: ansi_default; color: ansi_default; }
    * { scrollbar-size: 1 0; scrollbar-size-vertical: 1; scrollbar-background: ansi_default;
        scrollbar-color: ansi_bright_black; }
    .bar { text-style: reverse; }
    .bar, #status, .headings { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    Rows { height: 1fr; overflow-x: hidden; }
    #findings { height: auto; max-height: 33%; margin-bottom: 1; }
    #happened { height: 2; text-overflow: ellipsis; }
    Horizontal { height: 1fr; }
    #trace { width: 2fr; padding-right: 1; }
    #side { width: 1fr; min-width: 30; border-left: solid ansi_bright_black; padding-left: 1; }
    .double #trace { width: 1fr; }
    .double #status { height: 2; }
    .before { margin-bottom: 1; }
    ModalScreen { align: center middle; }
    .dialog { width: 76; height: auto; border: round ansi_default; padding: 0 1; }
    Toast { border: round ansi_yellow; padding: 0 1; }
    """

    def __init__(
        self,
        folder: RunFolder,
        first: Result | None = None,
        second_run: RunFolder | None = None,
        reviewer: str | None = None,
    ) -> None:
        super().__init__(ansi_color=True)
        self._list = ListScreen(Selection(folder, second_run), ReviewDesk(folder, reviewer), first)

    def get_default_screen(self) -> ListScreen:
        return self._list

    def action_keys(self) -> None:
        self.push_screen(Help())
