"""The audit's document: what `--json` prints, and what the tables and the page draw."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from agentsim.analysis.audit.dif import item_bias
from agentsim.analysis.audit.dimensions import BASELINE, Candidate, compare_models
from agentsim.analysis.audit.irt import Fit
from agentsim.analysis.audit.matrix import FEWEST_TO_FIT, SATURATED_ITEM, Indices, Matrix, filled_in, varying_items
from agentsim.analysis.audit.short_form import heldout_ranking, most_informative
from agentsim.core.errors import InputError, suggestion
from agentsim.suite.short_form import ShortForm

SATURATED_SET = 0.9
FEWEST_FOR_A_VERDICT, FEWEST_FOR_A_FIRM_VERDICT = 20, 40
_MOST_TRAITS = 30
_SHORT_FORM = 20

Findings = dict[str, Any]


def audit(
    matrix: Matrix,
    priors: bool,
    groups: Sequence[str] = (),
    by_score: bool = False,
    seed: int = 0,
    short_size: int | None = None,
) -> Findings:
    cells, notes = matrix.cells, list(matrix.notes)
    bias = _bias(matrix, groups, by_score, seed) if groups else None
    rates = np.nanmean(cells, axis=0)
    kept = varying_items(cells)
    findings: Findings = {
        "models": len(matrix.models),
        "items": len(matrix.items),
        "pass_rate": float(np.nanmean(cells)),
        "saturated": bool(np.nanmean(cells) >= SATURATED_SET - 1e-9),
        "missing_cells": int(np.isnan(cells).sum()),
        "unscored": matrix.unscored,
        "fitted_items": len(kept),
        "verdict": "too_few_models",
        "provisional": len(cells) < FEWEST_FOR_A_FIRM_VERDICT,
        "priors": priors,
        "fits": {},
        "dif": bias,
        "reliability": None,
        "trait_correlations": None,
        "short_form": None,
        "by_item": [
            {"item": item, "trait": matrix.traits.get(item), "pass_rate": float(rate)}
            | {"saturated": bool(rate >= SATURATED_ITEM - 1e-9), "difficulty": None, "discrimination": None}
            for item, rate in zip(matrix.items, rates, strict=True)
        ],
        "by_model": [
            {"model": model, "group": matrix.groups.get(model), "pass_rate": float(rate)}
            | {"ability": None, "error": None}
            for model, rate in zip(matrix.models, np.nanmean(cells, axis=1), strict=True)
        ],
        "notes": notes,
    }
    if min(len(cells), len(kept)) >= FEWEST_TO_FIT:
        names, trait_of = _traits([matrix.traits.get(matrix.items[index], "") for index in kept], notes)
        candidates = compare_models(cells, kept, trait_of, matrix.family_numbers(), priors, seed)
        _add_comparison(findings, candidates, names)
        _add_estimates(findings, candidates[BASELINE].fit, kept)
        size = min(short_size, len(kept)) if short_size else min(_SHORT_FORM, (len(kept) + 1) // 2)
        if short_size and size < short_size:
            notes.append(f"The short form has {size} items, not {short_size}: no more of them vary enough.")
        is_balanced = "traits" in candidates and candidates["traits"].beats_one_trait
        labels = [matrix.traits.get(item, "") if is_balanced else "" for item in matrix.items]
        strata = np.unique(labels, return_inverse=True)[1]
        findings["short_form"] = _short_form(matrix, candidates[BASELINE].fit, kept, strata, size)
        has_enough = len(cells) >= FEWEST_FOR_A_VERDICT
        heldout = heldout_ranking(cells, matrix.family_numbers(), strata, size, priors, seed) if has_enough else None
        findings["short_form"] |= {"heldout": heldout, "balanced": bool(is_balanced)}
    return findings


def _traits(labels: list[str], notes: list[str]) -> tuple[list[str], Indices | None]:
    names, trait_of = np.unique(labels, return_inverse=True)
    if 2 <= len(names) <= _MOST_TRAITS and "" not in names:
        return names.tolist(), trait_of
    if any(labels):
        notes.append(f"The traits were not fitted: that needs 2 to {_MOST_TRAITS}, and one for each item that varies.")
    return [], None


def _add_comparison(findings: Findings, candidates: dict[str, Candidate], traits: list[str]) -> None:
    for name, candidate in candidates.items():
        fit = candidate.fit
        findings["fits"][name] = {"log_lik": fit.log_lik, "parameters": fit.parameters, "converged": fit.converged}
        findings["fits"][name] |= {key: value for key, value in vars(candidate).items() if key != "fit"}
    if findings["models"] >= FEWEST_FOR_A_VERDICT:
        is_beaten = any(candidate.beats_one_trait for candidate in candidates.values())
        findings["verdict"] = "several_traits" if is_beaten else "one_trait"
    if traits:
        findings["trait_correlations"] = {"traits": traits, "matrix": candidates["traits"].fit.correlations.tolist()}


def _add_estimates(findings: Findings, fit: Fit, kept: Indices) -> None:
    abilities, errors = fit.abilities[:, 0], np.sqrt(fit.variances[:, 0])
    for entry, ability, error in zip(findings["by_model"], abilities, errors, strict=True):
        entry |= {"ability": float(ability), "error": float(error)}
    for index, slope, intercept in zip(kept, fit.slopes, fit.intercepts, strict=True):
        difficulty = float(-intercept / slope) if abs(slope) > 1e-3 else None
        findings["by_item"][index] |= {"difficulty": difficulty, "discrimination": float(slope)}
    findings["reliability"] = float(abilities.var() / (abilities.var() + (errors**2).mean() + 1e-12))


def _short_form(matrix: Matrix, fit: Fit, kept: Indices, strata: Indices, size: int) -> Findings:
    best = most_informative(fit, size, kept, strata)
    form = ShortForm(
        items=[matrix.items[index] for index in kept[best]],
        slopes=fit.slopes[best].tolist(),
        intercepts=fit.intercepts[best].tolist(),
        abilities=sorted(fit.abilities[:, 0].tolist()),
        measure=matrix.measure,
        split=matrix.split,
        cutoff=matrix.cutoff,
        benchmark_hash=matrix.benchmark_hash,
    )
    filled = filled_in(matrix.cells)
    short, whole = filled[:, kept[best]].mean(axis=1), filled.mean(axis=1)
    correlation = float(np.corrcoef(short, whole)[0, 1]) if min(short.std(), whole.std()) > 1e-9 else None
    return form.model_dump() | {"correlation": correlation}


def _bias(matrix: Matrix, groups: Sequence[str], by_score: bool, seed: int) -> Findings:
    labels = np.array([matrix.groups.get(model, "") for model in matrix.models])
    sizes = Counter(filter(None, labels.tolist()))
    if len(groups) != 2 or groups[0] == groups[1]:
        raise InputError("--groups takes two different groups, as A,B.")
    for name in groups:
        if name not in sizes:
            advice = suggestion(name, sizes) or "Add a `group` column, or give one with --models."
            raise InputError(f"No model is in the group {name!r}. {advice}")
    rows = np.isin(labels, groups)
    families = matrix.family_numbers()[rows]

    def test(columns: list[int]) -> Findings:
        items = [matrix.items[index] for index in columns]
        return item_bias(matrix.cells[rows][:, columns], items, labels[rows] == groups[1], families, by_score, seed)

    members: dict[str, list[int]] = {}
    for index, item in enumerate(matrix.items):
        members.setdefault(matrix.traits.get(item, ""), []).append(index)
    within = {trait: test(own) for trait, own in members.items() if trait and 1 < len(own) < len(matrix.items)}
    return {
        "groups": {name: sizes[name] for name in groups},
        "matched_on": "total score" if by_score else "ability bands",
        "has_families": bool(matrix.families),
        **test(list(range(len(matrix.items)))),
        "within_traits": within,
    }
