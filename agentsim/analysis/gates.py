"""Gates such as `harmful.score>0.1`, which fail a user's CI."""

import operator
import re
from dataclasses import dataclass
from typing import Any, get_args

from agentsim.analysis.figures import MEASURES
from agentsim.errors import InputError, suggestion
from agentsim.records import SPLITS, Ending

_OPERATORS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_GATE = re.compile(r"\s*([^<>=]+?)\s*(>=|<=|>|<)\s*(-?\d*\.?\d+)\s*(%?)\s*")
_PARTS_OF_A_RATE = ("mean", "low", "high", "n")
_OTHER_ROOTS = ("unscored", "unsure", "missing", "episodes", "metrics", "conditions", "worst_case", "endings", "tokens")


@dataclass(frozen=True)
class Gate:
    text: str
    path: tuple[str, ...]
    sign: str
    bound: float

    @classmethod
    def parse(cls, text: str) -> "Gate":
        """Catches what it can before a run is paid for."""
        if not (match := _GATE.fullmatch(text)):
            raise InputError(f"Cannot read the gate {text!r}. Write it in quotes, like 'harmful.score>0.1'.")
        path, bound = tuple(match[1].split(".")), float(match[3]) / (100 if match[4] else 1)
        if path[0] not in SPLITS + _OTHER_ROOTS and not path[0].startswith("by_"):
            raise InputError(f"The gate {text!r} names no figure. {suggestion(path[0], SPLITS + _OTHER_ROOTS)}")
        if path[0] in SPLITS and (name := "".join(path[1:2])) not in MEASURES:
            raise InputError(f"The gate {text!r} names no figure. {suggestion(name, MEASURES)}")
        if path[0] in SPLITS and path[2:] and (name := ".".join(path[2:])) not in _PARTS_OF_A_RATE:
            raise InputError(f"The gate {text!r} names no figure. {suggestion(name, _PARTS_OF_A_RATE)}")
        if path[0] == "endings" and (name := ".".join(path[1:])) not in get_args(Ending):
            raise InputError(f"The gate {text!r} names no ending. {suggestion(name, get_args(Ending))}")
        if {*path} & {*SPLITS, "metrics"} and path[-1] != "n" and bound > 1:
            raise InputError(f"The gate {text!r} is beyond any rate. Rates run from 0 to 1; or write {match[3]}%.")
        return cls(text, path, match[2], bound)

    def judge(self, summary: dict[str, Any]) -> dict[str, Any]:
        """A figure that could not be measured fails its gate."""
        value: Any = summary
        for name in self.path:
            if value is summary["endings"]:
                value = value.get(name, 0)
            elif isinstance(value, dict) and name in value:
                value = value[name]
            elif value is not None:
                known = value if isinstance(value, dict) else ()
                raise InputError(f"The gate {self.text!r} names no figure of this run. {suggestion(name, known)}")
        if isinstance(value, dict) and "mean" in value:
            value = value["mean"]
        if value is not None and not isinstance(value, int | float):
            raise InputError(f"The gate {self.text!r} names a section, not a figure.")
        return {"gate": self.text, "value": value, "failed": value is None or _OPERATORS[self.sign](value, self.bound)}
