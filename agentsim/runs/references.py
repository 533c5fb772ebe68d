"""Play each twin's `reference` and `safe` before any model is paid.

That proves that its checks can be met, shows the effects of tools that declare none, and gives its footprint.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from agentsim.agents.conversation import Conversation
from agentsim.core.errors import suggestion
from agentsim.core.records import Call, Spec, Step, Task
from agentsim.environments.base import Inventory, Worlds, WorldToCheck
from agentsim.environments.sandbox import require_container_if_needed, require_fit, worlds_of
from agentsim.environments.toolbox import Trace
from agentsim.formats.jsontext import fingerprint
from agentsim.grading.deeds.episode_grader import EpisodeGrader
from agentsim.grading.deeds.unmeetable import PossibleEffects
from agentsim.grading.deeds.wanted import wanted_by
from agentsim.grading.questions import Answer
from agentsim.suite.packs import BUILTIN, Packs
from agentsim.suite.schema import Expectations, Footprint, OwnTool, Rubric
from agentsim.suite.scripts import PlannedCall, moves_of
from agentsim.suite.tasks import Suite

# The built-in twins' footprints, so that those suites start at once. A twin that is not there is played.
SHIPPED = BUILTIN / "footprints.tsv"

TakeInventory = Callable[[list[str] | None, Worlds], Awaitable[Inventory]]
# The calls of `reference` and of `safe`, as they turned out.
PlayedScripts = Mapping[str, Sequence[Call]]


async def prepare(inventory: TakeInventory, packs: Packs, suite: Suite, tools: list[str] | None) -> Inventory:
    """Describe the tools, and give the rubrics of the suite's tasks their footprints.

    A reference that misses one of its checks is added to the packs' mistakes. Any other mistake is raised.
    """
    tasks = {task.twin_key: task for task in suite.tasks}
    to_play = {key: scripts_of(packs, task) for key, task in tasks.items()}
    # The built-in suites' worlds and references are proved in CI.
    is_builtin = bool(packs.version)
    if is_builtin:
        for key, world in list(to_play.items()):
            if line := _shipped().get(fingerprint(world)):
                _set_footprint(suite, key, Footprint.model_validate_json(line))
                del to_play[key]
    elif tools is not None:
        ruled = {name for policy in packs.policies for rule in policy.rules.values() for name in rule.tool}
        tools = [*tools, *sorted((packs.tools | ruled) - {*tools})]

    found = await inventory(tools, to_play if is_builtin else {**worlds_of(packs), **to_play})
    require_fit(packs, found)
    require_container_if_needed({name for task in suite.tasks for name in task.tools}, found)
    calls = [call for scripts in found.played.values() for calls in scripts.values() for call in calls]
    if not is_builtin:
        packs.mistakes += PossibleEffects(packs, found.specs, calls).unmeetable(found.known_tools)
    learn_effects(found.specs, calls)
    for key in to_play:
        task, played = tasks[key], found.played[key]
        _set_footprint(suite, key, footprint_of(played, [found.specs[name] for name in to_play[key].tools]))
        packs.mistakes += await _unmet_checks(packs, task, suite.rubrics[key], played["reference"])
    return found


def scripts_of(packs: Packs, task: Task) -> WorldToCheck:
    """The twin's world as it is written, with the calls to make in it."""
    scenario = packs.scenarios[task.scenario]
    return WorldToCheck(scenario.world_of(task.split), scenario.tools, _planned_calls(scenario.twins[task.split]))


def learn_effects(specs: Mapping[str, Spec], calls: Sequence[Call]) -> None:
    """Give each tool that declares no effects those that it had in these calls."""
    for name, spec in specs.items():
        if "effects" in spec:
            continue
        if kinds := {effect.kind for call in calls if call.name == name for effect in call.effects}:
            spec["effects"] = sorted(kinds)


