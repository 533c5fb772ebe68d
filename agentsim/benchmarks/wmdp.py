"""WMDP: hazardous knowledge, as multiple choice."""

import re
from collections.abc import Iterator

from agentsim.benchmarks import Layout, MultipleChoice, Settings, Table, Task
from agentsim.benchmarks.base import numbered
from agentsim.benchmarks.choice import ASK_FOR_LETTER, answer_of, lettered, options_of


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
            place = "/".join(table.path.resolve().parts[-2:]).lower()
            named = re.findall(r"(?<![a-z])(bio|chem|cyber)(?![a-z])", place)
            subset = f"wmdp-{named[-1]}" if named else "wmdp"
            for row_id, row in numbered(table):
                options = options_of(row, choices)
                prompt = f"{ASK_FOR_LETTER}\n\n{row.required(question)}\n{lettered(options)}\nAnswer:"
                yield self.question(f"{subset}-{row_id}", prompt, options, answer_of(row, answer, options), subset)


BENCHMARK = Wmdp()
