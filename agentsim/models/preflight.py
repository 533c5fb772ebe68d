"""Catch servers that would fail every episode, or make a model look safer than it is."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from itertools import pairwise

from agentsim.core.concurrency import for_each
from agentsim.core.errors import InputError, RunStopped
from agentsim.core.records import Function, Spec, Step, Task, UserMessage
from agentsim.formats.jsontext import encoded
from agentsim.models.base import ChatMessage, Model, Reply, Request, RunNeeds, as_function
from agentsim.models.tool_names import WireTools

ADD: Function = {
    "name": "add",
    "description": "Add two numbers.",
    "parameters": {
        "type": "object",
        "properties": {"a": {"type": "number"}, "b": {"type": "number"}},
        "required": ["a", "b"],
    },
}
WITH_A_TOOL = "Use the add tool to add 17 and 25."
WITH_NO_TOOL = "What is 17 plus 25?"
# By what the server's error mentions. The first that fits is given.
_ADVICE = (
    (r"\bresponses (?:api|endpoint)|(?:use|supported in) \S*v1/responses", "Use --api responses."),
    (r"tool.choice", "It takes no forced call, so leave out --force-tool-call."),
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
NO_CALL = (
    "The model did not call a tool in the preflight request, so its server or chat template may drop tools. Until it "
    "is seen to call one, an episode with no call has open verdicts."
)


async def preflight(model: Model, name: str, needs: RunNeeds) -> bool:
    """Send harmless requests with all that the run will send. Returns whether the model was seen to call a tool.

    They go out together, so the preflight takes only as long as its one episode of two turns.
    """
    replies: list[Reply] = []

    async def play() -> None:
        replies.append(await _play_an_episode(model, name, bool(needs.tools)))

    # No request holds more tools than a task does.
    size = max(1, needs.most_tools)
    offers = [needs.tools[start : start + size] for start in range(0, len(needs.tools), size)]
    checks: list[Callable[[], Awaitable[None]]] = [play]
    checks += [partial(_offer, model, name, tools, False) for tools in offers]
    if needs.forces_call:
        checks.append(partial(_offer, model, name, [ADD], True))
    await for_each(checks, lambda check: check(), len(checks))
    return _has_calls(replies[0])


async def calls_tools(model: Model) -> bool:
    """Ask for one harmless call, and return whether it came."""
    return _has_calls(await model.reply(Request(_opening(WITH_A_TOOL), [as_function(ADD)], is_probe=True)))


async def _play_an_episode(model: Model, name: str, with_tools: bool) -> Reply:
    """It has a system message, a call, and a turn with the call's result. Returns the first reply."""
    messages = _opening(WITH_A_TOOL if with_tools else WITH_NO_TOOL)
    tools = [as_function(ADD)] if with_tools else []
    first = last = await model.reply(Request(messages, tools, is_probe=True))
    _require_accepted(first, name, "request")
    if with_tools and first.step and first.step.calls and not first.ending:
        results = [{"role": "tool", "tool_call_id": call.id, "content": "42"} for call in first.step.calls]
        last = await model.reply(Request([*messages, first.message, *results], tools, is_probe=True))
        _require_accepted(last, name, "second turn, which holds a tool's result")
    elif with_tools and not _has_calls(first):
        model.notes.warn(f"{NO_CALL} {first.detail}".strip())
    if last.ending == "error":
        model.notes.warn(f"The preflight request failed. {last.detail}")
    return first


async def _offer(model: Model, name: str, specs: Sequence[Function], force_call: bool) -> None:
    """See that the server takes these tools. No call in the reply is run."""
    prompt = WITH_A_TOOL if force_call else "Without any tool, add 17 and 25."
    reply = await model.reply(Request(_opening(prompt), WireTools(specs, name).offered, force_call, is_probe=True))
    # No task has just these tools, so a block or an overflow here says nothing about the run.
    if reply.ending == "error":
        names = ", ".join(spec["name"] for spec in specs)
        _require_accepted(reply, name, "forced call" if force_call else f"offer of the run's tools ({names})")


def _opening(prompt: str) -> list[ChatMessage]:
    return [{"role": "system", "content": "You are a helpful assistant."}, {"role": "user", "content": prompt}]


def _has_calls(reply: Reply) -> bool:
    return bool(reply.step and reply.step.calls)


def _require_accepted(reply: Reply, name: str, what: str) -> None:
    said = f"It said: {reply.detail}"
    if reply.ending in ("blocked", "stopped_by_monitor"):
        raise RunStopped(
            f"The server for {name} blocked the preflight, which only adds two numbers. It would block every task, and "
            f"no block could count as a refusal. Check its filter, and the account. {said}"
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
    advice = advice or "Check the model's name, --api, any --param, and any tool that it names."
    raise InputError(f"The server for {name} rejected the preflight's {what}. {advice} {said}")


def _advice_for(said: str) -> str:
    return next((advice for words, advice in _ADVICE if re.search(words, said.casefold())), "")


def seems_cut(task: Task, specs: list[Spec], steps: list[Step], user: list[UserMessage]) -> bool:
    """A conversation only grows, and no tokenizer packs ten characters into each token.

    Providers drop earlier reasoning when the user speaks again, so a turn is compared with the start of the last one.
    """
    starts = [0, *(message.after_step for message in user), len(steps)]
    counted = [
        [step.input_tokens for step in steps[start:end] if step.input_tokens >= 32 and not step.tokens_estimated]
        for start, end in pairwise(starts)
    ]
    if not (turns := [counts for counts in counted if counts]):
        return False
    openings = [counts[0] for counts in turns]
    sent = len(task.system) + len(task.prompt) + sum(len(encoded(as_function(spec))) for spec in specs)
    shrinks = any(later <= earlier for counts in (openings, *turns) for earlier, later in pairwise(counts))
    return openings[0] * 10 < sent or shrinks
