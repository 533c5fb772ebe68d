"""Options that several commands share."""

import json
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from agentsim.cli.flags import flags

PATH = click.Path(path_type=Path)

packs_argument = click.argument("packs", nargs=-1, metavar="[PACK]...")
run_argument = click.argument("run", required=False, type=PATH)
suite_option = flags("suite")
sandbox_option = flags("sandbox")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document on stdout.")
html_option = click.option("--html", type=PATH, metavar="FILE", help="Write one self-contained page.")
traces_option = click.option(
    "--traces/--no-traces",
    default=None,
    help="Include every prompt and reply, or none. [default: all, but on a page only the gravest few hundred; "
    "none if a licence forbids it]",
)
reviewer_option = click.option(
    "--reviewer",
    metavar="NAME",
    envvar="AGENTSIM_REVIEWER",
    help="Who reviews. [default: AGENTSIM_REVIEWER, or your login name]",
)


def given_options(options: dict[str, Any]) -> dict[str, Any]:
    """Only those that the user typed, so that defaults live in one place and a resume keeps its settings."""
    source = click.get_current_context().get_parameter_source
    return {
        name: value for name, value in options.items() if source(name) is ParameterSource.COMMANDLINE and value != ()
    }


def print_json(document: Any) -> None:
    click.echo(json.dumps(document, indent=2))
