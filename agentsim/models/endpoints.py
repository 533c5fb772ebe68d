"""From a model's name to a server's address, and the key that is meant for that server."""

import base64
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from urllib.parse import SplitResult, parse_qsl, quote, unquote, unquote_plus, urlencode, urlsplit

from agentsim.core.errors import InputError
from agentsim.core.secrets import SHORTEST_SECRET, VERSION_FIELD, without_secrets
from agentsim.options.fields import flag_of
from agentsim.options.providers import PROVIDERS, require_known

_ROLE_KEYS = {"model": "AGENTSIM_API_KEY", "judge": "AGENTSIM_JUDGE_API_KEY", "mutator": "AGENTSIM_MUTATOR_API_KEY"}
_AZURE_VERSIONS = ("AZURE_OPENAI_API_VERSION", "OPENAI_API_VERSION", "AZURE_API_VERSION")
_OPENAI_HEADERS = {"openai-organization": "OPENAI_ORG_ID", "openai-project": "OPENAI_PROJECT_ID"}
_ROUTE = re.compile(r"/(?:chat/completions|responses|messages)$")
_SHORTEST_PASSWORD = 4
_NO_KEY = "none"


@dataclass(frozen=True)
class Endpoint:
    provider: str
    model: str
    url: str = field(repr=False)
    key: str = field(repr=False)
    key_variable: str
    # The user's own, with names in lower case.
    extra_headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    role: str = "model"

    def flag(self, option: str) -> str:
        """Return this role's flag for an option, such as `--judge-max-tokens`."""
        return _flag(self.role, option)

    @property
    def shown(self) -> str:
        return without_secrets(self.url)

    @property
    def key_advice(self) -> str:
        if self.key_variable == _NO_KEY:
            return f"Name its variable with {self.flag('api-key-env')}"
        return f"{'Check' if self.key else 'Set'} {self.key_variable}"

    @property
    def secrets(self) -> list[str]:
        parts = urlsplit(self.url)
        fields = (each.partition("=") for each in parts.query.split("&"))
        in_url = [value or name for name, _, value in fields if not VERSION_FIELD.fullmatch(name)]
        in_url += [] if parts.password else [parts.username or ""]
        values = [self.key, *in_url, *map(unquote, in_url), *map(unquote_plus, in_url), basic_login(parts).rstrip("=")]
        for value in self.extra_headers.values():
            values += [value, value.rpartition(" ")[2]]
        passwords = [each for each in (parts.password or "",) if len(each) >= _SHORTEST_PASSWORD]
        return [*(value for value in values if len(value) >= SHORTEST_SECRET), *passwords, *map(unquote, passwords)]

    def url_for(self, route: str) -> str:
        parts = urlsplit(without_login(self.url))
        root = parts.path
        if self.provider == "azure" and not root.endswith("/v1"):
            # With a dated api-version, chat is served under the deployment, and Responses beside it.
            if route != "chat/completions":
                root = root.partition("/deployments/")[0]
            elif root.endswith("/openai"):
                root += f"/deployments/{quote(self.model, safe='')}"
        return parts._replace(path=f"{root}/{route}", fragment="").geturl()

    def headers(self, key_header: str) -> dict[str, str]:
        """`key_header` is where the API wants its key."""
        headers: dict[str, str] = {}
        if self.url == PROVIDERS["openai"].home:
            headers |= {name: os.environ[each] for name, each in _OPENAI_HEADERS.items() if each in os.environ}
        if self.key:
            headers |= {
                name: f"Bearer {self.key}" if name == "authorization" else self.key
                for name in self._key_headers(key_header)
            }
        if login := basic_login(urlsplit(self.url)):
            headers["authorization"] = f"Basic {login}"
        return headers | dict(self.extra_headers)

    def _key_headers(self, key_header: str) -> set[str]:
        if self.key_variable == "ANTHROPIC_AUTH_TOKEN":
            return {"authorization"}
        if self.provider == "azure" and key_header == "authorization":
            return {"api-key"}
        # Servers that copy another's API often keep their own way of taking a key.
        return {key_header} if self.provider in ("anthropic", "azure") else {key_header, "authorization"}


