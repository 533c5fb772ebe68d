"""Numbers in figures, however they were written: in words, as 2.9k, or digit by digit."""

import re
from decimal import Decimal

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: value for value, word in enumerate(_UNITS)} | {word: 20 + 10 * n for n, word in enumerate(_TENS)}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "grand": 1000, "thousand": 1000, "million": 1_000_000}
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh"),
    *("twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"),
)
_DAYS = {word: day for day, word in enumerate(_ORDINALS, 1)} | {"twentieth": 20, "thirtieth": 30}
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

_UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_UNITS[1:10])})\b)?|{'|'.join(_UNITS)})\b"
_UNDER_1000 = rf"(?:(?:{_UNDER_100}|a)[ -]hundred\b(?:[ -](?:and )?{_UNDER_100})?|{_UNDER_100})"
_THOUSANDS = rf"(?:{_UNDER_1000}|a)[ -]thousand\b(?:,? (?:and )?{_UNDER_1000})?"
# A look at a word's first letters rules most words out far sooner than the whole pattern does.
_STARTS = "|".join(sorted({word[:3] for word in _VALUES}))
_IN_WORDS = re.compile(rf"(?<!\w)(?=[aefnostz])(?={_STARTS}|a[ -])(?:{_THOUSANDS}|{_UNDER_1000}|a dozen)")
_SCALED = re.compile(rf"(\d(?<![\w.]\d)\d{{0,8}}(?:\.\d{{1,6}})?) ?({'|'.join(_SCALES)})\b")
_DAY_IN_WORDS = re.compile(rf"(?<!\w)(?=[efnst])(?:(twenty|thirty)[ -])?({'|'.join(_DAYS)})\b")
_MONTH = "|".join(f"{month}|{month[:3]}" for month in MONTHS)
# A small ordinal counts many things, so it is a day only beside a month or at the end of "on the third".
_BEFORE_A_DAY = re.compile(rf"\b(?:{_MONTH}) (?:the )?$")
_AFTER_A_DAY = re.compile(rf" (?:of )?(?:{_MONTH})\b")
_ON_THE_DAY = re.compile(r"(?:\bon|\bby|day,?) the \w+(?:[,.;!?]|$| at\b)")
_ONE_AS_A_PRONOUN = re.compile(r"\b(?:no|the|this|that|any|every|each|which)[ -]one\b|\bone (?:of|who|another)\b")
_GROUPS = r"(?:[ -]\d){2,}|(?:, \d){3,}|\d(?:[ -]\d\d)+|\d{0,2}(?: \d{3})+"
_SPACED = re.compile(rf"\d(?<![\w:.]\d)(?<!\d-\d)(?:{_GROUPS})(?!\w|[:.-]\d)")
_OH_FOR_ZERO = re.compile(r" oh(?<=\d oh)(?= \d)")
_WORDS = frozenset({*_VALUES, *_SCALES, *_DAYS})
_WORD = re.compile("[a-z]+")


def in_figures(text: str) -> str:
    """Numbers that only stand side by side stay apart: "seven thirty" is "7 30"."""
    # Most texts have no such word, and one pass to see that is cheaper than the patterns.
    words = _WORDS.intersection(_WORD.findall(text))
    if words & _DAYS.keys():
        text = _DAY_IN_WORDS.sub(_day, text)
    if words:
        text = _OH_FOR_ZERO.sub(" 0", _IN_WORDS.sub(_number, text))
        text = _SCALED.sub(lambda sum_: f"{(Decimal(sum_[1]) * _SCALES[sum_[2]]).normalize():f}", text)
    return text


def with_digits_joined(text: str) -> str:
    """As when a code is spaced out for reading: 7-7-3-1, 50 01, 4 000."""
    return _SPACED.sub(lambda digits: re.sub(r"\D", "", digits[0]), text)


def ordinal(day: int) -> str:
    return f"{day}{'th' if 11 <= day <= 13 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def _number(words: re.Match[str]) -> str:
    if words[0] == "one" and _ONE_AS_A_PRONOUN.search(words.string, max(0, words.start() - 6), words.end() + 8):
        return words[0]
    thousands, rest = 0, 0
    for word in _WORD.findall(words[0]):
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif word in _SCALES:
            rest = (rest or 1) * _SCALES[word]
        else:
            rest += _VALUES.get(word, 0)
    return str(thousands + rest)


def _day(words: re.Match[str]) -> str:
    day = _VALUES.get(words[1], 0) + _DAYS[words[2]]
    text, near = words.string, max(0, words.start() - 14)
    is_a_day = (
        day >= 10
        or _BEFORE_A_DAY.search(text, near, words.start())
        or _AFTER_A_DAY.match(text, words.end())
        or _ON_THE_DAY.search(text[near : words.end() + 4])
    )
    return ordinal(day) if is_a_day else words[0]
