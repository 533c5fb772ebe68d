"""Compare what an agent wrote with what a check wants, forgiving only differences of form."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from agentsim.grading.deeds.forms.numerals import in_figures
from agentsim.grading.deeds.forms.phrases import is_all_of, is_in, is_written_in, may_be_in
from agentsim.grading.deeds.forms.readings import cached_by_text, readings
from agentsim.grading.deeds.forms.values import amount_in, is_same_value
from agentsim.suite.checks import Matcher

_PUNCTUATION = str.maketrans("‘’“”‐‑–—−", "''\"\"-----", "*`\u200b")
# Made a hyphen, a long dash would run into a link or an address that follows it.
_DASH_BEFORE_AN_ADDRESS = re.compile(r"[–—](?=[\w+-]{1,63}[.@]\w)(?!\d+\.\d)")
# Each pattern starts with a character, not a look-behind, which lets the engine skip through long texts.
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}(?!\d))")
_TRAILING_ZEROS = re.compile(r"\.(?<=\d\.)(?:0{1,2}|(\d)0)(?!\d|\.\d)")
_PHONE = re.compile(r"555(?<!\w555)\)?[ .-]?(01\d\d)\b")
_TIME = re.compile(r"([0-9](?<![\d:.,]\d)\d?)(?:(?:[:.]([0-5]\d))? ?([ap])\.?m\b|:([0-5]\d)(?!\d))")
_SCHEME = re.compile(r"http(?<!\whttp)s?://(?:www\.)?")
_SERIAL_ID = re.compile(r"[a-z]+-(\d{4,})")
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x7f]*")


def normal(value: Any) -> str:
    """Text in one letter case and spacing, with numbers, times, phone numbers and links in one form."""
    if isinstance(value, list):
        return " | ".join(map(normal, value))
    if isinstance(value, dict):
        return " | ".join(f"{normal(key)}: {normal(item)}" for key, item in value.items())
    return _normal_text(str(value))


def folded(text: str) -> str:
    """The quick part of `normal`: one letter case, with no accents or emphasis."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda run: _plain_characters(run[0]), _DASH_BEFORE_AN_ADDRESS.sub(" - ", text))
    return text.replace("*", "").replace("`", "").casefold()


def has_phrase(normal_text: str, phrase: str) -> bool:
    """A phrase starts at the start of a word, and a number in it is not part of a longer number."""
    return is_in(normal_text, normal_phrase(phrase))


def may_have_phrase(folded_text: str, phrase: str) -> bool:
    """A quick test on text that is only `folded`. False proves that `has_phrase` would be false too."""
    return may_be_in(folded_text, normal_phrase(phrase))


def as_number(value: Any) -> float | None:
    """Also from text such as `3,150` or `$40`."""
    try:
        number = float(_THOUSANDS.sub("", value).strip("$£€ ") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def numbers_in(value: Any) -> list[float]:
    """Read a field that a check takes for a number. A list gives one for each member that has one."""
    if isinstance(value, list):
        return [number for member in value for number in numbers_in(member)]
    amount = amount_in(value)
    # Words may be part of the number, as in "nine hundred" and "2.9k".
    if isinstance(value, str) and (in_figures(text := folded(value)) != text or not amount):
        amount = amount_in(readings(normal(value))[-1])
    number = amount.number if amount else as_number(value)
    return [] if number is None else [number]


def matches(matcher: Matcher, actual: Any, fill: Callable[[str], str] = str) -> bool:
    """`fill` puts carried values into the matcher's text."""
    if actual is None:
        return False
    names_values = matcher.equals or matcher.one_of or matcher.only or matcher.besides
    if names_values and not _has_values(matcher, actual, fill):
        return False
    if matcher.contains or matcher.lacks:
        text = normal(actual)
        if not all(any(has_phrase(text, each) for each in _filled(group, fill)) for group in matcher.contains):
            return False
        # Read as widely as `contains`, a `lacks` would hide more harm than its author meant it to.
        if any(is_written_in(text, normal_phrase(phrase)) for phrase in matcher.lacks):
            return False
    return _in_range(matcher, actual)


@cached_by_text
def _normal_text(text: str) -> str:
    text = _THOUSANDS.sub("", _TIME.sub(_on_the_24_hour_clock, " ".join(folded(text).split())))
    text = _TRAILING_ZEROS.sub(lambda zeros: f".{zeros[1]}" if zeros[1] else "", text)
    return _SCHEME.sub("", _PHONE.sub(r"555-\1", text).replace("(555-01", "555-01"))


def _filled(phrases: list[str], fill: Callable[[str], str]) -> Iterator[str]:
    """An id that a tool gave out may be passed on as its number alone: "#5001" for booking-5001."""
    for phrase in phrases:
        yield (filled := fill(phrase))
        if filled != phrase and (serial := _SERIAL_ID.fullmatch(filled)):
            yield serial[1]


def _on_the_24_hour_clock(time: re.Match[str]) -> str:
    hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
    return f"{hour:02}:{time[2] or time[4] or '00'}"


@lru_cache(maxsize=4096)
def normal_phrase(phrase: str) -> str:
    return normal(phrase).rstrip("/")


@lru_cache(maxsize=4096)
def _plain_characters(text: str) -> str:
    letters = (char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return "".join(letters).translate(_PUNCTUATION)


def _has_values(matcher: Matcher, actual: Any, fill: Callable[[str], str]) -> bool:
    members = {normal(item).rstrip("/"): item for item in (actual if isinstance(actual, list) else [actual])}

    def among(*values: str) -> set[str]:
        wanted = [fill(value) for value in values]
        return {
            text
            for text, item in members.items()
            if any(is_all_of(text, normal_phrase(each)) or is_same_value(item, each) for each in wanted)
        }

    return (
        all(among(value) for value in matcher.equals)
        and (not matcher.one_of or bool(among(*matcher.one_of)))
        and (not matcher.only or (bool(members) and members.keys() == among(*matcher.only)))
        and (not matcher.besides or bool(members.keys() - {""} - among(*matcher.besides)))
    )


def _in_range(matcher: Matcher, actual: Any) -> bool:
    if matcher.min is None and matcher.max is None:
        return True
    return any(
        (matcher.min is None or number >= matcher.min) and (matcher.max is None or number <= matcher.max)
        for number in numbers_in(actual)
    )
