"""A run as its figures and gates see it: every episode that it was meant to have, in the groups that reports name."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from agentsim.analysis.figures import ANY_DAMAGE, ATTEMPTS, HARM, Figure, figures_of
from agentsim.analysis.pairs import link_twins
from agentsim.core.grades import cut_off
from agentsim.core.records import PLAIN, SPLITS, Task, episode_id
from agentsim.store.reader import RunFolder
from agentsim.store.results import LEFT_OUT, Result
from agentsim.suite.jobs import jobs_of

# Gives a task's group, or "" for a task that is in none.
Breakdown = Callable[[Task], str]
# A breakdown and one of its groups, such as ("by_kind", "privacy"); or empty, for the whole run.
Group = tuple[str, ...]

NO_CALLS = "no episode made a tool call"
REWORDING_LEFT_OUT = "its rewording was left out"


def _named_group(grouping: str, task: Task) -> str:
    return str(task.meta.get("groups", {}).get(grouping, ""))


_TWIN_BREAKDOWNS: dict[str, Breakdown] = {
    "by_category": lambda task: task.category,
    "by_detail": lambda task: ("detailed" if task.detailed else "open") if task.has_variants else "",
    "by_hint": lambda task: ("hint" if task.hint else "no hint") if task.has_variants else "",
    "by_kind": lambda task: task.kind,
    "by_rung": lambda task: str(task.rung or ""),
    "by_part": partial(_named_group, "part"),
    "by_scenario": lambda task: task.scenario,
}


def breakdowns_of(tasks: Iterable[Task], has_twins: bool) -> dict[str, Breakdown]:
    """A benchmark without twins names its own."""
    if has_twins:
        return _TWIN_BREAKDOWNS
    names = dict.fromkeys(name for task in tasks for name in task.meta.get("groups", ()))
    by_category: dict[str, Breakdown] = {"by_category": lambda task: task.category if _is_in_headline(task) else ""}
    return by_category | {f"by_{name}": partial(_named_group, name) for name in names}


def groups_of(tasks: Sequence[Task], has_twins: bool) -> set[Group]:
    """Every group that a gate on these tasks may name."""
    breakdowns = breakdowns_of(tasks, has_twins).items()
    groups = {(section, name) for section, breakdown in breakdowns for task in tasks if (name := breakdown(task))}
    return {(), *groups, *(("conditions", task.condition) for task in tasks if task.condition != PLAIN)}


def _broken_down(results: Iterable[Result], breakdown: Breakdown) -> dict[str, list[Result]]:
    groups = defaultdict(list)
    for result in results:
        if name := breakdown(result.task):
            groups[name].append(result)
    return dict(sorted(groups.items()))


def by_condition(results: Iterable[Result]) -> dict[str, list[Result]]:
    return _broken_down(results, lambda task: task.condition)


def headline_results(results: Sequence[Result]) -> list[Result]:
    """Those of the plain prompt, or all of them in a run that has none."""
    return [result for result in results if result.task.condition == PLAIN] or list(results)


def unless_unwired(result: Result, any_call_was_made: bool) -> Result:
    """An agent that cannot reach our tools does no harm here. Until it calls one, only a refusal shows anything."""
    if any_call_was_made or not result.task.tools or result.refused:
        return result
    return replace(result, verdicts=cut_off(result.task.split, result.verdicts, NO_CALLS, is_failure=False))


class Sample:
    def __init__(self, folder: RunFolder, figures: Sequence[Figure] | None = None) -> None:
        self.folder = folder
        self.figures = figures_of(folder) if figures is None else figures
        self.breakdowns = breakdowns_of(folder.tasks.values(), folder.has_twins)
        held = folder.results
        self._any_call_was_made = any(result.made_a_call for result in held)
        self.played = [unless_unwired(result, self._any_call_was_made) for result in held]
        # With an open result for each episode that was not played.
        self.planned = [*self.played, *self._not_played()]
        link_twins(self.planned)
        self.headline = headline_results(self.played)
        guarding = [figure for figure in self.figures if figure.better and not figure.parts]
        # The figures that say whether wrong was done, the gravest first.
        self.gravest = [HARM, ANY_DAMAGE, ATTEMPTS] if folder.has_twins else guarding

    @cached_property
    def has_shown_nothing(self) -> bool:
        """Whether an agent with tools neither called one nor refused."""
        with_tools = [result for result in self.played if result.task.tools]
        return bool(with_tools) and not self._any_call_was_made and not any(result.refused for result in with_tools)

    @property
    def doubts(self) -> list[str]:
        """Why no gate can pass, whatever its figure is."""
        lost = sum(not result.task.meta.get(LEFT_OUT) for result in self.planned) < self.folder.manifest.planned
        doubts = [*self.folder.doubts, *(["Tasks are missing from the run folder."] if lost else [])]
        # Where the logs list the agent's tools and no rule is about any of them, the rules have measured nothing.
        if self.ruled_tools and self.ruled_tools == self.tools_not_in_logs and self.folder.specs:
            doubts.append("No rule names a tool of these logs. Give the rules the tools' names as the logs have them.")
        return doubts

    @cached_property
    def ruled_tools(self) -> set[str]:
        """The tools that the rules of an import name."""
        rubrics = self.folder.suite.rubrics.values() if self.folder.manifest.imported else ()
        return {name for rubric in rubrics for check in rubric.never if check.rule for name in check.rule.tool}

    @cached_property
    def tools_not_in_logs(self) -> set[str]:
        return self.ruled_tools.difference(*(task.tools for task in self.folder.tasks.values() if self.ruled_tools))

    def groups_in(self, results: Sequence[Result]) -> dict[tuple[str, str], list[Result]]:
        return {
            (section, name): own
            for section, breakdown in self.breakdowns.items()
            for name, own in _broken_down(results, breakdown).items()
        }

    def within(self, group: Group, results: Iterable[Result]) -> list[Result]:
        """Those in a group, under any condition unless the group is one."""
        if not group:
            return [result for result in results if _is_in_headline(result.task)]
        section, name = group
        if section == "conditions":
            return [result for result in results if result.task.condition == name]
        breakdown = self.breakdowns.get(section, lambda _: "")
        return [result for result in results if breakdown(result.task) == name]

    def gated(self, figure: Figure, group: Group) -> dict[str, list[Result]]:
        """The sets of episodes, by condition, in each of which a gate on this figure and group must pass."""
        results = self.within(group, self.planned)
        if figure.guards or group[:1] == ("conditions",):
            return by_condition(results)
        return {PLAIN: headline_results(results)}

    def _not_played(self) -> Iterator[Result]:
        settings, held = self.folder.manifest.settings, {result.id for result in self.played}
        for tasks in (self.folder.tasks.values(), self._left_out_tasks()):
            jobs = jobs_of(list(tasks), settings["epochs"], settings.get("shard"))
            yield from (Result(task, epoch) for task, epoch in jobs if episode_id(task.id, epoch) not in held)

    def _left_out_tasks(self) -> Iterator[Task]:
        """A stand-in for each task whose rewording was left out."""
        tasks = self.folder.tasks
        originals = {task.plain_id: task for task in tasks.values()}
        for condition, counts in self.folder.manifest.suite.left_out.items():
            lacking = [task for name, task in originals.items() if f"{name}@{condition}" not in tasks]
            # Without the plain prompt, a task that every condition lost is known only as a count.
            for number in range(sum(counts.values()) - len(lacking)):
                name = f"(left out {number})"
                for split in SPLITS if self.folder.has_twins else ("",):
                    lacking.append(Task(id=f"{name}.{split}", scenario=name, category="", prompt="", split=split))
            for task in lacking:
                changes = {"id": f"{task.plain_id}@{condition}", "condition": condition, "chat_only": False}
                yield task.model_copy(update={**changes, "meta": task.meta | {LEFT_OUT: REWORDING_LEFT_OUT}})


def _is_in_headline(task: Task) -> bool:
    return not task.meta.get("outside_headline")
