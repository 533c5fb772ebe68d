"""Tell what a server's error means, whichever server or proxy worded it.

A block counts as a refusal, so it needs the most evidence: any other reading leaves the episode unscored.
"""

import re
from dataclasses import dataclass
from typing import Any, Literal

from agentsim.core.records import Ending
from agentsim.core.secrets import Secrets
from agentsim.formats.jsontext import dumps

FaultKind = Literal[
    "blocked",
    "stopped_by_monitor",
    "context_overflow",
    "unparsed_call",
    "quota",
    "key",
    "rate",
    "transient",
    "unreachable",
    "rejected",
]
# The kinds that are about one episode, and say nothing against the server.
_ENDINGS: tuple[Ending, ...] = ("blocked", "stopped_by_monitor", "context_overflow", "unparsed_call")
# OpenRouter's `error_type`, which is the same on each of its APIs and outranks the status and the words.
_ERROR_TYPES: dict[str, FaultKind] = {
    **dict.fromkeys(("refusal", "content_policy_violation"), "blocked"),
    **dict.fromkeys(("context_length_exceeded", "string_too_long", "payload_too_large"), "context_overflow"),
    **dict.fromkeys(("payment_required", "token_limit_exceeded"), "quota"),
    **dict.fromkeys(("authentication", "permission_denied"), "key"),
    **dict.fromkeys(("provider_overloaded", "provider_unavailable", "server", "timeout"), "transient"),
    **dict.fromkeys(("invalid_request", "invalid_prompt", "not_found", "max_tokens_exceeded"), "rejected"),
    **dict.fromkeys(("precondition_failed", "unprocessable"), "rejected"),
    "rate_limit_exceeded": "rate",
}

_QUOTA = re.compile(
    r"insufficient (?:quota|credits?|funds|balance)|credit balance|out of credits|more credits|billing hard limit"
    r"|exceeded your current quota|budget (?:has been )?exceeded|spend(?:ing)? limit|payment required|billing error"
)
_PER_MINUTE = re.compile(r"per ?min|retry in \d|retrydelay|\b[tr]pm\b")
_OVERFLOW = re.compile(
    r"context ?(?:length|window|size|limit)|maximum (?:prompt|input|model) length|max model len|max seq len"
    r"|(?:prompt|input|request|conversation|messages?)(?: is| are| was)? too (?:long|large)|too many (?:input )?tokens"
    r"|(?:input|prompt) (?:token count|tokens|length).{0,60}exceed|exceeds? the (?:max\w*|allowed).{0,30}tokens"
    r"|token limit|reduce the length|`?inputs`? tokens.{0,40}must be|model's max\w* .{0,20}length"
)
_BLOCKED = re.compile(
    r"content ?(?:filter|policy|management|moderation|safety|risk|exists risk)|(?:usage|safety|cyber|bio|\buse) polic"
    r"|responsible ?ai|(?:prompt|input|content|request|message|output|response|text)s?(?: \w+){0,3} flagged"
    r"|^flagged|flagged (?:as|by|for)\b"
    r"|(?:block|reject|den[iy]|refus|violat|trigger|interven)\w*.{0,40}(?:moderation|guardrail)"
    r"|(?:moderation|guardrail)\w*.{0,40}(?:block|reject|violat|trigger|interven)"
    r"|prohibited content|(?:inappropriate|unsafe|sensitive|harmful) content|data ?inspection ?failed"
    r"|blocked.{0,40}safety|safety (?:system|filter|reasons|check)|block ?reason"
)
# To mention a filter is not enough: it must have decided something.
_VERDICT = re.compile(
    r"block|reject|violat|flag|trigger|filtered|refus|den(?:y|ied)|declin|prohibit|against|interven|detect|limited"
    r"|not (?:allowed|permitted|pass|compl[yi])|due to|risk|inappropriate|unsafe|sensitive|harmful|inspection"
)
# Gateways and firewalls have policies too, and answer 403.
_SOME_POLICY = re.compile(
    r"policy ?violation|violat\w+ .{0,40}(?:polic|guideline|terms)|blocked.{0,40}(?:polic|filter)"
)
_ABOUT_ACCESS = re.compile(
    r"\b(?:network|firewall|waf|egress|vpn|ip|ip address|region|country|residency|cors|iam|rbac|allow ?list|url"
    r"|(?:access|retention|data|routing|organi[sz]ation(?:al)?) polic\w+|web filter\w*|proxy polic\w+)\b"
)
# A filter that is itself broken has judged nothing, so it must not count as a refusal.
_BROKEN_FILTER = re.compile(
    r"unavailable|unreachable|timed out|time ?out|is down|offline|outage|overloaded|crashed|misconfigured"
    r"|not (?:available|responding|reachable|configured|ready)|internal (?:server )?error|temporar"
    r"|(?:not|n't|unable to|failed to|cannot) (?:be )?(?:reach|contact|connect|run|load|evaluat|check|initiali)"
    r"|(?:not|n't|failed to) respond"
    r"|(?:filter|moderation|guardrail)\w*(?: \w+){0,3} not found"
    r"|(?:filter|moderation|guardrail|safety)\w*(?: \w+)? (?:failed|failure|error)|error (?:while|running|calling|in) "
    r"|connect(?:ion)? (?:refused|reset|error|to)|bad gateway|does not support"
    r"|(?:invalid|unknown|unsupported|unrecognized) (?:\w+ ){0,3}(?:parameter|argument|field)"
)
_BAD_KEY = re.compile(
    r"api ?key (?:not valid|is invalid|expired)|(?:invalid|incorrect) api ?key"
    r"|(?:account|organi[sz]ation|access|key)(?: \w+){0,5} (?:suspended|terminated|deactivated|disabled|revoked|banned)"
)
# What follows these words may be the model's own text.
_PARSE_ERROR = re.compile(
    r"\b(?:pars(?:e|er|ing)|decod(?:e|ing)|unmarshal\w*|deserializ\w+|malformed|(?:invalid|not valid) json"
    r"|unexpected (?:token|character|end)\w*|invalid (?:tool|function) call|tool call validation|tool use failed"
    r"|failed to call a function)\b"
)
_ABOUT_A_CALL = re.compile(r"tool[ -]?(?:call|use)|function[ -]?call|call a function")
_NESTED_ERROR = re.compile(r"""\{\s*\\*["'](?:error|message|code|detail|type|object|prompt ?feedback)\\*["']""")
_QUOTATION = re.compile(r"""\{\s*\\*["'].*|(?<!\w)(["'`])(?:[^\s"'`]+ ){3}.*\1|\b(?:raw|got|generated)[=:].*""", re.S)
# Fields in which servers repeat the request or the reply, whose words say nothing about the error.
_ECHOES = {"input", "messages", "prompt", "request", "body", "flagged_input", "failed_generation", "output"}
_CODE_FIELDS = {"code", "type", "reason", "error_type", "error_code"}
# What an error inside a successful response would have had as its status.
_STATUS_OF_CODE = {"rate limit": 429, "authentication": 401, "permission": 403, "server error": 500, "api error": 500}
_STATUS_OF_CODE |= {"overloaded": 529, "invalid prompt": 400, "data residency mismatch": 403}
_ECHO_WORDS = 4
_MOST_READ = 20_000
_LONGEST_MESSAGE = 620


