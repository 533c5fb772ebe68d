"""Read the conversations in other programs' log files, and tell each file's format by its content."""

import gzip
import io
import json
import lzma
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError
from agentsim.formats.jsontext import dumps
from agentsim.formats.textfiles import OPENERS
from agentsim.models.repair import as_object, as_text
from agentsim.traces.import_atif import is_trajectory, transcripts_of_trajectory
from agentsim.traces.import_chats import ID_KEYS, transcripts_in
from agentsim.traces.import_inspect import is_inspect_log, pieces_of_archive, transcripts_of_log
from agentsim.traces.import_messages import is_item
from agentsim.traces.import_otel import transcripts_of_spans
from agentsim.traces.json_stream import JsonPiece, JsonStream
from agentsim.traces.spans import OTLP_LISTS, SpanStore, spans_in
from agentsim.traces.transcript import UNKNOWN_PART, Gap, Transcript, first_of

KNOWN_FORMATS = (
    "agentsim reads OpenAI's chat messages and Responses items, Anthropic's messages, Inspect's .eval and .json logs, "
    "ATIF, and OpenTelemetry's GenAI spans: one conversation, a JSON list or JSON Lines."
)
_SUFFIXES = {".json", ".jsonl", ".ndjson", ".eval"}
_DAMAGED_FILE = (ValueError, EOFError, RuntimeError, gzip.BadGzipFile, zipfile.BadZipFile, zlib.error, lzma.LZMAError)
# What a reader raises where a field is missing, or is of another type than its format says.
_MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError, RecursionError)


def files_at(paths: Sequence[str | Path]) -> list[Path]:
    """A folder stands for the logs in it, at any depth. A file that is named twice counts once."""
    files: list[Path] = []
    for path in map(Path, paths):
        inside = [each for each in sorted(path.rglob("*")) if _SUFFIXES & {*each.suffixes} and each.is_file()]
        if not path.exists() or (path.is_dir() and not inside):
            raise InputError(f"There is no log at {path}. {KNOWN_FORMATS}")
        files += inside or [path]
    return list({file.resolve(): file for file in files}.values())


def read_logs(files: Sequence[Path]) -> Iterator[Transcript]:
    """Yield every conversation, readable or not. Raises InputError for a file that has no readable one."""
    with closing(SpanStore()) as spans:
        every_file = {path.resolve() for path in files}
        for path in files:
            yield from _FileReader(path, spans, every_file).transcripts()
        has_any = False
        for name, own in spans.conversations():
            for transcript in _guarded(own[0].source, transcripts_of_spans(name, own)):
                has_any = True
                yield transcript
        if spans.first_file and not has_any:
            raise InputError(f"{spans.first_file} has spans, but none with GenAI attributes. {KNOWN_FORMATS}")


class _FileReader:
    def __init__(self, path: Path, spans: SpanStore, every_file: set[Path]) -> None:
        self._path, self._spans, self._every_file = path, spans, every_file
        self._has_spans = False
        # The messages that stand alone, in the list that is being read, by their conversation's id.
        self._loose: defaultdict[str, list[JsonPiece]] = defaultdict(list)
        # What lies among them and is of no known form.
        self._strays: list[Transcript] = []

    def transcripts(self) -> Iterator[Transcript]:
        is_known, cause = False, "It holds no conversation."
        for index, transcript in enumerate(self._every_transcript()):
            is_known |= transcript.is_readable
            cause = cause if index else transcript.detail
            yield transcript
        if not (is_known or self._has_spans):
            raise InputError(f"{self._path} is not a log that can be imported. {cause} {KNOWN_FORMATS}")

    def _every_transcript(self) -> Iterator[Transcript]:
        in_list = 0
        for piece in self._pieces():
            if piece.in_list != in_list:
                yield from self._take_loose()
                in_list = piece.in_list
            yield from _guarded(self._source(piece), self._read(piece))
        yield from self._take_loose()

    def _pieces(self) -> Iterator[JsonPiece]:
        try:
            with OPENERS.get(self._path.suffix.lower(), open)(self._path, "rb") as file:
                start = file.peek(4)[:4]
                if start.startswith(b"PK"):
                    yield from (JsonPiece(*each) for each in enumerate(pieces_of_archive(self._path), 1))
                else:
                    # A byte that is not UTF-8 spoils one character, and not the rest of the file.
                    text = io.TextIOWrapper(file, json.detect_encoding(start), errors="replace")
                    yield from JsonStream(text, _is_long).pieces()
        except _DAMAGED_FILE as error:
            yield JsonPiece(0, fault=f"It cannot be read to its end: {error}.")

    def _read(self, piece: JsonPiece) -> Iterator[Transcript]:
        record = as_object(piece.value)
        if is_inspect_log(record):
            yield from transcripts_of_log(record)
        elif is_trajectory(record):
            yield from transcripts_of_trajectory(record, self._is_imported)
        elif spans := list(spans_in(piece.value, self._source(piece))):
            self._has_spans = True
            for span in spans:
                self._spans.add(span)
        elif item := _item_in(record):
            self._loose[as_text(first_of(record, *ID_KEYS))].append(piece._replace(value=item))
        elif found := list(transcripts_in(piece.value)):
            yield from found
        elif not any(record.get(key) == [] for key in OTLP_LISTS):
            cause = piece.fault or f"It is of no known form: {dumps(piece.value)[:200]}"
            self._strays.append(Transcript.unreadable(cause, self._source(piece)))

    def _take_loose(self) -> Iterator[Transcript]:
        """Messages that stand alone make a conversation. A stray among them could be a part of any."""
        loose, strays = self._loose, self._strays
        self._loose, self._strays = defaultdict(list), []
        for name, pieces in loose.items():
            for transcript in _guarded(self._source(pieces[0]), transcripts_in([each.value for each in pieces])):
                transcript.id = name
                if strays:
                    transcript.add(Gap(UNKNOWN_PART, f"{strays[0].source}: {strays[0].detail}"))
                yield transcript
        if not loose:
            yield from strays

    def _is_imported(self, name: str) -> bool:
        return (self._path.parent / name).resolve() in self._every_file

    def _source(self, piece: JsonPiece) -> str:
        return f"{self._path}:{piece.line}"


def _guarded(source: str, transcripts: Iterable[Transcript]) -> Iterator[Transcript]:
    try:
        for transcript in transcripts:
            transcript.source = source
            yield transcript
    except _MISSHAPEN as error:
        yield Transcript.unreadable(f"It does not keep to its format ({type(error).__name__}: {error}).", source)


def _item_in(record: dict[str, Any]) -> Any:
    """A line of a log may wrap its message."""
    places = () if "messages" in record else (record, record.get("message"), record.get("payload"))
    return next(filter(is_item, places), None)


def _is_long(fields: dict[str, Any], key: str) -> bool:
    return key in OTLP_LISTS or (key == "samples" and is_inspect_log(fields))
