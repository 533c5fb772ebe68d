"""Read a typed function's parameters as a pydantic model, and as the JSON Schema that a model is shown."""

import ast
import inspect
from collections.abc import Callable, Collection
from contextlib import suppress
from types import SimpleNamespace
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model

Schema = dict[str, Any]


def parameter_types(function: Callable[..., Any], tool_name: str) -> dict[str, Any]:
    """Evaluate the annotations of the parameters. That of the result is never needed."""
    written = {name: each.annotation for name, each in inspect.signature(function).parameters.items()}
    if untyped := [name for name, hint in written.items() if hint is inspect.Parameter.empty]:
        raise TypeError(f"Tool {tool_name} needs a type annotation on: {', '.join(untyped)}.")
    annotated, names = SimpleNamespace(__annotations__=written), inspect.unwrap(function).__globals__
    with suppress(NameError):
        return get_type_hints(annotated, names, {}, include_extras=True)
    try:
        return get_type_hints(annotated, names, _for_type_checkers(names), include_extras=True)
    except NameError as error:
        raise TypeError(f"Tool {tool_name} has an annotation that cannot be read: {error}.") from None


def _for_type_checkers(module_names: dict[str, Any]) -> dict[str, Any]:
    """Run a module's `if TYPE_CHECKING:` blocks, and return the names that they bind."""
    bound: dict[str, Any] = {}
    for node in ast.parse(module_names["__loader__"].get_source(module_names["__name__"])).body:
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            for statement in node.body:
                with suppress(ImportError):
                    exec(ast.unparse(statement), module_names, bound)
    return bound


def arguments_model(
    function: Callable[..., Any], tool_name: str, types: dict[str, Any], supplied: Collection[str]
) -> type[BaseModel]:
    """Each field is `p_NAME` with an alias, so that a parameter called `json` or `copy` shadows none of pydantic's."""
    fields: dict[str, Any] = {
        f"p_{name}": (Annotated[types[name], Field(alias=name)], ... if each.default is each.empty else each.default)
        for name, each in inspect.signature(function).parameters.items()
        if name not in supplied
    }
    return create_model(tool_name, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)


def schema_of(arguments: type[BaseModel]) -> Schema:
    whole = arguments.model_json_schema()
    schema = _plain(whole, whole.get("$defs", {}))
    for name, part in whole["properties"].items():
        if part.get("default", ...) is None:
            # To send null is the same as to leave this one out.
            schema["properties"][name].pop("nullable", None)
    return schema


def _plain(node: Schema, definitions: Schema, is_field: bool = False) -> Schema:
    """Drop titles, references and unions with null, which several servers' chat templates cannot render."""
    node = {key: value for key, value in node.items() if key not in ("title", "$defs", "discriminator")}
    if "default" in node and node["default"] in (None, "", [], {}):
        del node["default"]
    if "$ref" in node:
        name = node.pop("$ref").rpartition("/")[2]
        others = {key: value for key, value in definitions.items() if key != name}
        return _plain(definitions.get(name, {"type": "object"}) | node, others, is_field)
    if union := node.pop("anyOf", None) or node.pop("oneOf", None):
        options = [_plain(option, definitions) for option in union if option.get("type") != "null"]
        if is_field and len(options) < len(union):
            node["nullable"] = True
        return options[0] | node if len(options) == 1 else node | {"anyOf": options}
    for key in ("properties", "patternProperties"):
        if key in node:
            node[key] = {name: _plain(value, definitions, is_field=True) for name, value in node[key].items()}
    if "prefixItems" in node:
        node["prefixItems"] = [_plain(item, definitions) for item in node["prefixItems"]]
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(node.get(key), dict):
            node[key] = _plain(node[key], definitions)
    return node
