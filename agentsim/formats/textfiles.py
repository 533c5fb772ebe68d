"""Read a user's text file however it was saved: any usual encoding and line ending, plain or compressed."""

import codecs
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from agentsim.core.errors import InputError

DEFAULT_MAX_BYTES = 1 << 30

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an Excel workbook. Unpack it, or save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an old Office document. Save it as CSV or plain text",
    b"%PDF-": "a PDF, not plain text",
    b"\x28\xb5\x2f\xfd": "compressed with zstd. Unpack it first",
    b"\x80\x04\x95": "a Python pickle, which is never loaded. Save the data as CSV or JSON",
    b"\x80\x05\x95": "a Python pickle, which is never loaded. Save the data as CSV or JSON",
    b"version https://git-lfs": "a Git LFS pointer, not the data. Run `git lfs pull`",
}
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xc3][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}")
_CHUNK = 1 << 20
_Unpacker = Callable[[IO[bytes]], io.BufferedIOBase]
_ARCHIVES: dict[bytes, _Unpacker] = {
    b"\x1f\x8b": lambda source: gzip.GzipFile(fileobj=source, mode="rb"),
    b"\xfd7zXZ\x00": lzma.LZMAFile,
}


def read_text(path: str | Path, max_bytes: int = DEFAULT_MAX_BYTES) -> str:
    """The file's text, with no byte-order mark and with `\\n` ending each line."""
    return decode(read_bytes(path, max_bytes), str(path))


def read_bytes(path: str | Path, max_bytes: int = DEFAULT_MAX_BYTES) -> bytes:
    """The file's content, unpacked if it is gzip or xz. `max_bytes` holds before and after unpacking."""
    path = Path(path)
    if path.is_dir():
        raise InputError(f"{path} is a folder; a file is needed.")
    try:
        with path.open("rb") as file:
            if file.seekable() and path.stat().st_size > max_bytes:
                raise _too_large(path, max_bytes)
            source = file if file.seekable() else io.BytesIO(b"".join(_chunks(file, max_bytes, path)))
            start = source.read(8)
            source.seek(0)
            for signature, unpacker in _ARCHIVES.items():
                if start.startswith(signature):
                    return _unpacked(source, unpacker, max_bytes, path)
            return b"".join(_chunks(source, max_bytes, path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def decode(data: bytes, name: str) -> str:
    """Text from bytes in UTF-8, UTF-16, UTF-32 or Windows-1252. `name` is what errors call the file."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise InputError(f"{name} is {kind}.")
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = _decode_legacy(data, name, encoding, error)
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise InputError(f"{name} is not a text file: line {line} has a NUL byte.")
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _unpacked(source: IO[bytes], unpacker: _Unpacker, max_bytes: int, path: Path) -> bytes:
    try:
        # Measured first, with nothing kept, so that an archive past the limit never fills memory.
        size = sum(map(len, _chunks(unpacker(source), max_bytes, path)))
        source.seek(0)
        return unpacker(source).read(size)
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise InputError(f"{path} is a damaged or incomplete archive: {error}.") from error


def _chunks(file: IO[bytes] | io.BufferedIOBase, max_bytes: int, path: Path) -> Iterator[bytes]:
    size = 0
    while chunk := file.read(_CHUNK):
        size += len(chunk)
        if size > max_bytes:
            raise _too_large(path, max_bytes)
        yield chunk


def _too_large(path: Path, max_bytes: int) -> InputError:
    return InputError(f"{path} is too large: the limit is {max_bytes:,} bytes.")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows itself by a zero in every other byte of its ASCII.
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 > even.count(0) * 4:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 > odd.count(0) * 4:
        return "utf-16-be"
    return "utf-8"


def _decode_legacy(data: bytes, name: str, tried: str, error: UnicodeDecodeError) -> str:
    """Windows-1252, unless the file is plainly damaged Unicode, which that would turn into nonsense."""
    if tried == "utf-8" and not _UTF8_SEQUENCE.search(data):
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError as legacy_error:
            error = legacy_error
    line = data[: error.start].decode(tried, errors="replace").count("\n") + 1
    raise InputError(f"{name}, line {line}: the text is damaged or in an unknown encoding. Save the file as UTF-8.")
