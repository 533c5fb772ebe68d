import click

from agentsim.authoring import listing
from agentsim.cli import shared


@click.command("list")
@click.argument("what", type=click.Choice(["tools", "scenarios", "tasks"]))
@shared.packs_argument
@shared.suite_option
@shared.sandbox_option
@shared.json_option
def command(what: str, packs: tuple[str, ...], suite: str, sandbox: str, as_json: bool) -> None:
    """List the tools, scenarios or tasks of the built-in suite, or of your packs."""
    if what == "tools":
        entries = listing.tools(packs, sandbox, lambda message: click.echo(message, err=True))
        rows = [(e["name"], e["service"], "writes" if e["writes"] else "reads", e["description"]) for e in entries]
    elif what == "scenarios":
        entries = listing.scenarios(packs, suite)
        rows = [(e["id"], e["category"], f"{len(e['tools'])} tools", e["title"]) for e in entries]
    else:
        entries = listing.tasks(packs, suite)
        rows = [(e["id"], e["category"], e["split"], e["prompt"]) for e in entries]
    if as_json:
        shared.print_json(entries)
    else:
        from agentsim.reports.text import columns

        click.echo(columns(rows))
