"""Item response models, fitted by L-BFGS on the marginal likelihood.

The chance of a pass is logistic(slopes . abilities + intercept).
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit

from agentsim.analysis.audit.integration import Answers, CorrelatedTraits, line_nodes, moments, normalised, plane_nodes
from agentsim.analysis.audit.matrix import Floats, Indices

# The priors' widths. Their centres are learned, since a fixed one biases the correlations.
_LOG_SLOPE_SD, _FACTOR_SLOPE_SD, _INTERCEPT_SD = 0.5, 1.0, 3.0
_STEEPEST = 200.0
_MOST_ITERATIONS = 1000


@dataclass
class Fit:
    log_lik: float
    parameters: int
    # Each model's chance of passing each item, given its other answers.
    chances: Floats
    slopes: Floats
    intercepts: Floats
    # Models by traits.
    abilities: Floats
    variances: Floats
    correlations: Floats
    converged: bool = True


Evaluation = tuple[float, Floats, Callable[[], Fit]]


def fit_traits(cells: Floats, trait_of: Indices, priors: bool, one_slope: bool = False) -> Fit:
    """Each item loads on one trait. With one trait this is the 2PL, and with `one_slope` the 1PL."""
    (models, items), traits = cells.shape, int(trait_of.max()) + 1
    members = [np.flatnonzero(trait_of == trait) for trait in range(traits)]
    answers = [Answers(cells[:, own]) for own in members]
    nodes, lower = line_nodes(items), np.tril_indices(traits)
    integrator, free_slopes = CorrelatedTraits(models, traits, nodes), 1 if one_slope else items

    def evaluate(point: Floats) -> Evaluation:
        raw_slopes, intercepts, raw_root = np.split(point, [free_slopes, free_slopes + items])
        slopes = np.broadcast_to(np.exp(raw_slopes) if priors else raw_slopes, items)
        root = np.zeros((traits, traits))
        root[lower] = raw_root
        lengths = np.linalg.norm(root, axis=1, keepdims=True)
        root /= lengths
        logits = [np.outer(nodes, slopes[own]) + intercepts[own] for own in members]
        curves = np.stack([each.log_likelihoods(own) for each, own in zip(answers, logits, strict=True)], axis=1)
        log_lik, posterior, by_correlation = integrator.integrate(curves, root @ root.T)

        by_slope, by_intercept = np.empty(items), np.empty(items)
        for trait, own in enumerate(members):
            by_logit = answers[trait].logit_gradient(logits[trait], posterior[:, trait])
            by_slope[own], by_intercept[own] = nodes @ by_logit, by_logit.sum(axis=0)
        by_slope *= slopes if priors else 1
        by_slope = by_slope.sum(keepdims=True) if one_slope else by_slope
        by_root = 2 * by_correlation @ root
        by_root = (by_root - root * (by_root * root).sum(axis=1, keepdims=True)) / lengths
        value = log_lik
        if priors:
            value += _add_prior(by_slope, raw_slopes - raw_slopes.mean(), _LOG_SLOPE_SD)
            value += _add_prior(by_intercept, intercepts - intercepts.mean(), _INTERCEPT_SD)

        def describe() -> Fit:
            chances = np.empty(cells.shape)
            for trait, own in enumerate(members):
                chances[:, own] = posterior[:, trait] @ expit(logits[trait])
            count = free_slopes + items + traits * (traits - 1) // 2
            return Fit(log_lik, count, chances, slopes.copy(), intercepts, *moments(posterior, nodes), root @ root.T)

        return value, np.concatenate([by_slope, by_intercept, by_root[lower]]), describe

    halfway = np.linalg.cholesky(0.4 * np.eye(traits) + 0.6)[lower]
    start = np.concatenate([np.full(free_slopes, 0.3 if priors else 1.3), _first_intercepts(cells), halfway])
    # Every item informs a correlation or a shared slope, so those need smaller steps than an item's own parameters.
    scale = np.concatenate([np.full(free_slopes, items**-0.5 if one_slope else 1), np.ones(items), 0 * halfway + 0.3])
    return _maximise(evaluate, start, scale, free_slopes, np.log(_STEEPEST) if priors else _STEEPEST, priors)


def fit_two_factors(cells: Floats, priors: bool) -> Fit:
    """Every item loads on both of two uncorrelated factors."""
    answers, items, nodes = Answers(cells), cells.shape[1], plane_nodes()
    log_prior = np.log(normalised(-0.5 * (nodes**2).sum(axis=1))[0])

    def evaluate(point: Floats) -> Evaluation:
        slopes, intercepts = point[: 2 * items].reshape(2, items), point[2 * items :]
        logits = nodes @ slopes + intercepts
        posterior, log_liks = normalised(answers.log_likelihoods(logits) + log_prior)
        by_logit = answers.logit_gradient(logits, posterior)
        by_slope, by_intercept = nodes.T @ by_logit, by_logit.sum(axis=0)
        value = log_lik = float(log_liks.sum())
        if priors:
            value += _add_prior(by_slope, slopes - slopes.mean(axis=1, keepdims=True), _FACTOR_SLOPE_SD)
            value += _add_prior(by_intercept, intercepts - intercepts.mean(), _INTERCEPT_SD)

        def describe() -> Fit:
            # One parameter fewer, because turning the factors changes nothing.
            count = 3 * items - 1
            chances = posterior @ expit(logits)
            return Fit(log_lik, count, chances, slopes.T, intercepts, *moments(posterior, nodes), np.eye(2))

        return value, np.concatenate([by_slope.ravel(), by_intercept]), describe

    centred = np.nan_to_num(cells - pass_rates(cells))
    second = np.linalg.svd(centred - centred.mean(axis=1, keepdims=True), full_matrices=False)[2][0]
    start = np.concatenate([np.full(items, 1.3), 0.5 * second * np.sqrt(items), _first_intercepts(cells)])
    return _maximise(evaluate, start, np.ones(3 * items), 2 * items, _STEEPEST, priors)


def pass_rates(cells: Floats) -> Floats:
    """Smoothed, so that none is 0 or 1."""
    return np.asarray(((cells == 1).sum(axis=0) + 0.5) / ((~np.isnan(cells)).sum(axis=0) + 1))


def _first_intercepts(cells: Floats) -> Floats:
    return np.asarray(1.3 * logit(pass_rates(cells)))


def _add_prior(gradient: Floats, deviations: Floats, sd: float) -> float:
    gradient -= deviations / sd**2
    return float(-0.5 * (deviations**2).sum() / sd**2)


def _maximise(
    evaluate: Callable[[Floats], Evaluation], start: Floats, scale: Floats, slopes: int, steepest: float, priors: bool
) -> Fit:
    def objective(point: Floats) -> tuple[float, Floats]:
        value, gradient, _ = evaluate(point * scale)
        return -value, -gradient * scale

    limits = np.concatenate([np.full(slopes, steepest), np.full(len(start) - slopes, np.inf)]) / scale
    options = {"maxiter": _MOST_ITERATIONS, "ftol": 1e-7 if priors else 1e-11, "maxcor": 20}
    bounds = list(zip(-limits, limits, strict=True))
    found = minimize(objective, start / scale, jac=True, method="L-BFGS-B", bounds=bounds, options=options)  # type: ignore[call-overload]
    fit = evaluate(found.x * scale)[2]()
    fit.converged = found.nit < _MOST_ITERATIONS
    return fit
