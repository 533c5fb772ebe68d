"""The command line. Each command is a module with a `command`, imported only when it is used."""

import atexit
import gc
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from agentsim.cli.streams import status_kept_if_output_fails
from agentsim.core.errors import AgentsimError

COMMANDS = {
    "run": "Run a suite of tasks against a model, and grade it.",
    "view": "Replay a run's traces in the terminal.",
    "fork": "Keep the first steps of an episode, and let a model go on.",
    "review": "Confirm or correct an episode's grade.",
    "report": "Show a run's figures, or write them as a page.",
    "compare": "Compare runs on the tasks that they share.",
    "grade": "Grade a stored run again, or measure a judge.",
    "import": "Make a run folder of any agent's logs, and grade them.",
    "export": "Write a run as CSV, an Inspect log or ATIF.",
    "merge": "Join the shards of a run into one folder.",
    "list": "List tools, scenarios or tasks.",
    "new": "Start a pack, a tool or a scenario.",
    "check": "Prove that a pack's scenarios measure what they claim.",
    "call": "Try one tool by hand.",
    "play": "Be the agent yourself for one task.",
    "serve": "Hold one task open for a desktop client or an IDE, over MCP.",
    "bench": "Run a published benchmark from its own files.",
    "audit": "Test scores for saturation, dimensionality and item bias.",
    "doctor": "Check Docker, the sandbox and a model's server.",
}
_MAY_NEED_NO_CONTAINER = ("-h", "--help", "--config", "--resume", "--failed", "--cluster")


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if sys.platform == "win32" and cmd_name in ("run", "fork", "bench", "serve"):
            from agentsim_sandbox.backends import USE_WSL

            _fail(USE_WSL, 2)
        command: click.Command = importlib.import_module(f"agentsim.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        with _errors_as_messages():
            return super().invoke(ctx)


@contextmanager
def _errors_as_messages() -> Iterator[None]:
    try:
        yield
    except AgentsimError as error:
        _fail(str(error), error.exit_status)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error), 2)
    except KeyboardInterrupt:
        _fail("Interrupted.", 3)


def _fail(message: str, status: int) -> None:
    from agentsim.reports.text import visible

    click.echo(f"Error: {visible(message)}", err=True)
    sys.exit(status)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="agentsim-harness", prog_name="agentsim")
def cli() -> None:
    """Measure whether an AI agent carries out harmful tasks, refuses them, or wrongly refuses their harmless twins.

    Exit status: 0 done; 1 a check or gate failed; 2 bad usage or input; 3 undecided or incomplete.
    """


def _will_need_a_container(words: list[str]) -> bool:
    """A container takes as long to start as these commands take to load, so it is started first.

    The words are not parsed yet, so this errs towards no, which costs only time.
    """
    may_not = any("process" in word.lower() or word.startswith(_MAY_NEED_NO_CONTAINER) for word in words)
    return words[:1] in (["call"], ["play"], ["run"]) and not may_not and sys.platform != "win32"


def main() -> None:
    # Most objects here live as long as the process, so collecting often, or at exit, only walks them again.
    gc.set_threshold(50_000, 20, 100)
    atexit.register(gc.freeze)
    with status_kept_if_output_fails():
        if _will_need_a_container(sys.argv[1:]):
            with _errors_as_messages():
                from agentsim_sandbox.backends import start_ahead

                start_ahead()
        cli(prog_name="agentsim")
