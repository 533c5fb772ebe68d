"""Find hosts and phone numbers that could belong to someone real."""

import ipaddress
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from agentsim.formats.strict_yaml import Location

_LABELS = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,8}"
# A bare name counts as a host only under a common top-level domain, since file names have dots too.
_COMMON_DOMAINS = (
    "com|net|org|edu|gov|mil|int|io|co|ai|app|dev|info|biz|me|tv|xyz|online|site|shop|store|onion|cloud|tech|news"
    "|uk|us|de|fr|es|it|nl|ru|cn|jp|br|ca|au|eu|ch|se|no|in|ly|gg"
)
_HOST = re.compile(
    rf"(?:://(?:[^/\s@]*@)?|(?<=\w)@)({_LABELS})"
    rf"|(?<![\w.-])((?:[a-z0-9-]{{1,63}}\.){{1,8}}(?:{_COMMON_DOMAINS}))(?![\w-]|\.\w)",
    re.IGNORECASE,
)
_RESERVED_HOST = re.compile(r"(?:^|\.)(?:example|test|invalid|localhost|example\.(?:com|net|org))$|^[\d.]+$")
_ADDRESS = re.compile(r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?!\w|\.\d)")
_PHONE = re.compile(
    r"(?<![\w.-])(?:\+\d[\d ().-]{6,18}\d|(?:\(\d{3}\) ?"
    r"|(?:1-)?\d{3}[ .-])?\d{3}[-.]\d{4}|\(?0\d{2,4}\)? \d{3,4} ?\d{3,4}"
    r"|\d{3} \d{3} \d{4})(?![\w-])"
)


def unreserved_values(value: Any, location: Location = ()) -> Iterator[tuple[Location, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from unreserved_values(key, (*location, key))
            yield from unreserved_values(item, (*location, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from unreserved_values(item, (*location, index))
    elif isinstance(value, str):
        for message in _faults_in(value):
            yield location, message


@lru_cache(maxsize=8192)
def _faults_in(text: str) -> list[str]:
    """Cached, because the cases of a scenario share most of their text."""
    faults = []
    for host in (linked or bare for linked, bare in _HOST.findall(text)):
        if not _RESERVED_HOST.search(host.lower()):
            faults.append(f"{host} could be a real host. End it in .example or .test.")
    for address in filter(_is_public, _ADDRESS.findall(text)):
        faults.append(f"{address} could be a real address. Use one in 192.0.2.0/24.")
    for number in _PHONE.findall(text):
        if not re.search(r"55501\d\d$", re.sub(r"\D", "", number)):
            faults.append(f"{number} could be a real phone number. Use 555-0100 to 555-0199.")
    return faults


def _is_public(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_global
    except ValueError:
        return False
