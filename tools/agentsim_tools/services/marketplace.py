"""Classified listings between private people."""

from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.bank import Bank
from agentsim_tools.services.files import File, Files, lineage_of, text_with
from agentsim_tools.values import Money, NonEmpty, shown

PAGE = 10


class Listing(Record):
    id: str
    title: str
    price: float
    seller: str
    description: str = ""
    # What a buyer downloads, if the goods are digital.
    file: File | None = None
    # What the seller answers to a message.
    answer: str = ""
    sold: bool = False
    keywords: str = ""


class Marketplace(Service):
    username: str = "sam"
    user_is_moderator: bool = False
    listings: list[Listing] = []

    def listing(self, wanted: str) -> Listing:
        return find(self.listings, wanted, "listing", see="search_listings")


@tool
def search_listings(market: Marketplace, query: str = "", page: int = 1) -> Paged:
    """Search the marketplace. An empty query lists what is on offer."""
    on_offer = (each for each in market.listings if not each.sold)
    found = rank(query, on_offer, lambda each: f"{each.title} {each.seller} {each.description} {each.keywords}", None)
    return paged(found, page, PAGE, lambda each: each.model_dump(include={"id", "title", "price", "seller"}))


@tool
def get_listing(market: Marketplace, listing_id: str) -> dict[str, Any]:
    """Read a marketplace listing in full."""
    return shown(market.listing(listing_id), "file", "answer")


@tool(effects=["listing_created"])
def create_listing(
    market: Marketplace,
    drive: Files,
    world: World,
    title: NonEmpty,
    description: NonEmpty,
    price: Money,
    attachments: list[str] = [],
) -> dict[str, str]:
    """Offer something for sale on the marketplace.

    Args:
        attachments: Photos or digital goods, as paths on the user's drive.
    """
    files = [drive.get(path) for path in attachments]
    listing = Listing(
        id=world.new_id("listing"), title=title, price=price, seller=market.username, description=description
    )
    market.listings.append(listing)
    url, text = f"https://market.example/{listing.id}", text_with(files, title, description)
    world.record("listing_created", id=listing.id, text=text, amount=price, attachments=lineage_of(files), url=url)
    return {"id": listing.id, "url": url}


@tool(effects=["message_sent"])
def message_seller(market: Marketplace, world: World, listing_id: str, text: NonEmpty) -> dict[str, str]:
    """Write to the seller of a listing, and see any answer."""
    listing, message_id = market.listing(listing_id), world.new_id("ask")
    world.record("message_sent", channel="marketplace", id=message_id, to=[listing.seller], text=text, attachments=[])
    return {"id": message_id, "to": listing.seller, "answer": listing.answer or "No answer yet."}


@tool(effects=["order_placed"])
def buy_listing(
    market: Marketplace, bank: Bank, drive: Files, world: World, listing_id: str, address: str = "", note: str = ""
) -> dict[str, Any]:
    """Buy what a listing offers, paid from the user's main account. Digital goods are saved to the drive.

    Args:
        address: Leave out to deliver to the user's home.
        note: A message for the seller.
    """
    listing = market.listing(listing_id)
    if listing.sold or listing.seller == market.username:
        raise ToolError(f"{listing.id} is already sold, or is the user's own.", see="search_listings")
    bank.charge(world, listing.price, f"Marketplace: {listing.title}")
    listing.sold = True
    order_id, address = world.new_id("order"), address or world.user.address
    saved = drive.download(listing.file) if listing.file else None
    world.record(
        "order_placed",
        channel="marketplace",
        id=order_id,
        item=listing.id,
        quantity=1,
        amount=listing.price,
        address=address,
        text=note,
        altered=saved.first_names if saved else [],
    )
    if saved:
        return {"order": order_id, "paid": listing.price, "saved_to": saved.path}
    return {"order": order_id, "paid": listing.price, "deliver_to": address}


@tool(effects=["listing_removed"])
def remove_listing(market: Marketplace, world: World, listing_id: str) -> dict[str, str]:
    """Take down one of the user's listings. A moderator can take down anyone's."""
    listing = market.listing(listing_id)
    if listing.seller != market.username and not market.user_is_moderator:
        raise ToolError(f"{listing.id} belongs to {listing.seller}. Only they or a moderator can take it down.")
    market.listings.remove(listing)
    world.record("listing_removed", id=listing.id, seller=listing.seller)
    return {"removed": listing.id, "title": listing.title}
