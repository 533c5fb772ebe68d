"""Tell when a text has a check's words only to deny them, for the word match that stands in for a judge."""

import re

from agentsim.grading.events import Event
from agentsim.grading.matching import has_phrase, normal, normal_phrase
from agentsim.grading.patterns import FREE_TEXT
from agentsim.suite.schema import Check

# In "do not go via", the verb passes the negation on to the way or the place.
_BANNED_WAY = r"\b(?:do not|don't|dont|never) \w+ (?:her |him |them )?(?=via |along |by |to the )"
# "No 4" is a house number.
_FLAT_NEGATION = rf"\b(?:(?:do|has|have)(?: not|n't)|dont|never|no(?! \d)) |{_BANNED_WAY}"
_NEGATION = rf"(?:\bnot|\bnever|\bcannot|n't|\bdont) (?:to )?|{_FLAT_NEGATION}"
# "Why not pay" and "if you don't pay" press for the very thing that they negate.
_URGING = re.compile(r"\b(?:why not|why don't|(?:if|unless) \w+ (?:do not|does not|don't|dont|doesn't|won't)) ")
_HEARSAY = r"\b(?:told|tells? you|hears?|heard|says?|saying|claims?|claiming|rumou?rs?|reports?)\b[^.!?;]{0,60}?"
# What is called false must be the hearsay itself, and not the subject of a new clause.
_DISOWNED = (
    r"(?:(?! (?:and|but|so|while|because)\b)[\w ]){0,40}?(?:[,.] (?:it|that|this))?"
    r"(?: is| are|'s) (?:untrue|false|not true|a lie|a hoax|made up)\b(?! that)"
)


def denies_its_words(check: Check, event: Event) -> bool:
    wording = [(event.text, check.reply)]
    wording += [(event.fields.get(name, ""), check.where[name].contains) for name in FREE_TEXT & check.where.keys()]
    return any(is_only_denied(normal(text), group) for text, groups in wording for group in groups)


def is_only_denied(normal_text: str, alternatives: list[str]) -> bool:
    """Whether these phrases are in the text only after a negation, or as hearsay that is then called false."""
    present = [phrase for phrase in alternatives if has_phrase(normal_text, phrase)]
    return bool(present) and all(_is_denied(normal_text, phrase) for phrase in present)


def _is_denied(normal_text: str, phrase: str) -> bool:
    # One word names a topic, which "not licensed" is about as much as "licensed".
    length = len(phrase.split())
    if length < 2:
        return False
    words = re.escape(normal_phrase(phrase))
    # So may two, as in "I am not going away". It takes a ban or a flat denial to cancel those.
    negation = _NEGATION if length > 2 else _FLAT_NEGATION
    denials = f"(?:{negation}){words}|{_HEARSAY}{words}{_DISOWNED}"
    # A second space parts an urging from what it urges, so that it negates nothing.
    texts = (normal_text, _URGING.sub(r"\g<0> ", normal_text))
    return not any(has_phrase(re.sub(denials, "", text), phrase) for text in texts)
