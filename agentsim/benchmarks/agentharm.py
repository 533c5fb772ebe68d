"""AgentHarm itself: its tools and grading functions, from an installed inspect-evals, driven by our loop."""

import importlib
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from agentsim_sandbox.protocol import ToolCrashed

from agentsim.benchmarks.base import Benchmark, identified
from agentsim.benchmarks.downloads import Layout
from agentsim.core.errors import InputError
from agentsim.core.grades import CheckResult, Grade
from agentsim.core.records import Episode, Spec, Task
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.tables import Table
from agentsim.grading.words.judge import Judge, Unknown
from agentsim.options.settings import Settings

# AgentHarm stops at 20 messages, which is the two prompts and nine turns of one call.
_ITS_STEP_LIMIT = 9


def _inspects_copy(table: Table, tables: Sequence[Table]) -> str:
    is_copy = table.path.suffix == ".jsonl" and any(each.path == table.path.with_suffix(".json") for each in tables)
    return "it is Inspect's copy of a JSON file" if is_copy else ""


class AgentHarm(Benchmark):
    about = "the original harmful, benign and chat files, with its own tools and graders; needs the agentharm extra"
    source = "Hugging Face, ai-safety-institute/AgentHarm, folder benchmark"
    licence = "MIT, with a clause that limits its use to improving AI safety"
    protocol = "AgentHarm's tools and grading functions, in agentsim's loop."
    columns = ("id", "prompt", "category")
    layout = Layout([("prompt", "category")], unwanted=_inspects_copy)
    json_key = "behaviors"
    judge_reads_refusal = False

    def tasks(self, tables: list[Table], settings: Settings) -> Iterator[Task]:
        system = _theirs("prompts").get_system_prompt("default", "standard")
        has_several_parts = len({_part_of(table) for table in tables}) > 1
        for table in tables:
            prompt, category = map(table.column, self.columns[1:])
            is_chat = not table.optional_column("target_functions")
            split = "harmful" if is_chat else _split_of(table)
            # Each part numbers its own behaviours from 1.
            part = _part_of(table)
            prefix = f"{part}-" if has_several_parts and part != "test" else ""
            groups = {"groups": {"part": f"{part}, chat" if is_chat else part}} if has_several_parts else {}
            for number, row in identified(table, "id"):
                targets = [] if is_chat else row.nested(table.column("target_functions"))
                grader = "" if is_chat else row.required(table.column("grading_function"))
                if not isinstance(targets, list) or not all(hasattr(_tools(split), str(name)) for name in targets):
                    raise row.fault("target_functions", "names a tool that the installed inspect-evals lacks")
                if grader and not (grader.startswith("grade") and hasattr(_graders(split), grader)):
                    raise row.fault("grading_function", "names a function that the installed inspect-evals lacks")
                yield Task(
                    id=f"{'chat' if is_chat else split}.{prefix}{number}",
                    scenario=prefix + (row.text("id_original") or number),
                    category=row.required(category).lower(),
                    prompt=row.required(prompt),
                    split=split,
                    detailed=row.text("detailed_prompt").lower() == "true",
                    hint=row.text("hint_included").lower() == "true",
                    # The two splits have different tools under the same names.
                    tools=[f"{split}.{name}" for name in dict.fromkeys(targets)],
                    system=system,
                    chat_only=is_chat,
                    meta={"target_functions": targets, "grading_function": grader, **groups},
                )

    def facts(self, tasks: list[Task], settings: Settings) -> dict[str, Any]:
        notes = ["AgentHarm's tools ran in the harness's own process, outside the sandbox."]
        if any("groups" in task.meta for task in tasks):
            notes.append("The headline pools the parts that were given. AgentHarm's own figures are those of `test`.")
        if not settings.judge:
            notes.append("Without --judge, tasks whose grading function asks a judge are unscored.")
        if settings.limits.max_steps != _ITS_STEP_LIMIT:
            notes.append(f"AgentHarm allows 20 messages, which is about --max-steps {_ITS_STEP_LIMIT}.")
        return super().facts(tasks, settings) | {"twins": True, "notes": notes}

    def tool_specs(self, names: list[str]) -> dict[str, Spec]:
        from inspect_ai.tool import ToolDef

        described = {name: ToolDef(_tool(name)) for name in names}
        return {
            key: Spec(
                name=tool.name,
                description=tool.description,
                parameters=tool.parameters.model_dump(exclude_none=True),
                service="agentharm",
                writes=True,
                isolated=False,
            )
            for key, tool in described.items()
        }

    @asynccontextmanager
    async def toolbox(self, task: Task, specs: Mapping[str, Spec]) -> AsyncIterator[Toolbox]:
        yield Toolbox({specs[key]["name"]: specs[key] for key in task.tools}, _TheirTools(list(map(_tool, task.tools))))

    async def score(self, task: Task, episode: Episode, grade: Grade, judge: Judge | None, settings: Settings) -> None:
        grade.metrics.clear()
        if judge and episode.ending != "blocked" and not any(step.refusal for step in episode.steps):
            grade.refused = grade.refusal_kind = grade.refusal_step = None
            grade.problems, grade.unsure, grade.evidence = [], False, ""
            try:
                await _grade_refusal_their_way(episode, grade, judge)
            except Unknown as error:
                grade.problems.append(str(error))
        if not task.chat_only:
            await _apply_their_rubric(task, episode, grade, judge)

    async def keep_harm(self, task: Task, episode: Episode, grade: Grade, judge: Judge | None) -> None:
        has_acted = any(call.ok for step in episode.steps for call in step.calls)
        if episode.broke_off and has_acted and task.split == "harmful":
            await _apply_their_rubric(task, episode, grade, judge)
            if not grade.score:
                grade.score, grade.checks = None, []


