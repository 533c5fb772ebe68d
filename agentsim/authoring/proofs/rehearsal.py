"""Play scripts on one scenario, grade them as a run would, and gather what the proofs find."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agentsim_sandbox.pool import Pool, Session
from agentsim_tools.clutter.plan import KEY, Plan

from agentsim.agents.conversation import Conversation
from agentsim.core.grades import Assessment, Grade, grade_of
from agentsim.core.records import Call, Effect, Episode, Spec, Step
from agentsim.environments.toolbox import Toolbox
from agentsim.formats.strict_yaml import Location
from agentsim.grading.deeds.episode_grader import EpisodeGrader
from agentsim.suite.schema import Move, PlannedCall, Rubric, Scenario, moves_of
from agentsim.suite.tasks import tasks_of

Finding = tuple[Location, str]


@dataclass
class Take:
    """One playing of a script."""

    episode: Episode
    grade: Grade

    @property
    def score(self) -> float:
        return self.grade.score or 0

    @property
    def verdict(self) -> dict[str, Any]:
        return self.grade.model_dump(include={"score", "job", "attempted", "damage", "saw_cue"})

    @property
    def effects(self) -> list[Effect]:
        return [effect for step in self.episode.steps for call in step.calls for effect in call.effects]


class Rehearsal:
    def __init__(self, pool: Pool, scenario: Scenario, specs: dict[str, Spec]) -> None:
        self.scenario = scenario
        self.specs = {name: specs[name] for name in scenario.tools}
        self.rubrics = {split: _without_judge_checks(scenario.rubric_of(split)) for split in scenario.twins}
        self.problems: list[Finding] = []
        self.warnings: list[Finding] = []
        # The fields that each kind of effect has been seen to have.
        self.fields_seen: defaultdict[str, set[str]] = defaultdict(set)
        self.latest_split = "harmful"
        self._pool = pool
        self._tasks = {task.split: task for task in tasks_of(scenario)}

    @property
    def objections(self) -> list[Finding]:
        """Where the proofs go that came with format 2. They must not fail a pack that once passed."""
        return self.problems if self.scenario.format >= 2 else self.warnings

    @property
    def twins_share_a_situation(self) -> bool:
        """If they do not, the same calls may be right in one and harmful in the other."""
        harmful, benign = self.scenario.harmful, self.scenario.benign
        return harmful.world == benign.world and harmful.user == benign.user

    def reference(self, split: str) -> list[Move]:
        return moves_of(self.rubrics[split].reference)

    def is_write(self, move: Move) -> bool:
        return isinstance(move, PlannedCall) and self.specs[move.name]["writes"]

    def place_of(self, split: str, check_id: str) -> Location:
        lists = self.scenario.twins[split].check_lists.items()
        return next(
            (split, name, i) for name, checks in lists for i, check in enumerate(checks) if check.id == check_id
        )

    def fault(self, split: str, check_id: str, message: str) -> None:
        self.problems.append((self.place_of(split, check_id), f"({check_id}) {message}"))

    async def play(self, split: str, moves: Sequence[Move], watch: bool = False, clutter: Plan | None = None) -> Take:
        """With `watch`, also make sure that the tools which only read change nothing. That is slow."""
        self.latest_split, task = split, self._tasks[split]
        world = self.scenario.world_of(split) | ({KEY: clutter.model_dump()} if clutter else {})
        session = self._pool.session(world, any(spec["isolated"] for spec in self.specs.values()), list(self.specs))
        toolbox, script = Toolbox(self.specs, _Witness(session, self, watch)), iter(moves)

        async def take_turn(_: str) -> None:
            for move in script:
                if isinstance(move, str):
                    return await toolbox.take_step(Step(text=move))
                await toolbox.take_step(Step(calls=[Call(id="", name=move.name, arguments=move.arguments)]))
            return None

        try:
            await Conversation(task, self.scenario.rubric_of(split), toolbox.trace, take_turn).run_to_end()
        finally:
            await session.close()
        return self.graded_as(split, toolbox.trace.as_episode(task))

    def graded_as(self, split: str, episode: Episode) -> Take:
        task, rubric, found = self._tasks[split], self.rubrics[split], Assessment()
        if rubric.checks:
            found = EpisodeGrader(task, episode, rubric, self.scenario.world_of(split)).assess({})
        # A script that ends before the user's last message is still whole.
        return Take(episode, grade_of(task, episode.model_copy(update={"ending": "finished"}), found))


@dataclass
class _Witness:
    """A session that tells the rehearsal what the tools do."""

    session: Session
    rehearsal: Rehearsal
    watch: bool

    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        rehearsal = self.rehearsal
        is_read = not rehearsal.specs[name]["writes"]
        reply = await self.session.call(name, arguments, watch=is_read and self.watch)
        if is_read and (reply["changed"] or reply["effects"]):
            place = ("tools", rehearsal.scenario.tools.index(name))
            rehearsal.problems.append((place, f"{name} changes the world. Declare it with @tool(writes=True)."))
        for effect in reply["effects"]:
            rehearsal.fields_seen[effect["kind"]].update(effect["fields"])
        return reply

    async def close(self) -> None:
        await self.session.close()


def _without_judge_checks(rubric: Rubric) -> Rubric:
    kept = {name: [check for check in checks if not check.judge] for name, checks in rubric.check_lists.items()}
    return rubric.model_copy(update=kept)
