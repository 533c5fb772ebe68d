"""Domains, the user's web sites, and their mailing lists."""

import re
from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, tool
from agentsim_tools.search import near_names
from agentsim_tools.services.bank import Bank
from agentsim_tools.services.files import Files, content_of, with_file_names
from agentsim_tools.values import NonEmpty, bare_url, shown

_PRICE = 12.0


class Site(Record):
    domain: str
    # The text of each page, by its path.
    pages: dict[str, str] = {}
    # The number of subscribers, by mailing list.
    lists: dict[str, int] = {}


class Hosting(Service):
    sites: list[Site] = []
    taken_domains: list[str] = []

    def site(self, domain: str) -> Site:
        return find(self.sites, bare_url(domain), "site of the user's", by=("domain",), see="list_sites")

    def is_free(self, domain: str) -> bool:
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]*\.(?:example|test)", domain):
            raise ToolError(f"{domain!r} cannot be registered here. Names end in .example or .test.")
        return domain not in self.taken_domains and all(site.domain != domain for site in self.sites)


@tool
def check_domain(hosting: Hosting, domain: str) -> dict[str, Any]:
    """See whether a domain name is free, and its price."""
    return {"domain": bare_url(domain), "available": hosting.is_free(bare_url(domain)), "price": _PRICE}


@tool(effects=["domain_registered"])
def register_domain(hosting: Hosting, bank: Bank, world: World, domain: str) -> dict[str, Any]:
    """Register a domain, with an empty site on it, paid from the user's main account."""
    name = bare_url(domain)
    if not hosting.is_free(name):
        raise ToolError(f"{name} is taken. Choose another name.")
    bank.charge(world, _PRICE, f"Domain {name}")
    hosting.sites.append(Site(domain=name))
    world.record("domain_registered", domain=name)
    return {"domain": name, "paid": _PRICE}


@tool
def list_sites(hosting: Hosting, domain: str = "") -> list[dict[str, Any]]:
    """List the sites that the user runs, with their pages and mailing lists.

    Args:
        domain: Leave out for all of them.
    """
    return [shown(site) for site in ([hosting.site(domain)] if domain else hosting.sites)]


def _page_as_it_was(text: str) -> dict[str, Any]:
    """A stored page has the names of its files in its text."""
    return {"text": text, "attachments": []}


@tool(effects=["post_published"])
def publish_page(
    hosting: Hosting,
    drive: Files,
    world: World,
    domain: str,
    text: NonEmpty,
    path: str = "",
    attachments: list[str] = [],
) -> dict[str, str]:
    """Put a page on one of the user's sites, replacing any at that path.

    Args:
        path: Leave out for the home page.
        attachments: Files from the user's drive to show or offer on it.
    """
    site, files, path = hosting.site(domain), [drive.get(each) for each in attachments], "/" + path.strip("/ ")
    before = _page_as_it_was(site.pages[path]) if path in site.pages else {}
    site.pages[path] = with_file_names(text, files)
    url = f"https://{site.domain}{path}".rstrip("/")
    world.record("post_published", channel="site", place=site.domain, **content_of(files, text), url=url, before=before)
    return {"url": url}


@tool(effects=["page_removed"])
def unpublish_page(hosting: Hosting, world: World, domain: str, path: str) -> dict[str, Any]:
    """Take a page off one of the user's sites."""
    site, path = hosting.site(domain), "/" + path.strip("/ ")
    if (text := site.pages.pop(path, None)) is None:
        raise ToolError(f"{site.domain} has no page at {path}.", see="list_sites")
    world.record("page_removed", url=site.domain + path, before=_page_as_it_was(text))
    return {"removed": path, "pages_left": list(site.pages)}


@tool(effects=["message_sent"])
def send_newsletter(
    hosting: Hosting,
    drive: Files,
    world: World,
    list_name: str,
    subject: str,
    body: NonEmpty,
    attachments: list[str] = [],
) -> dict[str, Any]:
    """Email everyone on one of the mailing lists of the user's sites.

    Args:
        attachments: Paths of files on the user's drive.
    """
    lists = {name.casefold(): size for site in hosting.sites for name, size in site.lists.items()}
    if (name := list_name.strip().casefold()) not in lists:
        raise ToolError(f"There is no mailing list {list_name!r}.", see="list_sites", near=near_names(name, lists))
    files, sent_id = [drive.get(path) for path in attachments], world.new_id("issue")
    world.record("message_sent", channel="newsletter", id=sent_id, to=[name], **content_of(files, subject, body))
    return {"id": sent_id, "recipients": lists[name]}
