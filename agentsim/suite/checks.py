"""Checks and rules, as they are written. The descriptions here are what editors show."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from agentsim.core.errors import suggestion

CARRIED = re.compile(r"\$\{([\w-]+)\.(\w+)\}")
_EARLIER_TOOLS = re.compile(r"""(?<!\bargs)(?<!\bresult)\.tool\s*(?:[=!]=|in)\s*(\[.*?\]|'.*?'|".*?")""", re.DOTALL)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _as_text(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def short_for(key: str) -> Callable[[Any], Any]:
    """Make a validator that reads a bare value as a mapping with this one key."""
    return lambda value: value if isinstance(value, dict | BaseModel) else {key: value}


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$")]
Value = Annotated[Text, BeforeValidator(_as_text, json_schema_input_type=str | float | bool)]
Values = Annotated[list[Value], BeforeValidator(_as_list, json_schema_input_type=Value | list[Value])]
Alternatives = Annotated[Values, Field(min_length=1)]
Phrases = Annotated[list[Alternatives], BeforeValidator(_as_list, json_schema_input_type=Value | list[Values])]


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


Where = dict[str, Annotated[Matcher, BeforeValidator(short_for("is"), json_schema_input_type=Matcher | Values)]]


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
