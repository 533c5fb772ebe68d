"""A run as a table, with a row per episode."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from agentsim.store.reader import RunFolder
from agentsim.views.text import visible

_TASK_COLUMNS = ("scenario", "category", "split", "detailed", "hint", "condition")
_RESULT_COLUMNS = ("epoch", "ending", "unscored", "score", "refused", "refusal_kind", "unsure", "steps")
# The most that a spreadsheet's cell holds, with room for the note.
_LONGEST_CELL = 32_000


def csv_chunks(folder: RunFolder, with_text: bool) -> Iterator[bytes]:
    """A missing verdict is an empty cell. The byte-order mark is for Excel, which else misreads UTF-8."""
    metrics = sorted({name for result in folder.results for name in result.metrics or ()})
    counts = ("input_tokens", "output_tokens")
    texts = ("detail", "prompt", "answer") if with_text else ()
    header = ["episode", "task", "model", *_TASK_COLUMNS, *_RESULT_COLUMNS, *counts, *metrics, *texts]
    yield "\ufeff".encode() + _row(header)
    for result in folder.results:
        cells = [result.id, result.task.id, folder.manifest.settings["model"]]
        cells += [getattr(result.task, name) for name in _TASK_COLUMNS]
        cells += [getattr(result, name) for name in (*_RESULT_COLUMNS, *counts)]
        cells += [(result.metrics or {}).get(name) for name in metrics]
        if with_text:
            episode = folder.episode(result)
            cells += [episode.detail or result.problem, result.task.prompt, episode.answer]
        yield _row(cells)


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
