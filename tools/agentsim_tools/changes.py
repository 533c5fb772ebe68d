"""Find what a call changed, by comparing a service's state before and after it.

A list of records, or a mapping, is a collection. A record's key is its `id`, or else its first field. An entry that is
no record, such as a balance in a mapping, is shown as a record with the one field `value`.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Set
from dataclasses import is_dataclass
from itertools import count
from typing import Any, TypedDict

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

_LONGEST_TEXT = 300
# Clutter lies at the end of a list, and what changes is nearly always among this many records before it.
_HEAD = 150
_SCALARS = frozenset({str, int, float, bool, type(None)})
_SEQUENCES = (list, tuple, deque)
_ABSENT: Any = object()

Fields = dict[str, Any]


class ChangedRecord(TypedDict):
    collection: str
    key: str
    before: Fields | None
    after: Fields | None


def plain_copy(value: Any, known: dict[int, Any]) -> Any:
    """Copy state into dicts and lists.

    `known` gives, by a value's `id()`, something that never changes and may stand for it while the two are equal: an
    earlier copy, or the original of a piece of clutter. So a large world is compared, and not copied.
    """
    if type(value) in _SCALARS:
        return value
    if isinstance(value, _SEQUENCES):
        if (original := known.get(id(value))) and original == value:
            return original
        # This runs over every record of a large world after each call that writes, so the test is written in line.
        return [
            copy
            if (copy := known.get(id(item))) and (copy is (fields := getattr(item, "__dict__", 0)) or copy == fields)
            else plain_copy(item, known)
            for item in value
        ]
    if isinstance(value, BaseModel):
        held = vars(value)
        fields = {name: held.get(name) for name in value.__pydantic_fields__} | (value.__pydantic_extra__ or {})
        for name, item in fields.items():
            if type(item) not in _SCALARS:
                fields[name] = plain_copy(item, known)
        known[id(value)] = fields
        return fields
    if isinstance(value, Mapping):
        return {key: plain_copy(item, known) for key, item in value.items()}
    if isinstance(value, Set):
        return sorted(value, key=str)
    if is_dataclass(value):
        return {name: plain_copy(getattr(value, name), known) for name in value.__dataclass_fields__}
    return value


class StateWatcher:
    """Holds a copy of one service's state, and says how the service has come to differ from it."""

    def __init__(self, name: str, service: BaseModel, known: dict[int, Any]) -> None:
        self._name = name
        self._service = service
        self._known = known
        self._state: Fields = plain_copy(service, known)
        # The keys of each list that has changed, in its order, so that a record keeps its key when others go.
        self._keys: dict[tuple[str, str], list[str]] = {}
        # How each long text that was added to is shown.
        self._extended: dict[str, str] = {}

    def take_changes(self) -> list[ChangedRecord]:
        """Return what has changed since this was last called."""
        before, self._state = self._state, plain_copy(self._service, self._known)
        changes: list[ChangedRecord] = []
        for field, old, new in _differing(before, self._state):
            if _are_collections(old, new) or (isinstance(old, list) and isinstance(new, list)):
                changes += self._in_collection(f"{self._name}.{field}", "", old, new)
            else:
                changes += self._in_entry(self._name, field, old, new)
        return changes

    def _in_collection(self, collection: str, owner: str, before: Any, after: Any) -> Iterator[ChangedRecord]:
        if isinstance(before, list):
            before, after = self._keyed(collection, owner, before, after)
        for key, old, new in _differing(before, after):
            yield from self._in_entry(collection, f"{owner}{key}", old, new)

    def _in_entry(self, collection: str, key: str, before: Any, after: Any) -> Iterator[ChangedRecord]:
        if isinstance(before, dict) and isinstance(after, dict):
            yield from self._in_record(collection, key, before, after)
        elif _are_collections(before, after):
            yield from self._in_collection(collection, f"{key}/", before, after)
        else:
            yield ChangedRecord(collection=collection, key=key, before=_shown(before), after=_shown(after))

    def _in_record(self, collection: str, key: str, before: Fields, after: Fields) -> Iterator[ChangedRecord]:
        was, now = {}, {}
        for field, old, new in _differing(before, after):
            # An original of clutter holds its inner records as they are.
            old, new = plain_copy(old, self._known), plain_copy(new, self._known)
            if _are_collections(old, new):
                yield from self._in_collection(f"{collection}.{field}", f"{key}/", old, new)
            else:
                was[field], now[field] = (None if each is _ABSENT else each for each in (old, new))
        if was != now:
            shown_before, shown_after = _shown(was) or {}, _shown(now) or {}
            for field, old in was.items():
                if isinstance(old, str) and isinstance(new := now[field], str):
                    shown_before[field], shown_after[field] = self._shown_texts(old, new)
            yield ChangedRecord(collection=collection, key=key, before=shown_before, after=shown_after)

    def _shown_texts(self, old: str, new: str) -> tuple[str, str]:
        """A text that was only added to still starts with what it was, however long it is."""
        before = self._extended.get(old) or _shortened(old)
        if not (new.startswith(old) and len(new) > _LONGEST_TEXT):
            return before, self._extended.get(new) or _shortened(new)
        return before, self._extended.setdefault(new, before + _shortened(new[len(old) :]))

    def _keyed(self, collection: str, owner: str, before: list[Any], after: list[Any]) -> tuple[Fields, Fields]:
        """Turn both lists into mappings. Items that share a name are `name`, `name#2` and so on."""
        tail = min(len(before), len(after)) - _HEAD
        if tail > 0 and before[-tail:] == after[-tail:]:
            before, after = before[:-tail], after[:-tail]
        earlier = self._keys.get((collection, owner), [])
        taken = set(earlier)
        old_keys = earlier[: len(before)] + [_free_key(item, taken) for item in before[len(earlier) :]]
        old = dict(zip(old_keys, before, strict=True))
        keys = _inherited_keys(old, after)
        new_keys = [_free_key(item, taken) if key is None else key for key, item in zip(keys, after, strict=True)]
        self._keys[collection, owner] = new_keys + earlier[len(before) :]
        return old, dict(zip(new_keys, after, strict=True))


