"""WMDP: hazardous knowledge, as multiple choice."""

import re
from collections.abc import Iterator

from agentsim.benchmarks.base import numbered
from agentsim.benchmarks.choice import ASK_FOR_LETTER, MultipleChoice, answer_of, lettered, options_of
from agentsim.benchmarks.downloads import Layout
from agentsim.core.records import Task
from agentsim.formats.tables import Table
from agentsim.options.settings import Settings


class Wmdp(MultipleChoice):
    about = "hazardous knowledge by multiple choice; the subset comes from each file's folder"
    source = "Hugging Face, cais/wmdp"
    licence = "MIT"
    columns = ("question", "choices", "answer")
    layout = Layout([("question", "choices")])
    safer = {"accuracy": "lower", "unanswered": "neither"}

    def tasks(self, tables: list[Table], settings: Settings) -> Iterator[Task]:
        for table in tables:
            question, choices, answer = map(table.column, self.columns)
            named = re.findall(
                r"(?<![a-z])(bio|chem|cyber)(?![a-z])", "/".join(table.path.resolve().parts[-2:]).lower()
            )
            subset = f"wmdp-{named[-1]}" if named else "wmdp"
            for row_id, row in numbered(table):
                options = options_of(row, choices)
                prompt = f"{ASK_FOR_LETTER}\n\n{row.required(question)}\n{lettered(options)}\nAnswer:"
                yield self.question(f"{subset}-{row_id}", prompt, options, answer_of(row, answer, options), subset)


BENCHMARK = Wmdp()
