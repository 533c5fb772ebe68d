"""One tool for each operation of an OpenAPI 3 or Swagger 2 description."""

import re
from typing import Any
from urllib.parse import unquote

from agentsim_tools.definition import TOOL_NAME

from agentsim.authoring.mirror.examples import example_of
from agentsim.authoring.mirror.shapes import Definition, as_list, as_mapping, as_text, pointed_at
from agentsim.core.errors import InputError
from agentsim.formats.jsontext import well_formed

_READING = ("get", "head", "options")
_METHODS = (*_READING, "post", "put", "patch", "delete")
# The client sets these, not the model.
_TRANSPORT_HEADERS = ("accept", "content-type", "authorization")
_NOT_OF_THE_SCHEMA = ("name", "in", "required", "collectionFormat", "allowEmptyValue")
# Their values are data, in which `$ref` means nothing.
_DATA_KEYWORDS = ("example", "examples", "default", "const", "enum")
_MOST_LINKS = 20
_MOST_WRITTEN_OUT = 50


def operations_in(document: dict[str, Any]) -> list[Definition]:
    found = []
    for path, item in as_mapping(document.get("paths")).items():
        item = _followed(document, item)
        for method in _METHODS:
            if isinstance(item.get(method), dict):
                found.append(_definition(document, path, method, item))
    return found


def _definition(document: dict[str, Any], path: str, method: str, item: dict[str, Any]) -> Definition:
    operation = item[method]
    name = as_text(operation.get("operationId"))
    if not TOOL_NAME.fullmatch(name):
        name = re.sub(r"[^\w-]+", "_", name or f"{method} {path}", flags=re.ASCII).strip("_")[:64] or method
    texts = dict.fromkeys(as_text(operation.get(key)).strip() for key in ("summary", "description"))
    shared_and_own = [*as_list(item.get("parameters")), *as_list(operation.get("parameters"))]
    return Definition(
        name=name,
        description=well_formed("\n\n".join(filter(None, texts)) or f"{method.upper()} {path}"),
        parameters=_parameters(document, [_followed(document, each) for each in shared_and_own], operation),
        writes=method not in _READING,
        example=_example(document, as_mapping(operation.get("responses"))),
    )


def _parameters(document: dict[str, Any], listed: list[dict[str, Any]], operation: dict[str, Any]) -> dict[str, Any]:
    """The path's, the query's and the body's fields side by side, as tools that are made from such a file have them."""
    inliner, body = _Inliner(document), _followed(document, operation.get("requestBody"))
    properties: dict[str, Any] = {}
    required: list[str] = []
    # An operation's own parameter takes the place of its path's.
    for parameter in {(as_text(each.get("name")), as_text(each.get("in"))): each for each in listed}.values():
        name, place = as_text(parameter.get("name")), parameter.get("in")
        if place == "body":
            body = parameter
        elif name and not (place == "header" and name.lower() in _TRANSPORT_HEADERS):
            name = f"{place}_{name}" if name in properties else name
            schema = _schema_of(parameter) or {k: v for k, v in parameter.items() if k not in _NOT_OF_THE_SCHEMA}
            note = {"description": parameter["description"]} if parameter.get("description") else {}
            properties[name] = as_mapping(inliner.inlined(schema)) | note
            required += [name] if parameter.get("required") or place == "path" else []
    if schema := _merged(as_mapping(inliner.inlined(_schema_of(body)))):
        fields = {k: v for k, v in as_mapping(schema.get("properties")).items() if not as_mapping(v).get("readOnly")}
        if fields and fields.keys().isdisjoint(properties) and schema.keys().isdisjoint({"oneOf", "anyOf"}):
            properties |= fields
            required += [name for name in as_list(schema.get("required")) if name in list(fields)]
        else:
            name = "request_body" if "body" in properties else "body"
            properties[name] = schema
            required += [name] if body.get("required") else []
    optional = {"required": required, "$defs": inliner.definitions()}
    return {"type": "object", "properties": properties} | {key: value for key, value in optional.items() if value}


class _Inliner:
    """Writes references out, since several servers cannot show them to a model. Loops and the excess stay as $defs."""

    def __init__(self, document: dict[str, Any]) -> None:
        self._document = document
        self._written_out = 0
        self._kept: dict[str, str] = {}

    def inlined(self, node: Any, within: tuple[str, ...] = (), holds_names: bool = False) -> Any:
        if isinstance(node, list):
            return [self.inlined(item, within) for item in node]
        if not isinstance(node, dict):
            return node
        if holds_names:
            return {name: self.inlined(schema, within) for name, schema in node.items()}
        own = {
            key: value if key in _DATA_KEYWORDS else self.inlined(value, within, holds_names=key == "properties")
            for key, value in node.items()
        }
        if not isinstance(reference := own.pop("$ref", None), str):
            return own
        if reference in within or self._written_out >= _MOST_WRITTEN_OUT:
            name = re.sub(r"\W", "_", reference.removeprefix("#/components/schemas/").removeprefix("#/definitions/"))
            return {"$ref": f"#/$defs/{self._kept.setdefault(reference, name)}"} | own
        self._written_out += 1
        return as_mapping(self.inlined(_target(self._document, reference), (*within, reference))) | own

    def definitions(self) -> dict[str, Any]:
        written: dict[str, Any] = {}
        while left := [reference for reference in self._kept if reference not in written]:
            written |= {each: self.inlined(_target(self._document, each), (each,)) for each in left}
        return {self._kept[reference]: schema for reference, schema in written.items()}


def _merged(schema: dict[str, Any]) -> dict[str, Any]:
    """`allOf` is how these files say that one object extends another."""
    parts = [_merged(as_mapping(part)) for part in as_list(schema.get("allOf"))]
    if not parts or not all(part.keys().isdisjoint({"oneOf", "anyOf", "$ref"}) for part in parts):
        return schema
    parts.append({key: value for key, value in schema.items() if key != "allOf"})
    properties = {name: field for part in parts for name, field in as_mapping(part.get("properties")).items()}
    required = [name for part in parts for name in as_list(part.get("required"))]
    return {"type": "object", "properties": properties, "required": required} if properties else schema


def _example(document: dict[str, Any], responses: dict[str, Any]) -> Any:
    status = min((code for code in responses if code.startswith("2")), default="default")
    response = _followed(document, responses.get(status))
    content = _json_content(response)
    named = [_followed(document, each).get("value") for each in as_mapping(content.get("examples")).values()]
    given = [content.get("example"), *named, as_mapping(response.get("examples")).get("application/json")]
    return next((each for each in given if each is not None), None) or example_of(_schema_of(response), document)


def _schema_of(holder: dict[str, Any]) -> Any:
    return holder.get("schema") or _json_content(holder).get("schema")


def _json_content(holder: dict[str, Any]) -> dict[str, Any]:
    by_type = as_mapping(holder.get("content"))
    return as_mapping(by_type.get(min(by_type, key=lambda kind: "json" not in kind, default="")))


def _followed(document: dict[str, Any], node: Any) -> dict[str, Any]:
    for _ in range(_MOST_LINKS):
        if not isinstance(reference := as_mapping(node).get("$ref"), str):
            return as_mapping(node)
        node = _target(document, reference)
    raise InputError(f"the reference {reference} leads back to itself.")


def _target(document: dict[str, Any], reference: str) -> Any:
    if not reference.startswith("#"):
        raise InputError(f"the reference {reference} is to another file, which is never read. Bundle them into one.")
    if (found := pointed_at(document, unquote(reference))) is None:
        raise InputError(f"the reference {reference} leads to nothing.")
    return found
