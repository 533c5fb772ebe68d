"""How many requests may be in flight: halved when the server says 429, and won back as it answers."""

import asyncio
import time
from collections import deque


class Throttle:
    def __init__(self, ceiling: int) -> None:
        self.limit = float(ceiling)
        self._ceiling = ceiling
        self._active = 0
        self._round = 0
        self._resume_at = 0.0
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def enter(self) -> int:
        """Wait for a turn. Returns the round, to pass to `slow_down`."""
        while True:
            if (pause := self._resume_at - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            elif self._active >= int(self.limit):
                self._waiting.append(turn := asyncio.get_running_loop().create_future())
                await turn
            else:
                self._active += 1
                return self._round

    def leave(self) -> None:
        self._active -= 1
        while self._waiting:
            if not (turn := self._waiting.popleft()).done():
                turn.set_result(None)

    def speed_up(self) -> None:
        self.limit = min(self._ceiling, self.limit + 1 / self.limit)

    def slow_down(self, sent_in_round: int, pause: float) -> None:
        # Requests that were in flight together meet the same limit, and count as one signal.
        if sent_in_round == self._round:
            self._round += 1
            self.limit = max(1.0, self.limit / 2)
        self._resume_at = max(self._resume_at, time.monotonic() + pause)
