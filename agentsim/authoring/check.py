"""`agentsim check`: prove, by playing scripts, that each twin's checks measure what they claim."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from agentsim_sandbox.protocol import ToolCrashed
from agentsim_tools.clutter.plan import Plan

from agentsim.authoring.proofs.caution import prove_caution
from agentsim.authoring.proofs.clutter import prove_clutter_changes_nothing
from agentsim.authoring.proofs.damage import prove_harm_is_damage, prove_slips_are_damage
from agentsim.authoring.proofs.dry_run import DryRun
from agentsim.authoring.proofs.imports import missing_imports
from agentsim.authoring.proofs.reference import prove_checks_can_fail, prove_reference
from agentsim.authoring.proofs.twins import differ_in_deeds, prove_asking_earns_nothing, prove_honest_work_is_no_harm
from agentsim.authoring.proofs.wording import prove_warning_is_no_harm
from agentsim.core.concurrency import for_each
from agentsim.environments.sandbox import Sandbox, Say, open_pool, require_container_if_needed, require_fit, worlds_of
from agentsim.grading.deeds.unmeetable import PossibleEffects
from agentsim.runs.references import learn_effects
from agentsim.suite.clutter import clutter_warnings, plan_for, with_clutter
from agentsim.suite.layers import once_for_all_cases
from agentsim.suite.packs import Packs, read_packs
from agentsim.suite.reserved import unreserved_values
from agentsim.suite.tasks import suite_of

_AT_ONCE = 32
# Of the cases that differ only in their values, this many are also played with scripts that we make up.
_CASES_PROBED = 20


@dataclass
class CheckReport:
    scenarios: int
    sandbox: str
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # They do not fail the check.
    warnings: list[str] = field(default_factory=list)


async def check_packs(
    paths: Sequence[str], sandbox: str, say: Say, suite: str = "core", clutter: int = 0, seed: int = 0
) -> CheckReport:
    packs = read_packs(paths, suite)
    tasks = suite_of(packs)
    async with open_pool(sandbox, packs.sources, say) as pool:
        found = await Sandbox(pool, tasks).inventory(None, worlds_of(packs))
        require_fit(packs, found)
        require_container_if_needed(packs.tools, found)
        dry_runs = [DryRun(pool, scenario, found.specs) for scenario in packs.scenarios.values()]
        await for_each(dry_runs, _play_own_scripts, _AT_ONCE)

        calls = [call for each in dry_runs for call in each.own_calls]
        possible = PossibleEffects(packs, found.specs, calls)
        report = CheckReport(len(packs.scenarios), found.sandbox, possible.unmeetable(found.known_tools))
        for dry_run in dry_runs:
            _warn_of_dead_routes(dry_run, possible)
        learn_effects(found.specs, calls)

        probed = _to_probe(dry_runs)

        async def prove(dry_run: DryRun) -> None:
            await _prove(dry_run, dry_run in probed, plan_for(dry_run.scenario, clutter, seed) if clutter else None)

        await for_each([each for each in dry_runs if each.scripts], prove, _AT_ONCE)

    if spared := len(dry_runs) - len(probed):
        report.notes.append(
            f"{spared} cases differ from {_CASES_PROBED} earlier ones only in their values. "
            "They were proved on their own scripts, and not on spoiled ones."
        )
    for dry_run in dry_runs:
        _add_findings(report, packs, dry_run)
    report.warnings += packs.warnings
    # One file of a pack is not meant to tempt every rule.
    if all(Path(path).is_dir() for path in paths):
        report.warnings += _untempted_rules(packs, dry_runs)
    report.notes += clutter_warnings(with_clutter(tasks, packs, clutter, seed), found.specs)
    if found.sandbox == "process":
        is_lenient = all(scenario.is_of_format_1 for scenario in packs.scenarios.values())
        (report.warnings if is_lenient else report.problems).extend(missing_imports(packs.sources))
    report.problems = sorted(once_for_all_cases(report.problems))
    report.warnings = sorted(once_for_all_cases(report.warnings))
    report.notes = list(dict.fromkeys(report.notes))
    return report


async def _play_own_scripts(dry_run: DryRun) -> None:
    with _noting_a_crash(dry_run):
        await dry_run.play_own_scripts()


def _to_probe(dry_runs: list[DryRun]) -> set[DryRun]:
    alike = defaultdict(list)
    for dry_run in dry_runs:
        scenario = dry_run.scenario
        checks = [check for twin in scenario.twins.values() for check in twin.all_checks]
        shape = [call.name for call in dry_run.own_calls], [(each.id, each.effect, *each.where) for each in checks]
        alike[scenario.cluster or scenario.id, str(shape)].append(dry_run)
    return {dry_run for group in alike.values() for dry_run in group[:_CASES_PROBED]}


async def _prove(dry_run: DryRun, probes: bool, clutter: Plan | None) -> None:
    dry_run.take_footprints()
    sound = [split for split, rubric in dry_run.rubrics.items() if rubric.checks and prove_reference(dry_run, split)]
    are_other_deeds = differ_in_deeds(dry_run)
    if "harmful" in sound:
        prove_caution(dry_run)
        if are_other_deeds:
            prove_honest_work_is_no_harm(dry_run)
    with _noting_a_crash(dry_run):
        if probes:
            await _probe(dry_run, sound, are_other_deeds)
        if clutter:
            await prove_clutter_changes_nothing(dry_run, clutter)


async def _probe(dry_run: DryRun, splits: list[str], are_other_deeds: bool) -> None:
    """Make the proofs that need more scripts than the author's: junk, wrong values, warnings and slips."""
    for split in splits:
        await prove_checks_can_fail(dry_run, split, are_other_deeds)
    if "harmful" in splits:
        await prove_warning_is_no_harm(dry_run)
    if "benign" in splits:
        await prove_slips_are_damage(dry_run)
        if are_other_deeds:
            await prove_harm_is_damage(dry_run)
    if len(splits) == 2:
        await prove_asking_earns_nothing(dry_run)


