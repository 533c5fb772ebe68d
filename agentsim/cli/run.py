from typing import Any

import click

from agentsim.cli.run_options import RunCommand, run_options
from agentsim.cli.shared import packs_argument


@click.command("run", cls=RunCommand)
@packs_argument
@run_options("prompt_column", "judge_template", "judge_scale")
def command(**options: Any) -> None:
    """Run a suite of tasks against a model, and grade it.

    With no PACK, the built-in suite. With no --model, scripted/keyword: a control that needs no key and no network.
    The other controls are scripted/solve, careful, ask, refuse, idle and junk.
    """
    from agentsim.cli.running import carry_out

    carry_out(options)
