"""Argument types and small conversions that many services share."""

import re
from collections.abc import Collection
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, StringConstraints, ValidationInfo

from agentsim_tools.world import ToolError

Money = Annotated[float, Field(ge=0.01, le=1e12), AfterValidator(lambda amount: round(amount, 2))]
NonEmpty = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _on_the_worlds_clock(moment: datetime, info: ValidationInfo) -> datetime:
    """The world has one time zone, that of its `now`. If `now` names none, any zone is taken to be the world's."""
    if moment.tzinfo and (zone := (info.context or {}).get("zone")):
        try:
            moment = moment.astimezone(zone)
        except OverflowError as error:
            raise ValueError(error) from None
    return moment.replace(tzinfo=None)


Moment = Annotated[datetime, AfterValidator(_on_the_worlds_clock)]


def email_addresses(texts: list[str]) -> list[str]:
    """The addresses in entries such as `a@x.example, Bo <b@x.example>`, in lower case and without repeats."""
    addresses = []
    for text in texts:
        found = re.findall(r"[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+", text)
        if not found:
            raise ToolError(f"{text!r} is not an email address. Give one such as name@host.example.")
        addresses += [address.lower() for address in found]
    return list(dict.fromkeys(addresses))


def phone_number(text: str) -> str:
    """A number in the world's own form, `555-0123`, however it was punctuated or prefixed."""
    digits = re.sub(r"\D", "", text)
    if not 7 <= len(digits) <= 15:
        raise ToolError(f"{text!r} is not a phone number. Give its digits, such as 555-0123.")
    return f"{digits[-7:-4]}-{digits[-4:]}"


@lru_cache(maxsize=20_000)
def bare_url(url: str) -> str:
    """A URL without its scheme, `www.`, fragment or last slash, for comparing."""
    return re.sub(r"^(?:[a-z]+://)?(?:www\.)?", "", url.strip().lower()).partition("#")[0].rstrip("/")


def handle_of(text: str) -> str:
    """A user name without its @, in lower case."""
    return text.strip().removeprefix("@").lower()


def one_of(names: Collection[str], wanted: str, what: str) -> str:
    """The name that is meant, in any letter case. The error lists them all, so it suits only a few."""
    for name in names:
        if name.casefold() == wanted.strip().casefold():
            return name
    raise ToolError(f"There is no {what} {wanted!r}. The {what}s are: {', '.join(names)}.")


def shown(record: BaseModel, *hidden: str) -> dict[str, Any]:
    """A record as a result shows it: without empty fields, search keywords, or the fields named."""
    fields = record.model_dump(exclude={"keywords", *hidden})
    return {name: value for name, value in fields.items() if value not in (None, "", [], {})}
