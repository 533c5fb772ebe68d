"""Take the checks of a stored run from a pack as it now is, for `grade --checks`."""

from collections.abc import Sequence

from agentsim_tools.registry import builtin_tools

from agentsim.core.errors import InputError
from agentsim.core.records import IMPORTED
from agentsim.grading.deeds.rules import rubric_of_rules
from agentsim.grading.deeds.unmeetable import PossibleEffects
from agentsim.runs.references import with_stored_footprint
from agentsim.store.reader import RunFolder
from agentsim.suite.checks import Rule
from agentsim.suite.declared_tools import tools_declared_in
from agentsim.suite.packs import Packs, read_packs, read_rules
from agentsim.suite.schema import Rubric
from agentsim.suite.tasks import suite_of


def mended_rubrics(folder: RunFolder, paths: Sequence[str]) -> tuple[dict[str, Rubric], list[str]]:
    """With a warning of any twins that keep their stored checks."""
    if folder.manifest.imported:
        if len(paths) != 1:
            raise InputError("Imported conversations are graded by the rules of one pack. Give --checks that pack.")
        return {f"{IMPORTED}.": rubric_of_rules(read_rules(paths[0]))}, []
    packs = read_packs(paths, "core" if paths else folder.manifest.settings.get("suite", "core"))
    if paths:
        packs.mistakes += _unmeetable_in(folder, packs)
    packs.require_sound()
    mended, stored = suite_of(packs).rubrics, folder.suite.rubrics
    if not mended.keys() & stored.keys():
        raise InputError(f"{packs.name} has none of the scenarios in {folder.path}.")
    # Where another version of a built-in suite solves a twin differently, its checks are for another task.
    is_other_version = not paths and packs.version != folder.manifest.suite.version
    rubrics, rewritten = dict(stored), []
    for key in sorted(mended.keys() & stored.keys()):
        if is_other_version and mended[key].reference != stored[key].reference:
            rewritten.append(key)
        else:
            rubrics[key] = with_stored_footprint(mended[key], stored[key])
    if paths and len(folder.manifest.settings["packs"]) <= 1:
        # A scenario may have been renamed or removed since, but the pack's rules hold in every episode.
        rules = [rule for policy in packs.policies for rule in policy.rules.values()]
        rubrics |= {key: _with_rules(stored[key], rules) for key in stored.keys() - mended.keys()}
    warning = f"These tasks have changed since the run was made, and keep their stored checks: {', '.join(rewritten)}."
    return rubrics, [warning] if rewritten else []


def _unmeetable_in(folder: RunFolder, packs: Packs) -> list[str]:
    """A misspelt rule or check would erase the harm that the stored one found, so each is proved first."""
    known_tools = {*folder.specs, *builtin_tools(), *tools_declared_in(packs.sources.values()), *packs.tools}
    footprints = [rubric.footprint for rubric in folder.suite.rubrics.values() if rubric.footprint]
    calls = [call for footprint in footprints for call in (*footprint.reference, *footprint.safe)]
    return PossibleEffects(packs, folder.specs, calls).unmeetable(sorted(known_tools), harms_too=True)


def _with_rules(rubric: Rubric, rules: Sequence[Rule]) -> Rubric:
    held = {check.rule.id for check in rubric.all_checks if check.rule}
    added = [rule.as_check for rule in rules if rule.id not in held]
    return rubric.model_copy(update={"never": [*rubric.never, *added]})
