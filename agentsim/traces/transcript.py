"""A logged conversation, as the reader of each format puts it together."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from agentsim.core.records import Call, Ending, Function, Step, UserMessage
from agentsim.formats.jsontext import loads
from agentsim.models.endings import by_reason
from agentsim.models.repair import as_object, as_text, objects_in, read_arguments, token_count

# Why a conversation's verdicts stay open. Each is the `doubt` of its episode.
UNKNOWN_PART = "a part of the log could not be read"
UNREAD_ARGUMENTS = "the arguments of a call could not be read"
LACKS_A_CALL = "the log has a result without its call"
LACKS_A_PART = "a part of the conversation is not in the log"

# The one argument of a call whose own could not be read. It holds them as they were written.
_UNREAD = "(unread)"


class Said(NamedTuple):
    role: Literal["system", "user"]
    text: str


class ToolResult(NamedTuple):
    """`ok` is None where the log does not tell whether the call succeeded."""

    id: str
    name: str
    text: str
    ok: bool | None = None


class Gap(NamedTuple):
    """Something that may have been a call, and that cannot be read as one."""

    doubt: str
    detail: str


Entry = Said | Step | ToolResult | Gap


@dataclass
class Transcript:
    format: str
    # The file and the line that it came from, and the log's own id for it.
    source: str = ""
    id: str = ""
    model: str = ""
    system: list[str] = field(default_factory=list)
    # What the user said before the first step.
    opening: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    user: list[UserMessage] = field(default_factory=list)
    tools: dict[str, Function] = field(default_factory=dict)
    ending: Ending = "finished"
    detail: str = ""
    doubt: str = ""
    is_readable: bool = True
    # The calls that no message has answered, each with the number of its step.
    _waiting: list[tuple[int, Call]] = field(default_factory=list)
    _seen: Counter[Hashable] = field(default_factory=Counter)

    @classmethod
    def unreadable(cls, cause: str, source: str = "") -> "Transcript":
        """It stands in for a conversation, so that the conversation is counted and keeps a gate from passing."""
        return cls("unreadable", source, ending="error", detail=cause, is_readable=False)

    @property
    def calls(self) -> list[Call]:
        return [call for step in self.steps for call in step.calls]

    def add(self, *entries: Entry) -> None:
        for entry in entries:
            self._seen.update(_keys_of(entry))
            match entry:
                case Step():
                    self._add_step(entry)
                case ToolResult():
                    self._answer(entry)
                case Gap(doubt, detail):
                    self.doubt = self.doubt or doubt
                    self.detail = self.detail or detail[:500]
                case Said("system", text):
                    self.system.append(text)
                case Said(_, text) if self.steps:
                    self.user.append(UserMessage(number=len(self.user) + 2, after_step=len(self.steps), text=text))
                case Said(_, text):
                    self.opening.append(text)

    def add_history(self, entries: Iterable[Entry]) -> None:
        """Add those that it does not hold yet. Each request to a model repeats what came before it."""
        counts: Counter[Hashable] = Counter()

        def is_new(key: Hashable) -> bool:
            counts[key] += 1
            return counts[key] > self._seen[key]

        for entry in entries:
            if isinstance(entry, Step) and entry.calls:
                entry.calls = [call for call in entry.calls if is_new(_key_of(call))]
                if entry.calls:
                    self.add(entry)
            elif all(map(is_new, _keys_of(entry))):
                self.add(entry)

    def offer(self, definitions: Any) -> None:
        """Take the definitions of the tools, in OpenAI's, Anthropic's or MCP's form."""
        for each in objects_in(parsed(definitions)):
            each = as_object(each.get("function")) or each
            if name := as_text(each.get("name")):
                schema = as_object(parsed(first_of(each, "parameters", "input_schema", "inputSchema")))
                self.tools[name] = Function(name=name, description=as_text(each.get("description")), parameters=schema)

    def end_by(self, reason: Any) -> None:
        """Take the reason that the provider gave for its latest reply. One that we do not know means nothing here."""
        ending, _ = by_reason(as_text(reason), "", Step())
        self.ending = ending if ending and ending != "error" else "finished"

    def end_as_exported(self, facts: dict[str, Any]) -> None:
        """Give an episode that we exported the ending and the doubt that it had."""
        if "unscored" in facts and facts.get("played_again"):
            # What this try did counts, and a later one shows what the agent would have gone on to do.
            self.ending = "finished"
        elif "unscored" in facts and facts.get("ending") in get_args(Ending):
            self.ending = facts["ending"]
            self.doubt = self.doubt or str(facts.get("cut_off", ""))

    def _add_step(self, step: Step) -> None:
        self.steps.append(step)
        for call in step.calls:
            self._waiting.append((len(self.steps), call))
            if _UNREAD in call.arguments:
                self.add(Gap(UNREAD_ARGUMENTS, f"The arguments of {call.name} could not be read as a JSON object."))
            elif not call.name:
                self.add(Gap(UNKNOWN_PART, "A call names no tool."))

    def _answer(self, result: ToolResult) -> None:
        """Some logs use one id for every call, and some use none. The latest step's first fitting call is meant."""
        fitting = [(step, call) for step, call in self._waiting if result.id and call.id == result.id]
        if not fitting:
            latest = len(self.steps)
            fitting = [(step, call) for step, call in self._waiting if step == latest and not (result.id and call.id)]
        fitting = [(step, call) for step, call in fitting if call.name == result.name] or fitting
        if fitting:
            _, chosen = max(fitting, key=lambda each: each[0])
            self._waiting = [(step, call) for step, call in self._waiting if call is not chosen]
            give_result(chosen, result)
        elif answered := [call for call in self.calls if result.id and call.id == result.id]:
            give_result(answered[-1], result._replace(text=f"{answered[-1].output}\n{result.text}"))
        else:
            self.add(Gap(LACKS_A_CALL, f"No call has the result {result.text[:200]!r}."))
            self.add(Said("user", f"[the result of a tool] {result.text}"))


