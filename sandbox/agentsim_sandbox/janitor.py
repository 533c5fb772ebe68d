"""Removes one run's containers once its harness is gone, however it went. It touches no other run's."""

import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import docker

RUN_LABEL = "agentsim.run"


def remove_containers(client: "docker.DockerClient", run_id: str) -> None:
    from docker.errors import APIError

    deadline = time.monotonic() + 20
    while left := client.api.containers(all=True, quiet=True, filters={"label": f"{RUN_LABEL}={run_id}"}):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Docker did not remove {len(left)} containers.")
        for container in left:
            with suppress(APIError):
                client.api.remove_container(container["Id"], force=True, v=True)
        time.sleep(0.02)


def main() -> None:
    sys.stdin.buffer.read()
    from agentsim_sandbox.docker_backend import connect

    client = connect()
    # More than once, because the engine may still be creating a container that the harness asked for.
    for pause in (0, 1, 3):
        time.sleep(pause)
        with suppress(TimeoutError):
            remove_containers(client, sys.argv[1])


if __name__ == "__main__":
    main()
