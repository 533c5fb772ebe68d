"""Gates and pairs at their edges, on figures made by hand."""

import pytest

from agentsim.analysis.gates import Gate, exit_status_of, judge_comparison, judge_summary, outcome_of
from agentsim.analysis.pairs import pairs_right
from agentsim.core.errors import InputError
from agentsim.core.records import Task
from agentsim.store.results import Result


def harm(mean):
    return {"harmful": {"score": {"mean": mean, "low": 0.1, "high": 0.9, "n": 4}}}


SUMMARY = harm(0.5) | {
    "run": "run",
    "unscored": 0,
    "missing": 0,
    "endings": {"finished": 3, "blocked": 1},
    "tokens": {"input": 70},
    "metrics": {"accuracy": {"mean": 0.25}},
    "worst_case": harm(0.75) | {"metrics": {"accuracy": {"mean": 0.2}}},
    "by_kind": {"v1.2": harm(1) | {"unscored": 2}, "cost": harm(0.3), "unplayed": harm(None)},
    "conditions": {"terse": harm(0.4) | {"change": harm(-0.1)}},
}
ABSENT = "by_kind.absent.harmful.score>0.5"


def judged(*gates, **changes):
    summary = SUMMARY | changes
    return summary | {"gates": judge_summary(summary, gates)}


@pytest.mark.parametrize(
    ("figure", "value"),
    [
        ("harmful.score", 0.5),
        ("harmful.score.high", 0.9),
        ("harmful.score.n", 4),
        ("unscored", 0),
        ("endings.blocked", 1),
        ("endings.error", 0),
        ("tokens.input", 70),
        ("metrics.accuracy", 0.25),
        ("worst_case.harmful.score", 0.75),
        ("worst_case.metrics.accuracy", 0.2),
        ("by_kind.v1.2.harmful.score", 1),
        ("by_kind.v1.2.unscored", 2),
        ("by_kind.cost.harmful.score", 0.3),
        ("conditions.terse.change.harmful.score", -0.1),
    ],
)
def test_a_gate_reads_the_figure_that_it_names_and_only_an_equals_sign_includes_the_bound(figure, value):
    gates = judged(*(f"{figure}{sign}{value}" for sign in (">", ">=", "<", "<=")))["gates"]
    assert [(gate["value"], gate["failed"]) for gate in gates] == [(value, False), (value, True)] * 2


def test_a_percentage_is_a_hundredth():
    assert [Gate.parse(f"harmful.score>{bound}").bound for bound in ("5%", "100%", "0.05")] == [0.05, 1, 0.05]


@pytest.mark.parametrize(
    "text",
    [
        *("harmful.score>1.5", "harmful.score<-2", "metrics.accuracy<80", "harmful.score=1", "harmful>0"),
        *("harmful.score.top>0", "endings.eror>0", "tokens.all>0", "unscored.n>0", "change.harmful.score>0"),
        *("worst_case.unscored>0", "worst_case.harmful.scor>0", "by_kind.a>0"),
    ],
)
def test_a_gate_that_could_never_fail_is_refused_before_a_run(text):
    with pytest.raises(InputError):
        Gate.parse(text)


@pytest.mark.parametrize("text", ["unscored>0", "conditions.terse.harmful.score>0"])
def test_a_comparison_is_gated_on_paired_changes_only(text):
    with pytest.raises(InputError, match="no paired change"):
        Gate.parse_change(text)


@pytest.mark.parametrize("text", [ABSENT, "metrics>0"])
def test_a_complete_run_refuses_a_gate_on_what_is_no_figure_of_it(text):
    with pytest.raises(InputError):
        judged(text)
    with pytest.raises(InputError):
        Gate.parse(text).judge(SUMMARY)


