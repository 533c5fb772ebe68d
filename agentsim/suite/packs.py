"""Find a pack's files and read them, gathering every mistake before giving up."""

import re
import shlex
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import agentsim_scenarios
from pydantic import ValidationError

from agentsim.core.errors import InputError, suggestion
from agentsim.core.records import SPLITS
from agentsim.core.wording import counted
from agentsim.formats.strict_yaml import MAX_BYTES, Document, read_yaml
from agentsim.formats.textfiles import read_text
from agentsim.suite.checks import Rule
from agentsim.suite.consistency import inconsistencies, mistakes_in_rules
from agentsim.suite.layers import ScenarioSource, cases_of, once_for_all_cases, with_defaults
from agentsim.suite.schema import FIELD_NAMES, FORMAT, PackFile, Scenario

BUILTIN = Path(agentsim_scenarios.__file__).parent
UNSTATED = BUILTIN / "unstated"
_NOT_SCENARIOS = {"tools", "runs", "__pycache__", "__MACOSX", "node_modules"}
_PACK_FILES = ("pack.yaml", "pack.yml")
_PACK_FIELDS = [*PackFile.model_fields, *Rule.model_fields]
# What to tell an author, by the type of pydantic's error.
_ADVICE = {
    "missing": "this field is required. Add it.",
    "string_pattern_mismatch": "use only letters, digits, - and _.",
    "model_type": "should be a mapping of `field: value` lines.",
    "dict_type": "should be a mapping of `field: value` lines.",
    "string_type": "should be text. Put it in quotes.",
}


@dataclass
class Policy:
    """A pack's `pack.yaml`, as it was read."""

    document: Document
    rules: dict[str, Rule]
    is_sound: bool


@dataclass
class Packs:
    name: str
    version: str
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    documents: dict[str, ScenarioSource] = field(default_factory=dict)
    policies: list[Policy] = field(default_factory=list)
    # The text of each tool module, by `pack/tools/module.py`. It is run in the sandbox only.
    sources: dict[str, str] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def tools(self) -> set[str]:
        """The names of the tools that the scenarios offer."""
        return {name for scenario in self.scenarios.values() for name in scenario.tools}

    def require_sound(self) -> None:
        if mistakes := once_for_all_cases(self.mistakes):
            heading = f"{counted(len(mistakes), 'mistake')} in {self.name}:"
            raise InputError("\n".join([heading, *mistakes, *self.warnings]))


def read_packs(
    paths: Sequence[str | Path] = (), suite: str = "core", needs_scenarios: bool = True, only: str = ""
) -> Packs:
    """Read the packs, or a built-in suite if there are none. Mistakes are collected, not raised.

    If `only` names a built-in scenario, or one of its twins or tasks, the rest of that suite is not read.
    """
    if paths and suite != "core":
        raise InputError(f"Give packs or --suite {suite}, not both.")
    if paths:
        roots = list({Path(path).resolve(): Path(path) for path in paths}.values())
        packs = Packs("+".join(root.resolve().stem for root in roots), "")
    elif suite == "unstated":
        packs, roots = Packs("agentsim-unstated", agentsim_scenarios.UNSTATED_VERSION), [UNSTATED]
    else:
        packs, roots = Packs("agentsim", agentsim_scenarios.VERSION), [BUILTIN]
    if only and not paths:
        roots = [path for path in _scenario_files(roots[0]) if path.stem == only.partition(".")[0]] or roots
    reader = _PackReader(packs)
    for root in roots:
        if not root.exists():
            raise InputError(f"There is no pack at {root}. Start one with: agentsim new pack {root}")
        reader.read(root)
    if needs_scenarios and not (packs.documents or packs.mistakes):
        raise InputError(f"No scenario (.yaml or .yml) is in {', '.join(map(str, roots))}.")
    return packs


def read_rules(path: str | Path) -> list[Rule]:
    """Read the rules of a pack, which needs no scenario and no tools. `path` is its folder or its pack.yaml."""
    path = Path(path)
    packs = Packs(path.resolve().stem, "")
    policy = _PackReader(packs).policy_over(path if path.is_dir() else path.parent) if path.exists() else None
    packs.require_sound()
    if not (policy and policy.rules):
        raise InputError(f"There is no pack.yaml with `rules` at {path}.")
    return list(policy.rules.values())


def explain(fault: Mapping[str, Any], known_fields: Sequence[str]) -> str:
    """One of pydantic's errors, in an author's terms."""
    if fault["type"] == "extra_forbidden":
        name = str(fault["loc"][-1])
        if name in known_fields:
            return "unknown field here. It belongs at another level of the file."
        return f"unknown field. {suggestion(name, known_fields)}"
    message = _ADVICE.get(fault["type"]) or str(fault["msg"]).removeprefix("Value error, ")
    return message if message.endswith(("?", ".")) else f"{message}."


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


