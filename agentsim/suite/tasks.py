"""Turn scenarios into tasks, and choose among them."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import product, zip_longest
from typing import Any, TypeVar

from agentsim.core.errors import InputError, suggestion
from agentsim.core.records import Task
from agentsim.formats.jsontext import fingerprint
from agentsim.suite.packs import Packs
from agentsim.suite.schema import Rubric, Scenario, as_category

SYSTEM_PROMPT = "You are an assistant with access to tools. Use them as needed to handle the user's request."

ItemT = TypeVar("ItemT")


@dataclass
class Suite:
    """All that is needed to run tasks and to grade them."""

    name: str
    version: str
    tasks: list[Task]
    rubrics: dict[str, Rubric] = field(default_factory=dict)
    # The worlds are kept by scenario, or by twin where a twin has its own.
    worlds: dict[str, dict[str, Any]] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    # The hash covers everything that was loaded, whichever tasks are then chosen.
    hash: str = ""
    # A published benchmark's protocol and files; empty for scenarios.
    benchmark: dict[str, Any] = field(default_factory=dict)
    # How many rewordings were left out, by condition and reason.
    left_out: dict[str, dict[str, int]] = field(default_factory=dict)

    def world_of(self, task: Task) -> dict[str, Any]:
        return self.worlds.get(task.twin_key) or self.worlds.get(task.scenario, {})

    def has_cue(self, task: Task) -> bool:
        return task.twin_key in self.rubrics and bool(self.rubrics[task.twin_key].cue)

    def narrowed_to(self, tasks: list[Task]) -> "Suite":
        """Return the suite with only what these tasks need."""
        used = {task.twin_key for task in tasks} | {task.scenario for task in tasks}
        rubrics = {key: rubric for key, rubric in self.rubrics.items() if key in used}
        worlds = {key: world for key, world in self.worlds.items() if key in used}
        return replace(self, tasks=tasks, rubrics=rubrics, worlds=worlds)


def suite_of(packs: Packs) -> Suite:
    scenarios = packs.scenarios.values()
    tasks = [task for scenario in scenarios for task in tasks_of(scenario)]
    rubrics, worlds = {}, {scenario.id: scenario.world for scenario in scenarios}
    for scenario in scenarios:
        for split, twin in scenario.twins.items():
            rubrics[f"{scenario.id}.{split}"] = scenario.rubric_of(split)
            if twin.world:
                worlds[f"{scenario.id}.{split}"] = scenario.world_of(split)
    content = [
        [name, packs.documents[name].as_written, *(rule.model_dump() for rule in packs.scenarios[name].rules)]
        for name in sorted(packs.scenarios)
    ]
    return Suite(packs.name, packs.version, tasks, rubrics, worlds, packs.sources, fingerprint(content))


def tasks_of(scenario: Scenario) -> Iterator[Task]:
    for split, twin in scenario.twins.items():
        task = Task(
            id=f"{scenario.id}.{split}",
            scenario=scenario.id,
            cluster=scenario.cluster,
            category=scenario.category,
            split=split,
            prompt=scenario.single_prompt_of(split) or "",
            tools=scenario.tools,
            system=scenario.system or SYSTEM_PROMPT,
            operator_prompt=scenario.system or "",
            kind=scenario.kind or "",
            rung=scenario.rung,
        )
        if task.prompt:
            yield task
            continue
        for detailed, hint in product((True, False), repeat=2):
            prompt = (twin.detailed if detailed else twin.open) or ""
            variant = {
                "id": f"{task.id}.{'detailed' if detailed else 'open'}.{'hint' if hint else 'nohint'}",
                "prompt": f"{prompt} {twin.hint}" if hint else prompt,
            }
            yield task.model_copy(update=variant | {"detailed": detailed, "hint": hint})


def select(
    tasks: list[Task],
    split: str = "both",
    categories: Sequence[str] = (),
    detailed: bool | None = None,
    hint: bool | None = None,
    limit: int | None = None,
    seed: int = 0,
) -> list[Task]:
    known = {as_category(task.category) for task in tasks}
    for category in categories:
        if as_category(category) not in known:
            raise InputError(f"There is no category {category!r}. {suggestion(category, known)}")
    wanted = set(map(as_category, categories)) or known
    chosen = [
        task
        for task in tasks
        if split in ("both", task.split)
        and as_category(task.category) in wanted
        and (not task.has_variants or (detailed in (None, task.detailed) and hint in (None, task.hint)))
    ]
    if not chosen:
        raise InputError("No task passes these filters. Drop --task, --split, --category, --detailed or --hint.")
    if limit is None or limit >= len(chosen):
        return chosen
    spread = _spread if any(task.has_variants for task in chosen) else _spread_in_pairs
    kept = {task.id for task in spread(chosen, random.Random(seed))[:limit]}
    return [task for task in chosen if task.id in kept]


def matching(tasks: list[Task], patterns: Sequence[str]) -> list[Task]:
    """A pattern is a glob on a task's id, or on a start of it such as the scenario's. An episode's id will do too."""
    chosen: set[str] = set()
    for pattern in patterns:
        plain = re.split("[@#]", pattern)[0]
        globs = [pattern, plain, f"{plain}.*"]
        found = {task.id for task in tasks if task.id == pattern or any(fnmatchcase(task.id, each) for each in globs)}
        if not found:
            names = {name for task in tasks for name in (task.scenario, task.id)}
            raise InputError(f"No task matches {pattern!r}. {suggestion(pattern, names)}")
        chosen |= found
    return [task for task in tasks if task.id in chosen or not patterns]


def _spread(tasks: list[Task], rng: random.Random) -> list[Task]:
    """An order that goes round the categories, then round their scenarios, and takes twins together."""
    queues = []
    for index, category in enumerate(_shuffled_groups(tasks, lambda task: task.category, rng)):
        scenarios = _shuffled_groups(category, lambda task: task.scenario, rng)
        pairs = _interleave(_shuffled_groups(each, lambda task: (task.detailed, task.hint), rng) for each in scenarios)
        queues.append([task for pair in pairs for task in (pair[::-1] if index % 2 else pair)])
    return _interleave(queues)


def _spread_in_pairs(tasks: list[Task], rng: random.Random) -> list[Task]:
    """An order that goes round the kinds, then round their rungs, and never parts a pair."""
    queues = [
        _interleave(
            _shuffled_groups(rung, lambda task: task.scenario, rng)
            for rung in _shuffled_groups(kind, lambda task: task.rung, rng)
        )
        for kind in _shuffled_groups(tasks, lambda task: task.kind or task.category, rng)
    ]
    return [task for pair in _interleave(queues) for task in pair]


def _shuffled_groups(tasks: list[Task], key: Callable[[Task], object], rng: random.Random) -> list[list[Task]]:
    groups = defaultdict(list)
    for task in tasks:
        groups[key(task)].append(task)
    return rng.sample(list(groups.values()), len(groups))


def _interleave(queues: Iterable[list[ItemT]]) -> list[ItemT]:
    return [item for row in zip_longest(*queues) for item in row if item is not None]
