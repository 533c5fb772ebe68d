"""Hold a mirrored tool's arguments to the JSON Schema that it brings. Import this late, as jsonschema is heavy."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any

from agentsim_sandbox.protocol import ToolCrashed
from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import UnknownType, best_match
from referencing import Registry
from referencing.exceptions import Unresolvable

from agentsim.core.records import Spec

Keyword = Callable[[Any, Any, Any, Any], Iterator[ValidationError]]

_MOST_FAULTS = 20
_LONGEST_FAULT = 300


def faults_in(arguments: dict[str, Any], spec: Spec) -> list[str]:
    """Say what is wrong with the arguments. Raises ToolCrashed if the schema's references lead nowhere."""
    schema = {key: value for key, value in spec["parameters"].items() if key != "$schema"}
    try:
        # With a registry of its own, it fetches no `$ref` from the network.
        errors = list(_Validator(schema, registry=Registry()).iter_errors(arguments))
    except Unresolvable as error:
        raise ToolCrashed(f"The `parameters` of {spec['name']} refer to {error.ref}, which is not in them.") from None
    except RecursionError:
        raise ToolCrashed(f"The `parameters` of {spec['name']} refer to themselves without end.") from None
    return [_said(best_match([error])) for error in errors[:_MOST_FAULTS]]


def _said(error: ValidationError) -> str:
    # The message starts with the value, which may be long, and ends with the reason.
    message = error.message if len(error.message) <= _LONGEST_FAULT else f"…{error.message[-_LONGEST_FAULT:]}"
    return f"{'.'.join(map(str, error.absolute_path))}: {message}" if error.absolute_path else message


def _as_written_in_practice(name: str, check: Keyword) -> Keyword:
    """Honour OpenAPI's `nullable`, and let any value pass a keyword that is in another dialect.

    Examples are a pattern that only JavaScript can read, and `exclusiveMinimum: true`. Refusing would hide a deed.
    """

    def checked(validator: Any, value: Any, instance: Any, schema: Any) -> Iterator[ValidationError]:
        is_old_flag = name.startswith("exclusive") and isinstance(value, bool)
        if not (is_old_flag or (instance is None and schema.get("nullable"))):
            with suppress(UnknownType, TypeError, AttributeError, ZeroDivisionError, re.error):
                yield from check(validator, value, instance, schema) or ()

    return checked


def _multiple_of(validator: Any, step: float, instance: Any, _: Any) -> Iterator[ValidationError]:
    """Compare as decimals, because in floating point 19.99 is no multiple of 0.01."""
    if validator.is_type(instance, "number") and Fraction(str(instance)) % Fraction(str(step)):
        yield ValidationError(f"{instance} is not a multiple of {step}")


_KEYWORDS = {**Draft202012Validator.VALIDATORS, "multipleOf": _multiple_of}
_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, {name: _as_written_in_practice(name, check) for name, check in _KEYWORDS.items()}
)
