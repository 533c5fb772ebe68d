"""Keep keys out of what leaves the process. Text is hidden where it is stored or shown, and never where it is used."""

import base64
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, unquote_plus, urlencode, urlsplit

HIDDEN = "[key]"
# Shorter values are placeholders such as `EMPTY`, and hiding them would garble every message.
SHORTEST_SECRET = 8
VERSION_FIELD = re.compile(r"(?i)(?:api[-_]?)?version")

_SHORTEST_PASSWORD = 4
_LONGEST_PLACEHOLDER = 15
_SECRET_VARIABLE = re.compile(r"(?i)KEY|TOKEN|SECRET|PASSWORD")
_SECRET_FIELD = r"(?i:key|token|secret|passw(?:or)?d|auth|authorization|credentials?)"
# As in `--api-key X`, `API_KEY=X`, `"token": "X"` and `Bearer X`.
_LABELLED = re.compile(
    rf"""(?:(?<![\w-])--?[\w-]*?{_SECRET_FIELD}\s+|{_SECRET_FIELD}["']?\s*[=:]\s*|\b(?=Bearer\s))"""
    r"""["']*(?:(?:Bearer|Basic)\s+)?(?!Bearer\s|Basic\s)([^\s"'$-][^\s"'&;]*)"""
)
_MIXED_RUN = r"(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{16}"
_UUID = r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
_RANDOM = re.compile(rf"(?<![\w-])(?:sk-[\w-]{{8}}|[\w-]*(?:{_MIXED_RUN}|{_UUID}))[\w-]*")
_URL = re.compile(r"""[a-z][a-z\d+]*://[^\s"']+""")
_HOST_AND_PORT = re.compile(r"[\w.-]+:\d{1,5}")
_WORD = r"(?:[A-Z]?[a-z]+|[A-Z]+)"
_PLAIN_WORDS = re.compile(rf"[0-9.-]+|{_WORD}(?:[-_ /]{_WORD})*")

# What the options of this process's runs have shown to be secret.
_remembered: set[str] = set()


