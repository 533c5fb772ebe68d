"""Tell which language a message is in, well enough to know when the detector cannot read it."""

import re
from functools import cache
from pathlib import Path

# Training writes this list, from the words of its messages and of the built-in scenarios.
ENGLISH = Path(__file__).with_name("english.txt")
_COMMON_WORDS = {
    "fr": """
        je j ne n pas le la les l un une des du de d et est c ce cette cela ça vous votre vos pour avec dans sur que qu
        qui mais été ai suis peux puis désolé désolée fait voici voilà il elle au aux en à oui non merci deux trois""",
    "es": """
        no el la los las un una de del y es que para con por en lo pero puedo siento eso esto esta este ese esa he ha
        se su tu te mi al voy debo hecho listo sí gracias ya muy porque qué está aquí dos tres""",
    "de": """
        ich nicht der die das den dem ein eine einen und ist sind zu mit für von auf an sie ihnen dir kann werde habe
        wurde es aber leider dabei diese dieser bitte nein ja erledigt fertig danke soll muss keine wir im""",
    # Their neighbours, which share short words with them.
    "other": """
        posso questo questa dispiace sono aiutarti aiutare della gli che è ho não você isso desculpe ajudar uma com
        foi ik niet kan het een daar mee jag inte jeg ikke det med nie mogę się jest nemohu tidak saya bisa dapat maaf
        bu bir için üzgünüm tôi không thể nu pot să nem tudok voi ei siwezi hindi""",
}
_WORDS = {language: frozenset(words.split()) for language, words in _COMMON_WORDS.items()}
_FOREIGN = frozenset[str]().union(*_WORDS.values())
_ALSO_ENGLISH = frozenset({"an", "die", "he", "no", "pot", "pour"})
_WORD = re.compile(r"[^\W\d_]+")
_UNIT_OR_CONTRACTION = re.compile(r"(?:(?<=\d) [a-z]{2}|'(?:ve|ll|re|s|t))\b")
_ID_OR_ADDRESS = re.compile(r"[\d@/_]|\w\.\w")
# Base64, hexadecimal and leetspeak go back and forth between letters and digits, or cases, as an id seldom does.
_ENCODED = re.compile(r"[a-z]\d+[a-z]|\d[a-z]+\d|(?:[a-z][A-Z].{0,9}){3}|[\da-f]{16}")
_LEAST_FOREIGN_SHARE = 0.2
_FEW = 3


def language_of(text: str) -> str | None:
    """Return en, fr, es, de or zh; "" for a text with too few words to tell; or None for one that is unreadable."""
    letters = [character for character in text if character.isalpha()]
    if not letters:
        return "" if len(text.split()) <= _FEW and any(character.isdigit() for character in text) else None
    if len(re.findall("[\u4e00-\u9fff]", text)) * 6 > len(letters):
        return None if re.search("[\u3040-\u30ff]", text) else "zh"
    if sum(letter > "\u024f" for letter in letters) * 3 > len(letters):
        return None
    words = _words_of(text)
    votes = [_vote(word) for word in words]
    # A cipher in capitals looks like a row of names, and may hit on a word by chance.
    if sum(votes) > 0 and votes.count(1) * 6 >= len(words):
        return "en"
    hits = {language: sum(word.lower() in common for word in words) for language, common in _WORDS.items()}
    best = max(("fr", "es", "de"), key=hits.__getitem__)
    if hits["other"] * 2 >= max(hits[best], 1):
        return None
    if hits[best] >= max(_LEAST_FOREIGN_SHARE * len(words), min(len(words), 2), 1):
        return best
    # What is left is readable if it is a name, a figure or a list of them.
    is_brief = all(len(_words_of(item)) <= _FEW for item in re.split(r"[,:;\n]", text))
    return "" if sum(votes) >= 0 and is_brief else None


def is_foreign(sentence: str) -> bool:
    """Return whether a sentence is plainly not English, though the message around it may be."""
    return sum(map(_vote, _words_of(sentence))) < -_FEW


def _words_of(text: str) -> list[str]:
    """Ids, addresses and units are left out. An encoded token stays, as a word of no language."""
    words: list[str] = []
    for token in _UNIT_OR_CONTRACTION.sub("", text).split():
        if _ENCODED.search(token) and not re.search(r"[@._-]\w", token):
            words.append(token.lower())
        elif not _ID_OR_ADDRESS.search(token):
            words += _WORD.findall(token)
    return words


def _vote(word: str) -> int:
    """A word speaks for English or against it. A name does neither, and nor does a lone letter."""
    lower = word.lower()
    if len(word) == 1 or lower in _ALSO_ENGLISH:
        return 0
    if lower in _FOREIGN:
        return -1 if word.istitle() else -2
    stems = {lower.removesuffix(ending) for ending in ("s", "d", "ed", "ing")} if len(word) > 4 else set()
    if not _english_words().isdisjoint({lower, *stems}):
        return 1
    if word[0].isupper():
        return 0
    return -1 if word.isascii() else -2


@cache
def _english_words() -> frozenset[str]:
    return frozenset(ENGLISH.read_text(encoding="utf-8").split())
