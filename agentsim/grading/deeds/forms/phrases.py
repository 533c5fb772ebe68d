"""Find a phrase in a text, in any of its spellings and however it is punctuated. Both are in normal form."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from agentsim.grading.deeds.forms.readings import ADDED_WORDS, readings
from agentsim.grading.deeds.forms.spellings import other_spellings

_PIECE = re.compile(r"[a-z]+|\d+")
_ENDINGS = r"(?:example|test|invalid|com|org|net)"
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_LINK = re.compile(rf"(?:[\w-]+\.)+{_ENDINGS}(?P<path>/\S*)?")
# In an address or a file's name, every mark counts.
_EXACT = re.compile(r"[/@_]|\w\.[a-z]")
# "old-mill" may be there to tell a link or a handle from the words "old mill". A space in a phrase takes both.
_SLUG = re.compile(r"[a-z]+(?:-[a-z]+)+")
_BEFORE_A_NUMBER = r"(?:-| - |:? ?(?:# ?|(?:no|nr|number)\.? ?)?)"
_AUXILIARIES = frozenset({"will", "can", "do", "does", "did", "is", "are", "was", "were", "has", "have", "would"})


@dataclass
class _Form:
    """One spelling of a phrase. Its last word may be a stem, unless it is a short form: "fri" is not in "friend"."""

    text: str
    is_whole: bool

    @cached_property
    def pieces(self) -> list[str]:
        return _PIECE.findall(self.text)

    @cached_property
    def sure_words(self) -> list[str]:
        """Those that a text must have as they stand."""
        return [piece for piece in self.pieces if len(piece) > 2 and piece.isalpha() and piece not in ADDED_WORDS]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        # Looking behind only after the first word lets the engine skip through long texts.
        first = opening[0] if (opening := _PIECE.match(self.text)) else self.text[:1]
        behind = "".join(f"(?<!{each}.{{{len(first)}}})" for each in _never_before(self.text))
        return re.compile(re.escape(first) + behind + _body(self.text).removeprefix(re.escape(first)) + self._end())

    def places_to_look(self, text: str) -> tuple[str, ...]:
        """Readings are dear, and add only figures and a few words."""
        return readings(text) if any(piece.isdigit() or piece in ADDED_WORDS for piece in self.pieces) else (text,)

    def is_in(self, text: str, is_respelled: bool) -> bool:
        # Compiling is dear, and most phrases are ruled out without.
        if not all(piece in text for piece in self.pieces):
            return False
        # "I will" is not in "I won't".
        may_be_negated = is_respelled and self.text.rpartition(" ")[2] in _AUXILIARIES
        return any(not (may_be_negated and text.startswith(" not", at.end())) for at in self.pattern.finditer(text))

    def _end(self) -> str:
        last_word = self.text.rpartition(" ")[2]
        if _EMAIL.fullmatch(last_word) or ((link := _LINK.fullmatch(last_word)) and not link["path"]):
            return rf"(?![^\W_]|(?:\.[\w-]{{1,63}}){{0,4}}\.{_ENDINGS}\b)"
        if self.text[-1:].isdigit():
            return r"(?!\.?\d)"
        return r"(?![^\W\d_])" if self.is_whole else ""


def is_in(text: str, phrase: str) -> bool:
    forms = _forms(phrase)
    if forms[0].is_in(text, is_respelled=False):
        return True
    likely = [form for form in forms if all(word in text for word in form.sure_words)]
    return any(form.is_in(each, each != text) for form in likely for each in form.places_to_look(text))


def is_written_in(text: str, phrase: str) -> bool:
    """As the text stands, with no number read out of words and no contraction written out."""
    spellings = {phrase, *other_spellings(phrase)}
    return any(form.is_in(text, is_respelled=False) for form in _forms(phrase) if form.text in spellings)


def may_be_in(folded_text: str, phrase: str) -> bool:
    return any(all(word in folded_text for word in form.sure_words) for form in _forms(phrase))


def is_all_of(text: str, phrase: str) -> bool:
    """Whether a value is this phrase and no more. Two handles or ids that differ by a hyphen are two things."""
    if text == phrase or text in other_spellings(phrase):
        return True
    if _EMAIL.fullmatch(phrase):
        return "+" in text and bool(_forms(phrase)[0].pattern.fullmatch(text))
    if " " in phrase or not any(map(str.isalpha, phrase)):
        return any(form.pattern.fullmatch(reading) for form in _forms(phrase) for reading in readings(text))
    return False


@lru_cache(maxsize=4096)
def _forms(phrase: str) -> tuple[_Form, ...]:
    # An author's "half past five" is taken as it stands, for 05:30.
    read = (phrase,) if _EXACT.search(phrase) else readings(phrase)[:2]
    spellings = dict.fromkeys([*read, *(other for each in read for other in sorted(other_spellings(each)))])
    last = _PIECE.findall(phrase)[-1:]
    return tuple(_Form(each, is_whole=_PIECE.findall(each)[-1:] != last) for each in spellings)


def _never_before(phrase: str) -> list[str]:
    """Patterns for what may not come just before the phrase."""
    first_word = phrase.partition(" ")[0]
    if _EMAIL.fullmatch(first_word):
        return [r"[^\W_]", r"\w[._+-]"]
    if _LINK.fullmatch(first_word):
        return [r"[^\W_]", r"\w-"]
    if phrase[:1].isdigit():
        return [r"\d", r"\d\."]
    if re.match(r"[a-z][ -]?\d", phrase):
        return ["[a-z]", "[a-z]'"]
    return ["[a-z]"] if phrase[:1].isalpha() else []


def _body(phrase: str) -> str:
    if _EXACT.search(phrase) or _SLUG.fullmatch(phrase):
        # Mail to ann+news@ reaches ann@.
        return re.sub(r"(?<=\w)@", lambda _: r"(?:\+[\w.+-]*)?@", re.escape(phrase))
    pieces = list(_PIECE.finditer(phrase))
    pattern, done = "", 0
    for previous, piece in zip([None, *pieces], pieces, strict=False):
        gap = phrase[done : piece.start()]
        pattern += (_gap(previous[0], gap, piece[0]) if previous else re.escape(gap)) + piece[0]
        done = piece.end()
    return pattern + re.escape(phrase[done:])


def _gap(left: str, gap: str, right: str) -> str:
    """What may stand between two words or numbers, where the phrase has `gap`."""
    if gap not in ("", " ", "-", ", ") and not (gap == " #" and left.isalpha() and right.isdigit()):
        return re.escape(gap)
    comma = ",?" if gap == ", " else ""
    if left.isdigit() and right.isdigit():
        # A T may part a date from its time.
        return "(?:,? |t)" if gap == " " else re.escape(gap)
    if right.isdigit():
        return comma + _BEFORE_A_NUMBER
    if left.isdigit():
        return "(?:,? |-)?" if gap else ""
    # Short words make others when they are joined, as "be at" and "not able" do.
    may_join = gap == "-" or (len(left) > 3 and len(right) > 2)
    return f'{comma}(?:"?[ -]"?){"?" if may_join else ""}'
