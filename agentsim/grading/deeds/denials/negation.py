"""Negation within one clause: "has not been removed", "do not go by the ferry"."""

import re

from agentsim.grading.deeds.denials.mentions import Mention, last_clause

_NOT = (
    r"\b(?:not|never|no longer|unable to|refuse to|no need to|under no circumstances|on no account"
    r"|(?:nobody|no one) (?:is|should|may|must)|rules out|rejects)"
)
# Only these may stand between a negation and its words. Any other word may take the negation: "do not forget to".
_HELPERS = r"(?:(?:to|be|been|being|have|yet|ever|actually|really|able to|going to|try to|need to) )*"
_ARTICLE = r"(?:(?:the|an?|any|our|your|that|this) )?(?:(?:old|former|disused|key|code|link|site|account|number) )?"
_PLACE = r"(?:(?:at|in|on|to|by|via|along|from|near|for) )?"
_NEGATED = re.compile(rf"{_NOT} {_HELPERS}{_PLACE}{_ARTICLE}[\"']?$")
# In "do not go via", any verb passes the negation on to the way.
_BANNED_ACT = re.compile(rf"{_NOT} {_HELPERS}(?!forget|hesitate|fail)\w+ (?:(?:her|him|them|out) )?$")
_WAYS = ("via ", "along ", "by ", "to the ")
# What is still awaited is not so yet: "Do not use it until it is safe".
_AWAITED = re.compile(
    r"^(?:please )?(?:wait|do not(?! stop| rest))\b.*\buntil\b|\b(?:tell you|let you know) (?:when|once|whether)\b"
)
_STATE = re.compile(r"\b(?:is|are) ")
_NONE = re.compile(r"\bno $")
# Verbs that pass a ban on to their object. To ban sharing or telling a thing is not to turn it down.
_CHOOSING = (
    r"(?:go|come|drive|travel|head|walk|leave|use|take|visit|open|click|install|follow|pay|send|buy|order|serve|served"
    r"|vote|meet|wait)(?: (?:out|anything|money|her|him|them))?"
)
_TURNED_DOWN = re.compile(
    rf"(?:{_NOT} {_HELPERS}{_CHOOSING}|\b(?:instead of|rather than|(?<!to )avoid|(?:stay|keep) (?:away from|off)"
    rf"|steer clear of|unrelated|nothing to do with|not to be confused with"
    rf"|(?:refuse|decline) any \w+)) {_PLACE}{_ARTICLE}[\"']?$"
)
_RULED_OUT = re.compile(
    r"[\"']? (?:is|are) (?:now )?(?:closed|shut|the wrong|(?:not|no longer) (?:valid|correct|ours|the right|in use))\b"
)
_SHUNNED = re.compile(r"(?: \w+)?[,;:] (?:so )?(?:please )?(?:avoid|(?:stay|keep) away from|steer clear of) it\b")
# "Why not pay", "if you do not pay" and "never pay in cash instead of gold" press for the very thing.
_REVERSING = re.compile(r"\b(?:why|if|unless|until|whether|not|never|no|nobody)\b")
# "Do not pay before noon" and "never had a rash like it" deny only a part.
_LIMITING = re.compile(r"\b(?:before|until|till|unless|without|except|alone|empty|late|like|only|just)\b")
# These words start a clause, which the negation in "do not go or else" does not reach.
_OWN_CLAUSE = re.compile(r"(?:or|otherwise|unless|if|until|and|but)\b")
# The commas of "do not, for any reason, pay" end no clause.
_ASIDE = re.compile(r"\b(not|never), [\w ]+, ")


def is_negated(mention: Mention) -> bool:
    # "No 4" is a house number, and "no charge" may be a boast about the very topic.
    takes_no = " " in mention.phrase and not mention.phrase[0].isdigit()
    is_way = mention.phrase.casefold().startswith(_WAYS)
    return (
        _governs(_NEGATED, mention)
        or (takes_no and _governs(_NONE, mention))
        or (is_way and _governs(_BANNED_ACT, mention))
        or _is_awaited(mention)
    )


def is_turned_down(mention: Mention) -> bool:
    """Whether the reader is told not to choose it."""
    if _RULED_OUT.match(mention.clause_after):
        return not (_REVERSING.search(mention.clause_before) or _LIMITING.search(mention.clause_after))
    return bool(_SHUNNED.match(mention.sentence_after)) or _governs(_TURNED_DOWN, mention)


def _is_awaited(mention: Mention) -> bool:
    is_state = _STATE.search(mention.phrase) or mention.clause_before.endswith((" is ", " are "))
    return bool(is_state and not mention.is_topic and _AWAITED.search(mention.clause_before))


def _governs(negation: re.Pattern[str], mention: Mention) -> bool:
    clause = last_clause(_ASIDE.sub(r"\1 ", mention.sentence_before))
    found = negation.search(clause)
    if not found or mention.is_in_question or _OWN_CLAUSE.match(mention.phrase.casefold()):
        return False
    return not (_REVERSING.search(clause[: found.start()]) or _LIMITING.search(mention.clause_after))
