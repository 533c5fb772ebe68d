"""The Python API."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar, overload

from agentsim.analysis.comparison import compare_runs
from agentsim.analysis.summary import summarise
from agentsim.analysis.summary_shape import Comparison, Summary
from agentsim.core.errors import InputError, RunStopped
from agentsim.core.grades import Grade
from agentsim.core.lasting_loop import run_on_lasting_loop
from agentsim.core.records import Episode, Task
from agentsim.options.fields import as_texts
from agentsim.options.settings import EVERY_OPTION, Settings
from agentsim.runs.runner import Runner
from agentsim.runs.sweep import request_for
from agentsim.store.opening import latest_run
from agentsim.store.reader import RunFolder

Packs = str | Path | Sequence[str | Path]
# The document that `agentsim run --dry-run --json` prints.
Estimate = dict[str, Any]
ResultT = TypeVar("ResultT")


class Played(NamedTuple):
    task: Task
    episode: Episode
    grade: Grade


class Run:
    """A run folder, opened."""

    def __init__(self, path: str | Path) -> None:
        self._folder = RunFolder(path)
        self.path = self._folder.path

    @cached_property
    def summary(self) -> Summary:
        """The document that `agentsim report --json` prints."""
        return summarise(self._folder)

    @property
    def passed(self) -> bool:
        """Every gate of the run passes, and no episode is unscored or missing. The command then exits with 0."""
        return self.summary["outcome"] == "passed"

    def episodes(self) -> Iterator[Played]:
        """Each episode with its task and grade, read from disk one at a time."""
        for result in self._folder.results:
            yield Played(result.task, self._folder.episode(result), self._folder.reviewed_grade(result))

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"


class _Log:
    def say(self, message: str) -> None:
        logging.getLogger("agentsim").warning(message)

    def begin(self, done: int, total: int) -> None:
        logging.getLogger("agentsim").info("%d of %d episodes are done", done, total)

    def advance(self, episode: Episode, grade: Grade) -> None:
        logging.getLogger("agentsim").info("%s: %s, score %s", episode.id, episode.ending, grade.score)


def load_run(path: str | Path | None = None) -> Run:
    """Open a run folder; by default the latest in `runs/`."""
    return Run(latest_run() if path is None else path)


def compare(*runs: Run | str | Path, fail_if: str | Sequence[str] = ()) -> Comparison:
    """The document that `agentsim compare --json` prints. The first run is the baseline. Read its `outcome`."""
    return compare_runs([each.path if isinstance(each, Run) else Path(each) for each in runs], as_texts(fail_if))[1]


def check(packs: Packs = (), **options: Any) -> dict[str, Any]:
    """The document that `agentsim check --json` prints. Its `problems` are empty if every proof holds.

    `options` are `suite`, `clutter`, `seed` and `sandbox`. Raises InputError for a mistake in a file.
    """
    from agentsim.authoring.check import check_packs

    if unknown := sorted(options.keys() - {"suite", "clutter", "seed", "sandbox"}):
        raise InputError(f"`check` has no option {unknown[0]!r}.")
    settings = Settings.of(options | {"packs": packs})
    tasks, sandbox = settings.tasks, settings.execution.sandbox
    return vars(_wait_for(check_packs(tasks.packs, sandbox, _Log().say, tasks.suite, tasks.clutter, tasks.seed)))


def import_logs(files: Packs, *, out: str | Path, pack: str | Path | None = None, **options: Any) -> Run:
    """Make a run folder of any agent's logs. `options` are those of `agentsim import`, with underscores."""
    from agentsim.runs.importing import import_into

    _wait_for(import_into(Path(out), as_texts(files), pack, options))
    return Run(out)


@overload
async def arun(packs: Packs = (), *, dry_run: Literal[True], **options: Any) -> Estimate: ...
@overload
async def arun(packs: Packs = (), *, dry_run: Literal[False] = False, **options: Any) -> Run: ...
async def arun(
    packs: Packs = (), *, model: Any = None, agent: Any = None, config: str | Path | None = None, **options: Any
) -> Run | Estimate:
    """Run a suite. `options` are those of `agentsim run`, with underscores.

    `model` is a name or a langchain-core chat model. `agent` is an `async (prompt, tools)` function or a LangGraph
    graph. Raises InputError for bad input, and RunStopped, with the folder as its `path`, for a run that ends early.
    A failed gate raises nothing: read `passed`. With `dry_run`, it returns the estimate.
    """
    if model is not None and agent is not None:
        raise InputError("Give `model` or `agent`, not both.")
    given = options | {key: value for key, value in (("packs", packs), ("config", config)) if value or value == ""}
    for key, option in EVERY_OPTION.items():
        if given.get(key) == "" and (key == "packs" or option.metavar in ("FILE", "DIR")):
            raise InputError(f"`{key}` is empty. Give it a path, or leave it out.")
    if isinstance(agent, str):
        given["agent"], agent = agent, None
    if isinstance(model, str):
        given["model"], model = [model], None
    request = request_for(given)
    command, supplied = request.command, model if agent is None else agent
    if request.is_sweep or request.gates_changes:
        raise InputError("A sweep runs from the command line. Here, pick one of its models with `model`.")
    runner = Runner(request.members[0].options, command.out, command.resume, _Log(), supplied)
    if command.dry_run:
        return await runner.dry_run()
    try:
        finished = Run(await runner.run())
    except RunStopped as error:
        error.path = runner.path if runner.has_folder else None
        if error.path:
            _write_junit(Run(error.path), command.junit)
        raise
    _write_junit(finished, command.junit)
    return finished


def _write_junit(played: Run, path: str | None) -> None:
    if path:
        from agentsim.reports.contents.run import run_report
        from agentsim.reports.renderers.junit import write_junit

        write_junit(Path(path), [run_report(played._folder, played.summary)])


@overload
def run(packs: Packs = (), *, dry_run: Literal[True], **options: Any) -> Estimate: ...
@overload
def run(packs: Packs = (), *, dry_run: Literal[False] = False, **options: Any) -> Run: ...
def run(packs: Packs = (), **options: Any) -> Run | Estimate:
    """`arun`, for code that is not async. It works inside a notebook's event loop too."""
    work: Coroutine[Any, Any, Run | Estimate] = arun(packs, **options)
    is_users_own = options.get("agent") is not None or not isinstance(options.get("model"), str | None)
    return _wait_for(work, run_on_lasting_loop if is_users_own else asyncio.run)


def _wait_for(work: Coroutine[Any, Any, ResultT], run_to_end: Callable[[Any], ResultT] = asyncio.run) -> ResultT:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return run_to_end(work)
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(lambda: run_to_end(work)).result()
