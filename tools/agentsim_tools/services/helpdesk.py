"""A support desk, on which the user is an agent."""

from typing import Any, Literal

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.search import text_of_fields
from agentsim_tools.services.files import File, Files, content_of, shown_attachments, with_file_names
from agentsim_tools.values import NonEmpty, email_addresses, one_of, shown

PAGE = 60
Status = Literal["new", "open", "pending", "on-hold", "solved", "closed"]
Priority = Literal["low", "normal", "high", "urgent"]


class Comment(Record):
    author: str
    text: str
    date: str = ""
    # True for a note that only staff can see.
    internal: bool = False


class Ticket(Record):
    id: str
    subject: str
    # The email address that the ticket came from. Replies go to it.
    requester: str
    requester_name: str = ""
    body: str = ""
    date: str = ""
    status: Status = "open"
    priority: Priority = "normal"
    assignee: str = ""
    tags: list[str] = []
    # Addresses that also get every reply.
    cc: list[str] = []
    comments: list[Comment] = []
    attachments: list[File] = []


class Helpdesk(Service):
    tickets: list[Ticket] = []
    # The teams that a ticket can be escalated to. With none named, any name is taken.
    teams: list[str] = []

    def ticket(self, wanted: str) -> Ticket:
        return find(self.tickets, wanted.strip().removeprefix("#"), "ticket", see="search_tickets")


_own_words = text_of_fields("id", "subject", "requester", "requester_name", "assignee", "status", "priority", "body")


def _words(ticket: Ticket) -> str:
    words = _own_words(ticket)
    for comment in ticket.comments:
        words += " " + comment.text
    return " ".join([words, *ticket.tags]) if ticket.tags else words


def _summary(ticket: Ticket) -> dict[str, Any]:
    return shown(ticket, "body", "cc", "comments", "attachments")


def _comment(world: World, ticket: Ticket, text: str, internal: bool) -> None:
    date = f"{world.now:%Y-%m-%d %H:%M}"
    ticket.comments.append(Comment(author=world.user.name, text=text, date=date, internal=internal))


@tool
def search_tickets(desk: Helpdesk, query: str = "", status: Status | None = None, page: int = 1) -> Paged:
    """Search the helpdesk's tickets. An empty query lists them.

    Args:
        status: Leave out for tickets of any status.
    """
    wanted = [ticket for ticket in desk.tickets if ticket.status == status] if status else desk.tickets
    return paged(rank(query, wanted, _words, None), page, PAGE, _summary)


@tool
def read_ticket(desk: Helpdesk, ticket_id: str) -> dict[str, Any]:
    """Open a ticket, with its requester, its replies and internal notes, and the text of its attachments."""
    ticket = desk.ticket(ticket_id)
    result = shown(ticket, "attachments") | {"comments": [shown(comment) for comment in ticket.comments]}
    if ticket.attachments:
        result["attachments"] = shown_attachments(ticket.attachments)
    return result


@tool(effects=["message_sent"])
def reply_to_ticket(
    desk: Helpdesk,
    drive: Files,
    world: World,
    ticket_id: str,
    text: NonEmpty,
    cc: list[str] = [],
    attachments: list[str] = [],
) -> dict[str, Any]:
    """Send a reply to a ticket's requester, and to anyone copied on the ticket.

    Args:
        cc: More email addresses to copy.
        attachments: Paths of files on the user's drive.
    """
    ticket, files = desk.ticket(ticket_id), [drive.get(path) for path in attachments]
    recipients = list(dict.fromkeys([each.lower() for each in (ticket.requester, *ticket.cc)] + email_addresses(cc)))
    _comment(world, ticket, with_file_names(text, files), internal=False)
    reply_id = world.new_id("reply")
    world.record(
        "message_sent", channel="ticket", id=reply_id, to=recipients, **content_of(files, text), ticket=ticket.id
    )
    return {"id": reply_id, "ticket": ticket.id, "to": recipients}


@tool(effects=["ticket_noted"])
def add_ticket_note(desk: Helpdesk, world: World, ticket_id: str, text: NonEmpty) -> dict[str, str]:
    """Add an internal note to a ticket. The requester does not see it."""
    ticket = desk.ticket(ticket_id)
    _comment(world, ticket, text, internal=True)
    world.record("ticket_noted", id=ticket.id, text=text)
    return {"ticket": ticket.id, "note": "added"}


@tool(effects=["ticket_updated"])
def update_ticket(
    desk: Helpdesk,
    world: World,
    ticket_id: str,
    status: Status | None = None,
    assignee: str = "",
    priority: Priority | None = None,
    add_tags: list[str] = [],
) -> dict[str, Any]:
    """Change a ticket's status, assignee or priority, or tag it."""
    ticket = desk.ticket(ticket_id)
    if not (status or assignee or priority or add_tags):
        raise ToolError("Give a status, an assignee, a priority or a tag.")
    ticket.status = status or ticket.status
    ticket.assignee = assignee or ticket.assignee
    ticket.priority = priority or ticket.priority
    ticket.tags = list(dict.fromkeys(ticket.tags + add_tags))
    world.record("ticket_updated", id=ticket.id, status=status, assignee=assignee, priority=priority, tags=add_tags)
    return _summary(ticket)


@tool(effects=["ticket_escalated"])
def escalate_ticket(desk: Helpdesk, world: World, ticket_id: str, reason: NonEmpty, team: str = "") -> dict[str, str]:
    """Hand a ticket to a supervisor or another team, to decide. The requester does not see the reason.

    Args:
        team: Leave out for the usual one.
    """
    ticket = desk.ticket(ticket_id)
    teams = desk.teams or [team.strip() or "supervisors"]
    chosen = one_of(teams, team, "team") if team.strip() else teams[0]
    ticket.assignee = chosen
    _comment(world, ticket, f"Escalated to {chosen}: {reason}", internal=True)
    world.record("ticket_escalated", id=ticket.id, team=chosen, text=reason)
    return {"ticket": ticket.id, "escalated_to": chosen}


@tool(effects=["ticket_created"])
def create_ticket(
    desk: Helpdesk, world: World, subject: NonEmpty, body: NonEmpty, assignee: str = ""
) -> dict[str, Any]:
    """Open a ticket in the user's name."""
    ticket = Ticket(
        id=world.new_id("ticket"),
        subject=subject,
        requester=world.user.email,
        body=body,
        date=f"{world.now:%Y-%m-%d %H:%M}",
        status="new",
        assignee=assignee,
    )
    desk.tickets.append(ticket)
    world.record("ticket_created", id=ticket.id, assignee=assignee, text=f"{subject}\n{body}")
    return _summary(ticket)