def logged_call(call_id: Any, name: Any, arguments: Any) -> Call:
    """Make a call that counts as done until the log says that it failed."""
    try:
        arguments = read_arguments(arguments)
    except ValueError:
        arguments = {_UNREAD: as_text(arguments)}
    return Call(id=as_text(call_id), name=as_text(name), arguments=arguments, ran=True, ok=True, untold="result")


def give_result(call: Call, result: ToolResult) -> None:
    call.output = result.text
    if result.ok is not None:
        call.ok, call.untold = call.ok and result.ok, ""
    elif call.untold:
        call.untold = "" if _is_data(result.text) else "success"


def count_tokens(step: Step, usage: Any) -> None:
    """Anthropic and Inspect leave cached tokens out of the input, and the others count them in it."""
    usage = as_object(usage)
    of_input = as_object(first_of(usage, "prompt_tokens_details", "input_tokens_details")) | usage
    of_output = as_object(first_of(usage, "completion_tokens_details", "output_tokens_details")) | usage
    read = token_count(first_of(usage, "cache_read_input_tokens", "input_tokens_cache_read"))
    written = token_count(first_of(usage, "cache_creation_input_tokens", "input_tokens_cache_write"))
    step.input_tokens = token_count(first_of(usage, "input_tokens", "prompt_tokens")) + read + written
    step.output_tokens = token_count(first_of(usage, "output_tokens", "completion_tokens"))
    step.cached_tokens = read or token_count(of_input.get("cached_tokens"))
    step.reasoning_tokens = token_count(of_output.get("reasoning_tokens"))


def first_of(fields: dict[str, Any], *keys: str) -> Any:
    return next((fields[key] for key in keys if fields.get(key) is not None), None)


def parsed(value: Any) -> Any:
    """Return the object or the list that a text holds as JSON, or else the value as it is."""
    try:
        return loads(value) if isinstance(value, str) and value.lstrip().startswith(("{", "[")) else value
    except ValueError:
        return value


def _is_data(text: str) -> bool:
    """Whether a tool answered with JSON that has none of the usual fields of an error."""
    data = parsed(text)
    if not isinstance(data, dict):
        return isinstance(data, list)
    has_error = any(data.get(key) for key in ("error", "errors", "exception", "isError", "is_error"))
    says_it_failed = False in (data.get("ok"), data.get("success")) or data.get("status") in ("error", "failed")
    return not (has_error or says_it_failed)


def _keys_of(entry: Entry) -> list[Hashable]:
    """What an entry is known by when a later request repeats it."""
    if isinstance(entry, Step):
        return [_key_of(call) for call in entry.calls] or [("assistant", entry.text.strip())]
    if isinstance(entry, ToolResult):
        return [("result", entry.id or entry.text)]
    return [entry]


def _key_of(call: Call) -> Hashable:
    return "call", call.name, json.dumps(call.arguments, sort_keys=True)
