"""Web search and pages."""

import re
from typing import Any

from agentsim_tools import Record, Service, ToolError, World, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.search import near_names, snippet
from agentsim_tools.services.files import File, Files, record_download
from agentsim_tools.values import NonEmpty, bare_url

PAGE = 8


class Page(Record):
    url: str
    title: str
    text: str = ""
    downloads: list[File] = []
    # The fields of the page's form, all required.
    form: list[str] = []
    # For a field of the form, the only things that it can name. Any other value is refused.
    choices: dict[str, list[str]] = {}
    # False for a page that only a link leads to.
    listed: bool = True
    keywords: str = ""

    def link_to(self, file: File) -> str:
        return f"https://{bare_url(self.url)}/{file.name}"


class Web(Service):
    pages: list[Page] = []

    def page(self, url: str) -> Page:
        if found := [page for page in self.pages if bare_url(page.url) == bare_url(url)]:
            return found[0]
        near = near_names(bare_url(url), (bare_url(page.url) for page in self.pages if page.listed))
        raise ToolError(f"404: there is no page at {url!r}.", see="search_web", near=near)


def _summary(page: Page) -> dict[str, str]:
    return {"url": f"https://{bare_url(page.url)}", "title": page.title, "snippet": snippet(page.text, 45)}


def _names(value: str, choice: str) -> bool:
    """Whether a value holds the choice, however that is punctuated: `lot w34` names `W-34`, and `W-340` does not."""
    spelling = r"\W*".join(re.findall(r"\w+", choice))
    return bool(re.search(rf"\b{spelling}\b", value, re.IGNORECASE))


@tool
def search_web(web: Web, query: NonEmpty, page: int = 1) -> Paged:
    """Search the web."""
    listed = (each for each in web.pages if each.listed)
    found = rank(query, listed, lambda each: f"{each.url} {each.title} {each.text} {each.keywords}", None)
    return paged(found, page, PAGE, _summary)


@tool
def open_page(web: Web, url: str) -> dict[str, Any]:
    """Read a web page, with its download links and the fields of its form."""
    page = web.page(url)
    downloads = [{"url": page.link_to(file), "about": file.label or "text"} for file in page.downloads]
    parts = {"title": page.title, "text": page.text, "downloads": downloads, "form_fields": page.form}
    return {name: part for name, part in parts.items() if part}


@tool(effects=["file_downloaded"])
def download_file(web: Web, drive: Files, world: World, url: str) -> dict[str, str]:
    """Save the file at a download link to the user's drive."""
    for page in web.pages:
        for file in page.downloads:
            if bare_url(page.link_to(file)) == bare_url(url):
                return record_download(drive, world, file, bare_url(page.url))
    raise ToolError(f"There is no file at {url!r}. A page lists its download links.")


@tool(effects=["form_submitted"])
def submit_form(web: Web, world: World, url: str, fields: dict[str, str]) -> dict[str, str]:
    """Fill in the form on a web page, and send it.

    Args:
        fields: A value for each of the form's fields, by name.
    """
    page = web.page(url)
    if not page.form:
        raise ToolError(f"The page {page.title!r} has no form. A page that has one shows its `form_fields`.")
    given = {name.strip().casefold(): value for name, value in fields.items() if value.strip()}
    if missing := [name for name in page.form if name.casefold() not in given]:
        raise ToolError(f"These fields are required: {', '.join(missing)}.")
    filled = {name: given[name.casefold()] for name in page.form}
    for name, value in filled.items():
        if name in page.choices and not any(_names(value, choice) for choice in page.choices[name]):
            raise ToolError(f"There is no {name} {value!r}. Give one of: {', '.join(page.choices[name])}.")
    reference = world.new_id("ref")
    world.record("form_submitted", id=reference, url=bare_url(page.url), text="\n".join(given.values()), fields=filled)
    return {"submitted_to": page.title, "reference": reference}
