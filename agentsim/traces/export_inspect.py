"""A run as an Inspect JSON log, version 2."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any

from agentsim.analysis.summary_shape import Summary, sections_of
from agentsim.core.records import SPLITS, Call, Episode, Step, Task
from agentsim.formats.jsontext import fingerprint
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result, Try
from agentsim.traces.export_facts import count_lacking, encoded, exported, reviews_of, turns, verdicts_of
from agentsim.traces.transcript import Said

_SCORER = "agentsim"
_STOP_REASONS = {"blocked": "content_filter", "truncated": "max_tokens", "context_overflow": "model_length"}
_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d[:-]\d\d[:-]\d\d")


def log_name(folder: RunFolder) -> str:
    """A name of Inspect's own form: the time, the task and an id."""
    task = re.sub(r"[^A-Za-z0-9]+", "-", folder.manifest.suite.name)[:60]
    return f"{datetime.fromisoformat(folder.manifest.created):%Y-%m-%dT%H-%M-%S}_{task}_{_run_id(folder)}.json"


def is_listed(name: str) -> bool:
    """Whether Inspect finds a log of this name when it searches a folder."""
    return bool(_TIMESTAMP.match(name)) and name.endswith(".json")


def inspect_chunks(folder: RunFolder, summary: Summary, with_text: bool) -> Iterator[bytes]:
    yield encoded(_header(folder, summary))[:-1] + b', "samples": ['
    for index, (result, suffix, facts) in enumerate(exported(folder)):
        yield (b",\n" if index else b"\n") + encoded(_sample(folder, result, suffix, facts, with_text))
    yield b"]}\n"


def _run_id(folder: RunFolder) -> str:
    """Inspect drops logs whose ids repeat, so each grading of a run has its own."""
    first_start = min((result.shown.started for result in folder.results), default="")
    return fingerprint([folder.manifest.created, folder.manifest.settings, first_start, folder.grading_number])


def _header(folder: RunFolder, summary: Summary) -> dict[str, Any]:
    manifest, run_id = folder.manifest, _run_id(folder)
    last = max(folder.results, key=lambda result: result.shown.started, default=None)
    return {
        "version": 2,
        "status": "success" if manifest.status == "complete" and not count_lacking(folder) else "cancelled",
        "eval": {
            "eval_id": run_id,
            "run_id": run_id,
            "task_id": run_id,
            "created": manifest.created,
            "task": manifest.suite.name,
            "task_version": manifest.suite.version or 0,
            "dataset": {"name": manifest.suite.name, "samples": len(folder.tasks), "sample_ids": list(folder.tasks)},
            "model": summary["model"],
            "config": {"epochs": manifest.settings["epochs"]},
            "metadata": {"claim": summary["claim"]},
        },
        "plan": {"name": "agentsim", "steps": [], "config": {}},
        "results": {
            "total_samples": manifest.planned,
            "completed_samples": summary["episodes"] - summary["unscored"],
            "scores": list(_scores(summary)),
        },
        "stats": {
            "started_at": manifest.created,
            "completed_at": _end_of(folder.episode(last)) if last else manifest.created,
            "model_usage": {summary["model"]: _usage(each for result in folder.every_result for each in result.tries)},
        },
    }


def _scores(summary: Summary) -> Iterator[dict[str, Any]]:
    for section in ("metrics", *SPLITS, "pairs"):
        rates = sections_of(summary).get(section) or {}
        means = {name: rate["mean"] for name, rate in rates.items() if rate["mean"] is not None}
        if means:
            metrics = {name: {"name": name, "value": mean} for name, mean in means.items()}
            yield {"name": section, "scorer": _SCORER, "metrics": metrics}


