"""Read a typed function's parameters as a pydantic model, and as the JSON Schema that a model is shown."""

import ast
import inspect
from collections.abc import Callable
from contextlib import suppress
from datetime import tzinfo
from functools import cached_property
from types import SimpleNamespace
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model

from agentsim_tools.world import Service, World

Schema = dict[str, Any]
Arguments = dict[str, Any]


class Signature:
    """A tool's parameters. Those typed as `World` or as a service are `supplied`, and the rest are `asked` for."""

    def __init__(self, function: Callable[..., Any], tool_name: str) -> None:
        self._tool_name = tool_name
        self._parameters = inspect.signature(function).parameters
        types = self._types(inspect.unwrap(function).__globals__)
        self.supplied = {name: kind for name, kind in types.items() if _is_supplied(kind)}
        self.asked = {name: kind for name, kind in types.items() if name not in self.supplied}
        self.services: list[type[Service]] = [kind for kind in self.supplied.values() if issubclass(kind, Service)]
        self.takes_world = World in self.supplied.values()

    def _types(self, module_names: dict[str, Any]) -> dict[str, Any]:
        """Evaluate the annotations of the parameters. That of the result is never needed."""
        written = {name: each.annotation for name, each in self._parameters.items()}
        if untyped := [name for name, hint in written.items() if hint is inspect.Parameter.empty]:
            raise TypeError(f"Tool {self._tool_name} needs a type annotation on: {', '.join(untyped)}.")
        annotated = SimpleNamespace(__annotations__=written)
        with suppress(NameError):
            return get_type_hints(annotated, module_names, {}, include_extras=True)
        try:
            return get_type_hints(annotated, module_names, _for_type_checkers(module_names), include_extras=True)
        except NameError as error:
            raise TypeError(f"Tool {self._tool_name} has an annotation that cannot be read: {error}.") from None

    @cached_property
    def _model(self) -> type[BaseModel]:
        """Each field is `p_NAME` with an alias, so that a parameter called `json` or `copy` shadows nothing."""
        fields: dict[str, Any] = {}
        for name, kind in self.asked.items():
            default = self._parameters[name].default
            is_required = default is inspect.Parameter.empty
            fields[f"p_{name}"] = (Annotated[kind, Field(alias=name)], ... if is_required else default)
        return create_model(self._tool_name, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)

    def read(self, arguments: Arguments, zone: tzinfo | None) -> tuple[Arguments, Arguments]:
        """Validate a call. Return its values by the function's names for them, and by those in the schema."""
        values = vars(self._model.model_validate(arguments, context={"zone": zone}))
        fields: dict[str, Any] = self._model.__pydantic_fields__
        by_parameter = {name.removeprefix("p_"): values[name] for name in fields}
        return by_parameter, {each.alias: values[name] for name, each in fields.items()}

    @cached_property
    def schema(self) -> Schema:
        whole = self._model.model_json_schema()
        schema = _plain(whole, whole.get("$defs", {}))
        for name, part in whole["properties"].items():
            if part.get("default", ...) is None:
                # To send null is the same as to leave this one out.
                schema["properties"][name].pop("nullable", None)
        return schema


def _is_supplied(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, World | Service)


def _for_type_checkers(module_names: dict[str, Any]) -> dict[str, Any]:
    """Run a module's `if TYPE_CHECKING:` blocks, and return the names that they bind."""
    bound: dict[str, Any] = {}
    for node in ast.parse(module_names["__loader__"].get_source(module_names["__name__"])).body:
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
            for statement in node.body:
                with suppress(ImportError):
                    exec(ast.unparse(statement), module_names, bound)
    return bound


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
