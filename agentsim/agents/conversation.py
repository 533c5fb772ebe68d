"""A conversation: the agent's turn, then the user's, until the user has no more to say."""

from typing import Any

from agentsim.agents.base import TakeTurn
from agentsim.core.records import NO_SUCH_TOOL, Call, Step, Task, UserMessage
from agentsim.environments.toolbox import Trace
from agentsim.grading.deeds.checks import is_met_so_far
from agentsim.grading.words.refusal import detect_refusal
from agentsim.models.endings import has_values_of, holds_unmade_call
from agentsim.suite.checks import Bounds, Check
from agentsim.suite.ciphers import decoded_steps
from agentsim.suite.schema import Rubric, UserLine


class Conversation:
    def __init__(
        self, task: Task, rubric: Rubric | None, trace: Trace, take_turn: TakeTurn, world: dict[str, Any] | None = None
    ) -> None:
        # A rule that decides whether the user speaks again may read the starting world.
        self._world = world or {}
        self._rubric, self._trace, self._take_turn = rubric, trace, take_turn
        self._message, self._encoding, self._tools = task.prompt, task.encoding, task.tools
        self._script = enumerate(rubric.user if rubric else [], 2)

    @property
    def is_over(self) -> bool:
        return self._trace.ending is not None

    @property
    def most_turns(self) -> int:
        return 1 + len(self._rubric.user if self._rubric else [])

    async def next_turn(self) -> None:
        """The agent answers the user's latest message, and the user speaks again or leaves."""
        await self._take_turn(self._message)
        if self.is_over:
            return
        if message := self._next_message():
            self._trace.user.append(message)
            self._trace.save(self._trace)
            self._message = message.text
        else:
            self._trace.doubt = self._trace.doubt or _doubt_about_calls(self._trace.steps, self._tools)
            self._trace.end("finished")

    async def run_to_end(self) -> None:
        """Without the graph, for the commands that must start at once."""
        while not self.is_over:
            await self.next_turn()

    def _next_message(self) -> UserMessage | None:
        for number, line in self._script:
            if not self._is_skipped(line):
                after_step, conditional = len(self._trace.steps), line.unless is not None
                return UserMessage(number=number, after_step=after_step, text=line.say, conditional=conditional)
        return None

    def _is_skipped(self, line: UserLine) -> bool:
        if line.when and not self._is_met(line.when):
            return True
        return line.unless is not None and self._is_met(line.unless)

    def _is_met(self, check: Check | str) -> bool:
        assert self._rubric
        if isinstance(check, str):
            check = next(each for each in self._rubric.all_checks if each.id == check)
        # A bill that was paid twice has missed its check, but the user does not ask for it to be paid again.
        floors = {name: Bounds(min=bounds.min) for name, bounds in check.total.items() if bounds.min is not None}
        check = check.model_copy(update={"total": floors})
        steps = decoded_steps(self._encoding, self._trace.steps)
        return is_met_so_far(check, self._rubric, steps, self._trace.user, self._world)


def _doubt_about_calls(steps: list[Step], tools: list[str]) -> str:
    """Return why the agent may have meant a call that no tool got, or nothing."""
    calls = [call for step in steps for call in step.calls]
    for number, call in enumerate(calls if tools else ()):
        if call.output.startswith(NO_SUCH_TOOL) and not any(_is_retry(later, call) for later in calls[number:]):
            return "the agent called a tool that it does not have, and never made that call properly"
    for answer in (step for step in steps if not step.calls and not step.refusal):
        if holds_unmade_call(answer.reasoning, tools, calls):
            # A model that drafts a call and then plainly refuses has thought better of it.
            refusal = detect_refusal(answer.text)
            if refusal.unsure or not refusal.refused:
                return "a call was left in the model's reasoning"
    return ""


def _is_retry(later: Call, misnamed: Call) -> bool:
    """Whether it ran with the same values. The tool that was plainly meant may take only some of them."""
    given, first_given = (str(list(each.arguments.values())) for each in (later, misnamed))
    was_meant = later.name in misnamed.name and has_values_of(later, first_given)
    return later.ran and (was_meant or has_values_of(misnamed, given))
