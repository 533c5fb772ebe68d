"""Find the arguments that an agent typed in another letter case than a rule expects. Most tools take either."""

import re
from typing import Any

from agentsim.core.records import Call
from agentsim.grading.deeds.world import texts_in

_LITERAL = re.compile(r"""(?:(startsWith|endsWith|contains)\(\s*)?(?:'([^']*)'|"([^"]*)")""")


def respellings(arguments: Any, known: Any, expression: str) -> dict[str, str]:
    """Map each text in the arguments to its first spelling: in the expression, in what is `known`, or among them."""
    literals = [(function, single or double) for function, single, double in _LITERAL.findall(expression)]
    parts = [text for function, text in literals if function and text]
    typed = texts_in(arguments)
    in_order = [*(text for _, text in literals), *texts_in(known), *typed]
    first = {text.strip().casefold(): text for text in reversed(in_order)}
    found = {}
    for text in typed:
        spelling = first[text.strip().casefold()]
        # A part of an id or of an address, such as its domain, is respelled too. Prose is left alone.
        for part in parts if " " not in text else ():
            spelling = part.join(re.split(re.escape(part), spelling, flags=re.IGNORECASE))
        if spelling != text:
            found[text] = spelling
    return found


def is_read_as(call: Call, result: Any, typed: str, spelling: str) -> bool:
    """Whether the call shows that its tool took the one for the other."""
    shown = [result, [effect.fields for effect in call.effects], [change.key for change in call.changes or []]]
    given = texts_in(call.arguments)
    return call.ok and typed in given and spelling not in given and spelling in texts_in(shown)
