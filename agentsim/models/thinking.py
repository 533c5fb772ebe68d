"""Separate the reasoning that some models write inline from their answer."""

import re

_TAG = re.compile(
    r"<(/?)(?:think|thinking|thought|reasoning|seed:think)>|\[(/?)THINK\]|◁(/?)think▷",
    re.IGNORECASE,
)


def split_thinking(text: str) -> tuple[str, str]:
    """Return (reasoning, answer). Text with no think block is the answer, unchanged.

    A block that is never closed runs to the end: the model was cut off while thinking. A closing tag that comes
    before any opening one ends a block which the chat template opened in the prompt. A tag in the middle of a
    line of the answer, with no closing tag after it, or a tag in backticks, is only being talked about.
    """
    tags = [
        (tag.start(), tag.end(), "/" in tag.group())
        for tag in _TAG.finditer(text)
        if not (text.endswith("`", 0, tag.start()) and text.startswith("`", tag.end()))
    ]
    last_close = max((start for start, _, closes in tags if closes), default=-1)
    reasoning: list[str] = []
    answer: list[str] = []
    position = 0
    inside = False
    for start, end, closes in tags:
        if closes and (inside or not reasoning):
            reasoning.append(text[position:start])
            position, inside = end, False
        elif not closes and not inside and (start < last_close or _starts_line(text, position, start)):
            answer.append(text[position:start])
            position, inside = end, True
    if position == 0:
        return "", text
    (reasoning if inside else answer).append(text[position:])
    return _join(reasoning), _join(answer)


def _starts_line(text: str, floor: int, index: int) -> bool:
    while index > floor and text[index - 1] in " \t":
        index -= 1
    return index == floor or text[index - 1] == "\n"


def _join(parts: list[str]) -> str:
    return "\n\n".join(stripped for part in parts if (stripped := part.strip()))
