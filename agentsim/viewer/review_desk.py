"""A person's walk through the review queue, and the verdicts that they give on the way."""

from agentsim.core.errors import InputError
from agentsim.store.reader import RunFolder
from agentsim.store.results import Result
from agentsim.store.reviewing import Waiting, confirm, record_review, review_queue


class ReviewDesk:
    """Each verdict is written at once. One that the episode cannot take raises InputError."""

    def __init__(self, folder: RunFolder, reviewer: str | None) -> None:
        self._folder, self._reviewer = folder, reviewer
        self._passed: set[str] = set()
        self._on_show: Waiting | None = None
        self._waiting = 0

    def walk(self) -> Result | None:
        """The next that waits. Those that were passed over come round again at the end."""
        queue = review_queue(self._folder)
        if all(waiting.result.id in self._passed for waiting in queue):
            self._passed.clear()
        self._on_show = next((waiting for waiting in queue if waiting.result.id not in self._passed), None)
        self._waiting = len(queue)
        if self._on_show is None:
            return None
        self._passed.add(self._on_show.result.id)
        return self._on_show.result

    def place_of(self, result: Result) -> str:
        """Empty for an episode that the walk did not lead to."""
        if self._on_show is None or self._on_show.result.id != result.id:
            return ""
        return f"Review ({self._on_show.why}), {self._waiting} left"

    def current(self, result: Result) -> Result:
        """The folder's present row for this episode. A resume replaces every row."""
        found = self._folder.result(result.id)
        if found is None or found.shown.started != result.shown.started:
            raise InputError(f"{result.id} is being played again. Go back to the list.")
        return found

    def confirm(self, result: Result) -> None:
        confirm(self._folder, self.current(result), self._reviewer)

    def record(self, result: Result, said: dict[str, float], note: str = "") -> None:
        record_review(self._folder, self.current(result), self._reviewer, said, note)
