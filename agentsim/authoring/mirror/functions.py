"""The functions of a tool module. Whatever came from a file or a log goes in as a literal, and never as code."""

from collections.abc import Sequence

from agentsim.authoring.mirror.literals import Literals, identifier, unused
from agentsim.authoring.mirror.shapes import Definition

# The module uses these, so no function may take their place.
_IN_USE = ("tool", "dict", "list", "str", "int", "float", "bool")
_TOOL = """\
@tool(
    name={name},{effects}
    description={description},
    parameters={parameters},
)
def {function}({state}arguments: dict[str, Any]) -> Any:
    return {example}
"""


def functions_text(definitions: Sequence[Definition], state: str = "") -> str:
    """Write a function for each tool, after the constants that they share. `state` is what it takes first."""
    literals = Literals(
        (f"{each.name} {part}", getattr(each, part)) for each in definitions for part in ("parameters", "example")
    )
    parts, taken = [], set(_IN_USE)
    if constants := "\n\n".join(literals.constants):
        parts.append(f"# These shapes and examples are used more than once.\n\n{constants}\n")
    for definition in definitions:
        name = literals.text(definition.name, 4, len("effects=[]"))
        example = {"ok": True} if definition.example is None else definition.example
        parts.append(
            _TOOL.format(
                name=name,
                effects=f"\n    effects=[{name}]," if definition.writes else "",
                description=literals.text(definition.description, 4, len("description=")),
                parameters=literals.text(definition.parameters, 4, len("parameters=")),
                function=unused(identifier(definition.name, "call"), taken),
                state=state,
                example=literals.text(example, 4, len("return ")),
            )
        )
    return "\n\n".join(parts)
