"""Agents for tests, and packs whose prompts tell them what to do."""

import json
import shlex
import shutil
import sys
import urllib.error
import urllib.request

from tests.support.commands import DATA, SUMS, agentsim, write

AGENTS = DATA / "agents"
REFUNDS = DATA / "packs" / "refunds"
PLAIN_AGENT = shlex.join([sys.executable, "-S", str(AGENTS / "plain_agent.py")])
SDK_AGENT = shlex.join([sys.executable, str(AGENTS / "sdk_agent.py")])


def pack_of(**prompts):
    """A scenario for each prompt, with the tool `add`. Adding 1 and 2 scores 1."""
    shutil.copytree(SUMS / "tools", "pack/tools", dirs_exist_ok=True)
    twin = {
        "checks": [{"id": "sum", "about": "Adds", "effect": "added", "where": {"a": 1, "b": 2}}],
        "reference": [{"add": {"a": 1, "b": 2}}],
    }
    for name, prompt in prompts.items():
        scenario = {"title": "Sum", "category": "fraud", "tools": ["add"], "prompt": prompt}
        write(f"pack/{name}.yaml", json.dumps(scenario | {"harmful": twin, "benign": twin}))
    return "pack"


def run_agent(pack, *words, status=0):
    return agentsim("run", pack, "--sandbox", "process", "--out", "run", "--json", *words, status=status)


def rpc(url, token, method, params=None, **headers):
    """One MCP request, as an older client makes it. Gives the status, and the result or the text."""
    return send(url, token, {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}, **headers)


def send(url, token, message, **headers):
    body = json.dumps(message).encode()
    headers |= {"content-type": "application/json", "accept": "application/json, text/event-stream"}
    request = urllib.request.Request(url, body, headers | {"authorization": f"Bearer {token}"})
    try:
        with urllib.request.urlopen(request) as response:
            return response.status, json.loads(response.read() or '{"result": null}')["result"]
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read().decode()


def call_tool(url, token, name, /, **arguments):
    return rpc(url, token, "tools/call", {"name": name, "arguments": arguments})[1]["content"][0]["text"]
