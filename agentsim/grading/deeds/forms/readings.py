"""What else a text in normal form may be read as. A phrase that is in any reading is in the text."""

import re
from functools import lru_cache

from agentsim.grading.deeds.forms.clock import on_the_clock
from agentsim.grading.deeds.forms.numerals import in_figures, with_digits_joined

_IN_FULL = {
    **{"won't": "will not", "can't": "can not", "cannot": "can not", "n't": " not", " & ": " and "},
    **{"'ll": " will", "'re": " are", "'ve": " have", "'m": " am", "'d": " would"},
    **{f"{verb}nt": f"{verb} not" for verb in ("do", "does", "did", "is")},
}
# After any other word, 's may as well be a possessive.
_IN_FULL |= {f"{word}'s": f"{word} is" for word in ("it", "he", "she", "that", "there", "here", "what", "who")}
_SHORTENED = re.compile(
    "|".join(rf"\b{short}\b" if short[0] not in "n' " else rf"{short}\b" for short in _IN_FULL if short != " & ")
    + "| & "
)
_SIGNS = ("'", " & ", "cannot", "dont", "doesnt", "didnt", "isnt")
_BARE_PHONE = re.compile(r"(?:\+1[ .-]?|\b1?)555-?(01\d\d)\b")
_MINUS_BEFORE_CURRENCY = re.compile(r"-(?<!\w-)([a-z]{0,2}[$£€¥₹]|(?:usd|eur|gbp) ?)(?=\d)")
LONG_TEXT = 2000
# The only words that a reading may have and its text lack.
ADDED_WORDS = "will not can and am is are have would"


def readings(normal_text: str) -> tuple[str, ...]:
    """The text itself comes first. Where a time may be before noon or after, before comes next."""
    return _readings_of_long_text(normal_text) if len(normal_text) > LONG_TEXT else _readings_of_short_text(normal_text)


def _readings(normal_text: str) -> tuple[str, ...]:
    text = _MINUS_BEFORE_CURRENCY.sub(r"\1 -", normal_text)
    if any(sign in text for sign in _SIGNS):
        text = _SHORTENED.sub(lambda short: _IN_FULL[short[0]], text)
    in_full, text = text, in_figures(text)
    joined = with_digits_joined(text)
    if "555" in joined:
        joined = _BARE_PHONE.sub(r"555-\1", joined)
    return tuple(dict.fromkeys([normal_text, *on_the_clock(text, had_words=text != in_full), text, joined]))


_readings_of_long_text = lru_cache(maxsize=32)(_readings)
_readings_of_short_text = lru_cache(maxsize=2048)(_readings)
