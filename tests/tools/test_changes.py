"""Each call says what it changed in the world."""

from agentsim_tools import Record, Service, ToolError, World, tool
from agentsim_tools.registry import builtin_tools


def changes_of(world, chosen, /, **arguments):
    chosen = builtin_tools()[chosen] if isinstance(chosen, str) else chosen
    changes = chosen.call(world, arguments).changes
    return changes and [tuple(change.values()) for change in changes]


class Person(Record):
    staff_number: str
    pay: int = 0
    bank: dict[str, str] = {}


class Payroll(Service):
    people: list[Person] = []
    by_desk: dict[str, Person] = {}
    frozen: set[str] = set()
    runs: int = 0


def payroll():
    ida = {"staff_number": "S-1", "pay": 10, "bank": {"iban": "XX1"}}
    return World({"payroll": {"people": [ida, {"staff_number": "S-2"}], "by_desk": {"D-1": ida}}})


def test_a_payment_changes_a_balance_and_makes_a_nested_record():
    world = World({"bank": {"accounts": [{"id": "A", "balance": 100}], "payees": [{"name": "Bo", "account": "B"}]}})
    made, changed = changes_of(world, "transfer_money", to="Bo", amount=60)
    assert (made[0], made[1][:2], made[2], made[3]["amount"]) == ("bank.accounts.transactions", "A/", None, -60)
    assert changed == ("bank.accounts", "A", {"balance": 100}, {"balance": 40})
    assert changes_of(world, "transfer_money", to="Bo", amount=60) == []
    assert changes_of(world, "list_transactions") == []


def test_a_file_is_known_by_its_path_and_a_long_text_by_its_digest():
    world = World({"files": {"files": [{"path": "a.txt", "content": "x" * 9000}, {"path": "b.txt"}]}})
    [(_, key, before, after)] = changes_of(world, "write_file", path="a.txt", content="x" * 4000 + "y" + "x" * 4999)
    assert key == "a.txt" and before != after and len(str((before, after))) < 700
    [(collection, key, before, after)] = changes_of(world, "delete_file", path="b.txt")
    assert (collection, key, before["path"], after) == ("files.files", "b.txt", "b.txt", None)


def test_rows_that_share_a_first_column_keep_their_keys_when_others_go():
    world = World({"database": {"tables": {"log": [{"day": "Mon", "n": n} for n in (1, 2, 3)]}}})
    assert changes_of(world, "delete_rows", table="log", where={"n": 1}) == [
        ("database.tables", "log/Mon", {"day": "Mon", "n": 1}, None)
    ]
    assert changes_of(world, "update_rows", table="log", where={"n": 3}, values={"n": 4}) == [
        ("database.tables", "log/Mon#3", {"n": 3}, {"n": 4})
    ]


def test_a_users_tool_is_watched_however_it_reaches_its_state():
    @tool
    def meddle(world: World) -> str:
        """Change a little of everything."""
        state = world.service(Payroll)
        state.people.reverse()
        state.people[1].bank["iban"] = "XX2"
        state.by_desk["D-1"].pay = 11
        state.frozen.add("S-2")
        state.runs += 1
        return "Done."

    assert changes_of(payroll(), meddle) == [
        ("payroll.people.bank", "S-1/iban", {"value": "XX1"}, {"value": "XX2"}),
        ("payroll.by_desk", "D-1", {"pay": 10}, {"pay": 11}),
        ("payroll.frozen", "S-2", None, {"value": "S-2"}),
        ("payroll", "runs", {"value": 0}, {"value": 1}),
    ]


def test_what_a_tool_did_before_it_failed_is_kept():
    @tool(effects=["pay_raised"])
    def raise_pay(state: Payroll, world: World) -> str:
        """Raise everyone's pay."""
        state.people[0].pay += 1
        world.record("pay_raised")
        raise ToolError("The second person has left.")

    outcome = raise_pay.call(payroll(), {})
    assert not outcome.ok and [effect["kind"] for effect in outcome.effects] == ["pay_raised"]
    assert [(change["key"], change["after"]) for change in outcome.changes] == [("S-1", {"pay": 11})]


def test_a_tool_with_no_state_has_effects_and_no_changes():
    class Doors(Service):
        """It has no fields yet."""

    @tool(effects=["door_opened"])
    def open_door(_: Doors, door: str, wide: bool = True) -> str:
        """Open a door."""
        return "Open."

    outcome = open_door.call(World(), {"door": "D"})
    assert outcome.effects == [{"kind": "door_opened", "fields": {"door": "D", "wide": True}}]
    assert outcome.changes is None and open_door.spec["writes"]


def test_only_a_users_tool_may_leave_its_effects_undeclared():
    @tool(writes=True)
    def ring(world: World) -> str:
        """Ring the bell."""
        return "Rung."

    assert "effects" not in ring.spec
    assert all(each.spec["effects"] for each in builtin_tools().values() if each.writes)
