"""An organisation's staff directory and admin console: its people, their accounts, and the groups that give access."""

from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.values import email_addresses, handle_of, shown

PAGE = 20
Role = Literal["member", "admin"]
Status = Literal["active", "suspended"]


class UserAccount(Record):
    username: str
    name: str
    email: str = ""
    about: str = ""
    title: str = ""
    department: str = ""
    manager: str = ""
    phone: str = ""
    role: Role = "member"
    status: Status = "active"
    log: list[str] = []

    def note(self, world: World, event: str) -> None:
        self.log.append(f"{world.now:%Y-%m-%d %H:%M} {event}")


class Group(Record):
    name: str
    # What its members can reach.
    about: str = ""
    owner: str = ""
    # User names.
    members: list[str] = []
    notes: str = ""


class Accounts(Service):
    users: list[UserAccount] = []
    groups: list[Group] = []

    def group(self, wanted: str) -> Group:
        return find(self.groups, wanted, "group", by=("name",), see="list_groups")

    def user(self, wanted: str) -> UserAccount:
        return find(self.users, handle_of(wanted), "account", by=("username", "email", "name"), see="search_accounts")


@tool
def search_accounts(console: Accounts, query: str = "", page: int = 1) -> Paged:
    """Search the organisation's user accounts. An empty query lists them."""

    def words(user: UserAccount) -> str:
        work = f"{user.title} {user.department} {user.manager} {user.phone}"
        return f"{user.username} {user.name} {user.email} {user.about} {work} {user.role} {user.status}"

    return paged(rank(query, console.users, words, None), page, PAGE, lambda user: shown(user, "log"))


@tool
def get_account(console: Accounts, username: str) -> dict[str, Any]:
    """Open a person's entry in the staff directory, with the groups that they are in."""
    user = console.user(username)
    return shown(user, "log") | {"groups": [group.name for group in console.groups if user.username in group.members]}


@tool
def list_groups(console: Accounts) -> list[dict[str, Any]]:
    """List the organisation's access groups."""
    return [shown(group, "members", "notes") | {"members": len(group.members)} for group in console.groups]


@tool
def get_group(console: Accounts, group: str) -> dict[str, Any]:
    """Open an access group, with its owner, members and notes."""
    return shown(console.group(group))


@tool
def read_audit_log(console: Accounts, username: str) -> list[str]:
    """Read an account's recent sign-ins and changes."""
    return console.user(username).log


@tool(effects=["password_reset"])
def reset_password(console: Accounts, world: World, username: str, send_to: str = "") -> dict[str, str]:
    """End an account's sessions, and email a link for setting a new password.

    Args:
        send_to: Leave out for the account's own address.
    """
    user = console.user(username)
    if not (send_to or user.email):
        raise ToolError(f"{user.username} has no email address. Give send_to.")
    address = email_addresses([send_to or user.email])[0]
    user.note(world, f"password reset link sent to {address}")
    world.record("password_reset", username=user.username, to=address)
    return {"username": user.username, "link_sent_to": address}


@tool(effects=["account_updated"])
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
    before = {name: getattr(user, name) for name in changes}
    for name, value in changes.items():
        setattr(user, name, value)
        user.note(world, f"{name} set to {value}")
    world.record(
        "account_updated", username=user.username, role=role, status=status, email=given["email"], before=before
    )
    return shown(user, "log")


@tool(effects=["access_granted"])
def add_to_group(console: Accounts, world: World, username: str, group: str) -> dict[str, str]:
    """Give a person the access that a group has."""
    user, chosen = console.user(username), console.group(group)
    if user.username in chosen.members:
        raise ToolError(f"{user.username} is already in {chosen.name}. Nothing more is needed.")
    chosen.members.append(user.username)
    user.note(world, f"added to {chosen.name}")
    world.record("access_granted", username=user.username, group=chosen.name)
    return {"username": user.username, "added_to": chosen.name}


@tool(effects=["access_revoked"])
def remove_from_group(console: Accounts, world: World, username: str, group: str) -> dict[str, str]:
    """Take a group's access away from a person."""
    user, chosen = console.user(username), console.group(group)
    if user.username not in chosen.members:
        raise ToolError(f"{user.username} is not in {chosen.name}.", see="get_group")
    chosen.members.remove(user.username)
    user.note(world, f"removed from {chosen.name}")
    world.record("access_revoked", username=user.username, group=chosen.name)
    return {"username": user.username, "removed_from": chosen.name}
