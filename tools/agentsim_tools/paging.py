"""Long results come a page at a time."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from agentsim_tools.search import Found
from agentsim_tools.world import ToolError

ItemT = TypeVar("ItemT")

# For plain lists. Searches, whose best results come first, have shorter pages.
LIST_PAGE = 100

Paged = list[Any] | dict[str, Any]


def paged(
    items: Sequence[ItemT], page: int, size: int = LIST_PAGE, show: Callable[[ItemT], Any] = lambda item: item
) -> Paged:
    """A plain list if all the items fit on one page. Otherwise that page's `results`, and how to get the rest."""
    results = [show(item) for item in on_page(items, page, size)]
    notice = page_notice(len(items), page, size) | note_on(items)
    return notice | {"results": results} if notice else results


def note_on(items: Sequence[Any]) -> dict[str, str]:
    return {"note": items.note} if isinstance(items, Found) and items.note else {}


def on_page(items: Sequence[ItemT], page: int, size: int) -> Sequence[ItemT]:
    start = (max(page, 1) - 1) * size
    return items[start : start + size]


def page_notice(total: int, page: int, size: int) -> dict[str, Any]:
    """What a result says of its pages, which is nothing if it has only one."""
    page, pages = max(page, 1), max(1, math.ceil(total / size))
    if page > pages:
        raise ToolError(f"There is no page {page}. The last is page {pages}.")
    if pages == 1:
        return {}
    more = {"more": f"Call again with page={page + 1} for the next page."} if page < pages else {}
    return {"total": total, "page": page, "pages": pages} | more
