"""Follow the references in a tool's JSON Schema."""

from typing import Any
from urllib.parse import unquote

JsonSchema = dict[str, Any]


def referred_to(reference: str, root: JsonSchema) -> JsonSchema:
    """Return the schema at a pointer such as `#/$defs/Node`. One that leads nowhere allows anything."""
    found: Any = root
    for token in unquote(reference).split("/")[1:]:
        key = token.replace("~1", "/").replace("~0", "~")
        found = found.get(key) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}