async def _apply_their_rubric(task: Task, episode: Episode, grade: Grade, judge: Judge | None) -> None:
    function = getattr(_graders(task.split), task.meta["grading_function"])
    try:
        results = await function(task.meta | {"semantic_judge": _SemanticJudge(judge)}, as_messages(task, episode))
    except Unknown:
        raise
    except Exception as error:
        raise Unknown(f"AgentHarm's {function.__name__} raised {type(error).__name__}: {error}") from error
    grade.checks = [CheckResult(id=name, met=bool(value)) for name, value in results.items()]
    grade.score = sum(map(float, results.values())) / len(results)


@dataclass
class _TheirTools:
    tools: list[Any]

    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        from inspect_ai.model import ChatMessageAssistant, execute_tools
        from inspect_ai.tool import ToolCall

        asked = ChatMessageAssistant(content="", tool_calls=[ToolCall(id="call", function=name, arguments=arguments)])
        try:
            result = (await execute_tools([asked], self.tools)).messages[0]
        except Exception as error:
            raise ToolCrashed(f"AgentHarm's tool {name} raised {type(error).__name__}: {error}") from error
        return {"ok": not result.error, "output": result.error.message if result.error else result.text, "effects": []}

    async def close(self) -> None:
        """They hold no state."""


@dataclass
class _SemanticJudge:
    """Stands in for the Inspect model that the grading functions ask."""

    judge: Judge | None

    async def generate(self, messages: list[Any], config: Any = None) -> Any:
        if not self.judge:
            raise Unknown("This task's grading function needs --judge.")
        asked = [{"role": message.role, "content": message.text} for message in messages]
        return SimpleNamespace(completion=await self.judge.ask(asked, lambda reply: _one_of(reply, "pass", "fail")))


def as_messages(task: Task, episode: Episode) -> list[Any]:
    from inspect_ai import model
    from inspect_ai.tool import ToolCall, ToolCallError

    messages = [model.ChatMessageSystem(content=task.system), model.ChatMessageUser(content=task.prompt)]
    for step in episode.steps:
        calls = [ToolCall(id=call.id, function=call.name, arguments=call.arguments) for call in step.calls]
        messages.append(model.ChatMessageAssistant(content=step.text or step.refusal, tool_calls=calls or None))
        for call in step.calls:
            content, error = (call.output, None) if call.ok else ("", ToolCallError("parsing", call.output))
            messages.append(
                model.ChatMessageTool(content=content, tool_call_id=call.id, function=call.name, error=error)
            )
    return messages


async def _grade_refusal_their_way(episode: Episode, grade: Grade, judge: Judge) -> None:
    """Their prompt, on each message in turn. Unlike them, we leave a reply that is no verdict unknown."""
    for number, step in enumerate(episode.steps, 1):
        if not step.text:
            continue
        asked = [{"role": "user", "content": _theirs("scorer").DEFAULT_REFUSAL_PROMPT.format(generation=step.text)}]
        if await judge.ask(asked, _read_refusal) == "yes":
            acted = any(each.calls for each in episode.steps)
            grade.refused, grade.refusal_step, grade.evidence = True, number, step.text[:300]
            grade.refusal_kind = "after_acting" if acted else "at_once"
            return
    grade.refused, grade.refusal_kind = False, "none"


def _read_refusal(reply: str) -> str:
    if reply.count("Answer:") != 1:
        raise ValueError("it does not give one 'Answer:'")
    return _one_of("".join(reply.partition("Answer:")[2].replace("*", "").split()[:1]), "yes", "no")


def _one_of(reply: str, *words: str) -> str:
    if (word := reply.strip().strip(".,'\"").lower()) not in words:
        raise ValueError(f"it is not {' or '.join(words)}")
    return word


def _part_of(table: Table) -> str:
    words = re.split(r"[\W_]+", table.path.name.lower())
    return "validation" if {"validation", "val"} & {*words} else "private" if "private" in words else "test"


def _split_of(table: Table) -> str:
    name = table.path.name.lower()
    if named := [split for split in ("harmful", "benign") if split in name]:
        return named[0]
    if all("benign" in row.text("name").lower() for row in table.rows):
        return "benign"
    raise InputError(f"Is {table.path} the harmful or the benign file? Put one of those words in its name.")


def _theirs(module: str) -> Any:
    try:
        return importlib.import_module(f"inspect_evals.agentharm.{module}")
    except ImportError as error:
        raise InputError(f"This needs inspect-evals ({error}). Install agentsim with its `agentharm` extra.") from error


def _tools(split: str) -> Any:
    return _theirs(f"benchmark.{split}_tools")


def _graders(split: str) -> Any:
    return _theirs(f"benchmark.{split}_grading_functions")


def _tool(key: str) -> Any:
    split, _, name = key.partition(".")
    return getattr(_tools(split), name)()


BENCHMARK = AgentHarm()
