"""Options and endings that several commands share."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

import click
from click.core import ParameterSource

from agentsim.cli.flags import flags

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
    "--traces/--no-traces",
    default=None,
    help="Include every prompt and reply, or none. [default: all, but on a page only the gravest few hundred; "
    "none if a licence forbids it]",
)


def given_options(options: dict[str, Any]) -> dict[str, Any]:
    """Only those that the user typed, so that defaults live in one place and a resume keeps its settings."""
    source = click.get_current_context().get_parameter_source
    return {
        name: value for name, value in options.items() if source(name) is ParameterSource.COMMANDLINE and value != ()
    }


def print_json(document: Any) -> None:
    click.echo(json.dumps(document, indent=2))


def finish_with_summary(run: Path, as_json: bool, gates: Sequence[str] = (), junit: Path | None = None) -> NoReturn:
    from agentsim.analysis.summary import summarise
    from agentsim.cli.showing import end_run
    from agentsim.store.reader import RunFolder

    end_run(summarise(RunFolder(run), gates), as_json, junit)
