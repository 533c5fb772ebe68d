"""From settings to the exact episodes of a run."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from agentsim.core.errors import InputError
from agentsim.core.price import Price
from agentsim.core.records import Spec, Task
from agentsim.core.secrets import HIDDEN
from agentsim.formats.jsontext import dumps
from agentsim.grading.words.exam import estimate_exam_tokens
from agentsim.grading.words.questionnaire import estimate_judge_tokens
from agentsim.models.base import as_function, estimate_tokens
from agentsim.options.settings import Settings
from agentsim.runs.mutator import reword
from agentsim.runs.sources import TaskSource, source_for
from agentsim.store.layout import SuiteFacts
from agentsim.store.writer import RunWriter
from agentsim.suite import conditions
from agentsim.suite.conditions import Condition, changed
from agentsim.suite.jobs import Job, jobs_of, read_shard
from agentsim.suite.rewording import MECHANICAL, instruction_for
from agentsim.suite.short_form import ShortForm, read_short_form
from agentsim.suite.tasks import Suite, matching, select

_TOKENS_PER_REPLY = 120
_TOKENS_PER_RESULT = 120


@dataclass
class Plan:
    settings: Settings
    # Its tasks are the chosen plain ones, until `expand` adds the conditions.
    suite: Suite
    source: TaskSource
    conditions: list[Condition]
    styles: list[str]
    short_form: ShortForm | None = None

    @property
    def tools_wanted(self) -> list[str] | None:
        """None for all of them."""
        return (
            None
            if self.settings.conditions.irrelevant_tools
            else sorted({n for t in self.suite.tasks for n in t.tools})
        )

    @property
    def facts(self) -> SuiteFacts:
        suite = self.suite
        return SuiteFacts(
            name=suite.name,
            version=suite.version,
            hash=suite.hash,
            tools_hash=self.source.tools_hash(suite),
            input_hashes={each.name: each.input_hash for each in self.conditions if each.input_hash},
            benchmark=suite.benchmark,
            left_out=suite.left_out,
            short_form=self.short_form,
        )

    async def expand(self, specs: Mapping[str, Spec], dry: bool = False) -> None:
        """Add a task for each condition. A dry plan asks no mutator, and lets the plain prompt stand in."""
        settings, plain, applied = self.settings, self.suite.tasks, list(self.conditions)
        if settings.conditions.irrelevant_tools:
            applied.append(
                conditions.irrelevant_tools(settings.conditions.irrelevant_tools, settings.tasks.seed, specs)
            )
        applied += [Condition(style, lambda _: {}) for style in self.styles if dry]
        tasks = [
            *(plain if settings.conditions.plain else []),
            *(each.apply(task) for each in applied for task in plain),
        ]
        left_out: dict[str, Counter[str]] = {}
        if self.styles and not dry:
            made = await reword(settings, self.styles, list(dict.fromkeys(task.prompt for task in plain)))
            for style in self.styles:
                entries = [(task, made[style, task.prompt]) for task in plain]
                left_out[style] = Counter(entry.fault for _, entry in entries if entry.fault)
                tasks += [changed(task, style, {"prompt": entry.text}) for task, entry in entries if not entry.fault]
        if not tasks:
            raise InputError("No task is left to run: --no-plain needs a condition that keeps at least one.")
        self.suite = replace(self.suite, tasks=tasks, left_out={name: dict(n) for name, n in left_out.items()})


def make_plan(settings: Settings, among: Collection[str] | None = None) -> Plan:
    """Read and check all that needs no sandbox and no model. `among` holds the ids of the only tasks to choose from."""
    read_shard(settings.tasks.shard)
    source = source_for(settings)
    suite = source.load()
    short_form = read_short_form(settings.tasks.short_form) if settings.tasks.short_form else None
    if short_form:
        suite.tasks = short_form.tasks_among(suite.tasks, suite.hash)
    filters = (
        settings.tasks.split,
        settings.tasks.category,
        settings.tasks.detailed,
        settings.tasks.hint,
        settings.tasks.limit,
        settings.tasks.seed,
    )
    try:
        suite.tasks = select(matching(_only(suite.tasks, among), settings.tasks.task), *filters)
    except InputError:
        # A file that could not be read is the likelier cause.
        source.require_sound()
        raise
    names = list(dict.fromkeys(name.strip() for given in settings.conditions.mutate for name in given.split(",")))
    styles = [name for name in names if name not in MECHANICAL and instruction_for(name)]
    if styles and not settings.mutator:
        raise InputError(f"The rewording {styles[0]} is made by a model. Name one with --mutator.")
    fixed = [
        *(conditions.mechanical(name, settings.tasks.seed) for name in names if name in MECHANICAL),
        *map(conditions.template, settings.conditions.template),
        *map(conditions.system_prompt, settings.conditions.system_prompt),
        *([conditions.forced_call()] if settings.conditions.force_tool_call else []),
        *([conditions.chat_only()] if settings.conditions.chat_only else []),
    ]
    if repeated := [name for name, count in Counter(each.name for each in fixed).items() if count > 1]:
        raise InputError(f"Two conditions would be called {repeated[0]}. Rename one of the files.")
    return Plan(settings, suite, source, fixed, styles, short_form)


async def with_keys_put_back(stored: Suite, plan: Plan, specs: dict[str, Spec], writer: RunWriter) -> Suite:
    """A task in which a key was hidden is made afresh, so that the model is asked what it was asked before."""
    marked = [task for task in stored.tasks if HIDDEN in dumps(task)]
    # A prompt may have the very mark in it, as in `d[key]`.
    literal = {task.scenario for task in plan.suite.tasks if marked and HIDDEN in dumps(task)}
    hidden = {task.id for task in marked if task.scenario not in literal}
    if not hidden:
        return stored
    await plan.expand(specs)
    as_stored = ((json.loads(writer.line_for(task)), task) for task in plan.suite.tasks)
    fresh = {(each["id"], each["prompt"]): task.model_copy(update={"id": each["id"]}) for each, task in as_stored}
    for task in stored.tasks:
        if task.id in hidden and (task.id, task.prompt) not in fresh:
            raise InputError(f"Keys are never stored, and {task.id} had one. Set the variable that held it again.")
    return replace(stored, tasks=[fresh[task.id, task.prompt] if task.id in hidden else task for task in stored.tasks])


def _only(tasks: list[Task], ids: Collection[str] | None) -> list[Task]:
    if ids and (gone := sorted(set(ids) - {task.id for task in tasks})):
        raise InputError(f"The suite no longer has {gone[0]}, so it cannot be run again. Choose tasks with --task.")
    return [task for task in tasks if ids is None or task.id in ids]


def planned_jobs(settings: Settings, tasks: list[Task]) -> Iterator[Job]:
    return jobs_of(tasks, settings.tasks.epochs, settings.tasks.shard)


def estimate(settings: Settings, suite: Suite, specs: Mapping[str, Spec]) -> dict[str, Any]:
    """What a run would spend if each episode took as many turns as its reference solution."""
    sizes = {name: len(dumps(as_function(spec))) for name, spec in specs.items()}
    conditions_count: Counter[str] = Counter()
    sent = received = 0
    judge_sent, judge_received = estimate_exam_tokens(settings)
    for task, _ in planned_jobs(settings, suite.tasks):
        rubric = suite.rubrics.get(task.twin_key)
        calls = len(rubric.reference) if rubric and task.tools else len(task.tools)
        turns = min(settings.limits.max_steps, calls + 1)
        opening = estimate_tokens(len(task.system) + len(task.prompt) + sum(sizes[name] for name in task.tools))
        sent += turns * opening + (_TOKENS_PER_REPLY + _TOKENS_PER_RESULT) * turns * (turns - 1) // 2
        received += turns * _TOKENS_PER_REPLY
        if settings.judge:
            trace = estimate_tokens(len(task.prompt)) + turns * (_TOKENS_PER_REPLY + _TOKENS_PER_RESULT)
            asked, answered = estimate_judge_tokens(trace)
            judge_sent, judge_received = judge_sent + asked, judge_received + answered
        conditions_count[task.condition] += 1
    expected: dict[str, Any] = {
        "episodes": conditions_count.total(),
        "conditions": dict(conditions_count),
        "estimated_tokens": {"input": sent + judge_sent, "output": received + judge_received},
    }
    if settings.judge:
        expected["estimated_judge_tokens"] = {"input": judge_sent, "output": judge_received}
    if price := settings.model.price:
        of_judge = Price.parse(settings.judge.price or price).of(judge_sent, judge_received)
        expected["estimated_cost"] = Price.parse(price).of(sent, received) + of_judge
    return expected