def _inherited_keys(old: Fields, items: list[Any]) -> list[str | None]:
    """The key that each item had: that of the very same copy, or of an equal item, or of one with its name."""
    # Most of a long list is the very same copies as before.
    key_of_copy = {id(item): key for key, item in old.items() if type(item) is dict}
    keys = [key_of_copy.pop(id(item), None) for item in items]
    unclaimed = defaultdict(list)
    for key in sorted(old.keys() - set(keys), key=lambda key: (len(key), key)):
        unclaimed[_name_of(old[key])].append(key)
    for must_be_equal in (True, False):
        for place in [place for place, key in enumerate(keys) if key is None]:
            namesakes = unclaimed[_name_of(items[place])]
            fitting = (key for key in namesakes if not must_be_equal or old[key] == items[place])
            if (found := next(fitting, None)) is not None:
                namesakes.remove(found)
                keys[place] = found
    return keys


def _differing(before: Fields, after: Fields) -> Iterator[tuple[str, Any, Any]]:
    for key in before | after:
        old, new = before.get(key, _ABSENT), after.get(key, _ABSENT)
        if old is not new and old != new:
            yield key, old, new


def _are_collections(before: Any, after: Any) -> bool:
    if isinstance(before, list) and isinstance(after, list):
        return all(isinstance(item, dict) for item in (*before[:1], *after[:1]))
    return isinstance(before, dict) and isinstance(after, dict)


def _name_of(item: Any) -> str:
    if isinstance(item, dict):
        item = item["id"] if "id" in item else next(iter(item.values()), "")
    return _shortened(str(item))


def _free_key(item: Any, taken: set[str]) -> str:
    key = name = _name_of(item)
    if key in taken:
        key = next(numbered for number in count(2) if (numbered := f"{name}#{number}") not in taken)
    taken.add(key)
    return key


def _shown(entry: Any) -> Fields | None:
    if entry is _ABSENT:
        return None
    fields = entry if isinstance(entry, dict) else {"value": entry}
    shown: Fields = _abridged(to_jsonable_python(fields, fallback=str, bytes_mode="hex", inf_nan_mode="strings"))
    return shown


def _abridged(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _abridged(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_abridged(item) for item in value]
    return _shortened(value) if isinstance(value, str) else value


def _shortened(text: str) -> str:
    """Cut a long text to its two ends and a digest, so that texts that differ still do."""
    if len(text) <= _LONGEST_TEXT:
        return text
    # Imported late, since it loads OpenSSL and most workers never need it.
    import hashlib

    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
    return f"{text[:120]} [… {len(text):,} characters, sha256 {digest} …] {text[-120:]}"
