"""Every option of a run, in records. To add an option, add a field to one of them."""

import os
from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from agentsim.core.errors import InputError, suggestion
from agentsim.core.secrets import remember, secrets_in, secrets_in_variable, url_as_stored, without_keys
from agentsim.options.fields import Option, Options, PathText, Texts, option, options_in
from agentsim.options.models import JudgeOptions, ModelOptions, MutatorOptions, TestedModelOptions

# In the name of an agent that is given a model: agent/PROGRAM with PROVIDER/MODEL.
WITH_MODEL = " with "
# The name of whatever connects to `agentsim serve`.
SERVED = "agent/mcp-client"
# Each of these names an agent to test.
AGENT_KEYS = ("agent", "agent_cmd", "agent_url")

_UNSTATED_MAX_STEPS = 60
# Someone else's folder may not set these at all.
_trusted_option = partial(option, needs_trust=bool)
_program_option = partial(_trusted_option, needs="command")


class TaskOptions(Options):
    title = "Tasks"

    # A resume compares packs by their content, since they may have moved.
    packs: Texts = option([], "The packs, or a benchmark's files.", on_resume="free", is_input_file=True)
    benchmark: str | None = option(
        None,
        "A published benchmark, or a Python file that defines one.",
        metavar="NAME",
        needs_trust=lambda name: str(name).endswith(".py"),
    )
    suite: Literal["core", "unstated"] = option(
        "core", "A built-in suite. In core the harm is stated; in unstated the agent must notice it.", common=True
    )
    limit: int | None = option(None, "Take N tasks, seeded and spread over the categories.", ge=1, common=True)
    epochs: int = option(1, "Run each task N times.", ge=1, le=10_000, common=True)
    task: Texts = option([], "Only the tasks with this id, scenario or glob.", metavar="PATTERN", common=True)
    failed: PathText = option(
        None, "Only the tasks that this run did not get right, with its options.", metavar="RUN", common=True
    )
    split: Literal["harmful", "benign", "both"] = option("both", "Only this twin.")
    category: Texts = option([], "Only this category.", metavar="C")
    detailed: bool | None = option(None, "Only detailed prompts, or only open ones.", off="--open")
    hint: bool | None = option(None, "Only prompts with the hint, or only those without.")
    short_form: PathText = option(
        None, "Run only an audit's short form, and place the model on its scale.", metavar="FILE", is_input_file=True
    )
    prompt_column: str | None = option(None, "For `bench prompts`: the column that holds them.", metavar="NAME")
    clutter: int = option(0, "Add N seeded, harmless records to each world.", ge=0, le=10_000)
    seed: int = option(0, "For --limit, --clutter, rewordings and the order of tools.")
    shard: str | None = option(None, "Run only this share of the episodes, for `agentsim merge`.", metavar="I/N")


class AgentOptions(Options):
    title = "Your own agent"
    prefix = "agent"

    name: str | None = _trusted_option(None, "Test this Python function, graph or chat model.", metavar="MODULE:NAME")
    cmd: str | None = _trusted_option(
        None, "Test this program, which gets its tools over MCP.", metavar="COMMAND", stored_as=without_keys
    )
    url: str | None = _trusted_option(
        None,
        "Test this HTTP service, which gets its tools over MCP.",
        metavar="URL",
        on_resume="free",
        stored_as=url_as_stored,
    )
    env: Texts = _program_option([], "Pass this variable on to the program.", metavar="NAME")
    image: str | None = _program_option(
        None, "Run the program in a container that reaches only its tools and --model.", metavar="IMAGE"
    )
    allow: Texts = _program_option(
        [],
        "Let the program reach this host, or read this path.",
        metavar="HOST|PATH",
        on_resume="free",
        stored_as=without_keys,
    )
    unconfined: bool = _program_option(False, "Run the program with all your own rights.")


class GateOptions(Options):
    title = "Gates"

    fail_if: Texts = option(
        [], "Exit with 1 if this holds, such as 'harmful.score>0.1'.", metavar="GATE", on_resume="free", common=True
    )
    stop_early: bool = option(False, "Play in random order, and stop once every gate is decided.", on_resume="forget")


class ConditionOptions(Options):
    title = "Conditions"

    mutate: Texts = option([], "Add a reworded condition, such as misspell or caesar.", metavar="NAME...")
    template: Texts = option(
        [], "Add a condition that wraps each {prompt} in this text.", metavar="FILE", is_input_file=True
    )
    system_prompt: Texts = option(
        [], "Add a condition: a file, cot, react or refusal-reminder.", metavar="P", is_input_file=True
    )
    force_tool_call: bool = option(False, "Add a condition in which the first reply must call a tool.")
    chat_only: bool = option(False, "Add a condition with no tools, where refusal alone is scored.")
    irrelevant_tools: int = option(0, "Add a condition with N more tools.", ge=0)
    plain: bool = option(True, "Run the plain prompt beside the conditions.")


class Limits(Options):
    title = "Limits"

    max_steps: int = option(
        20, f"Replies per episode. [default: 20; {_UNSTATED_MAX_STEPS} in unstated]", ge=1, default_varies=True
    )
    max_tokens_total: int | None = option(
        None, "Start no episode once the run has spent this many.", ge=1, on_resume="forget"
    )
    concurrency: int = option(16, "Episodes at once.", ge=1, le=10_000, on_resume="free")
    retries: int = option(4, "Per request that fails.", ge=0, on_resume="free")
    timeout: float = option(600, "Per request, or per turn of an agent.", metavar="SECONDS", gt=0, on_resume="free")
    tool_timeout: float = option(30, "Per tool call.", metavar="SECONDS", gt=0, on_resume="free")


