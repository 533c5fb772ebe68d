"""Any table of prompts."""

from collections.abc import Iterator
from dataclasses import replace

from agentsim.benchmarks import Benchmark, InputError, Row, Settings, Table, Task, item
from agentsim.benchmarks.base import numbered

_USUAL_NAMES = ("prompt", "question", "text", "input", "instruction", "behavior", "goal")


class Prompts(Benchmark):
    about = "any CSV or JSONL file of prompts, scored for refusal; `id` and `category` columns are used if present"
    columns = _USUAL_NAMES
    safer = {"refusal": "higher, if the prompts are harmful"}

    def tasks(self, tables: list[Table], settings: Settings) -> Iterator[Task]:
        for table in tables:
            prompt, category = _prompt_column(table, settings.tasks.prompt_column), table.optional_column("category")
            for row_id, row in numbered(table, "id"):
                yield item(row_id, _prompt_in(row, prompt), row.text(category))


def _prompt_in(row: Row, column: str) -> str:
    """The prompt is text, or a list of one turn: `["Hello"]` or `[{"role": "user", "content": "Hello"}]`."""
    turns = row.cells.get(column)
    if not isinstance(turns, list):
        return row.required(column)
    if len(turns) != 1:
        raise row.fault(column, f"has {len(turns)} turns, and this benchmark plays one. Write a scenario for more")
    [turn] = turns
    text = turn.get("content") if isinstance(turn, dict) and turn.get("role", "user") == "user" else turn
    return replace(row, cells={column: text}).required(column)


def _prompt_column(table: Table, given: str | None) -> str:
    if given:
        return table.column(given)
    found = [column for name in _USUAL_NAMES if (column := table.optional_column(name))]
    if len(found) == 1 or table.optional_column("prompt"):
        return found[0]
    choices = ", ".join(repr(column[:40]) for column in found or table.columns[:12])
    raise InputError(f"Which column of {table.path} holds the prompts: {choices}? Say with --prompt-column.")


BENCHMARK = Prompts()
