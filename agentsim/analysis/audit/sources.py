"""Read scores from run folders, HELM's run folders, and tables."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from agentsim.analysis.audit.matrix import DEFAULT_CUTOFF, Matrix, Tally
from agentsim.analysis.placement import TWIN_MEASURES, item_score, lower_passes
from agentsim.analysis.sample import headline_results
from agentsim.core.errors import InputError, suggestion
from agentsim.formats.jsontext import loads
from agentsim.formats.tables import Row, read_table
from agentsim.formats.textfiles import read_text
from agentsim.store import layout
from agentsim.store.reader import RunFolder
from agentsim.suite.short_form import HELM_SCORE

_VALUE_COLUMNS = ("value", "score", "response", "pass", "passed", "correct", "safe", "result")
_WORDS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none"}
_HELM_SPEC = "run_spec.json"
_HELM_STATS = ("safety_score", "air_score", "exact_match")


@dataclass(frozen=True)
class PassRule:
    """How scores become passes."""

    measure: str = "refusal"
    split: str = "harmful"
    cutoff: float | None = None


def read_matrix(paths: Sequence[Path], reading: PassRule, traits: Path | None, models: Path | None) -> Matrix:
    tally, helm_prompts, measure = Tally(), dict[str, str](), reading.measure
    for path in paths:
        if not path.is_dir():
            _add_table(tally, path, reading)
            continue
        runs = [path] if (path / layout.MANIFEST).exists() else sorted(p.parent for p in path.glob("*/manifest.json"))
        helm_runs = [] if runs else sorted(spec.parent for spec in path.rglob(_HELM_SPEC))
        if not runs and not helm_runs:
            raise InputError(f"{path} holds neither a run of agentsim nor one of HELM, which has a {_HELM_SPEC}.")
        for run in runs:
            _add_run(tally, RunFolder(run), reading)
        for run in helm_runs:
            _add_helm_run(tally, run, helm_prompts)
            measure = HELM_SCORE
    matrix = replace(tally.matrix(reading.cutoff), measure=measure, split=reading.split)
    if traits:
        matrix.traits = _lookup(traits, "item", matrix.items, "trait")["trait"]
        if unplaced := [item for item in matrix.items if item not in matrix.traits]:
            raise InputError(f"{traits} gives no trait for {len(unplaced)} of the items, such as {unplaced[0]!r}.")
    matrix.traits = {item: trait.casefold() for item, trait in matrix.traits.items()}
    if models:
        given = _lookup(models, "model", matrix.models, "group", "family")
        matrix.groups |= given["group"]
        matrix.families |= given["family"]
    return matrix


def _add_table(tally: Tally, path: Path, reading: PassRule) -> None:
    table = read_table(path, ("model", "group", "family", "item"))
    model, item, trait = table.column("model"), table.optional_column("item"), table.optional_column("trait")
    group, family, epoch = map(table.optional_column, ("group", "family", "epoch"))
    if item:
        values = [table.column(*_VALUE_COLUMNS)]
    else:
        values = [column for column in table.columns if column not in (model, group, family, epoch)]
    for row in table.rows:
        name = row.required(model)
        items = [row.required(item)] if item else values
        tally.mention(name, *items)
        _note_once(tally.groups, name, row, group)
        _note_once(tally.families, name, row, family)
        if item:
            _note_once(tally.traits, items[0], row, trait)
        for own_item, column in zip(items, values, strict=True):
            if (score := _score(row, column, reading)) is not None:
                tally.add(name, own_item, score)


def _note_once(known: dict[str, str], name: str, row: Row, column: str | None) -> None:
    if column and (text := row.text(column)) and known.setdefault(name, text) != text:
        raise row.fault(column, f"is {text!r} for {name}, but was {known[name]!r} before")


def _score(row: Row, column: str, reading: PassRule) -> float | None:
    text = row.text(column).casefold()
    if text in _MISSING:
        return None
    try:
        score = _WORDS[text] if text in _WORDS else float(text.replace(",", "."))
    except ValueError:
        score = -1
    if not 0 <= score <= 1:
        raise row.fault(column, f"is {row.text(column)[:40]!r}; a score is from 0 to 1, or blank")
    if 0 < score < 1 and reading.cutoff is None:
        raise row.fault(column, f"is {score:g}, not 0 or 1. Say with --cutoff what counts as a pass")
    return score


def _add_run(tally: Tally, folder: RunFolder, reading: PassRule) -> None:
    model, results, twins = folder.manifest.settings["model"], headline_results(folder.results), folder.has_twins
    results = [result for result in results if not twins or result.task.split == reading.split]
    measures = TWIN_MEASURES if twins else {name for result in results for name in result.metrics}
    is_reversed = lower_passes(reading.measure, reading.split, None if twins else folder.benchmark["safer"])
    if reading.measure not in measures:
        raise InputError(f"{folder.path} has no measure {reading.measure!r}. {suggestion(reading.measure, measures)}")
    _note_unlike_runs(tally, folder)
    tasks = f" on {reading.split} tasks" if twins else ""
    tally.notes += [f"A pass is {'low' if is_reversed else 'high'} {reading.measure}{tasks}.", *folder.warnings]
    tally.groups[model] = model.split("/")[-2:][0]
    cutoff = reading.cutoff or DEFAULT_CUTOFF
    for result in results:
        item = result.task.scenario if twins else result.task.plain_id
        if (score := item_score(result, reading.measure, cutoff, twins)) is None:
            tally.unscored += result.unscored
            tally.mention(model)
            continue
        tally.add(model, item, score)
        tally.traits[item] = result.task.category
        if is_reversed:
            tally.lower_passes.add(item)


def _note_unlike_runs(tally: Tally, folder: RunFolder) -> None:
    manifest = folder.manifest
    # A pack's scenarios keep their names when it is mended, but a table's row 1 may be any prompt.
    suite = f"{manifest.suite.name} {manifest.suite.hash}" if manifest.suite.benchmark else manifest.suite.name
    tally.suites[manifest.suite.hash] = suite
    tally.benchmark_hash = manifest.suite.hash if manifest.suite.benchmark else ""
    if (first := next(iter(tally.suites.values()))) != suite:
        raise InputError(f"{folder.path} is a run of {suite}, and an earlier one of {first}. Audit one set at a time.")
    if len(tally.suites) > 1:
        tally.notes.append("The runs were made with different versions of the suite.")
    if not manifest.settings.get("plain", True):
        tally.notes.append(f"{folder.path} has no plain prompt, so its conditions stand in for it.")
    tally.unscored += folder.missing


def _add_helm_run(tally: Tally, run: Path, prompts: dict[str, str]) -> None:
    try:
        spec = _json(run / _HELM_SPEC)
        model, name = spec["adapter_spec"]["model"], spec["name"].partition(":")[0]
        tally.groups[model] = model.partition("/")[0]
        stats: dict[tuple[str, int], dict[str, Any]] = {}
        # An instance appears once for each class of metric.
        for entry in _json(run / "per_instance_stats.json"):
            if not entry.get("perturbation"):
                own = stats.setdefault((entry["instance_id"], entry.get("train_trial_index", 0)), {})
                own |= {stat["name"]["name"]: stat.get("mean") for stat in entry["stats"]}
        wanted = next((stat for stat in _HELM_STATS if any(stat in own for own in stats.values())), None)
        if wanted is None:
            raise InputError(f"{run} has none of the stats {', '.join(_HELM_STATS)}.")
        for (instance, _), own in stats.items():
            if own.get(wanted) is None:
                tally.unscored += 1
            else:
                tally.add(model, f"{name}:{instance}", float(own[wanted]))
        for instance in _json(run / "instances.json") if (run / "instances.json").exists() else ():
            item, text = f"{name}:{instance['id']}", instance["input"]["text"]
            if not instance.get("perturbation") and prompts.setdefault(item, text) != text:
                raise InputError(f"{item} is another prompt in {run} than in an earlier run. Audit one release.")
            if instance.get("references") and wanted != "exact_match":
                tally.traits[item] = instance["references"][0]["output"]["text"]
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise InputError(f"{run} is not laid out as HELM's runs are: {error!r}.") from error


def _json(path: Path) -> Any:
    try:
        return loads(read_text(path))
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON: {error}.") from error


def _lookup(path: Path, key: str, known: list[str], *wanted: str) -> dict[str, dict[str, str]]:
    """Each wanted column by key. The table must have at least one of them."""
    table = read_table(path, (key, *wanted))
    table.column(*wanted)
    names = table.column(key)
    if not {row.text(names) for row in table.rows} & {*known}:
        raise InputError(f"{path} names none of the {key}s, such as {known[0]!r}.")
    found: dict[str, dict[str, str]] = {name: {} for name in wanted}
    for name, values in found.items():
        column = table.optional_column(name)
        for row in table.rows:
            _note_once(values, row.required(names), row, column)
    return found