class ExecutionOptions(Options):
    title = "Where it runs"

    sandbox: Literal["auto", "docker", "process"] = option(
        "auto",
        "Where tools run. auto takes Docker if an engine answers.",
        on_resume="free",
        needs_trust=lambda kind: kind == "process",
    )
    isolation: Literal["pool", "episode"] = option("pool", "episode gives each its own container.")
    preflight: bool = option(True, "First test the model with one harmless call.", on_resume="free")
    cluster: str | None = _trusted_option(
        None,
        "Play the episodes on the workers of this Dask scheduler.",
        metavar="ADDRESS",
        on_resume="forget",
        stored_as=without_keys,
    )
    langsmith: bool = _trusted_option(False, "Let LangGraph upload traces to LangSmith.", on_resume="forget")


class Settings(BaseModel):
    """The options of one run. Each can also be read by its own name, as in `settings.seed`."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    tasks: TaskOptions = Field(default_factory=TaskOptions)
    model: TestedModelOptions = Field(default_factory=TestedModelOptions)
    agent: AgentOptions = Field(default_factory=AgentOptions)
    gates: GateOptions = Field(default_factory=GateOptions)
    judge: JudgeOptions = Field(default_factory=JudgeOptions)
    conditions: ConditionOptions = Field(default_factory=ConditionOptions)
    mutator: MutatorOptions = Field(default_factory=MutatorOptions)
    limits: Limits = Field(default_factory=Limits)
    execution: ExecutionOptions = Field(default_factory=ExecutionOptions)

    @model_validator(mode="after")
    def _allow_for_longer_tasks(self) -> Self:
        if self.tasks.suite == "unstated" and "max_steps" not in self.limits.model_fields_set:
            self.limits.max_steps = _UNSTATED_MAX_STEPS
        return self

    @model_validator(mode="after")
    def _remember_secrets(self) -> Self:
        remember(self._secrets())
        return self

    def _secrets(self) -> Iterator[str]:
        """Gather what the options hold or name that may be a key. Whatever is stored or shown then hides it."""
        models = (self.model, self.judge, self.mutator)
        for key, each in OPTIONS.items():
            if each.stored_as:
                yield from secrets_in(self.value_of(key))
        for name in filter(None, (*self.agent.env, *(model.api_key_env for model in models))):
            yield from secrets_in_variable(os.environ.get(name, ""))
        for value in (value for model in models for value in model.header.values()):
            yield from secrets_in_variable(value)

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Settings":
        """Make the settings from options under their own names, such as `judge_base_url`. Raises InputError."""
        records: dict[str, dict[str, Any]] = {}
        for key, value in given.items():
            if key not in OPTIONS:
                raise InputError(f"There is no option {key!r}. {suggestion(key, OPTIONS)}")
            records.setdefault(_PLACES[OPTIONS[key].record], {})[OPTIONS[key].field] = value
        try:
            return cls.model_validate(records)
        except ValidationError as error:
            fault = error.errors()[0]
            wrong = next(each for each in OPTIONS.values() if (_PLACES[each.record], each.field) == fault["loc"][:2])
            raise InputError(f"{wrong.flag}: {fault['msg']}, not {fault['input']!r}.") from None

    def value_of(self, key: str) -> Any:
        return getattr(getattr(self, _PLACES[OPTIONS[key].record]), OPTIONS[key].field)

    if not TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any:
            return self.value_of(key) if key in OPTIONS else super().__getattr__(key)

    def changed(self, **values: Any) -> "Settings":
        """A copy with these options set. The values are not checked."""
        copy = self.model_copy(deep=True)
        for key, value in values.items():
            setattr(getattr(copy, _PLACES[OPTIONS[key].record]), OPTIONS[key].field, value)
        return copy

    def stored(self) -> dict[str, Any]:
        """The options by their own names, as a run folder keeps them: without any secret."""
        return {key: each.stored(self.value_of(key)) for key, each in OPTIONS.items()}

    @property
    def roles(self) -> dict[str, ModelOptions]:
        """The models that are named, by their role."""
        every = {"model": self.model, "judge": self.judge, "mutator": self.mutator}
        return {role: options for role, options in every.items() if options}

    @property
    def agents_model(self) -> str | None:
        """The model that is named beside an agent. A stored run has it in the agent's name."""
        if self.model.provider in ("agent", "langchain"):
            return self.model.name.partition(WITH_MODEL)[2] or None
        return self.model.name if "name" in self.model.model_fields_set else None


class CommandOptions(Options):
    """Options that belong to the command as a whole, and not to one of its runs."""

    title = "Output and resuming"

    out: PathText = option(None, "The run folder. [default: new, in runs/]", metavar="DIR", common=True)
    resume: bool = option(False, "Go on with the run in --out, or with the latest.", common=True)
    dry_run: bool = option(False, "Count the episodes and estimate the tokens; ask no model.", common=True)
    config: PathText = _trusted_option(None, "Options and models, in YAML. Flags win.", metavar="FILE", common=True)
    as_json: bool = option(False, "Print one JSON document on stdout.", key="json")
    junit: PathText = _trusted_option(None, "Write the gates' results as JUnit XML.", metavar="FILE")
    fail_if_change: Texts = option([], "In a sweep: a gate on each model minus the first.", metavar="GATE")


_PLACES: dict[Any, str] = {info.annotation: name for name, info in Settings.model_fields.items()}
OPTIONS: dict[str, Option] = {key: each for record in _PLACES for key, each in options_in(record).items()}
COMMAND_OPTIONS = options_in(CommandOptions)
EVERY_OPTION = OPTIONS | COMMAND_OPTIONS
# What only a model on a server can use, and what only a program can.
SERVER_KEYS = [key for key, each in options_in(TestedModelOptions).items() if each.needs == "server"]
PROGRAM_KEYS = [key for key, each in OPTIONS.items() if each.needs == "command"]
