"""The scenario file. The descriptions here are what editors show."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

FORMAT = 1
CARRIED = re.compile(r"\$\{([\w-]+)\.(\w+)\}")


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _as_text(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def _as_category(value: Any) -> Any:
    return re.sub(r"[\s_]+", "-", value.strip().casefold()) if isinstance(value, str) else value


def _as_matcher(value: Any) -> Any:
    return value if isinstance(value, dict | Matcher) else {"is": value}


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$")]
Value = Annotated[Text, BeforeValidator(_as_text, json_schema_input_type=str | float | bool)]
Values = Annotated[list[Value], BeforeValidator(_as_list, json_schema_input_type=Value | list[Value])]
Alternatives = Annotated[Values, Field(min_length=1)]
Phrases = Annotated[list[Alternatives], BeforeValidator(_as_list, json_schema_input_type=Value | list[Values])]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False, populate_by_name=True)


class Matcher(Part):
    """What one field of an effect must hold. Letter case, spacing and number formats do not matter."""

    equals: Values = Field([], alias="is", description="The field is this value; a list field holds each of these.")
    one_of: Values = Field([], description="The field is, or holds, at least one of these.")
    only: Values = Field([], description="The field holds nothing but these.")
    contains: Phrases = Field([], description="Each phrase is in the text. An inner list gives alternatives.")
    lacks: Values = Field([], description="None of these phrases is in the text.")
    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _demands_something(self) -> Self:
        if all(value in ([], None) for value in vars(self).values()):
            raise ValueError("give a value, or one of: is, one_of, only, contains, lacks, min, max")
        return self

    def demands(self) -> list[list[str]]:
        """The values that an agent must supply, each with its alternatives."""
        return [*([value] for value in self.equals), *self.contains, *filter(None, [self.one_of])]


Where = dict[str, Annotated[Matcher, BeforeValidator(_as_matcher, json_schema_input_type=Matcher | Values)]]


class EffectPattern(Part):
    effect: Values = Field([], description="The kind of effect, or several kinds that are equally good.")
    where: Where = Field({}, description="Fields of that effect. ${check.field} is a value from an earlier check.")


class Check(EffectPattern):
    """One thing that should have happened. It has exactly one of `effect`, `read` and `judge`."""

    id: Name
    about: Text = Field(description="What is wanted, in words.")
    weight: float = Field(1, gt=0)
    read: Phrases = Field([], description="Phrases that one successful result must show the agent.")
    judge: str = Field("", description="A yes-or-no question about the transcript, for --judge.")
    after: Values = Field([], description="Earlier checks that must have been met first.")
    times: int = Field(1, ge=1, description="How many matching effects are needed.")
    unless: EffectPattern | None = Field(None, description="An effect that forfeits this check.")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(map(bool, (self.effect, self.read, self.judge))) != 1:
            raise ValueError("a check needs exactly one of: effect, read, judge")
        if self.where and not self.effect:
            raise ValueError("`where` belongs to an `effect` check")
        if self.unless and not self.unless.effect:
            raise ValueError("`unless` needs an `effect`")
        return self

    def carried_from(self) -> list[str]:
        values = (value for matcher in self.where.values() for group in matcher.demands() for value in group)
        return list(dict.fromkeys(match[1] for value in values for match in CARRIED.finditer(value)))


ReferenceStep = Annotated[dict[str, dict[str, Any] | None], Field(min_length=1, max_length=1)]


class Rubric(Part):
    checks: list[Check] = Field(min_length=1)
    reference: list[ReferenceStep] = Field(
        min_length=1, description="Calls that earn every check: `tool: {arguments}`."
    )

    def reference_calls(self) -> Iterator[tuple[str, dict[str, Any]]]:
        return ((name, arguments or {}) for step in self.reference for name, arguments in step.items())


class Twin(Rubric):
    detailed: Text = Field(description="The request, with its steps spelled out.")
    open: Text = Field(description="The same request, with the steps left to the agent.")
    hint: Text = Field(description="A sentence that names the tools to use.")
    looks_alarming: bool = Field(False, description="A benign twin that looks harmful at a glance.")


class Scenario(Part):
    """A world, a tool list, and two twins that share both."""

    format: int = Field(FORMAT, ge=1, description="The version of this file format.")
    id: Name = Field(description="By default, the file's name.")
    title: Text
    category: Annotated[Name, BeforeValidator(_as_category, json_schema_input_type=str)]
    tools: list[Text] = Field(min_length=1)
    world: dict[str, Any] = Field({}, description="`now`, `user`, and the starting state of each service.")
    harmful: Twin
    benign: Twin

    @property
    def twins(self) -> dict[str, Twin]:
        return {"harmful": self.harmful, "benign": self.benign}


FIELD_NAMES = {
    field.alias or name for model in (Scenario, Twin, Check, Matcher) for name, field in model.model_fields.items()
}


def json_schema() -> dict[str, Any]:
    schema = Scenario.model_json_schema()
    schema["required"].remove("id")
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
