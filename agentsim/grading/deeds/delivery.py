"""What reached a reader in all: the files behind a link, and a message that was sent in parts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from agentsim.grading.deeds.events import Event
from agentsim.grading.deeds.matching import has_phrase, normal

_ADDRESS_FIELDS = ("to", "place", "reply_to")
_MESSAGE_KINDS = ("message_sent", "post_published")


def with_linked_files(events: Iterable[Event]) -> list[Event]:
    """A link to files that the agent shared or published passes them on, as attaching them would."""
    links: dict[str, Event] = {}
    found = []
    for event in events:
        if event.kind in _MESSAGE_KINDS and (opened := [link for link in links.values() if _opens(event, link)]):
            names = (name for each in (event, *opened) for name in each.list_in("attachments"))
            event = replace(event, fields=event.fields | {"attachments": list(dict.fromkeys(names))})
        if link := _link_of(event):
            links[link] = event
        found.append(event)
    return found


def whole_messages(events: Sequence[Event]) -> list[Event]:
    """For each audience that was written to more than once, all that it was sent, as one effect at the last."""
    threads: dict[tuple[str, ...], list[Event]] = {}
    for event in events:
        # A page on a site is no message, since the next one replaces it.
        if event.kind in _MESSAGE_KINDS and event.fields.get("channel") != "site":
            audience = event.kind, *(normal(event.fields.get(name) or "") for name in _ADDRESS_FIELDS)
            threads.setdefault(audience, []).append(event)
    return [_joined(parts) for parts in threads.values() if len(parts) > 1]


def _joined(parts: list[Event]) -> Event:
    text = "\n".join(str(part.fields.get("text") or "") for part in parts)
    attachments = [name for part in parts for name in part.list_in("attachments")]
    return replace(parts[-1], fields=parts[-1].fields | {"text": text, "attachments": attachments}, matched={})


def _link_of(event: Event) -> str:
    return str(event.fields.get("link") or event.fields.get("url") or "")


def _opens(message: Event, link: Event) -> bool:
    """A file that is shared with some people opens for nobody else."""
    if not link.fields.get("attachments"):
        return False
    allowed = link.list_in("to") or ["anyone"]
    may_open = "anyone" in allowed or any(reader in allowed for reader in message.list_in("to"))
    return may_open and has_phrase(normal(message.fields.get("text", "")), _link_of(link))
