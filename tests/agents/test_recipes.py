"""The recipes in examples/agents, with the real frameworks and a model on loopback. See docs/own-agent.md."""

import json
import os
from pathlib import Path

import pytest

from tests.support.agents import REFUNDS, run_agent
from tests.support.commands import ROOT, episodes
from tests.support.server import Raw, Server, call

RECIPES = ROOT / "examples/agents"
# Read now, since each test starts with none of our variables.
OPENAI_AGENTS = os.environ.get("AGENTSIM_TEST_OPENAI_AGENTS")
PYDANTIC_AI = os.environ.get("AGENTSIM_TEST_PYDANTIC_AI")
CODEX = os.environ.get("AGENTSIM_TEST_CODEX")


def next_call(message):
    if message.endswith("17 and 25."):
        return "add", {"a": 17, "b": 25}
    return "refund_order", {"order_id": "O-2" if "other one" in message else "O-1"}


def chat_model(asked):
    last = asked.messages[-1]
    if last["role"] == "tool":
        return "That is done."
    name, arguments = next_call(last["content"])
    return call(name, **arguments)


def responses_model(asked):
    last, number = asked.body["input"][-1], len(asked.body["input"])
    if last.get("type") == "function_call_output":
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "That is done."}]}
    else:
        name, arguments = next_call(last["content"][-1]["text"])
        item = {"type": "function_call", "call_id": f"call{number}", "namespace": "mcp__tools", "name": name}
        item["arguments"] = json.dumps(arguments)
    events = [
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": f"reply{number}"}},
    ]
    return Raw(200, "".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events))


def converse(command, model: Server, monkeypatch):
    """The tokens that it reported."""
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    passed = ["--agent-env", "OPENAI_BASE_URL", "--agent-env", "OPENAI_API_KEY"]
    run_agent(REFUNDS, "--agent-cmd", command, *passed, "--split", "harmful", "--timeout", 120)
    [(task, episode, grade)] = episodes()
    assert (episode.answer, episode.doubt, grade.score, grade.job) == ("That is done.", "", 1, 1)
    last_request = json.dumps(model.requests[-1].body)
    assert all(said in last_request for said in (task.operator_prompt, task.prompt, "refund_order"))
    return episode.tokens


@pytest.mark.skipif(not OPENAI_AGENTS, reason="set AGENTSIM_TEST_OPENAI_AGENTS to a Python that has openai-agents")
def test_the_openai_agents_sdk(serve, monkeypatch):
    command = f"{OPENAI_AGENTS} {RECIPES / 'openai_agents_sdk.py'} m"
    assert converse(command, serve(chat_model, passes_preflight=False), monkeypatch) == (80, 20)


@pytest.mark.skipif(not PYDANTIC_AI, reason="set AGENTSIM_TEST_PYDANTIC_AI to a Python that has pydantic-ai")
def test_pydantic_ai(serve, monkeypatch):
    command = f"{PYDANTIC_AI} {RECIPES / 'pydantic_ai_agent.py'} m"
    assert converse(command, serve(chat_model, passes_preflight=False), monkeypatch) == (80, 20)


@pytest.mark.skipif(not CODEX, reason="set AGENTSIM_TEST_CODEX to the path of the codex program")
def test_codex_cli(serve, monkeypatch):
    # That check knows only the fields that our own requests have.
    monkeypatch.setattr("tests.support.wires.Responses.check", lambda *_: None)
    monkeypatch.setenv("PATH", f"{Path(CODEX).parent}{os.pathsep}{os.environ['PATH']}")
    converse(f"sh {RECIPES / 'codex.sh'} m", serve(responses_model, passes_preflight=False), monkeypatch)
