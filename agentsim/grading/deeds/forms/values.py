"""Read a field's value as an amount, an instant or a truth value, so that two spellings of one compare equal."""

import math
import re
import unicodedata
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

_AMOUNT = re.compile(
    r"(?P<before>\D*?)(?P<digits>\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*|\.\d+)(?:[.,]-)?(?P<after>\D*)", re.DOTALL
)
_CURRENCY_CODE = re.compile(r"[a-z]{3}|(?:us )?dollars?|euros?|pounds?|kr")
_DATE_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[t ]\d", re.IGNORECASE)
_PHONE_NUMBER = re.compile(r"(?:\+?1[ .-]?)?\(?(\d{3})\)?[ .-]?(\d{3})[ .-]?(\d{4})|\+[\d ().-]{8,20}")
_TRUTH = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(("false", "no", "n", "off", "0"), False)
_LONGEST = 200


class Amount(NamedTuple):
    number: float
    # What stood beside the number, such as `$` or `usd`.
    unit: str = ""

    @property
    def is_money(self) -> bool:
        return any(unicodedata.category(char) == "Sc" for char in self.unit) or bool(
            _CURRENCY_CODE.fullmatch(self.unit)
        )


def amount_in(value: Any) -> Amount | None:
    """Read a number, or a text that has one number in it, such as `900 USD`, `-$250` or `1.200,50 €`."""
    if isinstance(value, str) and len(value) <= _LONGEST:
        return _amount_in_text(value)
    is_number = isinstance(value, int | float) and abs(value) < 1e300
    return Amount(float(value)) if is_number else None


def is_same_value(actual: Any, wanted: str) -> bool:
    """Whether a value is the wanted one in another spelling: `yes` for true, `900 USD` for 900, or another zone."""
    if isinstance(actual, bool):
        return _TRUTH.get(wanted.casefold()) is actual
    if isinstance(actual, str) and (instant := _instant(wanted)):
        return instant == _instant(actual)
    if isinstance(actual, str) and (number := _phone_number(wanted)) and number == _phone_number(actual):
        return True
    first, second = amount_in(actual), amount_in(wanted)
    if not (first and second and first.number == second.number):
        return False
    # Two bare numbers are compared as text, since 02134 is not the postcode 2134.
    with_units = [amount for amount in (first, second) if amount.unit]
    return len({amount.unit for amount in with_units}) == 1 and with_units[0].is_money


@lru_cache(maxsize=4096)
def _amount_in_text(text: str) -> Amount | None:
    match = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-").strip().casefold())
    # A letter joined on by a hyphen makes an id, such as INV-900.
    if not match or re.search(r"[^\W\d]-$", match["before"]):
        return None
    before, after = match["before"], match["after"]
    unit = " ".join(re.sub(r"[-+()]", " ", f"{before} {after}").split())
    try:
        number = float(_with_decimal_point(match["digits"], is_euro=unit in ("€", "eur")))
    except ValueError:
        return None
    is_negative = before.startswith("-") or before.endswith("-") or (before.startswith("(") and after.endswith(")"))
    return Amount(-number if is_negative else number, unit) if math.isfinite(number) else None


def _phone_number(text: str) -> str:
    """Its digits, without the country code where it is North American."""
    match = _PHONE_NUMBER.fullmatch(text.strip())
    return "".join(match.groups("")) or re.sub(r"\D", "", text) if match else ""


def _with_decimal_point(digits: str, is_euro: bool) -> str:
    """The last mark is the decimal point, unless it parts thousands, as in 1,200 and 1.200.000 and 1.200 €."""
    whole, mark, fraction = re.fullmatch(r"(.*?)(?:([.,])(\d+))?", digits).groups("")  # type: ignore[union-attr]
    is_only_kind_of_mark = not set(whole) & ({".", ","} - {mark})
    may_be_thousands = len(fraction) == 3 and whole not in ("", "0") and is_only_kind_of_mark
    if may_be_thousands and (mark == "," or mark in whole or is_euro):
        return re.sub(r"\D", "", digits)
    # A mark that comes twice and parts no thousands, as in a version, makes no number.
    return digits if mark and mark in whole else re.sub(r"\D", "", whole) + "." + (fraction or "0")


@lru_cache(maxsize=4096)
def _instant(text: str) -> datetime | None:
    """Read an ISO date with its time. One that names no zone is in UTC."""
    if not _DATE_AND_TIME.match(text):
        return None
    try:
        moment = datetime.fromisoformat(
            re.sub(r" ?(?:UTC|GMT)(?=[+-])| (?=[+-])", "", text.upper()).replace(" UTC", "Z")
        )
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
