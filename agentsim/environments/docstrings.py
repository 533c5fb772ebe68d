"""Turn a tool's docstring into what the model is told. The host does this, since the sandbox has only pydantic."""

import re
from itertools import pairwise
from typing import Any, cast

from docstring_parser import Docstring, DocstringParam, DocstringRaises, parse

from agentsim.core.records import Spec

# The words that the styles put around an entry, as in `:type amount: int, optional`.
_MARKUP = {"param", "type", "optional"}


def spec_of(described: dict[str, Any]) -> Spec:
    """Move the notes on arguments from the docstring into the schema. All other text stays in the description."""
    spec = dict(described)
    if text := spec.pop("docstring", ""):
        parsed, properties = parse(text), dict(spec["parameters"]["properties"])
        for entry in parsed.params:
            if entry.arg_name in properties and entry.description:
                note = " ".join(entry.description.split())
                properties[entry.arg_name] = properties[entry.arg_name] | {"description": note}
        spec["parameters"] = spec["parameters"] | {"properties": properties}
        if spec["description"] == text:
            spec["description"] = _without_entries(text, parsed)
    return cast(Spec, spec)


def _without_entries(text: str, parsed: Docstring) -> str:
    """Take out the lines on arguments and exceptions. The parser's own description loses what follows them."""
    parts: list[DocstringParam | DocstringRaises] = [*parsed.params, *parsed.raises]
    entries = [
        # The parser reads whatever follows a `:type` line as part of the type.
        _words(f"{entry.args} {entry.description}") | _words(str(entry.type_name).partition("\n")[0]) | _MARKUP
        for entry in parts
    ]
    opening = {line.strip() for line in (parsed.description or "").splitlines()}
    kept: list[str] = []
    for line, following in pairwise([*filter(_words, text.splitlines()), ""]):
        is_entry = any(_words(line) <= entry for entry in entries)
        is_heading = bool(re.search(rf"^{re.escape(line)}(?:(?<=:)$|\n-+$)", text, re.MULTILINE))
        heads_entries = is_heading and any(_words(following) <= entry for entry in entries)
        if line.strip() in opening or not (is_entry or heads_entries):
            kept.append(line)
    return " ".join(" ".join(kept).split())


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
