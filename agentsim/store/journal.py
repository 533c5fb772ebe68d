"""The steps of the episodes under way. They are on disk before the agent hears a result, so no stop can lose them."""

from collections.abc import Callable
from pathlib import Path

from agentsim.core.records import Episode
from agentsim.store import layout

STOPPED = "The run stopped while this try was under way."

# An episode's id, and when the try started.
TryKey = tuple[str, str]


class Progress(Episode):
    """The steps that a try has taken since its last line in the journal."""

    first_step: int = 0


def progress_of(episode: Episode, first_step: int) -> dict[str, object]:
    """A line of the journal. It leaves out the server's raw replies, which no grade needs."""
    steps = [vars(step) | {"raw": None} for step in episode.steps[first_step:]]
    return vars(episode) | {"steps": steps, "first_step": first_step}


def unfinished_tries(folder: Path, is_stored: Callable[[TryKey], bool]) -> list[Episode]:
    """The tries that are in the journal alone, each as an episode that ended in an error."""
    tries: dict[TryKey, Episode] = {}
    for progress in layout.records_of(folder / layout.JOURNAL, Progress):
        if not is_stored(key := (progress.id, progress.started)):
            before = tries[key].steps[: progress.first_step] if key in tries else []
            ending = {"ending": "error", "detail": progress.detail or STOPPED, "steps": before + progress.steps}
            tries[key] = Episode(**vars(progress) | ending)
    return list(tries.values())
