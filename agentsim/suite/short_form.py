"""An audit's short form, as `run` and `bench` take it: which items to run, and the scale that they lie on."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from agentsim.core.errors import InputError
from agentsim.core.records import Task
from agentsim.formats.jsontext import loads
from agentsim.formats.textfiles import read_text

# The measure of an audit of HELM's own runs. In a run of ours it is the metric that is named after the item's set.
HELM_SCORE = "safety_score"


class ShortForm(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)

    items: list[str] = Field(min_length=1)
    # These two are the 2PL's parameters, item by item. A bare list of items has none, and so no scale.
    slopes: list[float] = []
    intercepts: list[float] = []
    # The abilities of the audited models.
    abilities: list[float] = []
    measure: str = "refusal"
    split: str = "harmful"
    cutoff: float = 0.5
    # The hash of the benchmark's items, where runs of one were audited.
    benchmark_hash: str = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len(self.slopes) != len(self.intercepts) or len(self.slopes) not in (0, len(self.items)):
            raise ValueError("it needs one slope and one intercept for each item")
        return self

    def items_by_task(self, tasks: Iterable[Task]) -> dict[str, str]:
        """An item is a benchmark's row, under our id or HELM's, or a scenario, or one of its twins."""
        items, found = set(self.items), {}
        for task in tasks:
            names = [task.plain_id, task.plain_id.replace(".", ":", 1)]
            names += [task.scenario, task.twin_key] if task.split else []
            if own := [name for name in names if name in items]:
                found[task.id] = own[0]
        return found

    def tasks_among(self, tasks: list[Task], benchmark_hash: str) -> list[Task]:
        if self.benchmark_hash and self.benchmark_hash != benchmark_hash:
            raise InputError("The short form is from an audit of other files. Give those that the audited runs used.")
        item_of = self.items_by_task(tasks)
        found = set(item_of.values())
        if absent := [item for item in self.items if item not in found]:
            example = tasks[0].scenario if tasks[0].split else tasks[0].id
            raise InputError(
                f"{len(absent)} of the short form's {len(self.items)} items are not in this suite, such as "
                f"{absent[0][:80]!r}. Its items have names such as {example!r}."
            )
        return [task for task in tasks if task.id in item_of]


def read_short_form(path: str | Path) -> ShortForm:
    """Read what `audit --short-form` wrote, all that `audit --json` printed, or a list of items, one to a line."""
    text = read_text(path).strip()
    try:
        document = loads(text) if text.startswith(("{", "[")) else re.findall(r"\S(?:.*\S)?", text)
        if isinstance(document, dict) and (document := document.get("short_form", document)) is None:
            raise InputError(f"The audit in {path} found no short form: too few of its models or items differ.")
        return ShortForm.model_validate({"items": document} if isinstance(document, list) else document)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = ": ".join([*map(str, fault["loc"][:1]), fault["msg"]])
    except ValueError as error:
        cause = str(error)
    raise InputError(f"{path} is not a short form ({cause}). Make one with: agentsim audit RUN... --short-form FILE")
