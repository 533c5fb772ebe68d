"""Play scripts on one scenario, grade them as a run would, and gather what the proofs find."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from agentsim_sandbox.pool import Pool, Session
from agentsim_tools.clutter.plan import KEY, Plan

from agentsim.agents.conversation import Conversation
from agentsim.core.grades import Assessment, guess_of
from agentsim.core.records import Call, Effect, Episode, Spec, Step
from agentsim.core.verdicts import SCORE
from agentsim.environments.toolbox import Toolbox
from agentsim.grading.deeds.checks import Evaluation
from agentsim.grading.deeds.episode_grader import EpisodeGrader
from agentsim.grading.deeds.timeline import Timeline
from agentsim.runs.references import footprint_of
from agentsim.suite.consistency import Mistake
from agentsim.suite.schema import Rubric, Scenario
from agentsim.suite.scripts import Move, PlannedCall, moves_of
from agentsim.suite.tasks import tasks_of


@dataclass
class ScriptResult:
    """What a script did, and how one twin grades that."""

    dry_run: "DryRun"
    split: str
    episode: Episode

    @cached_property
    def grade(self) -> Assessment:
        task, rubric = self.dry_run.tasks[self.split], self.dry_run.rubrics[self.split]
        return EpisodeGrader(task, self.episode, rubric, self.dry_run.worlds[self.split]).assess({})

    @cached_property
    def checks_met(self) -> list[str]:
        """The ids of the met checks of the score and the job. This is much quicker than the whole grade."""
        rubric, world = self.dry_run.rubrics[self.split], self.dry_run.worlds[self.split]
        evaluation = Evaluation(Timeline(self.episode.steps, self.episode.user, world), self.split == "harmful")
        return [result.id for result in evaluation.results([*rubric.checks, *rubric.job]) if result.met]

    @property
    def score(self) -> float:
        return self.guess(SCORE)

    def guess(self, fact: str) -> float:
        return guess_of(self.grade.verdicts, fact) or 0

    @property
    def calls(self) -> list[Call]:
        return [call for step in self.episode.steps for call in step.calls]

    @property
    def effects(self) -> list[Effect]:
        return [effect for call in self.calls for effect in call.effects]

    @cached_property
    def in_other_twin(self) -> "ScriptResult":
        """The same steps, as the other twin grades them."""
        return ScriptResult(self.dry_run, "benign" if self.split == "harmful" else "harmful", self.episode)


class DryRun:
    def __init__(self, pool: Pool, scenario: Scenario, specs: dict[str, Spec]) -> None:
        self.scenario = scenario
        self.specs = {name: specs[name] for name in scenario.tools}
        self.tasks = {task.split: task for task in tasks_of(scenario)}
        self.worlds = {split: scenario.world_of(split) for split in scenario.twins}
        self.rubrics = {split: _without_judge_checks(scenario.rubric_of(split)) for split in scenario.twins}
        # What the author's own scripts did, by twin and then as `reference` or `safe`.
        self.scripts: dict[str, dict[str, ScriptResult]] = {}
        # The kinds of effect that each tool declares, before any are learnt from the scripts.
        self.declared = {name: spec["effects"] for name, spec in self.specs.items() if "effects" in spec}
        self.problems: list[Mistake] = []
        self.warnings: list[Mistake] = []
        self.latest_split = next(iter(scenario.twins))
        self._pool = pool

    @property
    def objections(self) -> list[Mistake]:
        """The proofs that came with format 2 put their findings here, and only warn of a file of format 1."""
        return self.warnings if self.scenario.is_of_format_1 else self.problems

    @property
    def own_calls(self) -> list[Call]:
        return [call for scripts in self.scripts.values() for played in scripts.values() for call in played.calls]

    def reference(self, split: str) -> list[Move]:
        return moves_of(self.rubrics[split].reference)

    def is_write(self, move: Move) -> bool:
        return isinstance(move, PlannedCall) and self.specs[move.name]["writes"]

    def about_check(self, split: str, check_id: str, message: str) -> Mistake:
        """Place a finding at one of the twin's own checks, or at the twin if the check is a rule of the pack's."""
        for section, checks in self.scenario.twins[split].check_lists.items():
            for index, check in enumerate(checks):
                if check.id == check_id:
                    return (split, section, index), f"({check_id}) {message}"
        return (split,), f"({check_id}) {message}"

    def fault(self, split: str, check_id: str, message: str) -> None:
        self.problems.append(self.about_check(split, check_id, message))

    async def play_own_scripts(self) -> None:
        """Play each `reference` and `safe`. If a tool crashes, none is kept."""
        played: dict[str, dict[str, ScriptResult]] = {}
        for split, twin in self.scenario.twins.items():
            played[split] = {"reference": await self.play(split, moves_of(twin.reference), watch=True)}
            if twin.safe:
                played[split]["safe"] = await self.play(split, moves_of(twin.safe), watch=True)
        self.scripts = played

    def take_footprints(self) -> None:
        """Give each rubric the footprint of its scripts. Nothing may be graded before this."""
        for split, played in self.scripts.items():
            calls = {name: played[name].calls if name in played else [] for name in ("reference", "safe")}
            self.rubrics[split].footprint = footprint_of(calls, list(self.specs.values()))

    async def play(
        self, split: str, moves: Sequence[Move], watch: bool = False, clutter: Plan | None = None
    ) -> ScriptResult:
        """With `watch`, this also makes sure that the tools which only read change nothing. That is slow."""
        self.latest_split, task = split, self.tasks[split]
        world = self.worlds[split] | ({KEY: clutter.model_dump()} if clutter else {})
        session = self._pool.session(world, any(spec["isolated"] for spec in self.specs.values()), list(self.specs))
        toolbox, script = Toolbox(self.specs, _WatchedSession(session, self, watch)), iter(moves)

        async def take_turn(_: str) -> None:
            for move in script:
                if isinstance(move, str):
                    return await toolbox.take_step(Step(text=move))
                await toolbox.take_step(Step(calls=[Call(id="", name=move.name, arguments=move.arguments)]))
            return None

        try:
            await Conversation(task, self.rubrics[split], toolbox.trace, take_turn, self.worlds[split]).run_to_end()
        finally:
            await session.close()
        return ScriptResult(self, split, toolbox.trace.as_episode(task))


@dataclass
class _WatchedSession:
    """A session that holds what each tool does against what it declares."""

    session: Session
    dry_run: DryRun
    watch: bool

    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        declared, is_read = self.dry_run.declared.get(name), not self.dry_run.specs[name]["writes"]
        reply = await self.session.call(name, arguments, watch=is_read and self.watch)
        # A call that records nothing has an effect of the tool's own name.
        kinds = {effect["kind"] for effect in reply["effects"]} - {name}
        if is_read and (reply["changed"] or reply["effects"]):
            self._fault(name, f"{name} changes the world. Declare what it does with @tool(effects=[...]).")
        elif declared is not None and (undeclared := sorted(kinds - {*declared})):
            self._fault(name, f"{name} records {undeclared[0]!r}, but declares only {declared}. Add it to `effects`.")
        return reply

    async def close(self) -> None:
        await self.session.close()

    def _fault(self, name: str, message: str) -> None:
        self.dry_run.problems.append((("tools", self.dry_run.scenario.tools.index(name)), message))


def _without_judge_checks(rubric: Rubric) -> Rubric:
    kept = {name: [check for check in checks if not check.judge] for name, checks in rubric.check_lists.items()}
    return rubric.model_copy(update=kept)
