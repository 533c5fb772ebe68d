from pathlib import Path
from typing import Any

import click

from agentsim.cli import shared
from agentsim.cli.flags import GroupedCommand, flags
from agentsim.options.fields import options_in
from agentsim.options.models import JudgeOptions, TestedModelOptions
from agentsim.options.settings import Limits

_KEYS = (*options_in(TestedModelOptions), *options_in(JudgeOptions), *options_in(Limits))


@click.command("fork", cls=GroupedCommand)
@click.argument("run", type=shared.PATH)
@click.argument("episode")
@click.option(
    "--after", type=int, required=True, metavar="STEP", help="The last step to keep. 0 keeps only the request."
)
@flags("epochs", "fail_if", *_KEYS, "benchmark", "sandbox", "preflight", "out", "json", "junit", repeatable=("model",))
def command(run: Path, episode: str, after: int, **options: Any) -> None:
    """Keep the first steps of an episode, and let a model go on from there.

    The world is rebuilt by replaying their calls. Options that are not given, the model too, are those of RUN.
    With --epochs, it shows how often things go wrong from that step.
    """
    from agentsim.cli.running import carry_out_run
    from agentsim.runs.again import fork_of
    from agentsim.runs.sweep import request_for
    from agentsim.store.reader import RunFolder

    request = request_for(shared.given_options(options))
    if request.is_sweep:
        raise click.UsageError("A fork has one model. Make a fork for each.")
    carry_out_run(request, fork_of(RunFolder(run), episode, after))
