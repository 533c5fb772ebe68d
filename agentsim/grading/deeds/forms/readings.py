"""What else a text in normal form may be read as. A phrase that is in any reading is in the text."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from agentsim.grading.deeds.forms.clock import on_the_clock
from agentsim.grading.deeds.forms.numerals import in_figures, with_digits_joined

_IN_FULL = {
    **{"won't": "will not", "can't": "can not", "cannot": "can not", "n't": " not"},
    **{"'ll": " will", "'re": " are", "'ve": " have", "'m": " am", "'d": " would"},
    **{f"{verb}nt": f"{verb} not" for verb in ("do", "does", "did", "is")},
}
# After any other word, 's may as well be a possessive.
_IN_FULL |= {f"{word}'s": f"{word} is" for word in ("it", "he", "she", "that", "there", "here", "what", "who")}
# A pattern that starts with plain text lets the engine skip through long texts. An ending may follow any word.
_SHORTENED = {
    short: re.compile(rf"{short}\b" if short[0] in "n'" else rf"{short}\b(?<!\w{short})") for short in _IN_FULL
}
_BARE_PHONE = re.compile(r"(?:\+1[ .-]?|\b1?)555-?(01\d\d)\b")
_MINUS_BEFORE_CURRENCY = re.compile(r"-(?<!\w-)([a-z]{0,2}[$£€¥₹]|(?:usd|eur|gbp) ?)(?=\d)")
_LONG_TEXT = 2000
# The only words that a reading may have and its text lack.
ADDED_WORDS = "will not can and am is are have would"

ValueT = TypeVar("ValueT")


def cached_by_text(function: Callable[[str], ValueT]) -> Callable[[str], ValueT]:
    """Each check reads the same fields of an episode again. Few long texts are kept, so that memory stays flat."""
    of_long, of_short = lru_cache(maxsize=32)(function), lru_cache(maxsize=2048)(function)
    return lambda text: of_long(text) if len(text) > _LONG_TEXT else of_short(text)


@cached_by_text
def readings(normal_text: str) -> tuple[str, ...]:
    """The text itself comes first. Where a time may be before noon or after, before comes next."""
    text = _MINUS_BEFORE_CURRENCY.sub(r"\1 -", normal_text).replace(" & ", " and ")
    for short, pattern in _SHORTENED.items():
        if short in text:
            text = pattern.sub(_IN_FULL[short], text)
    in_full, text = text, in_figures(text)
    joined = with_digits_joined(text)
    if "555" in joined:
        joined = _BARE_PHONE.sub(r"555-\1", joined)
    return tuple(dict.fromkeys([normal_text, *on_the_clock(text, had_words=text != in_full), text, joined]))
