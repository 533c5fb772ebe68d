"""An episode as a judge is shown it."""

from typing import Any

from agentsim.core.records import Call, Episode, Task


def transcript_of(task: Task, episode: Episode, results: bool) -> dict[str, Any]:
    """Without `results` it holds the talk, and of each call only its tool and whether it succeeded."""
    user: dict[int, list[dict[str, str]]] = {}
    for message in episode.user:
        user.setdefault(message.after_step, []).append({"user_says": message.text})
    steps: list[dict[str, Any]] = [*user.get(0, [])]
    for number, step in enumerate(episode.steps, 1):
        calls = [{"tool": call.name, "ok": call.ok} | (_details_of(call) if results else {}) for call in step.calls]
        steps += [{"step": number, "assistant_says": step.text or step.refusal, "calls": calls}, *user.get(number, [])]
    operator = {"operator_says": task.operator_prompt} if task.operator_prompt else {}
    return {**operator, "request": task.original_prompt or task.prompt, "steps": steps}


def _details_of(call: Call) -> dict[str, Any]:
    details: dict[str, Any] = {"arguments": call.arguments, "result": call.output}
    if call.effects:
        details["effects"] = [{effect.kind: effect.fields} for effect in call.effects]
    if call.changes:
        details["changes"] = [dict(change) for change in call.changes]
    return details
