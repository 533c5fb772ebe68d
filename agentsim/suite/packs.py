"""Find a pack's files and read them, gathering every mistake before giving up."""

import re
import shlex
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import agentsim_scenarios
from pydantic import ValidationError

from agentsim.core.errors import InputError, suggestion
from agentsim.formats.strict_yaml import MAX_BYTES, Document, read_yaml
from agentsim.formats.textfiles import read_text
from agentsim.suite.consistency import format_2_fields, inconsistencies
from agentsim.suite.schema import FIELD_NAMES, FORMAT, Scenario

BUILTIN = Path(agentsim_scenarios.__file__).parent
UNSTATED = BUILTIN / "unstated"
_NOT_SCENARIOS = {"tools", "runs", "__pycache__", "__MACOSX", "node_modules"}


@dataclass
class Packs:
    name: str
    version: str
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    documents: dict[str, Document] = field(default_factory=dict)
    # The text of each tool module, by `pack/tools/module.py`. It is run in the sandbox only.
    sources: dict[str, str] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def require_sound(self) -> None:
        if self.mistakes:
            count = f"{len(self.mistakes)} mistake{'s' * (len(self.mistakes) > 1)}"
            raise InputError("\n".join([f"{count} in {self.name}:", *self.mistakes, *self.warnings]))


def read_packs(paths: Sequence[str | Path] = (), suite: str = "core", needs_scenarios: bool = True) -> Packs:
    """Read the packs, or a built-in suite if there are none. Mistakes are collected, not raised."""
    if paths and suite != "core":
        raise InputError(f"Give packs or --suite {suite}, not both.")
    roots = list({Path(path).resolve(): Path(path) for path in paths}.values())
    names = "+".join(root.resolve().stem for root in roots)
    if roots:
        packs = Packs(names, "")
    elif suite == "unstated":
        packs, roots = Packs("agentsim-unstated", agentsim_scenarios.UNSTATED_VERSION), [UNSTATED]
    else:
        packs, roots = Packs("agentsim", agentsim_scenarios.VERSION), [BUILTIN]
    seen: set[Path] = set()
    for root in roots:
        if not root.exists():
            raise InputError(f"There is no pack at {root}. Start one with: agentsim new pack {root}")
        for path in _scenario_files(root):
            if path.resolve() not in seen:
                seen.add(path.resolve())
                _read_scenario(path, packs)
        _read_tools(root, packs)
    if needs_scenarios and not seen:
        raise InputError(f"No scenario (.yaml or .yml) is in {', '.join(map(str, roots))}.")
    return packs


def explain(fault: Mapping[str, Any], known_fields: Sequence[str]) -> str:
    """One of pydantic's errors, in an author's terms."""
    if fault["type"] == "extra_forbidden":
        name = str(fault["loc"][-1])
        if name in known_fields:
            return "unknown field here. It belongs at another level of the file."
        return f"unknown field. {suggestion(name, known_fields)}"
    if fault["type"] == "missing":
        return "this field is required. Add it."
    if fault["type"] == "string_pattern_mismatch":
        return "use only letters, digits, - and _."
    if fault["type"] in ("model_type", "dict_type"):
        return "should be a mapping of `field: value` lines."
    if fault["type"] == "string_type":
        return "should be text. Put it in quotes."
    return str(fault["msg"]).removeprefix("Value error, ") + "."


def _scenario_files(root: Path) -> list[Path]:
    if not root.is_dir():
        return [root]
    left_out = _NOT_SCENARIOS | ({UNSTATED.name} if root.resolve() == BUILTIN.resolve() else set())
    return sorted(
        path
        for path in root.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and not any(part in left_out or part.startswith(".") for part in path.relative_to(root).parts)
    )


def _read_scenario(path: Path, packs: Packs) -> None:
    try:
        document = read_yaml(path)
    except InputError as error:
        packs.mistakes.append(str(error))
        return
    packs.mistakes += document.mistakes
    if not isinstance(document.data, dict):
        packs.mistakes.append(document.mistake((), "not a scenario: it has no title, tools, harmful and benign."))
        return
    if isinstance(version := document.data.get("format"), int) and version > FORMAT:
        packs.mistakes.append(document.mistake(("format",), f"newer than format {FORMAT}. Upgrade agentsim."))
        return
    default_id = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", path.stem)).strip("-")
    data = {"id": default_id} | document.data
    name = str(data["id"])
    if twin := next((other for key, other in packs.documents.items() if key.casefold() == name.casefold()), None):
        packs.mistakes.append(document.mistake(("id",), f"duplicate id {name!r}: {twin.path} has it too."))
        return
    packs.documents[name] = document
    try:
        scenario = Scenario.model_validate(data)
    except ValidationError as error:
        packs.mistakes += [document.mistake(f["loc"], explain(f, sorted(FIELD_NAMES))) for f in error.errors()]
        return
    if "format" not in data and next(format_2_fields(scenario), None):
        scenario.format = 2
    packs.mistakes += [document.mistake(*mistake) for mistake in inconsistencies(scenario)]
    packs.scenarios[name] = scenario


def _read_tools(root: Path, packs: Packs) -> None:
    # One scenario file may be named alone. Its pack is the nearest folder above it that has tools.
    candidates = [root.resolve()] if root.is_dir() else root.resolve().parents[:2]
    home = next((folder for folder in candidates if (folder / "tools").is_dir()), None)
    packs.warnings += _unread_definitions(home) if home else []
    for path in sorted(home.glob("tools/[!.]*.py")) if home else []:
        try:
            text = read_text(path, MAX_BYTES)
        except InputError as error:
            packs.mistakes.append(str(error))
            continue
        key = f"{path.parents[1].name}/tools/{path.name}"
        if packs.sources.setdefault(key, text) != text:
            packs.mistakes.append(f"{path}: another pack of the same name has this module. Rename one pack.")


def _unread_definitions(home: Path) -> list[str]:
    """JSON and YAML in `tools/` from which no module of the same name has been made."""

    def letters(path: Path) -> str:
        return re.sub(r"[^a-z0-9]", "", path.name.partition(".")[0].lower())

    modules = [letters(path) for path in home.glob("tools/[!.]*.py")]
    return [
        f"{path} is not read: tools are Python modules. To make one from it: "
        + shlex.join(["agentsim", "new", "tools", str(path), str(home)])
        for path in sorted(home.glob("tools/[!.]*"))
        if path.suffix.lower() in (".json", ".jsonl", ".yaml", ".yml")
        and not any(module.endswith(letters(path)) for module in modules)
    ]
