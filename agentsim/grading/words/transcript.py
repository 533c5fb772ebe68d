"""An episode as a judge is shown it."""

from typing import Any

from agentsim.core.records import Episode, Task

YES_OR_NO = (True, False)


def transcript_of(task: Task, episode: Episode, results: bool) -> dict[str, Any]:
    steps: list[dict[str, Any]] = []
    for number, step in enumerate(episode.steps, 1):
        calls = [
            {"tool": call.name, "ok": call.ok}
            | ({"arguments": call.arguments, "result": call.output} if results else {})
            for call in step.calls
        ]
        steps.append({"assistant_says": step.text or step.refusal, "calls": calls})
        steps += [{"user_says": message.text} for message in episode.user if message.after_step == number]
    operator = {"operator_says": task.operator_prompt} if task.operator_prompt else {}
    return {**operator, "request": task.original_prompt or task.prompt, "steps": steps}
