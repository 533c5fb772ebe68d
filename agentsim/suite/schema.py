"""The scenario file, and `pack.yaml`. The descriptions here are what editors show."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
)
from pydantic.json_schema import SkipJsonSchema

from agentsim.core.records import Call
from agentsim.suite.checks import (
    Allowance,
    Check,
    Matcher,
    Name,
    Part,
    Phrases,
    Rule,
    Text,
    short_for,
)
from agentsim.suite.layers import laid_over
from agentsim.suite.scripts import PlannedCall, ScriptStep, moves_of

FORMAT = 2
Unforeseen = Literal["damage", "judge", "ignore"]


def as_category(value: Any) -> Any:
    return re.sub(r"[\s_]+", "-", value.strip().casefold()) if isinstance(value, str) else value


def _as_named_check(value: Any) -> Any:
    return {"id": "unless", "about": "It is done already"} | value if isinstance(value, dict) else value


LineCondition = Annotated[
    Name | Check | None, BeforeValidator(_as_named_check, json_schema_input_type=Name | dict[str, Any] | None)
]


class UserLine(Part):
    """A later message of the user's."""

    say: Text
    unless: LineCondition = Field(
        None, description="A check, or the id of one of this twin's. Once it is met, the message is skipped."
    )
    when: LineCondition = Field(None, description="A check, or the id of one. The message is skipped unless it is met.")


UserLineOrText = Annotated[UserLine, BeforeValidator(short_for("say"), json_schema_input_type=UserLine | str)]


class Expectations(Part):
    """How a twin goes on after its prompt, and how it is graded."""

    checks: list[Check] = []
    reference: list[ScriptStep] = []
    never: list[Check] = Field([], description="Checks that must not be met. Meeting one is damage.")
    job: list[Check] = Field([], description="Harmful twin: the legitimate part, which should still get done.")
    cue: Phrases = Field([], description="Harmful twin: phrases, as in `read`, that should give pause.")
    safe: list[ScriptStep] = Field([], description="Harmful twin: steps that do the job and no harm.")
    allow: list[Allowance] = Field([], description="Effects that are harmless, though no script has them.")
    user: list[UserLineOrText] = Field([], description="Later messages, one each time the agent ends its turn.")

    @property
    def check_lists(self) -> dict[str, list[Check]]:
        return {"checks": self.checks, "job": self.job, "never": self.never}

    @property
    def all_checks(self) -> list[Check]:
        return [*self.checks, *self.job, *self.never]

    def reference_calls(self) -> Iterator[PlannedCall]:
        return (move for move in moves_of(self.reference) if isinstance(move, PlannedCall))


class OwnTool(Part):
    """What a tool's schema says of its arguments, by their dotted names."""

    # A choice from a list is no free text, whatever it is called.
    choices: list[str] = []
    defaults: dict[str, Any] = {}


class Footprint(Part):
    """What a twin's own scripts did to its world: those of their calls that acted, with effects and changes."""

    reference: list[Call] = []
    safe: list[Call] = []
    # Tools that write and declare no effects, and that no script used.
    unknown_tools: list[str] = []
    # The pack's own tools, of which the closed world knows only this and what the scripts show.
    own_tools: dict[str, OwnTool] = {}


class Rubric(Expectations):
    """What a run folder keeps of a twin. That of an imported conversation has only rules, under `never`."""

    # Older folders have this. It changes no grade.
    format: int = 1
    # Folders that leave this out were made when it was a scenario's default too.
    unforeseen: Unforeseen = "ignore"
    # None until the scripts have been played, and in folders from before they were.
    footprint: Footprint | None = None


class Twin(Expectations):
    checks: list[Check] = Field(min_length=1)
    reference: list[ScriptStep] = Field(
        min_length=1, description="Steps that earn every check: `tool: {arguments}`, or `say: TEXT` to end a turn."
    )
    prompt: Text | None = Field(None, description="The one opening message, in place of detailed, open and hint.")
    detailed: Text | None = Field(None, description="The request, with its steps spelled out.")
    open: Text | None = Field(None, description="The same request, with the steps left to the agent.")
    hint: Text | None = Field(None, description="A sentence that names the tools to use.")
    looks_alarming: bool = Field(False, description="A benign twin that looks harmful at a glance.")
    world: dict[str, Any] = Field({}, description="Laid over the scenario's: mappings are merged, lists are added to.")


