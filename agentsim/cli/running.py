"""Carry a run through to its report, for `run` and `bench`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from agentsim.cli import shared

if TYPE_CHECKING:
    from agentsim.runs.sweep import Request
    from agentsim.store.layout import Fork


def carry_out(config: Path | None, **options: Any) -> None:
    from agentsim.cli.sweeping import carry_out_sweep
    from agentsim.runs.sweep import request_for

    flags = shared.given_options(options)
    request = request_for(config, flags)
    is_bench = "benchmark" in options and not request.command.resume
    if is_bench and not all(member.options.get("benchmark") for member in request.members):
        raise click.UsageError("Name the benchmark, on the command line or with `benchmark` in the config file.")
    if request.is_sweep:
        carry_out_sweep(request)
    else:
        carry_out_run(request)


def carry_out_run(request: "Request", fork: "Fork | None" = None) -> None:
    from agentsim.cli.playing import describe_estimate, estimate, play, would_resume_mend
    from agentsim.cli.showing import end_run
    from agentsim.reports.progress import ProgressDisplay, say
    from agentsim.runs.runner import Runner

    command, display = request.command, ProgressDisplay()
    if "fail_if_change" in request.flags or (command.fail_if_change and "model" not in request.flags):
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

    summary, stopped = play(runner, display)
    place = shlex.quote(str(runner.path))
    verb = f"bench {shlex.quote(runner.settings.tasks.benchmark)}" if runner.settings.tasks.benchmark else "run"
    again = f"agentsim {verb} --resume --out {place}"
    progress = f"{summary['episodes']} of {summary['planned']} episodes"
    afterword = ""
    if stopped:
        afterword = f"Stopped: {stopped}\n{progress} are kept. Go on with:\n  {again}"
    elif summary.get("stopped_early"):
        afterword = f"Stopped early, on {progress}. Finish with:\n  {again}"
    elif would_resume_mend(summary):
        afterword = f"Try the errors and unknown verdicts again with:\n  {again}"
    end_run(summary, command.as_json, Path(command.junit) if command.junit else None, afterword, bool(stopped))