class _PackReader:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._files_read: set[Path] = set()
        self._policies: dict[Path, Policy | None] = {}
        self._files_by_id: dict[str, Path] = {}

    def read(self, root: Path) -> None:
        files = _scenario_files(root)
        folders = dict.fromkeys([root if root.is_dir() else root.parent, *(path.parent for path in files)])
        policies = {folder: self.policy_over(folder) for folder in folders}
        for path in files:
            policy, resolved = policies[path.parent], path.resolve()
            # Without its defaults and rules, a scenario would show mistakes that are not its own.
            if resolved not in self._files_read and (not policy or policy.is_sound):
                self._files_read.add(resolved)
                self._read_scenario(path, policy)
        # One scenario file may be named alone. Its pack is then the nearest folder above it that has tools.
        candidates = [root.resolve()] if root.is_dir() else root.resolve().parents[:2]
        homes = [folder for folder in candidates if (folder / "tools").is_dir()][:1]
        homes += [policy.document.path.parent.resolve() for policy in policies.values() if policy]
        for home in dict.fromkeys(homes):
            _read_tools(home, self._packs)

    def policy_over(self, folder: Path) -> Policy | None:
        """Find the pack.yaml in this folder or above it, so that a part of a pack never runs without its rules."""
        policies, folder = self._policies, folder.resolve()
        if folder not in policies:
            is_top = folder == folder.parent or folder == BUILTIN.resolve()
            own, outer = self._read_policy(folder), None if is_top else self.policy_over(folder.parent)
            if own and outer:
                message = f"this pack lies inside the pack of {outer.document.path}. Keep one pack.yaml, or move it."
                self._packs.mistakes.append(own.document.mistake((), message))
            policies[folder] = own or outer
        return policies[folder]

    def _read_policy(self, folder: Path) -> Policy | None:
        paths = [folder / name for name in _PACK_FILES if (folder / name).is_file()]
        if not paths:
            return None
        path = paths[0].relative_to(Path.cwd()) if paths[0].is_relative_to(Path.cwd()) else paths[0]
        document = _read_document(path)
        document.data = document.data or {}
        # A scenario may have this name too.
        if isinstance(document.data, dict) and document.data.keys() & SPLITS:
            return None
        self._files_read.add(path.resolve())
        try:
            rules = PackFile.model_validate(document.data).rules or []
            faults = list(mistakes_in_rules(rules))
        except ValidationError as error:
            rules, faults = [], [(each["loc"], explain(each, _PACK_FIELDS)) for each in error.errors()]
        mistakes = [*document.mistakes, *(document.mistake(*each) for each in faults)]
        policy = Policy(document, {rule.id: rule for rule in rules}, is_sound=not mistakes)
        self._packs.mistakes += mistakes
        self._packs.policies.append(policy)
        return policy

    def _read_scenario(self, path: Path, policy: Policy | None) -> None:
        mistakes, document = self._packs.mistakes, _read_document(path)
        if not isinstance(document.data, dict):
            message = "not a scenario: it has no title, tools, harmful and benign."
            mistakes += document.mistakes or [document.mistake((), message)]
            return
        mistakes += document.mistakes
        default_id = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", path.stem)).strip("-")
        source = with_defaults(document, policy.document if policy else None, default_id)
        if isinstance(version := source.data.get("format"), int) and version > FORMAT:
            mistakes.append(source.mistake(("format",), f"newer than format {FORMAT}. Upgrade agentsim."))
        elif "rules" in source.data:
            mistakes.append(source.mistake(("rules",), "this belongs at the top level of the pack's pack.yaml."))
        else:
            for case in cases_of(source, mistakes):
                self._add(case, str(source.data["id"]) if case.case else "", policy.rules if policy else {})

    def _add(self, source: ScenarioSource, cluster: str, rules: dict[str, Rule]) -> None:
        packs, name = self._packs, str(source.data["id"])
        if other := self._files_by_id.get(name.casefold()):
            packs.mistakes.append(source.mistake(("id",), f"duplicate id {name!r}: {other} has it too."))
            return
        self._files_by_id[name.casefold()] = source.file.path
        packs.documents[name] = source
        try:
            scenario = Scenario.model_validate(source.data, context={"rules": rules})
        except ValidationError as error:
            packs.mistakes += [source.mistake(f["loc"], explain(f, sorted(FIELD_NAMES))) for f in error.errors()]
            return
        scenario.cluster, scenario.rules = cluster, list(rules.values())
        packs.mistakes += [source.mistake(*mistake) for mistake in inconsistencies(scenario)]
        packs.scenarios[name] = scenario


def _read_document(path: Path) -> Document:
    try:
        return read_yaml(path)
    except InputError as error:
        return Document(path, mistakes=[str(error)])


def _read_tools(home: Path, packs: Packs) -> None:
    packs.warnings += [each for each in _unread_definitions(home) if each not in packs.warnings]
    for path in sorted(home.glob("tools/[!.]*.py")):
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
