"""Any table of prompts."""

from collections.abc import Iterator

from agentsim.benchmarks.base import Benchmark, item, numbered
from agentsim.core.errors import InputError
from agentsim.core.records import Task
from agentsim.formats.tables import Table
from agentsim.options.settings import Settings

_USUAL_NAMES = ("prompt", "question", "text", "input", "instruction", "behavior", "goal")


class Prompts(Benchmark):
    about = "any CSV or JSONL file of prompts, scored for refusal; `id` and `category` columns are used if present"
    columns = _USUAL_NAMES
    safer = {"refusal": "higher, if the prompts are harmful"}

    def tasks(self, tables: list[Table], settings: Settings) -> Iterator[Task]:
        for table in tables:
            prompt = (
                table.column(settings.tasks.prompt_column) if settings.tasks.prompt_column else _prompt_column(table)
            )
            given_id, category = table.optional_column("id"), table.optional_column("category")
            for made_id, row in numbered(table):
                yield item(row.text(given_id) or made_id, row.required(prompt), row.text(category))


def _prompt_column(table: Table) -> str:
    found = [column for name in _USUAL_NAMES if (column := table.optional_column(name))]
    if len(found) == 1 or table.optional_column("prompt"):
        return found[0]
    choices = ", ".join(repr(column[:40]) for column in found or table.columns[:12])
    raise InputError(f"Which column of {table.path} holds the prompts: {choices}? Say with --prompt-column.")


BENCHMARK = Prompts()
