"""Times as people say them, put on the 24-hour clock. Numbers must be in figures already."""

import re

_HOUR = r"(?:1[0-2]|0?[1-9])"
_PART = r"(?:morning|afternoon|evening|night|tonight)\b"
_PART_AFTER = rf" ?[ap]\.?m\b| (?:in the |at |this |that |every |each |tomorrow |(?:on )?[a-z]+day )?{_PART}"
_SPOKEN = re.compile(
    rf"(?=[\dqhnm])(?<![\w:.])(?:"
    rf"(?P<offset>quarter|half|[12]?[05]|[12]?\d(?= min))(?: min(?:ute)?s?)?[ -](?P<way>past|after|to)[ -]"
    rf"(?P<from_hour>[01]?\d|2[0-3])(?::00)?"
    rf"|half (?P<half_hour>{_HOUR})"
    rf"|(?P<hour>{_HOUR})(?:(?P<mark>[ :.-])(?P<minute>[0-5]\d|0 \d|(?<=\.)[1-5])|(?P<sharp> o'? ?clock))?"
    rf"|(?P<named>noon|midday|midnight)"
    rf")(?![:.]?\d)(?P<part>{_PART_AFTER}|\b)"
)
_PART_BEFORE = re.compile(rf"({_PART}),? (?:at|by|from|around|about) (?:a )?$")
_LEADS_TO_A_TIME = re.compile(r"\b(?:at|by|from|until|till|around|before|after) $")
# Written in figures, "4 12" and "10 to 12" are no times.
_JUST_TWO_NUMBERS = re.compile(r"\d+ (?:to )?\d")
# Every such time has one of these, and looking for them is cheap.
_SIGNS = ("morning", "noon", "evening", "night", "midday", "half", "quarter", "clock", " am", " pm", " a.m", " p.m")
_TWO_NUMBERS = re.compile(r"\d(?:[ .]| (?:min\w* )?(?:past|after|to) )\d")


def on_the_clock(text: str, had_words: bool) -> list[str]:
    """The text as read before noon, and after: "half past ten" may be either. Nothing if it tells no such time."""
    if not any(sign in text for sign in _SIGNS) and not _TWO_NUMBERS.search(text):
        return []
    morning = _SPOKEN.sub(lambda time: _time(time, had_words, is_late=False), text)
    return [] if morning == text else [morning, _SPOKEN.sub(lambda time: _time(time, had_words, is_late=True), text)]


def _time(time: re.Match[str], had_words: bool, is_late: bool) -> str:
    if time["named"]:
        return "00:00" if time["named"] == "midnight" else "12:00"
    if not had_words and _JUST_TWO_NUMBERS.match(time[0]):
        return time[0]
    before = time.string[max(0, time.start() - 24) : time.start()]
    part = time["part"] or (found[1] if (found := _PART_BEFORE.search(before)) else "")
    hour = int(time["from_hour"] or time["half_hour"] or time["hour"])
    if part:
        hour = hour if hour > 12 else hour % 12 + 12 * _is_after_noon(part, hour)
    elif time["hour"] and time["mark"] != " " and not time["sharp"]:
        # Figures mean what they say, and 7.30 may as well be a price.
        if time["mark"] != "." or not _LEADS_TO_A_TIME.search(before):
            return time[0]
    elif is_late and hour < 12:
        hour += 12
    hour, minute = divmod(hour * 60 + _minutes(time), 60)
    return f"{hour % 24:02}:{minute:02}"


def _minutes(time: re.Match[str]) -> int:
    if offset := time["offset"]:
        minutes = {"quarter": 15, "half": 30}.get(offset) or int(offset)
        return -minutes if time["way"] == "to" else minutes
    # In normal form, 7.30 is 7.3.
    return 30 if time["half_hour"] else int((time["minute"] or "").replace(" ", "").ljust(2, "0"))


def _is_after_noon(part: str, hour: int) -> bool:
    if part.endswith("night"):
        return 6 <= hour < 12
    return part.endswith(("afternoon", "evening", "pm", "p.m"))