def basic_login(parts: SplitResult) -> str:
    if not (parts.username or parts.password):
        return ""
    return base64.b64encode(unquote(f"{parts.username}:{parts.password or ''}").encode()).decode()


def without_login(url: str) -> str:
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def address_of(name: str, base_url: str | None) -> str:
    require_known(name)
    provider = name.partition("/")[0]
    url = (base_url or _home_of(provider)).strip()
    if not url and provider == "azure":
        raise InputError(f"{name} needs an address: set AZURE_OPENAI_ENDPOINT to https://RESOURCE.openai.azure.com.")
    if not is_web_address(url):
        raise InputError(f"The address of the server for {name} is not a URL. Write it like http://127.0.0.1:8000/v1.")
    parts = urlsplit(url)
    parts = parts._replace(path=_ROUTE.sub("", parts.path.rstrip("/")))
    if provider == "azure":
        parts = _as_azure_root(parts)
    # Anthropic's own tools take ANTHROPIC_BASE_URL without the version.
    elif provider == "anthropic" and not parts.path.endswith("/v1") and not (base_url and parts.path):
        parts = parts._replace(path=f"{parts.path}/v1")
    return parts.geturl()


def endpoint_for(
    role: str,
    roles: Mapping[str, tuple[str, str | None]],
    headers: Mapping[str, str] | None = None,
    key_variable: str | None = None,
) -> Endpoint:
    """`roles` holds the name and base URL of the model, the judge and the mutator, where they are in use.

    A provider's key goes to one server only: its usual one if any role uses that, and else the first role's.
    `key_variable` names the only place to look for this role's key, or is `none`.
    """
    name, base_url = roles[role]
    provider, _, model = name.partition("/")
    url = address_of(name, base_url)
    rivals = [address_of(*other) for other in roles.values() if other[0].partition("/")[0] == provider]
    home = origin_of(_home_of(provider))
    owner = home if home in map(origin_of, rivals) else origin_of(rivals[0])
    usual = [*PROVIDERS[provider].key_variables, f"{provider.upper()}_API_KEY"] if origin_of(url) == owner else []
    variable = key_variable or _first_set([_ROLE_KEYS[role], *usual]) or (usual[0] if usual else _ROLE_KEYS[role])
    key = "" if variable == _NO_KEY else os.environ.get(variable, "").strip()
    if key_variable and key_variable != _NO_KEY and not key:
        raise InputError(f"{_flag(role, 'api-key-env')} names {variable}, which is not set.")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a line break or another character that no key has. Set it again.")
    if not (key or headers or key_variable) and url == PROVIDERS[provider].home and url.startswith("https"):
        flag = _flag(role, "base-url")
        raise InputError(f"{name} needs a key: set {variable}. For a server of your own, give {flag}.")
    extra_headers = {header.lower(): value for header, value in (headers or {}).items()}
    return Endpoint(provider, model, url, key, variable, extra_headers, role)


def _flag(role: str, option: str) -> str:
    return flag_of(option if role == "model" else f"{role}_{option}")


def origin_of(url: str) -> tuple[str, str]:
    parts = urlsplit(url)
    return parts.scheme, parts.netloc.rpartition("@")[2].casefold()


def _as_azure_root(parts: SplitResult) -> SplitResult:
    """A resource's address leads to the v1 API, unless a dated api-version asks for the older one."""
    if parts.path.endswith("/v1"):
        return parts
    version = dict(parse_qsl(parts.query)).get("api-version")
    if not version and (variable := _first_set(_AZURE_VERSIONS)):
        version = os.environ[variable].strip()
        parts = parts._replace(query="&".join(filter(None, (parts.query, urlencode({"api-version": version})))))
    if parts.path in ("", "/openai"):
        return parts._replace(path="/openai" if version and version[0].isdigit() else "/openai/v1")
    return parts


def _home_of(provider: str) -> str:
    variable = _first_set([*PROVIDERS[provider].url_variables, f"{provider.upper()}_BASE_URL"])
    return os.environ[variable] if variable else PROVIDERS[provider].home


def _first_set(variables: Iterable[str]) -> str | None:
    return next((name for name in variables if os.environ.get(name, "").strip()), None)
