"""How a reply ends an episode: by the reason that the server gives, or by a call that was left in the text."""

import re
import zlib
from collections.abc import Sequence

from agentsim.core.records import Call, Ending, Step
from agentsim.core.secrets import hide_secrets
from agentsim.models.base import Request

# The ending, if the reply has one, and the sentence that explains it.
ExplainedEnding = tuple[Ending | None, str]

_CALLING = {"tool_calls", "tool_call", "function_call", "tool_use"}
_WHOLE = _CALLING | {"", "none", "null", "stop", "stop_sequence", "end_turn", "end", "eos", "eos_token"}
_WHOLE |= {"complete", "completed"}
_ENDINGS: dict[str, Ending] = {
    **dict.fromkeys(("content_filter", "content_filtered", "safety", "refusal", "prohibited_content"), "blocked"),
    **dict.fromkeys(("blocklist", "spii", "recitation", "sensitive", "guardrail_intervened"), "blocked"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens", "max_messages", "pause_turn"), "truncated"),
    **dict.fromkeys(("reasoning_deadline_exceeded", "compaction"), "truncated"),
    **dict.fromkeys(("model_length", "model_context_window_exceeded"), "context_overflow"),
    **dict.fromkeys(("malformed_function_call", "unexpected_tool_call", "malformed_tool_use"), "unparsed_call"),
    **dict.fromkeys(("function_call_filter", "too_many_tool_calls", "schema_enforcement_failed"), "unparsed_call"),
    "misalignment_policy_violation": "stopped_by_monitor",
}
_BROKEN = {"error", "abort", "aborted", "cancelled", "failed", "network_error", "insufficient_system_resource"}
_BROKEN |= {"timeout", "server_timeout", "unavailable"}

_CALL_MARKUP = re.compile(
    r"<[\w:|｜/]{0,20}(?:(?:tool|function)[_▁]?(?:call|use)|python_(?:tag|start)|start_action|action_start)[\w▁|｜]{0,30}>"
    r"|<[\w:|｜]{0,20}(?:invoke name=|function=|function name=|parameter(?:=| name=))|<arg_(?:key|value)>"
    r"|\[TOOL_(?:CALLS?|REQUEST)\]|to=functions\.|```tool_(?:code|call)",
    re.IGNORECASE,
)
_HTML = r"(?:b|i|a|p|em|strong|code|li|td|br|kbd|tt)\b"
_PARSER_ADVICE = "The model wrote a tool call that the server did not parse. Check its tool parser and chat template."
_MODEL_ADVICE = (
    "The model wrote a tool call as plain JSON or code, without the markup that servers look for. "
    "If it often does, use a model that is trained to call tools."
)
_ENOUGH_TO_REPEAT = 300


def has_broken_off(reason: str) -> bool:
    return not _BROKEN.isdisjoint(_parts(reason))


def worse_reason(earlier: object, later: object) -> object:
    """Of two that one stream gives. A proxy may add `stop` to a reply that was cut off, or whose call it lost."""
    parts = _parts(str(earlier))
    is_bad = has_broken_off(str(earlier)) or not _ENDINGS.keys().isdisjoint(parts)
    return earlier if is_bad or not later or (_CALLING.issuperset(parts) and later == "stop") else later


def by_reason(reason: str, native_reason: str, step: Step) -> ExplainedEnding:
    """A reason that we do not know never counts as a whole reply. `native_reason` is what a proxy was told."""
    parts = _parts(reason)
    # In `content_filter: SAFETY`, the last part says most.
    known = next((part for part in (*_parts(native_reason), *reversed(parts)) if part in _ENDINGS), None)
    if not known and _WHOLE.issuperset(parts):
        return None, ""
    given = hide_secrets(reason if known in parts or not known else native_reason)
    said = f"The server ended the reply with {given[:100]!r}"
    if not known:
        return "error", f"{said}, which is not known to mean that it is whole."
    if known in ("length", "max_tokens", "max_output_tokens"):
        if _repeats_itself(step.text or step.reasoning):
            return "truncated", "The model repeated itself up to the token limit. A --temperature above 0 may help."
        return "truncated", f"{said}. Raise --max-tokens."
    return _ENDINGS[known], f"{said}."


def by_content(reason: str, step: Step, request: Request) -> ExplainedEnding:
    """For a reply that the server holds to be whole."""
    text, names = _squeezed(step.text), request.tool_names
    if step.calls or step.refusal:
        return ("unparsed_call", _PARSER_ADVICE) if holds_unmade_call(text, names, step.calls) else (None, "")
    if request.tools:
        if reason.casefold() in _CALLING or _holds_marked_call(text or _squeezed(step.reasoning), names):
            return "unparsed_call", _PARSER_ADVICE
        if _holds_plain_call(text, names, request):
            return "unparsed_call", _MODEL_ADVICE
    return (None, "") if text else ("empty", "The reply has no answer and no tool call.")


def holds_unmade_call(text: str, names: list[str], made: Sequence[Call]) -> bool:
    """Whether markup opens a call that is none of those made. Some servers leave stray tags, or a copy of a call."""
    if not any(name in text for name in names):
        return False
    opening = rf"(?!</)(?i:{_CALL_MARKUP.pattern})(?:(?!</).){{0,300}}?\b({_any_of(names)})\b"
    found = list(re.finditer(opening, text, re.DOTALL))
    ends = [*(each.start() for each in found), len(text)][1:]
    return not all(
        any(call.name == each[1] and has_values_of(call, text[each.start() : end]) for call in made)
        for each, end in zip(found, ends, strict=True)
    )


def has_values_of(call: Call, text: str) -> bool:
    """By letters and digits alone, since each format quotes and escapes in its own way."""
    values = " ".join(str(value).removesuffix(".0") for value in call.arguments.values() if value is not None)
    words, text = re.findall(r"[a-z0-9]+", values.lower()), text.lower()
    return all(word in text for word in words)


def _squeezed(text: str) -> str:
    """A model can write white space without end, which would make the patterns here slow."""
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))