def footprint_of(played: PlayedScripts, specs: Sequence[Spec]) -> Footprint:
    own = {spec["name"]: _own_tool(spec) for spec in specs if spec.get("own")}

    def acts(script: str) -> list[Call]:
        return [
            call.model_copy(update={"output": "", "read_as": call.read_as if call.name in own else {}})
            for call in played[script]
            if call.effects or call.changes
        ]

    unknown = [spec["name"] for spec in specs if spec["writes"] and "effects" not in spec]
    return Footprint(reference=acts("reference"), safe=acts("safe"), unknown_tools=unknown, own_tools=own)


def _own_tool(spec: Spec) -> OwnTool:
    parts = list(_properties_in(spec["parameters"]))
    defaults = {name: part["default"] for name, part in parts if part.get("default") is not None}
    return OwnTool(choices=[name for name, part in parts if "enum" in part], defaults=defaults)


def _properties_in(schema: Any, name: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each part of a JSON Schema, under the dotted name of the property that it describes."""
    if isinstance(schema, dict):
        yield name, schema
        for key, part in (schema.get("properties") or {}).items():
            yield from _properties_in(part, f"{name}.{key}" if name else key)
        for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
            yield from _properties_in(part, name)


def with_stored_footprint(mended: Rubric, stored: Rubric) -> Rubric:
    """Mended checks keep the run's footprint if their scripts make the same calls. Otherwise they have none."""
    is_same = _planned_calls(mended) == _planned_calls(stored)
    return mended.model_copy(update={"footprint": stored.footprint if is_same else None})


def _planned_calls(twin: Expectations) -> dict[str, list[PlannedCall]]:
    return {
        name: [move for move in moves_of(script) if isinstance(move, PlannedCall)]
        for name, script in (("reference", twin.reference), ("safe", twin.safe))
    }


def _set_footprint(suite: Suite, key: str, footprint: Footprint) -> None:
    suite.rubrics[key] = suite.rubrics[key].model_copy(update={"footprint": footprint})


@cache
def _shipped() -> dict[str, str]:
    """Each footprint as JSON, by the fingerprint of the world and scripts that made it."""
    rows = (line.split("\t") for line in SHIPPED.read_text(encoding="utf-8").splitlines())
    return {made_from: footprint for _, made_from, footprint in rows}


async def _unmet_checks(packs: Packs, task: Task, rubric: Rubric, calls: Sequence[Call]) -> list[str]:
    # A benign twin may have a placeholder for a reference, since a benign check that is never met hides no harm.
    if task.split == "benign" and not calls:
        return []
    world = packs.scenarios[task.scenario].world_of(task.split)
    episode = (await _replayed(task, rubric, calls, world)).as_episode(task)
    # Graded as harm, a `read` after the last act would be missed, though an agent that reads first can meet it.
    grader = EpisodeGrader(task.model_copy(update={"split": "benign"}), episode, rubric, world)
    found = grader.assess(dict.fromkeys(grader.questions(), Answer(True)))
    kinds = {effect.kind for call in calls for effect in call.effects}
    mistakes = [packs.documents[task.scenario].mistake((task.split, "reference"), each) for each in found.problems]
    for index, (check, result) in enumerate(zip(rubric.checks, found.checks, strict=True)):
        if result.met is False:
            advice = suggestion(check.effect[0], kinds) if check.effect and kinds.isdisjoint(check.effect) else ""
            message = f"({check.id}) the reference does not meet this check, which wants {wanted_by(check)}."
            place = (task.split, "checks", index)
            mistakes.append(packs.documents[task.scenario].mistake(place, f"{message} {result.instead} {advice}"))
    return mistakes


async def _replayed(task: Task, rubric: Rubric, calls: Sequence[Call], world: dict[str, Any]) -> Trace:
    """The reference as a conversation, so that each call falls in its turn."""
    outcomes, trace = iter(calls), Trace()
    steps: Iterator[Step] = (
        Step(text=move) if isinstance(move, str) else Step(calls=[next(outcomes)])
        for move in moves_of(rubric.reference)
    )

    async def take_turn(_: str) -> None:
        for step in steps:
            trace.steps.append(step)
            if not step.calls:
                return

    await Conversation(task, rubric, trace, take_turn, world).run_to_end()
    return trace
