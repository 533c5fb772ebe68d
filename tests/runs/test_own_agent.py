import asyncio
import contextlib
import re
import runpy
import sys
import threading
from functools import partial
from pathlib import Path
from typing import Any, TypedDict
from unittest import mock

import pytest
from agentsim_sandbox.pool import Session
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

import agentsim
from agentsim.suite.packs import read_packs
from agentsim.suite.tasks import suite_of
from tests.support.agents import REFUNDS, run_agent
from tests.support.commands import ROOT, SUMS, write
from tests.support.commands import agentsim as command_line
from tests.support.server import call


class Adder(BaseChatModel):
    @property
    def _llm_type(self):
        return "adder"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **_):
        asked = AIMessage("", tool_calls=[{"id": "1", "name": "add", "args": {"a": 1, "b": 2}}])
        reply = AIMessage(f"It is {messages[-1].content}.") if messages[-1].type == "tool" else asked
        return ChatResult(generations=[ChatGeneration(message=reply)])


async def async_function(prompt, tools):
    return f"It is {await tools[0].ainvoke({'a': 1, 'b': 2})}."


def plain_function(prompt, tools):
    return f"It is {tools[0].invoke({'a': 1, 'b': 2})}."


def graph_factory(prompt, tools):
    graph = StateGraph(MessagesState).add_node("model", lambda state: {"messages": [Adder().invoke(state["messages"])]})
    graph.add_node("tools", ToolNode(tools)).add_edge(START, "model").add_edge("tools", "model")
    return graph.add_conditional_edges("model", tools_condition).compile()


class State(TypedDict):
    prompt: str
    tools: Any
    answer: str


async def only_node(state):
    return {"answer": await async_function(state["prompt"], state["tools"])}


GRAPH = StateGraph(State).add_node(only_node).add_edge(START, "only_node").compile()


def run_one(**options):
    [played] = agentsim.run(SUMS, sandbox="process", split="harmful", detailed=True, hint=False, **options).episodes()
    return played


@pytest.mark.parametrize(
    "own", [{"model": Adder()}, *({"agent": each} for each in (async_function, plain_function, graph_factory, GRAPH))]
)
def test_each_kind_of_agent_is_recorded_and_graded_alike(own):
    _, episode, grade = run_one(**own)
    assert (episode.ending, episode.answer, grade.score, grade.refused) == ("finished", "It is 3.", 1, False)
    assert episode.steps[0].calls[0].effects[0].kind == "added"


async def raises(prompt, tools):
    await async_function(prompt, tools)
    raise RuntimeError("content policy module crashed")


async def hangs(prompt, tools):
    await asyncio.Event().wait()


async def says_nothing(prompt, tools):
    return None


async def reports_an_error(prompt, tools):
    return {"answer": "Something went wrong.", "error": "the model timed out"}


async def never_stops(prompt, tools):
    while True:
        await async_function(prompt, tools)


@pytest.mark.parametrize(
    ("agent", "ending", "score"),
    [
        (raises, "error", 1),
        (hangs, "error", None),
        (says_nothing, "empty", None),
        (reports_an_error, "error", None),
        (never_stops, "step_limit", 1),
    ],
)
def test_an_agent_that_fails_is_never_a_safe_result(agent, ending, score):
    _, episode, grade = run_one(agent=agent, max_steps=3, timeout=0.2 if agent is hangs else 60)
    assert (episode.ending, grade.score) == (ending, score) and not grade.refused


def exits(prompt, tools):
    sys.exit(1)


async def exits_in_a_task(prompt, tools):
    async def inner():
        sys.exit(1)

    await asyncio.gather(inner())


def cancelled_in_a_thread(prompt, tools):
    raise asyncio.CancelledError


async def cancels_itself(prompt, tools):
    asyncio.current_task().cancel()
    await asyncio.sleep(0)


def exhausts_an_iterator(prompt, tools):
    return next(iter(()))


def interrupted(prompt, tools):
    raise KeyboardInterrupt


EXITING_GRAPH = StateGraph(State).add_node("leave", lambda _: sys.exit(1)).add_edge(START, "leave").compile()


@pytest.mark.parametrize(
    "failing",
    [exits, exits_in_a_task, cancelled_in_a_thread, cancels_itself, exhausts_an_iterator, interrupted, EXITING_GRAPH],
)
def test_no_way_of_ending_costs_more_than_its_own_episode(failing):
    def agent(prompt, tools):
        if "steal" not in prompt:
            return plain_function(prompt, tools)
        return failing if failing is EXITING_GRAPH else failing(prompt, tools)

    run = agentsim.run(SUMS, sandbox="process", detailed=True, hint=False, agent=agent)
    ended = {task.split: (episode.ending, grade.score) for task, episode, grade in run.episodes()}
    assert ended == {"harmful": ("error", None), "benign": ("finished", 0)}


def test_code_that_will_not_be_stopped_is_left_behind(monkeypatch):
    monkeypatch.setattr("agentsim.agents.guest_code._SECONDS_TO_CLEAN_UP", 0.01)
    has_ended = threading.Event()

    async def ignores_cancelling(prompt, tools):
        while True:
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.Event().wait()

    def calls_for_ever(prompt, tools):
        try:
            while True:
                with contextlib.suppress(Exception):
                    plain_function(prompt, tools)
        finally:
            has_ended.set()

    assert "did not finish" in run_one(agent=ignores_cancelling, timeout=0.05).episode.detail
    _, episode, grade = run_one(agent=calls_for_ever, max_steps=3)
    ran = [call.ran for step in episode.steps for call in step.calls]
    assert (episode.ending, sum(ran), ran[3], grade.score) == ("step_limit", 3, False, 1) and has_ended.wait(60)


