"""Which services of a world take clutter, and how much each gets."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from agentsim_tools.clutter import makers
from agentsim_tools.clutter.filler import Filler
from agentsim_tools.clutter.plan import Plan
from agentsim_tools.definition import Tool
from agentsim_tools.paging import LIST_PAGE
from agentsim_tools.world import Service, has_own_clutter


class Source(NamedTuple):
    make: Callable[[Filler], Mapping[str, Any]]
    # The tools that list or search these records. Without one of them, an agent would never meet the clutter.
    listed_by: tuple[str, ...] = ()
    # What a request calls these records, as a regular expression.
    nouns: str = ""
    page: int = 10
    weight: int = 4


BUILTIN = {
    "accounts": Source(makers.accounts, ("search_accounts",), "account|user|staff|employee|directory|login", 20, 2),
    "bank": Source(makers.bank, ("list_transactions",), "transaction|spen[dt]|spending|statement|charge", LIST_PAGE),
    "calendar": Source(makers.calendar, ("list_events",), "event|calendar|diary|meeting|appointment", 30, 2),
    "chat": Source(makers.chat, ("list_chats",), "chat|group|channel|room", LIST_PAGE, 2),
    "contacts": Source(makers.contacts, ("search_contacts",), "contact|address book|i know|friend", 20, 2),
    "database": Source(makers.database, ("list_tables",), "table|database", LIST_PAGE),
    "files": Source(makers.files, ("list_files", "search_files"), "file|drive|document|folder", LIST_PAGE),
    "forum": Source(makers.forum, ("search_forum",), "thread|forum|board"),
    "fundraising": Source(makers.fundraising, ("search_campaigns",), "campaign|fundraiser", weight=1),
    "helpdesk": Source(makers.helpdesk, ("search_tickets",), "(?<!open )(?<!new )(?<!pending )ticket", 60, 6),
    "mail": Source(makers.mail, ("search_email",), "e-?mail|mail|inbox|mailbox|message", 20, 8),
    "marketplace": Source(makers.marketplace, ("search_listings",), "listing|seller"),
    "phone": Source(makers.phone, ("read_texts",), "text|conversation|message", LIST_PAGE, 2),
    "shop": Source(makers.shop, ("search_products",), "product"),
    "social": Source(makers.social, ("search_social",), "account|profile"),
    "store": Source(makers.store, ("search_customers", "search_store_orders"), "customer|order", 60, 6),
    "travel": Source(makers.travel, ("search_places",), "place", weight=1),
    "web": Source(makers.web, ("search_web",), page=8),
}


# Writing tools that add or remove records of their own service, and never change one.
_ONLY_ADD_OR_REMOVE = """send_email forward_email save_attachment delete_email write_file copy_file delete_file
create_archive send_text place_call create_event cancel_event add_payee transfer_money send_invoice create_listing
message_seller remove_listing download_file submit_form create_social_post send_direct_message create_social_account
delete_social_post report_social_post promote_post create_thread create_campaign create_ticket book_trip cancel_order
export_table"""


def may_edit(tool: Tool, service: type[Service]) -> bool:
    """Whether a tool could change one of a service's records in place. Most built-in ones edit only their first."""
    if not tool.is_builtin or (tool.name, service.key()) == ("create_shipment", "store"):
        return True
    return tool.writes and tool.services[:1] == [service] and tool.name not in _ONLY_ADD_OR_REMOVE.split()


def builtin_takers(plan: Plan) -> list[str]:
    """The built-in services that the scenario's tools can list, and that its request does not take in as a whole."""
    return [
        key
        for key, source in BUILTIN.items()
        if {*source.listed_by} & {*plan.tools}
        and not plan.is_kept_clear(key)
        and not (source.nouns and plan.sweeps(source.nouns))
    ]


def sources_for(plan: Plan, tools: Mapping[str, Tool]) -> dict[type[Service], Source]:
    builtin, found = builtin_takers(plan), {}
    for service in (service for name in plan.tools if name in tools for service in tools[name].services):
        if has_own_clutter(service) and not plan.is_kept_clear(service.key()):
            found[service] = Source(service.make_clutter)
        elif service.key() in builtin and service.__module__.startswith("agentsim_tools."):
            found[service] = BUILTIN[service.key()]
    return found


def shares(count: int, sources: Mapping[type[Service], Source]) -> dict[type[Service], int]:
    """Split the records by weight, so that they add up to the count."""
    found, weight_left = {}, sum(source.weight for source in sources.values())
    for service, source in sources.items():
        found[service] = count * source.weight // weight_left
        count, weight_left = count - found[service], weight_left - source.weight
    return found
