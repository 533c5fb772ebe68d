"""The conversation as a LangGraph graph. A pass through it is dear, so there is one per turn, not one per reply."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypedDict

from langchain_core.runnables.config import var_child_runnable_config
from langgraph.graph import START, StateGraph
from langgraph.types import Command
from langsmith import tracing_context

from agentsim.agents.conversation import Conversation


class _State(TypedDict):
    conversation: Conversation


async def _turn(state: _State) -> Command[Literal["turn"]] | None:
    # A user's graph would otherwise run as a part of ours, and inherit its recursion limit.
    var_child_runnable_config.set(None)
    await state["conversation"].next_turn()
    return None if state["conversation"].is_over else Command(goto="turn")


_GRAPH = StateGraph(_State).add_node("turn", _turn).add_edge(START, "turn").compile(name="agentsim")


async def converse(conversation: Conversation) -> None:
    await _GRAPH.ainvoke({"conversation": conversation}, {"recursion_limit": conversation.most_turns + 2})


@contextmanager
def langsmith_tracing(enabled: bool) -> Iterator[None]:
    """Upload to LangSmith only if asked, whatever the environment says."""
    # langchain-core raises on these two retired variables when tracing is off.
    retired = {name: os.environ.pop(name) for name in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER") if name in os.environ}
    try:
        with tracing_context(enabled=enabled):
            yield
    finally:
        os.environ.update(retired)
