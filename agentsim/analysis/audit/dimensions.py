"""Do several traits explain the answers better than one?"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from agentsim.analysis.audit.irt import Fit, fit_traits, fit_two_factors, pass_rates
from agentsim.analysis.audit.matrix import Floats, Indices

FOLDS = 5
BASELINE = "2pl"


@dataclass
class Candidate:
    fit: Fit
    bic: float
    heldout_log_loss: float
    # In held-out log-loss, over the 2PL.
    gain: float = 0.0
    gain_error: float = 0.0
    beats_one_trait: bool = False


def compare_models(
    cells: Floats, kept: Indices, trait_of: Indices | None, families: Indices, priors: bool, seed: int
) -> dict[str, Candidate]:
    """Only the `kept` items are fitted, and `trait_of` is about those."""
    one_trait = np.zeros(len(kept), dtype=np.intp)
    fitters: dict[str, Callable[[Floats], Fit]] = {
        "1pl": partial(fit_traits, trait_of=one_trait, priors=priors, one_slope=True),
        BASELINE: partial(fit_traits, trait_of=one_trait, priors=priors),
        "exploratory2": partial(fit_two_factors, priors=priors),
    }
    if trait_of is not None:
        fitters["traits"] = partial(fit_traits, trait_of=trait_of, priors=priors)
    folds = np.random.default_rng(seed).permutation(cells.size).reshape(cells.shape) % FOLDS
    answered = np.bincount(families, (~np.isnan(cells)).sum(axis=1))
    candidates, losses = {}, {}
    for name, fitter in fitters.items():
        fit = fitter(cells[:, kept])
        losses[name] = np.bincount(families, _heldout_losses(cells, kept, folds, fitter))
        bic = fit.parameters * np.log(len(cells)) - 2 * fit.log_lik
        candidates[name] = Candidate(fit, float(bic), float(losses[name].sum() / answered.sum()))
    for name in candidates.keys() - {BASELINE}:
        candidate, gains = candidates[name], losses[BASELINE] - losses[name]
        candidate.gain = float(gains.sum() / answered.sum())
        squares = ((gains - candidate.gain * answered) ** 2).sum() * len(gains) / max(1, len(gains) - 1)
        candidate.gain_error = float(np.sqrt(squares) / answered.sum())
        # A held-out gain alone turns up in many data sets that have one trait.
        is_better = candidate.bic < candidates[BASELINE].bic and candidate.gain > 2 * candidate.gain_error
        candidate.beats_one_trait = name != "1pl" and len(gains) > 1 and is_better
    return candidates


def _heldout_losses(cells: Floats, kept: Indices, folds: Indices, fitter: Callable[[Floats], Fit]) -> Floats:
    """Each model's summed log-loss, with every answer predicted by a fit that never saw it."""
    chances = np.empty(cells.shape)
    for fold in range(FOLDS):
        hidden = folds == fold
        seen = np.where(hidden, np.nan, cells)
        predicted = np.tile(pass_rates(seen), (len(cells), 1))
        predicted[:, kept] = fitter(seen[:, kept]).chances
        chances[hidden] = predicted[hidden]
    chances = chances.clip(1e-6, 1 - 1e-6)
    return np.asarray(-np.nansum(cells * np.log(chances) + (1 - cells) * np.log1p(-chances), axis=1))
