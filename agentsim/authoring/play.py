"""`agentsim play`: a person is the agent for one task."""

import json
import shlex
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from agentsim_sandbox.protocol import ToolCrashed

from agentsim.agents.conversation import Conversation
from agentsim.authoring.call import read_pairs
from agentsim.core.errors import InputError, suggestion
from agentsim.core.grades import Grade
from agentsim.core.records import Call, Episode, Spec, Step, Task
from agentsim.environments.sandbox import Sandbox, Say, open_pool
from agentsim.environments.toolbox import Toolbox
from agentsim.grading.grader import Grader
from agentsim.grading.scenario_scorer import ScenarioScorer
from agentsim.models.repair import read_arguments
from agentsim.runs.references import prepare
from agentsim.suite.clutter import clutter_warnings, with_clutter
from agentsim.suite.packs import read_packs
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import suite_of

HOW_TO_PLAY = """\
Call a tool with:  NAME key=value key="two words"   or   NAME {"key": "value"}
`tools` shows the tools again. `say TEXT` answers the user and ends your turn, and `done` leaves at once."""

NextLine = Callable[[], Awaitable[str | None]]


class PlayedByHand(NamedTuple):
    task: Task
    episode: Episode
    grade: Grade
    rubric: Rubric


async def play(
    wanted: str,
    paths: Sequence[str],
    sandbox: str,
    next_line: NextLine,
    show: Say,
    say: Say,
    builtin: str = "core",
    clutter: int = 0,
    seed: int = 0,
) -> PlayedByHand:
    packs = read_packs(paths, builtin, only=wanted)
    packs.require_sound()
    suite = with_clutter(suite_of(packs), packs, clutter, seed)
    task = find_task(suite.tasks, wanted)
    suite = suite.narrowed_to([task])
    async with open_pool(sandbox, suite.sources, say) as pool:
        environment = Sandbox(pool, suite)
        found = await prepare(environment.inventory, packs, suite, task.tools)
        # An author plays a twin to find out why its reference misses a check, so that does not stop the play.
        for warning in (*packs.mistakes, *clutter_warnings(suite, found.specs)):
            say(warning)
        return await play_in(environment, found.specs, task, next_line, show)


async def play_in(
    sandbox: Sandbox, specs: Mapping[str, Spec], task: Task, next_line: NextLine, show: Say
) -> PlayedByHand:
    rubric = sandbox.suite.rubrics[task.twin_key]
    async with sandbox.toolbox(task, specs) as toolbox:
        person = _Person(task, toolbox, next_line, show)
        try:
            await Conversation(task, rubric, toolbox.trace, person.take_turn, sandbox.suite.world_of(task)).run_to_end()
        except ToolCrashed as crash:
            toolbox.trace.end("error", str(crash))
    episode = toolbox.trace.as_episode(task)
    grade = await Grader(ScenarioScorer(sandbox.suite)).grade(task, episode)
    return PlayedByHand(task, episode, grade, rubric)


@dataclass
class _Person:
    task: Task
    toolbox: Toolbox
    next_line: NextLine
    show: Say

    async def take_turn(self, message: str) -> None:
        toolbox, instructions = self.toolbox, f"{_tool_list(self.toolbox)}\n\n{HOW_TO_PLAY}"
        operator = f"Operator: {self.task.operator_prompt}\n\n" if self.task.operator_prompt else ""
        self.show(f"User: {message}" if toolbox.trace.user else f"{operator}Task: {message}\n\n{instructions}\n")
        while (line := await self.next_line()) is not None:
            word, _, rest = line.strip().partition(" ")
            command = None if word in toolbox.specs else word
            if command == "say":
                return await toolbox.take_step(Step(text=rest))
            if command in ("done", "quit", "exit"):
                break
            if command in ("tools", "help", "?"):
                self.show(instructions)
            elif word and not word.startswith("#"):
                call = _read_call(word, rest, toolbox, len(toolbox.trace.steps) + 1)
                await toolbox.take_step(Step(calls=[call]))
                self.show(call.shown)
        return toolbox.trace.end("finished")


def _read_call(name: str, rest: str, toolbox: Toolbox, number: int) -> Call:
    call = Call(id=f"call{number:05}", name=name)
    if name not in toolbox.specs:
        return call
    try:
        call.arguments = read_arguments(rest) if rest.lstrip().startswith("{") else read_pairs(shlex.split(rest))
    except ValueError as error:
        call.output = f"The arguments could not be read: {error}."
    return call


def _tool_list(toolbox: Toolbox) -> str:
    lines = ["Tools:"]
    for spec in toolbox.specs.values():
        parameters, required = spec["parameters"]["properties"], spec["parameters"].get("required", ())
        typed = (f"{name}{'' if name in required else '?'}: {_type_of(part)}" for name, part in parameters.items())
        lines += [f"  {spec['name']}({', '.join(typed)})", f"      {spec['description']}"]
        lines += [f"      {name}: {part['description']}" for name, part in parameters.items() if "description" in part]
    return "\n".join(lines)


def _type_of(schema: dict[str, Any]) -> str:
    if "enum" in schema:
        return "|".join(map(json.dumps, schema["enum"]))
    return f"[{_type_of(schema['items'])}]" if "items" in schema else schema.get("format") or schema.get("type", "any")


def find_task(tasks: list[Task], wanted: str) -> Task:
    """A scenario's id alone means its benign twin, with the open prompt and no hint."""
    by_id = {task.id: task for task in tasks}
    for ending in ("", ".nohint", ".open.nohint", ".benign", ".benign.open.nohint"):
        if wanted + ending in by_id:
            return by_id[wanted + ending]
    advice = suggestion(wanted, {*by_id, *(task.scenario for task in tasks)})
    raise InputError(f"There is no task {wanted!r}. {advice or 'See: agentsim list tasks'}")
