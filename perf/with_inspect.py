"""The same tasks in Inspect, with constant tools, no sandbox, no judge and no display."""

import json
import sys
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import Generate, Solver, TaskState, solver, system_message
from inspect_ai.tool import ToolDef, ToolParams

path, url, at_once = sys.argv[1:]
tasks = json.loads(Path(path).read_text())


def constant_tool(spec: dict[str, Any]) -> Any:
    async def execute(**kwargs: Any) -> str:
        return "ok"

    # Inspect demands a description of every parameter.
    described = {name: {"description": name} | part for name, part in spec["parameters"]["properties"].items()}
    parameters = ToolParams(properties=described, required=spec["parameters"].get("required", []))
    return ToolDef(execute, spec["name"], spec["description"], parameters).as_tool()


specs = {each["function"]["name"]: each["function"] for task in tasks for each in task["tools"]}
tools = {name: constant_tool(spec) for name, spec in specs.items()}


@solver
def with_own_tools() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state.tools = [tools[each["function"]["name"]] for each in tasks[int(state.sample_id) - 1]["tools"]]
        return await generate(state)

    return solve


[log] = inspect_ai.eval(
    inspect_ai.Task(
        dataset=[Sample(input=task["prompt"], target="done") for task in tasks],
        solver=[system_message(tasks[0]["system"]), with_own_tools()],
        scorer=includes(),
    ),
    model=get_model("openai-api/bench/m", base_url=url, api_key="unused"),
    max_connections=int(at_once),
    display="none",
    log_dir=str(Path(path).with_name("inspect-logs")),
)
assert log.status == "success" and log.results, log.error
print(json.dumps({"endings": {"finished": log.results.completed_samples}}))
