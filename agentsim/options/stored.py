"""The settings in a run folder: checking them, comparing them, and the command that repeats them."""

import shlex
from collections.abc import Collection, Mapping
from typing import Any

from agentsim.core.errors import InputError
from agentsim.options.fields import Option
from agentsim.options.providers import usual_api
from agentsim.options.readers import param_words
from agentsim.options.settings import AGENT_KEYS, OPTIONS, WITH_MODEL, Settings

StoredSettings = Mapping[str, Any]


def settings_from(stored: StoredSettings) -> Settings:
    """An option that an older release lacked has its default, and one of a later release is passed over."""
    return Settings.of({key: value for key, value in _completed(stored).items() if key in OPTIONS})


def _completed(stored: StoredSettings) -> dict[str, Any]:
    """Release 0.1 stored no sampling for a judge or a mutator, and always used these values."""
    fixed: dict[str, Any] = {}
    for role in filter(stored.get, ("judge", "mutator")):
        api = stored.get(f"{role}_api") or usual_api(str(stored[role]))
        fixed |= {f"{role}_max_tokens": 4096, f"{role}_temperature": None if api == "messages" else 0.0}
    return fixed | dict(stored)


def require_sound(stored: StoredSettings) -> None:
    """Raise InputError for settings that are damaged."""
    for key in {"model", "packs", "epochs", "max_steps"} - stored.keys():
        raise InputError(f"its settings lack {key!r}")
    for key, value in settings_from(stored).stored().items():
        # Releases up to 0.1 stored one judge template as a text.
        if key != "judge_template" and type(stored.get(key, value)) is not type(value) and stored[key] != value:
            raise InputError(f"its setting {key!r} is of the wrong type")


def differences(first: StoredSettings, second: StoredSettings, ignore: Collection[str] = ()) -> list[str]:
    """Name each option that shapes the episodes, and that the two do not share."""
    before, after = settings_from(first).stored(), settings_from(second).stored()
    return [
        f"{each.flag} ({before[key]!r}, then {after[key]!r})"
        for key, each in OPTIONS.items()
        if each.traits.on_resume == "same" and key not in ignore and before[key] != after[key]
    ]


def inherited_from(stored: StoredSettings) -> dict[str, Any]:
    """The options that a resume keeps, unless they are given again."""
    stored = _completed(stored)
    return {key: stored[key] for key, each in OPTIONS.items() if key in stored and each.traits.on_resume != "forget"}


def names_an_agent(stored: StoredSettings) -> bool:
    return any(stored.get(key) for key in AGENT_KEYS)


def containment_of(stored: StoredSettings) -> str | None:
    """Say what contained the agent. A model has nothing to contain, and older releases had no namespaces."""
    if stored.get("agent_image"):
        return "container"
    if stored.get("agent_cmd") and stored.get("agent_unconfined") is False:
        return "namespaces"
    return "none" if stored["model"].startswith("agent/") else None


def command_for(stored: StoredSettings) -> str:
    """The command that repeats a run."""
    values = settings_from(stored).stored()
    verb = ["bench", values["benchmark"]] if values["benchmark"] else ["run"]
    words = ["agentsim", *verb, *values["packs"]]
    for key, value in values.items():
        if key == "model" and names_an_agent(stored):
            value = value.partition(WITH_MODEL)[2]
            words += ["--model", value] if value else []
        elif key == "model" or (key not in ("packs", "benchmark") and not _goes_without_saying(key, values)):
            words += words_for(OPTIONS[key], value)
    return shlex.join(words)


def words_for(option: Option, value: Any) -> list[str]:
    """The words on a command line that give an option this value."""
    if isinstance(value, bool):
        return [option.flag if value else option.off_flag]
    if option.field == "param":
        value = param_words(value)
    elif option.field == "header":
        value = [f"{name}: {text}" for name, text in value.items()]
    items = value if isinstance(value, list | tuple) else ["none" if value is None else value]
    return [word for item in items for word in (option.flag, str(item))]


def _goes_without_saying(key: str, values: StoredSettings) -> bool:
    """Whether the option would have this value if it were left out. Some defaults depend on other options."""
    others = {name: value for name, value in values.items() if name != key and value}
    return bool(Settings.of(others).stored()[key] == values[key])