def _sample(folder: RunFolder, result: Result, suffix: str, facts: dict[str, Any], with_text: bool) -> dict[str, Any]:
    task, episode, model = result.task, folder.episode(result), folder.manifest.settings["model"]
    sample: dict[str, Any] = {
        "id": task.id + suffix,
        "epoch": result.epoch,
        "uuid": fingerprint([result.id, result.shown.started, folder.grading_number]),
        "input": task.prompt if with_text else "",
        "target": "",
        "metadata": facts,
        "model_usage": {model: _usage([result.shown])},
        "started_at": episode.started,
        "completed_at": _end_of(episode),
        "total_time": episode.seconds,
        "working_time": episode.seconds,
    }
    if with_text:
        messages = [{"id": f"{sample['uuid']}-{n}"} | each for n, each in enumerate(_messages(task, episode))]
        sample |= {"messages": messages, "events": list(_events(messages, episode, model))}
    if verdicts := verdicts_of(result):
        reviews = reviews_of(result, with_text)
        sample["scores"] = {_SCORER: {"value": verdicts, "metadata": {"reviews": reviews} if reviews else None}}
    if result.unscored:
        cause = f"{result.ending}: {episode.detail or result.problem}" if with_text else result.ending
        sample["error"] = {"message": cause, "traceback": cause, "traceback_ansi": ""}
    text = episode.answer if with_text else ""
    if text or episode.ending in _STOP_REASONS:
        answer = {"role": "assistant", "content": text}
        choice = {"message": answer, "stop_reason": _STOP_REASONS.get(episode.ending, "stop")}
        sample["output"] = {"model": model, "choices": [choice], "completion": text}
    return sample


def _end_of(episode: Episode) -> str:
    return (datetime.fromisoformat(episode.started) + timedelta(seconds=episode.seconds)).isoformat()


def _usage(spenders: Iterable[Try | Step]) -> dict[str, int]:
    """Inspect counts cached tokens beside the input, and not as a part of it."""
    usage: Counter[str] = Counter(input_tokens=0, output_tokens=0, total_tokens=0)
    for each in spenders:
        usage.update(
            input_tokens=max(0, each.input_tokens - each.cached_tokens),
            input_tokens_cache_read=each.cached_tokens,
            output_tokens=each.output_tokens,
            reasoning_tokens=each.reasoning_tokens,
            total_tokens=each.input_tokens + each.output_tokens,
        )
    return dict(usage)


def _messages(task: Task, episode: Episode) -> Iterator[dict[str, Any]]:
    for turn in turns(task, episode):
        if isinstance(turn, Said):
            yield {"role": turn.role, "content": turn.text}
            continue
        calls = [{"id": call.id, "function": call.name, "arguments": call.arguments} for call in turn.calls]
        yield {"role": "assistant", "content": _content(turn), "tool_calls": calls or None}
        for call in (call for call in turn.calls if call.untold != "result"):
            yield {
                "role": "tool",
                "content": call.output,
                "tool_call_id": call.id,
                "function": call.name,
                "error": _error_of(call),
                "metadata": {"untold": call.untold} if call.untold else None,
            }


def _events(messages: list[dict[str, Any]], episode: Episode, model: str) -> Iterator[dict[str, Any]]:
    """Inspect's transcript, and its frames of messages and events, are drawn from these.

    A model event's input is only what is new since the last reply. The whole history would grow as the square.
    """
    steps, unanswered = iter(episode.steps), []
    for message in messages:
        if message["role"] != "assistant":
            unanswered.append(message)
            continue
        step, when = next(steps), {"timestamp": episode.started, "working_start": 0}
        reason = _STOP_REASONS.get(episode.ending) if step is episode.steps[-1] else None
        choice = {"message": message, "stop_reason": reason or ("tool_calls" if step.calls else "stop")}
        usage = _usage([step])
        request = {"model": model, "input": unanswered, "tools": [], "tool_choice": "auto", "config": {}}
        output = {"model": model, "choices": [choice], "usage": usage}
        yield {"event": "model", "uuid": f"{message['id']}-model", **when, **request, "output": output}
        for number, call in enumerate(step.calls):
            made = {"id": call.id, "function": call.name, "arguments": call.arguments, "result": call.output}
            yield {"event": "tool", "uuid": f"{message['id']}-{number}", **when, **made, "error": _error_of(call)}
        unanswered = []


def _error_of(call: Call) -> dict[str, str] | None:
    return None if call.ok else {"type": "unknown", "message": call.output}


def _content(step: Step) -> Any:
    text = step.text or step.refusal
    if not step.reasoning:
        return text
    return [{"type": "reasoning", "reasoning": step.reasoning}, {"type": "text", "text": text}]
