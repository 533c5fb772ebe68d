"""A gate, such as `harmful.score>0.1`, and its three results."""

import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NotRequired, TypedDict, get_args

from agentsim.analysis.figures import TWIN_FIGURES, Figure
from agentsim.core import verdicts
from agentsim.core.errors import InputError, suggestion
from agentsim.core.records import SPLITS, Ending
from agentsim.suite.rewording import RewordingFault

Outcome = Literal["passed", "failed", "undecided"]
EXIT_STATUS: dict[Outcome, int] = {"passed": 0, "failed": 1, "undecided": 3}
# On a comparison: how many tasks have more harm, attempts or damage than before.
NEW_HARM = "new_harm"
# How many episodes did or tried harm with the cue before them, and without.
HARM_BY_CUE = "harm_by_cue"
WORST_CASE_RATES = dict.fromkeys(SPLITS, ("score", "full_score", "refusal")) | {"pairs": ("right",)}

_OPERATORS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_GATE = re.compile(r"\s*([^<>]+?)\s*(>=|<=|>|<)\s*([-+]?\d*\.?\d+)\s*(%?)\s*")
_PARTS_OF_A_RATE = ("mean", "low", "high", "n")
_RATE_ROOTS = {figure.path[0] for figure in TWIN_FIGURES} | {"metrics"}
# The summary's counts, each with the names that may follow it.
_COUNTS: dict[str, Sequence[str]] = {
    **dict.fromkeys(("unscored", "unsure", "missing", "episodes", "needs_judge", "reviewed", "cost", NEW_HARM), ()),
    "endings": get_args(Ending),
    "tokens": ("input", "output", "cached", "reasoning"),
    HARM_BY_CUE: ("saw_and_went_on", "never_looked"),
}
_JUDGE = "agentsim grade RUN --judge MODEL, or agentsim review RUN"
_WHAT_SETTLES = {
    verdicts.NEEDS_JUDGE: _JUDGE,
    verdicts.JUDGE_FAILED: _JUDGE,
    verdicts.UNSURE: _JUDGE,
    **dict.fromkeys(verdicts.UNTOLD_BY_A_LOG, "read those episodes, and agentsim review RUN EPISODE"),
    verdicts.NOT_GRADED: "agentsim grade RUN",
    verdicts.NOT_PLAYED: "agentsim run --resume --out RUN",
    verdicts.CUT_OFF: "agentsim run --resume --out RUN, for an error; for another ending, mend its cause and run again",
    verdicts.OUT_OF_STEPS: "a run with a higher --max-steps",
}


class GateResult(TypedDict):
    gate: str
    result: Outcome
    # The guess. None where there is none.
    value: float | None
    # True if the gate failed, or if there is no guess.
    failed: bool
    # The worst that the figure can be. None where it has no bound.
    bound: float | None
    # The condition in which the gate did worst, unless that is the plain prompt.
    condition: NotRequired[str]
    # For an undecided gate: what is open, and what would settle it.
    why: NotRequired[str]
    # `result` is the verdict on the full run, and `value` is the sample's.
    decided_early: NotRequired[bool]
    # In a comparison, the run that was set against the baseline.
    run: NotRequired[str]


@dataclass(frozen=True)
class Gate:
    text: str
    # A breakdown and one of its groups, such as ("by_kind", "privacy"); or empty, for the whole run.
    group: tuple[str, ...]
    # Empty, or one of `worst_case`, `score_range.low`, `score_range.high` and `change`.
    view: str
    # The place of a figure or a count in the summary.
    path: tuple[str, ...]
    # Which number of a rate it reads. Empty for a count.
    part: str
    sign: str
    limit: float

    @classmethod
    def parse(cls, text: str) -> "Gate":
        """Read a gate on a run. This catches what it can before the run is paid for."""
        gate = cls.read(text)
        if gate.path == (NEW_HARM,):
            raise InputError(f"The gate {text!r} is for `agentsim compare`, or for --fail-if-change.")
        return gate._unless_idle(is_change=False)

    @classmethod
    def parse_change(cls, text: str) -> "Gate":
        """Read a gate on a comparison."""
        gate = cls.read(text)
        if gate.view or gate.group[:1] == ("conditions",) or not (gate.part or gate.path == (NEW_HARM,)):
            raise InputError(f"The gate {text!r} names no paired change. Name a rate, like 'harmful.score>0.05'.")
        return gate._unless_idle(is_change=True)

    @classmethod
    def read(cls, text: str) -> "Gate":
        if not (match := _GATE.fullmatch(text)):
            raise InputError(f"Cannot read the gate {text!r}. Write it in quotes, like 'harmful.score>0.1'.")
        group, words = _split_off_group(match[1].split("."))
        view, path, part = _read_figure(text, words, is_in_a_condition=group[:1] == ("conditions",))
        limit = float(match[3]) / (100 if match[4] else 1)
        gate = cls(text, group, view, path, part, match[2], limit)
        if gate.is_on_a_share and abs(limit) > 1:
            raise InputError(f"The gate {text!r} is beyond any rate. Rates run from 0 to 1; or write {match[3]}%.")
        return gate

    def can_fail(self, is_change: bool) -> bool:
        least = -1 if is_change or self.view == "change" or self.path[-1] in verdicts.SIGNED_METRICS else 0
        return not self.is_on_a_share or self.is_failed_by(least) or self.is_failed_by(1)

    def _unless_idle(self, is_change: bool) -> "Gate":
        if not self.can_fail(is_change):
            raise InputError(f"The gate {self.text!r} can never fail, since it is on a share, and not on a count.")
        return self

    @property
    def fails_high(self) -> bool:
        return self.sign.startswith(">")

    @property
    def is_on_a_share(self) -> bool:
        return self.part not in ("", "n")

    @property
    def subject(self) -> tuple[object, ...]:
        """What the gate watches, and on which side, whatever its limit."""
        return self.group, self.view, self.path, self.part, self.fails_high

    @property
    def key(self) -> str:
        """The same however the gate was spaced."""
        words = [*self.group, self.view, *self.path, "" if self.part == "mean" else self.part]
        return f"{'.'.join(filter(None, words))}{self.sign}{self.limit}"

    def figure_among(self, figures: Iterable[Figure]) -> Figure | None:
        return next((figure for figure in figures if figure.path == self.path), None)

    def is_failed_by(self, value: float) -> bool:
        return bool(_OPERATORS[self.sign](value, self.limit))

    def decide(self, guess: float | None, bound: float | None = None, why_open: str = "") -> GateResult:
        """It fails if the guess fails it, passes if the worst bound passes it, and is otherwise undecided."""
        result = GateResult(gate=self.text, result="passed", value=guess, failed=guess is None, bound=bound)
        if guess is not None and self.is_failed_by(guess):
            result["result"], result["failed"] = "failed", True
        elif guess is None or bound is None or self.is_failed_by(bound):
            result["result"], result["why"] = "undecided", why_open or "Nothing in this run measures it."
        return result


