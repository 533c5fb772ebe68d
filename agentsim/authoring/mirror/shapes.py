"""The data that mirroring passes along: a tool's definition, and the schemas in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]

# The keywords that hold further schemas, by how they hold them.
BY_NAME = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
LISTED = ("allOf", "anyOf", "oneOf", "prefixItems")
_SINGLE = ("items", "additionalProperties", "unevaluatedProperties", "propertyNames", "contains")
NESTING = frozenset((*BY_NAME, *LISTED, *_SINGLE, "not", "if", "then", "else"))


@dataclass
class Definition:
    name: str
    description: str
    parameters: Schema
    # True unless the source says that the tool only reads.
    writes: bool
    # What it might return, if the source tells.
    example: Any = None


class Named(dict[str, Any]):
    """A mapping with the name that its source gives it. A module uses that name if it makes a constant of it."""

    def __init__(self, entries: dict[str, Any], name: str) -> None:
        super().__init__(entries)
        self.name = name


class Joined(dict[str, Any]):
    """A tool's own fields, followed by those of a record that other tools may take too."""

    def __init__(self, own: Schema, record: Named) -> None:
        super().__init__(own | record)
        self.own, self.record = own, record


def with_parts(schema: Schema, change: Callable[[Any, str, str], Any]) -> Schema:
    """Return a copy in which each schema directly inside is `change(part, keyword, name)`."""
    changed = dict(schema)
    for keyword, value in schema.items():
        if keyword in BY_NAME:
            changed[keyword] = {name: change(part, keyword, name) for name, part in value.items()}
        elif keyword in LISTED:
            changed[keyword] = [change(part, keyword, "") for part in value]
        elif keyword in NESTING:
            changed[keyword] = change(value, keyword, "")
    return changed


def types_of(schema: Schema) -> list[Any]:
    return as_list(schema.get("type")) or [schema.get("type")]


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    return "" if value is None else str(value)


def is_true(value: Any) -> bool:
    """Real files quote their booleans, and "false" must stay false."""
    return str(value).lower() in ("true", "yes")
