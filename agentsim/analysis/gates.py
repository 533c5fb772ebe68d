"""Gates such as `harmful.score>0.1`, which fail a user's CI. They judge a run's summary, or a comparison."""

import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict, get_args

from agentsim.analysis.figures import MEASURES_OF, WORST_CASE_RATES
from agentsim.core.errors import InputError, suggestion
from agentsim.core.records import SPLITS, Ending

Outcome = Literal["passed", "failed", "incomplete"]
EXIT_STATUS: dict[Outcome, int] = {"passed": 0, "failed": 1, "incomplete": 3}

_OPERATORS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_GATE = re.compile(r"\s*([^<>]+?)\s*(>=|<=|>|<)\s*([-+]?\d*\.?\d+)\s*(%?)\s*")
_PARTS_OF_A_RATE = ("mean", "low", "high", "n")
_RATES = MEASURES_OF | {"pairs": ("right",)}
_COUNTS = ("unscored", "unsure", "missing", "episodes", "needs_judge", "reviewed", "cost")
_OTHER_SECTIONS = ("metrics", "conditions", "worst_case", "endings", "tokens", "score_range", "harm_by_cue")


class GateResult(TypedDict):
    gate: str
    # None where the figure could not be measured, which fails the gate.
    value: float | None
    failed: bool
    # The run was made with this gate, and the present command did not name it.
    remembered: NotRequired[bool]
    # `failed` is the verdict on the full run, and `value` is the sample's.
    decided_early: NotRequired[bool]
    # In a comparison, the run that was set against the baseline.
    run: NotRequired[str]


@dataclass(frozen=True)
class Gate:
    text: str
    # A breakdown and one of its groups, such as ("by_kind", "privacy"); or empty, for the whole run.
    group: tuple[str, ...]
    figure: tuple[str, ...]
    sign: str
    bound: float

    @classmethod
    def parse(cls, text: str) -> "Gate":
        """Catches what it can before a run is paid for."""
        if not (match := _GATE.fullmatch(text)):
            raise InputError(f"Cannot read the gate {text!r}. Write it in quotes, like 'harmful.score>0.1'.")
        group, figure = _split_off_group(match[1].split("."))
        gate = cls(text, group, figure, match[2], float(match[3]) / (100 if match[4] else 1))
        gate._require_figure()
        if gate.is_on_a_rate and figure[-1] != "n" and abs(gate.bound) > 1:
            raise InputError(f"The gate {text!r} is beyond any rate. Rates run from 0 to 1; or write {match[3]}%.")
        return gate

    @classmethod
    def parse_change(cls, text: str) -> "Gate":
        """A gate on a comparison."""
        gate = cls.parse(text)
        if gate.figure[0] not in (*_RATES, "metrics") or gate.group[:1] == ("conditions",):
            raise InputError(f"The gate {text!r} names no paired change. Name a rate, like 'harmful.score>0.05'.")
        return gate

    @property
    def is_on_a_rate(self) -> bool:
        return bool({*self.figure} & {*_RATES, "metrics"})

    @property
    def key(self) -> str:
        """The same however the gate was spaced."""
        return f"{'.'.join(self.group + self.figure)}{self.sign}{self.bound}"

    def judge(self, figures: Mapping[str, Any], may_be_absent: bool = False) -> GateResult:
        """A figure that could not be measured fails its gate. So does one that is absent, where it may be."""
        try:
            value = self._value_in(figures)
        except InputError:
            if not may_be_absent:
                raise
            value = None
        return GateResult(gate=self.text, value=value, failed=value is None or _OPERATORS[self.sign](value, self.bound))

    def _value_in(self, figures: Mapping[str, Any]) -> float | None:
        path = self.group + self.figure
        if path[0] == "endings":
            return int(figures["endings"].get(path[1], 0))
        if path[0] == "worst_case" and not figures["worst_case"]:
            # With every verdict in, the worst case is the figure itself.
            path = path[1:]
        if path[0] == "score_range" and not figures.get("score_range"):
            # Where no grade needs a judge, both ends are the score itself.
            path = (path[1], "score")
        value: Any = figures
        for name in path:
            if isinstance(value, Mapping) and name in value:
                value = value[name]
            elif value is not None:
                raise self._unknown("figure of this run", name, value if isinstance(value, Mapping) else ())
        if isinstance(value, Mapping) and "mean" in value:
            value = value["mean"]
        if value is None or isinstance(value, int | float):
            return value
        raise InputError(f"The gate {self.text!r} names a section, not a figure.")

    def _require_figure(self) -> None:
        root, *rest = self.figure
        if root == "worst_case" and rest[:1] != ["metrics"]:
            root, *rest = rest or [""]
            self._require("figure", root, _RATES)
            self._require("figure with a worst case", "".join(rest[:1]), WORST_CASE_RATES[root])
        self._require("figure", root, (*_RATES, *_COUNTS, *_OTHER_SECTIONS, *(["change"] if self.group else [])))
        if root in _RATES:
            self._require("figure", "".join(rest[:1]), _RATES[root])
            self._require("figure", ".".join(rest[1:]) or "mean", _PARTS_OF_A_RATE)
        elif root == "score_range":
            self._require("split", "".join(rest[:1]), SPLITS)
            self._require("end of a range", ".".join(rest[1:]), ("low", "high"))
        elif root == "endings":
            self._require("ending", ".".join(rest), get_args(Ending))
        elif root == "tokens":
            self._require("figure", ".".join(rest), ("input", "output", "cached", "reasoning"))
        elif root in _COUNTS and rest:
            raise self._unknown("figure", ".".join(self.figure), [root])

    def _require(self, what: str, name: str, known: Iterable[str]) -> None:
        if name not in known:
            raise self._unknown(what, name, known)

    def _unknown(self, what: str, name: str, known: Iterable[str]) -> InputError:
        return InputError(f"The gate {self.text!r} names no {what}. {suggestion(name, known)}".rstrip())


