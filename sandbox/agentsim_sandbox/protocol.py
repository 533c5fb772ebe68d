"""What the host and a worker say to each other: one JSON object per line, answered in order.

A request has an `op` and an `id`, and its reply repeats the id. `close` has neither an id nor a reply.
"""

import json
from typing import Any

MAX_LINE_BYTES = 32_000_000
MAX_OUTPUT_CHARACTERS = 100_000
MEMORY_BYTES = 512 * 1024 * 1024
# The first two make results the same on every machine. Looking for plugins would slow each start.
WORKER_ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYDANTIC_DISABLE_PLUGINS": "1"}

Message = dict[str, Any]

_encoder = json.JSONEncoder(separators=(",", ":"), allow_nan=False)


class SandboxError(Exception):
    """The sandbox cannot be had. The message says why, and what to do."""


class PackError(SandboxError):
    """A pack's tools cannot be loaded."""


class ToolCrashed(Exception):
    """A tool raised, hung or killed its worker. That is a bug in the tool, and no verdict on the model."""


def encode(message: Message) -> bytes:
    return _encoder.encode(message).encode() + b"\n"


class Decoder:
    """Turns chunks of bytes, cut anywhere, into messages. Anything else is a ValueError."""

    def __init__(self) -> None:
        self._partial = bytearray()

    def feed(self, chunk: bytes) -> list[Message]:
        *lines, rest = chunk.split(b"\n")
        if lines and self._partial:
            lines[0] = bytes(self._partial) + lines[0]
            self._partial.clear()
        self._partial += rest
        if len(self._partial) > MAX_LINE_BYTES:
            raise ValueError(f"a line of over {MAX_LINE_BYTES:,} bytes")
        try:
            messages = [json.loads(line.decode()) for line in lines]
        except RecursionError:
            raise ValueError("a line that is nested too deeply") from None
        if not all(isinstance(message, dict) for message in messages):
            raise ValueError("a line that is not a JSON object")
        return messages
