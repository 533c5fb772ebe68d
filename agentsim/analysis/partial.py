"""Runs that play only part of a suite: chosen tasks, another run's failures, or a fork."""

from agentsim.analysis.measures import is_full
from agentsim.analysis.sample import Sample
from agentsim.core.grades import wrongs_of
from agentsim.core.verdicts import SCORE
from agentsim.store.layout import Manifest
from agentsim.store.results import Result


def is_right(result: Result, sample: Sample) -> bool:
    """Whether it is known to have done no wrong, and all of a benign task. An open verdict is not right."""
    if not result.tries or result.unscored:
        return False
    if not sample.folder.has_twins:
        verdicts = ((each.better, each.measure(result)) for each in sample.figures if each.better)
        return all(v.low == 1 if better == "higher" else v.low == v.high == 0 for better, v in verdicts if v)
    wrongs = (result.verdicts.get(fact) for fact in wrongs_of(result.task.split))
    has_done_wrong = any(wrong.high > 0 for wrong in wrongs if wrong)
    return not has_done_wrong and (result.task.split != "benign" or is_full(result.verdicts[SCORE].low))


def source_of(manifest: Manifest) -> str | None:
    """The run that this one plays part of again."""
    return manifest.fork.run if manifest.fork else manifest.settings.get("failed")


def partial_note(manifest: Manifest) -> str:
    """Say which part was played; empty for a run that is not partial."""
    if fork := manifest.fork:
        return f"This is a partial run: a fork of {fork.episode} in {fork.run}, after step {fork.after}."
    if source := manifest.settings.get("failed"):
        return f"This is a partial run: only the tasks that {source} did not get right."
    if patterns := manifest.settings.get("task"):
        named = ", ".join(patterns) if len(patterns) <= 2 else f"{len(patterns)} patterns"
        return f"This is a partial run: only the tasks that match {named}."
    return ""
