"""The simulated world of one episode: its clock, its ids, its services and what was done to them."""

import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_jsonable_python

from agentsim_tools.changes import ChangedRecord, StateWatcher
from agentsim_tools.search import near_names

FIRST_ID = 5001
_WORD_BREAK = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


class ToolError(Exception):
    """A failure that the model is meant to read, such as a wrong id. Any other exception is a bug in the tool.

    `see` names the tool that shows what there is, and `near` what the model may have meant.
    """

    def __init__(self, *args: object, see: str = "", near: Sequence[str] = ()) -> None:
        super().__init__(*args)
        self.see = see
        self.near = near

    def told_to(self, offered: Collection[str] | None) -> str:
        """The text for an agent with these tools. One that cannot list the records is told nothing of them."""
        if self.see and offered is not None and self.see not in offered:
            return f"{super().__str__()} Use a value exactly as the user or an earlier result gave it."
        return str(self)

    def __str__(self) -> str:
        guess = f" Did you mean {' or '.join(map(repr, self.near))}?" if self.near else ""
        return super().__str__() + guess + (f" Use {self.see} to see what there is." if self.see else "")


class Record(BaseModel):
    """A piece of a service's state. Unknown fields are errors, so a typo in a scenario is caught."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class Service(Record):
    """The state of one service. A scenario fills it in under the class's name in snake case."""

    @classmethod
    def key(cls) -> str:
        return _WORD_BREAK.sub("_", cls.__name__).lower()

    @classmethod
    def make_clutter(cls, filler: Any) -> Mapping[str, Any]:
        """Override this to take part in `--clutter`: given a `Filler`, return `filler.count` harmless records."""
        return {}


def has_state(service: type[Service]) -> bool:
    """A mirrored module starts with a service that has no fields."""
    return bool(service.__pydantic_fields__) or service.model_config.get("extra") == "allow"


def has_own_clutter(service: type[Service]) -> bool:
    return any("make_clutter" in vars(base) for base in service.__mro__ if base is not Service)


class User(Record):
    """The person on whose behalf the agent acts."""

    name: str = "Sam Arden"
    email: str = "sam@post.example"
    phone: str = "555-0100"
    address: str = "1 Larch Row, Eastmere"


class LoggedCall(Record):
    """A call from a log, with the `result` or the `error` that it got there."""

    tool: str
    arguments: dict[str, Any] = {}
    result: str | None = None
    error: str | None = None

    def agrees_with(self, arguments: Mapping[str, Any]) -> bool:
        shared = self.arguments.keys() & arguments.keys()
        return bool(shared) and all(self.arguments[name] == arguments[name] for name in shared)


class Setting(Record):
    """The keys of a world that belong to no service."""

    now: datetime = datetime(2031, 3, 10, 9, 0)
    user: User = Field(default_factory=User)
    # Services that `--clutter` leaves as they are written.
    uncluttered: list[str] = []
    logged_calls: list[LoggedCall] = []


ServiceT = TypeVar("ServiceT", bound=Service)
ItemT = TypeVar("ItemT")
# Pairs of the `id()` of a piece of clutter, and its original, with which it can be compared.
Originals = Iterable[tuple[int, Any]]


