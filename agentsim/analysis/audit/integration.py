"""Integrate abilities out of the likelihood."""

import numpy as np

from agentsim.analysis.audit.matrix import Floats

_MOST_SWEEPS = 200
_SETTLED = 1e-6
# Logits are clipped here, since plain exp is several times faster than logaddexp and expit.
_FAR = 40


class Answers:
    """Models by items. A missing answer is neither passed nor answered."""

    def __init__(self, cells: Floats) -> None:
        self._passed, self._answered = (cells == 1).astype(float), (~np.isnan(cells)).astype(float)

    def log_likelihoods(self, logits: Floats) -> Floats:
        """Models by nodes, from logits of nodes by items."""
        log_fail = -np.log1p(np.exp(logits.clip(-_FAR, _FAR))) - np.maximum(logits - _FAR, 0)
        return np.asarray(self._passed @ logits.T + self._answered @ log_fail.T)

    def logit_gradient(self, logits: Floats, posterior: Floats) -> Floats:
        inverse_chances = 1 + np.exp(-logits.clip(-_FAR, _FAR))
        return np.asarray(posterior.T @ self._passed - posterior.T @ self._answered / inverse_chances)


def moments(posterior: Floats, nodes: Floats) -> tuple[Floats, Floats]:
    """The mean and the variance of ability."""
    mean = posterior @ nodes
    return mean, np.maximum(posterior @ nodes**2 - mean**2, 0)


def line_nodes(items: int) -> Floats:
    """The more items, the narrower each posterior, and the closer the nodes must lie."""
    return np.linspace(-6, 6, 121 if items <= 200 else 241)


def plane_nodes() -> Floats:
    line = np.linspace(-5.4, 5.4, 37)
    nodes = np.stack(np.meshgrid(line, line), axis=-1).reshape(-1, 2)
    return np.asarray(nodes[(nodes**2).sum(axis=1) <= 5.5**2])


def normalised(log_weights: Floats) -> tuple[Floats, Floats]:
    """The weights scaled to sum to 1 along the last axis, and the log of what they summed to."""
    peak = log_weights.max(axis=-1, keepdims=True)
    # The floor keeps clear of subnormal numbers, which are slow.
    weights = np.exp(np.maximum(log_weights - peak, -200))
    total = weights.sum(axis=-1, keepdims=True)
    return weights / total, (peak + np.log(total))[..., 0]


class CorrelatedTraits:
    """Expectation propagation over any number of traits, with quadrature along each.

    Each item loads on one trait, so a trait's likelihood is a curve, and a grid over all traits at once is never
    needed. With one trait this is plain quadrature.
    """

    def __init__(self, models: int, traits: int, nodes: Floats) -> None:
        self._nodes = nodes
        # The Gaussian that stands in for each curve. It is kept between calls, as a warm start.
        self._precision, self._shift = np.zeros((models, traits)), np.zeros((models, traits))

    def integrate(self, log_likelihoods: Floats, correlations: Floats) -> tuple[float, Floats, Floats]:
        """From models by traits by nodes: the log-likelihood, the posteriors, and the gradient in the correlations."""
        nodes, identity = self._nodes, np.eye(len(correlations))
        spacing = nodes[1] - nodes[0]
        for sweep in range(_MOST_SWEEPS):
            precision, shift = self._precision, self._shift
            spread = identity + correlations * precision[:, None, :]
            covariance = np.linalg.solve(spread, np.broadcast_to(correlations, spread.shape))
            mean, variance = np.einsum("nij,nj->ni", covariance, shift), np.einsum("nii->ni", covariance)
            rest_precision, rest_shift = 1 / variance - precision, mean / variance - shift
            rest = nodes * (rest_shift[..., None] - 0.5 * rest_precision[..., None] * nodes)
            posterior, log_mass = normalised(log_likelihoods + rest)
            centre, width = moments(posterior, nodes)
            new_precision = np.maximum(1 / np.maximum(width, spacing**2 / 12) - rest_precision, 0)
            new_shift = centre * (new_precision + rest_precision) - rest_shift
            moved = max(np.abs((new_precision - precision) * variance).max(), np.abs(centre - mean).max())
            if len(identity) == 1 or moved < _SETTLED:
                break
            step = 1.0 if sweep < 10 else 0.5
            self._precision = precision + step * (new_precision - precision)
            self._shift = shift + step * (new_shift - shift)
        per_trait = log_mass + np.log(spacing) - 0.5 * (np.log(2 * np.pi * variance) + mean**2 / variance)
        total = per_trait.sum() + 0.5 * ((shift * mean).sum() - np.linalg.slogdet(spread)[1].sum())
        pull = shift - precision * mean
        curvature = np.diag(precision.sum(axis=0)) - np.einsum("ni,nij,nj->ij", precision, covariance, precision)
        return float(total), posterior, 0.5 * (pull.T @ pull - curvature)
