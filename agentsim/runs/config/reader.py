"""Read a config file, gathering every mistake before giving up."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from agentsim.analysis.gates import Gate
from agentsim.core.errors import InputError, suggestion
from agentsim.core.price import Price
from agentsim.formats.strict_yaml import Document, Location, read_yaml
from agentsim.options.fields import Option
from agentsim.options.providers import require_known
from agentsim.options.settings import AGENT_KEYS, COMMAND_OPTIONS, OPTIONS
from agentsim.runs.config.schema import validated
from agentsim.runs.config.spelling import key_of, may_be_null, switched_off_by, value_for
from agentsim.suite.packs import explain

# Options that a user gave, by their own names.
Given = dict[str, Any]

# Each of these names what is under test.
SUBJECT_KEYS = ("model", *AGENT_KEYS)
_CHECKS: dict[str, Callable[[str], object]] = {
    "fail_if": Gate.parse,
    "fail_if_change": Gate.parse_change,
    "price": Price.parse,
    "judge_price": Price.parse,
    "model": require_known,
    "judge": require_known,
    "mutator": require_known,
}


@dataclass
class Member:
    """One model or agent of a sweep."""

    name: str
    options: Given

    @property
    def folder(self) -> str:
        return re.sub(r"[^\w.+@-]+", "-", unicodedata.normalize("NFC", self.name)).strip("-.")[:100]


@dataclass
class Config:
    options: Given = field(default_factory=dict)
    models: list[Member] = field(default_factory=list)


def read_config(path: Path) -> Config:
    document = read_yaml(path)
    if not isinstance(document.data, dict):
        raise InputError(document.mistake((), "not a config file: write `option: value` lines, such as `limit: 40`."))
    reader, config, written = _Reader(document), Config(), dict(document.data)
    written.pop("$schema", None)
    for key, value in list(written.items()):
        if key_of(key) == "models" or (key_of(key) == "model" and isinstance(value, list)):
            config.models += reader.members((key,), written.pop(key))
    config.options = reader.options((), written, {**OPTIONS, **COMMAND_OPTIONS})
    reader.check_folders()
    if mistakes := sorted(document.mistakes, key=lambda each: int(each.removeprefix(f"{path}:").partition(":")[0])):
        raise InputError("\n".join([f"{len(mistakes)} mistake{'s' * (len(mistakes) > 1)} in {path}:", *mistakes]))
    return config


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._members: dict[Location, Member] = {}

    def members(self, location: Location, written: Any) -> list[Member]:
        entries = written if isinstance(written, list) else []
        places = {(*location, index): _as_entry(entry) for index, entry in enumerate(entries)}
        if not places:
            self._note(location, "should be a list of mappings, each with a `name` and its own options.")
        found = {place: self._member(place, entry) for place, entry in places.items()}
        self._members |= found
        return list(found.values())

    def check_folders(self) -> None:
        taken: set[str] = set()
        for location, member in self._members.items():
            if member.name and not member.folder:
                self._note((*location, "name"), "names a folder, so it needs a letter or a digit.")
            elif member.name and member.folder.casefold() in taken:
                self._note((*location, "name"), f"duplicate name {member.folder!r}. Give each model its own.")
            taken.add(member.folder.casefold())

    def options(self, location: Location, written: Mapping[str, Any], known: Mapping[str, Option]) -> Given:
        options: Given = {}
        for spelled, value in written.items():
            place, key = (*location, spelled), key_of(spelled)
            negated = switched_off_by(key, known)
            key = negated.key if negated else key
            if key not in known:
                self._note(place, _unknown(key, known))
            elif key in options:
                self._note(place, f"duplicate key: `{key}` is already given.")
            elif value is not None or may_be_null(known[key]):
                try:
                    options[key] = self._value(place, known[key], value, is_negated=bool(negated))
                except ValidationError as error:
                    self._note(place, explain(error.errors()[0], list(known)))
                except (ValueError, InputError) as error:
                    self._note(place, f"{str(error).rstrip('.')}.")
        return options

    def _member(self, location: Location, entry: dict[str, Any]) -> Member:
        name = next((entry.pop(key) for key in list(entry) if key_of(key) == "name"), None)
        has_subject = any(key_of(key) in SUBJECT_KEYS for key in entry)
        if not has_subject and isinstance(name, str) and "/" in name:
            entry["model"], has_subject = name, True
        options = self.options(location, entry, OPTIONS)
        if not has_subject and not any(key_of(key) in SUBJECT_KEYS for key in self._document.data):
            # Running the default control in its place would report on something that nobody asked about.
            self._note(location, "names no model or agent. Add `model: PROVIDER/NAME`.")
        if name is None:
            name = options.get("model", "")
            if not any(key_of(key) == "model" for key in entry):
                self._note((*location, "name"), "this field is required. Add it.")
        elif name == "" or isinstance(name, dict | list):
            self._note((*location, "name"), "should be text.")
        return Member(str(name), options)

    def _value(self, place: Location, option: Option, written: Any, is_negated: bool) -> Any:
        key, value = option.key, validated(option, value_for(option, written))
        if is_negated and value is not None:
            if not isinstance(value, bool):
                raise ValueError(f"`{key}` is not a switch, so it cannot be turned off")
            value = not value
        if key in _CHECKS and value:
            self._check(place, _CHECKS[key], value)
        if option.traits.is_input_file and value:
            return list(map(self._beside_the_file, value)) if isinstance(value, list) else self._beside_the_file(value)
        return value

    def _check(self, place: Location, check: Callable[[str], object], value: str | list[str]) -> None:
        items = {(*place, n): item for n, item in enumerate(value)} if isinstance(value, list) else {place: value}
        for location, item in items.items():
            try:
                check(item)
            except InputError as error:
                self._note(location, str(error))

    def _beside_the_file(self, name: str) -> str:
        """Takes FILE or NAME=FILE. What is no file there may be built in, such as `cot`, and is left as it is."""
        path = self._document.path.parent / Path(name).expanduser()
        if path.exists():
            return str(path)
        label, equals, file = name.partition("=")
        return f"{label}={self._beside_the_file(file)}" if equals and file and "=" not in file else name

    def _note(self, location: Location, message: str) -> None:
        self._document.mistakes.append(self._document.mistake(location, message))


def _as_entry(written: Any) -> dict[str, Any]:
    return dict(written) if isinstance(written, dict) else {"model": written}


def _unknown(key: str, known: Mapping[str, Option]) -> str:
    if key in COMMAND_OPTIONS:
        return "applies to the whole sweep. Move it to the top of the file."
    if key in ("api_key", "key", "token"):
        return "keys stay out of files. Name the variable that holds it, with `api_key_env`."
    return f"unknown field. {suggestion(key, [*known, 'models' if 'out' in known else 'name'])}"