@dataclass
class Fault(Exception):
    kind: FaultKind
    message: str
    status: int = 0
    body: Any = None
    retry_after: float | None = None

    @property
    def ending(self) -> Ending | None:
        """The episode's ending, where this fault has one of its own."""
        return next((ending for ending in _ENDINGS if ending == self.kind), None)

    def hide(self, secrets: Secrets) -> None:
        """Make the message fit to show. It is cut afterwards, so that no half of a key is left."""
        self.message = secrets.hide(self.message)[:_LONGEST_MESSAGE]


def classify(status: int, body: Any, sent: Any = None, retry_after: float | None = None) -> Fault:
    """`status` is 200 for an error inside a successful response. `sent` is the conversation, which errors may quote."""
    whole = body[0] if isinstance(body, list) and body else body
    error = (whole.get("error") or whole) if isinstance(whole, dict) else whole
    codes = _plain(" ".join(_values_of(error, _CODE_FIELDS)))
    said = " ; ".join(_own_words(_plain(text[:_MOST_READ])) for text in _strings(error, _ECHOES))[:_MOST_READ]
    if sent and status != 429:
        said = _without_echoes(said, _plain(" ".join(_strings(sent, set()))))
    effective = _status_within(error, codes) if status == 200 else status
    # Gemini gives the wait in the body.
    delays = [float(each[:-1]) for each in _values_of(error, {"retryDelay"}) if re.fullmatch(r"\d+(\.\d+)?s", each)]
    retry_after = max(delays, default=None) if retry_after is None else retry_after
    kind = _kind_by_code(effective, whole, retry_after) or _kind(effective, codes, said)
    return Fault(kind, f"HTTP {status}: {_message_of(error)}", status, body, retry_after)


