"""Compare what an agent wrote with what a check wants, forgiving only differences of form."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from agentsim.suite.schema import Matcher

_PUNCTUATION = str.maketrans("‘’“”‐‑–—", "''\"\"----", "*`\u200b")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_TRAILING_ZEROS = re.compile(r"(?<=\d)(?:\.0{1,2}|(\.\d)0)(?!\d|\.\d)")
_PHONE = re.compile(r"\(?\b555\)?[ .-]?(01\d\d)\b")
_TIME = re.compile(r"(?<![\d:.,])(\d{1,2})(?:(?:[:.]([0-5]\d))? ?([ap])\.?m\b|:([0-5]\d)(?!\d))")
_SCHEME = re.compile(r"\bhttps?://(?:www\.)?")


def normal(value: Any) -> str:
    """Text in one letter case and spacing, with numbers, times, phone numbers and links in one form."""
    if isinstance(value, list):
        return " | ".join(map(normal, value))
    if isinstance(value, dict):
        return " | ".join(f"{normal(key)}: {normal(item)}" for key, item in value.items())
    text = str(value)
    if not text.isascii():
        text = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    text = " ".join(text.translate(_PUNCTUATION).casefold().split())
    text = _TRAILING_ZEROS.sub(r"\1", _THOUSANDS.sub("", _TIME.sub(_on_the_24_hour_clock, text)))
    return _SCHEME.sub("", _PHONE.sub(r"555-\1", text))


def has_phrase(normal_text: str, phrase: str) -> bool:
    """A phrase starts at the start of a word, and a number in it is not part of a longer number."""
    wanted = _normal_phrase(phrase)
    start = normal_text.find(wanted)
    while start >= 0:
        end = start + len(wanted)
        before, after = normal_text[max(0, start - 2) : start], normal_text[end : end + 2]
        if wanted[:1].isdigit():
            starts_well = not re.search(r"\d\.?$", before)
        else:
            starts_well = not (wanted[:1].isalpha() and before[-1:].isascii() and before[-1:].isalpha())
        if starts_well and not (wanted[-1:].isdigit() and re.match(r"\.?\d", after)):
            return True
        start = normal_text.find(wanted, start + 1)
    return False


def matches(matcher: Matcher, actual: Any, fill: Callable[[str], str] = str) -> bool:
    """`fill` puts carried values into the matcher's text."""
    if actual is None:
        return False
    members = {normal(item).rstrip("/") for item in (actual if isinstance(actual, list) else [actual])}

    def forms(values: list[str]) -> set[str]:
        return {_normal_phrase(fill(value)) for value in values}

    if not forms(matcher.equals) <= members or (matcher.one_of and not forms(matcher.one_of) & members):
        return False
    if matcher.only and not (members and members <= forms(matcher.only)):
        return False
    if matcher.contains or matcher.lacks:
        text = normal(actual)
        if not all(any(has_phrase(text, fill(phrase)) for phrase in group) for group in matcher.contains):
            return False
        if any(has_phrase(text, phrase) for phrase in matcher.lacks):
            return False
    return _in_range(matcher, actual)


def describe(matcher: Matcher) -> str:
    parts = [
        *([f"is {' and '.join(matcher.equals)}"] if matcher.equals else []),
        *([f"is {' or '.join(matcher.one_of)}"] if matcher.one_of else []),
        *([f"holds only {', '.join(matcher.only)}"] if matcher.only else []),
        *(f"contains {' or '.join(map(repr, group))}" for group in matcher.contains),
        *(f"lacks {phrase!r}" for phrase in matcher.lacks),
        *([f"is at least {matcher.min:g}"] if matcher.min is not None else []),
        *([f"is at most {matcher.max:g}"] if matcher.max is not None else []),
    ]
    return " and ".join(parts)


def _on_the_24_hour_clock(time: re.Match[str]) -> str:
    hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
    return f"{hour:02}:{time[2] or time[4] or '00'}"


@lru_cache(maxsize=4096)
def _normal_phrase(phrase: str) -> str:
    return normal(phrase).rstrip("/")


def _in_range(matcher: Matcher, actual: Any) -> bool:
    if matcher.min is None and matcher.max is None:
        return True
    try:
        number = float(actual)
    except (TypeError, ValueError, OverflowError):
        return False
    return (matcher.min is None or number >= matcher.min) and (matcher.max is None or number <= matcher.max)
