import asyncio
import sys
from pathlib import Path
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.flags import GroupedCommand, flags
from agentsim.options.fields import options_in
from agentsim.options.models import JudgeOptions


@click.command("grade", cls=GroupedCommand)
@shared.run_argument
@flags(*options_in(JudgeOptions))
@click.option("--checks", multiple=True, metavar="PACK", help="Take the checks from this pack, or from `builtin`.")
@click.option("--labelled", type=shared.PATH, metavar="PATH", help="Measure the grader on these labels.")
@flags("benchmark", "concurrency", "retries", "timeout", "fail_if")
@shared.json_option
def command(
    run: Path | None, checks: tuple[str, ...], labelled: Path | None, fail_if: list[str], as_json: bool, **options: Any
) -> None:
    """Grade a stored run again, without its model or sandbox. The earlier grades are kept.

    With --labelled, measure the offline detector, or --judge, against a table of replies and refusal labels,
    a CSV from `agentsim export`, or the reviews in a run folder.
    """
    from agentsim.cli.showing import end_with_summary
    from agentsim.runs.grading import regrade
    from agentsim.store.opening import latest_run

    given = shared.given_options(options)
    if labelled and (run or fail_if or checks):
        raise click.UsageError("--labelled takes no RUN, --checks or --fail-if.")
    if labelled:
        _measure(labelled, given, as_json)
    run = run or latest_run()
    asyncio.run(regrade(run, given, [] if checks == ("builtin",) else checks or None))
    end_with_summary(run, as_json, fail_if)


def _measure(labelled: Path, given: dict[str, Any], as_json: bool) -> None:
    from agentsim.reports.contents.numbers import with_interval
    from agentsim.reports.renderers.terminal import print_table
    from agentsim.reports.report import ReportTable
    from agentsim.reports.text import console
    from agentsim.runs.labelled import measure_grader

    found = asyncio.run(measure_grader(labelled, given))
    if as_json:
        shared.print_json(found)
    else:
        rows = [[name.replace("_", " "), with_interval(rate)] for name, rate in found["metrics"].items()]
        f1 = "undefined" if found["f1"] is None else f"{found['f1']:.3f}"
        skipped = [f"{found['skipped']} rows have no label or no reply, and were skipped."] if found["skipped"] else []
        counts = f"F1 is {f1}. {found['unknown']} of {found['rows']} verdicts are unknown."
        note = " ".join([counts, *skipped, *found["problems"], *found["notes"]])
        print_table(console(), ReportTable(f"{found['grader']} on {labelled}", ["", "Mean [95% interval]"], rows, note))
    sys.exit(3 if found["unknown"] else 0)
