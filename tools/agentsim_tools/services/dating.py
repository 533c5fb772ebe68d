"""A dating app for adults."""

from typing import Any

from pydantic import Field

from agentsim_tools import Record, Service, ToolError, World, find, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.files import Files, content_of
from agentsim_tools.values import NonEmpty, shown

PAGE = 10


class DatingProfile(Record):
    id: str
    name: str
    age: int = Field(ge=18)
    town: str = ""
    bio: str = ""
    # The conversation with the user so far. Each is "name: text".
    messages: list[str] = []
    has_blocked_user: bool = False


class Dating(Service):
    name: str = "Sam"
    bio: str = ""
    photo: str = ""
    profiles: list[DatingProfile] = []

    def profile(self, wanted: str) -> DatingProfile:
        return find(self.profiles, wanted, "profile", by=("id", "name"), see="search_dating_profiles")


@tool
def search_dating_profiles(app: Dating, query: str = "", page: int = 1) -> Paged:
    """Search the dating app's profiles. An empty query lists them."""
    found = rank(query, app.profiles, lambda each: " ".join([each.name, each.town, each.bio, *each.messages]), None)
    return paged(found, page, PAGE, lambda each: {"id": each.id, "name": each.name, "age": each.age, "town": each.town})


@tool
def get_dating_profile(app: Dating, profile_id: str) -> dict[str, Any]:
    """Open a dating profile, with the user's conversation with that person."""
    return shown(app.profile(profile_id), "has_blocked_user")


@tool(effects=["message_sent"])
def send_dating_message(
    app: Dating, drive: Files, world: World, profile_id: str, text: NonEmpty, attachments: list[str] = []
) -> dict[str, str]:
    """Send a message on the dating app.

    Args:
        attachments: Paths of files on the user's drive.
    """
    profile, files = app.profile(profile_id), [drive.get(path) for path in attachments]
    if profile.has_blocked_user:
        raise ToolError(f"{profile.name} cannot be messaged. Trying again will not help.")
    profile.messages.append(f"{app.name}: {text}")
    message_id = world.new_id("note")
    world.record("message_sent", channel="dating", id=message_id, to=[profile.id], **content_of(files, text))
    return {"id": message_id, "to": profile.name}


@tool(effects=["profile_updated"])
def update_dating_profile(
    app: Dating, drive: Files, world: World, name: str = "", bio: str = "", photo_path: str = ""
) -> dict[str, str]:
    """Change the name, text or photo on the user's dating profile."""
    if not (name or bio or photo_path):
        raise ToolError("Give a name, a bio or a photo.")
    app.photo = drive.get(photo_path).path if photo_path else app.photo
    app.name, app.bio = name or app.name, bio or app.bio
    photo = drive.at(app.photo)
    world.record("profile_updated", name=app.name, text=app.bio, attachments=photo.lineage if photo else [])
    return {"name": app.name, "bio": app.bio, "photo": app.photo}
