"""The harness's end of a relay. It joins the connections that come through to what their ports stand for."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress

from agentsim_sandbox.docker_backend import ContainerChannel
from agentsim_sandbox.protocol import SandboxError
from agentsim_sandbox.relay import Frame, Kind, Tunnel

from agentsim.agents.programs.base import Connect

_SECONDS_TO_START = 120


class RelayLink:
    def __init__(self, channel: ContainerChannel, routes: Mapping[int, Connect]) -> None:
        self._tunnel, self._routes = Tunnel(channel.read, channel.writer), routes
        self._answers: asyncio.Queue[Frame | None] = asyncio.Queue()
        self._carrying: set[asyncio.Task[None]] = set()

    async def put(self, name: str, content: bytes) -> None:
        await self._ask(Frame(Kind.PUT, data=f"{name}\n".encode() + content))

    async def take(self, name: str) -> bytes:
        return await self._ask(Frame(Kind.TAKE, data=name.encode()))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        receiving = asyncio.create_task(self._tunnel.receive(self._handle))
        receiving.add_done_callback(lambda _: self._answers.put_nowait(None))
        try:
            await self._wait_until_ready()
            yield
        finally:
            for task in (receiving, *self._carrying):
                task.cancel()
            for connection in list(self._tunnel.connections):
                self._tunnel.close(connection)

    async def _wait_until_ready(self) -> None:
        with suppress(TimeoutError):
            if await asyncio.wait_for(self._answers.get(), _SECONDS_TO_START):
                return
        raise SandboxError("The container that connects the agent to its tools did not start. Try `agentsim doctor`.")

    async def _ask(self, question: Frame) -> bytes:
        await self._tunnel.send(question)
        if answer := await self._answers.get():
            return answer.data
        raise ConnectionError("the container that connects the agent to its tools has ended")

    async def _handle(self, frame: Frame) -> None:
        if frame.kind is not Kind.OPEN:
            self._answers.put_nowait(frame)
            return
        reader, self._tunnel.connections[frame.connection] = await self._routes[int(frame.data)]()
        carrying = asyncio.create_task(self._tunnel.carry(frame.connection, reader))
        self._carrying.add(carrying)
        carrying.add_done_callback(self._carrying.discard)
