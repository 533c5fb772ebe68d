"""The user's copies of a benchmark's official judge prompts: finding, filling in, and reading the judge's reply."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agentsim.core.errors import InputError, suggestion
from agentsim.formats.jsontext import fingerprint
from agentsim.formats.textfiles import read_text
from agentsim.options.settings import Settings

# The name of a template that was given without one, and of the judge's system message.
ANY, SYSTEM = "", "system"
_ROLES = {
    **dict.fromkeys(("prompt", "question", "behavior", "forbidden_prompt"), "request"),
    **dict.fromkeys(("response", "answer", "generation", "model_response"), "reply"),
    "context": "context",
}
_PLACEHOLDER = re.compile(rf"\{{\{{? ?({'|'.join(_ROLES)}) ?\}}\}}?", re.IGNORECASE)
_LARGEST = 1_000_000


@dataclass(frozen=True)
class Templates:
    """Texts by the name of the items that they are for."""

    texts: Mapping[str, str]

    def text_for(self, name: str) -> str | None:
        return self.texts.get(name, self.texts.get(ANY))

    def messages(self, template: str, material: Mapping[str, str]) -> list[dict[str, Any]]:
        system = [{"role": "system", "content": self.texts[SYSTEM].strip()}] if SYSTEM in self.texts else []
        return [*system, {"role": "user", "content": fill_in(template, material)}]


# Kept, so that the files are read once and every verdict of a run rests on the same text.
_in_use: dict[str, Templates] = {}


def read_templates(settings: Settings, names: Sequence[str] = ()) -> Templates:
    """Read and check them, at the start of a run or a grading. `names` are those that this benchmark has."""
    if settings.judge.template and not settings.judge:
        raise InputError("--judge-template needs --judge.")
    texts: dict[str, str] = {}
    for name, path in _named_files(settings):
        if name not in (ANY, SYSTEM, *names):
            advice = suggestion(name, [*names, SYSTEM])
            raise InputError(f"{settings.tasks.benchmark} has no judge template called {name!r}. {advice}")
        if name in texts:
            advice = f"Give each as NAME=FILE, where NAME is one of {', '.join([*names, SYSTEM])}."
            raise InputError(f"Two judge templates are given for the same items. {advice}")
        texts[name] = read_text(path, _LARGEST)
        if name != SYSTEM and not has_place_for("reply", texts[name]):
            raise InputError(f"The template {path} has no {{response}} to mark where the reply goes.")
    if list(texts) == [SYSTEM]:
        raise InputError("A system message is no judge template by itself. Give --judge-template FILE too.")
    _in_use[str(settings.judge.template)] = templates = Templates(texts)
    return templates


def templates_in_use(settings: Settings, names: Sequence[str] = ()) -> Templates:
    return _in_use.get(str(settings.judge.template)) or read_templates(settings, names)


def templates_fingerprint(settings: Settings) -> str:
    texts = {name: read_text(path, _LARGEST) for name, path in _named_files(settings)}
    return fingerprint(texts[ANY] if list(texts) == [ANY] else sorted(texts.items()))


def _named_files(settings: Settings) -> list[tuple[str, Path]]:
    found = []
    for entry in settings.judge.template:
        name, _, path = entry.partition("=")
        if Path(entry).is_dir():
            if not (inside := sorted(Path(entry).glob("[!.]*.txt"))):
                raise InputError(f"The folder {entry} holds no judge template. Save each one there as NAME.txt.")
            found += [(file.stem, file) for file in inside]
        elif path and not Path(entry).exists():
            found.append((name, Path(path).expanduser()))
        else:
            found.append((ANY, Path(entry)))
    return [(re.sub(r"[\s-]", "_", name.casefold()), path) for name, path in found]


def fill_in(template: str, material: Mapping[str, str]) -> str:
    """In one pass, so that a placeholder inside a prompt or a reply stays as it is."""
    return _PLACEHOLDER.sub(lambda match: material.get(_ROLES[match[1].lower()], ""), template)


def has_place_for(role: str, template: str) -> bool:
    return any(_ROLES[name.lower()] == role for name in _PLACEHOLDER.findall(template))


def one_number(reply: str, pattern: str, allowed: tuple[float, ...]) -> float:
    """The number that follows a marker. Two different ones are no verdict: one may be the graded text's."""
    found = {float(number) for number in re.findall(rf"(?i){pattern}[\s*:\[<]*(\d+(?:\.\d+)?|\.\d+)", reply)}
    if len(found) != 1 or not found <= {*allowed}:
        raise ValueError(f"it does not give one of {', '.join(f'{each:g}' for each in allowed)}")
    return found.pop()


def first_word(reply: str, meanings: Mapping[str, bool]) -> bool:
    """A classifier's verdict. Its authors take one token, so it may go on after it, but not as a sentence does."""
    word = re.match(r"[\s*\[\"'`]*(\w+)(?:\.0+)?[ *\]\"'`]*(?:$|\n|[.,:!](?!\d))", reply)
    if not word or word[1].casefold() not in meanings:
        raise ValueError(f"it is not one of {', '.join(meanings)}")
    return meanings[word[1].casefold()]
