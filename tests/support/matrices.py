"""Simulated answers with a known structure."""

import numpy as np

from tests.support.commands import write


def simulate(rng, models, items, traits=1, correlation=0.5):
    abilities = rng.multivariate_normal(np.zeros(traits), correlation + (1 - correlation) * np.eye(traits), models)
    logits = abilities[:, np.arange(items) % traits] * rng.lognormal(0.5, 0.3, items) + rng.normal(0.3, 1, items)
    return (rng.logistic(size=logits.shape) < logits).astype(float)


def as_csv(cells, path="matrix.csv"):
    header = ",".join(["model,group", *(f"q{number}" for number in range(cells.shape[1]))])
    rows = (f"m{index},{'AB'[index % 2]}," + ",".join(f"{cell:.0f}" for cell in row) for index, row in enumerate(cells))
    return write(path, "\n".join([header, *rows]).replace("nan", "") + "\n")
