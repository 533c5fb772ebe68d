"""How an option is declared. One field gives its flag, its config key, its Python keyword and its stored name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.fields import FieldInfo

# `same`: it shapes the episodes, so a resume or a merge refuses a change.
# `free`: it may change. `forget`: it may change, and a resume does not inherit it.
OnResume = Literal["same", "free", "forget"]


@dataclass(frozen=True)
class Traits:
    """What an option's type does not say about it."""

    metavar: str = ""
    # Its name, where that is not the record's prefix and the field's name.
    key: str = ""
    # The flag that turns a switch off, where that is not `--no-NAME`.
    off: str = ""
    on_resume: OnResume = "same"
    # Whether `--help` shows it in the first group.
    common: bool = False
    # Whether it names a file to read, which a config file looks for beside itself.
    is_input_file: bool = False
    # What must be under test for it to apply: a model on a server, or a program.
    needs: Literal["", "server", "command"] = ""
    # What a run folder keeps in place of a value that may hold a secret.
    stored_as: Callable[[Any], Any] | None = None
    # Whether a value picks code to run or where a key goes, so that someone else's folder may not choose it.
    needs_trust: Callable[[Any], bool] = lambda _: False


def option(default: Any, description: str, **more: Any) -> Any:
    """Declare an option. `more` holds its `Traits`, and any constraints of pydantic's `Field`."""
    traits = {name: more.pop(name) for name in Traits.__dataclass_fields__ if name in more}
    info = Field(default, description=description, **more)
    info.metadata.append(Traits(**traits))
    return info


class Options(BaseModel):
    """A record of options that belong together."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    # The heading of their group in `--help`.
    title: ClassVar[str] = ""
    # Starts each option's name. The field `name` goes by the prefix alone, as `--judge` does.
    prefix: ClassVar[str] = ""


@dataclass(frozen=True)
class Option:
    """One option, under the name by which users know it."""

    key: str
    record: type[Options]
    field: str
    info: FieldInfo
    traits: Traits

    @property
    def flag(self) -> str:
        return flag_of(self.key)

    @property
    def off_flag(self) -> str:
        return self.traits.off or flag_of(f"no_{self.key}")

    @property
    def is_list(self) -> bool:
        return get_origin(self.info.annotation) is list

    @property
    def is_mapping(self) -> bool:
        return get_origin(self.info.annotation) is dict


def options_in(record: type[Options]) -> dict[str, Option]:
    found = {}
    for field, info in record.model_fields.items():
        traits = next(each for each in info.metadata if isinstance(each, Traits))
        words = [record.prefix] if field == "name" else [record.prefix, field]
        key = traits.key or "_".join(filter(None, words))
        found[key] = Option(key, record, field, info, traits)
    return found


def flag_of(key: str) -> str:
    return "--" + key.replace("_", "-")


def as_texts(value: Any) -> list[str]:
    """One value stands for a list of one."""
    if isinstance(value, list | tuple):
        return [str(item) for item in value]
    return [str(value)] if value else []


def _as_none(value: Any) -> Any:
    return None if isinstance(value, str) and value.casefold() in ("none", "null") else value


Texts = Annotated[list[str], BeforeValidator(as_texts)]
PathText = Annotated[str | None, BeforeValidator(lambda value: None if value is None else str(value))]
# A flag has no other way to say null.
OrNone = BeforeValidator(_as_none)
