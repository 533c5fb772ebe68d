"""What to change in a request that a server has rejected. Each change comes with the sentence that records it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from agentsim.models.base import TOKEN_LIMITS, Request
from agentsim.models.faults import Fault
from agentsim.models.quirks import ServerQuirks

FEWEST_TOKENS = 256
# Nearly every server allows a reply of this length.
_MODEST_TOKENS = 4096

_UNSUPPORTED = re.compile(
    r"unsupported|(?:not|n't)(?: \w+)? (?:support|allow|permit|enabled|accept|recogni)|deprecated|unrecogni|unknown"
    r"|unexpected|extra (?:input|field)|additional propert|only|no longer|cannot be (?:used|set|specified)"
)
_WANTED = re.compile(r"missing|required|must be passed")
_NAMES_RESPONSES = re.compile(r"v1/responses|\bresponses (?:api|endpoint)")
_SYSTEM_ROLE = re.compile(
    r"(?:system|developer)\W{1,2}(?:role|message|prompt|instruction)|role\b.{0,60}\bsystem|only user and assistant"
)
_PARALLEL_CALLS = re.compile(r"(?:single|one|multiple|parallel|several)\W(?:\w+ )?(?:tool|function)[-_ ]?call")
_TOO_MANY = re.compile(r"less than|at most|too (?:large|big|high)|exceed|maximum|range|between|greater than|[<>≤]")
# Our own fields that a model can do without: the words that errors name them by, and what follows from it.
_OPTIONAL = {
    "temperature": ("temperature", "the temperature, so the model's default is used"),
    "stream_options": ("stream_options|include_usage", "stream_options, so token counts may be estimates"),
    "cache_control": ("cache_control", "cache_control, so prompt caching is not asked for"),
    "safety_identifier": ("safety.identifier", "safety_identifier, so none is sent"),
    "include": (r"encrypted.content|\Winclude['\"`:]", "include, so encrypted reasoning is not asked for"),
}
_SUMMARY_FIELDS = re.compile(r"summar(?:y|ies)|\bthinking|include.thoughts|extra.body|\breasoning['\"`:]")
_STANDARD_IN_HISTORY = {"role", "content", "tool_calls", "tool_call_id"}


@dataclass(frozen=True)
class Adjustment:
    quirks: ServerQuirks
    note: str


def change_asked_for(fault: Fault, quirks: ServerQuirks, request: Request) -> Adjustment | None:
    """The change that the server's own words call for."""
    said = fault.message.casefold().partition(": ")[2]
    ours, limit = _own_fields(quirks), _own_limit(quirks)
    if fault.kind == "context_overflow":
        # Many servers count the longest possible reply against the context. They then name our limit in the error.
        is_to_blame = limit > _MODEST_TOKENS and (request.is_probe or limit in _numbers_in(said))
        return _with_limit(quirks, max(_MODEST_TOKENS, limit // 2)) if is_to_blame else None
    if quirks.api == "chat" and not quirks.is_pinned and _NAMES_RESPONSES.search(said):
        note = "The server rejects this request on Chat Completions, so the Responses API is used."
        return Adjustment(replace(quirks, api="responses", takes_parallel_calls=True), note)
    is_unsupported = bool(_UNSUPPORTED.search(said))
    if "max_tokens" in ours and quirks.api == "chat" and "max_completion_tokens" in said and is_unsupported:
        note = "The server rejects max_tokens, so max_completion_tokens is sent instead."
        return Adjustment(replace(quirks, renames_max_tokens=True), note)
    for name, (words, _) in _OPTIONAL.items():
        if name in ours and is_unsupported and re.search(words, said):
            return _without_field(quirks, name)
    if quirks.sampling.summaries and _SUMMARY_FIELDS.search(said):
        return _without_summaries(quirks)
    if lower := _lower_limit(said, limit):
        return _with_limit(quirks, lower)
    if named := {name for name in _extras(quirks, request) if re.search(rf"\b{re.escape(name.casefold())}\b", said)}:
        return _without_extras(quirks, named) if is_unsupported and not _WANTED.search(said) else None
    if _has_parallel_calls(quirks, request) and _PARALLEL_CALLS.search(said):
        return _with_single_calls(quirks)
    if _has_system(quirks, request) and is_unsupported and _SYSTEM_ROLE.search(said):
        return _without_system(quirks)
    return None


def changes_to_try(quirks: ServerQuirks, request: Request, is_judge_or_probe: bool) -> Iterator[Adjustment]:
    """For a rejection whose words we do not know. A change is kept only if it proves to be the cure."""
    if _has_parallel_calls(quirks, request):
        yield _with_single_calls(quirks)
    if extras := _extras(quirks, request):
        yield _without_extras(quirks, extras)
    if not is_judge_or_probe:
        return
    if _has_system(quirks, request):
        yield _without_system(quirks)
    if "safety_identifier" in _own_fields(quirks):
        yield _without_field(quirks, "safety_identifier")
    if quirks.sampling.summaries:
        yield _without_summaries(quirks)
    if _own_limit(quirks) > _MODEST_TOKENS:
        yield _with_limit(quirks, _MODEST_TOKENS)


def _own_fields(quirks: ServerQuirks) -> set[str]:
    return quirks.fields.keys() - quirks.params.keys()


def _own_limit(quirks: ServerQuirks) -> int:
    """Return our limit on a reply, or 0 if there is none or a `--param` has replaced it."""
    return (quirks.sampling.max_tokens or 0) if quirks.params.keys().isdisjoint(TOKEN_LIMITS) else 0


def _numbers_in(said: str) -> list[int]:
    return [int(number.replace(",", "")) for number in re.findall(r"\b\d[\d,]{2,8}\b", said)]


def _lower_limit(said: str, limit: int) -> int | None:
    is_about_limit = re.search(r"max(?:imum)?[_ ]?(?:new|completion|output)?[_ ]?tokens", said)
    if limit <= FEWEST_TOKENS or not is_about_limit or not _TOO_MANY.search(said) or "budget" in said:
        return None
    stated = [number for number in _numbers_in(said) if FEWEST_TOKENS <= number < limit]
    return max(stated, default=max(FEWEST_TOKENS, limit // 2))


def _extras(quirks: ServerQuirks, request: Request) -> set[str]:
    """The vendor's own fields that go back with the model's earlier messages."""
    names = {name for message in request.messages if message["role"] == "assistant" for name in message}
    return names - _STANDARD_IN_HISTORY - quirks.dropped_from_history if quirks.api == "chat" else set()


def _has_parallel_calls(quirks: ServerQuirks, request: Request) -> bool:
    has_several = any(len(message.get("tool_calls") or ()) > 1 for message in request.messages)
    return has_several and quirks.takes_parallel_calls and quirks.api == "chat"


def _has_system(quirks: ServerQuirks, request: Request) -> bool:
    return quirks.has_system_role and any(message["role"] == "system" for message in request.messages)


def _with_limit(quirks: ServerQuirks, limit: int) -> Adjustment:
    note = f"The server allows fewer tokens a reply, so {limit} are asked."
    return Adjustment(quirks.sampled(max_tokens=limit), note)


def _without_field(quirks: ServerQuirks, name: str) -> Adjustment:
    return Adjustment(replace(quirks, dropped=quirks.dropped | {name}), f"The server rejects {_OPTIONAL[name][1]}.")


def _without_summaries(quirks: ServerQuirks) -> Adjustment:
    note = "The server rejects the request for reasoning summaries, so they are not asked for."
    return Adjustment(quirks.sampled(summaries=False), note)


def _without_extras(quirks: ServerQuirks, names: set[str]) -> Adjustment:
    note = f"The server rejects {', '.join(sorted(names))[:200]} in earlier messages, so that is not sent back."
    return Adjustment(replace(quirks, dropped_from_history=quirks.dropped_from_history | names), note)


def _with_single_calls(quirks: ServerQuirks) -> Adjustment:
    note = "The server rejects several calls in one message, so each is sent back in a message of its own."
    return Adjustment(replace(quirks, takes_parallel_calls=False), note)


def _without_system(quirks: ServerQuirks) -> Adjustment:
    note = "The server rejects a system message, so the system prompt opens the first user message."
    return Adjustment(replace(quirks, has_system_role=False), note)
