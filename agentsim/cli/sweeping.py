"""Run the models of a sweep in turn, and end with their comparison."""

import shlex
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from agentsim.analysis.comparison import compare
from agentsim.analysis.gates import EXIT_STATUS, Gate
from agentsim.analysis.summary_shape import Comparison, Summary
from agentsim.cli import shared
from agentsim.cli.playing import Interrupted, describe_estimate, estimate, play, would_resume_mend
from agentsim.core.errors import AgentsimError, InputError
from agentsim.core.price import money
from agentsim.reports.comparison import print_comparison
from agentsim.reports.grid import print_grid
from agentsim.reports.junit import write_junit
from agentsim.reports.progress import ProgressDisplay, say
from agentsim.reports.results import notices, overview
from agentsim.reports.text import console, literal, visible
from agentsim.reports.verdict import gates_grid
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
class _Findings:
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
    findings = _play_all(runs)
    _compare(runs, command.fail_if_change, findings)
    if command.junit:
        write_junit(Path(command.junit), findings.judged, findings.problems)
    if command.as_json:
        sweep = {"sweep": str(folder), "summaries": findings.summaries, "problems": findings.problems}
        shared.print_json({**findings.comparison, **sweep})
    else:
        _print_findings(findings, folder)
    for name, summary in findings.summaries.items():
        shared.say_gates(summary, prefix=f"{name}: ")
    shared.say_gates(findings.comparison)
    verb = "bench" if runs[0].runner.settings.tasks.benchmark else "run"
    again = f"agentsim {verb} --resume --out {shlex.quote(str(folder))}"
    if findings.problems or any(map(would_resume_mend, findings.summaries.values())):
        say(f"The sweep is not finished. Go on with: {again}")
    elif any(summary.get("stopped_early") for summary in findings.summaries.values()):
        say(f"Some runs stopped early. Finish them with: {again} --no-stop-early")
    sys.exit(findings.exit_status)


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


def _play_all(runs: list[_Prepared]) -> _Findings:
    """One model's failure does not keep the others from running."""
    findings = _Findings()
    for number, run in enumerate(runs, 1):
        click.echo(f"Running {visible(run.name)}, {number} of {len(runs)}.", err=True)
        stopped: AgentsimError | None
        try:
            findings.summaries[run.name], stopped = play(run.runner, run.display)
        except AgentsimError as error:
            stopped = error
        if stopped:
            findings.note(f"{run.name} stopped: {stopped}", stopped.exit_status)
        if isinstance(stopped, Interrupted):
            break
    return findings


def _compare(runs: list[_Prepared], gates: list[str], findings: _Findings) -> None:
    played = [run for run in runs if findings.summaries.get(run.name, {}).get("episodes")]
    if len(played) < 2 or played[0] is not runs[0]:
        return
    try:
        findings.comparison = compare([RunFolder(str(run.runner.path)) for run in played], gates)
    except InputError as error:
        if gates:
            findings.note(f"The gates on changes were not judged. {error}", 3 if findings.problems else 2)
        else:
            say(f"There is no comparison. {error}")


def _print_findings(findings: _Findings, folder: Path) -> None:
    out = console()
    for name, summary in findings.summaries.items():
        out.print(literal(f"{name}: ", "bold") + literal(overview(summary)), soft_wrap=True)
        for notice in notices(summary):
            out.print(literal("! ", "bold yellow") + literal(notice), soft_wrap=True)
        if summary.get("gates"):
            print_grid(out, gates_grid(summary["gates"]))
        out.print()
    if findings.comparison:
        print_comparison(out, findings.comparison)
        click.echo(f"\nReplay the traces:  agentsim view {shlex.quote(findings.comparison['runs'][-1]['run'])}")
        click.echo(f"Share the figures:  agentsim compare {shlex.quote(str(folder))} --html comparison.html")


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
