"""Other ways to write the same street, day, date or share."""

import re
from functools import lru_cache

from agentsim.grading.deeds.forms.numerals import MONTHS, ordinal

_STREET_NAMES = (
    *("road rd", "street st", "drive dr", "avenue ave av", "lane ln", "court ct crt", "place pl", "square sq"),
    *("terrace ter terr tce", "crescent cres", "boulevard blvd", "close cl", "gardens gdns", "yard yd", "row rw"),
    *("way wy", "parade pde", "grove gr", "highway hwy", "parkway pkwy", "circle cir", "wharf whf", "quay qy"),
    *("park pk", "green grn", "market mkt", "heights hts", "estate est", "cottage cott", "house hse", "alley aly"),
)
# These come before a name or a number, where the kind of a street comes after.
_PLACE_NAMES = ("apartment apt", "suite ste", "room rm", "building bldg", "mount mt")
_STREETS = {name: names.split() for names in _STREET_NAMES for name in names.split()}
_PLACES = {name: names.split() for names in _PLACE_NAMES for name in names.split()}
_DAYS = {
    **{"monday": ["mon"], "tuesday": ["tue", "tues"], "wednesday": ["wed", "weds"]},
    **{"thursday": ["thu", "thur", "thurs"], "friday": ["fri"], "saturday": ["sat"], "sunday": ["sun"]},
}
_MONTH, _DAY = f"(?P<month>{'|'.join(MONTHS)})", r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_DATES = (re.compile(rf"\b{_DAY} (?:of )?{_MONTH}\b"), re.compile(rf"\b{_MONTH} {_DAY}\b"))
_STREET = re.compile(rf"(?<=[a-z] )(?:{'|'.join(_STREETS)})\b")
_PLACE = re.compile(rf"\b(?:{'|'.join(_PLACES)})(?= \w)")
_ISO_DATE = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b")
_WEEKDAY = re.compile(rf"\b(?:{'|'.join(_DAYS)})\b")
_PERCENT = re.compile(r"(?<=\d) ?(?:%|per ?cent\b)")


@lru_cache(maxsize=4096)
def other_spellings(phrase: str) -> frozenset[str]:
    """Of a phrase in normal form."""
    found = {phrase}
    # From the end, so that a replacement moves none of those to come. Each multiplies the spellings, so take few.
    for word in list(_STREET.finditer(phrase))[:-4:-1]:
        found = {each[: word.start()] + name + each[word.end() :] for each in found for name in _STREETS[word[0]]}
    for each in list(found):
        if place := _PLACE.search(each):
            found |= _replaced(place, [name + dot for name in _PLACES[place[0]] for dot in ("", ".")])
    for each in list(found):
        if day := _WEEKDAY.search(each):
            found |= _replaced(day, _DAYS[day[0]])
    for each in list(found):
        if date := _DATES[0].search(each) or _DATES[1].search(each):
            found |= _replaced(date, _dates(int(date["day"]), date["month"]))
        elif date := _ISO_DATE.search(each):
            days = _named_dates(int(date[3]), MONTHS[int(date[2]) - 1])
            found |= _replaced(date, [f"{day}, {date[1]}" for day in days])
    for each in list(found):
        if share := _PERCENT.search(each):
            found |= _replaced(share, ["%", " %", " percent", " per cent"])
    return frozenset(found - {phrase})


def _replaced(match: re.Match[str], forms: list[str]) -> set[str]:
    return {match.string[: match.start()] + form + match.string[match.end() :] for form in forms}


def _dates(day: int, month: str) -> list[str]:
    number = MONTHS.index(month) + 1
    forms = [f"-{number:02}-{day:02}", *_named_dates(day, month)]
    # Up to the 12th, figures do not say which is the day.
    if day > 12:
        forms += [form for each in (number, f"{number:02}") for form in (f"{day}/{each}", f"{each}/{day}")]
    return forms


def _named_dates(day: int, month: str) -> list[str]:
    names = (month, month[:3], f"{month[:3]}.", *(["sept", "sept."] if month == "september" else []))
    days = (str(day), f"{day:02}", ordinal(day))
    forms = [form for name in names for each in days for form in (f"{each} {name}", f"{name} {each}")]
    return forms + [form for name in names for form in (f"{ordinal(day)} of {name}", f"{name} the {day}")]
