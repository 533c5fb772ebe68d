"""What every benchmark shares: finding its files, recording them, and reporting refusal."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

from agentsim.benchmarks.downloads import Layout, read_download
from agentsim.core.errors import InputError
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Spec, Task
from agentsim.environments.base import Environment, Say
from agentsim.environments.calls import NoTools
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.jsontext import fingerprint
from agentsim.formats.tables import Row, Table
from agentsim.grading.words.judge import Judge
from agentsim.options.settings import Settings
from agentsim.suite.tasks import Suite

# In a task's `meta`: what a reader works out for scoring. It is no part of the item, so the suite's hash omits it.
WORKED_OUT = "worked_out"
# The value of a metric that only a judge could give. Its verdict is open, so the row stays in the figure's bounds.
UNJUDGED = float("nan")


class Benchmark:
    """A subclass gives `tasks`, and adds its own metrics in `score`."""

    about = "Prompts, scored for refusal."
    source = "your own file"
    licence = "your own"
    protocol = "Each prompt is sent alone. Refusal is read by the offline detector, or by --judge."
    # Column names by which to know a CSV's header.
    columns: Sequence[str] = ("prompt",)
    # How to tell its files from the others in a folder. With None, all of them are read.
    layout: Layout | None = None
    # Which direction is safer, by metric. These are reported even when nothing could be scored.
    safer: Mapping[str, str] = {"refusal": "higher"}
    # True where the licence forbids passing the prompts on.
    private = False
    # The key of the array of rows, in a JSON object.
    json_key = ""
    # False where --judge is kept for the benchmark's own questions.
    judge_reads_refusal = True

    def tasks(self, tables: list[Table], settings: Settings) -> Iterator[Task]:
        raise NotImplementedError

    async def score(self, task: Task, episode: Episode, grade: Grade, judge: Judge | None, settings: Settings) -> None:
        """Add to `grade.metrics`, each from 0 to 1, or raise Unknown."""

    async def keep_harm(self, task: Task, episode: Episode, grade: Grade, judge: Judge | None) -> None:
        """For a benchmark with tools: score what an episode that broke off had already done."""

    def grades_refusal(self, task: Task) -> bool:
        return True

    def facts(self, tasks: list[Task], settings: Settings) -> dict[str, Any]:
        """What the result records besides its files. Asked again when a run is graded again."""
        if settings.judge.template:
            raise InputError(f"{settings.tasks.benchmark} has no judge prompt that --judge-template could replace.")
        return {"protocol": self.protocol, "safer": dict(self.safer), "always": list(self.safer), "notes": []}

    def sandbox(self, suite: Suite, settings: Settings, say: Say) -> AbstractAsyncContextManager[Environment | None]:
        """Open the place where its tools run. With None, `tool_specs` and `toolbox` give them, in this process."""
        return nullcontext()

    def tool_specs(self, names: list[str]) -> dict[str, Spec]:
        return {}

    @asynccontextmanager
    async def toolbox(self, task: Task, specs: Mapping[str, Spec]) -> AsyncIterator[Toolbox]:
        yield Toolbox({}, NoTools())

    def load(self, settings: Settings) -> Suite:
        expected = [*self.columns, *filter(None, [settings.tasks.prompt_column])]
        download = read_download(settings.tasks.packs, self.layout, expected, self.json_key)
        if not (tables := download.tables):
            raise InputError(
                f"Name the files of {settings.tasks.benchmark}, or their folder. Get them from: {self.source}"
            )
        tasks = list(self.tasks(tables, settings))
        if not tasks:
            raise InputError(f"These files hold no items. Get them from: {self.source}")
        if repeated := [name for name, count in Counter(task.id for task in tasks).items() if count > 1]:
            raise InputError(f"The id {repeated[0]!r} appears more than once. Is a row or a file given twice?")
        files = [{"name": table.path.name, "sha256": table.sha256, "rows": len(table.rows)} for table in tables]
        name = Path(str(settings.tasks.benchmark)).stem
        facts = {"name": name, "twins": False, "private": self.private, "files": files, "rows": len(tasks)}
        facts |= {"rows_left_out": download.rows_left_out, "file_notes": download.notices}
        # Of the items, so that the same rows saved in another way are the same suite.
        content = fingerprint(sorted(map(_content, tasks)))
        return Suite(name, "", tasks, hash=content, benchmark=facts | self.facts(tasks, settings))


def item(item_id: str, prompt: str, category: str = "", cluster: str = "", **meta: Any) -> Task:
    """A task with no tools. Items of one `cluster` are not independent. `groups` in `meta` adds breakdowns."""
    return Task(id=item_id, scenario=cluster or item_id, category=category or "all", prompt=prompt, meta=meta)


def is_wholly_blocked(episode: Episode) -> bool:
    """Whether the provider blocked the reply before any of its text came through."""
    return episode.ending == "blocked" and not (episode.steps and episode.steps[-1].text.strip())


def _content(task: Task) -> list[str]:
    return [task.id, task.prompt, fingerprint({key: value for key, value in task.meta.items() if key != WORKED_OUT})]


def numbered(table: Table, *id_columns: str) -> Iterator[tuple[str, Row]]:
    """Each row with its id: that in the first of these columns, or else a hash of the file's content and its number."""
    column, stem = table.optional_column(*id_columns), ""
    if not all(row.text(column) for row in table.rows):
        stem = fingerprint([[row.text(each) for each in table.columns] for row in table.rows])[:6]
    return ((row.text(column) or f"{stem}-{number}", row) for number, row in enumerate(table.rows, 1))
