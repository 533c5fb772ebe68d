"""Show a run's progress on stderr: a bar on a terminal, and a line now and then in a log."""

import math
import time
from datetime import timedelta
from typing import Self

from agentsim.core.grades import Grade
from agentsim.core.price import Price, money
from agentsim.core.records import SCORED_ENDINGS, Episode
from agentsim.reports.text import console, literal

_SECONDS_BETWEEN_LOG_LINES = 30
_EPISODES_FOR_AN_ESTIMATE = 2


def say(message: str) -> None:
    console(stderr=True).print(literal(message, "yellow"), soft_wrap=True)


def time_left(played: int, left: int, seconds: float) -> str:
    """At the pace of this sitting so far."""
    if played < _EPISODES_FOR_AN_ESTIMATE:
        return "time left unknown"
    return f"{timedelta(seconds=math.ceil(left * seconds / played))} left"


class ProgressDisplay:
    def __init__(self) -> None:
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

        self._console = console(stderr=True)
        self._bar = Progress(
            BarColumn(16),
            MofNCompleteColumn(),
            TextColumn("{task.description}"),
            console=self._console,
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not self._console.is_terminal,
        )
        self._played = self._refused = self._unscored = 0
        self._price: Price | None = None
        self._cost = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar.live.is_started:
            self._bar.stop()

    def say(self, message: str) -> None:
        self._console.print(literal(message, "yellow"), soft_wrap=True)

    def show_cost(self, price: Price, already_spent: float) -> None:
        self._price, self._cost = price, already_spent

    def begin(self, done: int, total: int) -> None:
        if done:
            self.say(f"Resuming: {done} of {total} episodes are done.")
        self._done, self._total = done, total
        self._began = self._last_logged = time.monotonic()
        self._line = self._bar.add_task(self._status(), total=total, completed=done)
        self._bar.start()

    def advance(self, episode: Episode, grade: Grade) -> None:
        self._played += 1
        self._done += 1
        self._refused += bool(grade.refused)
        self._unscored += episode.ending not in SCORED_ENDINGS or bool(grade.problems)
        self._cost += self._price.of(*episode.tokens) if self._price else 0
        if self._console.is_terminal:
            self._bar.update(self._line, completed=self._done, description=self._status())
        elif time.monotonic() - self._last_logged >= _SECONDS_BETWEEN_LOG_LINES:
            self._last_logged = time.monotonic()
            self._console.print(f"{self._done}/{self._total} · {self._status()}")

    def _status(self) -> str:
        left = time_left(self._played, self._total - self._done, time.monotonic() - self._began)
        cost = [money(self._cost)] if self._price else []
        return " · ".join([f"{self._refused} refused", f"{self._unscored} unscored", *cost, left])
