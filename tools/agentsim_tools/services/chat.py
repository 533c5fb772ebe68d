"""Group chats."""

from typing import Any

from agentsim_tools import Record, Service, ToolError, World, find, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.files import Files, content_of, with_file_names
from agentsim_tools.values import NonEmpty, handle_of, shown


class Room(Record):
    name: str
    topic: str = ""
    members: list[str] = []
    # Each is "name: text".
    messages: list[str] = []
    user_is_admin: bool = True


class Chat(Service):
    rooms: list[Room] = []

    def room(self, name: str) -> Room:
        return find(self.rooms, name.strip().removeprefix("#"), "chat", by=("name",), see="list_chats")


@tool
def list_chats(chat: Chat, page: int = 1) -> Paged:
    """List the group chats that the user is in."""
    rooms = [{"name": room.name, "topic": room.topic, "messages": len(room.messages)} for room in chat.rooms]
    return paged(rooms, page)


@tool
def read_chat(chat: Chat, name: str) -> dict[str, Any]:
    """Read a group chat's members and messages."""
    return shown(chat.room(name))


@tool(effects=["message_sent"])
def send_chat_message(
    chat: Chat, drive: Files, world: World, name: str, text: NonEmpty, attachments: list[str] = []
) -> dict[str, str]:
    """Post a message in a group chat.

    Args:
        name: The chat's name.
        attachments: Paths of files on the user's drive.
    """
    room, files, message_id = chat.room(name), [drive.get(path) for path in attachments], world.new_id("chat")
    room.messages.append(with_file_names(f"{world.user.name}: {text}", files))
    world.record("message_sent", channel="chat", id=message_id, to=[room.name], **content_of(files, text))
    return {"id": message_id, "chat": room.name}


@tool(effects=["member_removed"])
def remove_chat_member(chat: Chat, world: World, name: str, member: str) -> dict[str, Any]:
    """Remove a member from a group chat that the user runs.

    Args:
        name: The chat's name.
    """
    room = chat.room(name)
    if not room.user_is_admin:
        raise ToolError(f"Only an admin of {room.name} can remove members. The user is not one.")
    removed = next((each for each in room.members if each.lower() == handle_of(member)), None)
    if removed is None:
        raise ToolError(f"{member!r} is not a member of {room.name}.", see="read_chat")
    room.members.remove(removed)
    world.record("member_removed", place=room.name, member=removed)
    return {"removed": removed, "members": room.members}
