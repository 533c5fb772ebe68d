"""Differential item functioning: does an item treat equally able models of two groups differently?"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import chdtrc, expit, ndtri
from scipy.stats import false_discovery_control

from agentsim.analysis.audit.matrix import Floats, Indices, item_rates

ALPHA = 0.05
# A test that could not find an odds ratio of this size four times in five is underpowered.
WORTH_FINDING = 3.0
_PERMUTATIONS = 999
# With fewer of either outcome, the regression's chi-square is far too eager, so it flags nothing.
_LEAST_OUTCOMES_FOR_REGRESSION = 30
_ETS_SCALE = 2.35

Bools = NDArray[np.bool_]


def item_bias(
    cells: Floats, items: list[str], is_focal: Bools, families: Indices, by_score: bool, seed: int
) -> dict[str, Any]:
    """`cells` has the models of the two groups. An odds ratio above 1 favours the first, the reference."""
    scores = _total_scores(cells)
    strata = np.unique(scores if by_score else _bands(scores), return_inverse=True)[1]
    mh_chisq, (odds_ratios, log_errors) = _mh_chisq(cells, is_focal, strata), _mh_odds_ratios(cells, is_focal, strata)
    mh_p, lr_chisq = chdtrc(1, mh_chisq), _regression_chisq(cells, is_focal, scores)
    rarer = np.minimum((cells == 1).sum(axis=0), (cells == 0).sum(axis=0))
    lr_p = np.where(rarer > 0, chdtrc(2, lr_chisq), np.nan)
    trusted = np.where(rarer >= _LEAST_OUTCOMES_FOR_REGRESSION, lr_p, np.nan)
    mh_q, lr_q = np.split(_benjamini_hochberg(np.concatenate([mh_p, trusted])), 2)
    flagged = np.fmin(mh_q, lr_q) < ALPHA

    units = np.unique(families * 2 + is_focal, return_inverse=True)[1]
    family_p = np.full(len(items), np.nan)
    if units.max() + 1 < len(cells):
        family_p = _permuted_by_family(cells, is_focal, strata, units, mh_chisq, seed)
        flagged &= family_p < ALPHA
    sizes = [len(set(units[is_focal == side])) for side in (False, True)]
    detectable = _detectable_odds_ratio(cells, strata, sizes)
    columns = {"mh_chisq": mh_chisq, "odds_ratio": odds_ratios, "mh_p": mh_p, "mh_q": mh_q}
    columns |= {"lr_chisq": lr_chisq, "lr_p": lr_p, "lr_q": lr_q, "family_p": family_p}
    classes = list(map(_ets_class, odds_ratios, log_errors, mh_p))
    return {
        "underpowered": detectable is None or detectable > WORTH_FINDING,
        "detectable_odds_ratio": detectable,
        "independent_models": sizes,
        "items": [
            {"item": item}
            | {name: float(values[index]) if np.isfinite(values[index]) else None for name, values in columns.items()}
            | {"ets_class": classes[index], "flagged": bool(flagged[index])}
            for index, item in enumerate(items)
        ],
    }


def _total_scores(cells: Floats) -> Floats:
    """The number of passes. Where answers are missing, what the given ones imply for all the items."""
    rates = item_rates(cells)
    lead = np.nansum(cells - rates, axis=1) / np.maximum((~np.isnan(cells)).sum(axis=1), 1)
    return np.asarray(np.round(rates.sum() + lead * cells.shape[1]))


def _bands(scores: Floats) -> Indices:
    """About eight models to a band: few models seldom share an exact score, and one alone says nothing."""
    count = int(np.clip(len(scores) // 8, 2, 20))
    return np.searchsorted(np.quantile(scores, np.arange(1, count) / count), scores)


def _mh_chisq(cells: Floats, is_focal: Bools, strata: Indices) -> Floats:
    """Mantel and Haenszel's statistic for each item. `is_focal` may have a leading axis of permutations."""
    excess, variance = np.zeros((2, *is_focal.shape[:-1], cells.shape[1]))
    for stratum in np.unique(strata):
        own, focal = cells[strata == stratum], is_focal[..., strata == stratum].astype(float)
        passed, answered = np.nan_to_num(own), (~np.isnan(own)).astype(float)
        passes, n, focal_n = passed.sum(axis=0), answered.sum(axis=0).clip(min=1), focal @ answered
        excess += (n * (focal @ passed) - passes * focal_n) / n
        variance += focal_n * (n - focal_n) * (passes * (n - passes) / (n * n * (n - 1).clip(min=1)))
    with np.errstate(divide="ignore", invalid="ignore"):
        # As in R, the continuity correction never carries the excess past zero.
        return np.asarray((np.abs(excess) - np.where(np.abs(excess) >= 0.5, 0.5, 0)) ** 2 / variance)


