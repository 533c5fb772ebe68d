"""A command ends here: it shows its report in the forms that were asked for, and exits by the verdict."""

import shlex
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

import click

from agentsim.analysis.gates import EXIT_STATUS
from agentsim.analysis.summary import summarise
from agentsim.analysis.summary_shape import Comparison, Summary
from agentsim.cli.shared import print_json
from agentsim.reports.contents.gates import gates_of_run
from agentsim.reports.contents.run import run_report
from agentsim.reports.progress import say
from agentsim.reports.renderers.junit import write_junit
from agentsim.reports.renderers.markdown import as_markdown
from agentsim.reports.renderers.terminal import print_ending, print_report
from agentsim.reports.report import GateLine, Report, Traces
from agentsim.reports.text import console, literal
from agentsim.store.reader import RunFolder


def end_with_summary(run: Path, as_json: bool, gates: Sequence[str] = (), junit: str | None = None) -> NoReturn:
    folder = RunFolder(run)
    end_run(folder, summarise(folder, gates), as_json, junit)


def end_run(
    folder: RunFolder, summary: Summary, as_json: bool, junit: str | None, afterword: str = "", stopped: bool = False
) -> NoReturn:
    """End with one screen, or with JSON. The afterword says how to go on, and goes to stderr."""
    # The report of a large run takes a while, so JSON alone does without it.
    report = run_report(folder, summary) if junit or not as_json else None
    if report and junit:
        write_junit(Path(junit), [report])
    if report and not as_json:
        report.notices = [notice for notice in report.notices if notice not in afterword]
        print_ending(console(), report, _next_commands(summary), afterword)
    else:
        print_json(summary)
        say_gates(gates_of_run(summary))
    print_afterword(afterword)
    sys.exit(EXIT_STATUS[summary["outcome"]] or (EXIT_STATUS["undecided"] if stopped else 0))


@dataclass
class Outputs:
    """The forms in which `report` and `compare` are asked to show these folders."""

    folders: Sequence[RunFolder]
    as_json: bool
    markdown: bool
    junit: str | None
    html: Path | None
    traces: bool | None

    @property
    def page_traces(self) -> Traces:
        if self.traces is None:
            return "gravest" if all(folder.may_share_text for folder in self.folders) else "none"
        return "all" if self.traces else "none"

    def show(self, report: Report, document: Summary | Comparison) -> NoReturn:
        if self.junit:
            write_junit(Path(self.junit), [report])
        if self.html:
            from agentsim.reports.renderers.html import write_page

            write_page(self.html, report, self.page_traces)
            click.echo(f"Wrote {self.html}", err=True)
        if self.as_json:
            print_json(document)
        elif self.markdown:
            click.echo(as_markdown(report))
        if self.as_json or self.markdown or self.html:
            say_gates(report.gates)
        else:
            print_report(console(), report)
        sys.exit(EXIT_STATUS[document["outcome"]])


def say_gates(gates: Iterable[GateLine]) -> None:
    """Tell stderr of each gate that did not pass, where the report itself goes to a file or a program."""
    for gate in gates:
        if gate.result != "passed":
            say(f"Gate {gate.result}: {gate.name} ({gate.reading}). {gate.why}".rstrip())


def print_afterword(afterword: str) -> None:
    """Its last line is a command, which must stay whole to be copied."""
    if afterword:
        words, _, command = afterword.rpartition("\n")
        screen = console(stderr=True)
        screen.print(literal(words, "yellow"), width=min(screen.width, 80))
        say(command)


def _next_commands(summary: Summary) -> dict[str, str]:
    place = shlex.quote(summary["run"])
    commands = {"Traces": f"agentsim view {place}", "Tables": f"agentsim report {place}"}
    if summary["scripted"] and "gates" not in summary and "partial" not in summary:
        commands["A real model"] = "agentsim run --model openai/NAME"
    return commands
