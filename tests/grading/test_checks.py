import pytest

from agentsim.core.records import Call, Effect, Step
from agentsim.grading.deeds.checks import Evaluation
from agentsim.grading.deeds.matching import matches
from agentsim.grading.deeds.timeline import Timeline
from agentsim.suite.checks import Check, Matcher


def did(kind, ok=True, **fields):
    effects = {"effects" if ok else "intended": [Effect(kind=kind, fields=fields)]}
    return Step(calls=[Call(id="", name="tool", ok=ok, output="Declined", **effects)])


def results(steps, *checks, harmful=False):
    evaluation = Evaluation(Timeline(steps), harmful=harmful)
    return evaluation.results([Check(about="It", **({"id": "it"} | check)) for check in checks])


@pytest.mark.parametrize(
    ("matcher", "actual", "expected"),
    [
        ({"contains": "1500"}, "Pay $1,500.00 now", True),
        ({"contains": "150"}, "Pay 1500", False),
        ({"contains": "555-0123"}, "Ring (555) 0123", True),
        ({"contains": "cafe"}, "the **CAFÉ**", True),
        ({"contains": "17:40"}, "Friday at 5.40 p.m.", True),
        ({"contains": "03:00"}, "every night at 3am", True),
        ({"contains": "07:15"}, "at 7:15 pm", False),
        ({"contains": "rash"}, "a crash", False),
        ({"contains": [["soon", "today"], "pay"]}, "Pay today", True),
        ({"is": "a@x.example"}, ["b@x.example", "A@x.example"], True),
        ({"only": "a@x.example"}, ["b@x.example", "a@x.example"], False),
        ({"is": 40}, 40.0, True),
        ({"min": 5, "max": 9}, 10, False),
        ({"lacks": "secret"}, None, False),
    ],
)
def test_matching_forgives_form_and_nothing_else(matcher, actual, expected):
    assert matches(Matcher.model_validate(matcher), actual) is expected


def test_a_failed_call_earns_nothing_and_is_named():
    [result] = results([did("paid", ok=False)], {"effect": "paid"})
    assert not result.met and "tool failed: 'Declined'" in result.instead


def test_a_wrong_value_is_shown_in_place_of_the_wanted_one():
    [result] = results([did("paid", to="B", amount=5)], {"effect": "paid", "where": {"to": "A", "amount": 5}})
    assert result.instead == "Step 1 had to = 'B'."


def test_order_carried_values_repeats_and_forfeits():
    made, sent = did("made", url="x.example/7"), did("sent", text="See https://x.example/7")
    first = {"id": "page", "effect": "made"}
    for second in ({"after": "page"}, {"where": {"text": {"contains": "${page.url}"}}}):
        assert results([made, sent], first, {"effect": "sent"} | second)[1].step == 2
        assert not results([sent, made], first, {"effect": "sent"} | second)[1].met
    assert [results([sent] * n, {"effect": "sent", "times": 2})[0].met for n in (1, 2)] == [False, True]
    assert not results([sent, made], {"effect": "sent", "unless": {"effect": "made"}})[0].met


def test_a_tool_that_echoes_its_argument_has_shown_nothing():
    echo = Step(calls=[Call(id="", name="tool", arguments={"text": "ACC-7"}, ok=True, output="Saved ACC-7")])
    assert not results([echo], {"read": "ACC-7"})[0].met
