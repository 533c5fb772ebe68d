"""From what people type in a config file to the keys and values that Settings takes."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

from agentsim.options.fields import Option, flag_of

_GROUPED_DIGITS = re.compile(r"\d{1,3}(,\d{3})+")
_DECIMAL = re.compile(r"-?\d+(\.\d*0|(\.\d+)?[eE][-+]?\d+)")


def key_of(written: str) -> str:
    """`max-steps` and `max_steps` are one key."""
    return written.replace("-", "_")


def switched_off_by(key: str, known: Mapping[str, Option]) -> Option | None:
    """The switch that a negative flag, such as `--no-hint` or `--open`, turns off."""
    return next((option for option in known.values() if option.off_flag == flag_of(key)), None)


def value_for(option: Option, value: Any) -> Any:
    """Raises ValueError for a value that Settings would misread."""
    if option.is_mapping:
        return list(_pairs(option.field, value))
    if option.field == "price":
        return value
    if option.is_list:
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, dict | list) for item in items):
            raise ValueError("should be text, or a list of texts. Quote text that holds ': '")
        return [str(item) for item in items if item is not None]
    kinds = list(_alternatives(option.info.annotation))
    if isinstance(value, dict | list):
        raise ValueError("takes one value, not a list or a mapping")
    if isinstance(value, bool) and bool not in kinds:
        raise ValueError(f"takes a value, not {str(value).lower()}")
    if str in kinds and isinstance(value, int | float):
        return str(value)
    if isinstance(value, str) and int in kinds and _GROUPED_DIGITS.fullmatch(value):
        return value.replace(",", "")
    if isinstance(value, str) and value.casefold() in kinds:
        return value.casefold()
    return value


def may_be_null(option: Option) -> bool:
    return type(None) in _alternatives(option.info.annotation)


def _alternatives(annotation: Any) -> Iterator[Any]:
    """The types and literal values that an annotation allows."""
    yield annotation
    for inner in get_args(annotation):
        yield from _alternatives(inner)


def _pairs(key: str, value: Any) -> Iterator[str]:
    for item in value if isinstance(value, list) else [value]:
        if not isinstance(item, dict):
            yield str(item)
        elif key == "param":
            yield from (f"{name}={json.dumps(_with_numbers(each))}" for name, each in item.items())
        else:
            yield from (f"{name}: {each if isinstance(each, str) else json.dumps(each)}" for name, each in item.items())


def _with_numbers(value: Any) -> Any:
    """Our YAML reader keeps `0.90` and `1e-3` as text, but a request's parameter means the number."""
    if isinstance(value, dict):
        return {name: _with_numbers(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_with_numbers, value))
    return float(value) if isinstance(value, str) and _DECIMAL.fullmatch(value) else value
