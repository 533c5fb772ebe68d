"""Turn the schemas that real files hold into JSON Schema 2020-12: OpenAPI 3.0's, Gemini's, and those typed by hand."""

import json
import re
from functools import lru_cache
from typing import Any

from jsonschema import Draft202012Validator, SchemaError

from agentsim.authoring.mirror.shapes import (
    BY_NAME,
    LISTED,
    NESTING,
    Schema,
    as_list,
    as_mapping,
    is_true,
    types_of,
    with_parts,
)
from agentsim.core.errors import InputError
from agentsim.formats.jsontext import loads

_NUMBERS = (
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"),
)
_FLAGS = ("nullable", "readOnly", "writeOnly", "deprecated", "uniqueItems", "required", "additionalProperties")
_ANNOTATIONS = ("title", "description", "default", "examples", "readOnly", "writeOnly")
# These mean nothing to a model, or would change how the rest is read.
_DROPPED = ("$schema", "$id", "xml", "externalDocs", "discriminator", "collectionFormat", "propertyOrdering")
_RENAMED = {"x-nullable": "nullable", "any_of": "anyOf", "property_ordering": "propertyOrdering"} | {
    re.sub("([A-Z])", r"_\1", keyword).lower(): keyword for keyword in (*_NUMBERS, *_FLAGS)
}
_TYPES = {
    **dict.fromkeys(("dict", "map", "mapping", "hashmap"), "object"),
    **dict.fromkeys(("list", "tuple", "set", "sequence", "arraylist"), "array"),
    **dict.fromkeys(("str", "text", "char", "file", "bytes", "date", "datetime", "uuid"), "string"),
    **dict.fromkeys(("float", "double", "decimal"), "number"),
    **dict.fromkeys(("int", "long", "int32", "int64"), "integer"),
    **dict.fromkeys(("none", "nonetype"), "null"),
    **dict.fromkeys(("", "type_unspecified"), "any"),
    "bool": "boolean",
}


def standard(schema: Any, place: str) -> Any:
    """Return the same schema in 2020-12, with its references as they are. `place` is what errors call it."""
    if isinstance(schema, bool):
        return schema
    if not isinstance(schema, dict):
        raise InputError(f'{place} must be a JSON Schema, such as {{"type": "string"}}.')
    node = _unquoted(schema)
    _mend_type(node)
    _mend_structure(node)
    _mend_limits(node)
    _mend_values(node)
    is_nullable = node.pop("nullable", False)
    rules = {key: value for key, value in node.items() if key not in NESTING and key not in _ANNOTATIONS}
    if fault := _fault_in(json.dumps(rules)):
        raise InputError(f"in {place}, {fault}")
    for keywords, kind, words in ((BY_NAME, dict, "a mapping"), (LISTED, list, "a list")):
        if wrong := [keyword for keyword in keywords if keyword in node and not isinstance(node[keyword], kind)]:
            raise InputError(f"in {place}, `{wrong[0]}` must be {words}.")
    # A default is filled in where an argument is left out, so one that breaks its own schema would fail the call.
    rules.pop("$ref", None)
    is_checked = "default" in node and not (is_nullable and node["default"] is None)
    if is_checked and not Draft202012Validator(rules).is_valid(node["default"]):
        del node["default"]
    node = with_parts(node, lambda part, _, name: standard(part, f"{place}, at {name}" if name else place))
    return _or_null(node) if is_nullable else node


def _unquoted(schema: Schema) -> Schema:
    node = {}
    for written, value in schema.items():
        keyword = _RENAMED.get(written, written)
        is_unset = (value is None and keyword not in ("default", "const")) or (
            value == [] and keyword in (*LISTED, "enum", "items")
        )
        if is_unset or keyword in _DROPPED or keyword.startswith("x-"):
            continue
        if keyword in (*_NUMBERS, *_FLAGS):
            value = _parsed(value)
        node[keyword] = str(value) if keyword in ("title", "description", "pattern") else value
    return node


