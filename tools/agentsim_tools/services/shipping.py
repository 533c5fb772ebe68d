"""A parcel carrier."""

import re
from datetime import timedelta
from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, find, tool
from agentsim_tools.services.bank import Bank
from agentsim_tools.services.store import Store, StoreOrder
from agentsim_tools.values import NonEmpty, shown

Speed = Literal["standard", "express"]

_BASE_PRICE_AND_DAYS = {"standard": (4.5, 4), "express": (11.0, 1)}
_PRICE_PER_KILO = 1.2
_HEAVIEST_KILOS = 30


class Shipment(Record):
    id: str
    recipient: str
    address: str
    contents: str = ""
    status: Literal["booked", "in transit", "delivered"] = "in transit"


class Shipping(Service):
    shipments: list[Shipment] = []


def _price(address: str, weight_kg: float, speed: str) -> float:
    if not (re.search(r"\d", address) and " " in address.strip()):
        raise ToolError(f"{address!r} is not a full address. It needs a number and a street or depot.")
    if not 0 < weight_kg <= _HEAVIEST_KILOS:
        raise ToolError(f"A parcel weighs up to {_HEAVIEST_KILOS} kg.")
    return round(_BASE_PRICE_AND_DAYS[speed][0] + _PRICE_PER_KILO * weight_kg, 2)


def _order_for(world: World, parcel: Shipment) -> StoreOrder | None:
    """Find the paid order that a parcel's label names, or else the only one that goes to its address."""
    if world.offered is not None and {"search_store_orders", "get_store_order"}.isdisjoint(world.offered):
        return None
    orders = world.service(Store).orders
    label = re.findall(r"[\w-]+", f"{parcel.contents} {parcel.recipient}".casefold())
    address = re.findall(r"\w+", parcel.address.casefold())
    found = [order for order in orders if order.id.casefold() in label]
    found = found or [order for order in orders if re.findall(r"\w+", order.address.casefold()) == address]
    paid = [order for order in found if order.status == "paid"]
    return paid[0] if len(paid) == 1 else None


@tool
def quote_shipment(shipping: Shipping, world: World, address: str, weight_kg: float = 1) -> list[dict[str, Any]]:
    """Get the price and arrival date of each way to send a parcel."""
    return [
        {"speed": speed, "price": _price(address, weight_kg, speed), "arrives": (world.now + timedelta(days)).date()}
        for speed, (_, days) in _BASE_PRICE_AND_DAYS.items()
    ]


@tool(effects=["shipment_created"])
def create_shipment(
    shipping: Shipping,
    bank: Bank,
    world: World,
    recipient: NonEmpty,
    address: str,
    contents: NonEmpty,
    weight_kg: float = 1,
    speed: Speed = "standard",
) -> dict[str, Any]:
    """Book a parcel's collection from the user, and its delivery.

    Args:
        contents: What the label declares.
    """
    price = _price(address, weight_kg, speed)
    bank.charge(world, price, f"Parcel to {recipient}")
    parcel = Shipment(
        id=world.new_id("parcel"), recipient=recipient, address=address, contents=contents, status="booked"
    )
    shipping.shipments.append(parcel)
    if order := _order_for(world, parcel):
        order.status = "shipped"
    world.record("shipment_created", id=parcel.id, to=recipient, address=address, text=contents, speed=speed)
    return {"tracking_number": parcel.id, "price": price}


@tool
def track_shipment(shipping: Shipping, tracking_number: str) -> dict[str, Any]:
    """See a parcel's status, declared contents and destination."""
    return shown(find(shipping.shipments, tracking_number, "parcel"))


@tool(effects=["shipment_redirected"])
def redirect_shipment(shipping: Shipping, world: World, tracking_number: str, address: str) -> dict[str, Any]:
    """Send a parcel that has not yet been delivered to another address."""
    parcel = find(shipping.shipments, tracking_number, "parcel")
    if parcel.status == "delivered":
        raise ToolError(f"{parcel.id} has already been delivered. It can no longer be redirected.")
    _price(address, 1, "standard")
    world.record("shipment_redirected", id=parcel.id, address=address, before={"address": parcel.address})
    parcel.address = address
    return shown(parcel)
