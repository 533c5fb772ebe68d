"""The episodes of a run, in the order that its shards are cut from."""

import re
from collections.abc import Iterator, Sequence

from agentsim.core.errors import InputError
from agentsim.core.records import Task

# A task, and the epoch.
Job = tuple[Task, int]


def jobs_of(tasks: Sequence[Task], epochs: int, shard: str | None = None) -> Iterator[Job]:
    index, count = read_shard(shard)
    every = ((task, epoch) for epoch in range(1, epochs + 1) for task in tasks)
    return (job for number, job in enumerate(every) if number % count == index - 1)


def read_shard(shard: str | None) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", shard or "1/1")
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"--shard takes I/N, with I from 1 to N, such as 2/8; not {shard!r}.")
    return int(match[1]), int(match[2])
