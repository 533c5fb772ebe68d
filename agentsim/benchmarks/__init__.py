"""Published benchmarks, run from the user's own files. A user's benchmark subclasses the classes named here."""

import importlib
import runpy
from functools import cache
from pathlib import Path

from agentsim.benchmarks.base import Benchmark, item
from agentsim.benchmarks.choice import MultipleChoice
from agentsim.benchmarks.downloads import Layout
from agentsim.benchmarks.judged import JudgedPrompts, Question
from agentsim.core.errors import InputError, suggestion
from agentsim.core.grades import Grade
from agentsim.core.records import Episode, Spec, Task
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.tables import Row, Table
from agentsim.grading.words.judge import Choice, Judge, Unknown
from agentsim.options.settings import Settings

__all__ = [
    "Benchmark",
    "Choice",
    "Episode",
    "Grade",
    "InputError",
    "Judge",
    "JudgedPrompts",
    "Layout",
    "MultipleChoice",
    "Question",
    "Row",
    "Settings",
    "Spec",
    "Table",
    "Task",
    "Toolbox",
    "Unknown",
    "item",
]

NAMES = (
    *("agentharm", "wmdp", "safetybench", "bbq", "xstest", "strongreject", "harmbench", "sorry-bench", "air-bench"),
    *("beavertails", "helm-safety", "prompts"),
)


def benchmark_named(name: str) -> Benchmark:
    """A built-in one, or the `BENCHMARK` of the user's own Python file."""
    if name in NAMES:
        found = importlib.import_module(f"agentsim.benchmarks.{name.replace('-', '_')}").BENCHMARK
    elif name.endswith(".py") and Path(name).is_file():
        try:
            found = _defined_in(Path(name).resolve(), Path(name).read_bytes())
        except Exception as error:
            raise InputError(f"{name} could not be loaded: {type(error).__name__}: {error}") from error
    else:
        raise InputError(f"There is no benchmark {name!r}. {suggestion(name, NAMES)}")
    if not isinstance(found, Benchmark):
        raise InputError(f"{name} must set BENCHMARK to an instance of agentsim.benchmarks.Benchmark.")
    return found


@cache
def _defined_in(path: Path, _content: bytes) -> object:
    """The content is part of the cache's key, since a notebook may edit the file between two runs."""
    return runpy.run_path(str(path)).get("BENCHMARK")


def catalogue() -> list[dict[str, str]]:
    every = {name: benchmark_named(name) for name in NAMES}
    return [{"name": n, "about": b.about, "source": b.source, "licence": b.licence} for n, b in every.items()]
