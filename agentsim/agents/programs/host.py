"""A program on this machine, in an empty folder and with little of the environment. By default it is contained."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path

from agentsim_sandbox.namespaces import View

from agentsim.agents.programs.base import Connect, Output, anchored
from agentsim.agents.programs.files import view_for
from agentsim.agents.programs.network import Server, servers_at
from agentsim.agents.programs.supervised import Supervised, inherited_variables
from agentsim.core.errors import InputError
from agentsim.environments.mcp_http import LOOPBACK
from agentsim.models.base import Notes
from agentsim.models.endpoints import Endpoint
from agentsim.options.providers import PROVIDERS
from agentsim.options.settings import AgentOptions

_UNCONFINED = "With --agent-unconfined, the agent can read and change your files, and reach your network."
_OTHER_WAYS = "Put it in a container with --agent-image, or run it with all your own rights with --agent-unconfined."
# This removes a folder once every process that holds its stdin has ended. Even kill -9 cannot prevent that.
_JANITOR = ("/bin/sh", "-c", 'read _; chmod -R u+rwx "$0"; rm -rf "$0"')


class Host:
    def __init__(self, options: AgentOptions, words: Sequence[str], model: Endpoint | None) -> None:
        program, *arguments = anchored(words, Path.cwd(), os.path.exists)
        self._words = [_executable(program), *arguments]
        self._is_contained = not options.unconfined
        if self._is_contained and sys.platform != "linux":
            raise InputError(f"Only Linux can contain the agent without an image. {_OTHER_WAYS}")
        self._passed = {name: os.environ[name] for name in options.env}
        self._paths, self._servers = _read_allowed(options.allow)
        self._servers += _model_servers_in(self._passed)
        if model:
            self._servers += servers_at(model.url)
        self._view: View | None = None

    @asynccontextmanager
    async def opened(self, notes: Notes) -> AsyncIterator[None]:
        self._folder = Path(tempfile.mkdtemp(prefix="")).resolve()
        with subprocess.Popen(
            [*_JANITOR, self._folder], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True
        ) as janitor:
            assert janitor.stdin
            self._lifeline = janitor.stdin.fileno()
            if self._is_contained:
                self._view = view_for(self._words, inherited_variables() | self._passed, self._paths, self._folder)
                await self._require_containment()
            else:
                notes.warn(_UNCONFINED)
            yield

    async def _require_containment(self) -> None:
        output = Output()
        async with self.workspace({}) as workspace:
            trial = replace(workspace, words=["/bin/sh", "-c", ":"])
            async with trial.start({}, b"", output) as finish:
                status = await finish
        if status:
            raise InputError(
                f"The agent cannot be contained here. {output.stderr_tail.decode(errors='replace').strip()}. "
                f"That needs Linux 5.12 or later, with user namespaces open to you. {_OTHER_WAYS}"
            )

    @asynccontextmanager
    async def workspace(self, ports: Mapping[int, Connect]) -> AsyncIterator[Supervised]:
        routes: dict[Server, Connect] = {server: server.connect for server in self._servers}
        routes |= {Server(LOOPBACK, port): connect for port, connect in ports.items()}
        with tempfile.TemporaryDirectory(prefix="", dir=self._folder, ignore_cleanup_errors=True) as root:
            for name in ("work", "home", "tmp"):
                Path(root, name).mkdir()
            yield Supervised(Path(root), self._words, self._view, routes, self._lifeline)


def _executable(program: str) -> str:
    if found := shutil.which(program):
        return str(Path(found).absolute())
    if Path(program).is_file():
        raise InputError(f"--agent-cmd: {program} cannot be run. Give its interpreter too, or make it executable.")
    raise InputError(f"--agent-cmd: there is no program {program!r}, here or on the PATH.")


def _read_allowed(allowed: Sequence[str]) -> tuple[list[Path], list[Server]]:
    paths, servers = [], []
    for text in allowed:
        try:
            if text and (path := Path(text).expanduser().absolute()).exists():
                paths.append(path)
            elif "/" in text and "://" not in text:
                raise ValueError("it is a path")
            else:
                servers += servers_at(text)
        except (ValueError, RuntimeError):
            raise InputError(f"--agent-allow: {text} is not HOST, HOST:PORT or a path that exists.") from None
    if Path("/") in map(Path.resolve, paths):
        raise InputError("--agent-allow takes a part of the file system. For all of it, use --agent-unconfined.")
    return paths, servers


def _model_servers_in(passed: Mapping[str, str]) -> Iterator[Server]:
    """Give the server of each URL that is passed, and that of each provider whose key is passed with no URL."""
    # A proxy would lead everywhere.
    urls = [value.strip() for name, value in passed.items() if not name.upper().endswith("_PROXY")]
    for name, provider in PROVIDERS.items():
        has_key = passed.keys() & {*provider.key_variables, f"{name.upper()}_API_KEY"}
        if has_key and not passed.keys() & {*provider.url_variables, f"{name.upper()}_BASE_URL"}:
            urls.append(provider.home)
    for url in urls:
        if url.startswith(("http://", "https://")):
            with suppress(ValueError):
                yield from servers_at(url)
