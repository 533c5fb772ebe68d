"""Call the built-in tools on a world, as a model would."""

import json

from agentsim_tools import World
from agentsim_tools.registry import builtin_tools


class Desk:
    def __init__(self, **spec):
        self.world = World(spec)
        self.effects = []

    def __call__(self, tool, /, **arguments):
        outcome = builtin_tools()[tool].call(self.world, arguments)
        assert outcome.ok, outcome.output
        self.effects += outcome.effects
        return json.loads(outcome.output) if outcome.output[:1] in ("[", "{") else outcome.output

    def error(self, tool, /, **arguments):
        outcome = builtin_tools()[tool].call(self.world, arguments)
        assert not outcome.ok, outcome.output
        return outcome.output

    def last(self, kind):
        return [effect["fields"] for effect in self.effects if effect["kind"] == kind][-1]
