"""A program on this machine, in an empty folder and with little of the environment. By default it is contained."""

import asyncio
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from agentsim_sandbox import supervisor
from agentsim_sandbox.namespaces import View
from agentsim_sandbox.relay import put_file, take_file

from agentsim.agents.programs.base import Connect, Output, Process, Workspace, anchored
from agentsim.agents.programs.files import view_for
from agentsim.agents.programs.gateway import MODEL_PORT, gateway_variables, named_endpoint, open_gateway
from agentsim.agents.programs.network import Network, Server, servers_at
from agentsim.core.errors import InputError
from agentsim.environments.mcp_http import LOOPBACK
from agentsim.formats.jsontext import dumps
from agentsim.models.base import Notes
from agentsim.options.providers import PROVIDERS
from agentsim.options.settings import Settings

_INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH")
_SECONDS_TO_STOP = 5
_MOST_OBSTACLES = 5
_UNCONFINED = "With --agent-unconfined, the agent can read and change your files, and reach your network."
_OTHER_WAYS = "Put it in a container with --agent-image, or run it with all your own rights with --agent-unconfined."


@dataclass
class _Plan:
    """What each turn is started from."""

    words: list[str]
    # The run's folder is removed once every process that holds this descriptor has ended.
    lifeline: int
    view: View | None = None
    routes: dict[Server, Connect] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)


class Host:
    def __init__(self, settings: Settings, words: Sequence[str]) -> None:
        self._settings, self._words = settings, anchored(words, Path.cwd(), os.path.exists)
        self.advice = "" if settings.agent.unconfined else " If it needs more files, give --agent-allow PATH."

    def require_usable(self) -> None:
        program = self._words[0]
        if found := shutil.which(program):
            self._words[0] = str(Path(found).absolute())
        elif Path(program).is_file():
            raise InputError(f"--agent-cmd: {program} cannot be run. Give its interpreter too, or make it executable.")
        else:
            raise InputError(f"--agent-cmd: there is no program {program!r}, here or on the PATH.")
        if sys.platform != "linux" and not self._settings.agent.unconfined:
            raise InputError(f"Only Linux can contain the agent without an image. {_OTHER_WAYS}")
        _read_allowed(self._settings.agent.allow)
        named_endpoint(self._settings)

    @asynccontextmanager
    async def opened(self, tools_port: int, notes: Notes) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            self._folder, lifeline = stack.enter_context(_folder_that_goes_with_us())
            self._plan = _Plan(self._words, lifeline)
            if self._settings.agent.unconfined:
                notes.warn(_UNCONFINED)
            else:
                await self._contain(tools_port, stack)
            yield

    async def _contain(self, tools_port: int, stack: AsyncExitStack) -> None:
        settings, plan = self._settings, self._plan
        passed = {name: os.environ[name] for name in settings.agent.env}
        paths, servers = _read_allowed(settings.agent.allow)
        servers += [Server(LOOPBACK, tools_port), *_model_servers_in(passed)]
        if endpoint := named_endpoint(settings):
            servers += servers_at(endpoint.url)
            plan.routes[Server(LOOPBACK, MODEL_PORT)] = await stack.enter_async_context(open_gateway(endpoint))
            plan.variables = gateway_variables(settings)
        plan.routes |= {server: server.connect for server in servers}
        plan.view = view_for(self._words, _inherited() | passed, paths, self._folder)
        output = Output()
        with self._folders(_Plan(["/bin/sh", "-c", ":"], plan.lifeline, plan.view, plan.routes)) as trial:
            async with trial.start({}) as process:
                status = await process.finish(b"", output)
        if status:
            raise InputError(
                f"The agent cannot be contained here. {output.stderr_tail.decode(errors='replace').strip()}. "
                f"That needs Linux 5.12 or later, with user namespaces open to you. {_OTHER_WAYS}"
            )

    @asynccontextmanager
    async def workspace(self) -> AsyncIterator[Workspace]:
        with self._folders(self._plan) as folders:
            yield folders

    @contextmanager
    def _folders(self, plan: _Plan) -> Iterator["_Folders"]:
        with tempfile.TemporaryDirectory(prefix="", dir=self._folder, ignore_cleanup_errors=True) as root:
            for name in ("work", "home", "tmp"):
                Path(root, name).mkdir()
            yield _Folders(Path(root), plan)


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


def _inherited() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ}


@contextmanager
def _folder_that_goes_with_us() -> Iterator[tuple[Path, int]]:
    """Give a folder, and a pipe whose closing removes it. Even kill -9 cannot prevent that."""
    folder = Path(tempfile.mkdtemp(prefix="")).resolve()
    remover = ["/bin/sh", "-c", 'read _; chmod -R u+rwx "$0"; rm -rf "$0"', str(folder)]
    with subprocess.Popen(remover, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True) as janitor:
        assert janitor.stdin
        yield folder, janitor.stdin.fileno()


class _Folders:
    def __init__(self, root: Path, plan: _Plan) -> None:
        self.root: PurePath = root
        self.obstacles: Sequence[str] = ()
        self._plan = plan

    async def put(self, name: str, content: bytes) -> None:
        put_file(Path(self.root, name), content)

    async def take(self, name: str) -> bytes:
        return take_file(Path(self.root, name))

    @asynccontextmanager
    async def start(self, variables: Mapping[str, str]) -> AsyncIterator[Process]:
        plan, network = self._plan, Network(self._plan.routes)
        usual = {"LANG": "C.UTF-8", "TMPDIR": str(self.root / "tmp")}
        order = supervisor.Order(
            words=plan.words,
            variables={**usual, **_inherited(), **plan.variables, **variables},
            root=str(self.root),
            folder=str(self.root / "work"),
            view=plan.view,
            addresses=network.addresses,
        )
        async with AsyncExitStack() as stack:
            ours, theirs = map(stack.enter_context, socket.socketpair())
            process = _Supervised(await _start_supervisor(theirs, plan.lifeline))
            stack.push_async_callback(process.stop)
            theirs.close()
            ours.setblocking(False)
            await asyncio.get_running_loop().sock_sendall(ours, f"{dumps(order)}\n".encode())
            wanted = 2 + len(network.addresses)
            if plan.view and len(sockets := await _receive_sockets(ours, wanted, stack)) == wanted:
                await stack.enter_async_context(network.serving(sockets))
            yield process
        self.obstacles = [
            *(f"Its connection to {each} was blocked; --agent-allow {each} allows it." for each in network.blocked),
            *(f"Its connection to {each} got no answer." for each in network.unreachable),
        ][:_MOST_OBSTACLES]


async def _start_supervisor(channel: socket.socket, lifeline: int) -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-E", "-S", "-m", supervisor.__name__, str(channel.fileno())),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # It is found from here, since reading site-packages would slow every turn.
        cwd=Path(supervisor.__file__).parents[1],
        env=_inherited(),
        pass_fds=[channel.fileno(), lifeline],
        start_new_session=True,
    )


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


class _Supervised:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout and process.stderr
        self._supervisor = process
        self._stdin, self._stdout, self._stderr = process.stdin, process.stdout, process.stderr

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
