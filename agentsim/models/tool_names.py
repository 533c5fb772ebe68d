"""Tool names and property keys that providers forbid get stand-ins on the wire, and are mapped back in each call."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import count
from typing import Any

from agentsim.core.records import Call, Function
from agentsim.models.base import as_function
from agentsim.models.repair import as_json, as_object, objects_in
from agentsim.models.schemas import JsonSchema, referred_to

# What OpenAI, Anthropic and Gemini all take as a tool's name.
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
# Anthropic's rule for a key, and Gemini's narrower one. OpenAI has none, but a router may lead to Anthropic.
_KEY = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_GEMINI_KEY = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,63}")
_MAPS_OF_SCHEMAS = ("properties", "patternProperties", "$defs", "definitions")
_BESIDE = ("anyOf", "oneOf", "allOf", "then", "else")
_HOLD_SCHEMAS = (*_BESIDE, "if", "not", "items", "prefixItems", "additionalProperties")


class WireTools:
    """Some tools as a model is told of them. `kiosk.restart` is offered as `kiosk_restart`."""

    def __init__(self, specs: Collection[Function], model: str) -> None:
        key_rule = _GEMINI_KEY if "gemini" in model else _KEY
        self.names = names = _stand_ins([spec["name"] for spec in specs], _NAME)
        self.offered: list[dict[str, Any]] = []
        self._originals: dict[str, tuple[Function, dict[str, str]]] = {}
        for spec in specs:
            name, schema = names.get(spec["name"], spec["name"]), spec["parameters"]
            keys = _stand_ins([key for part in _subschemas(schema) for key in _properties(part)], key_rule)
            told = _renamed(schema, keys) if keys else schema
            self.offered.append(as_function({"name": name, "description": spec["description"], "parameters": told}))
            self._originals[name] = spec, {stand_in: key for key, stand_in in keys.items()}

    def restore(self, call: Call) -> None:
        """Give the call the tool's own name and keys."""
        if call.name in self._originals:
            spec, keys = self._originals[call.name]
            call.name = spec["name"]
            if keys:
                call.arguments = _restored(call.arguments, [spec["parameters"]], spec["parameters"], keys)


def _stand_ins(names: list[str], rule: re.Pattern[str]) -> dict[str, str]:
    """Each name that breaks the rule gets one that keeps it, and that nothing else has."""
    found: dict[str, str] = {}
    for name in sorted({name for name in names if not rule.fullmatch(name)}):
        plain = re.sub(r"[^A-Za-z0-9_]", "_", name)
        plain = plain if re.match(r"[A-Za-z_]", plain) else f"_{plain}"
        candidates = (f"{plain[:58]}_{number}" if number > 1 else plain[:64] for number in count(1))
        found[name] = next(each for each in candidates if each not in names and each not in found.values())
    return found


def _properties(schema: JsonSchema) -> JsonSchema:
    return as_object(schema.get("properties"))


def _under(schema: JsonSchema, keywords: Iterable[str]) -> list[JsonSchema]:
    """Return the schemas that these keywords hold, whether alone or in a list."""
    values = (schema[keyword] for keyword in keywords if keyword in schema)
    return [part for value in values for part in objects_in(value if isinstance(value, list) else [value])]


def _subschemas(schema: JsonSchema) -> Iterator[JsonSchema]:
    yield schema
    named = [part for keyword in _MAPS_OF_SCHEMAS if keyword in schema for part in as_object(schema[keyword]).values()]
    for part in objects_in(named) + _under(schema, _HOLD_SCHEMAS):
        yield from _subschemas(part)


def _renamed(schema: Any, keys: dict[str, str]) -> Any:
    if isinstance(schema, list):
        return [_renamed(part, keys) for part in schema]
    if not isinstance(schema, dict):
        return schema
    told = schema | {keyword: _renamed(schema[keyword], keys) for keyword in _HOLD_SCHEMAS if keyword in schema}
    for keyword in schema.keys() & _MAPS_OF_SCHEMAS:
        names = keys if keyword == "properties" else {}
        told[keyword] = {names.get(key, key): _renamed(part, keys) for key, part in as_object(schema[keyword]).items()}
    if isinstance(schema.get("required"), list):
        told["required"] = [keys.get(key, key) for key in schema["required"]]
    return told


def _restored(value: Any, schemas: list[JsonSchema], root: JsonSchema, keys: dict[str, str]) -> Any:
    """A key is mapped back only where the schema declares it, so that free-form data stays as it was written."""
    schemas = _all_that_apply(schemas, root)
    declared = [_properties(schema) for schema in schemas if _properties(schema)]
    items = [part for schema in schemas for part in _under(schema, ("items", "prefixItems"))]
    # An object or a list may come as JSON text.
    may_be_json = (declared or items) and not any("string" in schema.get("type", ()) for schema in schemas)
    if isinstance(value, str) and may_be_json and isinstance(parsed := as_json(value), dict | list):
        value = parsed
    if isinstance(value, list):
        return [_restored(item, items, root, keys) for item in value]
    if not isinstance(value, dict):
        return value
    others = [part for schema in schemas for part in _under(schema, ["additionalProperties"])]
    restored = {}
    for written, item in value.items():
        key = keys.get(written, written)
        own = [properties[key] for properties in declared if key in properties]
        restored[key if own else written] = _restored(item, objects_in(own) or others, root, keys)
    return restored


def _all_that_apply(schemas: list[JsonSchema], root: JsonSchema) -> list[JsonSchema]:
    """Return these schemas, with each that they refer to or are combined with. References may form a cycle."""
    found: dict[int, JsonSchema] = {}
    pending = list(schemas)
    while pending:
        if id(schema := pending.pop()) not in found:
            found[id(schema)] = schema
            pending += _under(schema, _BESIDE)
            if "$ref" in schema:
                pending.append(referred_to(schema["$ref"], root))
    return list(found.values())
