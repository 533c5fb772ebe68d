"""Read tool definitions: OpenAI's, Anthropic's or Gemini's, an MCP tool list, or an OpenAPI description."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, TypeVar

from agentsim_tools.definition import TOOL_NAME

from agentsim.authoring.mirror.dialects import standard
from agentsim.authoring.mirror.examples import Examples
from agentsim.authoring.mirror.openapi import Description
from agentsim.authoring.mirror.references import MAX_CHARACTERS, Inliner, pointed_at, references_in
from agentsim.authoring.mirror.shapes import Definition, Schema, as_mapping, as_text, is_true
from agentsim.core.errors import InputError, suggestion
from agentsim.formats.jsontext import MAX_DEPTH, loads
from agentsim.formats.strict_yaml import read_yaml
from agentsim.formats.tables import json_values
from agentsim.formats.textfiles import read_text

ToolT = TypeVar("ToolT")

_MAX_BYTES = 30_000_000
_WRAPPERS = ("result", "tools", "functions", "functionDeclarations", "function_declarations")
_SCHEMA_KEYS = ("parameters", "inputSchema", "input_schema", "parametersJsonSchema", "parameters_json_schema")
_YAML_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_FORMS = "It must hold OpenAI function definitions, an MCP tool list, or an OpenAPI description."


class _Decimal(float):
    """This number keeps its spelling, because an unquoted 1.10 is "1.10" where the schema asks for text."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


def read_definitions(path: Path, say: Callable[[str], None], only: Sequence[str] = ()) -> list[Definition]:
    """With `only`, read just the tools that match one of these globs."""
    document = _read_document(path)
    try:
        if isinstance(document, dict) and document.keys() & {"openapi", "swagger"}:
            description = Description(document)
            operations = _chosen(description.operations(), only, lambda each: (each.name, each.path, each.route))
            found = [description.definition(each) for each in operations]
        else:
            entries = _chosen(_entries(document), only, lambda each: [as_text(_unwrapped(each).get("name"))])
            found = [definition for entry in entries if (definition := _definition(entry, say))]
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except RecursionError:
        raise InputError(f"{path}: its schemas are nested too deeply.") from None
    if not found:
        raise InputError(f"{path} defines no tool. {_FORMS}")
    if twice := [name for name, count in Counter(each.name for each in found).items() if count > 1]:
        raise InputError(f"{path}: two tools are named {twice[0]!r}.")
    if as_mapping(as_mapping(document).get("result", document)).get("nextCursor"):
        say(f"{path} is only one page of the server's list: it has a nextCursor.")
    return found


def _chosen(tools: list[ToolT], only: Sequence[str], labels_of: Callable[[ToolT], Sequence[str]]) -> list[ToolT]:
    """Return the tools that have a matching label. A tool's first label is its name."""

    def matches(tool: ToolT, pattern: str) -> bool:
        return any(fnmatchcase(label, pattern) for label in labels_of(tool))

    for pattern in only:
        if not any(matches(tool, pattern) for tool in tools):
            advice = suggestion(pattern, [labels_of(tool)[0] for tool in tools])
            raise InputError(f"--only {pattern!r} matches no tool. {advice}")
    return [tool for tool in tools if not only or any(matches(tool, pattern) for pattern in only)]


def _read_document(path: Path) -> Any:
    text = read_text(path, _MAX_BYTES)
    if not text.strip():
        raise InputError(f"{path} is empty. {_FORMS}")
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml") or not (suffix.startswith(".json") or text.lstrip().startswith(("{", "["))):
        document = read_yaml(path, _MAX_BYTES, _as_number_or_word, MAX_DEPTH)
        if document.mistakes:
            raise InputError("\n".join(document.mistakes))
        return document.data
    values = list(json_values(path, text).values())
    return values if len(values) > 1 else values[0]


def _as_number_or_word(text: str) -> Any:
    """In YAML 1.2, 10.50 is a number, and dates and `no` are text."""
    try:
        value = loads(text) if text[:1] in tuple("-0123456789") else _YAML_WORDS.get(text.lower(), text)
    except ValueError:
        return text
    return _Decimal(text) if isinstance(value, float) else value


def _entries(node: Any) -> list[Any]:
    """Take the tools out of whatever holds them: a request, an assistant, or a JSON-RPC response."""
    if isinstance(node, list):
        return [entry for item in node for entry in _entries(item)]
    if not isinstance(node, dict):
        raise InputError(f"{str(node)[:60]!r} is not a tool's definition. {_FORMS}")
    wrapped = [node[key] for key in _WRAPPERS if isinstance(node.get(key), list | dict)]
    return _entries(wrapped) if wrapped else [node]


def _unwrapped(entry: dict[str, Any]) -> dict[str, Any]:
    return as_mapping(entry.get("function")) or entry


def _definition(entry: dict[str, Any], say: Callable[[str], None]) -> Definition | None:
    kind, entry = entry.get("type"), _unwrapped(entry)
    schema = next((entry[key] for key in _SCHEMA_KEYS if entry.get(key) is not None), None)
    if isinstance(kind, str) and kind != "function" and schema is None:
        say(f"A tool of type {kind!r} was left out: it is not a function.")
        return None
    name = entry.get("name")
    if not isinstance(name, str) or (schema is None and not kind and "description" not in entry):
        raise InputError(f"an entry with the keys {', '.join(entry)[:200] or 'none'} is not a tool. {_FORMS}")
    if not TOOL_NAME.fullmatch(name):
        raise InputError(f"{name[:200]!r} cannot name a tool. Use up to 128 letters, digits and marks from _ - . : /")
    output = entry.get("outputSchema") or entry.get("output_schema")
    return Definition(
        name=name,
        description=as_text(entry.get("description")),
        parameters=_parameters(schema or {"type": "object", "properties": {}}, f"the parameters of {name}"),
        writes=not is_true(as_mapping(entry.get("annotations")).get("readOnlyHint")),
        example=Examples(output).of(output),
    )


def _parameters(written: Any, place: str) -> Schema:
    """A function's schema is what its own model is shown, so it is kept unless it has what no model should see."""
    fields = as_mapping(written)
    # Some files list the arguments with no schema around them.
    if fields and "properties" not in fields and all("type" in as_mapping(field) for field in fields.values()):
        written = {"type": "object", "properties": fields}
    schema = standard(written, place)
    if not isinstance(schema, dict) or schema.get("type", "object") != "object":
        raise InputError(f"{place} must be a JSON Schema of type object.")
    references = set(references_in(schema))
    for reference in references:
        pointed_at(schema, reference)
    text = json.dumps(schema)
    if "$ref" in schema or '"readOnly": true' in text or (references and len(text) > MAX_CHARACTERS):
        return Inliner(schema).fitted(schema)
    return schema
