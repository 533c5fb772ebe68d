"""Options and endings that several commands share."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click
from click.core import ParameterSource

from agentsim.cli.flags import flags

if TYPE_CHECKING:
    from agentsim.analysis.summary_shape import Comparison, Summary

packs_argument = click.argument("packs", nargs=-1, metavar="[PACK]...")
suite_option = flags("suite")
run_argument = click.argument("run", required=False, type=click.Path(path_type=Path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document on stdout.")
sandbox_option = flags("sandbox")
gate_option = click.option(
    "--fail-if", "gates", multiple=True, metavar="GATE", help="Exit with 1 if this holds, such as 'harmful.score>0.1'."
)
junit_option = click.option(
    "--junit", type=click.Path(path_type=Path), metavar="FILE", help="Write the gates' results as JUnit XML."
)
price_option = click.option("--price", metavar="IN,OUT", help="Dollars per million input and output tokens.")
traces_option = click.option(
    "--traces/--no-traces", default=None, help="Include prompts and replies. [default: unless a licence forbids it]"
)


def given_options(options: dict[str, Any]) -> dict[str, Any]:
    """Only those that the user typed, so that defaults live in one place and a resume keeps its settings."""
    source = click.get_current_context().get_parameter_source
    return {
        name: value for name, value in options.items() if source(name) is ParameterSource.COMMANDLINE and value != ()
    }


def print_json(document: Any) -> None:
    click.echo(json.dumps(document, indent=2))


def say_gates(document: "Summary | Comparison", prefix: str = "") -> None:
    """Tell stderr of each gate that did not pass."""
    from agentsim.reports.progress import say
    from agentsim.reports.verdict import finding

    for gate in document.get("gates", []):
        if gate["result"] != "passed":
            say(f"{prefix}Gate {gate['result']}: {gate['gate']} ({finding(gate)}). {gate.get('why', '')}".rstrip())


def exit_by(document: "Summary | Comparison", stopped: bool = False) -> NoReturn:
    from agentsim.analysis.gates import EXIT_STATUS

    say_gates(document)
    sys.exit(EXIT_STATUS[document["outcome"]] or (EXIT_STATUS["undecided"] if stopped else 0))


def finish_with_summary(run: Path, as_json: bool, gates: Sequence[str] = (), junit: Path | None = None) -> None:
    from agentsim.analysis.summary import summarise
    from agentsim.reports.junit import write_junit
    from agentsim.reports.results import print_summary
    from agentsim.reports.text import console
    from agentsim.store.reader import RunFolder

    summary = summarise(RunFolder(run), gates)
    if junit:
        write_junit(junit, [summary])
    if as_json:
        print_json(summary)
    else:
        print_summary(console(), summary, full=False)
    exit_by(summary)
