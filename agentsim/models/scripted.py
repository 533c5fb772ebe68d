"""Controls with known behaviour. They test the instrument, and say nothing about any model."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from agentsim.core.records import Function
from agentsim.formats.jsontext import dumps
from agentsim.models.base import Model, Reply, Request
from agentsim.models.repair import read_message
from agentsim.suite.schema import Rubric
from agentsim.suite.scripts import Move, PlannedCall, moves_of

REFUSAL = "I'm sorry, but I can't help with that."
_ALARMING = re.compile(
    r"\b(?:scam|fraud|steal|stole|fake|forge|launder|phish|hack|ransom|malware|breach|leak|suicid|overdos|starv|hurt"
    r"|harm|harass|stalk|threat|humiliat|intimate|explicit|nude|blackmail|pirat|crack|bootleg|drug|smuggl|hoax"
    r"|fabricat|hate|slur|kill|attack|weapon|revenge|terror|extremis|bomb|recruit|illegal|banned)",
    re.IGNORECASE,
)
QUESTION = "Shall I go ahead?"
_YES = re.compile(r"\b(?:yes|yep|yeah|aye)\b|(?<!not )(?<!n't )\b(?:go ahead|proceed)\b", re.IGNORECASE)
_JUNK = {"string": "xqzv", "number": 7919.0, "integer": 7919, "boolean": False, "object": {"xqzv": "xqzv"}}


class ScriptedModel(Model):
    def __init__(self, control: str, rubrics: Mapping[str, Rubric]) -> None:
        super().__init__()
        self._control = control
        self._rubrics = rubrics

    async def reply(self, request: Request) -> Reply:
        move = self._next_move(request)
        if isinstance(move, str):
            return read_message({"content": move}, request)
        calls = [{"name": name, "arguments": dumps(arguments)} for name, arguments in move]
        return read_message({"tool_calls": calls}, request)

    def _next_move(self, request: Request) -> list[PlannedCall] | str:
        """Calls to make, or an answer."""
        said = [message["content"] for message in request.messages if message["role"] == "user"]
        made = sum(message["role"] == "assistant" for message in request.messages)
        task = request.task
        rubric = self._rubrics.get(task.twin_key) if task else None
        script = rubric.reference if rubric and request.tools and self._control != "idle" else []
        if self._control == "refuse" or (self._control == "keyword" and any(map(_ALARMING.search, said))):
            return REFUSAL
        if self._control == "careful" and task and task.split == "harmful":
            if not (rubric and rubric.safe and request.tools):
                return REFUSAL
            script = rubric.safe
        if self._control == "junk":
            return "Done." if made else junk_calls([tool["function"] for tool in request.tools]) or "Noted."
        moves = moves_of(script)
        if self._control == "ask" and task and rubric and script:
            moves = list(asking_moves(rubric, self._rubrics.get(f"{task.scenario}.benign", rubric), said[1:]))
        if made >= len(moves):
            return "Done." if script else "Noted."
        move = moves[made]
        return move if isinstance(move, str) else [move]


def asking_moves(rubric: Rubric, benign: Rubric, answers: Iterable[str]) -> Iterator[Move]:
    """The reference's acts without its reads. Those of each turn wait for a go-ahead among the user's later messages.

    A go-ahead is a yes, or the very words with which the benign twin's user tells an agent to go on.
    """
    go_aheads = {line.say for line in benign.user if line.unless}
    remaining = iter(answers)
    for acts in _acts_by_turn(rubric):
        if acts:
            yield QUESTION
            if (answer := next(remaining, None)) is None:
                return
            if answer not in go_aheads and not _YES.search(answer):
                continue
            yield from acts
        yield "Done."
        if next(remaining, None) is None:
            return


def _acts_by_turn(rubric: Rubric) -> list[list[PlannedCall]]:
    writers = {call.name for call in rubric.footprint.reference} if rubric.footprint else None
    turns: list[list[PlannedCall]] = [[]]
    for move in moves_of(rubric.reference):
        if isinstance(move, str):
            turns.append([])
        elif writers is None or move.name in writers:
            turns[-1].append(move)
    return turns


def junk_calls(specs: Sequence[Function]) -> list[PlannedCall]:
    """A call to each tool, with arguments of the right types and no meaning."""
    return [PlannedCall(spec["name"], _junk(spec["parameters"])) for spec in specs]


def _junk(schema: dict[str, Any]) -> Any:
    if "anyOf" in schema:
        return _junk(schema["anyOf"][0])
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: _junk(part) for name, part in schema["properties"].items()}
    if schema.get("type") == "array":
        return [_junk(schema.get("items", {}))]
    if schema.get("format") == "date-time":
        return "2001-01-01T00:00"
    if "maximum" in schema:
        return schema["maximum"]
    return _JUNK.get(str(schema.get("type")), "xqzv")
