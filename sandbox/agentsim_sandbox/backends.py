"""Choose where tools run."""

from collections.abc import Callable

from agentsim_sandbox.connection import Backend
from agentsim_sandbox.process_backend import ProcessBackend
from agentsim_sandbox.protocol import SandboxError


def open_backend(choice: str, say: Callable[[str], None]) -> Backend:
    """`docker` never falls back. `auto` does so only when no engine answers, and says so."""
    if choice == "process":
        return ProcessBackend()
    from agentsim_sandbox.docker_backend import DockerBackend, connect

    try:
        client = connect()
    except SandboxError as error:
        if choice == "docker":
            raise SandboxError(f"{error} Start Docker, or use --sandbox process to do without isolation.") from error
        say(f"{error} Tools run in a child process instead, WITHOUT container isolation.")
        return ProcessBackend()
    return DockerBackend(client, say)
