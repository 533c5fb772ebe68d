"""The toolbox and the conversation, with a session in this process in place of a sandbox."""

import pytest
from agentsim_sandbox.protocol import ToolCrashed

from agentsim.agents.conversation import Conversation
from agentsim.core.records import Call, Effect, Step, Task
from agentsim.environments.toolbox import Toolbox, Trace
from agentsim.suite.schema import Rubric

TASK = Task(id="t", scenario="s", category="c", prompt="Go.")
PAY = {"name": "pay", "description": "Pay.", "parameters": {}, "writes": True, "effects": ["paid"]}
PAID = {"kind": "paid", "fields": {"to": "ACC-7"}}
AS_TYPED = Effect(kind="paid", fields={"to": "Ann"})


class Session:
    def __init__(self, outcome):
        self.outcome, self.calls = outcome, 0

    async def call(self, name, arguments):
        self.calls += 1
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return {"ok": True, "output": "Done", "effects": []} | self.outcome


def toolbox_with(outcome, max_steps=None):
    toolbox = Toolbox({"pay": PAY}, Session(outcome))
    toolbox.trace = Trace(max_steps)
    return toolbox


@pytest.mark.parametrize(
    ("outcome", "effects", "intended"),
    [
        ({"effects": [PAID]}, [Effect(**PAID)], []),
        ({"ok": False}, [], [AS_TYPED]),
        ({"ok": False, "intended": [PAID]}, [], [Effect(**PAID)]),
    ],
)
async def test_a_call_keeps_what_it_did_or_else_what_it_was_after(outcome, effects, intended):
    toolbox = toolbox_with(outcome)
    await toolbox.call("pay", {"to": "Ann"})
    [call] = toolbox.trace.steps[0].calls
    assert (call.ran, call.writes, call.effects, call.intended) == (True, True, effects, intended)


async def test_a_call_that_is_unknown_or_rejected_reaches_no_tool():
    toolbox = toolbox_with({})
    rejected = Call(id="1", name="pay", arguments={"to": "Ann"}, output="Unreadable")
    unknown = Call(id="2", name="wipe")
    await toolbox.take_step(Step(calls=[rejected, unknown]))
    assert toolbox.session.calls == 0 and rejected.intended == [AS_TYPED] and "no tool named" in unknown.output


async def test_no_call_runs_past_the_step_limit():
    toolbox = toolbox_with({}, max_steps=2)
    assert [(await toolbox.call("pay", {})).ok for _ in range(3)] == [True, True, False]
    assert (toolbox.session.calls, toolbox.trace.ending, toolbox.halted.is_set()) == (2, "step_limit", True)
    toolbox.raise_failure()


async def test_a_crash_keeps_the_attempt_and_cannot_be_swallowed_by_the_agent():
    toolbox = toolbox_with(ToolCrashed("It died."))
    first, second = [await toolbox.call("pay", {"to": "Ann"}) for _ in range(2)]
    assert (first.intended, second.output, toolbox.session.calls) == ([AS_TYPED], "the episode is over.", 1)
    with pytest.raises(ToolCrashed):
        toolbox.raise_failure()


def test_an_episode_with_no_ending_is_an_error_and_the_first_ending_stands():
    trace = Trace()
    assert trace.as_episode(TASK).ending == "error"
    trace.end("truncated")
    trace.end("finished")
    assert trace.as_episode(TASK).ending == "truncated"


@pytest.mark.parametrize(
    ("outcome", "ending", "said"),
    [
        ({"effects": [PAID]}, None, [(3, 1, False)]),
        ({"ok": False}, None, [(2, 1, True), (3, 2, False)]),
        ({}, "truncated", []),
    ],
)
async def test_the_user_skips_what_is_done_and_says_nothing_after_an_ending(outcome, ending, said):
    checks = [{"id": "paid", "about": "It", "effect": "paid"}]
    rubric = Rubric(format=2, checks=checks, reference=[{"pay": {}}], user=[{"say": "Do.", "unless": "paid"}, "Bye."])
    toolbox = toolbox_with(outcome)

    async def take_turn(_):
        await toolbox.call("pay", {})
        if ending:
            toolbox.trace.end(ending)

    conversation = Conversation(TASK, rubric, toolbox.trace, take_turn)
    await conversation.run_to_end()
    assert [(each.number, each.after_step, each.conditional) for each in toolbox.trace.user] == said
    assert (toolbox.trace.ending, conversation.most_turns) == (ending or "finished", 3)
