"""The harness's side of a contained program's network: it names hosts, carries what is allowed, and sees the rest.

No proxy is set for the program, so this holds for any client. Each name that it looks up gets a made-up address.
"""

import asyncio
import http.client
import socket
import struct
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from agentsim.agents.programs.base import Connect
from agentsim.environments.mcp_http import LOOPBACK
from agentsim.models.endpoints import basic_login

# This range is reserved for tests, so no real host is in it.
_FIRST_MADE_UP = IPv4Address("198.18.0.1")
_WEB_PORTS = {"http": 80, "https": 443}
_CONNECT_SECONDS = 15
_MOST_OBSTACLES = 5
_TCP, _ACK, _LISTENING = 6, 0x10, "0A"


class Server(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_local(self) -> bool:
        with suppress(ValueError):
            return ip_address(self.host).is_loopback or ip_address(self.host).is_unspecified
        return f".{self.host}".endswith(".localhost")

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        proxy = getproxies().get("http" if self.port == _WEB_PORTS["http"] else "https")
        if self.is_local or not proxy or proxy_bypass(str(self)):
            return await asyncio.wait_for(asyncio.open_connection(*self), _CONNECT_SECONDS)
        return await asyncio.open_connection(sock=await asyncio.to_thread(self._tunnel_through, proxy))

    def _tunnel_through(self, proxy: str) -> socket.socket:
        parts = urlsplit(proxy if "://" in proxy else f"http://{proxy}")
        login = basic_login(parts)
        with closing(http.client.HTTPConnection(parts.hostname or "", parts.port, _CONNECT_SECONDS)) as tunnel:
            tunnel.set_tunnel(*self, {"Proxy-Authorization": f"Basic {login}"} if login else {})
            tunnel.connect()
            connected: socket.socket = tunnel.sock.dup()
            return connected


def servers_at(address: str) -> list[Server]:
    """Read a URL, HOST:PORT or HOST. A bare host means the web's ports, or on this machine every open port."""
    parts = urlsplit(address if "://" in address else f"//{address}")
    host, port = (parts.hostname or "").encode("idna").decode(), parts.port or _WEB_PORTS.get(parts.scheme)
    if not host or not all(each.isalnum() or each in ".-_:" for each in host):
        raise ValueError("it is no host")
    if port:
        return [Server(host, port)]
    return [Server(host, each) for each in (_open_ports() if Server(host, 0).is_local else _WEB_PORTS.values())]


def _open_ports() -> set[int]:
    rows = (line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines())
    return {int(row[1].rpartition(":")[2], 16) for row in rows if row[3] == _LISTENING}


class Network:
    """The network of one turn. `routes` says where each server that the program may reach really is."""

    def __init__(self, routes: Mapping[Server, Connect]) -> None:
        self._made_up: dict[str, str] = {}
        self._routes = {(self._address_of(each.host), each.port): (each, connect) for each, connect in routes.items()}
        self.addresses = list(self._routes)
        self._tried: dict[tuple[str, int], None] = {}
        self._answered: set[tuple[str, int]] = set()
        self._carrying: set[asyncio.Task[None]] = set()
        # The servers that were allowed, and that did not answer when last tried.
        self._unreachable: set[Server] = set()

    @property
    def obstacles(self) -> list[str]:
        """Say which connections were made in vain. One to a server that the program itself then started was not."""
        names = {address: name for name, address in self._made_up.items()}
        served = {*self._answered, *self._routes}
        # A client may try IPv6 first, and then be served over IPv4.
        served |= {("::1", port) for address, port in self._answered if address == LOOPBACK}
        blocked = [Server(names.get(host, host), port) for host, port in self._tried if (host, port) not in served]
        said = [f"Its connection to {each} was blocked; --agent-allow {each} allows it." for each in blocked]
        said += [f"Its connection to {each} got no answer." for each in self._unreachable]
        return said[:_MOST_OBSTACLES]

    @asynccontextmanager
    async def serving(self, sockets: Iterable[socket.socket]) -> AsyncIterator[None]:
        """Take over the sockets that `namespaces.open_network` made."""
        loop, (names, watcher, *listeners) = asyncio.get_running_loop(), sockets
        async with AsyncExitStack() as stack:
            for each, read in ((names, self._answer_lookups), (watcher, self._note_handshakes)):
                each.setblocking(False)
                loop.add_reader(each, read, each)
                stack.callback(loop.remove_reader, each)
            for listener, route in zip(listeners, self._routes.values(), strict=True):
                server = await asyncio.start_server(partial(self._accept, *route), sock=listener)
                stack.callback(server.close)
            try:
                yield
            finally:
                self._note_handshakes(watcher)
                for task in self._carrying:
                    task.cancel()

    def _address_of(self, host: str) -> str:
        if Server(host, 0).is_local and ":" not in host and not host.startswith("127."):
            return LOOPBACK
        with suppress(ValueError):
            return str(ip_address(host))
        return self._made_up.setdefault(host.rstrip("."), str(_FIRST_MADE_UP + len(self._made_up)))

    def _answer_lookups(self, names: socket.socket) -> None:
        """Answer one DNS query: an A record with the made-up address, and no record of any other type."""
        with suppress(OSError, IndexError, ValueError):
            query, asker = names.recvfrom(512)
            labels, end = [], 12
            while size := query[end]:
                labels.append(query[end + 1 : end + 1 + size].decode("ascii").lower())
                end += size + 1
            question = query[12 : end + 5]
            wants_ipv4 = question.endswith(b"\0\1\0\1")
            reply = query[:2] + struct.pack(">5H", 0x8180, 1, wants_ipv4, 0, 0) + question
            if wants_ipv4:
                address = self._address_of(".".join(labels))
                reply += struct.pack(">3HIH", 0xC00C, 1, 1, 60, 4) + socket.inet_aton(address)
            names.sendto(reply, asker)

    def _note_handshakes(self, watcher: socket.socket) -> None:
        with suppress(BlockingIOError):
            while packet := watcher.recv(60):
                if packet[0] >> 4 == 6:
                    protocol, source, target, segment = packet[6], packet[8:24], packet[24:40], packet[40:]
                else:
                    protocol, source, target, segment = packet[9], packet[12:16], packet[16:20], packet[20:]
                source_port, target_port, flags = struct.unpack_from(">HH9xB", segment)
                if protocol == _TCP and flags & _ACK:
                    self._answered.add((str(ip_address(source)), source_port))
                elif protocol == _TCP:
                    self._tried[str(ip_address(target)), target_port] = None

    def _accept(
        self, server: Server, connect: Connect, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        async def carry() -> None:
            try:
                far_reader, far_writer = await connect()
            except (OSError, http.client.HTTPException):
                self._unreachable.add(server)
                return
            self._unreachable.discard(server)
            with suppress(OSError), closing(far_writer):
                await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))

        self._carrying.add(task := asyncio.create_task(carry()))
        task.add_done_callback(self._carrying.discard)
        task.add_done_callback(lambda _: writer.close())


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while data := await reader.read(1 << 16):
        writer.write(data)
        await writer.drain()
    writer.write_eof()
