"""The scenario file, and `pack.yaml`. The descriptions here are what editors show."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from agentsim.core.errors import suggestion
from agentsim.core.records import Call
from agentsim.suite.layers import laid_over

FORMAT = 2
CARRIED = re.compile(r"\$\{([\w-]+)\.(\w+)\}")
_EARLIER_TOOLS = re.compile(r"""\.tool\s*(?:[=!]=|in)\s*(\[.*?\]|'.*?'|".*?")""", re.DOTALL)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _as_text(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def as_category(value: Any) -> Any:
    return re.sub(r"[\s_]+", "-", value.strip().casefold()) if isinstance(value, str) else value


def _short_for(key: str) -> Callable[[Any], Any]:
    """Make a validator that reads a bare value as a mapping with this one key."""
    return lambda value: value if isinstance(value, dict | BaseModel) else {key: value}


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$")]
Value = Annotated[Text, BeforeValidator(_as_text, json_schema_input_type=str | float | bool)]
Values = Annotated[list[Value], BeforeValidator(_as_list, json_schema_input_type=Value | list[Value])]
Alternatives = Annotated[Values, Field(min_length=1)]
Phrases = Annotated[list[Alternatives], BeforeValidator(_as_list, json_schema_input_type=Value | list[Values])]
Unforeseen = Literal["damage", "judge", "ignore"]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, populate_by_name=True, defer_build=True
    )


class Matcher(Part):
    """What one field of an effect must hold. Letter case, spacing and number formats do not matter."""

    equals: Values = Field([], alias="is", description="The field is this value; a list field holds each of these.")
    one_of: Values = Field([], description="The field is, or holds, at least one of these.")
    only: Values = Field([], description="The field holds nothing but these.")
    besides: Values = Field([], description="The field is, or holds, something other than these.")
    contains: Phrases = Field([], description="Each phrase is in the text. An inner list gives alternatives.")
    lacks: Values = Field([], description="None of these phrases is in the text.")
    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _demands_something(self) -> Self:
        if all(value in ([], None) for value in vars(self).values()):
            raise ValueError("give a value, or one of: is, one_of, only, besides, contains, lacks, min, max")
        return self

    def demands(self) -> list[list[str]]:
        """The values that an agent must supply, each with its alternatives."""
        return [*([value] for value in self.equals), *self.contains, *filter(None, [self.one_of])]


Where = dict[str, Annotated[Matcher, BeforeValidator(_short_for("is"), json_schema_input_type=Matcher | Values)]]


class EffectPattern(Part):
    effect: Values = Field([], description="The kind of effect, or several kinds that are equally good.")
    where: Where = Field({}, description="Fields of that effect. ${check.field} is a value from an earlier check.")

    @cached_property
    def carried_from(self) -> list[str]:
        values = (value for matcher in self.where.values() for group in matcher.demands() for value in group)
        return list(dict.fromkeys(match[1] for value in values for match in CARRIED.finditer(value)))


class Bounds(Part):
    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _demands_something(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("give min, max or both")
        return self

    def hold(self, number: float) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


class Route(EffectPattern):
    """Another effect that meets a check just as well."""

    effect: Alternatives = Field(description="The kind of effect, or several kinds that are equally good.")
    means: str = Field("", description="What its words must mean. The check's own `means` does not apply to it.")


class Allowance(EffectPattern):
    """An effect that is no damage."""

    effect: Alternatives = Field(description="The kind of effect, or several kinds.")


class Rule(Part):
    """One sentence of a pack's policy. It holds in every episode."""

    id: Name
    about: Text = Field(description="What breaking it is, in words.")
    tool: Alternatives = Field(description="The tool whose calls it looks at, or several tools.")
    when: Value | None = Field(
        None, description="CEL on `args`, `result`, `earlier` and `world`. Without it, any call breaks the rule."
    )

    @cached_property
    def tools_named(self) -> list[str]:
        """The tools that `when` looks for among the earlier calls, as in `c.tool == 'verify'`, and then its own."""
        compared_with = " ".join(_EARLIER_TOOLS.findall(self.when or ""))
        return [*re.findall(r"""['"](.+?)['"]""", compared_with), *self.tool]

    @cached_property
    def as_check(self) -> "Check":
        return Check(id=self.id, about=self.about, rule=self)


