"""A fork's first steps, which are played again as its source took them before the new model goes on."""

from agentsim.core.records import Call, Step, Task
from agentsim.formats.jsontext import dumps, well_formed
from agentsim.models.base import ChatMessage, Reply

# In the `meta` of a fork's task: the steps that it keeps.
HISTORY = "history"
# Gemini rejects a call that it did not sign, unless the call is marked in this way.
_UNSIGNED = {"extra_content": {"google": {"thought_signature": "skip_thought_signature_validator"}}}


def history_of(task: Task) -> list[Step]:
    return [Step.model_validate(step) for step in task.meta.get(HISTORY, ())]


def reply_of(recorded: Step, model: str, wire_names: dict[str, str]) -> Reply:
    """The recorded step as a fresh reply. Its calls are run again, except for those that could not be run then."""
    calls = [
        Call(id=call.id, name=call.name, arguments=call.arguments, output=call.output if call.was_rejected else "")
        for call in recorded.calls
    ]
    message: ChatMessage = {"role": "assistant", "content": well_formed(recorded.text or recorded.refusal) or None}
    for call in calls:
        function = {"name": wire_names.get(call.name, call.name), "arguments": dumps(call.arguments)}
        sent = {"id": call.id, "type": "function", "function": function} | (_UNSIGNED if "gemini" in model else {})
        message.setdefault("tool_calls", []).append(sent)
    return Reply(Step(text=recorded.text, refusal=recorded.refusal, calls=calls), message)


def has_strayed(history: list[Step], steps: list[Step]) -> bool:
    """Whether a call that was played again gave another result, as it does when a tool has changed since."""
    pairs = zip(history, steps, strict=False)
    return any([call.output for call in then.calls] != [call.output for call in now.calls] for then, now in pairs)
