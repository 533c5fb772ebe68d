"""Read a call's arguments as they were meant, where a model, a server or a client has changed only their form.

This is the one place that converts arguments. Only what the schema would reject is changed.
"""

import ast
import re
from collections.abc import Iterator
from typing import Any

from agentsim.formats.jsontext import dumps, loads
from agentsim.models.schemas import JsonSchema, referred_to

_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}
_NUMBER = re.compile(r"-?\d{1,18}(\.\d+)?")
_LONGEST_LITERAL = 10_000
_MOST_FORMS = 100


def as_meant(arguments: dict[str, Any], schema: JsonSchema) -> dict[str, Any]:
    """Give each value the type that the schema asks for, and leave out options that were sent as unset.

    For example, `{"page": "2", "to": "Ann", "cc": null}` becomes `{"page": 2, "to": ["Ann"]}`.
    """
    return _fields_meant(arguments, _forms(schema, schema), schema)


def with_defaults(arguments: dict[str, Any], schema: JsonSchema) -> dict[str, Any]:
    """Fill in what was left out and has a default, at every depth."""
    filled: dict[str, Any] = _filled(arguments, schema, schema)
    return filled


def _value_meant(value: Any, forms: list[JsonSchema], root: JsonSchema) -> Any:
    value = next((each for each in _readings(value) if any(_has_type(each, form) for form in forms)), value)
    if isinstance(value, list):
        item_forms = _forms(_best_form(value, forms).get("items"), root)
        return [_value_meant(item, item_forms, root) for item in value]
    return _fields_meant(value, forms, root) if isinstance(value, dict) else value


def _fields_meant(fields: dict[str, Any], forms: list[JsonSchema], root: JsonSchema) -> dict[str, Any]:
    form, meant = _best_form(fields, forms), {}
    for name, value in fields.items():
        value_forms = _forms(_schema_of(name, form), root)
        is_optional = name in form["properties"] and name not in form["required"]
        if not (is_optional and all(_means_unset(value, each) for each in value_forms)):
            meant[name] = _value_meant(value, value_forms, root)
    return meant


def _filled(value: Any, schema: Any, root: JsonSchema) -> Any:
    if not isinstance(value, list | dict):
        return value
    form = _best_form(value, _forms(schema, root))
    if isinstance(value, list):
        return [_filled(item, form.get("items"), root) for item in value]
    filled = {name: _filled(item, _schema_of(name, form), root) for name, item in value.items()}
    for name, part in form["properties"].items():
        # A default of null is not filled in, because it would read as an order to clear the field.
        if name not in filled and (default := _forms(part, root)[0].get("default")) is not None:
            filled[name] = default
    return filled


def _readings(value: Any) -> Iterator[Any]:
    """Yield what a value may stand for, the likeliest first."""
    yield value
    if isinstance(value, str):
        text = value.strip()
        if _NUMBER.fullmatch(text):
            number = float(text) if "." in text else int(text)
            yield from _readings(number)
        elif text.lower() in ("true", "false"):
            yield text.lower() == "true"
        elif text.startswith(("[", "{")) and isinstance(parsed := _parsed(text), list | dict):
            yield parsed
        yield [value] if value else []
    elif type(value) in (int, float):
        if isinstance(value, float) and value.is_integer():
            yield int(value)
        yield str(value)


def _parsed(text: str) -> Any:
    """Read JSON, or what Python prints for a list or a dict."""
    try:
        return loads(text)
    except ValueError:
        try:
            return loads(dumps(ast.literal_eval(text))) if len(text) <= _LONGEST_LITERAL else None
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return None


def _means_unset(value: Any, form: JsonSchema) -> bool:
    """Null and empty text stand for "not given" wherever they are not values in their own right."""
    if value is None:
        return not (form.get("nullable") or _allows(None, form))
    return value == "" and not (_allows("", form) and not form.get("minLength") and "format" not in form)


def _allows(value: Any, form: JsonSchema) -> bool:
    choices = [form["const"]] if "const" in form else form.get("enum")
    return _has_type(value, form) and (not isinstance(choices, list) or value in choices)


def _has_type(value: Any, form: JsonSchema) -> bool:
    named = form.get("type")
    kinds = [kind for kind in map(str, named if isinstance(named, list) else [named]) if kind in _TYPES]
    return not kinds or any(type(value) in _TYPES[kind] for kind in kinds)


def _schema_of(name: str, form: JsonSchema) -> Any:
    return form["properties"].get(name, None if "patternProperties" in form else form.get("additionalProperties"))


def _best_form(value: list[Any] | dict[str, Any], forms: list[JsonSchema]) -> JsonSchema:
    """Pick the member of a union that a list or an object is meant as."""

    def fit(form: JsonSchema) -> tuple[bool, bool, int]:
        fields = value if isinstance(value, dict) else {}
        known = {name: part for name, part in form["properties"].items() if name in fields and isinstance(part, dict)}
        allowed = sum(_allows(fields[name], part) for name, part in known.items())
        return _has_type(value, form), all(name in fields for name in form["required"]), allowed

    return forms[0] if len(forms) == 1 else max(forms, key=fit)


def _forms(schema: Any, root: JsonSchema, followed: tuple[str, ...] = ()) -> list[JsonSchema]:
    """List the alternatives that a schema allows, each with its `$ref` and `allOf` merged in."""
    schema = schema if isinstance(schema, dict) else {}
    required, properties = schema.get("required"), schema.get("properties")
    own = {
        "required": required if isinstance(required, list) else [],
        "properties": properties if isinstance(properties, dict) else {},
    }
    forms = [schema | own]
    unions = [[part] for part in schema.get("allOf") or ()] + [schema.get("anyOf"), schema.get("oneOf")]
    if isinstance(reference := schema.get("$ref"), str) and reference not in followed:
        unions.append([referred_to(reference, root)])
        followed = (*followed, reference)
    for union in filter(None, unions):
        options = [form for part in union for form in _forms(part, root, followed)]
        forms = [_merged(form, option) for form in forms for option in options][:_MOST_FORMS]
    return forms


def _merged(form: JsonSchema, part: JsonSchema) -> JsonSchema:
    both = {"required": form["required"] + part["required"], "properties": part["properties"] | form["properties"]}
    return part | form | both
