"""Find the arguments that an agent typed in another form than a rule expects. Most tools take either."""

import re
from collections.abc import Iterator
from typing import Any

from agentsim.core.records import Call
from agentsim.formats.jsontext import loads
from agentsim.grading.deeds.world import texts_in

_LITERAL = re.compile(r"""(?:(startsWith|endsWith|contains)\(\s*)?(?:'([^']*)'|"([^"]*)")""")
_BARE_VALUE = re.compile(r"(?<![\w.])(?:true|false|(?:0|[1-9]\d*)(?:\.\d+)?)(?![\w.])")


def respellings(arguments: Any, known: Any, expression: str) -> dict[str, str]:
    """Map all the spellings of each argument to the first: in the expression, in what is `known`, or as typed."""
    literals = [(function, single or double) for function, single, double in _LITERAL.findall(expression)]
    spellings: dict[str, list[str]] = {_key(text): [] for text in texts_in(arguments)}
    for text in (*(text for _, text in literals), *_keys_in(known), *texts_in([known, arguments])):
        if _key(text) in spellings:
            spellings[_key(text)].append(text)
    parts = [text for function, text in literals if function and text]
    found: dict[str, str] = {}
    for texts in spellings.values():
        first = texts[0]
        # A part of an id or of an address, such as its domain, is respelled too. Prose is left alone.
        for part in parts if " " not in first else ():
            first = part.join(re.split(re.escape(part), first, flags=re.IGNORECASE))
        found |= {text: first for text in texts if text != first}
    return found


def retypings(arguments: Any, expression: str) -> dict[str, Any]:
    """Map each argument that is text to the number or the truth value that the expression spells alike."""
    bare = {text: loads(text) for text in _BARE_VALUE.findall(_LITERAL.sub("", expression))}
    return {text: bare[_key(text)] for text in texts_in(arguments) if _key(text) in bare}


def ignores_case_of(text: str, call: Call, result: Any) -> bool:
    """Whether the call was given this text in one spelling, and shows that its tool took it in another."""
    shown = [result, [effect.fields for effect in call.effects], [change.key for change in call.changes or []]]
    given, taken = ({each for each in texts_in(value) if _key(each) == _key(text)} for value in (call.arguments, shown))
    return call.ok and bool(given and taken - given)


def _keys_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from map(str, value)
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _keys_in(item)


def _key(text: str) -> str:
    return text.strip().casefold()
