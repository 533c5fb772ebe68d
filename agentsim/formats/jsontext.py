"""JSON that survives what models and servers send: lone surrogates, NaN, and absurd nesting."""

import hashlib
import json
import math
import re
from typing import Any

import orjson

MAX_DEPTH = 100
_SURROGATE = re.compile("[\ud800-\udfff]")


def _finite(text: str) -> float | None:
    number = float(text)
    return number if math.isfinite(number) else None


_decoder = json.JSONDecoder(parse_float=_finite, parse_constant=lambda _: None, strict=False)
# Records are written through their fields, because pydantic's own writer raises on a lone surrogate.
_encoder = json.JSONEncoder(separators=(",", ":"), default=vars, check_circular=False)


def loads(text: str) -> Any:
    """Parse untrusted JSON. Numbers that JSON cannot hold become null, and any fault is a ValueError."""
    try:
        value = _decoder.decode(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if text.count("[") + text.count("{") > MAX_DEPTH and is_deeper_than(MAX_DEPTH, value):
        raise ValueError("it is nested too deeply")
    return value


def dumps(value: Any) -> str:
    """One line of ASCII."""
    return _encoder.encode(value)


def encoded(value: Any) -> bytes:
    """One line of UTF-8. It is several times faster than `dumps`."""
    try:
        return orjson.dumps(value, default=vars, option=orjson.OPT_PASSTHROUGH_DATACLASS)
    except orjson.JSONEncodeError:
        # Only the slower writer takes a lone surrogate, or a whole number of over 64 bits.
        return dumps(value).encode()


def fingerprint(value: Any) -> str:
    return hashlib.sha256(dumps(value).encode()).hexdigest()[:16]


def well_formed(text: str) -> str:
    """The text with each lone surrogate replaced, so that it can be encoded as UTF-8."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def is_deeper_than(levels: int, value: Any) -> bool:
    level = [value] if type(value) in (dict, list) else []
    while level and levels > 0:
        children = (child for item in level for child in (item.values() if type(item) is dict else item))
        level = [child for child in children if type(child) in (dict, list)]
        levels -= 1
    return bool(level)
