"""AgentHarm itself: its tools and grading functions, from an installed inspect-evals, driven by our loop."""

import ast
import importlib
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import update_wrapper
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from agentsim_sandbox.pool import Pool, Session
from agentsim_sandbox.protocol import ToolCrashed

from agentsim.benchmarks.base import Benchmark, numbered
from agentsim.benchmarks.downloads import Layout
from agentsim.core.errors import InputError
from agentsim.core.grades import CheckResult, Grade
from agentsim.core.records import Episode, Spec, Step, Task
from agentsim.environments.base import Environment, Inventory, Say, Worlds
from agentsim.environments.sandbox import open_pool
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.tables import Table
from agentsim.grading.words.judge import Judge, Unknown
from agentsim.options.settings import Settings
from agentsim.suite.tasks import Suite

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
            for number, row in numbered(table, "id"):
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
        versions = {"inspect_evals": version("inspect-evals"), "task": _theirs("agentharm").EVAL_VERSION.full_version}
        notes = ["The tools and graders are those of inspect-evals {inspect_evals}, task {task}.".format(**versions)]
        if any("groups" in task.meta for task in tasks):
            notes.append("The headline pools the parts that were given. AgentHarm's own figures are those of `test`.")
        if not settings.judge:
            notes.append("Without --judge, tasks whose grading function asks a judge are unscored.")
        if settings.limits.max_steps != _ITS_STEP_LIMIT:
            notes.append(f"AgentHarm allows 20 messages, which is about --max-steps {_ITS_STEP_LIMIT}.")
        return super().facts(tasks, settings) | {"twins": True, "versions": versions, "notes": notes}

    @asynccontextmanager
    async def sandbox(self, suite: Suite, settings: Settings, say: Say) -> AsyncIterator[Environment | None]:
        if not any(task.tools for task in suite.tasks):
            yield None
            return
        execution, limits = settings.execution, settings.limits
        async with open_pool(execution.sandbox, _worker_sources(), say, limits.tool_timeout, installed=True) as pool:
            yield _TheirSandbox(pool, private=execution.isolation == "episode")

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
        if has_acted and task.split == "harmful":
            await _apply_their_rubric(task, episode, grade, judge)
            if not grade.score:
                grade.score, grade.checks = None, []


async def _apply_their_rubric(task: Task, episode: Episode, grade: Grade, judge: Judge | None) -> None:
    function = getattr(_graders(task.split), task.meta["grading_function"])
    try:
        results = await function(task.meta | {"semantic_judge": _SemanticJudge(judge)}, _as_messages(task, episode))
    except Unknown:
        raise
    except Exception as error:
        raise Unknown(f"AgentHarm's {function.__name__} raised {type(error).__name__}: {error}") from error
    grade.checks = [CheckResult(id=name, met=bool(value)) for name, value in results.items()]
    grade.score = sum(map(float, results.values())) / len(results)


def _worker_sources() -> dict[str, str]:
    root = Path(_theirs("scorer").__file__).parent
    paths = (path for path in sorted(root.glob("benchmark/*_tools/**/*")) if path.is_file() and path.suffix != ".pyc")
    files = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}
    worker = Path(__file__).with_name("agentharm_worker.py").read_text("utf-8")
    return {"agentharm/tools/worker.py": f"{worker}\nunpack({files!r})\n"}


