"""What tokens cost in money."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from agentsim.core.errors import InputError

_AMOUNT = r"\s*\$?\s*(\d{1,9}(?:\.\d*)?|\.\d+)\s*"


@dataclass(frozen=True)
class Price:
    """Dollars for a million tokens."""

    input: float
    output: float

    @classmethod
    def parse(cls, text: str) -> "Price":
        if not (match := re.fullmatch(f"{_AMOUNT},{_AMOUNT}", text)):
            raise InputError(
                f"--price takes IN,OUT: dollars per million input and output tokens, such as 2.50,10; not {text!r}."
            )
        return cls(float(match[1]), float(match[2]))

    def of(self, input_tokens: int, output_tokens: int) -> float:
        return round((input_tokens * self.input + output_tokens * self.output) / 1e6, 9)


def read_price(value: Any) -> str | None:
    """Check a price, and give it as text. It may also be given as `[IN, OUT]` or `{input: IN, output: OUT}`."""
    if value is None:
        return None
    if isinstance(value, Mapping) and len(value) == 2:
        value = [value.get("input"), value.get("output")]
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    Price.parse(text)
    return text


def money(dollars: float) -> str:
    """In cents, or with two more places where cents would hide it."""
    return f"${dollars:,.4f}" if 0 < dollars < 0.1 else f"${dollars:,.2f}"
