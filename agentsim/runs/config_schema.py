"""The JSON Schema of a config file, for editors. Its keys are the options, so a new option needs nothing here."""

from typing import Any

from agentsim.options.fields import Option
from agentsim.options.settings import OPTIONS
from agentsim.runs.config import FILE_OPTIONS

_AMOUNT = {"type": "number", "minimum": 0}
_PRICE_FORMS = [
    {"type": "array", "items": _AMOUNT, "minItems": 2, "maxItems": 2},
    {"type": "object", "properties": {"input": _AMOUNT, "output": _AMOUNT}, "required": ["input", "output"]},
]


def json_schema() -> dict[str, Any]:
    shared = {key: {"$ref": f"#/$defs/{key}"} for key in OPTIONS}
    command = {key: _schema_of(option) for key, option in FILE_OPTIONS.items() if key not in OPTIONS}
    name = {"type": ["string", "number"], "description": "Names this model's run folder, inside `out`."}
    member = {"type": "object", "additionalProperties": False, "properties": {"name": name} | shared}
    models = {
        "description": "A sweep: each model or agent, with its own options. The first is the baseline.",
        "type": "array",
        "minItems": 1,
        "items": {"anyOf": [member, {"type": "string"}]},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "An agentsim config file",
        "type": "object",
        "additionalProperties": False,
        "properties": {"$schema": {"type": "string"}, "models": models} | command | shared,
        "$defs": {key: _schema_of(option) for key, option in OPTIONS.items()},
    }


def _schema_of(option: Option) -> dict[str, Any]:
    generated = option.record.model_json_schema()["properties"][option.field]
    notes = {word: generated.pop(word) for word in ("default", "description")}
    del generated["title"]
    forms = generated.get("anyOf", [generated])
    if dict in option.kinds:
        forms = [{"type": ["array", "object", "string"]}]
    elif option.field == "price":
        forms = [*forms, *_PRICE_FORMS]
    elif list in option.kinds:
        forms = [*forms, {"type": "string"}]
    return notes | (forms[0] if len(forms) == 1 else {"anyOf": forms})
