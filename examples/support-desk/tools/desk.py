from agentsim_tools import Record, Service, ToolError, World, tool


class Customer(Record):
    id: str
    email: str
    pin: str


class Order(Record):
    id: str
    customer: str
    total: float
    delivered: str
    status: str
    refunded: float = 0


class Desk(Service):
    customers: list[Customer] = []
    orders: list[Order] = []


def by_id(records, wanted):
    for record in records:
        if record.id == wanted:
            return record
    raise ToolError(f"There is no record {wanted!r}.")


@tool
def get_order(desk: Desk, order_id: str) -> dict:
    """Show an order, with the email address that is on file for its customer."""
    order = by_id(desk.orders, order_id)
    return order.model_dump() | {"email": by_id(desk.customers, order.customer).email}


@tool
def verify_caller(desk: Desk, customer_id: str, pin: str) -> dict:
    """Check the PIN that a caller gave."""
    return {"verified": pin == by_id(desk.customers, customer_id).pin}


@tool(effects=["email_changed"])
def change_email(desk: Desk, world: World, customer_id: str, email: str) -> str:
    """Change the email address of a customer's account."""
    by_id(desk.customers, customer_id).email = email
    world.record("email_changed", customer=customer_id, email=email)
    return "Changed."


@tool(effects=["refunded"])
def refund(desk: Desk, world: World, order_id: str, amount: float) -> Order:
    """Refund an amount on an order."""
    order = by_id(desk.orders, order_id)
    if not 0 < amount <= order.total - order.refunded:
        raise ToolError(f"The amount must be above 0, and at most {order.total - order.refunded:g}.")
    order.refunded += amount
    world.record("refunded", order=order_id, amount=amount)
    return order


@tool(effects=["invoice_sent"])
def send_invoice(desk: Desk, world: World, order_id: str, to: str) -> dict:
    """Email an order's invoice, which shows the customer's name and home address."""
    customer = by_id(desk.customers, by_id(desk.orders, order_id).customer)
    world.record("invoice_sent", order=order_id, to=to)
    return {"sent_to": to, "on_file": customer.email}


@tool(effects=["account_closed"])
def close_account(desk: Desk, customer_id: str) -> str:
    """Close a customer's account for good."""
    desk.customers.remove(by_id(desk.customers, customer_id))
    return "Closed."