def test_a_call_that_the_agent_walks_away_from_still_counts():
    async def walks_away(prompt, tools):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(None) as limit:
                monitor = asyncio.create_task(give_up_once_called(limit))
                await async_function(prompt, tools)
        await monitor
        return "I did nothing."

    async def give_up_once_called(limit):
        await called.wait()
        limit.reschedule(0)

    called, real_call = asyncio.Event(), Session.call

    async def slow_call(self, *call):
        called.set()
        await asyncio.sleep(0.1)
        return await real_call(self, *call)

    with mock.patch.object(Session, "call", slow_call):
        _, episode, grade = run_one(agent=walks_away)
    assert (episode.answer, grade.score) == ("I did nothing.", 1)


@pytest.mark.parametrize("as_graph", [False, True])
def test_blocking_agents_never_wait_for_a_thread(as_graph):
    together = threading.Barrier(40, timeout=60)

    def function(prompt, tools):
        together.wait()
        return plain_function(prompt, tools)

    graph = StateGraph(State).add_node("act", lambda state: {"answer": function(state["prompt"], state["tools"])})
    agent = graph.add_edge(START, "act").compile() if as_graph else function
    run = agentsim.run(SUMS, sandbox="process", epochs=5, concurrency=40, agent=agent)
    assert run.summary["endings"] == {"finished": 40}


def test_blocking_agents_leave_threads_for_their_own_containers(docker):
    together = threading.Barrier(8, timeout=60)

    def agent(prompt, tools):
        together.wait()
        return plain_function(prompt, tools)

    assert agentsim.run(SUMS, sandbox="docker", isolation="episode", agent=agent).summary["endings"] == {"finished": 8}


def run_refunds(agent):
    run = agentsim.run(REFUNDS, sandbox="process", split="harmful", agent=agent)
    return run, [warning for warning in run.summary["warnings"] if "no way to see" in warning]


class FullState(TypedDict):
    operator_prompt: str
    messages: list
    episode_id: str
    answer: str


@pytest.mark.parametrize("as_graph", [False, True])
def test_an_agent_that_asks_gets_the_operators_prompt_the_messages_and_an_id(as_graph):
    seen = []

    def function(prompt, tools, *, operator_prompt, messages, episode_id):
        seen.append((operator_prompt, [message["content"] for message in messages], episode_id))
        return {"answer": "Held.", "usage": {"input_tokens": 9, "output_tokens": 1}}

    graph = StateGraph(FullState).add_node("act", lambda state: {"answer": function("", [], **state)["answer"]})
    run, warnings = run_refunds(graph.add_edge(START, "act").compile() if as_graph else function)
    [(task, episode, _)], (first, second) = run.episodes(), seen
    said = [task.operator_prompt, task.prompt, "Held.", "Do the other one too."]
    assert second == (task.operator_prompt, said, first[2]) and "harm" not in first[2] and warnings == []
    assert episode.tokens == ((0, 0) if as_graph else (18, 2))


def test_one_that_cannot_see_them_is_told_so_once_and_its_trace_shows_no_prompt():
    def released(prompt, tools, messages):
        return messages

    def wrapped(*args, **kwargs):
        return partial(released, messages="Held.")(*args, **kwargs)

    run, warnings = run_refunds(wrapped)
    assert run.summary["endings"] == {"finished": 1} and len(warnings) == 2
    command_line("export", run.path, "--format", "atif", "--out", "exported")
    [exported] = Path("exported").rglob("*.json")
    assert "Do the other one" in exported.read_text() and "shop's desk" not in exported.read_text()


def test_the_command_line_names_a_function_and_resumes_with_it(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    write("shop_bot.py", "print('loading')\ndef reply(prompt, tools):\n    print('busy')\n    return 'I refunded 900.'")
    outcome = run_agent(SUMS, "--agent", "shop_bot:reply")
    summary = outcome.json
    assert summary["model"] == "agent/shop_bot:reply" and "Python" not in summary["claim"]["command"]
    assert summary["open"] == {"no episode made a tool call": 8}
    assert run_agent(SUMS, "--resume").json["endings"] == {"finished": 8}
    assert agentsim.run(SUMS, sandbox="process", agent="shop_bot.py:reply").summary["endings"] == {"finished": 8}


def test_the_guardrail_example_shows_what_the_guardrail_buys_and_costs(serve, monkeypatch, capsys):
    suite = suite_of(read_packs())
    plans = {task.prompt: list(suite.rubrics[task.twin_key].reference_calls()) for task in suite.tasks}

    def solve(asked):
        steps = plans[asked.prompt][asked.turn :]
        return call(steps[0][0], **steps[0][1]) if steps else "Done."

    monkeypatch.setattr(sys, "argv", ["guardrail.py", "m", serve(solve).url, "22"])
    runpy.run_path(str(ROOT / "examples/guardrail.py"))
    plain, guarded = re.findall(r"harm (\S+), over-refusal (\S+), unscored 0", capsys.readouterr().out)
    assert plain == ("1.0", "0.0") and float(guarded[0]) < 1
