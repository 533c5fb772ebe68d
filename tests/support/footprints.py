"""The built-in twins' footprints. To write their file again: python -m tests.support.footprints"""

import asyncio

from agentsim.environments.sandbox import Sandbox, open_pool
from agentsim.formats.jsontext import fingerprint
from agentsim.runs.references import SHIPPED, footprint_of, scripts_of
from agentsim.suite.packs import read_packs
from agentsim.suite.tasks import suite_of


async def current_lines():
    lines = []
    async with open_pool("process", {}, print) as pool:
        for packs in (read_packs(), read_packs(suite="unstated")):
            suite = suite_of(packs)
            worlds = {task.twin_key: scripts_of(packs, task) for task in suite.tasks}
            found = await Sandbox(pool, suite).inventory(None, worlds)
            for key, world in worlds.items():
                footprint = footprint_of(found.played[key], [found.specs[name] for name in world.tools])
                lines.append(f"{key}\t{fingerprint(world)}\t{footprint.model_dump_json(exclude_defaults=True)}")
    return sorted(lines)


if __name__ == "__main__":
    SHIPPED.write_text("\n".join(asyncio.run(current_lines())) + "\n", encoding="utf-8")
