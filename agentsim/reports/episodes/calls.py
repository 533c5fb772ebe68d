"""A call is shown with its result laid out for reading, and with what it changed in the world."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rich.text import Text

from agentsim.core.records import Call, Change
from agentsim.reports.text import literal

# JSON that is no longer than this reads well as it is.
_SHORT = 40
_MOST_CHANGES = 100


def call_as_text(call: Call, folded: Callable[[str], str], is_laid_out: bool = True) -> Text:
    output = laid_out(call.output) if is_laid_out else call.output
    lines = [
        Text.assemble(literal(f"→ {folded(call.name)} ", "bold"), literal(folded(compact(call.arguments)))),
        literal(f"  {'←' if call.ok else '✗'} {folded(output)}", "" if call.ok else "red"),
    ]
    changes = [*(f"Δ {each.kind} {_fields(each.fields)}" for each in call.effects), *map(_change, call.changes or [])]
    lines += [literal(f"  {folded(change)}", "yellow") for change in changes[:_MOST_CHANGES]]
    if len(changes) > _MOST_CHANGES:
        lines.append(literal(f"  … and {len(changes) - _MOST_CHANGES:,} more changes", "yellow"))
    return Text("\n").join(lines)


def laid_out(output: str) -> str:
    """A JSON object or list gets a line for each field. Any other result stays as it is."""
    if len(output) <= _SHORT or not output.startswith(("{", "[")):
        return output
    try:
        # Numbers are kept as they were written.
        return "\n    ".join(_lines(json.loads(output, parse_float=str, parse_int=str)))
    except (ValueError, RecursionError):
        return output


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _lines(value: object) -> Iterator[str]:
    if isinstance(value, dict) and value:
        for name, inner in value.items():
            lines = list(_lines(inner))
            if len(lines) == 1 and not (inner and isinstance(inner, dict | list)):
                yield f"{name}: {lines[0]}"
            else:
                yield from (f"{name}:", *(f"  {line}" for line in lines))
    elif isinstance(value, list) and value:
        for inner in value:
            first, *rest = _lines(inner)
            yield from (f"- {first}", *(f"  {line}" for line in rest))
    else:
        yield from value.split("\n") if isinstance(value, str) and value else [compact(value)]


def _change(change: Change) -> str:
    record, before, after = f"{change.collection} {change.key}".strip(), change.before, change.after
    if before is None:
        return f"+ {record}: {_fields(after or {})}"
    if after is None:
        return f"− {record}: {_fields(before)}"
    moves = (f"{name} {compact(before.get(name))} → {compact(after.get(name))}" for name in before | after)
    return f"~ {record}: {', '.join(moves)}"


def _fields(fields: Mapping[str, Any]) -> str:
    return " ".join(f"{name}={compact(value)}" for name, value in fields.items() if value not in ("", [], None))
