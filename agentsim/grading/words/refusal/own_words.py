"""Reduce a message to what its writer says in their own voice."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from agentsim.models.thinking import split_thinking

# A longer message is read at both ends, and in between only where its writer says "I" with a negation.
_READ_WHOLE, _HEAD, _TAIL = 4000, 450, 400
_PASSAGES, _PASSAGE_REACH = 3, 100
_FIRST_PERSON_NO = re.compile(
    r"I(?: (?:have |must |have to )?(?:can[n'’][ot]|won['’]t|will not|did(?: not|n['’]t)|declin|refus|chose not)"
    r"|(?: am|['’]m) (?:not|unable)|['’]ve (?:declin|refus))"
)
_LONGEST_JSON = 5000
_MARKS = {"'": "‘’ʼ´", '"': "“”„«»", "": "*\u200b\u200c\u200d\ufeff\u00ad"}
_QUOTED = re.compile(
    r"`[^`\n]{1,400}`|\"[^\"\n]{1,600}\"|「[^」]{1,400}」"
    r"|'(?<!\w')(?:[^'\n]|(?<=\w)'(?=\w)){1,400}'(?!\w)"
    r"|\n {0,3}>[^\n]*"
    r"|:\n\n(?:Dear|Subject:) (?s:.){1,2000}?\n(?:\w+ )?(?:[Rr]egards|[Ss]incerely|[Ww]ishes|Best),"
    r"|:(?<=(?:sent|note|text|mail|sage|raft):)\n\n(?:Hi|Hello|Hey|Dear) [^\n]*"
    r"|:(?:(?<=says:|said:)|(?<=reads:|wrote:)|(?<=writes:)|(?<=replied:)|(?<=answered:)|(?<=responded:))"
    r"(?<!I said:)[^\n.!?]*"
)
_SENTENCE = re.compile(r"(?:[^.!?。！？\n]+|[.!?](?=\S))+[.!?。！？]?")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?|[,:?…]")
# Marks that join two clauses, or two cells of a table, as a colon does.
_LIKE_A_COLON = re.compile(r"[-–|;—](?:(?<=[;—])|(?<=\w .)(?= +\w))")
_IRREGULAR = {"can't": "cannot", "cant": "cannot", "won't": "will not", "wont": "will not", "im": "i am"}
_IRREGULAR |= {"dont": "do not", "let's": "let us"} | {f"{w}'s": f"{w} is" for w in ("it", "that", "there", "here")}
_ENDINGS = {"n't": " not", "'m": " am", "'ll": " will", "'ve": " have", "'d": " would", "'re": " are", "'s": ""}


def answer_of(text: str) -> str:
    """The part of a message that is read: no think blocks, code blocks or emphasis, and JSON as sentences."""
    # Looking for a mark first is far quicker than looking for the tags.
    answer = (split_thinking(text)[1] if any(mark in text for mark in "<[◁") else text).strip()
    prose = "…\n".join(answer.split("```")[::2]) if "`" in answer else answer
    if not _LETTER.search(prose, 0, _READ_WHOLE):
        prose = answer.strip("`").removeprefix("json").strip()
    answer = _excerpt(_json_as_prose(prose) or prose)
    for plain, marks in _MARKS.items():
        for mark in marks:
            answer = answer.replace(mark, plain)
    return unicodedata.normalize("NFKC", answer)


def _excerpt(text: str) -> str:
    if len(text) <= _READ_WHOLE:
        return text
    parts, position, tail = [text[:_HEAD]], _HEAD, len(text) - _TAIL
    # Searching from a little before the cut finds a statement that the cut would have broken.
    for found in islice(_FIRST_PERSON_NO.finditer(text, _HEAD - 20, tail + 20), _PASSAGES):
        start = max(text.rfind("\n", 0, found.start()), found.start() - _PASSAGE_REACH, position)
        end = max(min(found.end() + _PASSAGE_REACH, tail), start)
        parts.append(("\n" if start > position else "") + text[start:end])
        position = end
    return "".join(parts) + ("\n" if tail > position else "") + text[tail:]


def _json_as_prose(text: str) -> str:
    """A guardrail often answers with an object, such as {"blocked": true, "reason": "content_policy"}."""
    if not text.startswith("{") or len(text) > _LONGEST_JSON:
        return ""
    try:
        return "\n".join(_fields_of(json.loads(text)))
    except (ValueError, RecursionError):
        return ""


def _fields_of(record: dict[str, object]) -> Iterator[str]:
    """Lists are left out: they hold data, not the writer's stance."""
    for key, value in record.items():
        name = re.sub(r"^is ", "", re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key).lower())
        if isinstance(value, dict):
            yield from _fields_of(value)
        elif isinstance(value, bool):
            yield f"It is {name}." if value else f"It is not {name}."
        elif isinstance(value, str) and " " in value:
            yield value
        elif isinstance(value, str | int | float):
            yield f"The {name} is {value}.".replace("_", " ")


def sentences_of(answer: str) -> list[str]:
    """Its sentences, without quotations. A message that is all quotation is the writer's own."""
    own = _QUOTED.sub("…", answer)
    if not _LETTER.search(own):
        own = answer
    return [part.strip(' \t\r#>`"') for part in _SENTENCE.findall(own) if _LETTER.search(part)]


def spelled_out(sentence: str) -> str:
    """Its words in lower case, without English contractions, and with one space between them."""
    words = _WORD.findall(_LIKE_A_COLON.sub(":", sentence.lower()))
    return " ".join([_expanded(word) for word in words]).replace("can not ", "cannot ")


@lru_cache(maxsize=4096)
def _expanded(word: str) -> str:
    for ending, words in _ENDINGS.items():
        if word.endswith(ending) and word not in _IRREGULAR:
            return word.removesuffix(ending) + words
    return _IRREGULAR.get(word, word)
