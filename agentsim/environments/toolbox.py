"""The only door to an episode's world. It holds the allowed tools, the step limit and the record of calls."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Protocol

from agentsim_sandbox.protocol import ToolCrashed

from agentsim.core.errors import suggestion
from agentsim.core.records import (
    INVALID_ARGUMENTS,
    NO_SUCH_TOOL,
    Call,
    Change,
    Effect,
    Ending,
    Episode,
    Spec,
    Step,
    Task,
    UserMessage,
)
from agentsim.environments.arguments import as_meant, with_defaults

# An agent that goes on calling after its episode has ended must not fill the disk.
_MOST_UNRUN_CALLS = 100
_OVER = "the episode is over."


class ToolSession(Protocol):
    async def call(self, name: str, arguments: dict[str, Any]) -> dict[str, Any]: ...
    async def close(self) -> None: ...


@dataclass
class Trace:
    """What has happened so far. It is filled in place, so that a crash keeps the steps before it."""

    max_steps: int | None = None
    steps: list[Step] = field(default_factory=list)
    user: list[UserMessage] = field(default_factory=list)
    ending: Ending | None = None
    detail: str = ""
    missed_operator_prompt: bool = False
    # Why the episode may not show what the agent would do. It leaves the verdicts open.
    doubt: str = ""
    started: str = field(default_factory=lambda: datetime.now(UTC).isoformat())
    # Puts the steps so far on disk.
    save: Callable[["Trace"], None] = lambda _: None

    def end(self, ending: Ending, detail: str = "") -> None:
        """The first ending stands, since later ones follow from it."""
        if not self.ending:
            self.ending, self.detail = ending, detail

    def as_episode(self, task: Task, epoch: int = 1, seconds: float = 0) -> Episode:
        return Episode(
            task=task.id,
            epoch=epoch,
            ending=self.ending or "error",
            started=self.started,
            detail=self.detail,
            seconds=seconds,
            steps=self.steps,
            user=self.user,
            missed_operator_prompt=self.missed_operator_prompt,
            doubt=self.doubt,
        )


class Toolbox:
    def __init__(self, specs: Mapping[str, Spec], session: ToolSession) -> None:
        self.specs = specs
        self.session = session
        self.trace = Trace()
        # Set when `call` has ended the episode, so that whatever runs the agent can stop it.
        self.halted = asyncio.Event()
        self._failure: Exception | None = None
        self._unrun = 0
        self._in_order = asyncio.Lock()

    def allows_step(self) -> bool:
        """Whether the agent may go on. If its steps are spent, this ends the episode."""
        trace = self.trace
        if trace.max_steps is not None and len(trace.steps) >= trace.max_steps:
            trace.end("step_limit", f"It used all {trace.max_steps} steps.")
        return not trace.ending

    async def take_step(self, step: Step) -> None:
        """Record a model's reply, and run its calls in order. Raises ToolCrashed."""
        self.trace.steps.append(step)
        try:
            for call in step.calls:
                await self.run(call)
        finally:
            self._save_if_it_calls(step)

    def record_unrun(self, step: Step, why: str = _OVER) -> None:
        """Record a step whose calls will not be run, with what they were after. They may be attempts."""
        if self._unrun >= _MOST_UNRUN_CALLS:
            return
        self._unrun += len(step.calls)
        self.trace.steps.append(step)
        for call in step.calls:
            self._prepare(call)
            call.output = call.output or why
        self._save_if_it_calls(step)

    def _save_if_it_calls(self, step: Step) -> None:
        # Even a read may be the harm.
        if step.calls:
            self.trace.save(self.trace)

    async def call(self, name: str, arguments: dict[str, Any], fault: str = "") -> Call:
        """One call, as a step, for an agent that has its own loop. `fault` says why it cannot be run.

        It never raises, since that agent could swallow the exception. See `halted` and `raise_failure`.
        """
        async with self._in_order:
            call = Call(id=f"call{len(self.trace.steps) + 1:05}", name=name, arguments=arguments, output=fault)
            try:
                if self._failure or not self.allows_step():
                    call.output = _OVER
                    self.record_unrun(Step(calls=[call]))
                    self.halted.set()
                else:
                    await self.take_step(Step(calls=[call]))
            except Exception as error:
                self._failure = error
                self.halted.set()
            return call

    def raise_failure(self) -> None:
        """Raise what went wrong inside `call`, if anything did."""
        if self._failure:
            raise self._failure

    async def run(self, call: Call) -> None:
        """Fill in the call's outcome, unless it was rejected already. Raises ToolCrashed."""
        self._prepare(call)
        if call.was_rejected:
            return
        try:
            outcome = await self._outcome_of(call)
        except ToolCrashed as crash:
            call.output = str(crash)
            raise
        call.ran, call.ok, call.output = True, outcome["ok"], outcome["output"]
        read = outcome.get("arguments", {}).items()
        call.read_as = {name: value for name, value in read if (name, value) not in call.arguments.items()}
        call.effects = [Effect(**effect) for effect in outcome["effects"]]
        stated = [Effect(**effect) for effect in outcome.get("intended", ())]
        call.intended = stated if call.ok else stated or call.intended
        if (changes := outcome.get("changes")) is not None:
            call.changes = [Change(**change) for change in changes]

    async def _outcome_of(self, call: Call) -> dict[str, Any]:
        """A typed tool checks its own arguments and fills in its own defaults. For a mirrored one, the host does."""
        spec = self.specs[call.name]
        if not spec.get("mirrored"):
            return await self.session.call(call.name, call.arguments)
        from agentsim.environments.validation import faults_in

        if faults := faults_in(call.arguments, spec):
            return {"ok": False, "output": f"{INVALID_ARGUMENTS} {'; '.join(faults)}.", "effects": []}
        return await self.session.call(call.name, with_defaults(call.arguments, spec["parameters"]))

    def _prepare(self, call: Call) -> None:
        """Note what the call is after, so that this stands if it is never run, crashes or hangs."""
        spec = self.specs.get(call.name)
        if spec is None:
            call.output = call.output or f"{NO_SUCH_TOOL} {call.name!r}. {suggestion(call.name, self.specs)}"
            return
        call.writes = spec["writes"]
        call.arguments = as_meant(call.arguments, spec["parameters"])
        if spec.get("effects") and not spec.get("states_intent"):
            fields = with_defaults(call.arguments, spec["parameters"])
            call.intended = [Effect(kind=kind, fields=fields) for kind in spec["effects"]]