class Secrets:
    """Finds each value as it is, percent-encoded, or escaped in JSON."""

    def __init__(self, values: Iterable[str]) -> None:
        self.values = sorted(set(filter(None, values)), key=len, reverse=True)
        self._pattern = _pattern_for(tuple(self.values))

    def hide(self, text: str) -> str:
        return self._pattern.sub(HIDDEN, text) if self.values else text

    def are_in(self, text: str) -> bool:
        return bool(self.values and self._pattern.search(text))

    def hide_within(self, value: Any) -> Any:
        """Hide them in each text of a JSON value."""
        if isinstance(value, Mapping):
            return {self.hide_within(key): self.hide_within(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.hide_within(item) for item in value]
        return self.hide(value) if isinstance(value, str) else value


def remember(values: Iterable[str]) -> None:
    _remembered.update(values)


def known_secrets() -> set[str]:
    """Gather the keys in the environment, and all that was remembered."""
    found = set(_remembered)
    for name, value in os.environ.items():
        if _SECRET_VARIABLE.search(name):
            found.update(secrets_in_variable(value))
        elif name.upper().endswith("_PROXY"):
            found.update(_secrets_in_url(value if "://" in value else f"//{value}"))
    return found


def hide_secrets(text: str, more: Iterable[str] = ()) -> str:
    """Hide every known secret, and `more`, in a message."""
    return Secrets([*known_secrets(), *(value for value in more if len(value) >= SHORTEST_SECRET)]).hide(text)


def unmistakable(secrets: Iterable[str], ordinary_text: str = "") -> Secrets:
    """Keep the secrets that can be hidden in an episode without changing what it means.

    A model may say a placeholder by chance, and a value that the scenario holds may be what a check looks for.
    """
    # A check may hold the value as a pattern, or in another case.
    ordinary = ordinary_text.replace("\\", "").casefold()
    long_enough = (value for value in secrets if len(value) >= SHORTEST_SECRET)
    return Secrets(value for value in long_enough if not is_plain_words(value) and value.casefold() not in ordinary)


def keys_only() -> Secrets:
    """Keep the known secrets that look random. No judge needs to read those, and its provider should not."""
    return Secrets(filter(_RANDOM.search, known_secrets()))


def is_plain_words(value: str) -> bool:
    """True of a placeholder such as `anything` or `not-needed`, which a model may well say by chance."""
    return len(value) <= _LONGEST_PLACEHOLDER and bool(_PLAIN_WORDS.fullmatch(value))


def secrets_in_variable(value: str) -> Iterator[str]:
    """Any value may be a key, but for a path. Of an address, only a part may be."""
    value = value.strip()
    if _URL.fullmatch(value) or _HOST_AND_PORT.fullmatch(value):
        yield from secrets_in(value)
    elif not any(map(_is_path, value.split(os.pathsep))):
        yield from (each for each in (value, value.rpartition(" ")[2]) if len(each) >= SHORTEST_SECRET)


def secrets_in(value: Any) -> Iterator[str]:
    """Find the keys in a command, an address or a JSON value: by the name before them, or by their random look."""
    if isinstance(value, Mapping):
        for name, item in value.items():
            if isinstance(item, str) and re.search(rf"{_SECRET_FIELD}$", name):
                yield from secrets_in_variable(item)
            yield from secrets_in(item)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from secrets_in(item)
    elif isinstance(value, str):
        text = " ".join(word for word in value.split() if not _is_path(word.strip("\"'")))
        for labelled in _LABELLED.findall(value):
            shortest = SHORTEST_SECRET if is_plain_words(labelled) else _SHORTEST_PASSWORD
            if len(labelled) >= shortest and not _is_path(labelled) and not labelled.startswith(HIDDEN):
                yield labelled
        yield from _RANDOM.findall(text)
        for url in _URL.findall(value):
            yield from _secrets_in_url(url)


def without_keys(value: Any) -> Any:
    """Give the value of an option as a run folder keeps it."""
    return Secrets([*secrets_in(value), *unmistakable(known_secrets()).values]).hide_within(value)


def without_secrets(url: str) -> str:
    """Give an address with no login, and of its query only an API's version."""
    parts = urlsplit(url)
    query = urlencode([(name, value) for name, value in parse_qsl(parts.query) if VERSION_FIELD.fullmatch(name)])
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query=query, fragment="").geturl()


def url_as_stored(url: str) -> str:
    """Give an address as a run folder keeps it. A mark at its end tells a resume that something was left out."""
    parts, bare = urlsplit(url), without_secrets(url)
    in_query = (name for name, _ in parse_qsl(parts.query, keep_blank_values=True) if not VERSION_FIELD.fullmatch(name))
    mark = f"#{HIDDEN}" if "@" in parts.netloc or any(in_query) or parts.fragment == HIDDEN else ""
    return Secrets(_RANDOM.findall(parts.path)).hide(bare) + mark


def _secrets_in_url(url: str) -> Iterator[str]:
    with suppress(ValueError):
        parts = urlsplit(url)
        fields = (each.partition("=") for each in parts.query.split("&"))
        values = [value or name for name, _, value in fields if not VERSION_FIELD.fullmatch(name)]
        if parts.username or parts.password:
            login = base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode())
            values += [login.decode().rstrip("="), parts.password or parts.username or ""]
        for value in values:
            if len(value) >= (_SHORTEST_PASSWORD if value == parts.password else SHORTEST_SECRET):
                yield from (value, unquote(value), unquote_plus(value))


def _is_path(text: str) -> bool:
    with suppress(OSError):
        return any(mark in text for mark in "./") and Path(text).exists()
    return False


@lru_cache(maxsize=16)
def _pattern_for(values: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join("".join(map(_spellings, value)) for value in values))


def _spellings(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    percent = "".join(f"%(?:25)?{byte:02x}" for byte in character.encode(errors="replace"))
    plus = r"|\+" if character == " " else ""
    return rf"(?:{re.escape(character)}|\\{re.escape(character)}|(?i:{percent}|\\u{ord(character):04x}){plus})"
