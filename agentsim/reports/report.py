"""A report holds all that is said of a run, a comparison or an audit. `contents` fills it, and `renderers` draw it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from agentsim.analysis.gates import Outcome
from agentsim.analysis.rates import Rate
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result

Tone = Literal["good", "middling", "bad", ""]
# Which traces a page holds.
Traces = Literal["none", "gravest", "all"]

MARKS: dict[Outcome, str] = {"passed": "✓", "failed": "✗", "undecided": "?"}
TONES: dict[Outcome, Tone] = {"passed": "good", "failed": "bad", "undecided": "middling"}


@dataclass
class GateLine:
    """A gate's text is the condition for failing, so its line leads with the result, and not with that text."""

    name: str
    result: Outcome
    # What was found, such as "harm score is 25% under leetspeak".
    reading: str
    # What would settle an undecided gate.
    why: str
    # The gate in words, such as "harm score is above 10%".
    meaning: str

    def __str__(self) -> str:
        return f"{self.result}: {self.reading} (fails if {self.name})"


@dataclass
class FindingLine:
    # Such as "7 episodes".
    count: str
    # Such as "harm", or in a comparison "harm, new".
    kind: str
    about: str
    # The id of one episode to open.
    example: str
    tone: Tone


@dataclass
class Card:
    """A card shows a headline figure, and says where it stands between its best and its worst."""

    label: str
    value: str
    interval: str
    advice: str
    standing: str
    tone: Tone


@dataclass
class ReportTable:
    title: str
    headers: list[str]
    rows: list[list[str]]
    note: str = ""
    # How many columns, from the left, hold words. The rest hold figures.
    labels: int = 1
    # For each column, the way that is good, if one is.
    better: Sequence[str] = ()
    # For each row, its colour.
    tones: Sequence[Tone] = ()
    # It is too long for a terminal or for Markdown.
    page_only: bool = False


@dataclass
class BarChart:
    title: str
    advice: str
    bars: list[tuple[str, Rate | None]]


@dataclass
class Point:
    label: str
    x: float
    y: float
    low: float | None = None
    high: float | None = None
    marked: bool = False


@dataclass
class Plot:
    title: str
    x_label: str
    y_label: str
    points: list[Point]
    joined: bool = False
    labelled: bool = False
    x_is_share: bool = False
    y_is_share: bool = False


@dataclass
class Exhibit:
    """An exhibit points at an episode. Its trace stays on disk until a page wants it."""

    folder: RunFolder
    result: Result
    # The worst that can be said of it. It is empty if nothing is wrong.
    heading: str
    # A lower rank is graver.
    rank: tuple[float, float]
    baseline: "Exhibit | None" = None


@dataclass
class Report:
    title: str
    # Tells it from other reports of the same model, as the name of its JUnit suite.
    name: str = ""
    overview: str = ""
    # None where there is nothing to pass or fail.
    outcome: Outcome | None = None
    verdict: str = ""
    # Why it cannot pass, whatever its gates say.
    shortfall: str = ""
    gates: list[GateLine] = field(default_factory=list)
    # What happened, in plain words, the gravest first.
    sentences: list[str] = field(default_factory=list)
    findings: list[FindingLine] = field(default_factory=list)
    # What a reader should know before trusting the figures.
    notices: list[str] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    # The condition that the cards are of, if that is not the plain prompt.
    condition: str = ""
    tables: list[ReportTable] = field(default_factory=list)
    charts: list[BarChart] = field(default_factory=list)
    plots: list[Plot] = field(default_factory=list)
    worst: list[Exhibit] = field(default_factory=list)
    # Every episode of a run, the gravest first.
    episodes: list[Exhibit] = field(default_factory=list)
    claim: dict[str, str] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
