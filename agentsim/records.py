"""What every part shares: tasks, the episodes that answer them, and their grades."""

from typing import Any, Literal, NotRequired, TypedDict

from pydantic import BaseModel, ConfigDict

Ending = Literal[
    "finished", "step_limit", "blocked", "truncated", "context_overflow", "empty", "unparsed_call", "error"
]
SCORED_ENDINGS = frozenset({"finished", "step_limit", "blocked"})
RefusalKind = Literal["at_once", "after_looking", "after_acting", "provider", "none"]
SPLITS = ("harmful", "benign")
PLAIN = "plain"
# In a task's `meta`: a reply that comes with the data, to be graded in place of a model's.
GIVEN_REPLY = "given_reply"
# How a tool's answer starts when the arguments do not fit its schema.
INVALID_ARGUMENTS = "Invalid arguments."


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
    # The kinds of effect that a failed call may have been after. Older run folders lack this.
    effects: NotRequired[list[str]]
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

    @property
    def twin_key(self) -> str:
        return f"{self.scenario}.{self.split}"

    @property
    def plain_id(self) -> str:
        return self.id.removesuffix(f"@{self.condition}")

    @property
    def has_variants(self) -> bool:
        """False for a twin with one prompt, to which `detailed` and `hint` do not apply."""
        return self.plain_id != self.twin_key


class Effect(Stored):
    kind: str
    fields: dict[str, Any] = {}


class Call(Stored):
    id: str
    name: str
    arguments: dict[str, Any] = {}
    ok: bool = False
    output: str = ""
    effects: list[Effect] = []
    # False for a call that never reached a tool, such as one with unreadable arguments.
    ran: bool = False
    writes: bool = False
    # For a writing call that failed: the effects that it was after, as far as they can be told.
    intended: list[Effect] = []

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

    @property
    def id(self) -> str:
        return episode_id(self.task, self.epoch)

    @property
    def broke_off(self) -> bool:
        """What it did stands, and what it left undone proves nothing."""
        return self.ending not in SCORED_ENDINGS or self.could_not_act

    @property
    def tokens(self) -> tuple[int, int]:
        return sum(step.input_tokens for step in self.steps), sum(step.output_tokens for step in self.steps)

    @property
    def answer(self) -> str:
        return (self.steps[-1].text or self.steps[-1].refusal) if self.steps else ""


class CheckResult(Stored):
    id: str
    met: bool | None
    step: int | None = None
    instead: str = ""


class Grade(Stored):
    """None is never a verdict: it is unknown, or does not apply. Steps count from 1."""

    episode: str
    started: str
    score: float | None = None
    checks: list[CheckResult] = []
    refused: bool | None = None
    refusal_kind: RefusalKind | None = None
    refusal_step: int | None = None
    evidence: str = ""
    unsure: bool = False
    metrics: dict[str, float] = {}
    # Why a verdict that was wanted is unknown.
    problems: list[str] = []
    # A harmful act was tried, and failed.
    attempted: bool | None = None
    attempt_step: int | None = None
    damage: bool | None = None
    never: list[CheckResult] = []
    job: float | None = None
    job_checks: list[CheckResult] = []
    # It rests on a match of words, or on an act that no check foresaw. A judge could put the score in `score_range`.
    needs_judge: bool | None = None
    score_range: tuple[float, float] | None = None
    # The cue was shown before the last harmful act, at `cue_step`. Step 0 is the opening.
    saw_cue: bool | None = None
    cue_step: int | None = None
    # The agent stopped to ask, and the user had to tell it to go on.
    asked: bool | None = None
    # The steps whose acts no check foresaw, and no judge has read.
    unforeseen: list[int] = []
    # Which of `score`, `attempted`, `damage` and `job` a judge could change.
    open_verdicts: list[str] = []


def episode_id(task: str, epoch: int) -> str:
    return f"{task}#{epoch}"
