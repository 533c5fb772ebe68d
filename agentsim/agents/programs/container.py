"""A program in a container with no network. A relay beside it leads to its tools and its model, and nowhere else."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import PurePosixPath

import docker
from agentsim_sandbox import relay
from agentsim_sandbox.docker_backend import ContainerChannel, DockerBackend, Launch, connect
from agentsim_sandbox.protocol import SandboxError
from docker.errors import DockerException, ImageNotFound
from docker.types import DriverConfig, Mount

from agentsim.agents.programs.base import Completion, Connect, Output, Workspace, anchored
from agentsim.agents.programs.relay_link import RelayLink
from agentsim.core.errors import InputError
from agentsim.models.base import Notes
from agentsim.models.endpoints import Endpoint
from agentsim.options.settings import AgentOptions

_MEMORY_BYTES = 1 << 30
_SCRATCH = "size=256m,mode=1777,noexec,nosuid,nodev"


class Containers:
    def __init__(self, options: AgentOptions, words: Sequence[str], model: Endpoint | None) -> None:
        self._image, self._words, self._model = str(options.image), list(words), model
        for name in options.env:
            if model and model.key and os.environ[name].strip() == model.key:
                raise InputError(f"Leave out --agent-env {name}. The model's key is added outside the container.")

    @asynccontextmanager
    async def opened(self, notes: Notes) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            try:
                client = await asyncio.to_thread(connect)
                stack.callback(client.close)
                self._backend = await asyncio.to_thread(DockerBackend, client)
            except SandboxError as error:
                raise InputError(f"--agent-image needs Docker. {error}") from error
            stack.push_async_callback(self._backend.close)
            self._launch = await asyncio.to_thread(self._plan_launch, client)
            if not self._model:
                notes.warn("The agent's container can reach no model. Name its server with --model or --base-url.")
            yield

    def _plan_launch(self, client: docker.DockerClient) -> Launch:
        """Return what each turn's container is made from."""
        try:
            image = client.images.get(self._image).attrs
            config, words = image.get("Config") or {}, self._words
            if folder := config.get("WorkingDir"):
                with self._backend.files_of(image["Id"]) as exists:
                    words = anchored(words, PurePosixPath(folder), exists)
        except ImageNotFound:
            raise InputError(f"--agent-image: there is no image {self._image} here. Build or pull it first.") from None
        except (DockerException, OSError) as error:
            raise InputError(f"--agent-image: {self._image} cannot be used: {error}") from error
        # The engine would put the image's own volumes on the host's disk.
        in_memory = ["/tmp", *(config.get("Volumes") or ())]
        limits = {
            "tmpfs": {path: _SCRATCH for path in in_memory if path.rstrip("/") != relay.ROOT},
            "mem_limit": _MEMORY_BYTES,
            "memswap_limit": _MEMORY_BYTES,
            "pids_limit": 256,
            # Its exit status is read first.
            "auto_remove": False,
        }
        return Launch("agent", image["Id"], words, folder=f"{relay.ROOT}/work", limits=limits)

    @asynccontextmanager
    async def workspace(self, ports: Mapping[int, Connect]) -> AsyncIterator[Workspace]:
        # It is in memory, and lasts as long as the relay that holds it.
        in_memory = DriverConfig("local", {"type": "tmpfs", "device": "tmpfs", "o": _SCRATCH})
        limits = {"mounts": [Mount(relay.ROOT, None, no_copy=True, driver_config=in_memory)]}
        command = ["python", "-m", relay.__name__, *map(str, ports)]
        channel = await self._backend.start(Launch("relay", self._backend.image, command, limits=limits))
        try:
            workspace = _BesideRelay(channel, ports, self._backend, self._launch)
            async with workspace.running():
                yield workspace
        finally:
            await channel.destroy()


class _BesideRelay(RelayLink, Workspace):
    def __init__(
        self, channel: ContainerChannel, ports: Mapping[int, Connect], backend: DockerBackend, launch: Launch
    ) -> None:
        super().__init__(channel, ports)
        shared = {"network_mode": f"container:{channel.container}", "volumes_from": [channel.container]}
        self.root = PurePosixPath(relay.ROOT)
        self._backend, self._launch = backend, replace(launch, limits=launch.limits | shared)

    @asynccontextmanager
    async def start(self, variables: Mapping[str, str], stdin: bytes, output: Output) -> AsyncIterator[Completion]:
        try:
            channel = await self._backend.start(replace(self._launch, environment=dict(variables)))
        except SandboxError as error:
            # Most often the program is not in the image. It costs this episode, and the preflight shows it.
            yield _fail_to_start(error, output)
            return
        try:
            yield _finish(channel, stdin, output)
        finally:
            await channel.destroy()


async def _finish(channel: ContainerChannel, stdin: bytes, output: Output) -> int:
    channel.write(stdin)
    channel.writer.write_eof()
    while written := await channel.read_either():
        (output.add_stdout if written.is_stdout else output.add_stderr)(written.data)
    return await channel.exit_status()


async def _fail_to_start(error: SandboxError, output: Output) -> int:
    output.add_stderr(f"It could not be started: {error.__cause__ or error}".encode())
    return 127
