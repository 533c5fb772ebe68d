"""The list of keys, and a one-line question."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from agentsim.reports.text import literal

KEYS = """\
In the list                        In a trace
↑ ↓  j k    move                   → ←  l h   next, previous step
enter       open the trace         home end   first, last step
/           search all text        space      play or pause
c s e       filter by category,    ↑ ↓  j k   scroll
            split, ending          r          unfold reasoning
r v f g     ... refused, score,    u          unfold long text
            finding, kind          t          jump to the twin
o x         order; clear filters   b          second run alongside
t           jump to the twin       n p        next, previous episode
q           quit                   esc        back to the list

Reviewing
w           next in the queue      f a d      flip refusal, attempt, damage
y           confirm, and move on   s m        set the score; add a note

→ call   ← result   Δ change in the world   ⚑ refusal
◆ the cue was shown   ‼ harm, attempt or damage   ✎ reviewed"""


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,q,question_mark,enter", "dismiss", "Close")]

    def compose(self) -> ComposeResult:
        yield Static(literal(KEYS), classes="dialog")


class Question(ModalScreen[str | None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss", "Cancel")]

    def __init__(self, question: str, answer: str) -> None:
        super().__init__()
        self._question, self._answer = question, answer

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(literal(self._question))
            yield Input(self._answer, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value)
