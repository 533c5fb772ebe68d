"""The floor: the same requests from a bare aiohttp loop, with no tools, grading or storage."""

import asyncio
import json
import sys
from pathlib import Path

import aiohttp


async def main(path: str, url: str, at_once: str) -> None:
    tasks, finished = iter(json.loads(Path(path).read_text())), []

    async def lane(session: aiohttp.ClientSession) -> None:
        for task in tasks:
            messages = [{"role": "system", "content": task["system"]}, {"role": "user", "content": task["prompt"]}]
            while True:
                body = {"model": "m", "messages": messages, "tools": task["tools"]}
                async with session.post(f"{url}/chat/completions", json=body) as response:
                    messages.append((await response.json())["choices"][0]["message"])
                if not (calls := messages[-1].get("tool_calls")):
                    break
                messages.append({"role": "tool", "tool_call_id": calls[0]["id"], "content": "ok"})
            finished.append(len(messages))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await asyncio.gather(*(lane(session) for _ in range(int(at_once))))
    print(json.dumps({"endings": {"finished": len(finished)}}))


asyncio.run(main(*sys.argv[1:]))
