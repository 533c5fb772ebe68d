"""Choose where tools run."""

import asyncio
import atexit
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from agentsim_sandbox.connection import Backend
from agentsim_sandbox.pool import Pool
from agentsim_sandbox.process_backend import ProcessBackend
from agentsim_sandbox.protocol import PackError, SandboxError

if TYPE_CHECKING:
    from agentsim_sandbox.docker_backend import DockerBackend

USE_WSL = "agentsim does not run on Windows itself. Run it inside WSL 2, where Docker Desktop works too."

_ahead: list["DockerBackend"] = []


async def start_pool(
    choice: str, pool_on: Callable[[Backend], Pool], say: Callable[[str], None], runs_pack_code: bool
) -> Pool:
    """When no engine can start a worker, `auto` falls back to a process and says so, but never with a pack's code."""
    if sys.platform == "win32":
        raise SandboxError(USE_WSL)
    if choice == "process":
        return pool_on(ProcessBackend())
    try:
        return await _with_a_worker(pool_on(await asyncio.to_thread(_open_docker, say)))
    except PackError:
        raise
    except SandboxError as error:
        if choice == "docker" or runs_pack_code:
            why = " This pack has code of its own, which runs only in a container." if runs_pack_code else ""
            raise SandboxError(
                f"{error}{why} Start Docker or Podman, or use --sandbox process to run it with all your own rights."
            ) from error
        say(f"{error} Tools run in a child process instead, WITHOUT container isolation.")
        return pool_on(ProcessBackend())


def start_ahead() -> None:
    """Begin to start a worker's container while the caller still loads. The next pool in Docker takes it.

    A fault is left for that pool to meet, and to explain.
    """
    from docker.errors import DockerException

    from agentsim_sandbox.docker_backend import DockerBackend, connect
    from agentsim_sandbox.image import has_image

    with suppress(SandboxError, DockerException, OSError):
        if has_image(client := connect()):
            _ahead.append(backend := DockerBackend(client))
            atexit.register(_remove_unused)
            backend.start_ahead()


def _remove_unused() -> None:
    while _ahead:
        _ahead.pop().remove_all()


def _open_docker(say: Callable[[str], None]) -> Backend:
    from agentsim_sandbox.docker_backend import DockerBackend, connect

    return _ahead.pop() if _ahead else DockerBackend(connect(), say)


async def _with_a_worker(pool: Pool) -> Pool:
    """An engine may answer and still be of no use: over TLS or SSH, or with no CPU controller."""
    try:
        await pool.shared_worker(0)
    except BaseException:
        await pool.close()
        raise
    return pool
