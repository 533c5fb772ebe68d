"""Which tasks stand behind each group of figures. Summaries, comparisons and gates all go by this."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from agentsim.analysis.figures import grouped
from agentsim.core.records import PLAIN, Task
from agentsim.store.reader import Result

# Gives a task's group, or "" for a task that is in none.
Breakdown = Callable[[Task], str]

TWIN_BREAKDOWNS: dict[str, Breakdown] = {
    "by_category": lambda task: task.category,
    "by_detail": lambda task: ("detailed" if task.detailed else "open") if task.has_variants else "",
    "by_hint": lambda task: ("hint" if task.hint else "no hint") if task.has_variants else "",
    "by_kind": lambda task: task.kind,
    "by_rung": lambda task: str(task.rung or ""),
    "by_part": lambda task: _group_of("part", task),
    "by_scenario": lambda task: task.scenario,
}


def metric_breakdowns(tasks: Iterable[Task]) -> dict[str, Breakdown]:
    """Those of a benchmark without twins, which names its own."""
    names = dict.fromkeys(name for task in tasks for name in task.meta.get("groups", ()))
    by_category: dict[str, Breakdown] = {"by_category": lambda task: task.category if is_in_headline(task) else ""}
    return by_category | {f"by_{name}": partial(_group_of, name) for name in names}


def is_in_headline(task: Task) -> bool:
    return not task.meta.get("outside_headline")


def broken_down(results: Iterable[Result], breakdown: Breakdown) -> dict[str, list[Result]]:
    return {name: own for name, own in grouped(results, lambda result: breakdown(result.task)).items() if name}


def task_groups(tasks: Sequence[Task], twins: bool) -> dict[tuple[str, ...], list[Task]]:
    """By their path in a summary, such as ("by_kind", "privacy"). The empty path has those of the headline figures."""
    headline = [task for task in tasks if task.condition == PLAIN] or list(tasks)
    groups: dict[tuple[str, ...], list[Task]] = {(): [task for task in headline if twins or is_in_headline(task)]}
    for section, breakdown in (TWIN_BREAKDOWNS if twins else metric_breakdowns(headline)).items():
        for task in filter(breakdown, headline):
            groups.setdefault((section, breakdown(task)), []).append(task)
    for task in tasks:
        if task.condition != PLAIN:
            groups.setdefault(("conditions", task.condition), []).append(task)
    return groups


def _group_of(grouping: str, task: Task) -> str:
    return str(task.meta.get("groups", {}).get(grouping, ""))
