"""Run the models of a sweep in turn, and end with their comparison."""

import shlex
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from agentsim.analysis.comparison import compare
from agentsim.analysis.gates import EXIT_STATUS, Gate, Outcome
from agentsim.analysis.summary_shape import Comparison, Summary
from agentsim.cli import shared
from agentsim.cli.playing import Interrupted, describe_estimate, estimate, play, would_resume_mend
from agentsim.cli.showing import print_afterword, say_gates
from agentsim.core.errors import AgentsimError, InputError
from agentsim.core.price import money
from agentsim.reports.contents.comparison import comparison_report, sweep_report
from agentsim.reports.contents.run import run_report
from agentsim.reports.progress import ProgressDisplay, say
from agentsim.reports.renderers.junit import write_junit
from agentsim.reports.renderers.terminal import print_ending
from agentsim.reports.report import Report
from agentsim.reports.text import console, visible
from agentsim.runs.runner import Runner
from agentsim.runs.sweep import Request, folder_for, record_of
from agentsim.runs.trust import mark_as_own
from agentsim.store.reader import RunFolder
from agentsim.store.sweeps import write_sweep


@dataclass
class _Prepared:
    name: str
    runner: Runner
    display: ProgressDisplay


@dataclass
class _Progress:
    summaries: dict[str, Summary] = field(default_factory=dict)
    comparison: Comparison = field(default_factory=Comparison)
    # What kept a run, or the comparison, from being finished.
    problems: list[str] = field(default_factory=list)
    status_of_problems: int = 0

    @property
    def judged(self) -> list[Summary | Comparison]:
        """A comparison with no gates only informs."""
        return [*self.summaries.values(), *([self.comparison] if self.comparison.get("gates") else [])]

    @property
    def exit_status(self) -> int:
        """The first of these that any part has: a failed gate, bad input, something incomplete."""
        return min({*(EXIT_STATUS[each["outcome"]] for each in self.judged), self.status_of_problems} - {0}, default=0)

    def note(self, problem: str, status: int) -> None:
        say(problem)
        self.problems.append(problem)
        self.status_of_problems = min(status, self.status_of_problems or status)


def carry_out_sweep(request: Request) -> None:
    folder, command = folder_for(request), request.command
    runs = _prepare(request, folder)
    if command.dry_run:
        _print_estimates(runs, command.as_json)
        return
    write_sweep(folder, record := record_of(request))
    mark_as_own(record)
    progress = _play_all(runs)
    _compare(runs, command.fail_if_change, progress)
    verb = "bench" if runs[0].runner.settings.tasks.benchmark else "run"
    again = f"agentsim {verb} --resume --out {shlex.quote(str(folder))}"
    afterword = ""
    if progress.problems or any(map(would_resume_mend, progress.summaries.values())):
        afterword = f"The sweep is not finished. Go on with:\n  {again}"
    elif any(summary.get("stopped_early") for summary in progress.summaries.values()):
        afterword = f"Some runs stopped early. Finish them with:\n  {again} --no-stop-early"
    _end(progress, folder, command.as_json, Path(command.junit) if command.junit else None, afterword)
    sys.exit(progress.exit_status)


def _prepare(request: Request, folder: Path) -> list[_Prepared]:
    """Every model is checked before the first is paid for."""
    changes = [Gate.parse_change(text) for text in request.command.fail_if_change]
    if changes and len(request.members) < 2:
        raise InputError("fail_if_change needs two or more models. The first is the baseline.")
    if changes and any(member.options.get("stop_early") for member in request.members):
        say("A gate on a change cannot be decided early, so every run goes to its end.")
    runs = []
    for member in request.members:
        display, options = ProgressDisplay(), member.options | ({"stop_early": False} if changes else {})
        try:
            runner = Runner(options, folder / member.folder, request.command.resume, display)
            runner.check(changes, with_keys=not request.command.dry_run)
        except InputError as error:
            raise InputError(f"{member.name}: {error}") from error
        runs.append(_Prepared(member.name, runner, display))
    return runs


def _play_all(runs: list[_Prepared]) -> _Progress:
    """One model's failure does not keep the others from running."""
    progress = _Progress()
    for number, run in enumerate(runs, 1):
        click.echo(f"Running {visible(run.name)}, {number} of {len(runs)}.", err=True)
        stopped: AgentsimError | None
        try:
            progress.summaries[run.name], stopped = play(run.runner, run.display)
        except AgentsimError as error:
            stopped = error
        if stopped:
            progress.note(f"{run.name} stopped: {stopped}", stopped.exit_status)
        if isinstance(stopped, Interrupted):
            break
    return progress


def _compare(runs: list[_Prepared], gates: list[str], progress: _Progress) -> None:
    played = [run for run in runs if progress.summaries.get(run.name, {}).get("episodes")]
    if len(played) < 2 or played[0] is not runs[0]:
        return
    try:
        progress.comparison = compare([RunFolder(str(run.runner.path)) for run in played], gates)
    except InputError as error:
        if gates:
            progress.note(f"The gates on changes were not judged. {error}", 3 if progress.problems else 2)
        else:
            say(f"There is no comparison. {error}")


def _end(progress: _Progress, folder: Path, as_json: bool, junit: Path | None, afterword: str) -> None:
    runs = {name: run_report(RunFolder(each["run"]), each) for name, each in progress.summaries.items()}
    compared = [RunFolder(run["run"]) for run in progress.comparison.get("runs", [])]
    comparison = comparison_report(compared, progress.comparison) if compared else None
    if junit:
        gated = [comparison] if comparison and comparison.gates else []
        unfinished = [Report("", name="not run", shortfall=problem) for problem in progress.problems]
        write_junit(junit, [*runs.values(), *gated, *unfinished])
    outcomes: dict[int, Outcome] = {0: "passed", 1: "failed"}
    report = sweep_report(f"The sweep in {folder}", outcomes.get(progress.exit_status, "undecided"), runs, comparison)
    if as_json:
        sweep = {"sweep": str(folder), "summaries": progress.summaries, "problems": progress.problems}
        shared.print_json({**progress.comparison, **sweep})
        say_gates(report.gates)
    else:
        played = [summary["run"] for summary in progress.summaries.values()]
        commands = {"Traces": f"agentsim view {shlex.quote(played[-1])}"} if played else {}
        if comparison:
            commands["Tables"] = f"agentsim compare {shlex.quote(str(folder))}"
        print_ending(console(), report, commands, afterword)
    print_afterword(afterword)


def _print_estimates(runs: list[_Prepared], as_json: bool) -> None:
    estimates = {run.name: estimate(run.runner) for run in runs}
    tokens = {way: sum(each["estimated_tokens"][way] for each in estimates.values()) for way in ("input", "output")}
    total: dict[str, Any] = {
        "episodes": sum(each["episodes"] for each in estimates.values()),
        "estimated_tokens": tokens,
    }
    unpriced = [name for name, each in estimates.items() if "estimated_cost" not in each]
    if not unpriced:
        total["estimated_cost"] = sum(each["estimated_cost"] for each in estimates.values())
    if as_json:
        return shared.print_json(total | {"models": estimates})
    for name, each in estimates.items():
        click.echo(f"{visible(name)}: {describe_estimate(each)}\n")
    cost = "" if unpriced else f", or {money(total['estimated_cost'])}"
    return click.echo(f"In all: {total['episodes']:,} episodes, and about {sum(tokens.values()):,} tokens{cost}.")
