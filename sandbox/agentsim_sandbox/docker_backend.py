"""Locked-down containers, for workers and for agents, each reached over one attached stream."""

import asyncio
import os
import select
import socket
import subprocess
import sys
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any, NamedTuple

import docker
from docker.errors import APIError, DockerException

from agentsim_sandbox.connection import Channel
from agentsim_sandbox.image import ensure_image
from agentsim_sandbox.janitor import RUN_LABEL, remove_containers
from agentsim_sandbox.protocol import MEMORY_BYTES, WORKER_ENVIRONMENT, SandboxError

LIMITS: dict[str, Any] = {
    "network_mode": "none",
    "read_only": True,
    "cap_drop": ["ALL"],
    "security_opt": ["no-new-privileges"],
    "mem_limit": MEMORY_BYTES,
    "memswap_limit": MEMORY_BYTES,
    "nano_cpus": 1_000_000_000,
    "pids_limit": 64,
    "tmpfs": {"/tmp": "size=64m,mode=1777,noexec,nosuid,nodev"},
    "ipc_mode": "none",
    "log_config": {"type": "none"},
    "auto_remove": True,
}
_STDOUT = 1

# A running container's id, and the stream of its input and output.
_Started = tuple[str, socket.socket]


@dataclass
class Launch:
    """A container to start. `limits` are laid over LIMITS."""

    role: str
    image: str
    command: list[str]
    environment: dict[str, str] = field(default_factory=dict)
    folder: str = "/tmp"
    limits: dict[str, Any] = field(default_factory=dict)


def connect() -> docker.DockerClient:
    """Use the engine that DOCKER_HOST names, or else the first of Docker and Podman that has a socket."""
    sockets = ("/var/run/docker.sock", f"{os.environ.get('XDG_RUNTIME_DIR', '/run')}/podman/podman.sock")
    usual = next((f"unix://{each}" for each in sockets if Path(each).exists()), "")
    try:
        client = docker.from_env(timeout=10, environment={"DOCKER_HOST": usual, **os.environ})
        client.ping()
    except (DockerException, OSError) as error:
        cause: BaseException = error
        while cause.__context__:
            cause = cause.__context__
        raise SandboxError(f"No Docker engine answers ({cause}).") from error
    client.api.timeout = 300
    return client


