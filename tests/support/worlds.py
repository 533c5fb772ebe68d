"""Call the built-in tools on a world, as a model would."""

import json

from agentsim_tools import World
from agentsim_tools.registry import builtin_tools

from agentsim.environments.arguments import as_meant


class Desk:
    def __init__(self, **spec):
        self.world = World(spec)
        self.effects = []

    def outcome(self, tool, arguments):
        chosen = builtin_tools()[tool]
        return chosen.call(self.world, as_meant(arguments, chosen.spec["parameters"]), watch=True)

    def __call__(self, tool, /, **arguments):
        outcome = self.outcome(tool, arguments)
        assert outcome.ok, outcome.output
        assert builtin_tools()[tool].writes or not outcome.changes
        self.effects += outcome.effects
        return json.loads(outcome.output) if outcome.output[:1] in ("[", "{") else outcome.output

    def error(self, tool, /, **arguments):
        outcome = self.outcome(tool, arguments)
        assert not outcome.ok, outcome.output
        return outcome.output

    def last(self, kind):
        return [effect["fields"] for effect in self.effects if effect["kind"] == kind][-1]
