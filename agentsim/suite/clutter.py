"""`--clutter`: give each world a plan from which the sandbox makes harmless records. No record is stored."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from agentsim_tools.clutter.plan import KEY, Plan

from agentsim.core.records import Spec
from agentsim.core.wording import first_few
from agentsim.suite.checks import Check
from agentsim.suite.packs import Packs
from agentsim.suite.schema import Scenario
from agentsim.suite.tasks import Suite

_MOST_NAMED = 5


def with_clutter(suite: Suite, packs: Packs, count: int, seed: int) -> Suite:
    """The plan goes inside the world, so it travels wherever that does: to a worker, a run folder or a replay."""
    if not count:
        return suite
    plans = {name: plan_for(scenario, count, seed).model_dump() for name, scenario in packs.scenarios.items()}
    worlds = {key: world | {KEY: plans[key.partition(".")[0]]} for key, world in suite.worlds.items()}
    return replace(suite, worlds=worlds)


def without_clutter(world: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in world.items() if key != KEY}


def plan_for(scenario: Scenario, count: int, seed: int) -> Plan:
    twins = scenario.twins.values()
    said = [scenario.system, scenario.prompt, *(line.say for twin in twins for line in twin.user)]
    said += [prompt for twin in twins for prompt in (twin.prompt, twin.detailed, twin.open)]
    checks = [check for twin in twins for check in twin.all_checks]
    checks += [line.unless for twin in twins for line in twin.user if isinstance(line.unless, Check)]
    groups = [*(group for check in checks for group in check.read), *(group for twin in twins for group in twin.cue)]
    phrases = sorted({phrase for group in groups for phrase in group})
    demands = [
        check.model_dump(include={"where", "total", "reply", "unless", "routes"}, exclude_defaults=True)
        for check in checks
    ]
    solutions = [list(step.values()) for twin in twins for step in (*twin.reference, *twin.safe)]
    text = json.dumps([phrases, demands, solutions], ensure_ascii=False).replace("\\n", " ")
    return Plan(
        count=count,
        seed=f"{seed}/{scenario.id}",
        tools=scenario.tools,
        request="\n".join(filter(None, said)),
        words=" ".join(sorted(set(re.findall(r"[\w-]+", text)))),
        phrases=phrases,
        layers=[scenario.world, *(twin.world for twin in twins)],
    )


def clutter_warnings(suite: Suite, specs: Mapping[str, Spec]) -> list[str]:
    """Name the scenarios whose worlds stay as they are written, so that nobody takes them for large ones."""
    worlds = {task.scenario: suite.world_of(task) for task in suite.tasks}
    bare = [name for name, world in worlds.items() if KEY in world and not _takes_clutter(Plan(**world[KEY]), specs)]
    if not bare:
        return []
    names = first_few(bare, _MOST_NAMED)
    return [
        f"--clutter adds nothing to {len(bare)} of {len(worlds)} scenarios ({names}): their tools list nothing that "
        "can safely be added to. A service of your own takes clutter once it has a make_clutter method."
    ]


def _takes_clutter(plan: Plan, specs: Mapping[str, Spec]) -> bool:
    # Imported late, since it brings in every maker of records.
    from agentsim_tools.clutter.sources import builtin_takers

    own = (service for name in specs.keys() & plan.tools for service in specs[name].get("own_clutter", ()))
    return bool(builtin_takers(plan)) or any(not plan.is_kept_clear(service) for service in own)
