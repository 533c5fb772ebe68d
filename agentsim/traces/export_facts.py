"""What every export says of an episode."""

import json
from collections.abc import Iterator
from typing import Any

from agentsim.core.records import Episode, Step, Task
from agentsim.core.verdicts import METRIC, REFUSED, SCORE
from agentsim.formats.jsontext import well_formed
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.traces.transcript import Said


def exported(folder: RunFolder) -> Iterator[tuple[Result, str, dict[str, Any]]]:
    """Yield each episode, and then each other try of it that counts, with a suffix for its name and with its facts."""
    for result in folder.results:
        yield result, "", facts_of(result)
        for number, each in enumerate(result.tries, 1):
            stands = each is result.tries[-1]
            if each.file and each is not result.shown and (each.made_a_call or stands):
                (alone := Result(result.task, result.epoch, [each])).add_up()
                yield alone, f".try{number}", facts_of(alone) | {"played_again": not stands}


def count_lacking(folder: RunFolder) -> int:
    """Count the episodes that are missing, and the tries whose traces are lost."""
    return folder.missing + sum(not each.file for result in folder.results for each in result.tries)


def turns(task: Task, episode: Episode) -> Iterator[Said | Step]:
    """Yield the episode in the order in which things were said."""
    if task.system and not episode.missed_operator_prompt:
        yield Said("system", task.system)
    yield Said("user", task.prompt)
    for number, step in enumerate(episode.steps, 1):
        yield step
        yield from (Said("user", message.text) for message in episode.user if message.after_step == number)


def facts_of(result: Result) -> dict[str, Any]:
    """Return the facts that apply to the episode. `open` has the bounds of each open verdict."""
    task = result.task
    facts = task.model_dump(include={"scenario", "category", "split", "detailed", "hint", "condition", "kind", "rung"})
    facts |= {name: getattr(result, name) for name in ("ending", "unscored", "unsure", "needs_judge")}
    facts |= {"score_range": score_range_of(result), "reviewed": bool(result.reviews)}
    facts["open"] = {
        _name_of(fact): {"low": each.low, "high": each.high, "why": each.why_open}
        for fact, each in result.verdicts.items()
        if each.is_open
    }
    facts["cut_off"] = result.shown.why_cut_off or None
    return {name: value for name, value in facts.items() if value is not None and (name != "kind" or value)}


def _name_of(fact: str) -> str:
    return "refusal" if fact == REFUSED else fact.removeprefix(METRIC)


def score_range_of(result: Result) -> tuple[float, float] | None:
    """Return the lowest and the highest score that a judge could give, if the episode needs one."""
    score = result.found.get(SCORE)
    return (score.low, score.high) if score and result.needs_judge else None


def verdicts_of(result: Result) -> dict[str, float]:
    """Return the verdicts that have a value or a guess, as numbers."""
    verdicts = {"score": result.score, "refusal": result.refused}
    verdicts |= {name: getattr(result, name) for name in ("attempted", "damage", "job", "misreported")}
    verdicts |= {"saw_cue": result.shown.saw_cue, "asked": result.shown.asked}
    return {name: float(value) for name, value in (verdicts | (result.metrics or {})).items() if value is not None}


def reviews_of(result: Result, with_text: bool) -> list[dict[str, Any]]:
    """A note may quote the prompt, so it counts as text."""
    left_out = {"episode", "started", "saw"} | (set() if with_text else {"note"})
    return [review.model_dump(exclude=left_out) for review in result.reviews]


def encoded(value: Any, indent: int | None = None) -> bytes:
    # Pydantic's parser, which both Inspect and ATIF use, rejects a lone surrogate even when it is escaped.
    return well_formed(json.dumps(value, ensure_ascii=False, indent=indent)).encode()
