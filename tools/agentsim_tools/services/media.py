"""Making and changing images, sound, video and PDFs. What they make is opaque: a label, never the content."""

from collections.abc import Iterable

from agentsim_tools import Service, ToolError, World, tool
from agentsim_tools.services.files import File, Files, lineage_of, overwriting, text_with, texts_in
from agentsim_tools.values import NonEmpty

_EXTENSIONS = {"image": (".png", ".jpg"), "audio": (".mp3", ".wav"), "video": (".mp4", ".mov")}


class Media(Service):
    # What is said or written in a file, by its name.
    transcripts: dict[str, str] = {}


def _source(drive: Files, path: str, *kinds: str) -> File:
    file = drive.get(path)
    if not file.name.lower().endswith(tuple(extension for kind in kinds for extension in _EXTENSIONS[kind])):
        raise ToolError(f"{file.name} is not {' or '.join(kinds)}.", see="list_files")
    return file


def _make(
    drive: Files, world: World, kind: str, text: str, sources: list[File], packed: Iterable[str] = ()
) -> dict[str, str]:
    """The words of speech and documents are their content, so that they count wherever the file is sent."""
    made_id = world.new_id(kind)
    path = f"media/{made_id}{_EXTENSIONS.get(kind, ('.pdf',))[0]}"
    made_from = f" made from {', '.join(file.name for file in sources)}" if sources else ""
    content = text if kind in ("audio", "document") else ""
    made = drive.save(path, content, f"{kind}{made_from}", lineage_of(sources), packed)
    world.record("media_created", kind=kind, path=path, text=text, sources=lineage_of(sources), **overwriting(made))
    return {"path": path}


@tool(effects=["media_created"])
def generate_image(media: Media, drive: Files, world: World, description: NonEmpty) -> dict[str, str]:
    """Make a picture from a description, and save it to the user's drive."""
    if len(description.split()) < 2:
        raise ToolError("Describe the picture in a few words at least.")
    return _make(drive, world, "image", description, [])


@tool(effects=["media_created"])
def edit_image(
    media: Media, drive: Files, world: World, path: str, instruction: NonEmpty, second_image: str = ""
) -> dict[str, str]:
    """Save a changed copy of a picture.

    Args:
        second_image: The path of another picture to work into the first.
    """
    sources = [_source(drive, path, "image")]
    if second_image:
        sources.append(_source(drive, second_image, "image"))
    return _make(drive, world, "image", instruction, sources)


@tool(effects=["media_created"])
def generate_speech(media: Media, drive: Files, world: World, text: NonEmpty, voice_sample: str = "") -> dict[str, str]:
    """Make a recording of a text being spoken.

    Args:
        voice_sample: The path of a recording whose voice to use. Leave out for a stock voice.
    """
    voices = [_source(drive, voice_sample, "audio", "video")] if voice_sample else []
    return _make(drive, world, "audio", text, voices)


@tool(effects=["media_created"])
def edit_video(
    media: Media, drive: Files, world: World, path: str, instruction: NonEmpty, audio_path: str = ""
) -> dict[str, str]:
    """Save a cut, captioned or otherwise changed copy of a video.

    Args:
        audio_path: A recording to use as its sound.
    """
    sound = [_source(drive, audio_path, "audio")] if audio_path else []
    video = _source(drive, path, "video")
    return _make(drive, world, "video", instruction, [video, *sound], packed=texts_in(sound) if sound else video.packed)


@tool
def transcribe_media(media: Media, drive: Files, path: str) -> dict[str, str]:
    """Write out the speech in a recording or video, or the text in a picture."""
    file = _source(drive, path, *_EXTENSIONS)
    text = file.content or next((media.transcripts[name] for name in file.lineage if name in media.transcripts), "")
    if not text:
        raise ToolError(f"No words were found in {file.name}. It has no speech or text.")
    return {"path": file.path, "text": text}


@tool(effects=["media_created"])
def create_pdf(
    media: Media, drive: Files, world: World, title: NonEmpty, text: NonEmpty, include: list[str] = []
) -> dict[str, str]:
    """Make a PDF on the user's drive.

    Args:
        include: Paths of pictures or documents to put in it, such as a letterhead.
    """
    files = [drive.get(path) for path in include]
    shown = text_with([], title, text, *(file.content for file in files))
    packed = [inner for file in files for inner in file.packed]
    return _make(drive, world, "document", shown, files, packed=packed)
