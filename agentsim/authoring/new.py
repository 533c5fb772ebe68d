"""Write the first files of a pack, a tool or a scenario. Nothing that exists is overwritten."""

import json
import keyword
import re
from pathlib import Path
from string import Template

from agentsim.authoring.mirror.literals import snake_case
from agentsim.core.errors import InputError
from agentsim.suite.schema import json_schema

_STARTERS = Path(__file__).with_name("starters")


def new_pack(folder: Path) -> list[Path]:
    if folder.is_dir() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise InputError(f"{folder} is not empty. Add to it with `agentsim new tool` or `agentsim new scenario`.")
    made = [write_new(folder / "pack.yaml", _starter("pack.yaml")), *new_scenario("customer-list", folder)]
    (folder / "tools").mkdir(exist_ok=True)
    return made


def new_tool(name: str, folder: Path) -> list[Path]:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) or keyword.iskeyword(name) or name == "tool":
        raise InputError(f"{name!r} cannot name a tool. Use lower-case letters, digits and _, such as close_ticket.")
    if not folder.is_dir():
        raise InputError(f"There is no pack at {folder}. Start one with: agentsim new pack {folder}")
    service = "".join(word.capitalize() for word in name.split("_")) + "Desk"
    text = Template(_starter("tool.py")).substitute(service=service, key=snake_case(service), name=name)
    return [write_new(folder / "tools" / f"{name}.py", text)]


def new_scenario(name: str, folder: Path, text: str = "") -> list[Path]:
    if not re.fullmatch(r"\w[\w-]{0,99}", name):
        raise InputError(f"{name!r} cannot name a scenario. Use letters, digits, - and _.")
    if taken := [path for path in folder.rglob("*.y*ml") if path.stem.casefold() == name.casefold()]:
        raise InputError(f"{taken[0]} already exists. Choose another name.")
    made = [write_new(folder / "scenarios" / f"{name}.yaml", text or _starter("scenario.yaml"))]
    schema = folder / "scenario.schema.json"
    return made if schema.exists() else [*made, write_new(schema, json.dumps(json_schema(), indent=1) + "\n")]


def _starter(name: str) -> str:
    return (_STARTERS / f"{name}.txt").read_text(encoding="utf-8")


def write_new(path: Path, text: str) -> Path:
    if path.exists():
        raise InputError(f"{path} already exists. Choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
