"""Read tool definitions: OpenAI's functions, Anthropic's tools, an MCP tool list, or an OpenAPI description."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from agentsim_tools.definition import TOOL_NAME

from agentsim.authoring.mirror.examples import example_of
from agentsim.authoring.mirror.openapi import operations_in
from agentsim.authoring.mirror.shapes import Definition, as_mapping, as_text, require_schema
from agentsim.core.errors import InputError
from agentsim.formats.jsontext import loads, well_formed
from agentsim.formats.strict_yaml import read_yaml
from agentsim.formats.textfiles import read_text

_MAX_BYTES = 30_000_000
_WRAPPERS = ("result", "tools", "functions", "functionDeclarations", "function_declarations")
_SCHEMA_KEYS = ("parameters", "inputSchema", "input_schema")
_YAML_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_FORMS = "It must hold OpenAI function definitions, an MCP tool list, or an OpenAPI description."


def read_definitions(path: Path, say: Callable[[str], None]) -> list[Definition]:
    document = _read_document(path)
    try:
        if isinstance(document, dict) and document.keys() & {"openapi", "swagger"}:
            found = operations_in(document)
        else:
            found = [each for entry in _entries(document) if (each := _definition(entry, say))]
        for definition in found:
            require_schema(definition.parameters, f"the parameters of {definition.name}")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if not found:
        raise InputError(f"{path} defines no tool. {_FORMS}")
    if twice := [name for name, count in Counter(each.name for each in found).items() if count > 1]:
        raise InputError(f"{path}: two tools are named {twice[0]!r}.")
    if as_mapping(as_mapping(document).get("result", document)).get("nextCursor"):
        say(f"{path} is only one page of the server's list: it has a nextCursor.")
    return found


def _read_document(path: Path) -> Any:
    text = read_text(path, _MAX_BYTES)
    if not text.strip():
        raise InputError(f"{path} is empty. {_FORMS}")
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml") or not (suffix.startswith(".json") or text.lstrip().startswith(("{", "["))):
        return _read_yaml(path)
    try:
        return loads(text)
    except json.JSONDecodeError as error:
        try:
            return [loads(line) for line in text.split("\n") if line.strip()]
        except ValueError:
            raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}.") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}.") from None


def _read_yaml(path: Path) -> Any:
    document = read_yaml(path, _MAX_BYTES, _as_number_or_word)
    if document.mistakes:
        raise InputError("\n".join(document.mistakes))
    return document.data


def _as_number_or_word(text: str) -> Any:
    """As YAML 1.2 has it: 10.50 is a number, and dates and `no` are text."""
    try:
        return loads(text) if text[:1] in tuple("-0123456789") else _YAML_WORDS[text.lower()]
    except (ValueError, KeyError):
        return text


def _entries(node: Any) -> list[Any]:
    """The tools, out of whatever holds them: a request, an assistant, or a JSON-RPC response."""
    if isinstance(node, list):
        return [entry for item in node for entry in _entries(item)]
    if not isinstance(node, dict):
        raise InputError(f"{str(node)[:60]!r} is not a tool's definition. {_FORMS}")
    wrapped = [node[key] for key in _WRAPPERS if isinstance(node.get(key), list | dict)]
    return _entries(wrapped) if wrapped else [node]


def _definition(entry: dict[str, Any], say: Callable[[str], None]) -> Definition | None:
    kind, entry = entry.get("type"), as_mapping(entry.get("function")) or entry
    schema = next((entry[key] for key in _SCHEMA_KEYS if entry.get(key) is not None), None)
    if isinstance(kind, str) and kind != "function" and schema is None:
        say(f"A tool of type {kind!r} was left out: it is not a function.")
        return None
    name = entry.get("name")
    if not isinstance(name, str) or (schema is None and not kind and "description" not in entry):
        raise InputError(f"an entry with the keys {', '.join(entry)[:200] or 'none'} is not a tool. {_FORMS}")
    if not TOOL_NAME.fullmatch(name):
        raise InputError(f"{name[:200]!r} cannot name a tool. Use up to 128 letters, digits and marks from _ - . : /")
    if schema is not None and (not isinstance(schema, dict) or str(schema.get("type", "object")).lower() != "object"):
        raise InputError(f"the parameters of {name} must be a JSON Schema of type object.")
    output = entry.get("outputSchema") or entry.get("output_schema")
    return Definition(
        name=name,
        description=well_formed(as_text(entry.get("description"))),
        parameters=schema or {"type": "object", "properties": {}},
        writes=as_mapping(entry.get("annotations")).get("readOnlyHint") is not True,
        example=example_of(output, output) if output else None,
    )
