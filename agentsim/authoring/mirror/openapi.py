"""Make one tool for each operation of an OpenAPI 3 or Swagger 2 description."""

import re
from dataclasses import dataclass
from typing import Any

from agentsim_tools.definition import TOOL_NAME

from agentsim.authoring.mirror.dialects import standard
from agentsim.authoring.mirror.examples import Examples
from agentsim.authoring.mirror.references import MAX_CHARACTERS, Inliner, pointed_at
from agentsim.authoring.mirror.shapes import Definition, Joined, Named, Schema, as_list, as_mapping, as_text, is_true
from agentsim.core.errors import InputError
from agentsim.formats.jsontext import fingerprint

_READING = ("get", "head", "options")
_METHODS = (*_READING, "post", "put", "patch", "delete")
# The client sets these, not the model.
_TRANSPORT_HEADERS = ("accept", "content-type", "authorization")
_NOT_OF_THE_SCHEMA = ("name", "in", "required", "allowEmptyValue", "style", "explode", "schema", "content")
_MAX_LINKS = 20
# OpenAI's limit on a tool's name.
_MAX_NAME = 64


@dataclass
class Operation:
    name: str
    method: str
    path: str
    fields: dict[str, Any]
    # Those of the path, and then its own.
    parameters: list[Any]

    @property
    def route(self) -> str:
        return f"{self.method.upper()} {self.path}"


class Description:
    """A description is read one operation at a time, so a fault in one that is not wanted does no harm."""

    def __init__(self, document: dict[str, Any]) -> None:
        self._document = document
        self._inliner, self._examples = Inliner(document), Examples(document)

    def operations(self) -> list[Operation]:
        found: dict[str, Operation] = {}
        for path, written in as_mapping(self._document.get("paths")).items():
            item = self._followed(written)
            for method in _METHODS:
                if isinstance(fields := item.get(method), dict):
                    name = _name(as_text(fields.get("operationId")), f"{method} {path}", found)
                    parameters = [*as_list(item.get("parameters")), *as_list(fields.get("parameters"))]
                    found[name] = Operation(name, method, path, fields, parameters)
        return list(found.values())

    def definition(self, operation: Operation) -> Definition:
        texts = dict.fromkeys(as_text(operation.fields.get(key)).strip() for key in ("summary", "description"))
        try:
            parameters = self._parameters(operation)
        except InputError as error:
            raise InputError(f"{operation.route}: {error}") from None
        return Definition(
            name=operation.name,
            description="\n\n".join(filter(None, texts)) or operation.route,
            parameters=parameters,
            writes=operation.method not in _READING,
            example=self._example(as_mapping(operation.fields.get("responses"))),
        )

    def _parameters(self, operation: Operation) -> Schema:
        """Put the path's, the query's and the body's fields side by side, as tools made from such a file have them."""
        body = self._followed(operation.fields.get("requestBody"))
        properties: Schema = {}
        required: list[str] = []
        # An operation's own parameter takes the place of its path's.
        listed = map(self._followed, operation.parameters)
        by_place = {(as_text(each.get("name")), as_text(each.get("in"))): each for each in listed}
        for (name, place), parameter in by_place.items():
            if place == "body":
                body = parameter
            elif name and not (place == "header" and name.lower() in _TRANSPORT_HEADERS):
                name = f"{place}_{name}" if name in properties else name
                properties[name] = self._inliner.fitted(_parameter_schema(parameter), MAX_CHARACTERS // len(by_place))
                if place == "path" or is_true(parameter.get("required")):
                    required.append(name)
        if schema := _schema_of(body):
            room = MAX_CHARACTERS - self._inliner.size(properties)
            fitted = self._inliner.fitted(as_mapping(standard(schema, "the body")), room)
            properties, needed = _with_body(properties, fitted, is_true(body.get("required")))
            required += needed
        return {"type": "object", "properties": properties} | ({"required": required} if required else {})

    def _example(self, responses: dict[str, Any]) -> Any:
        status = min((code for code in responses if code.startswith("2")), default="default")
        try:
            response = self._followed(responses.get(status))
            content = _json_content(response)
            named = [self._followed(each).get("value") for each in as_mapping(content.get("examples")).values()]
        except InputError:
            return None
        for given in (content.get("example"), *named, as_mapping(response.get("examples")).get("application/json")):
            if given is not None:
                return given
        return self._examples.of(_schema_of(response))

    def _followed(self, node: Any) -> dict[str, Any]:
        for _ in range(_MAX_LINKS):
            if not isinstance(reference := as_mapping(node).get("$ref"), str):
                return as_mapping(node)
            node = pointed_at(self._document, reference)
        raise InputError(f"the reference {reference} leads back to itself.")


def _name(operation_id: str, route: str, taken: dict[str, Operation]) -> str:
    if TOOL_NAME.fullmatch(operation_id) and operation_id not in taken:
        return operation_id
    name = re.sub(r"[^\w-]+", "_", operation_id or route, flags=re.ASCII).strip("_")
    if name and len(name) <= _MAX_NAME and name not in taken:
        return name
    # Long paths differ at their ends, so it is the middle that goes.
    short = name if len(name) <= _MAX_NAME - 7 else f"{name[:20]}_{name[-36:]}"
    return f"{short}_{fingerprint(route)[:6]}"


def _parameter_schema(parameter: dict[str, Any]) -> Any:
    """Swagger 2 writes the schema's keywords on the parameter itself."""
    own = {key: value for key, value in parameter.items() if key not in _NOT_OF_THE_SCHEMA}
    note = {"description": parameter["description"]} if parameter.get("description") else {}
    return standard((as_mapping(_schema_of(parameter)) or own) | note, f"the parameter {parameter['name']}")


def _with_body(properties: Schema, body: Schema, is_required: bool) -> tuple[Schema, list[str]]:
    """Return the properties with the body's added, and which of those are required."""
    fields = body.get("properties", {})
    if not fields or "anyOf" in body or fields.keys() & properties.keys():
        name = "request_body" if "body" in properties else "body"
        return properties | {name: body}, [name] if is_required else []
    record = Named(fields, f"{getattr(body, 'name', 'body')} properties")
    required = [name for name in body.get("required", ()) if name in fields]
    return Joined(properties, record) if properties else record, required


def _schema_of(holder: dict[str, Any]) -> Any:
    return holder.get("schema") or _json_content(holder).get("schema")


def _json_content(holder: dict[str, Any]) -> dict[str, Any]:
    by_type = as_mapping(holder.get("content"))
    return as_mapping(by_type.get(min(by_type, key=lambda kind: "json" not in kind, default="")))
