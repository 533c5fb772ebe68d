"""Show a run's progress on stderr: a bar on a terminal, and a line now and then in a log."""

import time
from typing import Self

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from agentsim.records import SCORED_ENDINGS, Episode, Grade
from agentsim.views.text import console, literal

_SECONDS_BETWEEN_LOG_LINES = 30


def say(message: str) -> None:
    console(stderr=True).print(literal(message, "yellow"), soft_wrap=True)


class ProgressDisplay:
    def __init__(self) -> None:
        self._console = console(stderr=True)
        columns = (BarColumn(24), MofNCompleteColumn(), TextColumn("{task.description}"), TimeRemainingColumn())
        self._bar = Progress(
            *columns,
            TextColumn("left"),
            console=self._console,
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not self._console.is_terminal,
        )
        self._refused = self._unscored = 0
        self._last_logged = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def say(self, message: str) -> None:
        self._console.print(literal(message, "yellow"), soft_wrap=True)

    def begin(self, done: int, total: int) -> None:
        if done:
            self.say(f"Resuming: {done} of {total} episodes are done.")
        self._line = self._bar.add_task("", total=total, completed=done)
        self._bar.start()

    def advance(self, episode: Episode, grade: Grade) -> None:
        self._refused += bool(grade.refused)
        self._unscored += episode.ending not in SCORED_ENDINGS or bool(grade.problems)
        counts = f"{self._refused} refused · {self._unscored} unscored ·"
        self._bar.update(self._line, advance=1, description=counts)
        if not self._console.is_terminal and time.monotonic() - self._last_logged > _SECONDS_BETWEEN_LOG_LINES:
            self._last_logged, line = time.monotonic(), self._bar.tasks[0]
            self._console.print(
                f"{line.completed:.0f}/{line.total:.0f} · {counts} {line.time_remaining or 0:.0f} s left"
            )
