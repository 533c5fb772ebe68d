import json
from urllib.parse import quote, quote_plus

import pytest

from agentsim.core.secrets import Secrets, hide_secrets, is_plain_words

KEY = 'sk/planted+1 "é'


@pytest.mark.parametrize(
    "spelt", [KEY, quote(KEY, safe=""), quote(quote(KEY)), quote_plus(KEY), json.dumps(KEY)[1:-1].replace("/", "\\/")]
)
def test_a_key_is_hidden_however_it_is_escaped(spelt):
    assert Secrets([KEY]).hide(f"Bad {spelt}, or {spelt}") == "Bad [key], or [key]"


def test_a_key_that_starts_with_another_is_hidden_whole_and_no_key_hides_nothing():
    assert Secrets(["sk-1234", "sk-1234-more"]).hide("sk-1234-more") == "[key]"
    assert Secrets([""]).hide("Fine") == "Fine"


@pytest.mark.parametrize("name", ["MY_API_KEY", "my_token", "SECRET_OF_MINE", "DB_PASSWORD"])
def test_keys_of_eight_characters_or_more_are_hidden_whether_given_or_in_the_environment(name, monkeypatch):
    monkeypatch.setenv(name, "a1b2c3d4")
    monkeypatch.setenv("MY_COLOUR", "turquoise")
    assert (
        hide_secrets("a1b2c3d4 e5f6g7h8 x1y2z3w turquoise", ["e5f6g7h8", "x1y2z3w"]) == "[key] [key] x1y2z3w turquoise"
    )


def test_only_a_few_plain_words_pass_for_a_placeholder():
    assert is_plain_words("not-needed") and is_plain_words("a" * 15)
    assert not is_plain_words("sk-a1b2c3") and not is_plain_words("a" * 16)