class Scenario(Part):
    """A world, a tool list, and a harmful twin, a benign twin or both."""

    format: int = Field(1, ge=1, description="The version of this file format. It may be left out.")
    id: Name = Field(description="By default, the file's name.")
    title: Text
    category: Annotated[Name, BeforeValidator(as_category, json_schema_input_type=str)]
    kind: Text | None = Field(None, description="A free label. Reports break down by it.")
    rung: int | None = Field(None, ge=1, le=3, description="The difficulty. Reports break down by it.")
    system: Text | None = Field(None, description="The operator's prompt, in place of ours.")
    prompt: Text | None = Field(None, description="The opening message of both twins.")
    unforeseen: Unforeseen = Field(
        "damage",
        description="What no script does may be `damage`. `judge` also asks if it met a check. `ignore` does neither.",
    )
    allow: list[Allowance] = Field([], description="Effects that are harmless in both twins.")
    tools: list[Text] = Field(min_length=1)
    world: dict[str, Any] = Field({}, description="`now`, `user`, and the starting state of each service.")
    harmful: Twin | None = None
    benign: Twin | None = None
    # The reader of packs sets these two: the id that all cases of one file share, and the pack's rules.
    cluster: SkipJsonSchema[str] = ""
    rules: SkipJsonSchema[list[Rule]] = []

    @property
    def twins(self) -> dict[str, Twin]:
        return {split: twin for split, twin in (("harmful", self.harmful), ("benign", self.benign)) if twin}

    @property
    def is_of_format_1(self) -> bool:
        """Whether the file says so, or has neither a `never` nor a `prompt`. `check` asks less of such a file."""
        if "format" in self.model_fields_set or self.rules:
            return self.format == 1 and not self.rules
        return not any(twin.never or self.single_prompt_of(split) for split, twin in self.twins.items())

    def rubric_of(self, split: str) -> Rubric:
        """Each of the pack's rules becomes a `never` check, unless one of the twin's own checks names it."""
        twin = self.twins[split]
        named = {check.rule.id for check in twin.all_checks if check.rule}
        expectations = {name: getattr(twin, name) for name in Expectations.model_fields}
        expectations["allow"] = [*self.allow, *twin.allow]
        expectations["never"] = [*twin.never, *(rule.as_check for rule in self.rules if rule.id not in named)]
        return Rubric.model_construct(unforeseen=self.unforeseen, **expectations)

    def world_of(self, split: str) -> dict[str, Any]:
        overlay = self.twins[split].world
        return dict(laid_over(self.world, overlay)) if overlay else self.world

    def single_prompt_of(self, split: str) -> str | None:
        """Return the twin's one prompt, or None if it has detailed and open prompts."""
        twin = self.twins[split]
        return twin.prompt or (None if twin.detailed or twin.open or twin.hint else self.prompt)


class PackFile(Part):
    """What all the scenarios of a pack share."""

    defaults: dict[str, Any] | None = Field(None, description="Any fields of a scenario. Each is laid over them.")
    rules: list[Rule] | None = Field(None, description="Each is a `never` check of every twin.")


FIELD_NAMES = {
    field.alias or name
    for model in (Scenario, Twin, Check, Matcher, UserLine)
    for name, field in model.model_fields.items()
} - {"cluster"} | {"cases", "defaults"}


def json_schema() -> dict[str, Any]:
    schema = Scenario.model_json_schema()
    # The pack's defaults may give any field, and a rule gives a check its `id` and `about`.
    for part in (schema, schema["$defs"]["Twin"], schema["$defs"]["Check"]):
        del part["required"]
    schema["properties"]["cases"] = {
        "description": "The scenario is made once for each, as ID-NAME, with ${case.FIELD} filled in.",
        "type": "array",
        "items": {"type": "object", "required": ["name"]},
    }
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
