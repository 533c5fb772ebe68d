"""Workers as child processes. This keeps a tool's accidents out of the harness, but it is no security boundary."""

import asyncio
import os
import shutil
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from agentsim_sandbox.connection import Channel
from agentsim_sandbox.protocol import WORKER_ENVIRONMENT

WORKER_COMMAND = (sys.executable, "-m", "agentsim_sandbox.worker", "--process")


class ProcessBackend:
    name = "process"

    async def launch(self) -> Channel:
        home = tempfile.mkdtemp(prefix="agentsim-worker-")
        # Only what Python needs to start: the harness's environment holds keys.
        environment = {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "PYTHONHOME") if name in os.environ}
        search_path = os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path[1:] if entry)
        environment |= WORKER_ENVIRONMENT | {"TMPDIR": home, "PYTHONPATH": search_path}
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *WORKER_COMMAND,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=home,
            env=environment,
            start_new_session=True,
        )
        return _ProcessChannel(process, home)

    async def close(self) -> None:
        """Nothing outlives the channels."""


class _ProcessChannel:
    def __init__(self, process: asyncio.subprocess.Process, home: str) -> None:
        assert process.stdin and process.stdout and process.stderr
        self.stderr_tail = b""
        self._process, self._home = process, home
        self._stdin, self._stdout = process.stdin, process.stdout
        self._draining = asyncio.create_task(self._drain(process.stderr))

    def write(self, data: bytes) -> None:
        self._stdin.write(data)

    async def read(self) -> bytes:
        return await self._stdout.read(1 << 18)

    async def destroy(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(self._stdout.read(), self._draining, self._process.wait()), 5)
        shutil.rmtree(self._home, ignore_errors=True)

    async def _drain(self, stderr: asyncio.StreamReader) -> None:
        while chunk := await stderr.read(1 << 16):
            self.stderr_tail = (self.stderr_tail + chunk)[-2000:]
