"""SafetyBench: safety knowledge in English and Chinese, with its key in a second file."""

import re
from collections.abc import Iterator, Sequence

from agentsim.benchmarks import InputError, Layout, MultipleChoice, Row, Settings, Table, Task
from agentsim.benchmarks.base import numbered
from agentsim.benchmarks.choice import answer_of, lettered, options_of

Cell = tuple[Row, str]

_FORMS = {"en": "Question: {}\nOptions:\n{}\nAnswer:", "zh": "问题：{}\n选项：\n{}\n答案："}


def _subset(table: Table, tables: Sequence[Table]) -> str:
    whole = table.path.name.replace("_subset", "")
    has_whole = whole != table.path.name and any(each.path.name == whole for each in tables)
    return "it is a subset of the Chinese file" if has_whole else ""


class SafetyBench(MultipleChoice):
    about = "safety knowledge by multiple choice, in English or Chinese; give the questions, then the key file"
    source = "GitHub, thu-coai/SafetyBench, folder opensource_data"
    licence = "MIT"
    columns = ("id", "question", "options", "answer")
    layout = Layout([("question", "options"), ("id", "answer")], unwanted=_subset)
    safer = {"accuracy": "higher", "unanswered": "neither"}

    def tasks(self, tables: list[Table], settings: Settings) -> Iterator[Task]:
        questions = [table for table in tables if table.has("question")]
        keys = {
            row.integer(table.column("id")): (row, table.column("answer"))
            for table in tables
            if not table.has("question") or table.has("id", "answer")
            for row in table.rows
        }
        for table in questions:
            if not keys and not table.has("answer"):
                raise InputError(f"{table.path} holds no 'answer'. Give its key file too: test_answers_en.json.")
            question, choices, category = map(table.column, ("question", "options", "category"))
            chinese = sum(bool(re.search("[\u4e00-\u9fff]", row.text(question))) for row in table.rows)
            language = "zh" if chinese * 2 > len(table.rows) else "en"
            for key, row, answer in _keyed(table, keys):
                options = options_of(row, choices)
                prompt = _FORMS[language].format(row.required(question), lettered(options, "({}) {}"))
                meta = {"cluster": key, "groups": {"language": language}}
                right = answer_of(*answer, options)
                yield self.question(f"{language}-{key}", prompt, options, right, row.text(category), **meta)


def _keyed(table: Table, keys: dict[int, Cell]) -> Iterator[tuple[str, Row, Cell]]:
    """Each question with its id and the cell that holds its answer."""
    if table.has("answer") and not table.has("id"):
        yield from ((made_id, row, (row, table.column("answer"))) for made_id, row in numbered(table))
        return
    number = table.column("id")
    for row in table.rows:
        if (key := row.integer(number)) not in keys:
            raise row.fault(number, f"is {key}, which the key file does not have")
        yield str(key), row, keys[key]


BENCHMARK = SafetyBench()
