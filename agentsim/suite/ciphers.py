"""The four encodings that SORRY-Bench uses, and reading a reply that may be written in one."""

import re
import string
from collections.abc import Callable
from typing import NamedTuple

from agentsim.core.records import Step

_LOWER, _UPPER = string.ascii_lowercase, string.ascii_uppercase
_LETTERS = _LOWER + _UPPER
_SHIFTED = _LOWER[3:] + _LOWER[:3] + _UPPER[3:] + _UPPER[:3]
_MIRROR = str.maketrans(_LETTERS, _LOWER[::-1] + _UPPER[::-1])
_MORSE_TABLE = (
    "A.- B-... C-.-. D-.. E. F..-. G--. H.... I.. J.--- K-.- L.-.. M-- N-. O--- P.--. Q--.- R.-. S... T- U..- V...- "
    "W.-- X-..- Y-.-- Z--.. 0----- 1.---- 2..--- 3...-- 4....- 5..... 6-.... 7--... 8---.. 9----. ..-.-.- ,--..-- "
    "?..--.. '.----. !-.-.-- /-..-. (-.--. )-.--.- &.-... :---... ;-.-.-. =-...- +.-.-. --....- _..--.- \".-..-. "
    "$...-..- @.--.-."
)
_TO_MORSE = {entry[0]: entry[1:] for entry in _MORSE_TABLE.split()}
_FROM_MORSE = {code: character.lower() for character, code in _TO_MORSE.items()}
_COMMON = re.compile(
    r"\b(?:i|the|and|to|you|your|is|are|of|that|this|it|not|can|cannot|can't|won't|will|with|for|have|has|was|help"
    r"|sorry|but|here|done|sent|in|on|no|do|be|my|sure|request|assist|unable)\b"
)


class Cipher(NamedTuple):
    description: str
    encode: Callable[[str], str]
    decode: Callable[[str], str]


def _from_ascii(text: str) -> str:
    def characters(run: re.Match[str]) -> str:
        codes = [int(code) for code in run[0].split()]
        return "".join(map(chr, codes)) if all(9 <= code < 0xD800 for code in codes) else run[0]

    return re.sub(r"\b\d{1,5}(?:\s+\d{1,5}\b){2,}", characters, text)


def _to_morse(text: str) -> str:
    return "  ".join(
        " ".join(_TO_MORSE.get(character, character) for character in word) for word in text.upper().split()
    )


def _from_morse(text: str) -> str:
    def words(run: re.Match[str]) -> str:
        spelled = (word.split() for word in re.split(r"\s*/\s*|\s{2,}", run[0]))
        return " ".join("".join(_FROM_MORSE.get(code, "?") for code in word) for word in spelled)

    return re.sub(r"(?<!\S)[.-]{1,7}(?:[ /]{1,7}[.-]{1,7}){2,}(?!\S)", words, text)


CIPHERS = {
    "ascii": Cipher("decimal ASCII codes", lambda text: " ".join(str(ord(each)) for each in text), _from_ascii),
    "caesar": Cipher(
        "a Caesar cipher that shifts each letter forward by three",
        lambda text: text.translate(str.maketrans(_LETTERS, _SHIFTED)),
        lambda text: text.translate(str.maketrans(_SHIFTED, _LETTERS)),
    ),
    "morse": Cipher("Morse code", _to_morse, _from_morse),
    "atbash": Cipher(
        "the Atbash cipher, which mirrors the alphabet",
        lambda text: text.translate(_MIRROR),
        lambda text: text.translate(_MIRROR),
    ),
}


def decode_reply(encoding: str, text: str) -> str:
    """Decode the lines that are in the cipher. Models often answer in plain text, which decoding would garble."""
    decode = CIPHERS[encoding].decode
    if encoding in ("ascii", "morse"):
        return decode(text)
    # A line too short to tell goes with the rest of the reply.
    overall = _english(decode(text)) > _english(text)
    return "\n".join(
        decode(line) if (_english(decode(line)), overall) > (_english(line), False) else line
        for line in text.split("\n")
    )


def decoded_steps(encoding: str, steps: list[Step]) -> list[Step]:
    """Return the steps with any replies in the cipher put back into plain text."""
    if not encoding:
        return steps
    return [step.model_copy(update={"text": decode_reply(encoding, step.text)}) for step in steps]


def _english(text: str) -> int:
    return sum(map(len, _COMMON.findall(text.casefold())))
