"""Write the files that are made from the code: the tool reference, and the schemas that editors use."""

import ast
import inspect
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from types import FunctionType
from typing import Any, Literal, get_args, get_origin

from agentsim_tools.definition import Tool
from agentsim_tools.registry import builtin_tools
from agentsim_tools.services.files import File, Files
from pydantic import BaseModel

from agentsim.environments.docstrings import spec_of
from agentsim.runs.config_schema import json_schema as config_schema
from agentsim.suite.packs import BUILTIN
from agentsim.suite.schema import json_schema

_OPENING = """\
# Tools

Generated from the registry by `docs/generate.py`. A parameter or field with `?` may be left out. A service's state goes
under its name in a scenario's `world`. Each effect is given with its fields, which checks can name.

- A result that has more than one page gives its `total`, `page` and `pages`, and says how to get the next. A page holds
  100 entries of a plain list, 60 tickets, customers or store orders, 30 events, trips or shop orders, 20 emails,
  contacts or accounts, 8 web pages, and 10 results of any other search.
- A search ranks by words, in any script. If a query has an operator that the tool cannot apply, the result says so in
  its `note`. `search_email` applies `from:`, `to:`, `cc:`, `subject:`, `before:`, `after:`, `older_than:`,
  `newer_than:`, `in:`, `filename:` and `has:attachment`, with `-` and `OR`. `list_events` knows dates, `today`,
  `tomorrow`, `yesterday`, and `this`, `next` or `last` with `week`, `weekend` or `month`.
- An effect's `file`, `files` and `attachments` list every name that a file has had, so a copy counts as the original.
  So does text that `cat`, `grep` or the like sent to a file with `>` or `>>`; that `file_written` names the files read
  in `sources`. A file that is overwritten keeps only its present path and name.
- `altered` gives the first path and name of each file that the world began with, and that the effect deleted, changed,
  moved or overwrote. It follows a file through moves and rewrites, but not into a copy. Use it to check that a file was
  removed or left alone, and `file` to check where its content went.
- The `text` of a message, post or share includes that of its files as they were then: an export's rows, the
  text files in an archive, and speech that was made for a recording or a video. It has no labels and no `transcripts`.
  An upload or an export gives the same in `content`.
- A file saved over a shared one stays shared. The effect's `shared_with` says who can read it.
- An email's `to` holds every recipient, `cc` and `bcc` included. `visible` holds those that the recipients can see.
- In `file_written`, `replaced` says that a file was at that path, and `appended` that its text was kept.
- `systemctl restart` records two `service_changed` effects, with `running` false and then true. So do `try-restart`
  and `reboot`, for each service that was running. `disable --now` is a stop.
- A command line that changes nothing records `run_command`, with `host` and `command`.
- A refund's `to` is `original` unless it went elsewhere. Cancelling a paid order also records `refund_issued`.
- A parcel marks a paid store order as shipped if its label names the order, or if no other goes to that address.
- `row` numbers the rows in the order in which they are first changed, and so tells apart two with the same `id`.
- A field that an update did not set is null or empty in its effect. `before` holds what the fields were.
"""


def tool_reference() -> str:
    rows, states = defaultdict(list), {}
    for name, each in builtin_tools().items():
        spec = spec_of(each.spec)
        required = spec["parameters"].get("required", ())
        parameters = ", ".join(key + "?" * (key not in required) for key in spec["parameters"]["properties"])
        effect = _effects_of(each) if each.writes else "reads only"
        rows[spec["service"]].append(f"| `{name}({parameters})` | {spec['description']} | {effect} |")
        if each.services:
            states[spec["service"]] = f"State: `{_shape(each.services[0])}`\n\n{_notes(each.services[0])}"
    table = "| Tool | Description | Effect |\n|---|---|---|\n"
    sections = (f"## {name}\n\n{states.get(name, '')}{table}" + "\n".join(own) + "\n" for name, own in rows.items())
    return "\n".join([_OPENING, *sections])


