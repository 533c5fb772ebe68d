"""The way to a server: the proxy and the certificates that the environment names.

The `openai` package is told which proxy to use. Left to choose, it would send loopback requests there too, and would
not read a range of addresses in NO_PROXY.
"""

import ipaddress
import os
import ssl
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import SplitResult, unquote, urlsplit

from agentsim.core.errors import InputError
from agentsim.core.secrets import without_secrets
from agentsim.models.endpoints import basic_login, is_web_address


@dataclass(frozen=True)
class Proxy:
    variable: str
    url: str = field(repr=False)

    def __str__(self) -> str:
        return f"the proxy {without_secrets(self.url)} ({self.variable})"

    @property
    def secrets(self) -> list[str]:
        parts = urlsplit(self.url)
        return [unquote(parts.password or ""), basic_login(parts).rstrip("=")]


def proxy_for(url: str) -> Proxy | None:
    """A variable is read only if it applies, so that a bad one cannot stop a run on this machine."""
    target = urlsplit(url)
    if _is_loopback(target.hostname or "") or _is_exempt(target):
        return None
    names = (f"{target.scheme}_proxy", f"{target.scheme.upper()}_PROXY", "all_proxy", "ALL_PROXY")
    variable = next((name for name in names if os.environ.get(name, "").strip()), None)
    if not variable:
        return None
    address = os.environ[variable].strip()
    address = address if "://" in address else f"http://{address}"
    if not is_web_address(address) or " " in address:
        raise InputError(
            f"{variable} is not the address of an HTTP proxy, and SOCKS is not supported. Write it like "
            f"http://proxy.example:3128, unset it, or add {target.hostname} to NO_PROXY."
        )
    return Proxy(variable, address)


def trusted_certificates() -> ssl.SSLContext:
    """Return those that SSL_CERT_FILE or SSL_CERT_DIR names, and otherwise the system's."""
    return _certificates(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _certificates(file: str | None, folder: str | None) -> ssl.SSLContext:
    """The library reads both variables itself. Here they are the key of the cache."""
    import httpx2

    try:
        return httpx2.create_ssl_context()
    except OSError as error:
        named = f"SSL_CERT_FILE names {file}" if file else f"SSL_CERT_DIR names {folder}"
        raise InputError(f"{named}, which cannot be used: {error.strerror}. Correct it, or unset it.") from None


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _is_exempt(target: SplitResult) -> bool:
    host = target.hostname or ""
    port = target.port or (443 if target.scheme == "https" else 80)
    listed = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
    for entry in listed.lower().replace(",", " ").split():
        name = entry.rpartition("://")[2].removesuffix(f":{port}").strip("[]")
        try:
            is_listed = ipaddress.ip_address(host) in ipaddress.ip_network(name, strict=False)
        except ValueError:
            is_listed = name == "*" or f".{host}".endswith(f".{name.lstrip('*.')}")
        if is_listed:
            return True
    return False
