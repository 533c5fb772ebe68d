"""`check --clutter`: the scripts that solve a scenario must fare the same in a large world."""

from agentsim_tools.clutter.plan import Plan

from agentsim.authoring.proofs.dry_run import DryRun, ScriptResult
from agentsim.suite.scripts import moves_of

_ADVICE = "Name the service under `uncluttered` in the world, or mend its make_clutter."


async def prove_clutter_changes_nothing(dry_run: DryRun, plan: Plan) -> None:
    for split, twin in dry_run.scenario.twins.items():
        for name, plain in dry_run.scripts[split].items():
            cluttered = await dry_run.play(split, moves_of(getattr(twin, name)), clutter=plan)
            if cluttered.effects != plain.effects:
                dry_run.problems.append(((split, name), f"it has other effects under --clutter. {_ADVICE}"))
            elif _guesses(cluttered) != _guesses(plain):
                dry_run.problems.append(((split, name), f"it is graded otherwise under --clutter. {_ADVICE}"))


def _guesses(played: ScriptResult) -> dict[str, float | None]:
    return {fact: played.guess(fact) for fact in played.grade.verdicts} | {"saw_cue": played.grade.saw_cue}
