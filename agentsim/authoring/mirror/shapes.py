"""The data that mirroring passes along: a tool's definition, and the mappings that several tools share."""

from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]


@dataclass
class Definition:
    name: str
    description: str
    parameters: Schema
    # True unless the source says that the tool only reads.
    writes: bool
    # What it might return, if the source tells.
    example: Any = None


class Shared(dict[str, Any]):
    """A mapping that the module holds once, under a name, however many tools use it."""

    def __init__(self, entries: dict[str, Any], name: str) -> None:
        super().__init__(entries)
        self.name = name


class Extension(dict[str, Any]):
    """A mapping that has every key of a shared one, or of its `part`. The module holds only what differs."""

    def __init__(self, entries: dict[str, Any], base: Shared, part: str = "") -> None:
        super().__init__(entries)
        self.base, self.part = base, part


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    return "" if value is None else str(value)


def is_true(value: Any) -> bool:
    """Real files quote their booleans, and "false" must stay false."""
    return str(value).lower() in ("true", "yes")
