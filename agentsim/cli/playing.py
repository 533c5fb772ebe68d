"""Play one run with its progress shown, or estimate it. A lone run and each run of a sweep go through here."""

import asyncio
import signal
from collections.abc import Awaitable
from typing import Any

from agentsim.analysis.summary_shape import Summary
from agentsim.core.errors import RunStopped
from agentsim.core.price import Price, money
from agentsim.reports.progress import ProgressDisplay
from agentsim.reports.text import visible
from agentsim.runs.runner import Runner
from agentsim.store.reader import RunFolder


class Interrupted(RunStopped):
    """By Ctrl-C or SIGTERM, which end a whole sweep."""


def play(runner: Runner, display: ProgressDisplay) -> tuple[RunFolder, RunStopped | None]:
    """The folder, and why the run stopped short, if it did. Raises RunStopped if it has no folder yet."""
    if runner.settings.model.price:
        price = Price.parse(runner.settings.model.price)
        earlier = RunFolder(str(runner.path)).every_result if runner.has_folder else []
        tries = [each for result in earlier for each in result.tries]
        display.show_cost(price, sum(price.of(each.input_tokens, each.output_tokens) for each in tries))
    stopped = None
    with display:
        try:
            asyncio.run(_until_signalled(runner.run()))
        except RunStopped as error:
            stopped = error
        except asyncio.CancelledError:
            stopped = Interrupted("The run was interrupted.")
    if stopped and not runner.has_folder:
        raise stopped
    return RunFolder(str(runner.path)), stopped


def would_resume_mend(summary: Summary) -> bool:
    """Whether a resume would play an error again, or ask again for a verdict."""
    return bool(summary["endings"].get("error") or summary["unknown_verdicts"])


def estimate(runner: Runner) -> dict[str, Any]:
    return asyncio.run(runner.dry_run())


def describe_estimate(expected: dict[str, Any]) -> str:
    tokens = expected["estimated_tokens"]
    conditions = ", ".join(f"{count:,} {name}" for name, count in expected["conditions"].items())
    cost = f", or {money(expected['estimated_cost'])}" if "estimated_cost" in expected else ""
    return (
        f"{expected['episodes']:,} episodes: {visible(conditions)}.\n"
        f"About {tokens['input']:,} input and {tokens['output']:,} output tokens{cost}, if each episode is as long as "
        "its reference solution. That counts any judge, but not reasoning or a mutator. Nothing was spent."
    )


async def _until_signalled(work: Awaitable[object]) -> None:
    task = asyncio.ensure_future(work)
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    await task
