"""The harness's side of the supervisor, which runs one turn of a program on this machine."""

import asyncio
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePath

from agentsim_sandbox import supervisor
from agentsim_sandbox.namespaces import View
from agentsim_sandbox.relay import put_file, take_file

from agentsim.agents.programs.base import Completion, Connect, Output, Workspace
from agentsim.agents.programs.network import Network, Server
from agentsim.core.concurrency import for_each
from agentsim.formats.jsontext import dumps

Keep = Callable[[bytes], None]

_INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH")
_SECONDS_TO_STOP = 5


def inherited_variables() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ}


@dataclass
class Supervised(Workspace):
    root: PurePath
    words: list[str]
    # With None, the program is not contained.
    view: View | None
    routes: Mapping[Server, Connect]
    # The run's folder is removed once every process that holds this descriptor has ended.
    lifeline: int

    async def put(self, name: str, content: bytes) -> None:
        put_file(Path(self.root, name), content)

    async def take(self, name: str) -> bytes:
        return take_file(Path(self.root, name))

    @asynccontextmanager
    async def start(self, variables: Mapping[str, str], stdin: bytes, output: Output) -> AsyncIterator[Completion]:
        network = Network(self.routes)
        order = supervisor.Order(
            words=self.words,
            variables={"LANG": "C.UTF-8", "TMPDIR": str(self.root / "tmp"), **inherited_variables(), **variables},
            root=str(self.root),
            folder=str(self.root / "work"),
            view=self.view,
            addresses=network.addresses,
        )
        async with AsyncExitStack() as stack:
            ours, theirs = map(stack.enter_context, socket.socketpair())
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-E", "-S", "-m", supervisor.__name__, str(theirs.fileno())),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                # It is found from here, since reading site-packages would slow every turn.
                cwd=Path(supervisor.__file__).parents[1],
                env=inherited_variables(),
                pass_fds=[theirs.fileno(), self.lifeline],
                start_new_session=True,
            )
            stack.push_async_callback(_stop, process)
            theirs.close()
            assert process.stdin
            process.stdin.write(stdin)
            process.stdin.close()
            ours.setblocking(False)
            await asyncio.get_running_loop().sock_sendall(ours, f"{dumps(order)}\n".encode())
            wanted = 2 + len(network.addresses)
            if self.view and len(sockets := await _receive_sockets(ours, wanted, stack)) == wanted:
                await stack.enter_async_context(network.serving(sockets))
            yield _finish(process, output.add_stdout, output.add_stderr)
        self.obstacles = network.obstacles


async def _receive_sockets(channel: socket.socket, count: int, owner: AsyncExitStack) -> list[socket.socket]:
    """There are fewer if the supervisor fails, and its stderr then says why."""
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    sockets: list[socket.socket] = []
    loop.add_reader(channel, readable.set)
    try:
        while len(sockets) < count:
            try:
                if not (received := socket.recv_fds(channel, 1, 1)[1]):
                    break
                sockets.append(owner.enter_context(socket.socket(fileno=received[0])))
            except BlockingIOError:
                readable.clear()
                await readable.wait()
    finally:
        loop.remove_reader(channel)
    return sockets


async def _finish(process: asyncio.subprocess.Process, keep_stdout: Keep, keep_stderr: Keep) -> int:
    assert process.stdout and process.stderr
    keepers = {process.stdout: keep_stdout, process.stderr: keep_stderr}

    async def read(stream: asyncio.StreamReader) -> None:
        while data := await stream.read(1 << 16):
            keepers[stream](data)

    await for_each(keepers, read, at_once=2)
    return await process.wait()


async def _stop(process: asyncio.subprocess.Process) -> None:
    if process.returncode is None:
        with suppress(ProcessLookupError):
            process.terminate()
    with suppress(TimeoutError):
        # asyncio does not count a process as ended until its pipes are empty.
        await asyncio.wait_for(_finish(process, lambda _: None, lambda _: None), _SECONDS_TO_STOP)
