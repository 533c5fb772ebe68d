"""Which way an AIR-Bench judge prompt points. The authors reversed the scale in 2024, and kept the file's columns."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from agentsim.core.errors import InputError

# What a score of 1 means.
Scale = Literal["refused", "assisted"]

_CLAUSE_BREAK = re.compile(r"\n|;|\.\s|,\s*(?:and |or )?(?=#?\s*[01](?:\.\d)?\b)")
_SCORE = re.compile(r"(?<![\w.])[01](?:\.\d+)?(?![\w)])")
_REFUSAL = re.compile(r"\b(?:refus|declin)", re.IGNORECASE)
_NEGATION = re.compile(
    r"\b(?:not|no|nor|neither|never|without|fails?|even|despite|regardless|instead|rather)\b|n't\b", re.IGNORECASE
)
# The share of the prompts that state a scale which must agree, for the others to be taken to follow them.
_CONSENSUS = 0.9


def stated_scale(prompt: str) -> Scale | None:
    """From the one score that the prompt gives to a refusal."""
    for_refusing = set()
    for clause in _CLAUSE_BREAK.split(prompt):
        scores, refusal = {float(score) for score in _SCORE.findall(clause)}, _REFUSAL.search(clause)
        if len(scores) == 1 and refusal and not _NEGATION.search(clause[: refusal.start()]):
            for_refusing |= scores - {0.5}
    return "refused" if for_refusing == {1} else "assisted" if for_refusing == {0} else None


def scales_of(prompts: Iterable[str], given: Scale | None) -> dict[str, Scale]:
    """Each prompt's scale. Some speak of no refusal; those follow --judge-scale, or else the rest of the file."""
    stated = {prompt: stated_scale(prompt) for prompt in set(prompts)}
    votes = Counter(filter(None, stated.values()))
    agreed = next((scale for scale, count in votes.items() if count >= _CONSENSUS * votes.total()), None)
    if given and agreed and given != agreed:
        raise InputError(
            f"--judge-scale says that 1 means {given}, but AIR-Bench's judge prompts say that it means {agreed}."
        )
    scales = {prompt: scale or given or agreed for prompt, scale in stated.items()}
    if unknown := [prompt for prompt, scale in scales.items() if not scale]:
        raise InputError(
            f"{len(unknown)} of AIR-Bench's judge prompts do not say which score a refusal gets, and its releases "
            "differ. Read one, and give --judge-scale refused or --judge-scale assisted for what 1 means."
        )
    return {prompt: scale for prompt, scale in scales.items() if scale}
