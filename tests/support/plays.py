"""Play many scripts of `agentsim play`, in one sandbox."""

from contextlib import asynccontextmanager

from agentsim.authoring.play import find_task, play_in
from agentsim.environments.sandbox import Sandbox, open_pool
from agentsim.runs.references import prepare
from agentsim.suite.packs import read_packs
from agentsim.suite.tasks import suite_of
from tests.support.commands import DATA

# One pair with a policy, a second turn, and worlds that differ in whether order O-2 is under dispute.
REFUNDS = DATA / "packs" / "refunds"


@asynccontextmanager
async def player(*paths, suite="core"):
    """Gives a function from a task's id and lines to what was played."""
    packs = read_packs(paths, suite)
    packs.require_sound()
    async with open_pool("process", packs.sources, print) as pool:
        sandbox = Sandbox(pool, suite_of(packs))
        specs = (await prepare(sandbox.inventory, packs, sandbox.suite, None)).specs

        async def play(task, *lines):
            remaining = iter(lines)

            async def next_line():
                return next(remaining, None)

            return await play_in(sandbox, specs, find_task(sandbox.suite.tasks, task), next_line, lambda _: None)

        yield play
