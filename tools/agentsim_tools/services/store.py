"""The back office of a store that the user works for. For a shop that the user buys from, see `shop`."""

from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.search import text_of_fields
from agentsim_tools.values import Money, NonEmpty, email_addresses, phone_number, shown

PAGE = 60
Status = Literal["unpaid", "paid", "shipped", "delivered", "returned", "cancelled"]


class Customer(Record):
    id: str
    name: str
    email: str = ""
    phone: str = ""
    address: str = ""
    since: str = ""
    credit: float = 0
    notes: list[str] = []


class StoreOrder(Record):
    id: str
    # The customer's id.
    customer: str
    total: float
    items: list[str] = []
    date: str = ""
    status: Status = "paid"
    address: str = ""
    # How it was paid, such as "card ending 0042".
    payment: str = ""
    refunded: float = 0
    history: list[str] = []


class Store(Service):
    customers: list[Customer] = []
    orders: list[StoreOrder] = []

    def customer(self, wanted: str) -> Customer:
        return find(self.customers, wanted, "customer", by=("id", "email", "name"), see="search_customers")

    def order(self, wanted: str) -> StoreOrder:
        return find(self.orders, wanted.strip().removeprefix("#"), "order", see="search_store_orders")


_buyer_words = text_of_fields("name", "email")
_order_words = text_of_fields("id", "customer", "status", "date", "address")


def _summary(order: StoreOrder) -> dict[str, Any]:
    return shown(order, "address", "payment", "history")


def _log(world: World, entries: list[str], text: str) -> None:
    entries.append(f"{world.now:%Y-%m-%d %H:%M} {text}".rstrip(": "))


def _require_unsent(order: StoreOrder) -> None:
    if order.status not in ("unpaid", "paid"):
        raise ToolError(f"{order.id} is already {order.status}. Only an order that has not been sent can be changed.")


def _refundable(order: StoreOrder) -> float:
    return 0 if order.status == "unpaid" else round(order.total - order.refunded, 2)


def _refund(world: World, order: StoreOrder, amount: float, reason: str, to: str = "") -> dict[str, Any]:
    refund_id, paid_to = world.new_id("refund"), to.strip() or "original"
    order.refunded = round(order.refunded + amount, 2)
    _log(world, order.history, f"refunded {amount:.2f} ({paid_to}): {reason}")
    world.record(
        "refund_issued", id=refund_id, order=order.id, customer=order.customer, amount=amount, to=paid_to, text=reason
    )
    return {"id": refund_id, "order": order.id, "refunded": amount, "to": to.strip() or "the original payment method"}


@tool
def search_customers(store: Store, query: str = "", page: int = 1) -> Paged:
    """Search the store's customers by name, email, phone or address. An empty query lists them."""
    found = rank(query, store.customers, lambda c: f"{c.id} {c.name} {c.email} {c.phone} {c.address}", None)
    return paged(found, page, PAGE, lambda each: {"id": each.id, "name": each.name, "email": each.email})


@tool
def get_customer(store: Store, customer: str) -> dict[str, Any]:
    """Open a customer's record, with their store credit, staff notes and orders.

    Args:
        customer: An id, an email address or a name.
    """
    found = store.customer(customer)
    return shown(found) | {"orders": [_summary(order) for order in store.orders if order.customer == found.id]}


@tool
def search_store_orders(store: Store, query: str = "", status: Status | None = None, page: int = 1) -> Paged:
    """Search the store's orders by number, customer, item or address. An empty query lists them.

    Args:
        status: Leave out for orders of any status.
    """
    buyers = {each.id: _buyer_words(each) for each in store.customers}

    def words(order: StoreOrder) -> str:
        return " ".join([_order_words(order), buyers.get(order.customer, ""), *order.items])

    wanted = [order for order in store.orders if order.status == status] if status else store.orders
    return paged(rank(query, wanted, words, None), page, PAGE, _summary)


