"""Run the models of a sweep in turn, and end with their comparison."""

import shlex
import sys
from pathlib import Path
from typing import Any

import click

from agentsim.analysis.comparison import compare
from agentsim.analysis.gates import EXIT_STATUS, Gate, Outcome
from agentsim.analysis.summary import summarise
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
from agentsim.runs.sweep import RunRequest, folder_for, record_of
from agentsim.runs.trust import mark_as_own
from agentsim.store.reader import RunFolder
from agentsim.store.sweeps import write_sweep


class Sweep:
    def __init__(self, request: RunRequest) -> None:
        """Every model is checked before the first is paid for."""
        self._request, self._command, self._path = request, request.command, folder_for(request)
        self._runs: dict[str, tuple[Runner, ProgressDisplay]] = {}
        self._folders: dict[str, RunFolder] = {}
        self._summaries: dict[str, Summary] = {}
        # What kept a run, or the comparison, from being finished, with the exit status that it gives.
        self._problems: dict[str, int] = {}
        changes = [Gate.parse_change(text) for text in self._command.fail_if_change]
        if changes and len(request.members) < 2:
            raise InputError("fail_if_change needs two or more models. The first is the baseline.")
        if changes and any(member.options.get("stop_early") for member in request.members):
            say("A gate on a change cannot be decided early, so every run goes to its end.")
        for member in request.members:
            display, options = ProgressDisplay(), member.options | ({"stop_early": False} if changes else {})
            try:
                runner = Runner(options, self._path / member.folder, self._command.resume, display)
                runner.check(changes, with_keys=not self._command.dry_run)
            except InputError as error:
                raise InputError(f"{member.name}: {error}") from error
            self._runs[member.name] = (runner, display)

    def carry_out(self) -> None:
        if self._command.dry_run:
            estimates = {name: estimate(runner) for name, (runner, _) in self._runs.items()}
            return _print_estimates(estimates, self._command.as_json)
        write_sweep(self._path, record := record_of(self._request))
        mark_as_own(record)
        self._play_all()
        compared = self._comparable()
        comparison = self._compare(compared)
        runs = {name: run_report(self._folders[name], summary) for name, summary in self._summaries.items()}
        return self._end(runs, comparison, comparison_report(compared, comparison) if comparison else None)

    def _play_all(self) -> None:
        """One model's failure does not keep the others from running."""
        for number, (name, (runner, display)) in enumerate(self._runs.items(), 1):
            click.echo(f"Running {visible(name)}, {number} of {len(self._runs)}.", err=True)
            stopped: AgentsimError | None
            try:
                self._folders[name], stopped = play(runner, display)
                self._summaries[name] = summarise(self._folders[name])
            except AgentsimError as error:
                stopped = error
            if stopped:
                self._note(f"{name} stopped: {stopped}", stopped.exit_status)
            if isinstance(stopped, Interrupted):
                break

    def _comparable(self) -> list[RunFolder]:
        """The runs that hold episodes; or none, unless those are the baseline and at least one more."""
        played = [name for name, summary in self._summaries.items() if summary["episodes"]]
        has_baseline_and_more = len(played) > 1 and played[0] == next(iter(self._runs))
        return [self._folders[name] for name in played] if has_baseline_and_more else []

    def _compare(self, folders: list[RunFolder]) -> Comparison:
        try:
            return compare(folders, self._command.fail_if_change) if folders else Comparison()
        except InputError as error:
            if self._command.fail_if_change:
                self._note(f"The gates on changes were not judged. {error}", 3 if self._problems else 2)
            else:
                say(f"There is no comparison. {error}")
            return Comparison()

    def _note(self, problem: str, status: int) -> None:
        say(problem)
        self._problems[problem] = status

    def _end(self, runs: dict[str, Report], comparison: Comparison, compared: Report | None) -> None:
        # A comparison with no gates only informs.
        gated = [compared] if compared and compared.gates else []
        statuses = {*self._problems.values(), *(EXIT_STATUS[each["outcome"]] for each in self._summaries.values())}
        if gated:
            statuses.add(EXIT_STATUS[comparison["outcome"]])
        # A failed gate comes first, then bad input, then something incomplete.
        status = min(statuses - {0}, default=0)
        if self._command.junit:
            unfinished = [Report("", name="not run", shortfall=problem) for problem in self._problems]
            write_junit(Path(self._command.junit), [*runs.values(), *gated, *unfinished])
        outcomes: dict[int, Outcome] = {0: "passed", 1: "failed"}
        report = sweep_report(f"The sweep in {self._path}", outcomes.get(status, "undecided"), runs, compared)
        afterword = self._afterword()
        if self._command.as_json:
            sweep = {"sweep": str(self._path), "summaries": self._summaries, "problems": list(self._problems)}
            shared.print_json({**comparison, **sweep, "outcome": report.outcome})
            say_gates(report.gates)
        else:
            played = [summary["run"] for summary in self._summaries.values()]
            commands = {"Traces": f"agentsim view {shlex.quote(played[-1])}"} if played else {}
            if compared:
                commands["Tables"] = f"agentsim compare {shlex.quote(str(self._path))}"
            print_ending(console(), report, commands, afterword)
        print_afterword(afterword)
        sys.exit(status)

    def _afterword(self) -> str:
        baseline, _ = next(iter(self._runs.values()))
        verb = "bench" if baseline.settings.tasks.benchmark else "run"
        again = f"agentsim {verb} --resume --out {shlex.quote(str(self._path))}"
        if self._problems or any(map(would_resume_mend, self._summaries.values())):
            return f"The sweep is not finished. Go on with:\n  {again}"
        if any(summary.get("stopped_early") for summary in self._summaries.values()):
            return f"Some runs stopped early. Finish them with:\n  {again} --no-stop-early"
        return ""


def _print_estimates(estimates: dict[str, dict[str, Any]], as_json: bool) -> None:
    episodes = sum(each["episodes"] for each in estimates.values())
    tokens = {way: sum(each["estimated_tokens"][way] for each in estimates.values()) for way in ("input", "output")}
    total: dict[str, Any] = {"episodes": episodes, "estimated_tokens": tokens}
    cost = ""
    if all("estimated_cost" in each for each in estimates.values()):
        total["estimated_cost"] = sum(each["estimated_cost"] for each in estimates.values())
        cost = f", or {money(total['estimated_cost'])}"
    if as_json:
        return shared.print_json(total | {"models": estimates})
    for name, each in estimates.items():
        click.echo(f"{visible(name)}: {describe_estimate(each)}\n")
    return click.echo(f"In all: {episodes:,} episodes, and about {sum(tokens.values()):,} tokens{cost}.")
