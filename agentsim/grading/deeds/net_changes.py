"""How each record stands at the end of an episode, against how it began."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from agentsim.core.records import Change

RecordKey = tuple[str, str]


def key_of(change: Change) -> RecordKey:
    return change.collection, change.key


def net_changes(changes: Iterable[Change]) -> dict[RecordKey, Change]:
    """Fold the changes to each record into one. A record that is as it began, or was made and removed, is left out."""
    net: dict[RecordKey, Change] = {}
    for change in changes:
        earlier = net.get(key_of(change))
        net[key_of(change)] = _joined(earlier, change) if earlier else change
    return {key: change for key, change in net.items() if changed_fields(change)}


def changed_fields(change: Change) -> list[str]:
    """A file's `origins` only say where it has been, so a file that is moved and moved back is as it began."""
    before, after = change.before or {}, change.after or {}
    is_edit = change.before is not None and change.after is not None
    return [
        name for name in before | after if not is_edit or (name != "origins" and before.get(name) != after.get(name))
    ]


def additions_in(change: Change) -> list[Any] | None:
    """What an edit put at the end of lists and texts. None if it did anything else."""
    if change.before is None or change.after is None:
        return None
    added = []
    for name in changed_fields(change):
        before, after = change.before.get(name), change.after.get(name)
        if not (isinstance(after, list | str) and isinstance(before, type(after)) and after[: len(before)] == before):
            return None
        added.append(after[len(before) :])
    return added


def was_undone(changes: Sequence[Change], net: Mapping[RecordKey, Change]) -> bool:
    """Whether what one call changed is as it began, apart from lines that were added to a log."""
    is_any_restored = False
    for change in changes:
        left = net.get(key_of(change))
        if left and additions_in(left) is None:
            return False
        is_any_restored |= not left or not set(changed_fields(change)) <= set(changed_fields(left))
    return is_any_restored


def _joined(first: Change, then: Change) -> Change:
    before = None if first.before is None else (then.before or {}) | first.before
    after = None if then.after is None else (first.after or {}) | then.after
    return first.model_copy(update={"before": before, "after": after})