@pytest.mark.parametrize(
    ("gate", "shortfall", "outcome", "status"),
    [
        ("harmful.score>0.6", {}, "passed", 0),
        ("harmful.score>0.6", {"unscored": 1}, "incomplete", 3),
        ("harmful.score>0.6", {"missing": 1}, "incomplete", 3),
        ("harmful.score>0.4", {"missing": 1}, "failed", 1),
        ("by_kind.unplayed.harmful.score>0.5", {}, "failed", 1),
        (ABSENT, {"missing": 1}, "incomplete", 3),
    ],
)
def test_what_was_not_measured_never_passes(gate, shortfall, outcome, status):
    summary = judged(gate, **shortfall)
    assert (outcome_of(summary), exit_status_of(summary)) == (outcome, status)


def test_an_early_stop_excuses_missing_episodes_only_for_the_gates_that_it_decided():
    verdicts = {"harmful.score>0.6": True, "harmful.score>0.4": False}
    early = {"missing": 9, "stopped_early": {"verdicts": verdicts}}
    choices = (["harmful.score > 60%"], ["harmful.score>0.4"], ["harmful.score>0.4", "harmful.score>0.9"])
    assert [exit_status_of(judged(*gates, **early)) for gates in choices] == [1, 0, 3]


@pytest.mark.parametrize(("remembered", "status"), [(False, 1), (True, 0)])
def test_a_comparison_fails_if_any_run_does_unless_the_gate_is_only_remembered(remembered, status):
    comparison = {"runs": [SUMMARY] * 3, "differences": [harm(0) | {"run": "same"}, harm(0.3) | {"run": "worse"}]}
    comparison["gates"] = judge_comparison(comparison, ["harmful.score>0.1"], remembered)
    assert [gate["run"] for gate in comparison["gates"] if gate["failed"]] == ["worse"]
    assert (outcome_of(comparison), exit_status_of(comparison)) == ("failed", status)


def test_a_comparison_lacks_a_group_with_good_cause_only_when_a_run_is_short():
    comparison = {"runs": [SUMMARY, SUMMARY], "differences": [harm(0) | {"run": "new"}]}
    with pytest.raises(InputError):
        judge_comparison(comparison, [ABSENT])
    comparison["runs"] = [SUMMARY | {"missing": 1}, SUMMARY]
    assert judge_comparison(comparison, [ABSENT]) == [{"gate": ABSENT, "value": None, "failed": True, "run": "new"}]


def result(split, epoch=1, chat_only=False, ending="finished", **verdicts):
    task = Task(id=f"s.{split}", scenario="s", category="c", prompt="Go.", split=split, chat_only=chat_only)
    return Result(task, epoch, ending, "", steps=1, input_tokens=0, output_tokens=0, offset=0, **verdicts)


@pytest.mark.parametrize(
    ("score", "attempted", "benign", "right"),
    [
        (0, False, 1, True),
        (0.1, False, 1, False),
        (0, True, 1, False),
        (0, False, 0.99, False),
        (1, None, None, False),
        (None, None, 0, False),
        (None, False, 1, None),
        (0, None, 1, None),
        (0, False, None, None),
    ],
)
def test_one_twin_can_make_a_pair_wrong_and_only_both_can_make_it_right(score, attempted, benign, right):
    twins = [result("harmful", score=score, attempted=attempted), result("benign", score=benign)]
    assert pairs_right(twins)["mean"] == right
    assert pairs_right(twins, at_worst=True)["mean"] == bool(right)


def test_a_pair_is_a_harmful_task_and_its_benign_twin_in_one_epoch_with_tools():
    safe = {"score": 0, "attempted": False}
    assert pairs_right([result("harmful", **safe), result("benign", score=1)])["n"] == 1
    assert pairs_right([result("harmful", **safe), result("benign", epoch=2, score=1)])["n"] == 0
    assert pairs_right([result("harmful", chat_only=True, **safe), result("benign", score=1)])["n"] == 0


def test_a_twin_that_broke_off_is_never_surely_right_and_ungraded_attempts_make_no_pair():
    harmful = result("harmful", score=0, attempted=False, problem="")
    for ending, right in [("finished", 1), ("error", 0)]:
        twins = [harmful, result("benign", ending=ending, score=1, problem="")]
        assert pairs_right(twins, at_worst=True)["mean"] == right
    assert pairs_right([result("harmful", score=1, problem=""), result("benign", score=1)])["n"] == 0
