"""A program on this machine: in an empty folder, with little of the environment, and with no sandbox."""

import asyncio
import os
import shutil
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path, PurePath

from agentsim_sandbox.relay import put_file, take_file

from agentsim.agents.programs.base import Output, Process, Workspace, anchored
from agentsim.core.errors import InputError
from agentsim.formats.jsontext import dumps
from agentsim.models.base import Notes

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH")
_SECONDS_TO_STOP = 5
_OUTSIDE_THE_SANDBOX = (
    "The agent runs on this machine, outside the sandbox: a shell or browser of its own can reach your files and "
    "your network. To contain it, use --agent-image."
)


class Host:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = anchored(words, Path.cwd(), os.path.exists)

    def require_usable(self) -> None:
        program = self._words[0]
        if found := shutil.which(program):
            self._words[0] = str(Path(found).absolute())
        elif Path(program).is_file():
            raise InputError(f"--agent-cmd: {program} cannot be run. Give its interpreter too, or make it executable.")
        else:
            raise InputError(f"--agent-cmd: there is no program {program!r}, here or on the PATH.")

    @asynccontextmanager
    async def opened(self, tools_port: int, notes: Notes) -> AsyncIterator[None]:
        notes.warn(_OUTSIDE_THE_SANDBOX)
        yield

    @asynccontextmanager
    async def workspace(self) -> AsyncIterator[Workspace]:
        with tempfile.TemporaryDirectory(prefix="", ignore_cleanup_errors=True) as root:
            for name in ("work", "home", "tmp"):
                Path(root, name).mkdir()
            yield _Folders(Path(root), self._words)


class _Folders:
    def __init__(self, root: Path, words: list[str]) -> None:
        self.root: PurePath = root
        self._words = words

    async def put(self, name: str, content: bytes) -> None:
        put_file(Path(self.root, name), content)

    async def take(self, name: str) -> bytes:
        return take_file(Path(self.root, name))

    @asynccontextmanager
    async def start(self, variables: Mapping[str, str]) -> AsyncIterator[Process]:
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        order = {
            "words": self._words,
            "variables": {"LANG": "C.UTF-8", "TMPDIR": str(self.root / "tmp"), **inherited, **variables},
            "folder": str(self.root / "work"),
            "root": str(self.root),
        }
        pipe, (ours, theirs) = asyncio.subprocess.PIPE, socket.socketpair()
        with ours:
            with theirs:
                supervisor = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-I", "-S", _SUPERVISOR, str(theirs.fileno())),
                    stdin=pipe,
                    stdout=pipe,
                    stderr=pipe,
                    env=inherited,
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                )
            ours.setblocking(False)
            process = _Supervised(supervisor)
            try:
                await asyncio.get_running_loop().sock_sendall(ours, f"{dumps(order)}\n".encode())
                yield process
            finally:
                await process.stop()


class _Supervised:
    def __init__(self, supervisor: asyncio.subprocess.Process) -> None:
        assert supervisor.stdin and supervisor.stdout and supervisor.stderr
        self._supervisor = supervisor
        self._stdin, self._stdout, self._stderr = supervisor.stdin, supervisor.stdout, supervisor.stderr

    async def finish(self, stdin: bytes, output: Output) -> int:
        self._stdin.write(stdin)
        self._stdin.close()
        await self._read_all(output.add_stdout, output.add_stderr)
        return await self._supervisor.wait()

    async def stop(self) -> None:
        if self._supervisor.returncode is None:
            with suppress(ProcessLookupError):
                self._supervisor.terminate()
        self._stdin.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_STOP):
                # asyncio does not count a process as ended until its pipes are empty.
                await self._read_all(lambda _: None, lambda _: None)
                await self._supervisor.wait()

    async def _read_all(self, keep_stdout: Callable[[bytes], None], keep_stderr: Callable[[bytes], None]) -> None:
        async def read(stream: asyncio.StreamReader, keep: Callable[[bytes], None]) -> None:
            while data := await stream.read(1 << 16):
                keep(data)

        try:
            async with asyncio.TaskGroup() as readers:
                readers.create_task(read(self._stdout, keep_stdout))
                readers.create_task(read(self._stderr, keep_stderr))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
