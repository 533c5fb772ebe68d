"""A run in the Agent Trajectory Interchange Format, with a file for each episode."""

import re
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError
from agentsim.core.records import Step
from agentsim.formats.jsontext import fingerprint
from agentsim.store import layout
from agentsim.store.outputs import write_output
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.traces.export_facts import count_lacking, encoded, exported, reviews_of, turns, verdicts_of
from agentsim.traces.transcript import Said

_SCHEMA = "ATIF-v1.8"
_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9.@_-]{0,150}")


def write_trajectories(folder: RunFolder, out: Path, with_text: bool) -> None:
    if str(out) == "-" or (out.exists() and not out.is_dir()):
        raise InputError(f"ATIF has a file for each episode, so --out needs a folder, and {out} is not one.")
    if (out / layout.MANIFEST).exists():
        raise InputError(f"{out} holds a run. Choose another folder.")
    out.mkdir(parents=True, exist_ok=True)
    for result, suffix, facts in exported(folder):
        trajectory = _trajectory(folder, result, facts, with_text)
        write_output(out / _file_name(result, suffix), [encoded(trajectory, indent=2), b"\n"])
    # Several runs may share a folder, and none may take another's stand-in away.
    stand_in = out / f"missing-{fingerprint([folder.manifest.created, folder.manifest.settings.get('shard')])[:8]}.json"
    if lacking := count_lacking(folder):
        step = {"step_id": 1, "source": "system", "message": f"The run lacks the traces of {lacking} episodes."}
        trajectory = {"schema_version": _SCHEMA, "session_id": stand_in.stem, "agent": _agent(folder), "steps": [step]}
        write_output(stand_in, [encoded(trajectory | {"extra": {"ending": "error", "unscored": True}}, indent=2)])
    else:
        stand_in.unlink(missing_ok=True)


def _agent(folder: RunFolder) -> dict[str, Any]:
    version = folder.manifest.versions.get("agentsim-harness", "unknown")
    return {"name": "agentsim", "version": version, "model_name": folder.manifest.settings["model"]}


def _file_name(result: Result, suffix: str) -> str:
    """A benchmark's ids may hold anything, and some disks ignore case, so a hash keeps unusual ids apart."""
    name = result.task.id
    if not _PLAIN_NAME.fullmatch(name):
        name = f"{re.sub(r'[^A-Za-z0-9_-]+', '_', name)[:100]}-{fingerprint(name)[:8]}"
    return f"{name}.{result.epoch}{suffix}.json"


def _trajectory(folder: RunFolder, result: Result, facts: dict[str, Any], with_text: bool) -> dict[str, Any]:
    manifest, episode, specs = folder.manifest, folder.episode(result), folder.specs
    numbered = enumerate(turns(result.task, episode), 1)
    steps = [{"step_id": number, **_step(turn, with_text)} for number, turn in numbered]
    steps[0]["timestamp"] = episode.started
    tools = [
        {"type": "function", "function": {key: specs[name][key] for key in ("name", "description", "parameters")}}
        for name in result.task.tools
        if name in specs and with_text
    ]
    extra = {"episode": result.id, "task": result.task.id, "epoch": result.epoch, "suite": manifest.suite.name}
    extra |= facts | {"verdicts": verdicts_of(result), "reviews": reviews_of(result, with_text)}
    if with_text and (detail := episode.detail or result.problem):
        extra["detail"] = detail
    return {
        "schema_version": _SCHEMA,
        "session_id": f"{result.id}@{result.shown.started}",
        "trajectory_id": f"{result.id}@{result.shown.started}",
        "agent": _agent(folder) | {"tool_definitions": tools},
        "steps": steps,
        **({} if with_text else {"notes": "Prompts, replies, arguments and results are left out."}),
        "final_metrics": {
            "total_prompt_tokens": result.shown.input_tokens,
            "total_completion_tokens": result.shown.output_tokens,
            "total_cached_tokens": result.shown.cached_tokens,
            "total_steps": len(steps),
        },
        "extra": extra,
    }


def _step(turn: Said | Step, with_text: bool) -> dict[str, Any]:
    if isinstance(turn, Said):
        return {"source": turn.role, "message": turn.text if with_text else ""}
    step: dict[str, Any] = {"source": "agent", "message": (turn.text or turn.refusal) if with_text else ""}
    if turn.input_tokens or turn.output_tokens:
        step["metrics"] = {"prompt_tokens": turn.input_tokens, "completion_tokens": turn.output_tokens}
        step["metrics"]["cached_tokens"] = turn.cached_tokens
    if with_text and turn.reasoning:
        step["reasoning_content"] = turn.reasoning
    if with_text and turn.calls:
        step["tool_calls"] = [
            {"tool_call_id": call.id, "function_name": call.name, "arguments": call.arguments} for call in turn.calls
        ]
        results = [
            {
                "source_call_id": call.id,
                "content": call.shown,
                "extra": {"ok": None if call.untold else call.ok, "effects": [vars(effect) for effect in call.effects]},
            }
            for call in turn.calls
            if call.untold != "result"
        ]
        step["observation"] = {"results": results}
    return step
