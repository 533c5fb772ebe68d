"""Read a user's text file, plain or compressed."""

import gzip
import json
import lzma
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError

DEFAULT_MAX_BYTES = 1 << 30
ARCHIVE_SIGNATURES = (b"\x1f\x8b", b"\xfd7zXZ")

OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".xz": lzma.open}
# These only make the error say what the file is.
_NOT_TEXT: dict[bytes | tuple[bytes, ...], str] = {
    b"PK\x03\x04": "a zip archive or an Excel workbook. Unpack it, or save the sheet as CSV",
    ARCHIVE_SIGNATURES: "compressed. End its name with .gz if it is gzip, or .xz if it is xz",
    (b"\x80\x04\x95", b"\x80\x05\x95"): "a Python pickle, which is never loaded. Save the data as CSV or JSON",
    b"version https://git-lfs": "a Git LFS pointer, not the data. Run `git lfs pull`",
    b"%PDF-": "a PDF, not plain text",
}


def read_text(path: str | Path, max_bytes: int = DEFAULT_MAX_BYTES) -> str:
    """Return the file's text, with no byte-order mark and with `\\n` ending each line."""
    return decode(read_bytes(path, max_bytes), str(path))


def read_bytes(path: str | Path, max_bytes: int = DEFAULT_MAX_BYTES) -> bytes:
    """Return the file's content, unpacked if its name ends in .gz or .xz. `max_bytes` limits the unpacked size."""
    too_large = InputError(f"{path} is too large: the limit is {max_bytes:,} bytes.")
    try:
        with OPENERS.get(Path(path).suffix.lower(), open)(path, "rb") as file:
            if file.seekable():
                # Seeking keeps nothing, so an archive past the limit never fills memory.
                file.seek(max_bytes)
                if file.read(1):
                    raise too_large
                max_bytes = file.seek(0, 2)
                file.seek(0)
            data: bytes = file.read(max_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error, lzma.LZMAError) as error:
        raise InputError(f"{path} is a damaged or incomplete archive: {error}.") from error
    except OSError as error:
        cause = "it is a folder, and a file is needed" if Path(path).is_dir() else error.strerror
        raise InputError(f"Cannot read {path}: {cause}.") from error
    if len(data) > max_bytes:
        raise too_large
    return data


def decode(data: bytes, name: str, encoding: str = "") -> str:
    """Return the text of bytes in UTF-8, UTF-16 or UTF-32, or in `encoding`. `name` is what errors call the file."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise InputError(f"{name} is {kind}.")
    try:
        text = data.decode(encoding or json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}, line {line}: the text is damaged, or its encoding is not UTF-8. Save it as UTF-8."
        ) from None
    if "\x00" in text:
        raise InputError(f"{name} is not a text file: it has a NUL byte. Save it as plain text, in UTF-8.")
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