def _parsed(value: Any) -> Any:
    """Return the number or boolean that a text spells, or else the value as it is."""
    if not isinstance(value, str):
        return value
    if value.lower() in ("true", "yes", "false", "no"):
        return is_true(value)
    try:
        number = loads(value)
    except ValueError:
        return value
    return number if isinstance(number, int | float) else value


def _mend_type(node: Schema) -> None:
    if "type" not in node:
        return
    kinds = []
    for written in types_of(node):
        name = str(written).lower().removesuffix(", optional")
        if name.startswith("optional["):
            name, node["nullable"] = name.removeprefix("optional[").removesuffix("]"), True
        # `List[str]` is a list, and `int | None` is either.
        kinds += [_TYPES.get(word.strip(), word.strip()) for word in re.sub(r"\[.*\]", "", name).split("|")]
    kinds = list(dict.fromkeys(kinds))
    node["type"] = kinds if len(kinds) > 1 else kinds[0]
    if "any" in kinds:
        del node["type"]


def _mend_structure(node: Schema) -> None:
    if isinstance(node.get("items"), list):
        node["prefixItems"] = node.pop("items")
        if "additionalItems" in node:
            node["items"] = node.pop("additionalItems")
    if node.get("properties") == []:
        node["properties"] = {}
    # Older drafts mark a field as required on the field itself.
    fields = as_mapping(node.get("properties"))
    marked = [name for name, field in fields.items() if is_true(as_mapping(field).get("required"))]
    if isinstance(node.get("required"), bool):
        del node["required"]
    if marked or isinstance(node.get("required"), list):
        node["required"] = list(dict.fromkeys([*map(str, as_list(node.get("required"))), *marked]))


def _mend_limits(node: Schema) -> None:
    for limit, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(node.get(exclusive), bool) and node.pop(exclusive) and limit in node:
            node[exclusive] = node.pop(limit)
    # Python cannot check a pattern such as \p{L}, but the model can still be told it.
    if not _compiles(node.get("pattern", "")):
        node["description"] = f"{node.get('description', '')} It must match {node.pop('pattern')}".strip()
    if not all(map(_compiles, as_mapping(node.get("patternProperties")))):
        del node["patternProperties"]
        node.pop("additionalProperties", None)


def _compiles(pattern: str) -> bool:
    try:
        re.compile(pattern)
    except (re.error, OverflowError):
        return False
    return True


def _mend_values(node: Schema) -> None:
    """Give the values that a schema names its own type: "10" for an integer, or an unquoted 10 for a string."""
    kinds = types_of(node)

    def typed(value: Any) -> Any:
        if kinds == [None]:
            return value
        if "string" not in kinds:
            return _parsed(value)
        is_text_only = set(kinds) <= {"string", "null"}
        return str(value).lower() if is_text_only and isinstance(value, int | float) else value

    if "example" in node:
        node["examples"] = [node.pop("example")]
    if not isinstance(node.get("examples", []), list):
        del node["examples"]
    for keyword in ("default", "const"):
        if keyword in node:
            node[keyword] = typed(node[keyword])
    for keyword in ("enum", "examples"):
        if isinstance(node.get(keyword), list):
            node[keyword] = [typed(value) for value in node[keyword]]


def _or_null(node: Schema) -> Schema:
    if node.keys() & {"$ref", "allOf", "anyOf", "oneOf", "const"}:
        notes = {key: node.pop(key) for key in _ANNOTATIONS if key in node}
        return {"anyOf": [node, {"type": "null"}]} | notes
    if "type" in node:
        node["type"] = list(dict.fromkeys([*types_of(node), "null"]))
    if None not in node.get("enum", [None]):
        node["enum"] = [*node["enum"], None]
    return node


@lru_cache(maxsize=4096)
def _fault_in(rules: str) -> str:
    """The result is cached, because the check is slow and most fields of a large file have the same few rules."""
    try:
        Draft202012Validator.check_schema(json.loads(rules), format_checker=None)  # type: ignore[arg-type]
    except SchemaError as error:
        return f"`{error.absolute_path[0]}` cannot be {json.dumps(error.instance)[:80]}."
    return ""
