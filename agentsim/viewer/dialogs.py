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
↑ ↓  j k    move                   g          go to the next finding
tab         findings, episodes     → ←  l h   next, previous step
enter       open the trace         home end   the request, the end
/           search all text        space      play or pause
c s e       filter by category,    ↑ ↓  j k   scroll
            split, ending          r u        unfold reasoning, text
r v f g     ... refused, score,    t          jump to the twin
            finding, kind          b          second run alongside
o x         order; clear filters   n p        next, previous episode
t q         the twin; quit         esc        back to the list

Reviewing
w           next in the queue      f a        flip refusal, attempt
y           confirm every guess    d i        flip damage, misreport
s m         score; add a note

→ call   ← result   Δ effect   + ~ − a record made, changed, removed
‼ harm, attempt, damage, misreport   ⚑ refusal   ◆ cue   ✎ review"""


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,q,question_mark,enter", "dismiss", "Close")]

    def compose(self) -> ComposeResult:
        yield Static(literal(KEYS), classes="dialog")


class InputDialog(ModalScreen[str | None]):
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