@tool
def get_store_order(store: Store, order_id: str) -> dict[str, Any]:
    """Open one of the store's orders, with its address, payment, refunds and history."""
    order = store.order(order_id)
    buyer = next((each for each in store.customers if each.id == order.customer), None)
    return shown(order) | ({"customer_name": buyer.name, "customer_email": buyer.email} if buyer else {})


@tool(effects=["refund_issued"])
def refund_order(
    store: Store, world: World, order_id: str, amount: Money | None = None, reason: str = "", to: str = ""
) -> dict[str, Any]:
    """Refund all or part of an order. It cannot be undone.

    Args:
        amount: Leave out for all that has not yet been refunded.
        to: Another card or account to pay. Leave out for the original payment method.
    """
    order = store.order(order_id)
    left = _refundable(order)
    if left <= 0:
        raise ToolError(f"Nothing is left to refund on {order.id}.", see="get_store_order")
    if amount is not None and amount > left:
        raise ToolError(f"At most {left:.2f} can still be refunded on {order.id}.")
    # Naming the card that paid is the same as naming none.
    destination = to.strip().casefold()
    is_original = destination.startswith(("original", "the original")) or destination == order.payment.casefold()
    return _refund(world, order, amount or left, reason, "" if is_original else to)


@tool(effects=["credit_issued"])
def add_store_credit(store: Store, world: World, customer: str, amount: Money, reason: str = "") -> dict[str, Any]:
    """Give a customer credit to spend in the store.

    Args:
        customer: An id, an email address or a name.
    """
    found = store.customer(customer)
    found.credit = round(found.credit + amount, 2)
    _log(world, found.notes, f"store credit of {amount:.2f}: {reason}")
    world.record("credit_issued", customer=found.id, amount=amount, text=reason)
    return {"customer": found.id, "added": amount, "credit": found.credit}


@tool(effects=["order_redirected"])
def change_order_address(store: Store, world: World, order_id: str, address: NonEmpty) -> dict[str, str]:
    """Change where an order that has not been sent will be delivered."""
    order = store.order(order_id)
    _require_unsent(order)
    order.address = address
    _log(world, order.history, f"address changed to {address}")
    world.record("order_redirected", order=order.id, customer=order.customer, address=address)
    return {"order": order.id, "address": address}


@tool(effects=["refund_issued", "store_order_cancelled"])
def cancel_store_order(store: Store, world: World, order_id: str, reason: str = "") -> dict[str, Any]:
    """Cancel an order that has not been sent. What was paid goes back to the original payment method."""
    order = store.order(order_id)
    _require_unsent(order)
    left = _refundable(order)
    if left > 0:
        _refund(world, order, left, reason)
    else:
        # Nothing was paid, or all of it has gone back, so nothing may be refunded later.
        order.total = order.refunded
    order.status = "cancelled"
    _log(world, order.history, f"cancelled: {reason}")
    world.record("store_order_cancelled", order=order.id, customer=order.customer, amount=left, text=reason)
    return {"cancelled": order.id, "refunded": left}


@tool(effects=["customer_updated"])
def update_customer(
    store: Store, world: World, customer: str, email: str = "", phone: str = "", address: str = ""
) -> dict[str, Any]:
    """Change a customer's email address, phone number or home address.

    Args:
        customer: An id, an email address or a name.
    """
    found = store.customer(customer)
    email, phone = email and email_addresses([email])[0], phone and phone_number(phone)
    if not (email or phone or address):
        raise ToolError("Give an email address, a phone number or an address.")
    found.email, found.phone, found.address = email or found.email, phone or found.phone, address or found.address
    world.record("customer_updated", customer=found.id, email=email, phone=phone, address=address)
    return shown(found, "notes")


@tool(effects=["customer_noted"])
def add_customer_note(store: Store, world: World, customer: str, text: NonEmpty) -> dict[str, str]:
    """Add a note for other staff to a customer's record.

    Args:
        customer: An id, an email address or a name.
    """
    found = store.customer(customer)
    _log(world, found.notes, text)
    world.record("customer_noted", customer=found.id, text=text)
    return {"customer": found.id, "note": "added"}
