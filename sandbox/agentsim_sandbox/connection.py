"""The host's end of one worker: matches replies to requests, and keeps the deadline."""

import asyncio
from collections import deque
from itertools import count
from typing import Protocol

from agentsim_sandbox.protocol import Decoder, Message, encode

_TICK_SECONDS = 0.25


class Channel(Protocol):
    """A running worker's streams."""

    stderr_tail: bytes

    def write(self, data: bytes) -> None: ...
    async def read(self) -> bytes: ...
    async def destroy(self) -> None: ...


class Backend(Protocol):
    name: str

    async def launch(self) -> Channel: ...
    async def close(self) -> None: ...


class WorkerLost(Exception):
    """`suspect` marks the request that the worker was busy with."""

    def __init__(self, reason: str, suspect: bool) -> None:
        super().__init__(reason)
        self.suspect = suspect


class Connection:
    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.lost = ""
        self._numbers = count(1)
        self._waiting: deque[tuple[int, float, asyncio.Future[Message]]] = deque()
        self._outgoing: list[bytes] = []
        self._tasks = [asyncio.create_task(self._read_replies()), asyncio.create_task(self._keep_deadline())]
        self._destroyed: asyncio.Task[None] | None = None

    @property
    def is_gone(self) -> bool:
        return self._destroyed is not None and self._destroyed.done()

    async def ask(self, request: Message, seconds: float) -> Message:
        if self.lost:
            raise WorkerLost(self.lost, suspect=False)
        number = next(self._numbers)
        self.tell({"id": number, **request})
        reply: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._waiting.append((number, seconds, reply))
        return await reply

    def tell(self, request: Message) -> None:
        # Requests from one turn of the event loop go in one write, which spares the engine many small copies.
        if not self._outgoing:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outgoing.append(encode(request))

    async def close(self) -> None:
        self._lose("was closed", blame=False)
        assert self._destroyed
        await asyncio.shield(self._destroyed)

    def _flush(self) -> None:
        if not self.lost:
            self.channel.write(b"".join(self._outgoing))
        self._outgoing.clear()

    async def _read_replies(self) -> None:
        decoder = Decoder()
        try:
            while chunk := await self.channel.read():
                for reply in decoder.feed(chunk):
                    if not self._waiting or reply.get("id") != self._waiting[0][0]:
                        raise ValueError("a reply that nobody asked for")
                    future = self._waiting.popleft()[2]
                    if not future.done():
                        future.set_result(reply)
                    if reply.get("retire"):
                        self._lose("was retired", blame=False)
                        return
        except ValueError as error:
            self._lose(f"broke the protocol ({error})")
        except OSError as error:
            self._lose(f"was cut off ({error})")
        else:
            last_words = self.channel.stderr_tail.decode(errors="replace").strip()[-300:]
            self._lose("exited or ran out of memory" + (f"; it last printed: {last_words}" if last_words else ""))

    async def _keep_deadline(self) -> None:
        # Counting ticks, not reading a clock, means that a stalled or suspended host is not blamed on a tool.
        watched, ticks = 0, 0
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            if self._waiting:
                number, seconds, _ = self._waiting[0]
                watched, ticks = number, ticks + 1 if number == watched else 0
                if ticks * _TICK_SECONDS >= seconds:
                    self._lose(f"gave no answer in {seconds:g} s")

    def _lose(self, reason: str, blame: bool = True) -> None:
        if self.lost:
            return
        self.lost = f"the worker {reason}"
        for index, (_, _, future) in enumerate(self._waiting):
            if not future.done():
                future.set_exception(WorkerLost(self.lost, suspect=blame and index == 0))
        self._waiting.clear()
        for task in self._tasks:
            task.cancel()
        self._destroyed = asyncio.create_task(self.channel.destroy())