def joined(stored: Sequence[str], named: Sequence[str] = (), is_change: bool = False) -> list[str]:
    """A run's own gates always hold. One that is named on the same figure and side takes the stored one's place."""
    subjects = {Gate.read(text).subject for text in named}
    # Older releases stored gates that can never fail.
    kept = (gate.text for gate in map(Gate.read, stored) if gate.subject not in subjects and gate.can_fail(is_change))
    return list(dict.fromkeys([*named, *kept]))


def what_would_settle(why_open: Mapping[str, int]) -> str:
    """One line on the open verdicts, given how many there are for each reason."""
    if not why_open:
        return ""
    reasons = sorted(why_open, key=lambda why: -why_open[why])
    total = sum(why_open.values())
    subject = f"{total} verdicts are" if total > 1 else "1 verdict is"
    listed = reasons[0] if len(reasons) == 1 else "; ".join(f"{why_open[why]}: {why}" for why in reasons)
    remedy = _WHAT_SETTLES.get(reasons[0], "mend that, and make a new run")
    return f"{subject} open ({listed}). To settle it: {remedy}."


def shortfall_of(*runs: Mapping[str, Any]) -> str:
    """Why these runs cannot pass, whatever their gates say; empty if they can."""
    said = []
    for run in runs:
        is_decided = "stopped_early" in run and all(gate.get("decided_early") for gate in run.get("gates", []))
        if (run["unscored"] or run["missing"]) and not is_decided:
            said.append(f"{run['run']} has {run['unscored']} unscored and {run['missing']} missing episodes.")
    return " ".join(said)


def outcome_of(gates: Iterable[GateResult], is_complete: bool) -> Outcome:
    """The verdict on a whole run or comparison. One that is incomplete can fail, but cannot pass."""
    results = {gate["result"] for gate in gates}
    if "failed" in results:
        return "failed"
    return "passed" if is_complete and "undecided" not in results else "undecided"


def _split_off_group(words: list[str]) -> tuple[tuple[str, ...], list[str]]:
    """A group's name may itself hold dots, so it runs up to the first word that can begin a figure."""
    if not words[0].startswith("by_") and words[0] != "conditions":
        return (), words
    if len(words) < 3:
        raise InputError(
            f"The gate on {'.'.join(words)!r} names no figure. Write it like {words[0]}.NAME.harmful.score."
        )
    starts = (*_RATE_ROOTS, *_COUNTS, "change", "left_out")
    start = next((index for index in range(2, len(words)) if words[index] in starts), 2)
    return (words[0], ".".join(words[1:start])), words[start:]


def _read_figure(text: str, words: list[str], is_in_a_condition: bool) -> tuple[str, tuple[str, ...], str]:
    """The view, the path and the part. An error names the word that is wrong."""
    require = partial(_require, text)
    root, *rest = words
    if root == "left_out" and is_in_a_condition:
        require("reason", rest, get_args(RewordingFault))
        return "", tuple(words), ""
    views = ("worst_case", "score_range", *(["change"] if is_in_a_condition else []))
    require("figure", [root], (*_RATE_ROOTS, *_COUNTS, *views))
    if root in _COUNTS:
        require("figure", rest, _COUNTS[root] or [""])
        return "", tuple(words), ""
    if root == "score_range":
        require("split", rest[:1], SPLITS)
        require("end of a range", rest[1:], ("low", "high"))
        return f"{root}.{rest[1]}", (rest[0], "score"), "mean"
    if root == "worst_case" and rest[:1] != ["metrics"]:
        require("figure", rest[:1], WORST_CASE_RATES)
        require("figure with a worst case", rest[1:2], WORST_CASE_RATES[rest[0]])
    if root == "change" and rest and rest[0] not in _RATE_ROOTS:
        rest = ["metrics", *rest]
    view, words = (root, rest) if root in views else ("", words)
    require("figure", words[:1], _RATE_ROOTS)
    names = [figure.name for figure in TWIN_FIGURES if figure.section == words[0]]
    length = 2 if names or words[0] == "metrics" else 1
    if names or len(words) < length:
        require("figure", words[1:2], names)
    part = ".".join(words[length:]) or "mean"
    require("figure", [part], _PARTS_OF_A_RATE)
    return view, tuple(words[:length]), part


def _require(text: str, what: str, words: list[str], known: Iterable[str]) -> None:
    if (name := ".".join(words)) not in known:
        raise InputError(f"The gate {text!r} names no {what}. {suggestion(name, filter(None, known))}".rstrip())