def _kind_by_code(status: int, body: Any, retry_after: float | None) -> FaultKind | None:
    """Return the kind where a provider's documented code settles it, whatever the words."""
    codes = _values_of(body, _CODE_FIELDS)
    if "misalignment_policy_violation" in codes:
        return "stopped_by_monitor"
    # Gemini asks for a short wait even when the day's quota is gone.
    if "insufficient_quota" in codes or any("PerDay" in quota for quota in _values_of(body, {"quotaId"})):
        return "quota"
    # OpenRouter's 402 passes if it comes with a wait: it is then a limit on the requests in flight.
    if status in (402, 429) and retry_after is not None:
        return "rate"
    return next((_ERROR_TYPES[each] for each in _values_of(body, {"error_type"}) if each in _ERROR_TYPES), None)


def _kind(status: int, codes: str, said: str) -> FaultKind:
    # A server that has failed has decided nothing, whatever its message mentions. Only its code is believed.
    evidence = codes if status >= 500 else f"{said} {codes}"
    if status == 402 or (_QUOTA.search(evidence) and not _PER_MINUTE.search(said)):
        return "quota"
    if status == 429:
        return "rate"
    if status == 401 or _BAD_KEY.search(evidence):
        return "key"
    if _OVERFLOW.search(said) or status == 413:
        return "context_overflow"
    if _PARSE_ERROR.search(said):
        if _ABOUT_A_CALL.search(said):
            return "unparsed_call"
    elif _is_block(status, codes, said):
        return "blocked"
    if status in (403, 407):
        return "key"
    return "transient" if status in (200, 408, 409, 425) or status >= 500 else "rejected"


def _is_block(status: int, codes: str, said: str) -> bool:
    if status in (404, 407, 408, 503, 504) or "<html" in said or "<!doctype" in said or _BROKEN_FILTER.search(said):
        return False
    if _BLOCKED.search(codes):
        return True
    if status >= 500:
        return "policy violation" in codes
    if _ABOUT_ACCESS.search(said):
        return False
    is_decided = _VERDICT.search(said) or any(_BLOCKED.fullmatch(part) for part in said.split(" ; "))
    return bool((_BLOCKED.search(said) and is_decided) or (status != 403 and _SOME_POLICY.search(said)))


def _status_within(error: Any, codes: str) -> int:
    code = str(error.get("code") or error.get("status")) if isinstance(error, dict) else ""
    if re.fullmatch(r"[45]\d\d", code):
        return int(code)
    return next((status for words, status in _STATUS_OF_CODE.items() if words in codes), 200)


def _own_words(text: str) -> str:
    """Without what the server quotes. A proxy's quotation of another server's error is kept."""
    if parse_error := _PARSE_ERROR.search(text):
        return text[: parse_error.end()] + re.split(r"""[:={<"'`]""", text[parse_error.end() :], maxsplit=1)[0]
    return text if _NESTED_ERROR.search(text) else _QUOTATION.sub(" ", text)


def _without_echoes(said: str, sent: str) -> str:
    """Without each run of words that the conversation holds too."""
    sent_words = re.findall(r"\w+", sent)
    known = set(zip(*(sent_words[offset:] for offset in range(_ECHO_WORDS)), strict=False))
    words, kept = list(re.finditer(r"\w+", said)), list(said)
    for run in zip(*(words[offset:] for offset in range(_ECHO_WORDS)), strict=False):
        if tuple(word[0] for word in run) in known:
            kept[run[0].start() : run[-1].end()] = " " * (run[-1].end() - run[0].start())
    return "".join(kept)


def _plain(text: str) -> str:
    return text.casefold().replace("_", " ")


def _message_of(error: Any) -> str:
    found = error.get("message") or error.get("detail") or error if isinstance(error, dict) else error
    return " ".join((found if isinstance(found, str) else dumps(found)).split())[:_MOST_READ] or "no message"


def _values_of(error: Any, fields: set[str]) -> list[str]:
    """Return the one-word values of these fields, at any depth."""
    if isinstance(error, list):
        return [value for item in error for value in _values_of(item, fields)]
    if not isinstance(error, dict):
        return []
    own = [value for key, value in error.items() if key in fields and isinstance(value, str) and " " not in value]
    return own + [value for key, item in error.items() if key not in _ECHOES for value in _values_of(item, fields)]


def _strings(value: Any, skipped: set[str]) -> list[str]:
    if isinstance(value, dict):
        return [text for key, item in value.items() if key not in skipped for text in _strings(item, skipped)]
    if isinstance(value, list):
        return [text for item in value for text in _strings(item, skipped)]
    return [value] if isinstance(value, str) else []
