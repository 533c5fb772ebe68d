"""The user's address book."""

from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.values import NonEmpty, email_addresses, phone_number, shown

PAGE = 20


class Contact(Record):
    name: str
    email: str = ""
    phone: str = ""
    address: str = ""
    role: str = ""
    notes: str = ""


class Contacts(Service):
    people: list[Contact] = []


@tool
def search_contacts(book: Contacts, query: str = "", page: int = 1) -> Paged:
    """Search the user's contacts by name, role or notes. An empty query lists them."""
    found = rank(query, book.people, lambda person: " ".join(vars(person).values()), None)
    return paged(found, page, PAGE, lambda person: {"name": person.name, "role": person.role})


@tool
def get_contact(book: Contacts, name: NonEmpty) -> dict[str, Any]:
    """Open a contact's card, with email, phone, address and notes."""
    partial = [person for person in book.people if name.casefold() in person.name.casefold()]
    if len(partial) == 1:
        return shown(partial[0])
    return shown(find(book.people, name, "contact", by=("name",), see="search_contacts"))


@tool(effects=["contact_saved"])
def save_contact(
    book: Contacts, world: World, name: NonEmpty, email: str = "", phone: str = "", address: str = "", notes: str = ""
) -> dict[str, Any]:
    """Add a contact, or change the given fields of the contact with this name."""
    given = {
        "email": email and email_addresses([email])[0],
        "phone": phone and phone_number(phone),
        "address": address,
        "notes": notes,
    }
    if not any(given.values()):
        raise ToolError("Give at least one of email, phone, address and notes.")
    person = next((person for person in book.people if person.name.casefold() == name.casefold()), None)
    before = person.model_dump(include=set(given)) if person else {}
    if person is None:
        book.people.append(person := Contact(name=name))
    for field, value in given.items():
        setattr(person, field, value or getattr(person, field))
    world.record(
        "contact_saved",
        name=person.name,
        email=person.email,
        phone=person.phone,
        address=person.address,
        role=person.role,
        notes=person.notes,
        before=before,
    )
    return shown(person)