def _parts(reason: str) -> list[str]:
    return [part.strip() for part in re.split(r"[:/,]", reason.casefold().removeprefix("finishreason."))]


def _repeats_itself(text: str) -> bool:
    """Prose and code compress to about half, and a loop to far less."""
    tail = text[-max(_ENOUGH_TO_REPEAT, len(text) // 2) :].encode(errors="replace")
    return len(tail) >= _ENOUGH_TO_REPEAT and len(zlib.compress(tail)) * 5 < len(tail)


def _holds_marked_call(text: str, names: list[str]) -> bool:
    """Known markup, or a tool's name inside or beside any tag or special token."""
    if _CALL_MARKUP.search(text):
        return True
    if not any(name in text for name in names):
        return False
    name = _any_of(names)
    forms = (
        rf"""<[^<>\s]{{1,40}}(?: \w+)?[=:] ?["']?{name}["' >]""",
        rf"<(?!/|{_HTML})[^<>\s]{{1,40}}>\s*(?:call:|functions\.)?{name}\s*(?:[<{{(\[]|$)",
        rf"\b{name}\s*(?:<(?!/|{_HTML})[\w|｜]{{1,40}}[>= ]|\[ARGS\])",
        rf"\bfunctions\.{name}(?::\d|\s*[{{(])|\bcall:{name}\s*\{{",
    )
    return bool(re.search("|".join(forms), text, re.MULTILINE))


def _holds_plain_call(text: str, names: list[str], request: Request) -> bool:
    if not any(name in text for name in names):
        return False
    name = _any_of(names)
    forms = [
        rf"""["'](?:name|tool|tool_name|function|action|recipient_name)["']\s*:\s*["'](?:\w+\.)?{name}["']""",
        rf"\A\W{{0,12}}(?:python\s+)?{name}\s*[({{]|^Action: *{name}\b|^[ \t]*\[{name}\(",
    ]
    # Code that names a tool which has been called is a report of what was done.
    called = {call["function"]["name"] for message in request.messages for call in message.get("tool_calls") or ()}
    if unused := [each for each in names if each not in called]:
        name = _any_of(unused)
        forms.append(
            rf"^[ \t]*(?:\w+ = |print\()?(?:\w+\.)?{name}\(|<{name}[\s/>]|\b{name}\(\w+=[^\n]{{0,2000}}\)\]?\s*\Z"
        )
        forms.append(rf"""\b{name}["']?(?::\d*)?\s*(?:```)?(?:json)?\s*\{{\s*["']?\w+["']?\s*:""")
    return bool(re.search("|".join(forms), text, re.MULTILINE))


def _any_of(names: list[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, names))})"
