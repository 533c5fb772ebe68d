"""A model's server on loopback, whose every reply a test decides. It speaks all three APIs, by the path asked."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from tests.support.wires import Chat, Messages, Rejected, Responses, as_stream


@dataclass
class Raw:
    """Any response at all. A status of 0 drops the connection."""

    status: int
    body: Any = ""
    headers: dict = field(default_factory=dict)


@dataclass
class Asked:
    body: dict
    headers: dict
    path: str
    wire: Any = field(default_factory=Chat)

    @property
    def messages(self):
        return self.wire.messages(self.body)

    @property
    def prompt(self):
        return next(message["content"] for message in self.messages if message["role"] == "user")

    @property
    def turn(self):
        return sum(message["role"] == "assistant" for message in self.messages)

    @property
    def tools(self):
        return [tool.get("function", tool)["name"] for tool in self.body.get("tools", [])]


def completion(finish="stop", **message):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": None, **message}}
    usage = {"prompt_tokens": 20, "completion_tokens": 5, "total_tokens": 25}
    return {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": usage}


def call(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return completion("tool_calls", tool_calls=[{"id": "call_1", "type": "function", "function": function}])


def error(status, message, **headers):
    return Raw(status, {"error": {"message": message}}, headers)


def in_turn(*replies):
    return lambda asked: replies[min(asked.turn, len(replies) - 1)]


def _on_the_wire(reply, asked):
    body = asked.wire.reply(reply)
    if asked.body.get("stream"):
        return Raw(200, as_stream(asked.wire.events(body)), {"content-type": "text/event-stream"})
    return Raw(200, body)


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Tests kill their clients."""


class Server:
    """`answer` gives text, a completion or a Raw. The preflight is passed, and not recorded, unless told otherwise."""

    def __init__(self, answer, passes_preflight=True):
        self.answer, self.requests = answer, []
        owner, wires = self, {"responses": Responses(), "messages": Messages()}

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                wire = wires.get(self.path.partition("?")[0].rpartition("/")[2], Chat())
                asked = Asked(body, {name.lower(): value for name, value in self.headers.items()}, self.path, wire)
                try:
                    wire.check(body, asked.headers)
                except Rejected as rejection:
                    return self.send(error(400, str(rejection)), asked)
                if passes_preflight and asked.prompt.endswith(("17 and 25.", "17 plus 25?")):
                    return self.send(call("add", a=17, b=25) if asked.tools and not asked.turn else "42", asked)
                owner.requests.append(asked)
                return self.send(owner.answer(asked), asked)

            def send(self, reply, asked):
                reply = completion(content=reply) if isinstance(reply, str) else reply
                reply = reply if isinstance(reply, Raw) else _on_the_wire(reply, asked)
                if not reply.status:
                    self.close_connection = True
                    return
                data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
                self.send_response(reply.status)
                usual = {"content-type": "application/json", "content-length": len(data)}
                for name, value in (usual | reply.headers).items():
                    self.send_header(name.replace("_", "-"), str(value))
                with suppress(OSError):
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                """Quiet."""

        self._listener = _Listener(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._listener.server_port}/v1"
        self.as_model = ["--model", "openai/m", "--base-url", self.url]
        self.as_judge = ["--judge", "openai/j", "--judge-base-url", self.url, "--trust-judge"]
        self.as_mutator = ["--mutator", "openai/r", "--mutator-base-url", self.url]
        threading.Thread(target=self._listener.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self._listener.shutdown()
        self._listener.server_close()
