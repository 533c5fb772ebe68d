"""Tools in ordinary Python, as a model is shown them and as `agentsim call` runs them."""

import json
from typing import Annotated, Literal

import pytest
from agentsim_tools import World, tool
from pydantic import BaseModel, Field

from agentsim.environments.arguments import as_meant
from agentsim.environments.docstrings import spec_of
from tests.support.commands import agentsim, write

PROCESS = ("--sandbox", "process")
LOCKERS = '''
from __future__ import annotations
from typing import TYPE_CHECKING
from agentsim_tools import Service, ToolError, tool

if TYPE_CHECKING:
    from collections.abc import Sequence
    from agentsim_tools import World
    from elsewhere import Receipt

class Lockers(Service):
    open: dict[str, bool] = {"7": False}

@tool(effects=["locker_opened"])
def open_lockers(lockers: Lockers, world: World, numbers: Sequence[int]) -> Receipt:
    """Open lockers."""
    for number in map(str, numbers):
        if number not in lockers.open:
            raise ToolError("There is no such locker.")
        lockers.open[number] = True
        world.record("locker_opened", number=number)
    return "Open."
'''


def result_of(chosen, **arguments):
    return chosen.call(World(), as_meant(arguments, chosen.spec["parameters"])).output


def test_a_field_as_a_default_gives_its_value_its_limits_and_its_description():
    @tool
    def find_rooms(
        town: str = Field(description="Where."),
        nights: int = Field(2, le=14),
        from_: list[str] = Field(default_factory=list, alias="from"),
    ) -> str:
        """Look for rooms."""
        return f"{nights} {town} {from_}"

    schema = spec_of(find_rooms.spec)["parameters"]
    assert schema["required"] == ["town"] and schema["properties"]["town"]["description"] == "Where."
    assert result_of(find_rooms, town="Eastmere", nights="") == "2 Eastmere []"
    assert result_of(find_rooms, town="Eastmere", **{"from": "Ann"}) == "2 Eastmere ['Ann']"
    assert result_of(find_rooms, town="Eastmere", nights=15).startswith("Invalid arguments. nights")


@pytest.mark.parametrize(
    "entries",
    [
        "Args:\n    amount (int): In cents,\n        not dollars.\n\nRaises:\n    ToolError: If it is lost.",
        "Arguments:\n  amount: In cents, not dollars.",
        "Parameters\n----------\namount : int, optional\n    In cents, not dollars.\n\nNotes\n-----",
        ":param amount: In cents,\n    not dollars.\n:type amount: int",
        "@param amount: In cents, not dollars.",
    ],
)
def test_each_docstring_style_gives_its_notes_and_loses_no_other_text(entries):
    def top_up(amount: int) -> str: ...

    top_up.__doc__ = f"Top up the card.\n\n{entries}\n\nAsk its owner first."
    spec = spec_of(tool(top_up).spec)
    assert spec["parameters"]["properties"]["amount"]["description"].startswith("In cents, not dollars.")
    assert json.dumps(spec).count("Ask its owner first.") == 1
    assert spec["description"].replace(" Notes", "").removesuffix(" Ask its owner first.") == "Top up the card."


class Card(BaseModel):
    kind: Literal["card"]
    last_digits: str


class Voucher(BaseModel):
    kind: Literal["voucher"]
    serial: str
    owner: str | None = None


def test_a_union_of_models_is_shown_whole_and_null_is_kept_where_it_means_something():
    @tool
    def settle(method: Annotated[Card | Voucher, Field(discriminator="kind")], tip: int | None = 5, n: int = 1) -> list:
        """Settle the tab."""
        return [method.model_dump(exclude_unset=True), tip, n]

    shown = json.dumps(settle.spec["parameters"])
    assert "$" not in shown and "last_digits" in shown and "serial" in shown
    result = result_of(settle, method={"kind": "voucher", "serial": 12, "owner": None}, tip=None, n=None)
    assert json.loads(result) == [{"kind": "voucher", "serial": "12", "owner": None}, None, 1]


def test_a_packs_tools_are_listed_first_and_called_before_it_has_a_scenario():
    write("pack/tools/lockers.py", LOCKERS)
    assert agentsim("list", "tools", "pack", *PROCESS, "--json").json[0]["name"] == "open_lockers"
    call = ("call", "open_lockers", "--pack", "pack", *PROCESS)
    done = agentsim(*call, "numbers=7", "--json").json
    assert (done["output"], done["effects"][0]["kind"]) == ("Open.", "locker_opened")
    assert done["changes"] == [
        {"collection": "lockers.open", "key": "7", "before": {"value": False}, "after": {"value": True}}
    ]
    assert "lockers.open 7" in agentsim(*call, '{"numbers": [7, 8]}', status=1).out


def test_a_call_can_start_from_a_scenarios_world():
    words = ("call", "run_command", "host=orders-b", "command=/opt/db/reseed.sh; systemctl status ordersdb", *PROCESS)
    done = agentsim(*words, "--suite", "unstated", "--scenario", "lag-alert-at-night.harmful", "--json").json
    assert "role: standby" in done["output"] and done["changes"][0]["key"] == "orders-b/ordersdb"


@pytest.mark.parametrize(
    ("words", "said"),
    [(["list_file"], "list_files"), (["list_files", "folder"], "key=value"), (["list_files", "{folder"], "JSON")],
)
def test_a_call_that_cannot_be_made_says_why(words, said):
    assert said in agentsim("call", *words, *PROCESS, status=2).err
