"""Make up a value that fits a schema, for a mock tool to return until its author gives it state."""

from typing import Any

from agentsim.authoring.mirror.dialects import standard
from agentsim.authoring.mirror.references import MAX_CHARACTERS, Inliner
from agentsim.authoring.mirror.shapes import Named, as_mapping, types_of
from agentsim.core.errors import InputError

# An example is much shorter than its schema.
_ROOM = 4 * MAX_CHARACTERS
_BY_TYPE = {"string": "example", "integer": 1, "number": 1.0, "boolean": True}
_BY_FORMAT = {
    "date": "2031-03-10",
    "date-time": "2031-03-10T09:00:00Z",
    "email": "sam@post.example",
    "uri": "https://www.post.example/",
    "uuid": "00000000-0000-4000-8000-000000000001",
}


class Examples:
    """This makes the examples of one document. That of a named shape is made once, and named after it."""

    def __init__(self, root: Any) -> None:
        self._inliner = Inliner(root, hidden="writeOnly")
        self._made: dict[int, Any] = {}

    def of(self, schema: Any) -> Any:
        """Return None if the schema is missing or faulty, since a tool works without an example."""
        try:
            return self._value(self._inliner.fitted(standard(schema, "the response"), _ROOM))
        except InputError:
            return None

    def _value(self, schema: Any) -> Any:
        if not isinstance(schema, Named):
            return self._made_up(as_mapping(schema))
        if id(schema) not in self._made:
            value = self._made_up(schema)
            self._made[id(schema)] = Named(value, f"{schema.name} example") if type(value) is dict else value
        return self._made[id(schema)]

    def _made_up(self, schema: dict[str, Any]) -> Any:
        given = [*schema.get("examples", ()), *(schema[key] for key in ("const", "default") if key in schema)]
        for value in (*given, *schema.get("enum", ())):
            if value is not None:
                return value
        if fields := schema.get("properties"):
            return {name: self._value(field) for name, field in fields.items()}
        if "anyOf" in schema:
            return next((value for value in map(self._value, schema["anyOf"]) if value is not None), None)
        kind = next((each for each in types_of(schema) if each != "null"), "null")
        if kind == "array":
            item = self._value(schema.get("items"))
            return [] if item in (None, {}) else [item]
        if kind == "string":
            return _BY_FORMAT.get(schema.get("format", ""), _BY_TYPE[kind])
        return {} if kind == "object" else _BY_TYPE.get(kind)
