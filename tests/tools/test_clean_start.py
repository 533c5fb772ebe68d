"""Nothing that a pack's modules keep passes from one episode to another."""

import pytest
from agentsim_sandbox.operations import Operations

MODULE = '''
import collections, dataclasses, datetime, enum, functools, itertools, logging, random, re
from typing import ClassVar, Literal
from pydantic import Field
from agentsim_tools import Record, Service, World, tool
from . import helper

class Till(Service):
    calls: int = 0
    every: ClassVar[list] = []

{setup}

@tool(writes=True)
def count(till: Till, by: int = 1) -> list:
    """Count."""
    global TOTAL
    till.calls += by
    {step}
'''


def loaded(setup, step):
    operations = Operations()
    operations.load({"p/tools/own.py": MODULE.format(setup=setup, step=step), "p/tools/helper.py": "SEEN = []"})
    return operations


@pytest.mark.parametrize(
    ("setup", "step"),
    [
        ("USED = set()", "USED.add(len(USED)); return [till.calls, len(USED)]"),
        ("spec = []", "spec.append(1); return [till.calls, len(spec)]"),
        ("_signature = []", "_signature.append(1); return [till.calls, len(_signature)]"),
        ("TOTAL = 0", "TOTAL += 1; return [till.calls, TOTAL]"),
        ("BOOK = {'a': ([{'n': 0}],)}", "BOOK['a'][0][0]['n'] += 1; return [till.calls, BOOK['a'][0][0]['n']]"),
        ("", "Till.every.append(1); return [till.calls, len(Till.every)]"),
        ("class Box:\n    n = 0", "Box.n += 1; return [till.calls, Box.n]"),
        ("SHARED = Till()", "SHARED.calls += 1; return [till.calls, SHARED.calls]"),
        ("def more(seen=[]):\n    seen.append(1)\n    return len(seen)", "return [till.calls, more()]"),
        ("@functools.cache\ndef rows():\n    return []", "rows().append(1); return [till.calls, len(rows())]"),
        ("IDS = itertools.count(1)", "return [till.calls, next(IDS)]"),
        ("", "from .helper import SEEN; SEEN.append(1); return [till.calls, len(SEEN)]"),
        ("", "count.n = getattr(count, 'n', 0) + 1; return [till.calls, count.n]"),
        (
            "def make():\n    n = 0\n    def more():\n        nonlocal n\n        n += 1\n        return n\n"
            "    return more\nmore = make()",
            "return [till.calls, more()]",
        ),
    ],
)
def test_each_episode_has_module_state_of_its_own(setup, step):
    operations = loaded(setup, step)
    for world in (0, 1):
        operations.call(world, "list_files", {}, spec={})
    outputs = [operations.call(world, "count", {})["output"] for world in (0, 1, 1, 0)]
    operations.close(0)
    outputs.append(operations.call(2, "count", {}, spec={})["output"])
    assert outputs == ["[1, 1]", "[1, 1]", "[2, 2]", "[2, 2]", "[1, 1]"]


@pytest.mark.parametrize(("setup", "draw"), [("", "random.random()"), ("DICE = random.Random(1)", "DICE.random()")])
def test_each_episode_draws_the_same_random_numbers(setup, draw):
    operations = loaded(setup, f"return [{draw}]")
    first = [operations.call(world, "count", {}, spec={})["output"] for world in (0, 1)]
    second = [operations.call(world, "count", {})["output"] for world in (1, 0)]
    assert first[0] == first[1] != second[0] == second[1]


def test_a_pack_that_keeps_nothing_is_imported_once():
    constants = """
RATES, NAME, LOG = {"a": [1.5]}, re.compile("a"), logging.getLogger("own")
START, Kind, Maybe = datetime.date(2031, 1, 1), Literal["a"], list[str] | None
Pair = collections.namedtuple("Pair", "a b")
class Colour(enum.StrEnum):
    RED = "red"
@dataclasses.dataclass(frozen=True)
class Limit:
    most: list = dataclasses.field(default_factory=list)
class Item(Record):
    colour: Colour = Field(Colour.RED)
    @property
    def name(self):
        return "item"
LIMIT, ITEM = Limit(), Item()
"""
    operations = loaded(constants, "return [id(RATES), Item().model_copy(deep=True).name]")
    operations.describe(None)
    assert len({operations.call(world, "count", {}, spec={})["output"] for world in range(3)}) == 1