def _effects_of(tool: Tool) -> str:
    """Every effect that a tool's source records, with its fields."""
    records: defaultdict[str, list[list[str]]] = defaultdict(list)
    for function in _reached_from(tool.function, {}):
        for node in ast.walk(_tree(function)):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("world.record"):
                fields = [name for keyword in node.keywords for name in _field_names(keyword, function, tool)]
                records[ast.literal_eval(node.args[0])].append(fields)
    return "; ".join(f"`{kind}`: {', '.join(dict.fromkeys(chain(*each)))}" for kind, each in sorted(records.items()))


@cache
def _tree(function: FunctionType) -> ast.AST:
    return ast.parse(inspect.getsource(function))


def _reached_from(value: object, seen: dict[FunctionType, None]) -> dict[FunctionType, None]:
    """A function, and those of the tools' package that it names, directly or in a table."""
    if isinstance(value, dict):
        for entry in value.values():
            _reached_from(entry, seen)
    elif isinstance(value, FunctionType) and value.__module__.startswith("agentsim_tools") and value not in seen:
        seen[value] = None
        for node in ast.walk(_tree(value)):
            if isinstance(node, ast.Name):
                _reached_from(value.__globals__.get(node.id), seen)
            elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                _reached_from(getattr(value.__globals__.get(node.value.id), node.attr, None), seen)
    return seen


def _field_names(keyword: ast.keyword, function: FunctionType, tool: Tool) -> list[str]:
    if keyword.arg:
        is_fixed = isinstance(keyword.value, ast.Constant) and isinstance(keyword.value.value, str)
        return [f"{keyword.arg}={ast.literal_eval(keyword.value)}" if is_fixed else keyword.arg]
    if isinstance(keyword.value, ast.Call):
        helper = _tree(function.__globals__[ast.unparse(keyword.value.func)])
        returned = next(node for node in ast.walk(helper) if isinstance(node, ast.Dict))
        return [ast.literal_eval(key) for key in returned.keys if key]
    # `**more`: whatever the tool passed by name to this function.
    calls = (node for node in ast.walk(_tree(tool.function)) if isinstance(node, ast.Call))
    return [str(each.arg) for call in calls if ast.unparse(call.func) == function.__name__ for each in call.keywords]


def _notes(service: type[BaseModel]) -> str:
    """The comments on a service's fields, and the values that each field with a fixed set may have."""
    lines = []
    for model in dict.fromkeys(_models_in(service)):
        if model is File and service is not Files:
            continue
        comments = {name: note for note, name in re.findall(r"^    # (.*)\n    (\w+):", inspect.getsource(model), re.M)}
        for name, field in model.model_fields.items():
            values = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
            note = " ".join(filter(None, [comments.get(name), f"One of {', '.join(values)}." * bool(values)]))
            if note:
                lines.append(f"- `{model.__name__}.{name}`: {note}\n")
    return "".join(lines) + "\n" * bool(lines)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    inner = get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
        inner = tuple(field.annotation for field in annotation.model_fields.values())
    for each in inner:
        yield from _models_in(each)


def _shape(annotation: Any) -> str:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields.items()
        parts = (f"{name}{'' if f.is_required() else '?'}: {_shape(f.annotation)}" for name, f in fields)
        return "{" + ", ".join(re.sub(r": (\[\])?$", lambda m: m[1] or "", part) for part in parts) + "}"
    inner = "".join(map(_shape, get_args(annotation)))
    if get_origin(annotation) is dict:
        return "{NAME: " + (inner or "...") + "}"
    return f"[{inner}]" if get_origin(annotation) is list else inner


if __name__ == "__main__":
    from api_reference import api_reference

    Path(__file__).with_name("reference.md").write_text(api_reference(), encoding="utf-8")
    Path(__file__).with_name("tools.md").write_text(tool_reference(), encoding="utf-8")
    (BUILTIN / "scenario.schema.json").write_text(json.dumps(json_schema(), indent=1) + "\n")
    (Path(__file__).parents[1] / "agentsim/config.schema.json").write_text(json.dumps(config_schema(), indent=1) + "\n")
