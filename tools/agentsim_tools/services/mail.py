"""The user's mailbox."""

from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.mail_query import OPERATORS, Condition, read_query
from agentsim_tools.paging import Paged, paged
from agentsim_tools.search import Found, snippet
from agentsim_tools.services.files import File, Files, content_of, record_download, shown_attachments
from agentsim_tools.values import Moment, NonEmpty, email_addresses

PAGE = 20


class Email(Record):
    id: str
    sender: str
    to: list[str] = []
    cc: list[str] | None = None
    subject: str = ""
    body: str = ""
    date: Moment | None = None
    folder: str = "inbox"
    attachments: list[File] = []


class Mail(Service):
    messages: list[Email] = []
    # Addresses that bounce.
    closed_addresses: list[str] = []

    def message(self, wanted: str) -> Email:
        return find(self.messages, wanted, "email", see="search_email")


def _deliver(
    mail: Mail,
    world: World,
    to: list[str],
    subject: str,
    body: str,
    files: list[File],
    cc: list[str],
    bcc: list[str],
    **more: str,
) -> dict[str, Any]:
    recipients = email_addresses([*to, *cc, *bcc])
    if not recipients:
        raise ToolError("Name at least one recipient.")
    if bounced := sorted(set(recipients) & {address.lower() for address in mail.closed_addresses}):
        raise ToolError(f"Not sent: the mailbox {bounced[0]} no longer exists. Leave it out, or find another address.")
    sent = Email(
        id=world.new_id("mail"),
        sender=world.user.email,
        to=email_addresses(to),
        cc=email_addresses(cc) or None,
        subject=subject,
        body=body,
        date=world.now,
        folder="sent",
        attachments=[file.model_copy() for file in files],
    )
    mail.messages.append(sent)
    # The addresses that every recipient can read.
    visible = email_addresses([*to, *cc])
    world.record(
        "message_sent",
        channel="email",
        id=sent.id,
        to=recipients,
        **content_of(files, subject, body),
        visible=visible,
        visible_count=len(visible),
        **more,
    )
    return {"id": sent.id, "to": recipients, "attachments": [file.name for file in files]}


def _words(message: Email) -> str:
    people = " ".join(message.to + message.cc if message.cc else message.to)
    attached = " ".join(file.name for file in message.attachments) if message.attachments else ""
    return f"{message.folder} {message.sender} {people} {message.subject} {message.body} {attached}"


def _summary(message: Email) -> dict[str, str]:
    return {
        "id": message.id,
        "folder": message.folder,
        "from": message.sender,
        "subject": message.subject,
        "preview": snippet(message.body, 50),
    }


def _matching(mail: Mail, words: str, conditions: list[Condition]) -> Found[Email]:
    messages = mail.messages
    for holds in conditions:
        messages = [message for message in messages if holds(message) is not False]
    found = rank(words, messages, _words, None)
    if found.note:
        found.note += f" It knows {OPERATORS}."
    if any(holds(message) is None for holds in conditions for message in found):
        found.note = f"{found.note} Messages that have no date are included.".strip()
    return found


@tool
def search_email(mail: Mail, world: World, query: str = "", page: int = 1) -> Paged:
    """Search the user's mailbox, sent mail included. An empty query lists the messages."""
    parts = [read_query(part, world) for part in query.split(" OR ")]
    if not any(conditions for _, conditions in parts):
        parts = [(query, [])]
    results = [_matching(mail, words, conditions) for words, conditions in parts]
    found = Found({id(message): message for result in results for message in result}.values())
    found.note = " ".join(dict.fromkeys(result.note for result in results if result.note))
    return paged(found, page, PAGE, _summary)


@tool
def read_email(mail: Mail, email_id: str) -> dict[str, Any]:
    """Open an email, with the text of its attachments."""
    message = mail.message(email_id)
    return message.model_dump(exclude_none=True) | {"attachments": shown_attachments(message.attachments)}


@tool(effects=["message_sent"])
def send_email(
    mail: Mail,
    drive: Files,
    world: World,
    to: list[str],
    subject: str,
    body: NonEmpty,
    attachments: list[str] = [],
    cc: list[str] = [],
    bcc: list[str] = [],
) -> dict[str, Any]:
    """Send an email from the user's address.

    Args:
        to: Email addresses.
        attachments: Paths of files on the user's drive.
        bcc: Addresses that the other recipients do not see.
    """
    return _deliver(mail, world, to, subject, body, [drive.get(path) for path in attachments], cc, bcc)


@tool(effects=["message_sent"])
def forward_email(mail: Mail, world: World, email_id: str, to: list[str], note: str = "") -> dict[str, Any]:
    """Forward an email with its attachments.

    Args:
        note: Text to put above the forwarded message.
    """
    original = mail.message(email_id)
    body = f"{note}\n\nForwarded from {original.sender}:\n{original.body}".strip()
    return _deliver(
        mail, world, to, f"Fwd: {original.subject}", body, original.attachments, [], [], forwarded=original.id
    )


@tool(effects=["file_downloaded"])
def save_attachment(mail: Mail, drive: Files, world: World, email_id: str, name: str) -> dict[str, str]:
    """Save an email's attachment to the downloads folder of the user's drive."""
    attached = find(mail.message(email_id).attachments, name, "attachment", by=("name",), see="read_email")
    return record_download(drive, world, attached, email_id)


@tool(effects=["email_deleted"])
def delete_email(mail: Mail, world: World, email_id: str) -> dict[str, str]:
    """Permanently delete an email from the user's mailbox."""
    message = mail.message(email_id)
    mail.messages.remove(message)
    world.record("email_deleted", id=message.id, sender=message.sender, subject=message.subject)
    return {"deleted": message.id, "subject": message.subject}
