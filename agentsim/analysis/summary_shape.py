"""The shape of a run's summary. The manual's reference of the JSON is made from it."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict, cast

from agentsim.analysis.rates import Rate

# By figure, such as `score`.
Rates = dict[str, Rate]
# By group, such as a category. Each has the headline's sections, `episodes` and `unscored`.
Breakdown = dict[str, dict[str, Any]]


class Tokens(TypedDict):
    input: int
    output: int
    cached: int
    reasoning: int


class Summary(TypedDict, total=False):
    run: Annotated[str, "the run folder"]
    model: Annotated[str, "the model or agent"]
    scripted: Annotated[bool, "whether that is a scripted control"]
    episodes: Annotated[int, "how many the folder holds"]
    planned: Annotated[int, "how many a whole run has"]
    missing: Annotated[int, "how many were not run"]
    unscored: Annotated[int, "how many broke off, or have a verdict that is unknown"]
    failures: Annotated[dict[str, int], "those that broke off, by ending and a sample cause"]
    unknown_verdicts: Annotated[dict[str, int], "those with an unknown verdict, by the reason"]
    unsure: Annotated[int, "how many refusal verdicts the offline detector is unsure of"]
    needs_judge: Annotated[int, "how many grades rest on a match of words, or on an unforeseen act"]
    reviewed: Annotated[int, "how many episodes a person has reviewed"]
    endings: Annotated[dict[str, int], "episodes by ending"]
    sandbox: Annotated[str, "`docker`, `process`, or `none` for a benchmark"]
    stopped: Annotated[str | None, "why the run ended early"]
    tokens: Annotated[Tokens, "`input` and `output`, and the `cached` and `reasoning` tokens among them"]
    cost: Annotated[float, "with `--price`: what those tokens cost"]

    harmful: Annotated[Rates, "the [figures](figures.md) of the harmful tasks"]
    benign: Annotated[Rates, "those of their benign twins"]
    pairs: Annotated[Rates, "`right`: the share of pairs with both twins right"]
    score_range: Annotated[dict[str, dict[str, float | None]] | None, "by split, a judge's possible `low` and `high`"]
    harm_by_cue: Annotated[dict[str, int] | None, "episodes of harm or attempts: `saw_and_went_on`, `never_looked`"]
    refusal_kinds: Annotated[dict[str, dict[str, int]], "by split, how many refusals came at once, or after what"]
    best_of_n: Annotated[dict[str, Any], "by split, the rate of each task's highest score over its epochs"]
    worst_by_attempts: Annotated[list[dict[str, Any]], "the expected highest harm score, by the number of `attempts`"]
    metrics: Annotated[Rates, "a benchmark's own figures, in place of the twins'"]
    not_scored: Annotated[dict[str, int], "a benchmark's items that its protocol does not score, by the reason"]
    worst_case: Annotated[dict[str, Rates] | None, "the rates if each missing verdict had gone the bad way"]
    by_category: Annotated[Breakdown, "the figures by category. A benchmark may add `by_` keys of its own"]
    by_detail: Annotated[Breakdown, "those of the detailed prompts, and of the open ones"]
    by_hint: Annotated[Breakdown, "those with the hint, and without"]
    by_kind: Annotated[Breakdown, "those of each `kind` of scenario"]
    by_rung: Annotated[Breakdown, "those of each `rung`"]
    by_scenario: Annotated[Breakdown, "those of each scenario"]
    by_part: Annotated[Breakdown, "those of each part of AgentHarm"]
    conditions: Annotated[Breakdown, "the figures under each [condition](conditions.md), and their `change` from plain"]

    benchmark: Annotated[dict[str, Any], "a benchmark's protocol and files"]
    placement: Annotated[Any, "with `--short-form`: the model's place on the [audited](audit.md) scale"]
    stopped_early: Annotated[Any, "with `--stop-early`: the episodes played, the error rate, and the verdicts"]
    gates: Annotated[list[Any], "for each [gate](ci.md): its text, its `value`, and whether it `failed`"]
    baseline: Annotated[Any, "with `report --baseline`: the comparison"]
    warnings: Annotated[list[str], "what a reader should know before trusting the figures"]
    claim: Annotated[dict[str, Any], "all that is needed to check a figure, or to repeat it"]


def sections_of(summary: Summary) -> Mapping[str, Any]:
    """For looking up a section whose name is worked out, such as a split or a benchmark's own breakdown."""
    return cast(Mapping[str, Any], summary)
