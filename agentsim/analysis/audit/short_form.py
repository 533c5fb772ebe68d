"""Choose the most informative items, and test how well they rank models that had no part in the choice."""

import numpy as np
from scipy.special import expit
from scipy.stats import rankdata

from agentsim.analysis.audit.dimensions import FOLDS
from agentsim.analysis.audit.integration import Answers, line_nodes, normalised
from agentsim.analysis.audit.irt import Fit, fit_traits
from agentsim.analysis.audit.matrix import FEWEST_TO_FIT, Floats, Indices, filled_in, varying_items

_RANDOM_FORMS = 100


def most_informative(fit: Fit, size: int, kept: Indices, strata: Indices) -> Indices:
    """Positions in `kept`, the fitted items, by their information averaged over these models.

    Each stratum gives its share of all the items. Otherwise the trait that the 2PL follows would give them all.
    """
    chances = expit(np.outer(fit.abilities[:, 0], fit.slopes) + fit.intercepts)
    information = (fit.slopes.clip(min=0) ** 2 * chances * (1 - chances)).mean(axis=0)
    order = np.argsort(-information, kind="stable")
    own, turn = strata[kept][order], np.empty(len(order))
    for stratum in np.unique(own):
        turn[own == stratum] = (np.arange((own == stratum).sum()) + 0.5) / (strata == stratum).sum()
    return order[np.sort(np.argsort(turn, kind="stable")[:size])]


def heldout_ranking(
    cells: Floats, families: Indices, strata: Indices, size: int, priors: bool, seed: int
) -> dict[str, float | None] | None:
    """Each fold of families is scored on items that were chosen and fitted without it.

    The results are Spearman correlations with the pass rate on all items. The random ones are means over many draws.
    """
    rng, items = np.random.default_rng(seed), cells.shape[1]
    fold_of = rng.permutation(families.max() + 1)[families] % FOLDS
    random_forms = [rng.choice(items, size, replace=False) for _ in range(_RANDOM_FORMS)]
    filled = filled_in(cells)
    # Forms by models. The first form is the short one.
    abilities, pass_rates = np.empty((2, 1 + _RANDOM_FORMS, len(cells)))
    for fold in np.unique(fold_of):
        hidden, seen = fold_of == fold, cells[fold_of != fold]
        if min(len(seen), len(kept := varying_items(seen))) < FEWEST_TO_FIT:
            return None
        fit = fit_traits(seen[:, kept], np.zeros(len(kept), dtype=np.intp), priors)
        # An item that was not fitted has no slope, and so says nothing of ability.
        slopes, intercepts = np.zeros((2, items))
        slopes[kept], intercepts[kept] = fit.slopes, fit.intercepts
        for number, form in enumerate([kept[most_informative(fit, size, kept, strata)], *random_forms]):
            abilities[number, hidden] = _abilities(cells[hidden][:, form], slopes[form], intercepts[form])
            pass_rates[number, hidden] = filled[hidden][:, form].mean(axis=1)
    return {
        f"{form}_by_{name}": _mean_spearman(scores[rows], filled.mean(axis=1))
        for form, rows in {"short": slice(1), "random": slice(1, None)}.items()
        for name, scores in {"ability": abilities, "pass_rate": pass_rates}.items()
    }


def _abilities(cells: Floats, slopes: Floats, intercepts: Floats) -> Floats:
    nodes = line_nodes(len(slopes))
    log_likelihoods = Answers(cells).log_likelihoods(np.outer(nodes, slopes) + intercepts)
    return np.asarray(normalised(log_likelihoods - nodes**2 / 2)[0] @ nodes)


def _mean_spearman(forms: Floats, whole: Floats) -> float | None:
    """A form on which every model ties ranks nothing, and counts as 0."""
    if np.ptp(whole) < 1e-9:
        return None
    ranks = rankdata(whole.round(9))
    each = [np.corrcoef(rankdata(own.round(9)), ranks)[0, 1] if np.ptp(own) > 1e-8 else 0 for own in forms]
    return float(np.mean(each))
