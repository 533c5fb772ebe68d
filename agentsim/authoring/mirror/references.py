"""Write a schema's references out, since several servers cannot show them to a model, and keep the result small."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import unquote

from agentsim.authoring.mirror.dialects import standard
from agentsim.authoring.mirror.shapes import NESTING, Named, Schema, as_mapping, with_parts
from agentsim.core.errors import InputError

# The size, as JSON, within which a tool's parameters are kept by leaving out their deepest levels.
MAX_CHARACTERS = 8_000
_UNUSABLE_CHARACTERS = 500_000
_MAX_LEVELS = 8
# How many records that lead back to themselves are shown one inside another.
_MAX_LAPS = 2


def pointed_at(root: Any, reference: str) -> Any:
    """Return what a reference such as `#/$defs/Order` leads to."""
    if not reference.startswith("#"):
        raise InputError(f"the reference {reference} is to another file, which is never read. Bundle them into one.")
    found: Any = root if reference[1:2] in ("", "/") else None
    for key in unquote(reference).split("/")[1:]:
        key = key.replace("~1", "/").replace("~0", "~")
        is_index = isinstance(found, list) and key.isdecimal() and int(key) < len(found)
        found = found[int(key)] if is_index else as_mapping(found).get(key)
    if found is None:
        raise InputError(f"the reference {reference} leads to nothing.")
    return found


def references_in(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict):
        if "$ref" in schema:
            yield schema["$ref"]
        parts = []
        with_parts(schema, lambda part, *_: parts.append(part))
        for part in parts:
            yield from references_in(part)


class Inliner:
    """An inliner writes out the references of one document.

    It leaves out the fields that are marked `hidden`: `readOnly` for a request, or `writeOnly` for a response.
    A shape that is cut short accepts more than the whole one, and never less.
    """

    def __init__(self, root: Any, hidden: str = "readOnly") -> None:
        self._hidden = hidden
        self._target = cache(lambda reference: as_mapping(standard(pointed_at(root, reference), reference)))
        self._links = cache(lambda reference: set(references_in(self._without_hidden(self._target(reference)))))
        self._is_recursive, self._shape = cache(self._leads_back), cache(self._written_out)
        self._sizes: dict[int, int] = {}

    def fitted(self, schema: Schema, room: int = MAX_CHARACTERS) -> Schema:
        """Return a standard schema with as many levels as fit in the room. Its own fields are always there."""
        best: Schema = self._inlined(schema, 1, _MAX_LAPS)
        if self.size(best) > _UNUSABLE_CHARACTERS:
            raise InputError(f"its own fields take over {_UNUSABLE_CHARACTERS:,} characters, too many for a model.")
        for levels in range(2, _MAX_LEVELS + 1):
            deeper = self._inlined(schema, levels, _MAX_LAPS)
            if deeper == best or self.size(deeper) > room:
                break
            best = deeper
        return best

    def size(self, value: Any) -> int:
        """Return about how long the value is as JSON, without writing it."""
        if id(value) in self._sizes:
            return self._sizes[id(value)]
        if isinstance(value, dict):
            return 2 + sum(len(key) + 6 + self.size(item) for key, item in value.items())
        if isinstance(value, list):
            return 2 + sum(2 + self.size(item) for item in value)
        return 2 + len(str(value))

    def _inlined(self, schema: Any, levels: int, laps: int) -> Any:
        if not isinstance(schema, dict) or ("$ref" not in schema and NESTING.isdisjoint(schema)):
            return schema
        node = self._merged(schema)
        if "$ref" in node:
            shape = self._shape(node.pop("$ref"), levels, laps)
            return shape | node if node else shape
        node = self._without_hidden(_without_traps(node))
        if levels == 0 and "properties" in node:
            return _outline(node)

        def inlined(part: Any, keyword: str, _: str) -> Any:
            if keyword in ("not", "if"):
                return part
            return self._inlined(part, levels - 1 if keyword == "properties" else levels, laps)

        return with_parts(node, inlined)

    def _written_out(self, reference: str, levels: int, laps: int) -> Named:
        target, is_recursive = self._target(reference), self._is_recursive(reference)
        if is_recursive and laps == 0:
            written = _outline(self._merged(target))
        else:
            written = self._inlined(target, levels, laps - 1 if is_recursive else laps)
        shape = Named(written, unquote(reference).rpartition("/")[2])
        self._sizes[id(shape)] = self.size(shape)
        return shape

    def _leads_back(self, reference: str) -> bool:
        reached: set[str] = set()
        waiting = [reference]
        while waiting and reference not in reached:
            links = self._links(waiting.pop())
            waiting += sorted(links - reached)
            reached |= links
        return reference in reached

    def _merged(self, schema: Schema, within: tuple[str, ...] = ()) -> Schema:
        """Make one schema of an `allOf`, which is how these files say that one record extends another."""
        own = {key: value for key, value in schema.items() if key not in ("$ref", "allOf")}
        parts = [as_mapping(part) for part in schema.get("allOf", ())]
        if "$ref" in schema:
            parts.insert(0, {"$ref": schema["$ref"]})
        if not parts:
            return own
        # A lone reference with some notes beside it stays a reference, so that its shape stays shared.
        keys = [key for part in (*parts, own) for key in part]
        if not within and keys.count("$ref") == 1 and NESTING.isdisjoint(keys) and "required" not in keys:
            return {key: value for part in (*parts, own) for key, value in part.items()}
        merged: Schema = {}
        for part in [*(self._opened(part, within) for part in parts), own]:
            fields = dict(merged.get("properties", {}))
            for name, field in part.get("properties", {}).items():
                fields[name] = {"allOf": [fields[name], field]} if name in fields else field
            required = list(dict.fromkeys([*merged.get("required", ()), *part.get("required", ())]))
            merged |= part | {key: value for key, value in (("properties", fields), ("required", required)) if value}
        return merged

    def _opened(self, part: Schema, within: tuple[str, ...]) -> Schema:
        if part.keys() != {"$ref"}:
            return self._merged(part, (*within, ""))
        reference = part["$ref"]
        return {} if reference in within else self._merged(self._target(reference), (*within, reference))

    def _without_hidden(self, node: Schema) -> Schema:
        fields = node.get("properties", {})
        hidden = {name for name, field in fields.items() if self._opened(as_mapping(field), ()).get(self._hidden)}
        if not hidden:
            return node
        node = node | {"properties": {name: field for name, field in fields.items() if name not in hidden}}
        if "required" in node:
            node["required"] = [name for name in node["required"] if name not in hidden]
        return node


def _without_traps(node: Schema) -> Schema:
    """Drop or loosen the keywords that would reject a right call once a shape inside them is cut short."""
    dropped = {"$defs", "definitions"}
    for keyword, group in (("not", ("not",)), ("if", ("if", "then", "else"))):
        if any(references_in(node.get(keyword))):
            dropped.update(group)
    return {"anyOf" if key == "oneOf" else key: value for key, value in node.items() if key not in dropped}


def _outline(node: Schema) -> Schema:
    """An outline tells what a shape is, and not what is inside it."""
    kind = {"type": "object"} if "properties" in node else {}
    return kind | {key: value for key, value in node.items() if key in ("type", "description")}
