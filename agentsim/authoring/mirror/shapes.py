"""A tool's definition, whatever format it came in."""

from dataclasses import dataclass
from typing import Any

from agentsim.core.errors import InputError

_KEYWORD_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "properties": ((dict,), "a mapping"),
    "type": ((str, list), "the name of a type"),
    "required": ((list, bool), "a list of names"),
    **dict.fromkeys(("enum", "anyOf", "oneOf", "allOf"), ((list,), "a list")),
    **dict.fromkeys(
        ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"), ((int, float), "a number")
    ),
}


@dataclass
class Definition:
    name: str
    description: str
    parameters: dict[str, Any]
    # True unless the source says that the tool only reads.
    writes: bool
    # What it might return, if the source tells.
    example: Any = None


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: Any) -> str:
    return "" if value is None else str(value)


def pointed_at(root: Any, reference: str) -> Any:
    """What a reference such as `#/$defs/Order` leads to, or None."""
    found: Any = root if reference.startswith("#") else None
    for key in reference.split("/")[1:]:
        key = key.replace("~1", "/").replace("~0", "~")
        is_index = isinstance(found, list) and key.isdecimal() and int(key) < len(found)
        found = found[int(key)] if is_index else as_mapping(found).get(key)
    return found


def require_schema(schema: Any, place: str) -> None:
    """Refuse now what would otherwise crash the tool at its first call."""
    if isinstance(schema, bool):
        return
    if not isinstance(schema, dict):
        raise InputError(f'{place} must be a JSON Schema, such as {{"type": "string"}}.')
    for keyword, (types, words) in _KEYWORD_TYPES.items():
        value = schema.get(keyword)
        is_names = keyword not in ("type", "required") or all(isinstance(item, str) for item in as_list(value))
        if keyword in schema and not (isinstance(value, types) and is_names):
            raise InputError(f"in {place}, `{keyword}` must be {words}.")
    for keyword in ("properties", "$defs", "definitions"):
        for name, part in as_mapping(schema.get(keyword)).items():
            require_schema(part, f"{place}, at {name}")
    for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        require_schema(part, place)
    for keyword in ("items", "additionalProperties"):
        if part := as_mapping(schema.get(keyword)):
            require_schema(part, place)