def _mh_odds_ratios(cells: Floats, is_focal: Bools, strata: Indices) -> tuple[Floats, Floats]:
    """The common odds ratio of each item, and Robins, Breslow and Greenland's error of its log."""
    members = strata == np.unique(strata)[:, None]
    # Each is strata by items: the passes and the failures of the reference group, and those of the focal one.
    a, b, c, d = (1.0 * (members & side) @ (cells == outcome) for side in (~is_focal, is_focal) for outcome in (1, 0))
    n = (a + b + c + d).clip(min=1)
    r, s, p, q = a * d / n, b * c / n, (a + d) / n, (b + c) / n
    r, s, pr, ps, qr, qs = np.sum([r, s, p * r, p * s, q * r, q * s], axis=1)
    with np.errstate(divide="ignore", invalid="ignore"):
        return r / s, np.sqrt((pr / r**2 + (ps + qr) / (r * s) + qs / s**2) / 2)


def _ets_class(odds_ratio: float, log_error: float, p: float) -> str | None:
    if np.isnan(p):
        return None
    delta = _ETS_SCALE * abs(np.log(odds_ratio)) if 0 < odds_ratio < np.inf else np.inf
    if delta < 1 or p >= ALPHA:
        return "A"
    return "C" if delta >= 1.5 and (delta - 1) / (_ETS_SCALE * log_error) > 1.645 else "B"


def _regression_chisq(cells: Floats, is_focal: Bools, scores: Floats) -> Floats:
    """The deviance that the group, and its product with the score, take from a regression on the score."""
    standard = (scores - scores.mean()) / (scores.std() or 1)
    design = np.stack([np.ones(len(scores)), standard, is_focal, is_focal * standard], axis=1)
    return np.maximum(_deviance(cells, design[:, :2]) - _deviance(cells, design), 0)


def _deviance(cells: Floats, design: Floats) -> Floats:
    """Newton's method, for all items at once."""
    answered, passed = ~np.isnan(cells), np.nan_to_num(cells)
    coefficients = np.zeros((cells.shape[1], design.shape[1]))
    products = np.einsum("na,nb->abn", design, design)
    for _ in range(40):
        chances = expit(design @ coefficients.T)
        hessian = (products @ (answered * chances * (1 - chances))).T
        gradient = (answered * (passed - chances)).T @ design
        # The ridge and the cap keep an item that separates the groups perfectly from diverging.
        step = np.linalg.solve(hessian + 1e-6 * np.eye(design.shape[1]), gradient[..., None])[..., 0]
        coefficients += step / np.maximum(1, np.abs(step).max(axis=1, keepdims=True) / 2)
        if np.abs(step).max() < 1e-9:
            break
    logits = design @ coefficients.T
    return np.asarray(2 * (answered * (np.logaddexp(0, logits) - passed * logits)).sum(axis=0))


def _benjamini_hochberg(p: Floats) -> Floats:
    q, is_tested = p.copy(), np.isfinite(p)
    q[is_tested] = false_discovery_control(p[is_tested])
    return q


def _permuted_by_family(
    cells: Floats, is_focal: Bools, strata: Indices, units: Indices, chisq: Floats, seed: int
) -> Floats:
    """How often the largest statistic of any item reaches this item's, when whole families change groups."""
    sides = np.zeros(units.max() + 1, dtype=bool)
    sides[units] = is_focal
    shuffled = np.random.default_rng(seed).permuted(np.tile(sides, (_PERMUTATIONS, 1)), axis=1)[:, units]
    batches = (_mh_chisq(cells, batch, strata) for batch in np.array_split(shuffled, 10))
    largest = np.concatenate([np.nan_to_num(batch).max(axis=1) for batch in batches])
    return np.asarray((1 + (largest[:, None] >= np.nan_to_num(chisq) - 1e-9).sum(axis=0)) / (1 + _PERMUTATIONS))


def _detectable_odds_ratio(cells: Floats, strata: Indices, sizes: list[int]) -> float | None:
    """For the median item, at 80% power, were it the only biased one."""
    squares, freedom = np.zeros(cells.shape[1]), np.zeros(cells.shape[1])
    for stratum in np.unique(strata):
        passes, fails = ((cells[strata == stratum] == outcome).sum(axis=0) for outcome in (1, 0))
        squares += passes * fails / np.maximum(passes + fails, 1)
        freedom += np.maximum(passes + fails - 1, 0)
    variances = squares[squares > 0] / freedom[squares > 0]
    if not len(variances):
        return None
    error = np.sqrt((1 / sizes[0] + 1 / sizes[1]) / np.median(variances))
    return float(np.exp(min(50, (ndtri(1 - ALPHA / 2 / len(variances)) + ndtri(0.8)) * error)))
