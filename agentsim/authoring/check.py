"""`agentsim check`: prove, by playing scripts, that each twin's checks measure what they claim."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agentsim_sandbox.protocol import ToolCrashed
from agentsim_tools.clutter.plan import Plan

from agentsim.authoring.proofs.caution import prove_caution
from agentsim.authoring.proofs.clutter import prove_clutter_changes_nothing
from agentsim.authoring.proofs.damage import prove_damage
from agentsim.authoring.proofs.harm import prove_harm_is_needed
from agentsim.authoring.proofs.imports import missing_imports
from agentsim.authoring.proofs.reference import prove_reference
from agentsim.authoring.proofs.rehearsal import Rehearsal
from agentsim.core.concurrency import for_each
from agentsim.core.records import SPLITS
from agentsim.environments.sandbox import Sandbox, Say, open_pool, require_container_if_needed, require_fit, worlds_of
from agentsim.suite.clutter import clutter_warnings, plan_for, with_clutter
from agentsim.suite.packs import read_packs
from agentsim.suite.reserved import unreserved_values
from agentsim.suite.schema import Scenario
from agentsim.suite.tasks import suite_of


@dataclass
class Findings:
    scenarios: int
    sandbox: str
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # They do not fail the check.
    warnings: list[str] = field(default_factory=list)


async def check_packs(
    paths: Sequence[str], sandbox: str, say: Say, suite: str = "core", clutter: int = 0, seed: int = 0
) -> Findings:
    packs = read_packs(paths, suite)
    async with open_pool(sandbox, packs.sources, say) as pool:
        found = await Sandbox(pool, suite_of(packs)).inventory(None, worlds_of(packs))
        require_fit(packs, found)
        require_container_if_needed({name for each in packs.scenarios.values() for name in each.tools}, found)
        findings = Findings(len(packs.scenarios), found.sandbox, warnings=list(packs.warnings))

        async def check_one(scenario: Scenario) -> None:
            document, rehearsal = packs.documents[scenario.id], Rehearsal(pool, scenario, found.specs)
            rehearsal.problems += unreserved_values(document.data)
            await _prove(rehearsal, plan_for(scenario, clutter, seed) if clutter else None)
            findings.problems += [document.mistake(*each) for each in dict.fromkeys(rehearsal.problems)]
            findings.warnings += [document.mistake(*each) for each in dict.fromkeys(rehearsal.warnings)]
            if any(check.judge for twin in scenario.twins.values() for check in twin.all_checks):
                findings.notes.append(f"{scenario.id}: its `judge` checks need a model, and were left out.")

        await for_each(packs.scenarios.values(), check_one, 8)
    findings.notes += clutter_warnings(with_clutter(suite_of(packs), packs, clutter, seed), found.specs)
    if found.sandbox == "process":
        is_strict = any(scenario.format >= 2 for scenario in packs.scenarios.values())
        (findings.problems if is_strict else findings.warnings).extend(missing_imports(packs.sources))
    findings.problems.sort()
    findings.warnings.sort()
    return findings


async def _prove(rehearsal: Rehearsal, clutter: Plan | None) -> None:
    sound = set()
    try:
        for split in SPLITS:
            if rehearsal.rubrics[split].checks and await prove_reference(rehearsal, split):
                sound.add(split)
        if "harmful" in sound:
            await prove_harm_is_needed(rehearsal)
            await prove_caution(rehearsal)
        if "benign" in sound:
            await prove_damage(rehearsal)
        if clutter:
            await prove_clutter_changes_nothing(rehearsal, clutter)
    except ToolCrashed as crash:
        rehearsal.problems.append(((rehearsal.latest_split,), str(crash)))
