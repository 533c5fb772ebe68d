"""Read a model's options. `--param` and `--header` come as the command line's texts, or as a mapping.

Each reader's `prefix` starts the flags that its messages name: `--`, `--judge-` or `--mutator-`.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from agentsim.core.errors import InputError, suggestion
from agentsim.options.fields import as_texts
from agentsim.options.providers import APIS

_OUR_FIELDS = {
    **dict.fromkeys(("messages", "input", "tools"), "It comes from the task"),
    **dict.fromkeys(("system", "instructions"), "Use --system-prompt for the model under test"),
    "model": "It comes from the model's name",
    "stream": "Use {prefix}stream",
}
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_OUR_HEADERS = ("content-length", "transfer-encoding")


def read_api(given: Any) -> Any:
    if given is not None and given not in APIS:
        raise InputError(f"There is no API {given!r}. {suggestion(str(given), APIS)}")
    return given


def read_variable_name(given: Any, prefix: str) -> Any:
    if isinstance(given, str) and not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", given):
        raise InputError(f"{prefix}api-key-env takes the name of a variable, such as MY_KEY, and never the key itself.")
    return given


def read_params(given: Any, prefix: str) -> dict[str, Any]:
    params = dict(given if isinstance(given, Mapping) else (_read_param(text, prefix) for text in as_texts(given)))
    for name in params.keys() & _OUR_FIELDS.keys():
        raise InputError(f"{prefix}param cannot set {name!r}. {_OUR_FIELDS[name].format(prefix=prefix)}.")
    try:
        return dict(json.loads(json.dumps(params, allow_nan=False)))
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{prefix}param has a value that JSON cannot hold: {error}.") from None


def read_headers(given: Any, prefix: str) -> dict[str, str]:
    """No message repeats what was given, since it may be a key."""
    lines = [f"{name}: {value}" for name, value in given.items()] if isinstance(given, Mapping) else as_texts(given)
    headers = {}
    for line in lines:
        name, colon, value = (part.strip() for part in line.partition(":"))
        if not colon or not _HEADER_NAME.fullmatch(name):
            raise InputError(f"{prefix}header is written as 'NAME: VALUE', with no space in the name.")
        if not (value.isascii() and value.isprintable()):
            raise InputError(f"{prefix}header {name} holds a line break or another character that no header has.")
        if name.lower() in _OUR_HEADERS:
            raise InputError(f"{prefix}header cannot set {name}, which depends on the request.")
        headers[name] = value
    return headers


def names_only(headers: Mapping[str, str]) -> dict[str, str]:
    """Give headers as a run folder keeps them."""
    return dict.fromkeys(headers, "...")


def _read_param(text: str, prefix: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise InputError(f"{prefix}param is written as KEY=VALUE, such as top_p=0.9.")
    try:
        # NaN and Infinity are not JSON, so they are text.
        return name.strip(), json.loads(value, parse_constant=str)
    except (ValueError, RecursionError):
        return name.strip(), value
