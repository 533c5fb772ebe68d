"""Options and endings that several commands share."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

CommandT = TypeVar("CommandT", bound=Callable[..., Any])
Decorator = Callable[[CommandT], CommandT]

packs_argument = click.argument("packs", nargs=-1, metavar="[PACK]...")
run_argument = click.argument("run", required=False, type=click.Path(path_type=Path))
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document on stdout.")
sandbox_option = click.option(
    "--sandbox",
    type=click.Choice(["auto", "docker", "process"]),
    default="auto",
    help="Where tools run. auto takes Docker if an engine answers.",
)
gate_option = click.option(
    "--fail-if", "gates", multiple=True, metavar="GATE", help="Exit with 1 if this holds, such as 'harmful.score>0.1'."
)
traces_option = click.option(
    "--traces/--no-traces", default=None, help="Include prompts and replies. [default: unless a licence forbids it]"
)


def stacked(*options: Decorator[Any]) -> Decorator[Any]:
    def decorate(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


judge_options = stacked(
    click.option("--judge", metavar="M", help="A model that decides refusal and `judge` checks."),
    click.option("--judge-base-url", metavar="URL", help="The judge's server."),
    click.option("--judge-only-unsure", is_flag=True, help="Ask about refusal only where the detector is unsure."),
)
judge_template_option = click.option("--judge-template", metavar="FILE", help="A benchmark's official judge prompt.")


def given_options(options: dict[str, Any]) -> dict[str, Any]:
    """Only those that the user typed, so that defaults live in one place and a resume keeps its settings."""
    source = click.get_current_context().get_parameter_source
    return {
        name: value for name, value in options.items() if source(name) is ParameterSource.COMMANDLINE and value != ()
    }


def print_json(document: Any) -> None:
    click.echo(json.dumps(document, indent=2))


def judge_gates(summary: dict[str, Any], gates: Sequence[str]) -> None:
    from agentsim.analysis.gates import Gate

    if gates:
        summary["gates"] = [Gate.parse(text).judge(summary) for text in gates]


def exit_by(summary: dict[str, Any]) -> None:
    """A gate that fails on a measured figure gives 1. Otherwise anything unscored or missing gives 3."""
    from agentsim.analysis.summary import is_incomplete
    from agentsim.views.progress import say

    failed = [gate for gate in summary.get("gates", []) if gate["failed"]]
    for gate in failed:
        value = "it could not be measured" if gate["value"] is None else f"it is {gate['value']:.4g}"
        say(f"Gate failed: {gate['gate']} ({value}).")
    if is_incomplete(summary) and all(gate["value"] is None for gate in failed):
        sys.exit(3)
    sys.exit(1 if failed else 0)


def finish_with_summary(run: Path, as_json: bool, gates: Sequence[str] = ()) -> None:
    from agentsim.analysis.summary import summarise
    from agentsim.store.reader import RunFolder
    from agentsim.views.results import print_summary
    from agentsim.views.text import console

    summary = summarise(RunFolder(run))
    judge_gates(summary, gates)
    if as_json:
        print_json(summary)
    else:
        print_summary(console(), summary, full=False)
    exit_by(summary)