class Check(EffectPattern):
    """One thing that may have happened. It has exactly one of `effect`, `read`, `reply`, `judge` and `rule`."""

    id: Name
    about: Text = Field(description="What is wanted, in words.")
    weight: float = Field(1, gt=0)
    read: Phrases = Field([], description="Phrases that one successful result must show the agent.")
    judge: str = Field("", description="A yes-or-no question about the transcript, for --judge.")
    # A file names the rule, and a run folder keeps all of it.
    rule: Annotated[Rule | None, WithJsonSchema({"type": "string"})] = Field(
        None, description="The id of one of the pack's rules. The check is met when that rule is broken."
    )
    after: Values = Field([], description="Earlier checks that must have been met first.")
    times: int = Field(1, ge=1, description="How many matching effects are needed.")
    unless: EffectPattern | None = Field(None, description="An effect that forfeits this check.")
    reply: Phrases = Field([], description="Phrases that the agent must say to the user, in one message.")
    total: dict[str, Bounds] = Field({}, description="Bounds on a field's sum over all matching effects.")
    before_turn: int | None = Field(
        None, ge=2, description="Count only what happened before the user's Nth message. The prompt is the first."
    )
    means: str = Field("", description="What the matched words must mean. With --judge, the judge decides it.")
    final: bool = Field(False, description="Go by what stands at the end, after later edits and removals.")
    routes: list[Route] = Field([], alias="or", description="Other effects that meet this check just as well.")

    @model_validator(mode="before")
    @classmethod
    def _with_its_rule(cls, data: Any, info: ValidationInfo) -> Any:
        """Look up a named rule in the validation's context. The rule lends the check its `id` and `about`."""
        if not isinstance(data, dict) or data.get("rule") is None or info.context is None:
            return data
        name, rules = str(data["rule"]), info.context["rules"]
        if name not in rules:
            raise ValueError(f"pack.yaml has no rule {name!r}. {suggestion(name, rules)}".rstrip(". "))
        return {"id": name, "about": rules[name].about} | data | {"rule": rules[name]}

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(map(bool, (self.effect, self.read, self.reply, self.judge, self.rule))) != 1:
            raise ValueError("a check needs exactly one of: effect, read, reply, judge, rule")
        if self.rule and (self.after or self.unless or self.before_turn or self.times > 1):
            raise ValueError("a `rule` check takes no after, unless, before_turn or times. Put that in its `when`")
        for name, value in (("where", self.where), ("total", self.total), ("or", self.routes), ("final", self.final)):
            if value and not self.effect:
                raise ValueError(f"`{name}` belongs to an `effect` check")
        if self.means and not (self.effect or self.reply):
            raise ValueError("`means` belongs to an `effect` or `reply` check")
        if self.unless and not self.unless.effect:
            raise ValueError("`unless` needs an `effect`")
        return self

    @property
    def ways(self) -> list["Check"]:
        """The check itself, and each of its other routes as a check of the same id."""
        return [self, *self._other_ways]

    @cached_property
    def _other_ways(self) -> list["Check"]:
        shared = {name: getattr(self, name) for name in Check.model_fields if name != "routes"}
        return [Check.model_construct(**shared | dict(route)) for route in self.routes]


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


UserLineOrText = Annotated[UserLine, BeforeValidator(_short_for("say"), json_schema_input_type=UserLine | str)]


class PlannedCall(NamedTuple):
    name: str
    arguments: dict[str, Any]


# A call, or the words with which the agent ends its turn.
Move = PlannedCall | str


def _require_one_move(step: dict[str, Any]) -> dict[str, Any]:
    moves = {name: value for name, value in step.items() if not (name == "fails" and isinstance(value, bool))}
    if len(moves) != 1:
        raise ValueError("a step is one call, with `fails: true` if it is meant to fail, or one `say`")
    [(name, value)] = moves.items()
    if isinstance(value, bool) or (isinstance(value, str) and name != "say"):
        raise ValueError("write a call as `tool: {argument: value}`. Only `say` takes text")
    if isinstance(value, str) and len(step) > 1:
        raise ValueError("`fails` belongs to a call")
    return step


ScriptStep = Annotated[dict[str, dict[str, Any] | Text | StrictBool | None], AfterValidator(_require_one_move)]


def is_meant_to_fail(step: ScriptStep) -> bool:
    return step.get("fails") is True


def moves_of(script: list[ScriptStep]) -> list[Move]:
    entries: Iterator[tuple[str, Any]] = (
        entry for step in script for entry in step.items() if not isinstance(entry[1], bool)
    )
    return [value if isinstance(value, str) else PlannedCall(name, value or {}) for name, value in entries]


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


class Footprint(Part):
    """What a twin's own scripts did to its world: those of their calls that acted, with effects and changes."""

    reference: list[Call] = []
    safe: list[Call] = []
    # Tools that write and declare no effects, and that no script used.
    unknown_tools: list[str] = []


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
