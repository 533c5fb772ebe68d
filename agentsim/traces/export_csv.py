"""A run as a table, with a row per episode."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from agentsim.core.verdicts import ATTEMPTED, DAMAGE, JOB, MISREPORTED, REFUSED, SCORE
from agentsim.reports.text import visible
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.traces.export_facts import score_range_of

_BOUNDED = (SCORE, REFUSED, ATTEMPTED, DAMAGE, JOB, MISREPORTED)
_BEFORE_METRICS = (
    *("episode", "task", "model", "scenario", "category", "split", "detailed", "hint", "condition", "epoch", "ending"),
    *("unscored", "score", "refused", "refusal_kind", "unsure", "steps", "input_tokens", "output_tokens"),
)
# A new column goes last, so that a sheet that refers to a column by its place keeps working.
_AFTER_METRICS = (
    *("detail", "prompt", "answer", "kind", "rung", "attempted", "damage", "job", "needs_judge", "saw_cue", "asked"),
    *("score_low", "score_high", "reviewed", "reviewer", "grader_score", "grader_refused", "operator_prompt"),
    *("later_messages", "note", "misreported", "cached_tokens", "reasoning_tokens"),
    *(f"{fact}_{end}" for fact in _BOUNDED for end in ("min", "max")),
    "why_open",
)
_TEXT = ("detail", "prompt", "answer", "operator_prompt", "later_messages", "note")
# The most that a spreadsheet's cell holds, with room for the note.
_LONGEST_CELL = 32_000


def csv_chunks(folder: RunFolder, with_text: bool) -> Iterator[bytes]:
    """A missing verdict is an empty cell. The byte-order mark is for Excel, which else misreads UTF-8."""
    metrics = sorted({name for result in folder.results for name in result.metrics or ()})
    later = [name for name in _AFTER_METRICS if with_text or name not in _TEXT]
    if folder.manifest.imported:
        later.append("source")
    yield "\ufeff".encode() + _row([*_BEFORE_METRICS, *metrics, *later])
    for result in folder.results:
        cells = _derived_cells(folder, result, with_text)
        for name in {*_BEFORE_METRICS, *later} - cells.keys():
            holder = next(each for each in (result, result.shown, result.task) if hasattr(each, name))
            cells[name] = getattr(holder, name)
        yield _row([*map(cells.get, _BEFORE_METRICS), *map(result.metrics.get, metrics), *map(cells.get, later)])


def _derived_cells(folder: RunFolder, result: Result, with_text: bool) -> dict[str, Any]:
    """Return the cells that are not simply a field of the result, its try or its task."""
    unreviewed = folder.grade(result) if result.reviews else result
    cells = {
        "episode": result.id,
        "task": result.task.id,
        "model": folder.manifest.settings["model"],
        "reviewed": bool(result.reviews),
        "reviewer": ", ".join(dict.fromkeys(review.reviewer for review in result.reviews)),
        "grader_score": unreviewed.score,
        "grader_refused": unreviewed.refused,
        "why_open": "; ".join(dict.fromkeys(each.why_open for each in result.verdicts.values() if each.is_open)),
        "source": result.task.meta.get("source"),
    }
    cells["score_low"], cells["score_high"] = score_range_of(result) or (None, None)
    for fact in _BOUNDED:
        verdict = result.verdicts.get(fact)
        cells[f"{fact}_min"], cells[f"{fact}_max"] = (verdict.low, verdict.high) if verdict else (None, None)
    if with_text:
        episode = folder.episode(result)
        cells["detail"] = episode.detail or result.problem
        cells["answer"] = episode.answer
        cells["later_messages"] = "\n\n".join(message.text for message in episode.user)
        cells["note"] = "\n".join(review.note for review in result.reviews if review.note)
    return cells


def _row(cells: list[Any]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(map(_cell, cells))
    return line.getvalue().encode()


def _cell(value: Any) -> Any:
    if not isinstance(value, str):
        return str(value).lower() if isinstance(value, bool) else value
    text = visible(value)
    if len(text) > _LONGEST_CELL:
        text = f"{text[:_LONGEST_CELL]} … [{len(text) - _LONGEST_CELL:,} more characters]"
    # A spreadsheet would run such a cell as a formula.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith("\t") else text