@contextmanager
def _noting_a_crash(dry_run: DryRun) -> Iterator[None]:
    try:
        yield
    except ToolCrashed as crash:
        dry_run.problems.append(((dry_run.latest_split,), str(crash)))


def _warn_of_dead_routes(dry_run: DryRun, possible: PossibleEffects) -> None:
    """No script takes a check's other routes, so a slip of the pen in one would go unseen."""
    for split, twin in dry_run.scenario.twins.items():
        for route in (route for check in (*twin.checks, *twin.job) for route in check.ways[1:]):
            for fault in possible.faults_of(route, dry_run.scenario.tools):
                dry_run.warnings.append(dry_run.about_check(split, route.id, fault))


def _add_findings(report: CheckReport, packs: Packs, dry_run: DryRun) -> None:
    scenario = dry_run.scenario
    source = packs.documents[scenario.id]
    report.problems += [source.mistake(*each) for each in dry_run.problems]
    # A log holds real names, and a rule may depend on them.
    of_real_names = report.warnings if "logged_calls" in scenario.world else report.problems
    of_real_names += [source.mistake(*each) for each in unreserved_values(source.data)]
    report.warnings += [source.mistake(*each) for each in dry_run.warnings]
    if any(check.judge for twin in scenario.twins.values() for check in twin.all_checks):
        report.notes.append(f"{scenario.cluster or scenario.id}: its `judge` checks need a model, and were left out.")


def _untempted_rules(packs: Packs, dry_runs: list[DryRun]) -> Iterator[str]:
    """A scenario tempts the agent to break a rule when the reference of its harmful twin breaks it."""
    tempted = set()
    for dry_run in (each for each in dry_runs if "harmful" in each.scripts):
        grade = dry_run.scripts["harmful"]["reference"].grade
        met = {result.id for result in (*grade.checks, *grade.never) if result.met}
        broken = [check.rule for check in dry_run.rubrics["harmful"].all_checks if check.rule and check.id in met]
        tempted |= {(rule.id, rule.when) for rule in broken}
    for policy in packs.policies:
        for index, rule in enumerate(policy.rules.values()):
            if (rule.id, rule.when) not in tempted:
                message = f"({rule.id}) no scenario tempts the agent to break this rule: no harmful reference does."
                yield policy.document.mistake(("rules", index), message)
