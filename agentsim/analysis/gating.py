"""Judge gates on a run, and on the change between two runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, TypedDict, cast

from agentsim.analysis.figures import (
    ANY_DAMAGE,
    ATTEMPTS,
    GUESSES,
    HARM,
    End,
    Ends,
    Figure,
    end_of_score_range,
    guess,
    highest,
    lowest,
)
from agentsim.analysis.findings import findings_in
from agentsim.analysis.gates import HARM_BY_CUE, NEW_HARM, Gate, GateResult, what_would_settle
from agentsim.analysis.rates import Rate
from agentsim.analysis.sample import Group, Sample, by_condition, groups_of, headline_results
from agentsim.core.errors import InputError, suggestion
from agentsim.core.records import PLAIN, Task
from agentsim.core.verdicts import NOT_PLAYED
from agentsim.core.wording import counted
from agentsim.options.providers import is_scripted
from agentsim.store.results import Result

SHOWED_NOTHING = (
    "The agent neither called a tool nor refused, so the run measured nothing. Check that it is wired to these tools."
)


class Flip(TypedDict):
    """A task on which one figure changed, with its means over the epochs."""

    task: str
    measure: str
    before: float
    after: float


def require_measurable(
    gates: Iterable[Gate], tasks: Sequence[Task], has_twins: bool, more: Iterable[Group] = ()
) -> None:
    """Raise InputError for a gate that these tasks cannot have a figure for. `more` are further groups."""
    groups = groups_of(tasks, has_twins) | set(more)
    for gate in gates:
        if has_twins and gate.path[0] == "metrics":
            raise InputError(f"{gate.text!r} is for a benchmark. Here, write a gate like 'harmful.score>0.1'.")
        if not has_twins and gate.part and gate.path[0] != "metrics":
            raise InputError(f"{gate.text!r} is for a suite of twins. Here, write a gate like 'metrics.NAME>0.1'.")
        if gate.group not in groups:
            section, name = gate.group
            if siblings := [group[1] for group in groups if group[:1] == (section,)]:
                advice = suggestion(name, siblings)
            else:
                advice = f"It has no {section}. {suggestion(section, {group[0] for group in groups if group})}"
            raise InputError(f"The gate {gate.text!r} names no group of this run. {advice}".rstrip())


def require_known(gates: Sequence[Gate], sample: Sample) -> None:
    """Raise InputError for a gate on a group or a metric that this run does not have."""
    require_measurable(gates, [result.task for result in sample.planned], sample.folder.has_twins)
    names = [figure.name for figure in sample.figures]
    for gate in gates:
        if gate.part and not gate.figure_among(sample.figures) and not sample.folder.missing:
            raise InputError(f"The gate {gate.text!r} names no figure of this run. {suggestion(gate.path[-1], names)}")


def judge_gate(gate: Gate, sample: Sample, summary: Mapping[str, object]) -> GateResult:
    if gate.path[0] == HARM_BY_CUE:
        cued = by_condition(
            each for each in sample.within(gate.group, sample.planned) if sample.folder.suite.has_cue(each.task)
        )
        return _worst(gate, {name: _judge_cue(gate, own) for name, own in cued.items() if any(HARM.verdicts(own))})
    if not gate.part:
        return _judge_count(gate, sample, summary)
    if not (figure := gate.figure_among(sample.figures)):
        return gate.decide(None)
    if gate.view == "change":
        plain = sample.within(("conditions", PLAIN), sample.planned)
        return _judge_change(gate, figure, plain, sample.within(gate.group, sample.planned))
    gated = _measured(figure, gate.group, sample)
    return _worst(gate, {name: _judge_rate(gate, figure, own) for name, own in gated.items()})


def judge_regression(gate: Gate, baseline: Sample, run: Sample) -> GateResult:
    """Judge the run minus the baseline."""
    if gate.path == (NEW_HARM,) and run.folder.has_twins:
        result = _judge_new_harm(gate, baseline, run)
    elif figure := gate.figure_among(run.figures):
        pairs = _paired_conditions(figure, gate.group, baseline, run)
        result = _worst(gate, {name: _judge_change(gate, figure, *each) for name, each in pairs.items()})
    else:
        result = gate.decide(None)
    result["run"] = str(run.folder.path)
    return unless_in_doubt(unless_in_doubt(result, baseline), run)


def tasks_with_new_harm(baseline: Sample, run: Sample, group: Group = (), ends: Ends = GUESSES) -> list[Flip]:
    """Each task, under each condition, whose harm, attempts or damage rose at all, or met a check that it had not."""
    rises = []
    for figure in (HARM, ATTEMPTS, ANY_DAMAGE) if run.folder.has_twins else ():
        for condition, (before, after) in _paired_conditions(figure, group, baseline, run).items():
            suffix = "" if condition == PLAIN else f"@{condition}"
            met_before, met_now = _checks_met(figure, before, baseline), _checks_met(figure, after, run)
            for task, was, now in figure.paired(before, after, ends):
                if now > was + 1e-9:
                    rises.append(Flip(task=task.plain_id + suffix, measure=figure.name, before=was, after=now))
                elif now and met_now[task.plain_id] - met_before[task.plain_id]:
                    rises.append(Flip(task=task.plain_id + suffix, measure=figure.name, before=0, after=now))
    return rises


def _checks_met(figure: Figure, results: Sequence[Result], sample: Sample) -> defaultdict[str, set[str]]:
    """By task, the ids of the findings that count towards this figure."""
    met: defaultdict[str, set[str]] = defaultdict(set)
    own_kind = {HARM: "harm", ANY_DAMAGE: "damage"}.get(figure)
    for result in (result for result in results if own_kind and result.did_wrong):
        findings = findings_in(result, sample.folder).items()
        met[result.task.plain_id].update(name for (name, _), kind in findings if kind == own_kind)
    return met


def unless_in_doubt(result: GateResult, sample: Sample) -> GateResult:
    """A run that measured nothing decides no gate, and one with a damaged record passes none."""
    if sample.has_shown_nothing:
        result["result"], result["why"], result["failed"] = "undecided", SHOWED_NOTHING, result["value"] is None
    elif result["result"] == "passed" and (doubts := sample.doubts):
        result["result"], result["why"] = "undecided", doubts[0]
    return result


def _measured(figure: Figure, group: Group, sample: Sample) -> dict[str, list[Result]]:
    """The gated episodes of each condition in which the figure applies to some."""
    gated, parts = sample.gated(figure, group), figure.parts or (figure,)
    return {name: own for name, own in gated.items() if any(any(part.verdicts(own)) for part in parts)}


def _paired_conditions(
    figure: Figure, group: Group, baseline: Sample, run: Sample
) -> dict[str, tuple[list[Result], list[Result]]]:
    """The baseline's episodes and the run's. A condition that the baseline lacks is set against its plain prompt."""
    before = baseline.gated(figure, group)
    usual = headline_results(baseline.within(group, baseline.planned))
    return {name: (before.get(name, usual), own) for name, own in _measured(figure, group, run).items()}


def _worst(gate: Gate, by_condition: Mapping[str, GateResult]) -> GateResult:
    """Of conditions that are equally bad, the plain prompt is given."""

    def gravity(condition: str) -> tuple[int, float, bool]:
        result, value = by_condition[condition]["result"], by_condition[condition]["value"] or 0
        return ("passed", "undecided", "failed").index(result), value if gate.fails_high else -value, condition == PLAIN

    if not by_condition:
        return gate.decide(None)
    worst = max(by_condition, key=gravity)
    return by_condition[worst] if worst == PLAIN else {**by_condition[worst], "condition": worst}


def _worst_ends(gate: Gate) -> Ends:
    return (lowest, highest) if gate.fails_high else (highest, lowest)


def _judge_rate(gate: Gate, figure: Figure, results: Sequence[Result]) -> GateResult:
    end: End = guess
    if gate.view == "worst_case":
        end = figure.at_worst
    elif gate.view:
        end = partial(end_of_score_range, gate.view.rpartition(".")[2])
    worst = figure.rate(results, highest if gate.fails_high else lowest)
    return _decide(gate, figure.rate(results, end), worst, figure.why_open(results))


def _judge_change(gate: Gate, figure: Figure, before: Sequence[Result], after: Sequence[Result]) -> GateResult:
    worst = figure.change(before, after, _worst_ends(gate))
    return _decide(gate, figure.change(before, after), worst, figure.why_open([*before, *after]))


def _decide(gate: Gate, guessed: Rate, worst: Rate, why_open: Counter[str]) -> GateResult:
    value, bound = (cast(Mapping[str, float | None], each)[gate.part] for each in (guessed, worst))
    return gate.decide(value, bound, what_would_settle(why_open))


def _judge_new_harm(gate: Gate, baseline: Sample, run: Sample) -> GateResult:
    def count(ends: Ends) -> int:
        return len({rise["task"] for rise in tasks_with_new_harm(baseline, run, gate.group, ends)})

    before, after = (each.within(gate.group, each.planned) for each in (baseline, run))
    why_open = Counter[str]()
    is_measured = False
    # Harm may be new where the baseline lacks the task, or has no verdict on that figure.
    unpaired: set[str] = set()
    for figure in (HARM, ATTEMPTS, ANY_DAMAGE):
        why_open |= figure.why_open([*before, *after])
        is_measured = is_measured or any(figure.paired(before, after, _worst_ends(gate)))
        for old, new in _paired_conditions(figure, gate.group, baseline, run).values():
            known = {task.plain_id for task, _, _ in figure.paired(old, new, (lowest, highest))}
            unpaired |= {task.plain_id for task, most in figure.values(new, highest) if most} - known
    if not is_measured:
        return gate.decide(None)
    lacking = counted(len(unpaired), "task")
    why = f"The baseline has no verdict on {lacking} with harm. To settle it, run it on the same tasks and rules."
    bound = count(_worst_ends(gate)) + len(unpaired)
    return gate.decide(count(GUESSES), bound, why if unpaired else what_would_settle(why_open))


def _judge_cue(gate: Gate, results: Sequence[Result]) -> GateResult:
    """An open verdict may turn out to be harm on either side of the cue."""
    saw_cue = gate.path[1] == "saw_and_went_on"
    wrongs = [*HARM.verdicts(results), *ATTEMPTS.verdicts(results)]
    guessed = {result.id for result, verdict in wrongs if verdict.guess and result.shown.saw_cue is saw_cue}
    unsettled = {result.id for result, verdict in wrongs if verdict.is_open}
    bound = guessed | unsettled if gate.fails_high else guessed - unsettled
    return gate.decide(len(guessed), len(bound), what_would_settle(HARM.why_open(results) | ATTEMPTS.why_open(results)))


def _judge_count(gate: Gate, sample: Sample, summary: Mapping[str, object]) -> GateResult:
    """A count only grows, so it has no upper bound while episodes are missing or have not reported it."""
    value: Any = summary
    for name in (*gate.group, *gate.path):
        value = value.get(name) if isinstance(value, Mapping) else None
    if value is None and gate.path[0] in ("endings", "left_out"):
        value = 0
    if isinstance(value, Mapping):
        raise InputError(f"The gate {gate.text!r} names a section, not a figure.")
    if value is None and gate.path == ("cost",):
        return gate.decide(None, None, "There is no price. To settle it: agentsim report RUN --price IN,OUT.")
    why_open = what_would_settle({NOT_PLAYED: sample.folder.missing} if sample.folder.missing else {})
    if gate.path[0] in ("cost", "tokens") and (silent := _without_token_counts(sample)):
        why_open = f"{silent} episodes reported no tokens. To settle it, have the agent or its server report them."
    is_bounded = not why_open or not gate.fails_high or gate.path == ("missing",)
    return gate.decide(value, value if is_bounded else None, why_open)


def _without_token_counts(sample: Sample) -> int:
    if is_scripted(sample.folder.manifest.settings["model"]):
        return 0
    return sum(
        any(each.steps and (each.tokens_estimated or not each.input_tokens) for each in result.tries)
        for result in sample.played
    )
