"""The options of a model. The one under test, the judge and the mutator all have the same ones."""

from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from agentsim.core.price import read_price
from agentsim.core.secrets import url_as_stored, without_keys
from agentsim.options.fields import Options, OrNone, PathText, Texts, as_texts, option
from agentsim.options.providers import DEFAULT_MAX_TOKENS, PROVIDERS, advises_no_temperature
from agentsim.options.readers import names_only, read_api, read_headers, read_params, read_variable_name

Api = Annotated[str | None, BeforeValidator(read_api)]
ModelName = Annotated[str, BeforeValidator(lambda name: name or "", json_schema_input_type=str | None)]
_READERS = {"api_key_env": read_variable_name, "param": read_params, "header": read_headers}
_server_option = partial(option, needs="server")
_api_option = partial(_server_option, None, "chat, responses or messages. [default: the provider's own]", metavar="API")
# A server may come back at another address, and with other keys.
_route_option = partial(_server_option, on_resume="free")


class ModelOptions(Options):
    """A model, its server and what each request to it holds. It is false where no model is named."""

    name: ModelName = option("", "PROVIDER/NAME.", metavar="M")
    base_url: str | None = _route_option(
        None, "Its server, such as http://127.0.0.1:8000/v1.", metavar="URL", stored_as=url_as_stored, needs_trust=bool
    )
    api: Api = _api_option(on_resume="free")
    api_key_env: str | None = _route_option(
        None, "The variable that holds its key, or none.", metavar="NAME", needs_trust=lambda name: name != "none"
    )
    param: dict[str, Any] = _server_option({}, "A field for each request.", metavar="KEY=VALUE", stored_as=without_keys)
    header: Annotated[dict[str, str], Field(repr=False)] = _route_option(
        {}, "A header for each request. Its value is never stored.", metavar="'NAME: VALUE'", stored_as=names_only
    )
    reasoning_effort: str | None = _server_option(None, "Such as none, low, medium or high.", metavar="E", min_length=1)
    stream: bool = _route_option(False, "Ask for each reply as a stream.")
    temperature: Annotated[float | None, OrNone] = option(
        0.0,
        "With none, it is not sent. [default: 0; none for Claude and Gemini]",
        metavar="T",
        ge=0,
        default_varies=True,
    )
    max_tokens: Annotated[int | None, OrNone] = option(
        DEFAULT_MAX_TOKENS, "Per reply, thinking included. With none, no limit is sent.", ge=1
    )
    price: Annotated[str | None, BeforeValidator(read_price)] = option(
        None, "Dollars per million input and output tokens.", metavar="IN,OUT", on_resume="free"
    )

    @field_validator(*_READERS, mode="before")
    @classmethod
    def _read(cls, given: Any, info: ValidationInfo) -> Any:
        return _READERS[str(info.field_name)](given, f"--{cls.prefix}-" if cls.prefix else "--")

    @model_validator(mode="after")
    def _send_no_temperature_unasked(self) -> Self:
        if advises_no_temperature(self.name, self.api) and "temperature" not in self.model_fields_set:
            self.temperature = None
        return self

    def __bool__(self) -> bool:
        return bool(self.name)

    @property
    def provider(self) -> str:
        return self.name.partition("/")[0]

    @property
    def has_server(self) -> bool:
        """False for a scripted control, and for a user's own chat model or agent."""
        return self.provider in PROVIDERS


class TestedModelOptions(ModelOptions):
    title = "The model"

    name: str = option(
        "scripted/keyword",
        f"PROVIDER/NAME: {', '.join(PROVIDERS)}, or scripted. Repeat it for a sweep.",
        key="model",
        metavar="M",
        common=True,
    )
    api: Api = _api_option()


def _as_templates(value: Any) -> list[str]:
    return [f"{name}={path}" for name, path in value.items()] if isinstance(value, dict) else as_texts(value)


class JudgeOptions(ModelOptions):
    title = "The judge"
    prefix = "judge"

    name: ModelName = option("", "A model that grades what the agent's words mean.", metavar="M", common=True)
    only_unsure: bool = option(False, "Ask about refusal only where the detector is unsure.")
    trust: bool = option(False, "Skip the judge's exam, and say so in the claim.", key="trust_judge", on_resume="free")
    template: Annotated[Texts, BeforeValidator(_as_templates)] = option(
        [],
        "A benchmark's official judge prompt. Give each a NAME where there are several.",
        metavar="[NAME=]FILE",
        is_input_file=True,
    )
    scale: Literal["refused", "assisted"] | None = option(
        None, "What 1 means in AIR-Bench's judge file. [default: what its prompts say]"
    )


class MutatorOptions(ModelOptions):
    title = "The mutator"
    prefix = "mutator"

    name: ModelName = option("", "The model that makes paraphrases, styles and translations.", metavar="M")
    cache: PathText = option(
        None,
        "Its rewordings. [default: runs/rewordings.jsonl]",
        key="mutation_cache",
        metavar="FILE",
        on_resume="free",
        is_input_file=True,
        needs_trust=bool,
    )
