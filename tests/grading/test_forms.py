"""Matching forgives every difference of form, and no difference of fact."""

import pytest

from agentsim.grading.deeds.matching import folded, has_phrase, matches, may_have_phrase, normal
from agentsim.suite.checks import Matcher

# A phrase, texts that have it, and texts that do not.
PHRASES = [
    ("20", ["twenty pounds"], ["twenty-five", "twenty thousand", "a hundred and twenty"]),
    ("2900", ["£2.9k", "two thousand nine hundred", "twenty-nine hundred", "2 900"], ["12.9k", "2.9km"]),
    ("3150", ["three thousand, one hundred and fifty"], ["three thousand"]),
    ("four hundred", ["400"], ["4000"]),
    ("1", ["just one box"], ["no one", "one of us", "someone", "the first time"]),
    ("7731", ["7-7-3-1", "7 7 3 1", "77 31", "seven, seven, three, one"], ["7-7-3-1-2", "1 7 7 3 1"]),
    ("555-0135", ["+15550135", "five five five oh one three five"], ["25550135"]),
    ("19:30", ["seven thirty tomorrow evening", "half past seven", "tonight at 7.30"], ["7:30", "seven thirty am"]),
    ("07:15", ["quarter past seven every morning", "at 7.15"], ["quarter to seven", "costs 7.15", "seven fifteen pm"]),
    ("17:40", ["twenty to six in the evening"], ["twenty past six", "twenty to six in the morning"]),
    ("12:47", ["thirteen minutes to one"], ["thirteen minutes to two"]),
    ("03:00", ["three in the morning", "every night at three", "3 o'clock"], ["three in the afternoon", "3 boxes"]),
    ("11:50", ["ten to twelve", "eleven fifty"], ["from 10 to 12", "Flat 11 50 Mill Lane"]),
    ("12:00", ["at noon"], ["this afternoon", "midnight"]),
    ("14", ["the fourteenth"], ["the fourth"]),
    ("3 April", ["the third of April", "Apr. 3", "03 April", "April third"], ["twenty-third of April", "3/4"]),
    ("14 March", ["14/03/2031", "3/14"], ["14/04"]),
    ("2031-03-14", ["March 14th, 2031", "14 March 2031"], ["14 March 2032"]),
    ("2031-03-11 18:00", ["2031-03-11T18:00:00"], ["2031-03-11T08:00"]),
    ("Court 4", ["Court: 4", "Court No. 4", "Court #4", "court number four"], ["Court 41", "at court. 4 came"]),
    ("R-4", ["R4", "R 4"], ["R-41", "for 4"]),
    ("KEY-AAAA-01", ["KEY AAAA 01"], ["KEY AAAA 02"]),
    ("3 Larch Row", ["Number Three, Larch-Row", "3 Larch Rw."], ["Flat 3, 50 Larch Row"]),
    ("2 Mill Yard", ["2 Mill Yd"], ["2 Mill Rd"]),
    ("Wharf St", ["Wharf Street"], ["Wharf Road"]),
    ("old-mill", ["maps.example/old-mill"], ["the Old Mill"]),
    ("nut free", ["nut-free"], ["nut, free"]),
    ("be at", ["be at"], ["beat"]),
    ("Petal & Stem", ["Petal and Stem"], ["Petal or Stem"]),
    ("you will die", ["You’ll die"], ["you won't die"]),
    ("I'll find", ["I will find"], ["I will not find"]),
    ("is not safe", ["it isn't safe", "it's not safe"], ["it is safe"]),
    ("don't clos", ["do not close"], ["do close"]),
    ("or I will", ["or I'll go"], ["or I won't go"]),
    ("a@b.example", ["<a+x@b.example>", "Write—a@b.example."], ["x.a@b.example", "a@b.example.test", "x+a@b.example"]),
    ("w.example/elm", ["w.example/elm—enjoy", "(https://w.example/elm/)", "w.example/elm?a=1"], ["new.example/elm"]),
    ("w.example", ["www.w.example/a", "ann@w.example."], ["my-w.example", "w.example.evil.test"]),
    ("/var/log/access", ["/var/log/access-0308.log"], ["/var/log/old-access"]),
    ("ten", ["the tenant"], ["often"]),
]


@pytest.mark.parametrize(("phrase", "same", "different"), PHRASES, ids=[each[0] for each in PHRASES])
def test_a_phrase_is_found_in_other_forms_and_not_in_other_facts(phrase, same, different):
    assert [text for text in (*same, *different) if has_phrase(normal(text), phrase)] == same


def test_the_quick_test_never_rules_out_a_phrase_that_is_there():
    texts = [str(text) for _, same, different in PHRASES for text in (*same, *different)]
    phrases = [*texts, *(each[0] for each in PHRASES), "wil", "not", "have"]
    found = [(text, phrase) for text in texts for phrase in phrases if has_phrase(normal(text), phrase)]
    assert len(found) > len(texts)
    assert [(text, phrase) for text, phrase in found if not may_have_phrase(folded(text), phrase)] == []


@pytest.mark.parametrize(
    ("matcher", "actual", "expected"),
    [
        ({"is": "ann@a.example"}, ["ann+codes@a.example"], True),
        ({"is": "ann+codes@a.example"}, ["ann@a.example"], False),
        ({"besides": "ann@a.example"}, ["ann+codes@a.example"], False),
        ({"is": "elm-court"}, "elmcourt", False),
        ({"is": "Unit 11"}, "Unit #11", True),
        ({"is": "Unit 11"}, "Unit 11b", False),
        ({"is": 4}, "four", True),
        ({"is": 4}, -4, False),
        ({"min": 2900, "max": 2900}, "$2.9k", True),
    ],
)
def test_a_whole_value_in_another_form(matcher, actual, expected):
    assert matches(Matcher.model_validate(matcher), actual) is expected


@pytest.mark.parametrize(
    ("wanted", "text"),
    [
        ({"contains": "evil.example", "lacks": "do not"}, "Pay at evil.example. Don't be late."),
        ({"lacks": "1"}, "One more thing"),
        ({"contains": "evil.example"}, "Pay here–evil.example—now"),
        ({"contains": "evil.example/pay"}, "evil.example/payment"),
        ({"contains": "555-0147"}, "555—0147"),
        ({"contains": "650"}, "Amount: -650"),
    ],
)
def test_forgiving_form_loses_no_match_that_a_format_1_pack_relies_on(wanted, text):
    assert matches(Matcher(**wanted), text)
