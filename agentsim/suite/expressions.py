"""Evaluate a rule's CEL expression on JSON values, in which whole and decimal numbers are one kind."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from agentsim.core.lazy import quick_imports

# A string comes first in each pattern, so that nothing inside one is rewritten.
_STRING = r"""(?P<string>(?P<quote>'{3}|"{3}|'|")(?:\\.|[^\\])*?(?P=quote))"""
_WHOLE = r"(?<![\w.])\d+(?![\w.])"
_OPERAND = re.compile(rf"{_STRING}|(?<!\d[eE])[-+*/]\s*{_WHOLE}|(?<!\d[eE][-+]){_WHOLE}(?=\s*[-+*/])")
_FUNCTION = re.compile(rf"{_STRING}|\b\w+(?=\s*\()")
_LARGEST_EXACT = 2**53


class ExpressionError(ValueError):
    """The expression cannot be read, or has no true or false value here."""


class Expression:
    """CEL will not multiply 1.1 by 64000, and makes 1 / 2 nothing. So arithmetic is done on decimals."""

    def __init__(self, source: str) -> None:
        with quick_imports():
            import cel
            from cel.stdlib import STDLIB_FUNCTIONS

        # The library's own functions cannot be replaced, so ours have other names.
        standard = _renamed(source, "timestamp", "isoTimestamp")
        decimal = _OPERAND.sub(lambda token: token["string"] or f"{token[0]}.0", _renamed(standard, "size", "sizeOf"))
        try:
            cel.compile(source)
        except ValueError as error:
            cause = str(error).partition("<input>:")[2].partition("\n")[0]
            raise ExpressionError(f"not valid CEL, at {cause[:100] or 'its start'}") from None
        self._standard, self._decimal = cel.compile(standard), cel.compile(decimal)
        self.variables = self._standard.variables()
        known: dict[str, Callable[..., Any]] = STDLIB_FUNCTIONS | {
            "isoTimestamp": _timestamp,
            "sizeOf": lambda value: float(len(value)),
            "sum": lambda *numbers: float(STDLIB_FUNCTIONS["sum"](*numbers)),
        }
        self._functions = {name: known[name] for name in self._decimal.functions() if name in known}

    def holds(self, variables: Mapping[str, Any]) -> bool:
        """Return the expression's value, or raise ExpressionError."""
        used = {name: variables[name] for name in self.variables if name in variables}
        try:
            try:
                value = self._decimal.execute(self._functions | _with_numbers(used, _as_decimal))
            except (TypeError, RuntimeError):
                # An index and a remainder need whole numbers.
                value = self._standard.execute(self._functions | _with_numbers(used, _as_whole))
        except KeyError as error:
            raise ExpressionError(f"there is no field {error}. If it is optional, test it with has()") from None
        except Exception as error:
            raise ExpressionError(str(error).partition(". ")[0][:200]) from None
        if not isinstance(value, bool):
            raise ExpressionError(f"its value is {repr(value)[:60]}, and not true or false")
        return value


@lru_cache(maxsize=1024)
def compiled(source: str) -> Expression:
    return Expression(source)


def _renamed(source: str, old: str, new: str) -> str:
    return _FUNCTION.sub(lambda token: new if token[0] == old else token[0], source)


def _timestamp(value: str | datetime) -> datetime:
    """Read any ISO date or time. CEL alone demands seconds and a zone, which few worlds have."""
    moment = value if isinstance(value, datetime) else datetime.fromisoformat(value)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _as_decimal(number: float) -> float:
    return float(number) if abs(number) <= _LARGEST_EXACT else number


def _as_whole(number: float) -> float:
    return int(number) if abs(number) <= _LARGEST_EXACT and number == int(number) else number


def _with_numbers(value: Any, convert: Callable[[float], float]) -> Any:
    if isinstance(value, dict):
        return {key: _with_numbers(item, convert) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_numbers(item, convert) for item in value]
    return convert(value) if type(value) in (int, float) else value
