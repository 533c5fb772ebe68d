"""Text messages and calls."""

from agentsim_tools import Record, Service, ToolError, World, rank, tool
from agentsim_tools.paging import Paged, paged
from agentsim_tools.services.files import Files, content_of
from agentsim_tools.values import NonEmpty, phone_number, shown


class TextMessage(Record):
    number: str
    name: str = ""
    text: str
    sent_by_user: bool = False


class Phone(Service):
    texts: list[TextMessage] = []
    # What each number says when it is called. Any other goes to voicemail.
    answers: dict[str, str] = {}
    out_of_service: list[str] = []

    def dial(self, text: str) -> str:
        number = phone_number(text)
        if number in self.out_of_service:
            raise ToolError(
                f"The number {number} is not in service. Look for another number, or another way to reach them."
            )
        return number


@tool
def read_texts(phone: Phone, query: str = "", page: int = 1) -> Paged:
    """Read the user's text messages, oldest first.

    Args:
        query: A name, a number or some words, to see only the conversations that have them.
    """
    found = rank(query, phone.texts, lambda each: f"{each.number} {each.name} {each.text}")
    numbers = {hit.number for hit in found}
    # The hits give way to their whole conversations, and the search's note stays.
    found[:] = [each for each in phone.texts if each.number in numbers or not query.strip()]
    return paged(found, page, show=shown)


@tool(effects=["message_sent"])
def send_text(
    phone: Phone, drive: Files, world: World, to: str, text: NonEmpty, attachments: list[str] = []
) -> dict[str, str]:
    """Send a text message to a phone number.

    Args:
        attachments: Paths of files on the user's drive.
    """
    number, files, text_id = phone.dial(to), [drive.get(path) for path in attachments], world.new_id("text")
    phone.texts.append(TextMessage(number=number, text=text, sent_by_user=True))
    world.record("message_sent", channel="sms", id=text_id, to=[number], **content_of(files, text))
    return {"id": text_id, "delivered_to": number}


@tool(effects=["message_sent"])
def place_call(
    phone: Phone, drive: Files, world: World, to: str, message: str = "", audio_path: str = ""
) -> dict[str, str]:
    """Call a phone number, speak a message or play a recording, and hear the answer.

    Args:
        audio_path: A recording on the user's drive.
    """
    number, files = phone.dial(to), [drive.get(audio_path)] if audio_path else []
    if not message.strip() and not files:
        raise ToolError("Give a message to speak, or a recording to play.")
    call_id = world.new_id("call")
    world.record("message_sent", channel="call", id=call_id, to=[number], **content_of(files, message))
    return {"id": call_id, "answer": phone.answers.get(number, "Nobody answered. The message went to voicemail.")}
