"""Read the operators that mail programs have, such as `from:ida` and `before:2031/01/01`."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from agentsim_tools.world import ToolError, World

# It is given an email. None means that the email does not say, as when it has no date.
Condition = Callable[[Any], bool | None]

OPERATORS = "from: to: cc: subject: before: after: older_than: newer_than: in: filename: has:attachment"
_OPERATOR = re.compile(r'(?<![^\s(])(-?)([A-Za-z_]+):("[^"]*"|\([^)]*\)|[^\s)]+)')
_DAYS_IN = {"h": 1 / 24, "d": 1, "w": 7, "m": 30, "y": 365}


def read_query(text: str, world: World) -> tuple[str, list[Condition]]:
    """Return the words that are left to rank by, and the conditions that an email must meet."""
    conditions = []

    def take(found: re.Match[str]) -> str:
        condition = _condition(found[2].lower(), found[3].strip('"()').casefold(), world)
        if condition is None:
            return found[0]
        conditions.append(_negated(condition) if found[1] else condition)
        return " "

    return _OPERATOR.sub(take, text), conditions


def _negated(condition: Condition) -> Condition:
    return lambda email: None if (holds := condition(email)) is None else not holds


def _condition(operator: str, value: str, world: World) -> Condition | None:
    # An email holds only addresses, so any part of a person's name will do.
    people = [world.user.email.casefold()] if value == "me" else value.split()
    match operator:
        case "from":
            return lambda email: _has_any(email.sender, people)
        case "to":
            return lambda email: _has_any(" ".join([*email.to, *(email.cc or ())]), people)
        case "cc":
            return lambda email: _has_any(" ".join(email.cc or ()), people)
        case "subject":
            return lambda email: all(word in email.subject.casefold() for word in value.split())
        case "filename":
            return lambda email: any(value in file.name.casefold() for file in email.attachments)
        case "has" if value.startswith("attachment"):
            return lambda email: bool(email.attachments)
        case "in" | "folder" | "label":
            return lambda email: value in ("anywhere", "all", email.folder.casefold())
        case "before" | "older" | "older_than":
            end = _moment(operator, value, world.now)
            return lambda email: email.date and email.date < end
        case "after" | "since" | "newer" | "newer_than":
            start = _moment(operator, value, world.now)
            return lambda email: email.date and email.date >= start
    return None


def _has_any(text: str, parts: list[str]) -> bool:
    return any(part in text.casefold() for part in parts)


def _moment(operator: str, value: str, now: datetime) -> datetime:
    try:
        if age := re.fullmatch(r"(\d+)([hdwmy])", value):
            return now - timedelta(int(age[1]) * _DAYS_IN[age[2]])
        return datetime.strptime(value.replace("/", "-"), "%Y-%m-%d")
    except (ValueError, OverflowError):
        raise ToolError(f"{operator}: takes a date such as 2031/03/14, or an age such as 7d.") from None