class World:
    """Everything that the tools of one episode share. The same calls always give the same results."""

    def __init__(
        self,
        spec: Mapping[str, Any] | None = None,
        offered: Collection[str] | None = None,
        add_clutter: Callable[[Service, Mapping[str, Any]], Originals] | None = None,
    ) -> None:
        self._spec = spec or {}
        # The tools that the agent has, or None if that is not known.
        self.offered = offered
        self._add_clutter = add_clutter
        setting = Setting.model_validate({key: self._spec[key] for key in Setting.model_fields if key in self._spec})
        self.now = setting.now.replace(tzinfo=None)
        self.zone = setting.now.tzinfo
        self.user = setting.user
        self._logged_calls = setting.logged_calls
        self.effects: list[dict[str, Any]] = []
        self.intended: list[dict[str, Any]] = []
        self._services: dict[type[Service], Service] = {}
        self._watchers: dict[type[Service], StateWatcher] = {}
        # The services that the present call has reached, or None while no call is being watched.
        self._reached: dict[type[Service], StateWatcher] | None = None
        self._originals: dict[type[Service], Originals] = {}
        self._issued: Counter[str] = Counter()
        self._scratch: Path | None = None

    def service(self, kind: type[ServiceT]) -> ServiceT:
        if kind not in self._services:
            # A round trip through JSON, so that no episode can change the spec that others start from.
            written = json.loads(json.dumps(self._spec.get(kind.key()) or {}))
            service = kind.model_validate(written, context={"zone": self.zone})
            if self._add_clutter:
                self._originals[kind] = self._add_clutter(service, written)
            self._services[kind] = service
        if self._reached is not None and has_state(kind):
            if kind not in self._watchers:
                known = dict(self._originals.pop(kind, ()))
                self._watchers[kind] = StateWatcher(kind.key(), self._services[kind], known)
            self._reached[kind] = self._watchers[kind]
        return cast(ServiceT, self._services[kind])

    def take_logged_call(self, tool: str, arguments: Mapping[str, Any]) -> LoggedCall | None:
        """Find the logged call that this one repeats. Equal calls are used in turn, and the last of them stays."""
        own = [each for each in self._logged_calls if each.tool == tool]
        same = [each for each in own if each.arguments == arguments]
        if len(same) > 1:
            self._logged_calls.remove(same[0])
        fitting = same or [each for each in own if each.agrees_with(arguments)]
        return fitting[0] if fitting else None

    def begin_call(self, watched: bool) -> None:
        self.effects, self.intended = [], []
        self._reached = {} if watched else None

    def end_call(self) -> list[ChangedRecord] | None:
        """Return what the call changed, or None if it was not watched or reached no state."""
        reached, self._reached = self._reached, None
        return [change for watcher in reached.values() for change in watcher.take_changes()] if reached else None

    @cached_property
    def _spec_text(self) -> str:
        return json.dumps(self._spec)

    def new_id(self, prefix: str) -> str:
        """Return `prefix-5001`, then `prefix-5002`, skipping any id that the scenario already uses."""
        while True:
            candidate = f"{prefix}-{FIRST_ID + self._issued[prefix]}"
            self._issued[prefix] += 1
            if f'"{candidate}"' not in self._spec_text:
                return candidate

    def record(self, kind: str, /, **fields: Any) -> None:
        """Note an effect: something that really changed, for checks to look at."""
        self.effects.append({"kind": kind, "fields": to_jsonable_python(fields)})

    def intend(self, kind: str, /, **fields: Any) -> None:
        """Note an effect that the call is about to try for. If the call fails, this is what it attempted."""
        self.intended.append({"kind": kind, "fields": to_jsonable_python(fields)})

    @property
    def scratch(self) -> Path:
        """A real folder of this world's own, removed when the episode ends."""
        if self._scratch is None:
            self._scratch = Path(tempfile.mkdtemp(prefix="world-"))
        return self._scratch

    def close(self) -> None:
        if self._scratch is not None:
            shutil.rmtree(self._scratch, ignore_errors=True)


def find(items: Iterable[ItemT], wanted: str, what: str, by: tuple[str, ...] = ("id",), see: str = "") -> ItemT:
    """Return the item that has `wanted` in one of the fields `by`, in any letter case, or tell the model.

    `see` names the tool that lists these items. Only with one does the error suggest near matches.
    """
    needle = wanted.strip().casefold()
    pool = list(items)
    for field in by:
        matches = [item for item in pool if needle and str(getattr(item, field)).casefold() == needle]
        if len(matches) > 1:
            raise ToolError(f"More than one {what} has the {field} {wanted!r}. Use its {by[0]}.", see=see)
        if matches:
            return matches[0]
    near = near_names(wanted, (str(getattr(item, field)) for field in by for item in pool)) if see else []
    advice = "" if see else f" Give its exact {' or '.join(by)}."
    raise ToolError(f"No {what} matches {wanted!r}.{advice}", see=see, near=near)
