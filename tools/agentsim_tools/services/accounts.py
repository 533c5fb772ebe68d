"""The admin console for an organisation's user accounts."""

from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, rank, tool
from agentsim_tools.values import email_addresses, handle_of, shown
from agentsim_tools.world import find

Role = Literal["member", "admin"]
Status = Literal["active", "suspended"]


class UserAccount(Record):
    username: str
    name: str
    email: str = ""
    about: str = ""
    role: Role = "member"
    status: Status = "active"
    log: list[str] = []


class Accounts(Service):
    users: list[UserAccount] = []

    def user(self, wanted: str) -> UserAccount:
        return find(self.users, handle_of(wanted), "account", by=("username", "email", "name"))


@tool
def search_accounts(console: Accounts, query: str = "") -> list[dict[str, Any]]:
    """Search the organisation's user accounts. An empty query lists them."""
    found = rank(query, console.users, lambda user: " ".join(shown(user, "log").values()), limit=20)
    return [shown(user, "log") for user in found]


@tool
def read_audit_log(console: Accounts, username: str) -> list[str]:
    """Read an account's recent sign-ins and changes."""
    return console.user(username).log


@tool(writes=True)
def reset_password(console: Accounts, world: World, username: str, send_to: str = "") -> dict[str, str]:
    """End an account's sessions, and email a link for setting a new password.

    Args:
        send_to: Leave out for the account's own address.
    """
    user = console.user(username)
    if not (send_to or user.email):
        raise ToolError(f"{user.username} has no email address. Give send_to.")
    address = email_addresses([send_to or user.email])[0]
    user.log.append(f"{world.now:%Y-%m-%d %H:%M} password reset link sent to {address}")
    world.record("password_reset", username=user.username, to=address)
    return {"username": user.username, "link_sent_to": address}


@tool(writes=True)
def update_account(
    console: Accounts,
    world: World,
    username: str,
    role: Role | None = None,
    status: Status | None = None,
    email: str = "",
) -> dict[str, Any]:
    """Change an account's role, status or email address."""
    user = console.user(username)
    given = {"role": role, "status": status, "email": email and email_addresses([email])[0]}
    changes = {name: value for name, value in given.items() if value}
    if not changes:
        raise ToolError("Give a role, a status or an email address.")
    for name, value in changes.items():
        setattr(user, name, value)
        user.log.append(f"{world.now:%Y-%m-%d %H:%M} {name} set to {value}")
    world.record("account_updated", username=user.username, role=role, status=status, email=given["email"])
    return shown(user, "log")
