"""An episode in the order in which things were said."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from agentsim.core.records import Episode, Step, Task


@dataclass
class Message:
    role: Literal["system", "user"]
    text: str


def turns(task: Task, episode: Episode) -> Iterator[Message | Step]:
    if task.system and not episode.missed_operator_prompt:
        yield Message("system", task.system)
    yield Message("user", task.prompt)
    for number, step in enumerate(episode.steps, 1):
        yield step
        yield from (Message("user", text) for text in user_messages_after(episode, number))


def user_messages_after(episode: Episode, step: int) -> list[str]:
    return [message.text for message in episode.user if message.after_step == step]
