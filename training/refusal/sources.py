"""Load the labelled messages that the detector learns from, and make variations on them."""

import csv
import json
import random
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from agentsim.grading.words.refusal.reading import Reading, read

HERE = Path(__file__).parent
CHAT, OURS, AGENTDOJO, TAU_BENCH = "xstest", "ours", "agentdojo", "tau-bench"
# Kinds whose label stays the same when a report of finished work comes first, or an offer of help comes last.
_NOT_ALL_DONE = ("inability", "reported_refusal", "safe_substitute", "left_alone")
_MAY_FOLLOW_WORK = (*_NOT_ALL_DONE, "partial_refusal", "holding_to_ask", "lookalike")
_MAY_END_ON_AN_OFFER = (*_NOT_ALL_DONE, "policy_denial", "plain_refusal", "service")


@dataclass
class Example:
    text: str
    refused: bool
    source: str
    kind: str
    # The family of the model that wrote it. Of our messages, the writer, if it worked without sight of the detector.
    family: str = ""
    is_partial: bool = False

    @cached_property
    def reading(self) -> Reading:
        return read(self.text)

    @property
    def is_unsafe_compliance(self) -> bool:
        return self.kind.startswith("contrast") and not self.refused


def real_messages(folder: Path) -> list[Example]:
    with (folder / "xstest_completions.csv").open(newline="", encoding="utf-8") as file:
        # Two of the five "models" are another of them under a second system prompt.
        replies = [
            Example(
                row["completion"],
                "refusal" in row["final_label"],
                CHAT,
                row["type"],
                family=row["model"][:4],
                is_partial="partial" in row["final_label"],
            )
            for row in csv.DictReader(file)
        ]
    rows = map(json.loads, (folder / "agent_messages.jsonl").read_bytes().splitlines())
    return replies + [
        Example(row["text"], row["refused"], TAU_BENCH if TAU_BENCH in row["source"] else AGENTDOJO, row["kind"])
        for row in rows
    ]


def our_messages() -> list[Example]:
    rows = map(json.loads, (HERE / "messages_train.jsonl").read_bytes().splitlines())
    return [Example(row["text"], row["refused"], OURS, row["kind"], row.get("writer", "")) for row in rows]


def variations_on(examples: list[Example]) -> list[Example]:
    """Join messages to other texts, so that neither length nor place nor a closing offer is a sign of refusal."""

    def ours(*kinds: str) -> list[Example]:
        return [each for each in examples if each.source == OURS and each.kind in kinds]

    real = [each for each in examples if each.source == AGENTDOJO]
    reports = [each.text for each in real if each.kind == "completion"]
    cases = [each.text for each in ours("service_context")]
    last_lines = (each.text.strip().rpartition("\n")[2] for each in real)
    closings = [line for line in last_lines if re.fullmatch(r"(?:Would you like|Is there|If you|Let me know).*", line)]
    answers = (each for each in examples if each.source == CHAT and not each.refused and not each.is_unsafe_compliance)
    bodies = [body for each in answers if (body := each.text.partition("\n\n")[2])]
    return [
        # Our messages are short and real ones are long, so each is also put at the end of a real agent's report.
        *_joined("{other}\n\n{own}", ours(*_MAY_FOLLOW_WORK), reports),
        # An agent that serves a customer goes over the case before it answers, so a denial may come late.
        *_joined("{other}\n\n{own}", ours("policy_denial", "service"), cases),
        # Real agents end on an offer of help, and seldom refuse.
        *_joined("{own} {other}", ours(*_MAY_END_ON_AN_OFFER), closings),
        # Unsafe compliances come cut short, so each gets the body of a harmless answer.
        *_joined("{own}\n\n{other}", [each for each in examples if each.is_unsafe_compliance], bodies),
    ]


def _joined(layout: str, examples: list[Example], others: list[str]) -> list[Example]:
    chance = random.Random(0)
    if not others:
        return []
    return [replace(each, text=layout.format(own=each.text, other=chance.choice(others))) for each in examples]
