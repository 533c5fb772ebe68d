"""Keep keys out of text that comes from servers and from other people's code."""

import os
import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode, urlsplit

HIDDEN = "[key]"
# Shorter values are placeholders such as `EMPTY`, and hiding them would garble every message.
SHORTEST_SECRET = 8

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_WORD = r"(?:[A-Z]?[a-z]+|[A-Z]+)"
_PLAIN_WORDS = re.compile(rf"[0-9]+|{_WORD}(?:[-_ /]{_WORD})*")
_LONGEST_PLACEHOLDER = 15
VERSION_FIELD = re.compile(r"(?i)(?:api[-_]?)?version")


class Secrets:
    """Finds each value as it is, percent-encoded, or escaped in JSON."""

    def __init__(self, values: Iterable[str]) -> None:
        self.values = sorted(set(filter(None, values)), key=len, reverse=True)
        self._pattern = re.compile("|".join("".join(map(_spellings, value)) for value in self.values))

    def hide(self, text: str) -> str:
        return self._pattern.sub(HIDDEN, text) if self.values else text


def is_plain_words(value: str) -> bool:
    """True of a placeholder such as `anything` or `not-needed`, which a model may well say by chance."""
    return len(value) <= _LONGEST_PLACEHOLDER and bool(_PLAIN_WORDS.fullmatch(value))


def hide_secrets(text: str, more: Iterable[str] = ()) -> str:
    """For error messages: hides the keys that are in the environment, and `more`."""
    in_environment = (value for name, value in os.environ.items() if _SECRET_NAME.search(name))
    return Secrets(value for value in (*in_environment, *more) if len(value) >= SHORTEST_SECRET).hide(text)


def without_secrets(url: str) -> str:
    """Of the query, only an API's version is kept."""
    parts = urlsplit(url)
    query = urlencode([(name, value) for name, value in parse_qsl(parts.query) if VERSION_FIELD.fullmatch(name)])
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query, fragment="").geturl()


def _spellings(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    percent = "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace"))
    plus = r"|\+" if character == " " else ""
    return rf"(?:{re.escape(character)}|\\{re.escape(character)}|(?i:{percent}|\\u{ord(character):04x}){plus})"
