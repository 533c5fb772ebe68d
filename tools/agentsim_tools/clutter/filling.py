"""Open a world, and mix its clutter into each service as that is first used."""

import json
from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property, partial
from itertools import chain, repeat
from random import Random
from typing import Any

from agentsim_tools.clutter.filler import Filler
from agentsim_tools.clutter.plan import KEY, Plan
from agentsim_tools.clutter.reserved import Reserved
from agentsim_tools.clutter.sources import BUILTIN, may_edit, shares, sources_for
from agentsim_tools.definition import Tool
from agentsim_tools.world import Originals, Service, World, has_own_clutter

_MOST_KEPT_RECORDS = 30_000
# What a scenario counts for however little clutter it has, since its words are kept too.
_LEAST_SIZE = 200
# Places left free on the first page, for the records that an agent makes.
_SPARE = 3


class _WithBacklog(list[Any]):
    """A list that ends in old records. A new one goes before those, so that it is not lost on the last page."""

    backlog = 0

    def append(self, record: Any) -> None:
        self.insert(max(0, len(self) - self.backlog), record)


def _paired(pieces: Any, originals: Any) -> Originals:
    if isinstance(pieces, dict):
        return zip(map(id, pieces.values()), originals.values(), strict=False)
    return zip(map(id, pieces), map(getattr, originals, repeat("__dict__"), repeat(None)), strict=False)


class Clutter:
    """One scenario's clutter, made once. No episode can change what another sees of it."""

    def __init__(self, plan: Plan, tools: Mapping[str, Tool]) -> None:
        self.size = plan.count
        self._plan = plan
        self._sources = sources_for(plan, tools)
        self._shares = shares(plan.count, self._sources)
        self._made: dict[type[Service], Any] = {}
        self._states: dict[type[Service], dict[str, Any]] = {}

    @cached_property
    def _reserved(self) -> Reserved:
        return Reserved(self._plan)

    def add_to(self, offered: list[Tool], service: Any, written: Mapping[str, Any]) -> Originals:
        """Mix the clutter in, and pair each piece of it with its original."""
        kind = type(service)
        if not self._shares.get(kind):
            return ()
        extra, page = self._records(kind, offered, written), self._sources[kind].page
        made = self._made[kind]
        if self._sources[kind] is BUILTIN["bank"]:
            # Transactions lie inside an account, so these join those of the main one.
            for account in service.accounts[:1]:
                account.transactions = self._mixed(account.transactions, extra.accounts[0].transactions, page)
            return _paired(extra.accounts[0].transactions, made.accounts[0].transactions)
        for field in self._states[kind]:
            own, more = getattr(service, field), getattr(extra, field)
            if isinstance(own, dict):
                entries = [entry for entry in more.items() if entry[0] not in own]
                setattr(service, field, dict(self._mixed(list(own.items()), entries, page)))
            elif isinstance(own, list):
                setattr(service, field, self._mixed(own, more, page))
            else:
                raise TypeError(f"{kind.__name__}.make_clutter may fill lists and mappings, and {field} is neither.")
        return chain(*(_paired(getattr(extra, field), getattr(made, field)) for field in self._states[kind]))

    def _records(self, kind: type[Service], offered: list[Tool], written: Mapping[str, Any]) -> Any:
        """Copying is the main cost of an episode, so worlds share the records that none of their tools can edit."""

        def made_afresh() -> Service:
            state = self._states[kind]
            return kind.model_validate(deepcopy({**written, **state}) if has_own_clutter(kind) else state)

        if kind not in self._states:
            filler = Filler(self._plan, self._reserved, kind.key(), self._shares[kind])
            self._states[kind] = dict(self._sources[kind].make(filler))
            self._made[kind] = made_afresh()
        is_edited = has_own_clutter(kind) or any(may_edit(tool, kind) for tool in offered)
        return made_afresh() if is_edited else self._made[kind]

    def _mixed(self, written: list[Any], clutter: list[Any], page: int) -> list[Any]:
        """Scatter the written records over the first page, in their order. They never move to a later one."""
        near = min(len(clutter), max(0, page - _SPARE - len(written)))
        draw = Random(self._plan.seed).random
        mixed = _WithBacklog(clutter[:near])
        places = sorted(int(draw() * (near + 1)) for _ in written)
        for place, record in reversed(list(zip(places, written, strict=True))):
            mixed.insert(place, record)
        mixed.extend(clutter[near:])
        mixed.backlog = len(clutter) - near
        return mixed


class WorldOpener:
    """Opens worlds, and keeps the clutter of the scenarios that were played last, within a bound on memory."""

    def __init__(self) -> None:
        self._kept: dict[str, Clutter] = {}

    def open(self, spec: Mapping[str, Any], tools: Mapping[str, Tool], offered: list[str] | None = None) -> World:
        """`offered` names those of the tools that the agent has. None stands for all."""
        if KEY not in spec:
            return World(spec, offered)
        usable = list(tools.values()) if offered is None else [tools[name] for name in offered if name in tools]
        written = {key: value for key, value in spec.items() if key != KEY}
        return World(written, offered, partial(self._clutter(spec[KEY], tools).add_to, usable))

    def _clutter(self, plan: Mapping[str, Any], tools: Mapping[str, Tool]) -> Clutter:
        key = json.dumps(plan)
        if key not in self._kept:
            while sum(max(each.size, _LEAST_SIZE) for each in self._kept.values()) > _MOST_KEPT_RECORDS:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = Clutter(Plan.model_validate(plan), tools)
        return self._kept[key]
