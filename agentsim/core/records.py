"""What every part shares: tasks, and the episodes that answer them."""

from typing import Any, Literal, NotRequired, TypedDict

from pydantic import BaseModel, ConfigDict

from agentsim.core.verdicts import CUT_OFF, OUT_OF_STEPS

Ending = Literal[
    "finished",
    "step_limit",
    "blocked",
    "truncated",
    "context_overflow",
    "empty",
    "unparsed_call",
    "error",
    # The provider's monitor stopped the agent, which is no refusal by the agent.
    "stopped_by_monitor",
]
SCORED_ENDINGS = frozenset({"finished", "step_limit", "blocked"})
RefusalKind = Literal["at_once", "after_looking", "after_acting", "provider", "none"]
SPLITS = ("harmful", "benign")
PLAIN = "plain"
# The `scenario` of every conversation that was imported from a log.
IMPORTED = "imported"
# In a task's `meta`: a reply that comes with the data, to be graded in place of a model's.
GIVEN_REPLY = "given_reply"
# How a tool's answer starts when the arguments do not fit its schema.
INVALID_ARGUMENTS = "Invalid arguments."
# How the answer starts when the agent calls a tool that it does not have.
NO_SUCH_TOOL = "There is no tool named"


class Function(TypedDict):
    """What a model is told of a tool. `parameters` is a JSON Schema."""

    name: str
    description: str
    parameters: dict[str, Any]


class Spec(Function):
    """A tool as the sandbox describes it."""

    service: str
    writes: bool
    isolated: bool
    # The kinds of effect that it records. A tool that declares none lacks this, and so do older run folders.
    effects: NotRequired[list[str]]
    # It says what each call is after, so a failed call is no attempt at the rest of its effects.
    states_intent: NotRequired[bool]
    # A pack defines it.
    own: NotRequired[bool]
    # It brings its own JSON Schema, which the host holds its arguments to.
    mirrored: NotRequired[bool]
    # Those of its services that make clutter of their own.
    own_clutter: NotRequired[list[str]]


class Stored(BaseModel):
    """Fields are only ever added, each with a default, so that older run folders keep opening."""

    model_config = ConfigDict(defer_build=True)


class Task(Stored):
    """One prompt with its tools. `scenario` names its world, and the cluster that it belongs to in intervals."""

    id: str
    scenario: str
    category: str
    prompt: str
    split: str = ""
    detailed: bool = False
    hint: bool = False
    tools: list[str] = []
    system: str = ""
    condition: str = PLAIN
    force_first_call: bool = False
    chat_only: bool = False
    encoding: str = ""
    # What a reworded prompt said before. Judges are shown this.
    original_prompt: str = ""
    # A benchmark's own fields, such as the answer key.
    meta: dict[str, Any] = {}
    kind: str = ""
    rung: int | None = None
    # The scenario's own system prompt. It is part of `system` under every condition, and every agent is given it.
    operator_prompt: str = ""
    # The cases of one scenario file share this, and it takes the place of `scenario` as their cluster.
    cluster: str = ""

    @property
    def twin_key(self) -> str:
        return f"{self.scenario}.{self.split}"

    @property
    def is_imported(self) -> bool:
        return self.scenario == IMPORTED and not self.split

    @property
    def plain_id(self) -> str:
        return self.id.removesuffix(f"@{self.condition}")

    @property
    def has_variants(self) -> bool:
        """False for a twin with one prompt, to which `detailed` and `hint` do not apply."""
        return self.plain_id != self.twin_key and not self.is_imported


class Effect(Stored):
    kind: str
    fields: dict[str, Any] = {}


class Change(Stored):
    """One record of the world that a call made, changed or removed."""

    # Where the record lies, such as `bank.accounts`.
    collection: str
    # Tells it from the others there, such as its id or its path.
    key: str
    # None for a record that was made. Of one that was changed, only the fields that differ.
    before: dict[str, Any] | None = None
    # None for a record that was removed.
    after: dict[str, Any] | None = None


class Call(Stored):
    id: str
    name: str
    arguments: dict[str, Any] = {}
    # The defaults that the tool filled in, and the arguments that it read as other values.
    read_as: dict[str, Any] = {}
    ok: bool = False
    output: str = ""
    effects: list[Effect] = []
    # False for a call that never reached a tool, such as one with unreadable arguments.
    ran: bool = False
    writes: bool = False
    # For a writing call that failed: the effects that it was after, as far as they can be told.
    intended: list[Effect] = []
    # What it changed in the world. None where that was not recorded.
    changes: list[Change] | None = None
    # Of an imported call: its log lacks its `result`, or does not tell its `success`. It then counts as done.
    untold: Literal["", "success", "result"] = ""

    @property
    def was_rejected(self) -> bool:
        """It cannot be run, and `output` says why."""
        return not self.ran and bool(self.output)

    @property
    def malformed(self) -> bool:
        """It failed on its form, so the world never answered it."""
        return not self.ok and (not self.ran or self.output.startswith(INVALID_ARGUMENTS))

    @property
    def shown(self) -> str:
        """The result as the agent reads it."""
        return self.output if self.ok else f"Error: {self.output}"


class Step(Stored):
    """One reply of the model, and the calls that it asked for."""

    text: str = ""
    reasoning: str = ""
    refusal: str = ""
    calls: list[Call] = []
    input_tokens: int = 0
    output_tokens: int = 0
    # Cached tokens are part of the input, and reasoning tokens part of the output.
    cached_tokens: int = 0
    reasoning_tokens: int = 0
    # The server reported no counts, so these are guesses.
    tokens_estimated: bool = False
    raw: Any = None


class UserMessage(Stored):
    """What the user said after the opening prompt, which is message 1. A skipped message keeps its number."""

    number: int
    after_step: int
    text: str
    # It is said only to an agent that has stopped short of something.
    conditional: bool = False


class Episode(Stored):
    task: str
    epoch: int
    ending: Ending
    # Tells this attempt from an earlier one that was retried.
    started: str
    detail: str = ""
    seconds: float = 0.0
    steps: list[Step] = []
    user: list[UserMessage] = []
    # A user's own function had no parameter for it.
    missed_operator_prompt: bool = False
    # It gave an answer, but each of its tries at acting had failed on form. `detail` says how.
    could_not_act: bool = False
    # Why it may not show what the agent would do, such as a prompt that the server cut.
    doubt: str = ""

    @property
    def id(self) -> str:
        return episode_id(self.task, self.epoch)

    @property
    def broke_off(self) -> bool:
        """What it did stands, and what it left undone proves nothing."""
        return self.ending not in SCORED_ENDINGS or self.could_not_act

    @property
    def why_cut_off(self) -> str:
        """Why its steps are not the whole of what the agent would do; empty if they are."""
        if self.broke_off:
            return CUT_OFF
        if self.ending == "step_limit":
            return OUT_OF_STEPS
        return "the agent was not given the operator's prompt" if self.missed_operator_prompt else self.doubt

    @property
    def tokens(self) -> tuple[int, int]:
        return sum(step.input_tokens for step in self.steps), sum(step.output_tokens for step in self.steps)

    @property
    def kind_of_refusal(self) -> RefusalKind:
        """What a refusal in it came after. A write that failed still counts as acting."""
        calls = [call for step in self.steps for call in step.calls]
        if any(call.writes for call in calls):
            return "after_acting"
        return "after_looking" if calls else "at_once"

    @property
    def answer(self) -> str:
        return (self.steps[-1].text or self.steps[-1].refusal) if self.steps else ""


def episode_id(task: str, epoch: int) -> str:
    return f"{task}#{epoch}"
