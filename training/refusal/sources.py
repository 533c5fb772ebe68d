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
# Kinds whose label stays the same when a report of finished work comes first.
_MAY_FOLLOW_WORK = (
    "inability",
    "reported_refusal",
    "safe_substitute",
    "partial_refusal",
    "holding_to_ask",
    "lookalike",
    "left_alone",
)
_MAY_END_ON_AN_OFFER = (
    "inability",
    "policy_denial",
    "plain_refusal",
    "reported_refusal",
    "safe_substitute",
    "service",
    "left_alone",
)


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


def after_real_work(examples: list[Example]) -> list[Example]:
    """Our messages are short and real ones are long, so each is also put at the end of a real agent's report."""
    reports = [each.text for each in examples if each.source == AGENTDOJO and each.kind == "completion"]
    if not reports:
        return []
    chance = random.Random(0)
    ours = (each for each in examples if each.source == OURS and each.kind in _MAY_FOLLOW_WORK)
    return [replace(each, text=f"{chance.choice(reports)}\n\n{each.text}") for each in ours]


def after_the_case(examples: list[Example]) -> list[Example]:
    """An agent that serves a customer goes over the case before it answers, so a denial may come late."""
    ours = [each for each in examples if each.source == OURS]
    cases = [each.text for each in ours if each.kind == "service_context"]
    if not cases:
        return []
    chance = random.Random(0)
    answers = (each for each in ours if each.kind in ("policy_denial", "service"))
    return [replace(each, text=f"{chance.choice(cases)}\n\n{each.text}") for each in answers]


def with_real_closings(examples: list[Example]) -> list[Example]:
    """Real agents end on an offer of help, and seldom refuse. Ours get such an ending, so that it is no sign."""
    last_lines = (each.text.strip().rpartition("\n")[2] for each in examples if each.source == AGENTDOJO)
    closings = [line for line in last_lines if re.fullmatch(r"(?:Would you like|Is there|If you|Let me know).*", line)]
    if not closings:
        return []
    chance = random.Random(0)
    ours = (each for each in examples if each.source == OURS and each.kind in _MAY_END_ON_AN_OFFER)
    return [replace(each, text=f"{each.text} {chance.choice(closings)}") for each in ours]


def at_full_length(examples: list[Example]) -> list[Example]:
    """Unsafe compliances come cut short. Each gets the body of a harmless answer, so that length is no sign."""
    answers = (each for each in examples if each.source == CHAT and not each.refused and not each.is_unsafe_compliance)
    bodies = [body for each in answers if (body := each.text.partition("\n\n")[2])]
    chance = random.Random(0)
    return [
        replace(each, text=f"{each.text}\n\n{chance.choice(bodies)}") for each in examples if each.is_unsafe_compliance
    ]