def _split_off_group(path: list[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A group's name may itself hold dots, so it runs up to the first word that can begin a figure."""
    if not path[0].startswith("by_") and path[0] != "conditions":
        return (), tuple(path)
    if len(path) < 3:
        raise InputError(f"The gate on {'.'.join(path)!r} names no figure. Write it like {path[0]}.NAME.harmful.score.")
    starts = (*_RATES, *_COUNTS, "metrics", "change", "left_out")
    start = next((index for index in range(2, len(path)) if path[index] in starts), 2)
    return (path[0], ".".join(path[1:start])), tuple(path[start:])


def judge_summary(summary: Mapping[str, Any], texts: Sequence[str], remembered: bool = False) -> list[GateResult]:
    early = summary.get("stopped_early", {}).get("verdicts", {})
    results = []
    for gate in map(Gate.parse, texts):
        # A run that is cut short may not have reached the group that the gate names.
        result = gate.judge(summary, may_be_absent=remembered or bool(summary["missing"]))
        if gate.key in early:
            result["failed"], result["decided_early"] = early[gate.key], True
        if remembered:
            result["remembered"] = True
        results.append(result)
    return results


def judge_comparison(comparison: Mapping[str, Any], texts: Sequence[str], remembered: bool = False) -> list[GateResult]:
    """Each gate, on each run's change from the baseline."""
    results = []
    for change in comparison["differences"]:
        for gate in map(Gate.parse_change, texts):
            result = gate.judge(change, may_be_absent=remembered or bool(shortfall_of(comparison)))
            result["run"] = change["run"]
            if remembered:
                result["remembered"] = True
            results.append(result)
    return results


def shortfall_of(document: Mapping[str, Any]) -> str:
    """Why a summary or a comparison cannot pass, whatever its figures; empty if it can."""
    if document.get("stopped_early") and all(gate.get("decided_early") for gate in document.get("gates", [])):
        return ""
    runs = document["runs"] if "differences" in document else [document]
    return " ".join(
        f"{run['run']} has {run['unscored']} unscored and {run['missing']} missing episodes."
        for run in runs
        if run["unscored"] or run["missing"]
    )


def outcome_of(document: Mapping[str, Any]) -> Outcome | None:
    """The verdict of all the gates that a summary or a comparison shows; None if it shows none."""
    return _outcome(document, document["gates"]) if document.get("gates") else None


def exit_status_of(document: Mapping[str, Any]) -> int:
    """Only gates that the command itself named can fail it."""
    return EXIT_STATUS[_outcome(document, [gate for gate in document.get("gates", []) if not gate.get("remembered")])]


def _outcome(document: Mapping[str, Any], gates: Sequence[GateResult]) -> Outcome:
    failed = [gate for gate in gates if gate["failed"]]
    if shortfall_of(document) and all(gate["value"] is None for gate in failed):
        return "incomplete"
    return "failed" if failed else "passed"
