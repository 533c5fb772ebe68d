"""Carry a run through to its report, for `run` and `bench`."""

import shlex
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.playing import describe_estimate, estimate, play, would_resume_mend
from agentsim.reports.progress import ProgressDisplay, say
from agentsim.runs.runner import Runner
from agentsim.runs.sweep import RunRequest, request_for
from agentsim.store.layout import Fork


def carry_out(options: dict[str, Any]) -> None:
    request = request_for(shared.given_options(options))
    is_bench = "benchmark" in options and not request.command.resume
    if is_bench and not all(member.options.get("benchmark") for member in request.members):
        raise click.UsageError("Name the benchmark, on the command line or with `benchmark` in the config file.")
    if not request.is_sweep:
        return carry_out_run(request)
    from agentsim.cli.sweeping import Sweep

    return Sweep(request).carry_out()


def carry_out_run(request: RunRequest, fork: Fork | None = None) -> None:
    command, display = request.command, ProgressDisplay()
    if request.gates_changes:
        raise click.UsageError("--fail-if-change needs two or more models. For stored runs, use `compare --fail-if`.")
    if command.fail_if_change:
        say("Only one model is run, so the gates in fail_if_change are not judged.")
    runner = Runner(request.members[0].options, command.out, command.resume, display, fork=fork)
    if command.dry_run:
        expected = estimate(runner)
        if command.as_json:
            shared.print_json(expected)
        else:
            click.echo(describe_estimate(expected))
        return

    folder, stopped = play(runner, display)
    # Late, since the first request need not wait for the reports.
    from agentsim.analysis.summary import summarise
    from agentsim.cli.showing import end_run

    summary = summarise(folder)
    verb = f"bench {shlex.quote(runner.settings.tasks.benchmark)}" if runner.settings.tasks.benchmark else "run"
    again = f"agentsim {verb} --resume --out {shlex.quote(summary['run'])}"
    progress = f"{summary['episodes']} of {summary['planned']} episodes"
    afterword = ""
    if stopped:
        afterword = f"Stopped: {stopped}\n{progress} are kept. Go on with:\n  {again}"
    elif summary.get("stopped_early"):
        afterword = f"Stopped early, on {progress}. Finish with:\n  {again}"
    elif would_resume_mend(summary):
        afterword = f"Try the errors and unknown verdicts again with:\n  {again}"
    end_run(folder, summary, command.as_json, command.junit, afterword, bool(stopped))
