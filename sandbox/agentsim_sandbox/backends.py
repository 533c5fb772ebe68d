"""Choose where tools run."""

import asyncio
import atexit
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING

from agentsim_sandbox.connection import Backend
from agentsim_sandbox.pool import Pool
from agentsim_sandbox.process_backend import ProcessBackend
from agentsim_sandbox.protocol import PackError, SandboxError

if TYPE_CHECKING:
    from agentsim_sandbox.docker_backend import DockerBackend

USE_WSL = "agentsim does not run on Windows itself. Run it inside WSL 2, where Docker Desktop works too."

_ahead: list[Future["DockerBackend | None"]] = []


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
    """Begin to start a worker's container while the caller still loads. The next pool in Docker takes it."""
    from agentsim_sandbox.docker_backend import DockerBackend, connect
    from agentsim_sandbox.image import has_image

    def start() -> None:
        try:
            backend = DockerBackend(client) if has_image(client := connect()) else None
        except SandboxError as error:
            return starting.set_exception(error)
        except Exception:
            # The pool will meet this fault again, and explain it.
            backend = None
        if backend:
            backend.start_ahead()
        return starting.set_result(backend)

    starting: Future[DockerBackend | None] = Future()
    _ahead.append(starting)
    atexit.register(_remove_unused)
    threading.Thread(target=start, daemon=True).start()
    # A sound engine answers sooner than this, and the caller's imports would slow each exchange with it.
    wait([starting], timeout=0.1)


def _remove_unused() -> None:
    for starting in wait(_ahead, timeout=0).done:
        if not starting.exception() and (backend := starting.result()):
            backend.remove_all()


def _open_docker(say: Callable[[str], None]) -> Backend:
    from agentsim_sandbox.docker_backend import DockerBackend, connect

    return (_ahead and _ahead.pop().result()) or DockerBackend(connect(), say)


async def _with_a_worker(pool: Pool) -> Pool:
    """An engine may answer and still be of no use: over TLS or SSH, or with no CPU controller."""
    try:
        await pool.shared_worker(0)
    except BaseException:
        await pool.close()
        raise
    return pool
