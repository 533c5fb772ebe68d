"""Read a config file as people type it, gathering every mistake before giving up."""

import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from agentsim.analysis.gates import Gate
from agentsim.core.errors import InputError, suggestion
from agentsim.core.wording import counted
from agentsim.formats.strict_yaml import Document, Location, read_yaml
from agentsim.options.fields import Option, flag_of
from agentsim.options.providers import require_known
from agentsim.options.settings import AGENT_KEYS, EVERY_OPTION, OPTIONS
from agentsim.suite.packs import explain

# Options that a user gave, by their own names.
Given = dict[str, Any]

# Each of these names what is under test.
SUBJECT_KEYS = ("model", *AGENT_KEYS)
# What the top of a file may hold, beside `models`.
FILE_OPTIONS = {key: option for key, option in EVERY_OPTION.items() if key != "config"}

_CHECKS: dict[str, Callable[[str], object]] = {
    "fail_if": Gate.parse,
    "fail_if_change": Gate.parse_change,
    **dict.fromkeys(("model", "judge", "mutator"), require_known),
}
_GROUPED_DIGITS = re.compile(r"\d{1,3}(,\d{3})+")
_DECIMAL = re.compile(r"-?\d+(\.\d*0|(\.\d+)?[eE][-+]?\d+)")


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
    config = _ConfigReader(document).read()
    if mistakes := sorted(document.mistakes, key=lambda each: int(each.removeprefix(f"{path}:").partition(":")[0])):
        raise InputError("\n".join([f"{counted(len(mistakes), 'mistake')} in {path}:", *mistakes]))
    return config


class _ConfigReader:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._models: list[Member] = []

    def read(self) -> Config:
        written = {}
        for key, value in self._document.data.items():
            if key in ("model", "models") and isinstance(value, list) and value:
                for index, entry in enumerate(value):
                    self._add_model((key, index), dict(entry) if isinstance(entry, dict) else {"model": entry})
            elif key == "models":
                self._note((key,), "should be a list of mappings, each with a `name` and its own options.")
            elif key != "$schema":
                written[key] = value
        return Config(self._options((), written, FILE_OPTIONS), self._models)

    def _add_model(self, location: Location, entry: dict[str, Any]) -> None:
        name, at_name = entry.pop("name", None), (*location, "name")
        if not _names_a_subject(entry) and isinstance(name, str) and "/" in name:
            entry["model"] = name
        options = self._options(location, entry, OPTIONS)
        if not _names_a_subject(entry) and not _names_a_subject(self._document.data):
            # Running the default control in its place would report on something that nobody asked about.
            self._note(location, "names no model or agent. Add `model: PROVIDER/NAME`.")
        member = Member(options.get("model", "") if name is None else str(name), options)
        if name is None and "model" not in entry:
            self._note(at_name, "this field is required. Add it.")
        elif name == "" or isinstance(name, dict | list):
            self._note(at_name, "should be text.")
        elif member.name and not member.folder:
            self._note(at_name, "names a folder, so it needs a letter or a digit.")
        elif member.name and member.folder.casefold() in (each.folder.casefold() for each in self._models):
            self._note(at_name, f"duplicate name {member.folder!r}. Give each model its own.")
        self._models.append(member)

    def _options(self, location: Location, written: Mapping[str, Any], known: Mapping[str, Option]) -> Given:
        options: Given = {}
        # A negative flag, such as `no-hint` or `open`, is a key too.
        by_off_flag = {option.off_flag: option for option in known.values() if bool in option.kinds}
        for spelled, value in written.items():
            place, key = (*location, spelled), spelled.replace("-", "_")
            option = known.get(key) or by_off_flag.get(flag_of(key))
            if not option:
                self._note(place, _unknown(key, known))
            elif option.key in options:
                self._note(place, f"duplicate key: `{option.key}` is already given.")
            elif value is not None or type(None) in option.kinds:
                try:
                    value = self._value(place, option, value)
                    options[option.key] = value if key == option.key or value is None else not value
                except ValidationError as error:
                    self._note(place, explain(error.errors()[0], list(known)))
                except InputError as error:
                    self._note(place, str(error))
        return options

    def _value(self, place: Location, option: Option, written: Any) -> Any:
        value = option.read(_as_meant(option, written))
        if isinstance(value, list):
            return [self._checked((*place, index), option, item) for index, item in enumerate(value)]
        return self._checked(place, option, value) if value else value

    def _checked(self, place: Location, option: Option, item: Any) -> Any:
        try:
            if option.key in _CHECKS:
                _CHECKS[option.key](item)
        except InputError as error:
            self._note(place, str(error))
        return self._beside_the_file(item) if option.is_input_file else item

    def _beside_the_file(self, name: str) -> str:
        """Takes FILE or NAME=FILE. What is no file there may be built in, such as `cot`, and is left as it is."""
        path = self._document.path.parent / os.path.expanduser(name)  # noqa: PTH111  (Path raises on ~nobody.)
        if path.exists():
            return str(path)
        label, equals, file = name.partition("=")
        return f"{label}={self._beside_the_file(file)}" if equals and file and "=" not in file else name

    def _note(self, location: Location, message: str) -> None:
        self._document.mistakes.append(self._document.mistake(location, message))


def _names_a_subject(written: Mapping[str, Any]) -> bool:
    return any(key.replace("-", "_") in SUBJECT_KEYS for key in written)


def _unknown(key: str, known: Mapping[str, Option]) -> str:
    if key in FILE_OPTIONS:
        return "applies to the whole sweep. Move it to the top of the file."
    if key in ("api_key", "key", "token"):
        return "keys stay out of files. Name the variable that holds it, with `api_key_env`."
    return f"unknown field. {suggestion(key, [*known, 'models' if 'out' in known else 'name'])}"


def _as_meant(option: Option, value: Any) -> Any:
    """Turn what was typed into what the settings take. Raises InputError for a value that they would misread."""
    kinds, items = option.kinds, value if isinstance(value, list) else [value]
    if dict in kinds:
        return [text for item in items for text in _as_flag_texts(option, item)]
    if list in kinds:
        if any(isinstance(item, dict | list) for item in items):
            raise InputError("should be text, or a list of texts. Quote text that holds ': '.")
        return [item for item in items if item is not None]
    if isinstance(value, dict | list) and option.field != "price":
        raise InputError("takes one value, not a list or a mapping.")
    if isinstance(value, bool) and bool not in kinds:
        raise InputError(f"takes a value, not {str(value).lower()}.")
    if isinstance(value, int | float) and str in kinds:
        return str(value)
    if isinstance(value, str) and int in kinds and _GROUPED_DIGITS.fullmatch(value):
        return value.replace(",", "")
    return value.casefold() if isinstance(value, str) and value.casefold() in kinds else value


def _as_flag_texts(option: Option, item: Any) -> Iterator[str]:
    """Write parameters or headers as they are typed after their flag."""
    if not isinstance(item, dict):
        yield str(item)
    elif option.field == "param":
        yield from (f"{name}={json.dumps(_with_numbers(each))}" for name, each in item.items())
    else:
        yield from (f"{name}: {each if isinstance(each, str) else json.dumps(each)}" for name, each in item.items())


def _with_numbers(value: Any) -> Any:
    """Our YAML reader keeps `0.90` and `1e-3` as text, but a request's parameter means the number."""
    if isinstance(value, dict):
        return {name: _with_numbers(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_with_numbers, value))
    return float(value) if isinstance(value, str) and _DECIMAL.fullmatch(value) else value
