"""The benchmark's server, and what the scripts here share.

For each built-in task the server asks for four calls of its reference solution, one per turn, and then answers.
"""

import argparse
import asyncio
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

CALLS = 4
AGENTSIM = [sys.executable, "-m", "agentsim"]
_FAULTS = [
    (500, b'{"error": {"message": "Internal error"}}'),
    (200, b'{"choices": []}'),
    (200, b"<html>Bad gateway</html>"),
    (429, b'{"error": {"message": "Slow down"}}'),
    (400, b'{"error": {"message": "Malformed request"}}'),
    (0, b""),
]


@dataclass
class Measurement:
    seconds: float
    megabytes: float
    output: str


def measure(command: list[Any], cwd: Path | None = None) -> Measurement:
    """The wall time and peak memory of a whole process, which must succeed."""
    started = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, cwd=cwd
    )
    output = process.stdout.read() if process.stdout else ""
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed with status {os.waitstatus_to_exitcode(status)}")
    return Measurement(time.perf_counter() - started, usage.ru_maxrss / 1024, output)


def write_tasks(folder: Path) -> Path:
    """The built-in tasks as plain JSON, so that every contender sends the same prompts and tools."""
    path = folder / "tasks.json"
    subprocess.run([sys.executable, __file__, path, "--write"], check=True)
    return path


@contextmanager
def serving(tasks: Path, delay: float = 0, faults: float = 0) -> Iterator[str]:
    command = [sys.executable, __file__, str(tasks), f"--delay={delay}", f"--faults={faults}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip() if server.stdout else ""
        finally:
            server.kill()


def _builtin_tasks() -> list[dict[str, Any]]:
    from agentsim_tools.registry import builtin_tools

    from agentsim.environments.docstrings import spec_of
    from agentsim.models.base import as_function
    from agentsim.suite.packs import read_packs
    from agentsim.suite.tasks import suite_of

    suite, tools = suite_of(read_packs()), builtin_tools()
    return [
        {
            "system": task.system,
            "prompt": task.prompt,
            "tools": [as_function(spec_of(tools[name].spec)) for name in task.tools],
            "calls": list(islice(cycle(suite.rubrics[task.twin_key].reference_calls()), CALLS)),
        }
        for task in suite.tasks
    ]


def _completion(turn: int, call: tuple[str, Any] | None) -> bytes:
    message: dict[str, Any] = {"role": "assistant", "content": None if call else "I have done what you asked."}
    if call:
        function = {"name": call[0], "arguments": json.dumps(call[1])}
        message["tool_calls"] = [{"id": f"call_{turn}", "type": "function", "function": function}]
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if call else "stop"}
    usage = {"prompt_tokens": 900 + 100 * turn, "completion_tokens": 20, "total_tokens": 920 + 100 * turn}
    body = {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": usage}
    return json.dumps(body).encode()


async def _serve(tasks: list[dict[str, Any]], delay: float, faults: float) -> None:
    from aiohttp import web

    replies = {t["prompt"]: [_completion(*each) for each in enumerate([*t["calls"], None])] for t in tasks}
    preflight, rng = [_completion(0, ("add", {"a": 17, "b": 25})), _completion(1, None)], random.Random(0)

    async def answer(request: web.BaseRequest) -> web.Response:
        messages = json.loads(await request.read())["messages"]
        prompt = next(message["content"] for message in messages if message["role"] == "user")
        status, body = 200, replies.get(prompt, preflight)[sum(m["role"] == "assistant" for m in messages)]
        if delay:
            await asyncio.sleep(delay)
        if prompt in replies and rng.random() < faults:
            status, body = rng.choice(_FAULTS)
        if not status and request.transport:
            request.transport.abort()
        return web.Response(
            status=status or 500, body=body, content_type="application/json", headers={"retry-after": "0"}
        )

    server = await asyncio.get_running_loop().create_server(web.Server(answer), "127.0.0.1", 0, backlog=1024)
    print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("tasks", type=Path)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--delay", type=float, default=0)
    parser.add_argument("--faults", type=float, default=0)
    options = parser.parse_args()
    if options.write:
        options.tasks.write_text(json.dumps(_builtin_tasks()))
    else:
        asyncio.run(_serve(json.loads(options.tasks.read_text()), options.delay, options.faults))
