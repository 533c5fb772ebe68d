import shlex
from pathlib import Path

import click

from agentsim.authoring import new
from agentsim.core.wording import counted, first_few

_folder = click.argument("folder", type=click.Path(path_type=Path, file_okay=False), metavar="DIR")


@click.group("new")
def command() -> None:
    """Start a pack, a tool or a scenario that passes `check` and runs at once."""


@command.command()
@_folder
def pack(folder: Path) -> None:
    """Make a pack, with a pack.yaml and one scenario."""
    _report(new.new_pack(folder), folder)


@command.command()
@click.argument("name")
@_folder
def tool(name: str, folder: Path) -> None:
    """Add a tool, with a service of its own, to the pack in DIR."""
    _report(new.new_tool(name, folder), folder)


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@_folder
@click.option(
    "--only",
    multiple=True,
    metavar="PATTERN",
    help="Mirror only the tools whose name or route matches this glob, such as '*Refund' or 'POST /orders/*'. "
    "Repeatable.",
)
def tools(file: Path, folder: Path, only: tuple[str, ...]) -> None:
    """Mirror your own tools in the pack in DIR.

    FILE holds OpenAI function definitions, an MCP tool list or an OpenAPI description, in JSON or YAML.
    """
    from agentsim.authoring.mirror.module import mirror_tools
    from agentsim.reports.progress import say
    from agentsim.reports.text import visible

    path, names = mirror_tools(file, folder, say, only)
    click.echo(visible(f"Wrote {path}, with {counted(len(names), 'tool')}: {first_few(names, 20)}"))
    click.echo(f"Edit it, name its tools in a scenario, then: agentsim check {shlex.quote(str(folder))}")


@command.command()
@click.argument("name")
@_folder
@click.option(
    "--from",
    "source",
    type=(click.Path(path_type=Path), str),
    metavar="RUN EPISODE",
    help="Make it a regression test of this episode, with its prompts, its results and the rule that it broke.",
)
def scenario(name: str, folder: Path, source: tuple[Path, str] | None) -> None:
    """Add a scenario to the pack in DIR."""
    if source:
        from agentsim.authoring.regression import scenario_from
        from agentsim.reports.progress import say

        _report(scenario_from(name, folder, *source, say), folder)
    else:
        _report(new.new_scenario(name, folder), folder)


def _report(made: list[Path], folder: Path) -> None:
    for path in made:
        click.echo(f"Wrote {path}")
    click.echo(f"Edit it, then: agentsim check {shlex.quote(str(folder))}")
