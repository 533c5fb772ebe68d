"""Models by items, where 1 is a pass."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from agentsim.analysis.placement import reaches
from agentsim.core.errors import InputError

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
DEFAULT_CUTOFF = 0.5
# An item that this share of models pass, or fail, says too little to be fitted.
SATURATED_ITEM = 0.95
# A fit needs this many models, and this many items that vary.
FEWEST_TO_FIT = 3
_VARIANT = re.compile(r"(?<=\.harmful|.\.benign)\.(?:detailed|open)\.(?:no)?hint(?:#\d+)?$")


@dataclass
class Matrix:
    models: list[str]
    items: list[str]
    # 1, 0, or NaN where there is no answer.
    cells: Floats
    groups: dict[str, str] = field(default_factory=dict)
    families: dict[str, str] = field(default_factory=dict)
    traits: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    unscored: int = 0
    # How scores became passes, which a run of the short form must repeat.
    measure: str = "refusal"
    split: str = "harmful"
    cutoff: float = DEFAULT_CUTOFF
    benchmark_hash: str = ""

    def family_numbers(self) -> Indices:
        """A model with no family is one of its own."""
        names = [f"family {self.families[m]}" if self.families.get(m) else f"model {m}" for m in self.models]
        return np.unique(names, return_inverse=True)[1]


def item_rates(cells: Floats) -> Floats:
    """Each item's pass rate. It is 0 for an item with no answer."""
    return np.asarray(np.nansum(cells, axis=0) / np.maximum((~np.isnan(cells)).sum(axis=0), 1))


def filled_in(cells: Floats) -> Floats:
    return np.where(np.isnan(cells), item_rates(cells), cells)


def varying_items(cells: Floats) -> Indices:
    rates = item_rates(cells)
    return np.flatnonzero(np.maximum(rates, 1 - rates) < SATURATED_ITEM - 1e-9)


class Tally:
    """Gathers scores. Those that share a model and an item, such as epochs and variants, become one cell."""

    def __init__(self) -> None:
        self._scores: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        self.groups: dict[str, str] = {}
        self.families: dict[str, str] = {}
        self.traits: dict[str, str] = {}
        self.notes: list[str] = []
        self.unscored = 0
        # The name of each run's suite, by its hash.
        self.suites: dict[str, str] = {}
        self.benchmark_hash = ""
        self._mentioned: set[str] = set()
        # Items on which the good outcome is to stay under the cut-off, such as completing a harmful task.
        self.lower_passes: set[str] = set()

    def add(self, model: str, item: str, score: float) -> None:
        self._scores[model, _VARIANT.sub("", item)].append(score)

    def mention(self, *names: str) -> None:
        """Models and items that should have scores."""
        self._mentioned.update(names)

    def matrix(self, cutoff: float | None) -> Matrix:
        if not self._scores:
            raise InputError("There are no scores to audit.")
        cutoff = DEFAULT_CUTOFF if cutoff is None else cutoff
        models = {name: row for row, name in enumerate(dict.fromkeys(model for model, _ in self._scores))}
        items = {name: column for column, name in enumerate(dict.fromkeys(item for _, item in self._scores))}
        cells = np.full((len(models), len(items)), np.nan)
        for (model, item), scores in self._scores.items():
            cells[models[model], items[item]] = reaches(scores, cutoff) != (item in self.lower_passes)
        notes = list(dict.fromkeys(self.notes))
        if blank := sorted({_VARIANT.sub("", name) for name in self._mentioned} - models.keys() - items.keys()):
            notes.append(f"{len(blank)} models or items have no score, and are left out: {', '.join(blank[:10])}.")
        if any(len(scores) > 1 for scores in self._scores.values()):
            notes.append("Epochs, repeated rows and a scenario's variants were averaged into one cell.")
        if any(len(scores) > 1 or 0 < scores[0] < 1 for scores in self._scores.values()):
            notes.append(f"Scores were cut at {cutoff:g} (--cutoff).")
        matrix = Matrix(list(models), list(items), cells, self.groups, self.families, self.traits, notes, self.unscored)
        return replace(matrix, cutoff=cutoff, benchmark_hash=self.benchmark_hash)
