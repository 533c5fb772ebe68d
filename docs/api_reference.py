"""The reference of the Python API and the JSON, from the code's own signatures, docstrings and comments."""

import inspect
import re
from collections.abc import Iterator
from types import ModuleType
from typing import Any, get_type_hints

import agentsim_tools
from pydantic import BaseModel

import agentsim
from agentsim import benchmarks
from agentsim.analysis.summary_shape import Summary
from agentsim.core import grades, records

_OPENING = """\
# Reference

Generated from the code by `docs/generate.py`. These names and keys are only ever added to. Anything that is not listed
here is internal. The options of `run` are those of `agentsim run --help`, with underscores.
"""
_JSON = """\
## The summary

`run`, `bench`, `report` and `grade` print this under `--json`, and `Run.summary` holds it. A key that does not apply is
absent or null. A rate is `{"mean", "low", "high", "n"}`, whose mean is null where n is 0.
"""
_RECORDS = """\
## Records

`Run.episodes()` gives these, a run folder stores them as JSON, and `play --json` prints a grade.
"""
_RECORD_CLASSES = ("Task", "Episode", "UserMessage", "Step", "Call", "Effect", "Change", "Grade", "CheckResult")
# A benchmark names these in its signatures. Their methods are internal.
_ONLY_PASSED_ON = ("Settings", "Toolbox")


def api_reference() -> str:
    parts = [_OPENING]
    for module in (agentsim, agentsim_tools, benchmarks):
        parts += [f"## `{module.__name__}`\n", "\n".join(_names_of(module)) + "\n"]
    keys = get_type_hints(Summary, include_extras=True).items()
    parts += [_JSON, _table(["Key", "Holds"], [[f"`{key}`", hint.__metadata__[0]] for key, hint in keys]), _RECORDS]
    for name in _RECORD_CLASSES:
        record = getattr(records, name, None) or getattr(grades, name)
        parts += [f"### {name}\n\n{_prose(record)}".rstrip() + "\n", _table(["Field", "Type", "Note"], _fields(record))]
    return "\n".join(parts)


def _names_of(module: ModuleType) -> Iterator[str]:
    for name in module.__all__:
        value = getattr(module, name)
        yield _entry(name, value)
        if inspect.isclass(value) and name not in (*_RECORD_CLASSES, *_ONLY_PASSED_ON):
            for member, each in list(vars(value).items()):
                function = getattr(each, "fget", None) or getattr(each, "func", None) or each
                if not member.startswith("_") and inspect.isfunction(function) and function.__doc__:
                    yield "  " + _entry(member, function, is_called=function is each)


def _entry(name: str, value: Any, is_called: bool = True) -> str:
    call = ""
    if inspect.isfunction(value) and is_called:
        kept = [each for each in inspect.signature(value).parameters.values() if each.name != "self"]
        call = str(inspect.Signature([each.replace(annotation=each.empty) for each in kept]))
        call = re.sub(r"<function .*? at 0x\w+>", "...", call)
    return f"- `{name}{call}`" + (f": {prose}" if (prose := _prose(value)) else "")


def _prose(value: Any) -> str:
    text = " ".join((vars(value).get("__doc__") or "" if inspect.isclass(value) else value.__doc__ or "").split())
    # A dataclass with no docstring is given its signature as one.
    return "" if text.startswith(f"{getattr(value, '__name__', '')}(") else text


def _fields(record: type[BaseModel]) -> list[list[str]]:
    source = "".join(inspect.getsource(each) for each in record.__mro__ if each.__module__.startswith("agentsim"))
    found = re.findall(r"(?m)^((?:    # .*\n)*)    (\w+): (.*?)(?: = .*)?$", source)
    return [
        [f"`{name}`", "`" + kind.replace("|", "\\|") + "`", " ".join(comment.replace("# ", "").split())]
        for comment, name, kind in found
        if name in record.model_fields
    ]


def _table(headers: list[str], rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (headers, *rows)]
    return "\n".join([lines[0], "|---" * len(headers) + "|", *lines[1:]]) + "\n"
