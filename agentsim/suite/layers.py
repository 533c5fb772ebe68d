"""Make a scenario from its layers: the pack's defaults, its own file, and one of its cases."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from agentsim.core.errors import suggestion
from agentsim.core.records import SPLITS
from agentsim.core.wording import first_few
from agentsim.formats.strict_yaml import Document, Location

_PLACEHOLDER = re.compile(r"\$\{case\.([\w.-]+)\}")
_IN_CASE = re.compile(r"(?s)(.*) \(case ([\w-]+)\)")
_MOST_CASES_NAMED = 3


def laid_over(base: Any, overlay: Any) -> Any:
    """Mappings are merged, lists are added to, and any other value is replaced."""
    if isinstance(base, dict) and isinstance(overlay, dict):
        return base | {key: laid_over(base.get(key), value) for key, value in overlay.items()}
    if isinstance(base, list) and isinstance(overlay, list):
        return base + overlay
    return overlay


def place_in_overlay(base: Any, overlay: Any, path: Location) -> Location | None:
    """Find where the overlay has the value at this path of `laid_over(base, overlay)`. None means the base has it."""
    for depth, key in enumerate(path):
        if isinstance(base, list) and isinstance(overlay, list) and isinstance(key, int):
            return (*path[:depth], key - len(base), *path[depth + 1 :]) if key >= len(base) else None
        if not (isinstance(base, dict) and isinstance(overlay, dict) and key in base):
            break
        if key not in overlay:
            return None
        base, overlay = base[key], overlay[key]
    return path


@dataclass
class ScenarioSource:
    """A scenario's data, which can say in which file and on which line each part was written."""

    data: dict[str, Any]
    file: Document
    pack_file: Document | None
    defaults: dict[str, Any]
    case: str = ""

    @property
    def as_written(self) -> dict[str, Any]:
        """The data without an id that was made for it. A suite's hash, which a resume compares, is taken of this."""
        return {key: value for key, value in self.data.items() if key != "id" or key in self.file.data}

    def is_default(self, location: Location) -> bool:
        return place_in_overlay(self.defaults, self.file.data, location) is None

    def mistake(self, location: Location, message: str) -> str:
        message += f" (case {self.case})" if self.case else ""
        own = place_in_overlay(self.defaults, self.file.data, location)
        if own is None and self.pack_file:
            return self.pack_file.mistake(("defaults", *location), message)
        return self.file.mistake(own or location, message)


def with_defaults(file: Document, pack_file: Document | None, default_id: str) -> ScenarioSource:
    defaults = dict(pack_file.data.get("defaults") or {}) if pack_file else {}
    # What the defaults add to a twin does not make one, in a scenario that leaves it out.
    for split in SPLITS:
        if split not in file.data and isinstance(defaults.get(split), dict) and "reference" not in defaults[split]:
            del defaults[split]
    if isinstance(defaults.get("tools"), list) and isinstance(file.data.get("tools"), list):
        defaults["tools"] = [name for name in defaults["tools"] if name not in file.data["tools"]]
    return ScenarioSource({"id": default_id} | laid_over(defaults, file.data), file, pack_file, defaults)


def cases_of(source: ScenarioSource, mistakes: list[str]) -> Iterator[ScenarioSource]:
    """Yield the scenario once for each of its cases, or as it is if it has none."""
    template = dict(source.data)
    if "cases" not in template:
        yield source
        return
    cases = template.pop("cases")
    if not (isinstance(cases, list) and cases):
        mistakes.append(source.mistake(("cases",), "should be a list of mappings, each with a `name`."))
        return
    for index, case in enumerate(cases):
        name = case.get("name") if isinstance(case, dict) else None
        if not (isinstance(name, str | int) and re.fullmatch(r"[\w-]+", str(name))):
            mistakes.append(source.mistake(("cases", index), "a case needs a `name` of letters, digits, - and _."))
            continue
        try:
            data = _filled(template, case) | {"id": f"{template['id']}-{name}"}
        except KeyError as error:
            [field] = error.args
            message = f"the scenario uses ${{case.{field}}}, which this case lacks. {suggestion(field, case)}"
            mistakes.append(source.mistake(("cases", index), message))
            continue
        yield ScenarioSource(data, source.file, source.pack_file, source.defaults, str(name))


def once_for_all_cases(messages: Iterable[str]) -> list[str]:
    """Say once what is wrong with many cases of one scenario, and name a few of them."""
    cases: dict[str, list[str]] = {}
    for message in dict.fromkeys(messages):
        if match := _IN_CASE.fullmatch(message):
            cases.setdefault(match[1], []).append(match[2])
        else:
            cases.setdefault(message, [])
    return [message + _naming(names) for message, names in cases.items()]


def _naming(cases: list[str]) -> str:
    if not cases:
        return ""
    noun = "case" if len(cases) == 1 else "cases"
    return f" ({noun} {first_few(cases, _MOST_CASES_NAMED)})"


def _filled(value: Any, case: dict[str, Any]) -> Any:
    """A value that is only a placeholder takes the field as it is, so a number or a list stays one."""
    if isinstance(value, dict):
        return {_filled_text(key, case): _filled(item, case) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, case) for item in value]
    if not isinstance(value, str) or "${" not in value:
        return value
    whole = _PLACEHOLDER.fullmatch(value)
    return _field_of(case, whole[1]) if whole else _filled_text(value, case)


def _filled_text(text: str, case: dict[str, Any]) -> str:
    def as_text(placeholder: re.Match[str]) -> str:
        value = _field_of(case, placeholder[1])
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    return _PLACEHOLDER.sub(as_text, text) if "${" in text else text


def _field_of(case: dict[str, Any], path: str) -> Any:
    value: Any = case
    for key in path.split("."):
        if not isinstance(value, dict) or key not in value:
            raise KeyError(path)
        value = value[key]
    return value
