"""Workers in locked-down containers, each reached over one attached stream."""

import asyncio
import socket
import subprocess
import sys
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import docker
from docker.errors import DockerException

from agentsim_sandbox.connection import Channel
from agentsim_sandbox.image import ensure_image
from agentsim_sandbox.janitor import RUN_LABEL, remove_containers
from agentsim_sandbox.protocol import MEMORY_BYTES, SandboxError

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


def connect() -> docker.DockerClient:
    try:
        client = docker.from_env(timeout=10)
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
        self._creating: set[asyncio.Future[tuple[str, socket.socket]]] = set()
        # It waits for this pipe to close, which even kill -9 cannot prevent.
        self._janitor = subprocess.Popen(
            [sys.executable, "-P", "-m", "agentsim_sandbox.janitor", self.run_id],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    async def launch(self) -> Channel:
        creating = asyncio.get_running_loop().run_in_executor(None, self._start_container)
        self._creating.add(creating)
        creating.add_done_callback(self._creating.discard)
        container, stream = await asyncio.shield(creating)
        reader, writer = await asyncio.open_connection(sock=stream, limit=1 << 20)
        return _ContainerChannel(reader, writer, lambda: self._remove(container))

    async def close(self) -> None:
        await asyncio.gather(*self._creating, return_exceptions=True)
        with suppress(DockerException, OSError):
            await asyncio.to_thread(remove_containers, self._client, self.run_id)
            self._janitor.kill()
        self._janitor.communicate()
        self._client.close()

    def _start_container(self) -> tuple[str, socket.socket]:
        api = self._client.api
        try:
            container: str = api.create_container(
                self.image,
                ["python", "-m", "agentsim_sandbox.worker"],
                user="65534:65534",
                hostname="sandbox",
                working_dir="/tmp",
                stdin_open=True,
                environment={"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "AGENTSIM_CONTAINER": "1"},
                use_config_proxy=False,
                labels={"agentsim": "worker", RUN_LABEL: self.run_id},
                host_config=api.create_host_config(**LIMITS),
            )["Id"]
            attached: Any = api.attach_socket(container, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1})
            stream = getattr(attached, "_sock", attached)
            if type(stream) is not socket.socket:
                raise SandboxError("The Docker engine must be reached over a Unix socket, not TLS, SSH or a pipe.")
            own = stream.dup()
            attached._response.close()
            api.start(container)
        except (DockerException, OSError) as error:
            raise SandboxError(f"Docker could not start a container: {error}. Try `agentsim doctor`.") from error
        return container, own

    def _remove(self, container: str) -> None:
        # The engine may be removing it already; `close` sweeps up whatever is left.
        with suppress(DockerException, OSError):
            self._client.api.remove_container(container, force=True)


class _ContainerChannel:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, remove: Callable[[], None]) -> None:
        self.stderr_tail = b""
        self._reader, self._writer, self._remove = reader, writer, remove

    def write(self, data: bytes) -> None:
        self._writer.write(data)

    async def read(self) -> bytes:
        """The engine frames output with eight bytes: the stream's number, and the length."""
        try:
            while True:
                header = await self._reader.readexactly(8)
                data = await self._reader.readexactly(int.from_bytes(header[4:], "big"))
                if header[0] == _STDOUT and data:
                    return data
                self.stderr_tail = (self.stderr_tail + data)[-2000:]
        except asyncio.IncompleteReadError:
            return b""

    async def destroy(self) -> None:
        self._writer.transport.abort()
        await asyncio.to_thread(self._remove)
