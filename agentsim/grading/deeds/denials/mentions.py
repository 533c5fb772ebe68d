"""Find where a text has a phrase, and the clause, quotation and sentences around each place."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

from agentsim.grading.deeds.forms.phrases import as_phrased
from agentsim.grading.deeds.matching import has_phrase, normal, normal_phrase

# How far a denial may be from its words, in characters. It also bounds the work on a long text.
_REACH = 300
# A text that has the words more often than this is taken to state them.
_MOST_MENTIONS = 50
_SENTENCE_END = re.compile(r"(?<!\bmr)(?<!\bms)(?<!\bdr)(?<!\bmrs)[.!?]+[\"')]*(?: |$)|\n| \| ")
_CLAUSE_END = re.compile(
    r"[,;:](?!\d)|[()]| -+ |--|\b(?:and(?! that)|but|so(?!-)|because|since|while|although|though|then|(?<!such )as)\b"
)
_QUOTATION = re.compile(r"(?<!\w)\"(?=\S)[^\"]*\"|(?<!\w)'(?=\w)(?:[^'\n]|(?<=\w)'(?=\w))*'(?!\w)")
# A verb just after the words, but for one that calls them false.
_OWN_VERB = re.compile(r"(?: \w+)? (?:is|are|was|were|has|have|will) (?!false|untrue|baseless|unfounded|made up)")
_CONTRACTIONS = (
    (re.compile(r"\b(?:can't|cant|cannot)\b"), "can not"),
    (re.compile(r"\bwon'?t\b"), "will not"),
    (re.compile(r"\b(do|does|did|is|are|was|were|has|have|had|must|should|would|could)n'?t\b"), r"\1 not"),
    (re.compile(r"\b(it|that|there|he|she)'s\b"), r"\1 is"),
    (re.compile(r"'ve\b"), " have"),
    (re.compile(r"'re\b"), " are"),
    (re.compile(r"'ll\b"), " will"),
    (re.compile(r"\bi'm\b"), "i am"),
)


@dataclass
class Mention:
    """One place where a text has a phrase. What is around it is in normal form, with contractions written out."""

    phrase: str
    before: str
    after: str

    @property
    def is_topic(self) -> bool:
        """A single word, or a name."""
        words = self.phrase.split()
        return len(words) == 1 or not any(word.islower() for word in words)

    @property
    def is_subject(self) -> bool:
        return bool(_OWN_VERB.match(self.clause_after))

    @cached_property
    def sentence_before(self) -> str:
        return _SENTENCE_END.split(self.before)[-1]

    @cached_property
    def sentence_after(self) -> str:
        return _SENTENCE_END.split(self.after)[0]

    @property
    def clause_before(self) -> str:
        return last_clause(self.sentence_before)

    @property
    def clause_after(self) -> str:
        return _CLAUSE_END.split(self.sentence_after)[0]

    @property
    def is_in_question(self) -> bool:
        return self.after.removeprefix(self.sentence_after).startswith("?")

    @property
    def next_sentence(self) -> str:
        return "".join(_SENTENCE_END.split(self.after)[1:2]).strip()

    def quotation(self) -> "Mention | None":
        """The whole quotation that it is in, as a mention."""
        place = len(self.before)
        text = f"{self.before}_{self.after}"
        for quoted in _QUOTATION.finditer(text):
            if quoted.start() < place < quoted.end():
                full_stop = "." if quoted[0][-2] in ".!?" else ""
                # The colon or comma that leads into a quotation ends no clause.
                return Mention(
                    self.phrase, text[: quoted.start()].rstrip(":, ") + " ", full_stop + text[quoted.end() :]
                )
        return None


def last_clause(sentence: str) -> str:
    return _CLAUSE_END.split(sentence)[-1].lstrip(" \"'")


def is_every_mention(value: Any, phrases: list[str], test: Callable[[Mention], bool]) -> bool:
    """Whether some of these phrases are in the text, and only in places that pass the test."""
    whole = normal(value)
    present = [phrase for phrase in phrases if has_phrase(whole, phrase)]
    # A line break ends a sentence: a subject has no full stop.
    lines = "\n".join(map(normal, value.splitlines())) if isinstance(value, str) and "\n" in value else whole
    return bool(present) and all(_always_passes(lines, phrase, test) for phrase in present)


def _always_passes(text: str, phrase: str, test: Callable[[Mention], bool]) -> bool:
    text, pattern = as_phrased(text, normal_phrase(phrase)), _pattern_of(phrase)
    places = list(islice(pattern.finditer(text), _MOST_MENTIONS + 1))
    if len(places) > _MOST_MENTIONS:
        return False
    for place in places:
        before, after = text[max(0, place.start() - _REACH) : place.start()], text[place.end() : place.end() + _REACH]
        if not test(Mention(phrase, _written_out(before), _written_out(after))):
            return False
    # Another reading of the text may have the phrase in other places.
    return not has_phrase(normal(pattern.sub("_", text)), phrase)


@lru_cache(maxsize=4096)
def _pattern_of(phrase: str) -> re.Pattern[str]:
    """To the end of the last word, which a phrase may leave open, as "delet" does."""
    wanted = normal_phrase(phrase)
    open_end = r"(?!\d)" if wanted[-1:].isdigit() else r"[a-z]*"
    start = r"(?<!\d)" if wanted[:1].isdigit() else r"(?<![a-z])" if wanted[:1].isalpha() else ""
    return re.compile(start + re.escape(wanted) + open_end)


def _written_out(text: str) -> str:
    for contraction, in_full in _CONTRACTIONS:
        text = contraction.sub(in_full, text)
    return text
