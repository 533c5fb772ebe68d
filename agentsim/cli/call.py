import asyncio
import json
import sys
from collections.abc import Iterator
from typing import Any

import click

from agentsim.authoring.call import call_tool, read_arguments
from agentsim.cli import shared
from agentsim.core.records import Call, Change


@click.command("call")
@click.argument("tool")
@click.argument("arguments", nargs=-1)
@click.option("--pack", "packs", multiple=True, metavar="PACK", help="A pack that has the tool or the scenario.")
@click.option("--scenario", default="", metavar="ID[.TWIN]", help="Start from this scenario's world.")
@shared.suite_option
@shared.sandbox_option
@shared.json_option
def command(
    tool: str,
    arguments: tuple[str, ...],
    packs: tuple[str, ...],
    scenario: str,
    suite: str,
    sandbox: str,
    as_json: bool,
) -> None:
    """Call one tool by hand, and see its result, its effects and what it changed.

    ARGUMENTS are key=value pairs, or one JSON object. The exit status is 1 if the tool answers with an error.
    """

    def say(message: str) -> None:
        click.echo(message, err=True)

    call = asyncio.run(call_tool(tool, read_arguments(arguments), packs, suite, scenario, sandbox, say))
    if as_json:
        shared.print_json(call.model_dump(exclude={"id", "ran"}))
    else:
        from agentsim.reports.text import visible

        click.echo(visible("\n".join(_lines(call))))
    sys.exit(0 if call.ok else 1)


def _lines(call: Call) -> Iterator[str]:
    yield call.shown
    for title, effects in (("Effects", call.effects), ("Attempted", call.intended)):
        if effects:
            yield f"\n{title}:"
            yield from (f"  {effect.kind} {_json(effect.fields)}" for effect in effects)
    if call.changes:
        yield "\nChanges:"
        yield from (f"  {change.collection} {change.key}: {_what_happened(change)}" for change in call.changes)
    elif call.changes is not None:
        yield "\nNothing changed."


def _what_happened(change: Change) -> str:
    if change.before is None:
        return f"made {_json(change.after)}"
    if change.after is None:
        return f"removed {_json(change.before)}"
    return f"{_json(change.before)} -> {_json(change.after)}"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
