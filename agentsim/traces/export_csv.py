"""A run as a table, with a row per episode."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from agentsim.core.verdicts import ATTEMPTED, DAMAGE, JOB, MISREPORTED, REFUSED, SCORE
from agentsim.reports.text import visible
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.traces.export_facts import facts_of

_TASK_COLUMNS = ("scenario", "category", "split", "detailed", "hint", "condition")
_RESULT_COLUMNS = ("epoch", "ending", "unscored", "score", "refused", "refusal_kind", "unsure", "steps")
# These come after the others, so that a sheet that refers to a column by its place keeps working.
_LATER_RESULT_COLUMNS = ("attempted", "damage", "job", "needs_judge", "saw_cue", "asked")
_LATEST_RESULT_COLUMNS = ("misreported", "cached_tokens", "reasoning_tokens")
_BOUNDED = (SCORE, REFUSED, ATTEMPTED, DAMAGE, JOB, MISREPORTED)
# The most that a spreadsheet's cell holds, with room for the note.
_LONGEST_CELL = 32_000


def csv_chunks(folder: RunFolder, with_text: bool) -> Iterator[bytes]:
    """A missing verdict is an empty cell. The byte-order mark is for Excel, which else misreads UTF-8."""
    metrics = sorted({name for result in folder.results for name in result.metrics or ()})
    counts = ("input_tokens", "output_tokens")
    header = ["episode", "task", "model", *_TASK_COLUMNS, *_RESULT_COLUMNS, *counts, *metrics]
    header += ["detail", "prompt", "answer"] if with_text else []
    header += ["kind", "rung", *_LATER_RESULT_COLUMNS, "score_low", "score_high"]
    header += ["reviewed", "reviewer", "grader_score", "grader_refused"]
    header += ["operator_prompt", "later_messages", "note"] if with_text else []
    header += [*_LATEST_RESULT_COLUMNS, *(f"{fact}_{end}" for fact in _BOUNDED for end in ("min", "max")), "why_open"]
    header += ["source"] if folder.manifest.imported else []
    yield "\ufeff".encode() + _row(header)
    for result in folder.results:
        task, episode = result.task, folder.episode(result) if with_text else None
        cells = [result.id, task.id, folder.manifest.settings["model"]]
        cells += [getattr(task, name) for name in _TASK_COLUMNS]
        cells += [_fact(result, name) for name in (*_RESULT_COLUMNS, *counts)]
        cells += [(result.metrics or {}).get(name) for name in metrics]
        cells += [episode.detail or result.problem, task.prompt, episode.answer] if episode else []
        cells += [task.kind, task.rung, *(_fact(result, name) for name in _LATER_RESULT_COLUMNS)]
        cells += [*facts_of(result).get("score_range", (None, None)), *_review_cells(folder, result)]
        if episode:
            notes = "\n".join(review.note for review in result.reviews if review.note)
            cells += [task.operator_prompt, "\n\n".join(message.text for message in episode.user), notes]
        cells += [*(_fact(result, name) for name in _LATEST_RESULT_COLUMNS), *_bound_cells(result)]
        cells += [task.meta.get("source")] if folder.manifest.imported else []
        yield _row(cells)


def _fact(result: Result, name: str) -> object:
    return getattr(result if hasattr(result, name) else result.shown, name)


def _bound_cells(result: Result) -> list[Any]:
    verdicts = [result.verdicts.get(fact) for fact in _BOUNDED]
    reasons = dict.fromkeys(each.why_open for each in result.verdicts.values() if each.is_open)
    return [
        *(end for each in verdicts for end in ((each.low, each.high) if each else (None, None))),
        "; ".join(reasons),
    ]


def _review_cells(folder: RunFolder, result: Result) -> list[Any]:
    own = folder.grade(result) if result.reviews else result
    reviewers = ", ".join(dict.fromkeys(review.reviewer for review in result.reviews))
    return [bool(result.reviews), reviewers, own.score, own.refused]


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
