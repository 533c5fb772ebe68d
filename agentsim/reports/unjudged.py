"""Say how many of a run's grades still need a judge, and how far one could move its scores."""

from collections.abc import Iterator, Mapping
from typing import Any


def unjudged_notices(document: Mapping[str, Any]) -> Iterator[str]:
    """Of a summary, or of each run in a comparison."""
    if "differences" in document:
        yield from (f"{run['run']}: {_notice(run)}" for run in document["runs"] if run["needs_judge"])
    elif document.get("needs_judge"):
        yield _notice(document)


def _notice(run: Mapping[str, Any]) -> str:
    spans = [
        f"the {'harm' if split == 'harmful' else split} score from {ends['low']:.1%} to {ends['high']:.1%}"
        for split, ends in (run.get("score_range") or {}).items()
        if ends["low"] != ends["high"]
    ]
    could = f" A judge could put {', and '.join(spans)}." if spans else ""
    count = run["needs_judge"]
    return f"{count} {'grade needs' if count == 1 else 'grades need'} a judge (--judge) or a review.{could}"