class DockerBackend:
    name = "docker"

    def __init__(self, client: docker.DockerClient, say: Callable[[str], None] = lambda _: None) -> None:
        self._client = client
        self.image = ensure_image(client, say)
        self.run_id = uuid.uuid4().hex
        environment = WORKER_ENVIRONMENT | {"AGENTSIM_CONTAINER": "1"}
        self._worker = Launch("worker", self.image, ["python", "-m", "agentsim_sandbox.worker"], environment)
        self._starts = ThreadPoolExecutor()
        self._ahead: Future[_Started] | None = None
        # It waits for this pipe to close, which even kill -9 cannot prevent.
        self._janitor = subprocess.Popen(
            [sys.executable, "-P", "-m", "agentsim_sandbox.janitor", self.run_id],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def start_ahead(self) -> None:
        """Begin to start the container of the next `launch`. It needs no event loop."""
        with suppress(SandboxError):
            self._ahead = self._starts.submit(self._run, self._create(self._worker))

    async def launch(self) -> Channel:
        ahead, self._ahead = self._ahead, None
        if ahead and not (ahead.done() and _has_ended(ahead)):
            return await self._channel_of(ahead)
        return await self.start(self._worker)

    async def start(self, launch: Launch) -> "ContainerChannel":
        return await self._channel_of(self._starts.submit(lambda: self._run(self._create(launch))))

    @contextmanager
    def files_of(self, image: str) -> Iterator[Callable[[PurePath], bool]]:
        """Gives a test of whether a path is in the image. Nothing of the image is run."""
        api = self._client.api
        container = api.create_container(image, ["none"], labels={"agentsim": "probe", RUN_LABEL: self.run_id})["Id"]

        def exists(path: PurePath) -> bool:
            with suppress(APIError):
                api.get_archive(container, str(path))
                return True
            return False

        try:
            yield exists
        finally:
            _remove(api, container)

    async def close(self) -> None:
        await asyncio.to_thread(self.remove_all)

    def remove_all(self) -> None:
        self._starts.shutdown(cancel_futures=True)
        with suppress(DockerException, OSError):
            remove_containers(self._client, self.run_id)
            self._janitor.kill()
        self._janitor.communicate()
        self._client.close()

    async def _channel_of(self, starting: Future[_Started]) -> "ContainerChannel":
        container, stream = await asyncio.wrap_future(starting)
        reader, writer = await asyncio.open_connection(sock=stream, limit=1 << 20)
        return ContainerChannel(self._client.api, container, reader, writer)

    def _create(self, launch: Launch) -> str:
        api, limits = self._client.api, LIMITS | launch.limits
        with _starting_a_container():
            created = api.create_container(
                launch.image,
                entrypoint=launch.command,
                user="65534:65534",
                # One that shares another's network has that one's name.
                hostname="sandbox" if limits["network_mode"] == "none" else None,
                working_dir=launch.folder,
                stdin_open=True,
                # Podman would wait ten seconds for a container that it is told to remove by force.
                stop_signal="SIGKILL",
                environment=launch.environment,
                use_config_proxy=False,
                healthcheck={"test": ["NONE"]},
                labels={"agentsim": launch.role, RUN_LABEL: self.run_id},
                host_config=api.create_host_config(**limits),
            )
        return str(created["Id"])

    def _run(self, container: str) -> _Started:
        api = self._client.api
        with _starting_a_container():
            attached: Any = api.attach_socket(container, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1})
            stream = getattr(attached, "_sock", attached)
            if type(stream) is not socket.socket:
                raise SandboxError("The Docker engine must be reached over a Unix socket, not TLS, SSH or a pipe.")
            with closing(attached._response):
                api.start(container)
                return container, stream.dup()


def _has_ended(started: Future[_Started]) -> bool:
    """A worker writes nothing until it is asked, so a stream that can be read is that of one that has died."""
    return bool(started.exception() or select.select([started.result()[1]], [], [], 0)[0])


@contextmanager
def _starting_a_container() -> Iterator[None]:
    try:
        yield
    except (DockerException, OSError) as error:
        raise SandboxError(f"Docker could not start a container: {error}. Try `agentsim doctor`.") from error


class Written(NamedTuple):
    is_stdout: bool
    data: bytes


class ContainerChannel:
    def __init__(
        self, api: docker.APIClient, container: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        self.stderr_tail = b""
        self.container, self.writer = container, writer
        self._api, self._reader = api, reader

    def write(self, data: bytes) -> None:
        self.writer.write(data)

    async def read(self) -> bytes:
        while written := await self.read_either():
            if written.is_stdout and written.data:
                return written.data
            self.stderr_tail = (self.stderr_tail + written.data)[-2000:]
        return b""

    async def read_either(self) -> Written | None:
        """None at the end. The engine frames output with eight bytes: the stream's number, and the length."""
        try:
            header = await self._reader.readexactly(8)
            return Written(header[0] == _STDOUT, await self._reader.readexactly(int.from_bytes(header[4:], "big")))
        except (asyncio.IncompleteReadError, ConnectionError):
            return None

    async def exit_status(self) -> int:
        """For a container that has closed its output, and does not remove itself."""
        ended = await asyncio.to_thread(self._api.wait, self.container)
        return int(ended["StatusCode"])

    async def destroy(self) -> None:
        self.writer.transport.abort()
        await asyncio.to_thread(_remove, self._api, self.container)


def _remove(api: docker.APIClient, container: str) -> None:
    # The engine may be removing it already; `DockerBackend.close` sweeps up whatever is left.
    with suppress(DockerException, OSError):
        api.remove_container(container, force=True, v=True)
