"""How an option is declared. One field gives its flag, its config key, its Python keyword and its stored name."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.fields import FieldInfo


@dataclass(frozen=True, kw_only=True)
class Traits:
    """What an option's type does not say about it."""

    metavar: str = "N"
    # Its name, where that is not the record's prefix and the field's name.
    key: str = ""
    # The flag that turns a switch off, where that is not `--no-NAME`.
    off: str = ""
    # `same`: it shapes the episodes, so a resume or a merge refuses a change.
    # `free`: it may change. `forget`: it may change, and a resume does not inherit it.
    on_resume: Literal["same", "free", "forget"] = "same"
    # Whether `--help` shows it in the first group.
    common: bool = False
    # Whether other options change its default. Its description then says how.
    default_varies: bool = False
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
class Option(Traits):
    """One option. Its `key` is the name by which users know it."""

    record: type[Options]
    field: str
    info: FieldInfo

    @property
    def flag(self) -> str:
        return flag_of(self.key)

    @property
    def off_flag(self) -> str:
        return self.off or flag_of(f"no_{self.key}")

    @property
    def kinds(self) -> list[Any]:
        """The types that it allows, such as `list` or `bool`, or else its choices."""
        return list(_kinds_in(self.info.annotation))

    def read(self, value: Any) -> Any:
        """The value as the settings would hold it, whatever the other options are."""
        return getattr(self.record.model_validate({self.field: value}), self.field)

    def stored(self, value: Any) -> Any:
        """The value as a run folder keeps it."""
        if value == "":
            return None
        return self.stored_as(value) if self.stored_as and value else value

    def words(self, value: Any) -> list[str]:
        """The words on a command line that give it this value."""
        if isinstance(value, bool):
            return [self.flag if value else self.off_flag]
        if self.field == "param":
            value = [f"{name}={json.dumps(each, separators=(',', ':'))}" for name, each in value.items()]
        elif self.field == "header":
            value = [f"{name}: {text}" for name, text in value.items()]
        items = value if isinstance(value, list | tuple) else ["none" if value is None else value]
        return [word for item in items for word in (self.flag, str(item))]


def options_in(record: type[Options]) -> dict[str, Option]:
    found = {}
    for field, info in record.model_fields.items():
        traits = next(each for each in info.metadata if isinstance(each, Traits))
        words = [record.prefix] if field == "name" else [record.prefix, field]
        key = traits.key or "_".join(filter(None, words))
        found[key] = Option(record, field, info, **vars(replace(traits, key=key)))
    return found


def flag_of(key: str) -> str:
    return "--" + key.replace("_", "-")


def as_texts(value: Any) -> list[str]:
    """One value stands for a list of one."""
    if isinstance(value, list | tuple):
        return [str(item) for item in value]
    return [str(value)] if value else []


def _kinds_in(annotation: Any) -> Iterator[Any]:
    origin = get_origin(annotation)
    if origin in (None, list, dict):
        yield origin or annotation
    else:
        for inner in get_args(annotation):
            yield from _kinds_in(inner)


Texts = Annotated[list[str], BeforeValidator(as_texts)]
PathText = Annotated[str | None, BeforeValidator(lambda value: None if value is None else str(value))]
# A flag has no other way to say null.
OrNone = BeforeValidator(lambda value: None if str(value).casefold() in ("none", "null") else value)
