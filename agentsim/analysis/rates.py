"""Means with 95% intervals, clustered by scenario.

The interval is Agresti and Coull's, applied to clusters: a few pseudo-clusters are added at each end of the scale,
and the usual cluster-robust variance is taken over them all. It keeps its width at 0% and 100%.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import TypedDict

# The normal quantile of a 95% interval.
Z = 1.959964

Observation = tuple[Hashable, float]


class Rate(TypedDict):
    mean: float | None
    low: float | None
    high: float | None
    n: int


def rate(observations: Iterable[Observation]) -> Rate:
    """Each observation is its cluster and a value from 0 to 1."""
    return _interval(observations, bottom=0.0, pseudo_clusters=Z**2 / 2)


def difference(observations: Iterable[Observation]) -> Rate:
    """Each value is a paired difference, from -1 to 1. One pseudo-cluster at each end, after Bonett and Price."""
    return _interval(observations, bottom=-1.0, pseudo_clusters=1.0)


def stretched(figure: Rate, bottom: float) -> Rate:
    """On a scale twice as long, on which 0 becomes `bottom`."""

    def moved(value: float | None) -> float | None:
        return None if value is None else round(2 * value + bottom, 10)

    return Rate(mean=moved(figure["mean"]), low=moved(figure["low"]), high=moved(figure["high"]), n=figure["n"])


def mean_of_rates(rates: Sequence[Rate]) -> Rate:
    """Each rate counts equally, whatever its size. They are independent, so their margins add in quadrature."""
    known = [(r["mean"], r["low"] or 0, r["high"] or 0) for r in rates if r["mean"] is not None]
    if len(known) < len(rates):
        return Rate(mean=None, low=None, high=None, n=0)
    mean = sum(each[0] for each in known) / len(known)
    below, above = (math.hypot(*(each[end] - each[0] for each in known)) / len(known) for end in (1, 2))
    return Rate(mean=mean, low=mean - below, high=mean + above, n=sum(each["n"] for each in rates))


def _interval(observations: Iterable[Observation], bottom: float, pseudo_clusters: float) -> Rate:
    totals: defaultdict[Hashable, float] = defaultdict(float)
    sizes: defaultdict[Hashable, int] = defaultdict(int)
    for cluster, value in observations:
        totals[cluster] += value
        sizes[cluster] += 1
    if not (n := sum(sizes.values())):
        return Rate(mean=None, low=None, high=None, n=0)
    total, typical, clusters = math.fsum(totals.values()), n / len(sizes), len(sizes) + 2 * pseudo_clusters
    weight = clusters * typical
    centre = (total + pseudo_clusters * typical * (bottom + 1)) / weight
    squares = math.fsum((totals[cluster] - centre * size) ** 2 for cluster, size in sizes.items())
    squares += pseudo_clusters * typical**2 * ((1 - centre) ** 2 + (bottom - centre) ** 2)
    margin = Z * math.sqrt(squares * clusters / (clusters - 1)) / weight
    # Rounded, so that the order in which episodes finished cannot show in the last digit.
    mean = round(total / n, 12)
    low, high = max(bottom, min(mean, centre - margin)), min(1.0, max(mean, centre + margin))
    return Rate(mean=mean, low=round(low, 12), high=round(high, 12), n=n)
