from collections import Counter
from typing import Any

import click

from agentsim.cli.flags import Decorator, GroupedCommand, flags
from agentsim.cli.shared import packs_argument
from agentsim.options.settings import EVERY_OPTION


def run_options(*without: str) -> Decorator:
    """Every option of a run, but for its arguments and those that the command has no use for."""
    return flags(*EVERY_OPTION, without=("packs", "benchmark", *without), repeatable=("model",))


class RunCommand(GroupedCommand):
    """Lets `--mutate` take several names in a row, which click cannot do."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _refuse_unpaired_repeats(args)
        spread: list[str] = []
        for word in args:
            if spread[-2:-1] == ["--mutate"] and _names_rewordings(word):
                spread.append("--mutate")
            spread.append(word)
        return super().parse_args(ctx, spread)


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


def _names_rewordings(word: str) -> bool:
    from agentsim.suite.rewording import is_mutation

    return all(is_mutation(name.strip()) for name in word.split(","))


def _refuse_unpaired_repeats(args: list[str]) -> None:
    """Click keeps only the last of a repeated flag, which here would test something other than what was asked."""
    counts = Counter(word.partition("=")[0] for word in args)
    of_each_model = ("--base-url", "--api-key-env", "--api", "--price") if counts["--model"] > 1 else ()
    for flag in ("--config", "--agent", "--agent-cmd", "--agent-url", *of_each_model):
        if counts[flag] > 1:
            raise click.UsageError(
                f"{flag} is given more than once. To give each model or agent its own options, "
                "list them under `models` in one --config file."
            )
