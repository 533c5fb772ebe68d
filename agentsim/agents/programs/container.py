"""A program in a container with no network. A relay beside it leads to its tools and its model, and nowhere else."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath, PurePosixPath

import docker
from agentsim_sandbox import relay
from agentsim_sandbox.docker_backend import ContainerChannel, DockerBackend, Launch, connect
from agentsim_sandbox.protocol import SandboxError
from docker.errors import DockerException, ImageNotFound
from docker.types import DriverConfig, Mount

from agentsim.agents.programs.base import Connect, Output, Process, Workspace, anchored
from agentsim.agents.programs.gateway import MODEL_PORT, gateway_variables, named_endpoint, open_gateway
from agentsim.agents.programs.relay_link import RelayLink
from agentsim.core.errors import InputError
from agentsim.environments.mcp_http import LOOPBACK
from agentsim.models.base import Notes
from agentsim.options.settings import Settings

_MEMORY_BYTES = 1 << 30
_SCRATCH = "size=256m,mode=1777,noexec,nosuid,nodev"


@dataclass
class _Program:
    """What each turn's container is made from."""

    image: str
    words: list[str]
    # The image's own volumes, which the engine would otherwise put on the host's disk.
    volumes: list[str]
    variables: dict[str, str]


class Containers:
    advice = ""

    def __init__(self, settings: Settings, image: str, words: Sequence[str]) -> None:
        self._settings, self._image, self._words = settings, image, words

    def require_usable(self) -> None:
        endpoint = named_endpoint(self._settings)
        for name in self._settings.agent.env:
            if endpoint and endpoint.key and os.environ[name].strip() == endpoint.key:
                raise InputError(f"Leave out --agent-env {name}. The model's key is added outside the container.")

    @asynccontextmanager
    async def opened(self, tools_port: int, notes: Notes) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            try:
                client = await asyncio.to_thread(connect)
                stack.callback(client.close)
                self._backend = await asyncio.to_thread(DockerBackend, client)
            except SandboxError as error:
                raise InputError(f"--agent-image needs Docker. {error}") from error
            stack.push_async_callback(self._backend.close)
            self._program = await asyncio.to_thread(self._inspect, client)
            self._routes: dict[int, Connect] = {tools_port: partial(asyncio.open_connection, LOOPBACK, tools_port)}
            if endpoint := named_endpoint(self._settings):
                self._routes[MODEL_PORT] = await stack.enter_async_context(open_gateway(endpoint))
                self._program.variables = gateway_variables(self._settings)
            else:
                notes.warn("The agent's container can reach no model. Name its server with --model or --base-url.")
            yield

    def _inspect(self, client: docker.DockerClient) -> _Program:
        try:
            image = client.images.get(self._image).attrs
            config, words = image.get("Config") or {}, list(self._words)
            if folder := config.get("WorkingDir"):
                with self._backend.files_of(image["Id"]) as exists:
                    words = anchored(words, PurePosixPath(folder), exists)
        except ImageNotFound:
            raise InputError(f"--agent-image: there is no image {self._image} here. Build or pull it first.") from None
        except (DockerException, OSError) as error:
            raise InputError(f"--agent-image: {self._image} cannot be used: {error}") from error
        return _Program(image["Id"], words, list(config.get("Volumes") or ()), {})

    @asynccontextmanager
    async def workspace(self) -> AsyncIterator[Workspace]:
        # It is in memory, and lasts as long as the relay that holds it.
        in_memory = DriverConfig("local", {"type": "tmpfs", "device": "tmpfs", "o": _SCRATCH})
        limits = {"mounts": [Mount(relay.ROOT, None, no_copy=True, driver_config=in_memory)]}
        command = ["python", "-m", relay.__name__, *map(str, self._routes)]
        channel = await self._backend.start(Launch("relay", self._backend.image, command, limits=limits))
        try:
            link = RelayLink(channel, self._routes)
            async with link.running():
                yield _BesideRelay(self._backend, self._program, channel.container, link)
        finally:
            await channel.destroy()


class _BesideRelay:
    obstacles: Sequence[str] = ()

    def __init__(self, backend: DockerBackend, program: _Program, relay_container: str, link: RelayLink) -> None:
        self.root: PurePath = PurePosixPath(relay.ROOT)
        self._backend, self._program, self._relay_container, self._link = backend, program, relay_container, link

    async def put(self, name: str, content: bytes) -> None:
        await self._link.put(name, content)

    async def take(self, name: str) -> bytes:
        return await self._link.take(name)

    @asynccontextmanager
    async def start(self, variables: Mapping[str, str]) -> AsyncIterator[Process]:
        program = self._program
        limits = {
            "network_mode": f"container:{self._relay_container}",
            "volumes_from": [self._relay_container],
            "tmpfs": {path: _SCRATCH for path in ("/tmp", *program.volumes) if path.rstrip("/") != relay.ROOT},
            "mem_limit": _MEMORY_BYTES,
            "memswap_limit": _MEMORY_BYTES,
            "pids_limit": 256,
            # Its exit status is read first.
            "auto_remove": False,
        }
        environment, folder = {**variables, **program.variables}, str(self.root / "work")
        try:
            channel = await self._backend.start(
                Launch("agent", program.image, program.words, environment, folder, limits)
            )
        except SandboxError as error:
            # Most often the program is not in the image. It costs this episode, and the preflight shows it.
            yield _NeverStarted(str(error.__cause__ or error))
            return
        try:
            yield _Contained(channel)
        finally:
            await channel.destroy()


@dataclass
class _Contained:
    channel: ContainerChannel

    async def finish(self, stdin: bytes, output: Output) -> int:
        self.channel.write(stdin)
        self.channel.writer.write_eof()
        while written := await self.channel.read_either():
            (output.add_stdout if written.is_stdout else output.add_stderr)(written.data)
        return await self.channel.exit_status()


@dataclass
class _NeverStarted:
    cause: str

    async def finish(self, stdin: bytes, output: Output) -> int:
        output.add_stderr(f"It could not be started: {self.cause}".encode())
        return 127
