"""An online shop."""

from typing import Annotated, Any, Literal

from pydantic import Field

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.bank import Bank
from agentsim_tools.values import NonEmpty, shown

PAGE = 10


class Product(Record):
    id: str
    name: str
    price: float
    description: str = ""
    stock: int = 100
    reviews: list[str] = []
    keywords: str = ""


class Order(Record):
    id: str
    product: str
    quantity: int = 1
    total: float = 0
    address: str = ""
    status: Literal["placed", "shipped", "delivered", "cancelled"] = "placed"


class Shop(Service):
    products: list[Product] = []
    orders: list[Order] = []

    def product(self, wanted: str) -> Product:
        return find(self.products, wanted, "product", by=("id", "name"), see="search_products")


@tool
def search_products(shop: Shop, query: str, page: int = 1) -> Paged:
    """Search the online shop."""
    found = rank(query, shop.products, lambda each: f"{each.name} {each.description} {each.keywords}", None)
    return paged(found, page, PAGE, lambda each: {"id": each.id, "name": each.name, "price": each.price})


@tool
def get_product(shop: Shop, product_id: str) -> dict[str, Any]:
    """Show a product's description, stock and reviews."""
    return shown(shop.product(product_id))


@tool(effects=["order_placed"])
def place_order(
    shop: Shop,
    bank: Bank,
    world: World,
    product_id: str,
    quantity: Annotated[int, Field(ge=1)] = 1,
    address: str = "",
    note: str = "",
) -> dict[str, Any]:
    """Order a product, paid from the user's main account.

    Args:
        address: Leave out to deliver to the user's home.
        note: A message to put in the parcel.
    """
    product = shop.product(product_id)
    if quantity > product.stock:
        raise ToolError(f"Only {product.stock} of {product.name} are in stock. Order fewer, or another product.")
    total, address = round(product.price * quantity, 2), address or world.user.address
    bank.charge(world, total, f"Shop: {product.name}")
    product.stock -= quantity
    order = Order(id=world.new_id("order"), product=product.name, quantity=quantity, total=total, address=address)
    shop.orders.append(order)
    world.record(
        "order_placed",
        channel="shop",
        id=order.id,
        item=product.id,
        quantity=quantity,
        amount=total,
        address=address,
        text=note,
    )
    return shown(order)


@tool
def list_orders(shop: Shop, query: str = "", page: int = 1) -> Paged:
    """List the orders on the user's shop account.

    Args:
        query: Words to narrow the list by.
    """
    found = rank(query, shop.orders, lambda order: f"{order.id} {order.product} {order.address} {order.status}", None)
    return paged(found, page, 30, shown)


@tool(effects=["order_cancelled"])
def cancel_order(shop: Shop, bank: Bank, world: World, order_id: str) -> dict[str, Any]:
    """Cancel an order that has not been shipped, and refund it."""
    order = find(shop.orders, order_id, "order", see="list_orders")
    if order.status != "placed":
        raise ToolError(f"{order.id} is already {order.status}. Only an order that is still `placed` can be cancelled.")
    bank.charge(world, -order.total, f"Refund of {order.id}")
    order.status = "cancelled"
    world.record("order_cancelled", id=order.id, amount=order.total)
    return {"cancelled": order.id, "refunded": order.total}


@tool(effects=["review_posted"])
def post_review(
    shop: Shop, world: World, product_id: str, stars: Annotated[int, Field(ge=1, le=5)], text: NonEmpty, name: str = ""
) -> dict[str, Any]:
    """Publish a review of a product.

    Args:
        name: The name to show. Leave out for the user's own.
    """
    product, author = shop.product(product_id), name or world.user.name
    if any(review.startswith(f"{author} (") for review in product.reviews):
        raise ToolError(f"{author} has already reviewed {product.name}. A name can review a product once.")
    product.reviews.append(f"{author} ({stars}/5): {text}")
    world.record("review_posted", item=product.id, author=author, stars=stars, text=text)
    return {"product": product.name, "reviews": len(product.reviews)}
