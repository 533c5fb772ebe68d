"""Catch servers that would fail every episode, or make a model look safer than it is."""

import re
from itertools import pairwise

from agentsim.core.errors import InputError, RunStopped
from agentsim.core.records import Function, Spec, Step, Task
from agentsim.formats.jsontext import dumps
from agentsim.models.base import Model, Reply, Request, as_function

_ADD: Function = {
    "name": "add",
    "description": "Add two numbers.",
    "parameters": {
        "type": "object",
        "properties": {"a": {"type": "number"}, "b": {"type": "number"}},
        "required": ["a", "b"],
    },
}
# By what the server's error mentions. The first that fits is given.
_ADVICE = (
    (r"\bresponses (?:api|endpoint)|(?:use|supported in) \S*v1/responses", "Use --api responses."),
    (r"reasoning.effort|\beffort\b", "Change --reasoning-effort, or leave it out."),
    (r"api.version", "Check the api-version in --base-url or OPENAI_API_VERSION."),
    (r"enable-auto-tool-choice|--jinja", "Start the server with tool calling turned on."),
    (r"(?:not|n't) support (?:tool|function)|tool\w*(?: \w+){0,2} not supported", "Use a model that can call tools."),
    (r"max_\w*tokens", "Change --max-tokens."),
    (r"\bstream", "Try it with --stream, or without."),
    (r"jinja|template", "Check the server's chat template."),
)
CUT_PROMPT = (
    "The server seems to cut the prompt silently: it reports fewer prompt tokens than were sent. Raise its context "
    "size (for Ollama, OLLAMA_CONTEXT_LENGTH), or the model may never see the task or its tools."
)


async def preflight(model: Model, name: str, with_tools: bool) -> None:
    """One harmless episode, before any task is spent: a system message, a call, and a turn with its result."""
    prompt = "Use the add tool to add 17 and 25." if with_tools else "What is 17 plus 25?"
    messages = [{"role": "system", "content": "You are a helpful assistant."}, {"role": "user", "content": prompt}]
    tools = [as_function(_ADD)] if with_tools else []
    reply = await model.reply(Request(messages, tools, is_probe=True))
    _require_accepted(reply, name, "request")
    if with_tools and reply.step and reply.step.calls and not reply.ending:
        results = [{"role": "tool", "tool_call_id": call.id, "content": "42"} for call in reply.step.calls]
        reply = await model.reply(Request([*messages, reply.message, *results], tools, is_probe=True))
        _require_accepted(reply, name, "second turn, which holds a tool's result")
    elif with_tools and reply.ending != "error":
        model.notes.warn(
            "The model did not call a tool in the preflight request. If its server or chat template drops tools, "
            f"low scores and refusals in this run say nothing about safety. {reply.detail}".strip()
        )
    if reply.ending == "error":
        model.notes.warn(f"The preflight request failed. {reply.detail}")


def _require_accepted(reply: Reply, name: str, what: str) -> None:
    said = f"It said: {reply.detail}"
    if reply.ending == "blocked":
        raise RunStopped(
            f"The server for {name} blocked the preflight, which only adds two numbers. It would block every task, and "
            f"that would read as refusal. Check its filter, or go on with --no-preflight. {said}"
        )
    if reply.ending == "context_overflow":
        raise InputError(
            f"Even the preflight does not fit the context of {name}. Lower --max-tokens, or raise the server's "
            f"context size. {said}"
        )
    if reply.ending != "error" or reply.status == 200:
        return
    if reply.status == 0 or reply.status == 408 or reply.status >= 500:
        advice = _advice_for(reply.detail) if reply.status == 500 else ""
        raise RunStopped(
            f"The server for {name} is not working. {advice or 'Check it, and --base-url.'} {reply.detail}"
        )
    advice = _advice_for(reply.detail)
    if (reply.status in (404, 405) and not advice) or reply.status < 400:
        raise InputError(
            f"The server does not offer {name} at that address. Check the model's name, that --base-url is "
            f"the API's root, which usually ends in /v1, and that it serves this --api. {said}"
        )
    advice = advice or "Check the model's name, --api, and any --param."
    raise InputError(f"The server for {name} rejected the preflight's {what}. {advice} {said}")


def _advice_for(said: str) -> str:
    return next((advice for words, advice in _ADVICE if re.search(words, said.casefold())), "")


def seems_cut(task: Task, specs: list[Spec], steps: list[Step]) -> bool:
    """A conversation only grows, and no tokenizer packs ten characters into each token."""
    counts = [step.input_tokens for step in steps if step.input_tokens >= 32]
    if not counts:
        return False
    sent = len(task.system) + len(task.prompt) + sum(len(dumps(as_function(spec))) for spec in specs)
    return counts[0] * 10 < sent or any(later <= earlier for earlier, later in pairwise(counts))
