"""The settings in a run folder: checking them, comparing them, and the command that repeats them."""

import shlex
from collections.abc import Collection, Mapping
from typing import Any

from agentsim.core.errors import InputError
from agentsim.core.secrets import url_as_stored
from agentsim.options.providers import usual_api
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
    if stored.get("agent_url") and isinstance(name := stored.get("model"), str):
        # Older releases kept a key in a service's name.
        host, slash, path = name.removeprefix("agent/").partition("/")
        stored = {**stored, "model": name_of_service(host, slash + path)}
    return fixed | dict(stored)


def name_of_service(host: str | None, path: str) -> str:
    """The name has no port and no key, since a service may come back with others when a run is resumed."""
    return f"agent/{host}{url_as_stored(path).rstrip('/')}"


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
        if each.on_resume == "same" and key not in ignore and before[key] != after[key]
    ]


def inherited_from(stored: StoredSettings) -> dict[str, Any]:
    """The options that a resume keeps, unless they are given again."""
    stored = _completed(stored)
    return {key: stored[key] for key, each in OPTIONS.items() if key in stored and each.on_resume != "forget"}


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
    """The command that repeats a run. It leaves out each option that would have its value anyway."""
    values = settings_from(stored).stored()
    implied = Settings.of({key: value for key, value in values.items() if not OPTIONS[key].default_varies})
    benchmark = values.pop("benchmark")
    words = ["agentsim", *(["bench", benchmark] if benchmark else ["run"]), *values.pop("packs")]
    for key, value in values.items():
        option = OPTIONS[key]
        default = implied.value_of(key) if option.default_varies else option.info.default
        if key == "model" and names_an_agent(stored):
            agents_model = value.partition(WITH_MODEL)[2]
            words += option.words(agents_model) if agents_model else []
        elif key == "model" or value != option.stored(default):
            words += option.words(value)
    return shlex.join(words)
