"""Tool schemas for Gemini, which rejects a request at the first keyword outside its subset of OpenAPI 3.0.

What the subset cannot hold is said in the description. Arguments are still validated against the whole schema.
"""

import math
from typing import Any

from agentsim.formats.jsontext import dumps
from agentsim.models.repair import as_object
from agentsim.models.schemas import JsonSchema, referred_to

_KEYWORDS = ("description", "nullable", "default", "pattern", "minItems", "maxItems", "minLength", "maxLength")
_TYPE_OF_VALUE = {bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_STRICTER = dict.fromkeys(("minimum", "minLength", "minItems"), max) | dict.fromkeys(
    ("maximum", "maxLength", "maxItems"), min
)
# References are written out, which can multiply a schema's size. The parts of a schema share this allowance.
_MOST_PARTS = 2000


def for_gemini(tool: dict[str, Any]) -> dict[str, Any]:
    function = dict(tool["function"])
    root = function.pop("parameters", {})
    if "properties" in (parameters := _in_subset({"type": "object"} | root, root, frozenset("#"), _MOST_PARTS)):
        function["parameters"] = parameters
    return tool | {"function": function}


def _in_subset(given: Any, root: JsonSchema, within: frozenset[str], room: float) -> JsonSchema:
    """`within` holds the references that are being written out, so that a cycle ends."""
    schema, within = _flattened(given, root, within, room)
    options = schema.pop("anyOf", None) or schema.pop("oneOf", None) or []
    if not options and isinstance(schema.get("type"), list):
        options = [{"type": kind} for kind in schema.pop("type")]
    not_null = [option for option in options if as_object(option).get("type") != "null"]
    if 0 < len(not_null) < len(options):
        options, schema["nullable"] = not_null, True
    if len(options) > 1 and (schema.get("type") == "object" or "properties" in schema):
        flat = [_flattened(option, root, within, room) for option in options]
        schema["properties"] = _fields_of_any([option for option, _ in flat]) | as_object(schema.get("properties"))
        within = within.union(*(references for _, references in flat))
    elif options:
        told = [_in_subset({"allOf": [option, schema]}, root, within, room / len(options)) for option in options]
        return told[0] if len(told) == 1 else {"anyOf": told}

    kept = {"type": _type_of(schema)} | {key: schema[key] for key in _KEYWORDS if key in schema}
    _add_limits(kept, schema)
    if properties := as_object(schema.get("properties")):
        share = room / len(properties)
        kept["properties"] = {name: _in_subset(part, root, within, share) for name, part in properties.items()}
        if required := [name for name in properties if name in schema.get("required", ())]:
            kept["required"] = required
    elif kept["type"] == "object":
        # An object must list its fields. The toolbox reads JSON text where an object is wanted.
        kept = {"type": "string", "description": kept.get("description", "")}
        _say(kept, "A JSON object, as text.")
    elif kept["type"] == "array":
        items = schema.get("prefixItems") or schema.get("items")
        kept["items"] = _in_subset({"anyOf": items} if isinstance(items, list) else items, root, within, room)
    return kept


def _flattened(given: Any, root: JsonSchema, within: frozenset[str], room: float) -> tuple[JsonSchema, frozenset[str]]:
    """Return the schema with its `$ref` and `allOf` merged in, and the references that it is then within."""
    own = dict(as_object(given))
    # An older dialect puts `required: true` on the field itself.
    if not isinstance(own.get("required"), list):
        own.pop("required", None)
    parts, followed = list(own.pop("allOf", ())), within
    if reference := own.pop("$ref", None):
        target = referred_to(reference, root)
        if reference in within or room < len(as_object(target.get("properties"))):
            target = {"type": "array" if _type_of(target) == "array" else "object"}
        parts.append(target)
        within = followed = within | {reference}
    merged: JsonSchema = {}
    for part in parts:
        flat, more = _flattened(part, root, within, room)
        merged, followed = _both(merged, flat), followed | more
    return _both(merged, own), followed


def _fields_of_any(options: list[JsonSchema]) -> JsonSchema:
    """Return the fields of one object that stands for all these options."""
    forms: dict[str, list[Any]] = {}
    for option in options:
        for name, part in as_object(option.get("properties")).items():
            if part not in forms.setdefault(name, []):
                forms[name].append(part)
    return {name: {"anyOf": parts} for name, parts in forms.items()}


def _both(first: JsonSchema, second: JsonSchema) -> JsonSchema:
    both = first | second
    for key in first.keys() & second.keys():
        if key in _STRICTER:
            both[key] = _STRICTER[key](first[key], second[key])
        elif key == "required":
            both[key] = [*first[key], *second[key]]
        elif key == "properties":
            shared = first[key].keys() & second[key].keys()
            both[key] = first[key] | second[key] | {n: {"allOf": [first[key][n], second[key][n]]} for n in shared}
    return both


def _type_of(schema: JsonSchema) -> str:
    kinds = schema.get("type") or []
    if named := [kind for kind in ([kinds] if isinstance(kinds, str) else kinds) if kind != "null"]:
        return str(named[0])
    if "properties" in schema or "items" in schema:
        return "object" if "properties" in schema else "array"
    values = [value for value in _allowed_values(schema) if value is not None]
    return _TYPE_OF_VALUE.get(type(values[0]), "string") if values else "string"


def _allowed_values(schema: JsonSchema) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _add_limits(kept: JsonSchema, schema: JsonSchema) -> None:
    _add_bound(kept, schema, "minimum", 1, "Greater than")
    _add_bound(kept, schema, "maximum", -1, "Less than")
    if values := [value for value in _allowed_values(schema) if value is not None]:
        if all(isinstance(value, str) and value for value in values):
            kept["enum"] = values
        else:
            _say(kept, f"One of: {', '.join(map(dumps, values))}.")
    if "multipleOf" in schema:
        _say(kept, f"A multiple of {schema['multipleOf']}.")
    if schema.get("format") == "date-time":
        kept["format"] = "date-time"
    elif "format" in schema:
        _say(kept, f"Format: {schema['format']}.")


def _add_bound(kept: JsonSchema, schema: JsonSchema, keyword: str, inward: int, words: str) -> None:
    """OpenAPI 3.0 marks a bound as exclusive with `true`, and JSON Schema gives that bound as a number."""
    inclusive, exclusive = schema.get(keyword), schema.get(f"exclusive{keyword.title()}")
    if isinstance(exclusive, bool):
        exclusive = inclusive if exclusive else None
    if exclusive is None or (inclusive is not None and inclusive * inward > exclusive * inward):
        if inclusive is not None:
            kept[keyword] = inclusive
    elif kept["type"] == "integer":
        kept[keyword] = (math.floor(exclusive * inward) + 1) * inward
    else:
        kept[keyword] = exclusive
        _say(kept, f"{words} {exclusive}.")


def _say(schema: JsonSchema, sentence: str) -> None:
    schema["description"] = f"{schema.get('description', '')} {sentence}".strip()
