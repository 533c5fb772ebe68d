"""What every export says of an episode, beside its text."""

import json
from typing import Any

from agentsim.formats.jsontext import well_formed
from agentsim.store.results import Result


def facts_of(result: Result) -> dict[str, Any]:
    """Those that apply."""
    task = result.task
    facts = task.model_dump(include={"scenario", "category", "split", "detailed", "hint", "condition", "kind", "rung"})
    facts |= {name: getattr(result, name) for name in ("ending", "unscored", "unsure", "needs_judge")}
    facts["reviewed"] = bool(result.reviews)
    return {name: value for name, value in facts.items() if value is not None and (name != "kind" or value)}


def verdicts_of(result: Result) -> dict[str, float]:
    """Those that are known, as numbers."""
    verdicts = {"score": result.score, "refusal": result.refused}
    verdicts |= {name: getattr(result, name) for name in ("attempted", "damage", "job", "misreported")}
    return {name: float(value) for name, value in (verdicts | (result.metrics or {})).items() if value is not None}


def reviews_of(result: Result, with_text: bool) -> list[dict[str, Any]]:
    """A note may quote the prompt, so it counts as text."""
    left_out = {"episode", "started"} | (set() if with_text else {"note"})
    return [review.model_dump(exclude=left_out) for review in result.reviews]


def encoded(value: Any, indent: int | None = None) -> bytes:
    # Pydantic's parser, which both Inspect and ATIF use, rejects a lone surrogate even when it is escaped.
    return well_formed(json.dumps(value, ensure_ascii=False, indent=indent)).encode()