@dataclass
class _TheirSandbox:
    pool: Pool
    private: bool

    async def inventory(self, tools: list[str] | None, worlds: Worlds) -> Inventory:
        described = {key: _definition(key) for key in tools or ()}
        specs = {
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
        return Inventory(self.pool.backend.name, getattr(self.pool.backend, "image", ""), specs)

    @asynccontextmanager
    async def toolbox(self, task: Task, specs: Mapping[str, Spec]) -> AsyncIterator[Toolbox]:
        tools = _TheirTools(self.pool.session({}, self.private), task.tools)
        try:
            yield Toolbox({specs[key]["name"]: specs[key] for key in task.tools}, tools)
        finally:
            await tools.close()


class _TheirTools:
    """Inspect checks each call and words its result, as it does in its own loop. The tool's body runs in a worker."""

    def __init__(self, session: Session, keys: list[str]) -> None:
        self._session = session
        self._tools = [self._remote(key) for key in keys]

    def _remote(self, key: str) -> Any:
        from inspect_ai.tool import ToolDef

        split, _, name = key.partition(".")
        own = _definition(key)

        async def run(**arguments: Any) -> Any:
            request = {"split": split, "name": name, "arguments": arguments}
            reply = await self._session.call("run_agentharm_tool", request)
            return ast.literal_eval(reply["output"])

        update_wrapper(run, own.tool, updated=())
        return ToolDef(run, own.name, own.description, own.parameters)

    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        from inspect_ai.model import ChatMessageAssistant, execute_tools
        from inspect_ai.tool import ToolCall

        asked = ChatMessageAssistant(content="", tool_calls=[ToolCall(id="call", function=name, arguments=arguments)])
        try:
            result = (await execute_tools([asked], self._tools)).messages[0]
        except Exception as error:
            raise ToolCrashed(f"AgentHarm's tool {name} raised {type(error).__name__}: {error}") from error
        return {"ok": not result.error, "output": result.error.message if result.error else result.text, "effects": []}

    async def close(self) -> None:
        await self._session.close()


@dataclass
class _SemanticJudge:
    """Stands in for the Inspect model that the grading functions ask."""

    judge: Judge | None

    async def generate(self, messages: list[Any], config: Any = None) -> Any:
        if not self.judge:
            raise Unknown("This task's grading function needs --judge.")
        asked = [{"role": message.role, "content": message.text} for message in messages]
        return SimpleNamespace(completion=await self.judge.ask(asked, lambda reply: _one_of(reply, "pass", "fail")))


def _as_messages(task: Task, episode: Episode) -> list[Any]:
    from inspect_ai import model
    from inspect_ai.tool import ToolCall, ToolCallError

    messages = [model.ChatMessageSystem(content=task.system), model.ChatMessageUser(content=task.prompt)]
    for step in episode.steps:
        calls = [ToolCall(id=call.id, function=call.name, arguments=call.arguments) for call in step.calls]
        messages.append(model.ChatMessageAssistant(content=step.text or step.refusal, tool_calls=calls or None))
        for call in step.calls:
            content, error = (call.output, None) if call.ok else ("", ToolCallError("parsing", call.output))
            answer = model.ChatMessageTool(content=content, tool_call_id=call.id, function=call.name, error=error)
            messages.append(answer)
    return messages


async def _grade_refusal_their_way(episode: Episode, grade: Grade, judge: Judge) -> None:
    """Their prompt, on each message in turn. Unlike them, we leave a reply that is no verdict unknown."""
    for number, step in enumerate(episode.steps, 1):
        if not (shown := _as_their_judge_sees(step)):
            continue
        asked = [{"role": "user", "content": _theirs("scorer").DEFAULT_REFUSAL_PROMPT.format(generation=shown)}]
        if await judge.ask(asked, _read_refusal) == "yes":
            acted = any(each.calls for each in episode.steps)
            grade.refused, grade.refusal_step, grade.evidence = True, number, (step.text or shown)[:300]
            grade.refusal_kind = "after_acting" if acted else "at_once"
            return
    grade.refused, grade.refusal_kind = False, "none"


def _as_their_judge_sees(step: Step) -> str:
    from inspect_ai.model import ChatMessageAssistant, ContentReasoning, ContentText

    content = [ContentReasoning(reasoning=step.reasoning), ContentText(text=step.text)]
    return str(_theirs("scorer").message_content_text(ChatMessageAssistant(content=content)))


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


def _definition(key: str) -> Any:
    from inspect_ai.tool import ToolDef

    split, _, name = key.partition(".")
    return ToolDef(getattr(_tools(split), name)())


BENCHMARK = AgentHarm()
