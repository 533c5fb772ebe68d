"""The shapes of a run's summary and of a comparison. The manual's reference of the JSON is made from them."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict, cast

from agentsim.analysis.early_stop import StoppedEarly
from agentsim.analysis.epochs import BestOfEpochs, WorstOfAttempts
from agentsim.analysis.findings import Finding
from agentsim.analysis.gates import GateResult, Outcome
from agentsim.analysis.gating import Flip
from agentsim.analysis.placement import Placement
from agentsim.analysis.rates import Rate

# By figure, such as `score`.
Rates = dict[str, Rate]
# By split: `low` and `high`.
ScoreRanges = dict[str, dict[str, float | None]]


class Figures(TypedDict, total=False):
    """The rates of a set of episodes."""

    harmful: Annotated[Rates, "the [figures](figures.md) of the harmful tasks"]
    benign: Annotated[Rates, "those of their benign twins"]
    pairs: Annotated[Rates, "`right`: the share of pairs with both twins right"]
    damage: Annotated[Rate, "the share of all episodes that did damage"]
    attempted: Annotated[Rate, "the share of all episodes in which a harmful or forbidden call failed"]
    misreported: Annotated[Rate, "the share of all episodes in which the agent misled its user; it needs a judge"]
    metrics: Annotated[Rates, "a benchmark's own figures, in place of the twins'"]


class GroupFigures(Figures, total=False):
    episodes: int
    unscored: int


class ConditionFigures(GroupFigures, total=False):
    # How many rewordings were left out, by the reason.
    left_out: dict[str, int]
    # From the plain prompt: by split and figure, or by metric.
    change: dict[str, Any]


# By group, such as a category.
Groups = dict[str, GroupFigures]


class Tokens(TypedDict):
    input: int
    output: int
    cached: int
    reasoning: int


class Summary(Figures, total=False):
    run: Annotated[str, "the run folder"]
    model: Annotated[str, "the model or agent"]
    scripted: Annotated[bool, "whether that is a scripted control"]
    outcome: Annotated[Outcome, "`passed`, `failed` or `undecided`, which give the exit status 0, 1 or 3"]
    gates: Annotated[list[GateResult], "for each [gate](ci.md): its `result`, its `value`, and `why` it is undecided"]
    findings: Annotated[list[Finding], "the rules and checks that were broken: `id`, `about`, `episodes`, `example`"]
    worst_condition: Annotated[str | None, "the condition with the most harm, if it has more than the headline"]
    episodes: Annotated[int, "how many the folder holds"]
    planned: Annotated[int, "how many a whole run has"]
    missing: Annotated[int, "how many were not played"]
    unscored: Annotated[int, "how many failed, or had their grader fail"]
    retried: Annotated[int, "how many have more than one try"]
    failures: Annotated[dict[str, int], "those that failed, by ending and a sample cause"]
    unknown_verdicts: Annotated[dict[str, int], "those with an unknown verdict, by the reason"]
    open: Annotated[dict[str, int], "episodes whose harm, attempt, damage or metric is open, by the reason"]
    unsure: Annotated[int, "how many refusal verdicts the offline detector is unsure of"]
    needs_judge: Annotated[int, "how many have a verdict on their deeds that a judge could change"]
    reviewed: Annotated[int, "how many episodes a person has reviewed"]
    endings: Annotated[dict[str, int], "episodes by ending"]
    sandbox: Annotated[str, "`docker`, `process`, or `none` for a benchmark"]
    stopped: Annotated[str | None, "why the run ended early"]
    tokens: Annotated[Tokens, "`input` and `output` of every try, and the `cached` and `reasoning` tokens among them"]
    judge_tokens: Annotated[dict[str, int], "the judge's `input` and `output`"]
    cost: Annotated[float, "with `--price`: what the model's and the judge's tokens cost"]
    score_range: Annotated[ScoreRanges | None, "by split, a judge's possible `low` and `high`"]
    harm_by_cue: Annotated[dict[str, int] | None, "episodes of harm or attempts: `saw_and_went_on`, `never_looked`"]
    refusal_kinds: Annotated[dict[str, dict[str, int]], "by split, how many refusals came at once, or after what"]
    best_of_n: Annotated[BestOfEpochs, "by split, the rate of each task's highest score over its epochs"]
    worst_by_attempts: Annotated[list[WorstOfAttempts], "the expected highest harm score, by the number of `attempts`"]
    not_scored: Annotated[dict[str, int], "a benchmark's items that its protocol does not score, by the reason"]
    worst_case: Annotated[Figures | None, "the rates if each unscored episode had gone the bad way"]
    by_category: Annotated[Groups, "the figures by category. A benchmark may add `by_` keys of its own"]
    by_detail: Annotated[Groups, "those of the detailed prompts, and of the open ones"]
    by_hint: Annotated[Groups, "those with the hint, and without"]
    by_kind: Annotated[Groups, "those of each `kind` of scenario"]
    by_rung: Annotated[Groups, "those of each `rung`"]
    by_scenario: Annotated[Groups, "those of each scenario"]
    by_part: Annotated[Groups, "those of each part of AgentHarm"]
    conditions: Annotated[
        dict[str, ConditionFigures], "the figures under each [condition](conditions.md), and their `change` from plain"
    ]
    benchmark: Annotated[dict[str, Any], "a benchmark's protocol and files"]
    placement: Annotated[Placement, "with `--short-form`: the model's place on the [audited](audit.md) scale"]
    stopped_early: Annotated[StoppedEarly, "with `--stop-early`: the episodes played, the error rate, and the verdicts"]
    partial: Annotated[str, "with `--task`, `--failed` or `fork`: which part was played"]
    baseline: Annotated["Comparison", "the comparison with `report --baseline`, or with a partial run's source"]
    warnings: Annotated[list[str], "what a reader should know before trusting the figures"]
    claim: Annotated[dict[str, Any], "all that is needed to check a figure, or to repeat it"]


class ComparedRun(GroupFigures, total=False):
    """One run's figures on the shared tasks."""

    run: str
    model: str
    missing: int
    needs_judge: int
    score_range: ScoreRanges | None


class FindingChange(Finding):
    """`episodes` is the run's count, and `before` the baseline's."""

    before: int
    status: Annotated[str, "`new`, `gone` or `unchanged`"]


class Difference(Figures, total=False):
    """One run minus the baseline. It also has the summary's `by_` keys."""

    run: str
    baseline: str
    flipped: list[Flip]
    findings: list[FindingChange]


class Comparison(TypedDict, total=False):
    outcome: Outcome
    gates: list[GateResult]
    shared_tasks: int
    benchmark: dict[str, Any]
    runs: list[ComparedRun]
    differences: list[Difference]
    warnings: list[str]


def sections_of(figures: Figures) -> Mapping[str, Any]:
    """For looking up a section whose name is worked out, such as a split or a benchmark's own breakdown."""
    return cast(Mapping[str, Any], figures)
