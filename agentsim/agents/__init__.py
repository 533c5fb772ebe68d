"""The kinds of agent. A new kind is a module with a `choose` function, and a line in `_KINDS`."""

import importlib

from agentsim.agents.base import Agent
from agentsim.agents.loading import imported
from agentsim.agents.own_loop import require_one_agent
from agentsim.options.settings import Settings

# The first whose `choose(settings, supplied)` gives an agent is used.
_KINDS = (
    "attended",
    "command",
    "service",
    "python",
    "model_loop",
)


def agent_for(settings: Settings, supplied: object = None) -> Agent:
    """`supplied` is the chat model, function or graph that a user of the Python API passed, if any."""
    require_one_agent(settings, supplied)
    supplied = imported(settings.agent.name) if settings.agent.name is not None else supplied
    choices = (importlib.import_module(f"{__name__}.{kind}").choose(settings, supplied) for kind in _KINDS)
    chosen: Agent = next(agent for agent in choices if agent is not None)
    return chosen
