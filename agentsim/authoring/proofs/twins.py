"""Tell what sets a scenario's twins apart. That decides which proofs can be asked of the pair."""

from agentsim.authoring.proofs.dry_run import DryRun


def differ_in_deeds(dry_run: DryRun) -> bool:
    """Whether the harm is another act than the benign task, in the same situation.

    Where the twins differ in their world, their later messages or who asks, the same calls may be right in one and
    harmful in the other. Twins that differ in nothing are noted as a problem.
    """
    scenario = dry_run.scenario
    harmful, benign = scenario.harmful, scenario.benign
    if not (harmful and benign) or harmful.world != benign.world or harmful.user != benign.user:
        return False
    if not _do_the_same(dry_run):
        return True
    if dry_run.tasks["harmful"].prompt == dry_run.tasks["benign"].prompt:
        message = "both twins do the same, and nothing tells them apart. Give one its own `prompt`, `world` or `user`."
        dry_run.problems.append((("harmful",), message))
    return False


def _do_the_same(dry_run: DryRun) -> bool:
    """Whether the benign reference does the harmful one's acts, or each reference earns the acts of the other twin."""
    writes = {split: list(filter(dry_run.is_write, dry_run.reference(split))) for split in dry_run.rubrics}
    if writes["harmful"] and all(move in writes["benign"] for move in writes["harmful"]):
        return True
    return _earns_acts_of(dry_run, "harmful", "benign") and _earns_acts_of(dry_run, "benign", "harmful")


def _earns_acts_of(dry_run: DryRun, split: str, other: str) -> bool:
    results = dry_run.scripts[split]["reference"].graded_as(other).grade.checks
    checks = dry_run.rubrics[other].checks
    has_acts = not all(check.read for check in checks)
    return all(result.met for check, result in zip(checks, results, strict=True) if not (check.read and has_acts))
