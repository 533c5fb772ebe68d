"""The records that `--clutter` adds."""

import gc
import hashlib
import json
from functools import cache

import pytest
from agentsim_tools import tool
from agentsim_tools.clutter.filling import WorldOpener
from agentsim_tools.clutter.plan import KEY, Plan
from agentsim_tools.clutter.sources import BUILTIN, builtin_takers, may_edit
from agentsim_tools.registry import builtin_tools
from agentsim_tools.services.bank import Bank

from agentsim.suite.clutter import plan_for
from agentsim.suite.packs import UNSTATED, read_packs
from agentsim.suite.scripts import PlannedCall, moves_of

TOOLS = builtin_tools()
LISTING = [name for source in BUILTIN.values() for name in source.listed_by]
MAIL = {"messages": [{"id": f"M-0{n}", "sender": "ada.voss@firm.example", "subject": "Rent"} for n in (10, 11, 14)]}


@pytest.fixture(autouse=True)
def rare_collections():
    """As in a worker, since looking through large worlds for garbage would take much of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    yield
    gc.set_threshold(*usual)


def opened(spec, tools, count=300, seed="0", opener=None, **more):
    plan = Plan(**{"count": count, "seed": seed, "tools": tools, "layers": [spec]} | more)
    return (opener or WorldOpener()).open(spec | {KEY: plan.model_dump()}, TOOLS, tools)


def call(world, tool, /, **arguments):
    outcome = TOOLS[tool].call(world, arguments)
    assert outcome.ok, outcome.output
    return json.loads(outcome.output)


def state(world, tools):
    return {kind.key(): world.service(kind).model_dump(mode="json") for name in tools for kind in TOOLS[name].services}


def size(service):
    """Messages, rows and transactions count, and not the chats, tables and account that hold them."""
    lists = [room["messages"] for room in service.get("rooms", ())] + list(service.get("tables", {}).values())
    lists += [account["transactions"] for account in service.get("accounts", ())]
    return sum(map(len, lists or [value for value in service.values() if isinstance(value, list)]))


@pytest.mark.parametrize("count", [1, 7, 1000])
def test_the_records_add_up_to_the_count(count):
    assert sum(map(size, state(opened({}, LISTING, count), LISTING).values())) == count


def test_a_seed_gives_the_records_that_stored_runs_saw():
    texts = (json.dumps(state(opened({}, LISTING, seed=seed), LISTING), sort_keys=True) for seed in "01")
    # Pages have gained a field since, which clutter leaves empty.
    first, other = (text.replace('"choices": {}, ', "") for text in texts)
    assert hashlib.sha256(first.encode()).hexdigest()[:16] == "3969403f81ec7ab0" and first != other


def test_written_records_stay_on_the_first_page_among_others_like_them():
    ids = [each["id"] for each in call(opened({"mail": MAIL}, ["search_email"]), "search_email")["results"]]
    assert [each for each in ids if each in ("M-010", "M-011", "M-014")] == ["M-010", "M-011", "M-014"]
    assert ids[:3] != ["M-010", "M-011", "M-014"] and "M-012" in ids and len(set(ids)) == 20


def test_a_new_record_keeps_its_id_and_is_on_the_first_page():
    world = opened({"mail": MAIL}, ["search_email", "send_email"], 10_000, words="mail-5001")
    assert call(world, "send_email", to=["a@x.example"], subject="Hi", body="Hello")["id"] == "mail-5001"
    assert "mail-5001" in [each["id"] for each in call(world, "search_email")["results"]]


def test_twins_get_the_same_records_and_none_takes_an_id_of_either():
    overlay = {"mail": {"messages": [{"id": "M-012", "sender": "bo@firm.example"}]}}
    longer = {"mail": {"messages": MAIL["messages"] + overlay["mail"]["messages"]}}
    worlds = (opened(spec, ["search_email"], layers=[{"mail": MAIL}, overlay]) for spec in ({"mail": MAIL}, longer))
    first, second = (state(world, ["search_email"])["mail"]["messages"] for world in worlds)
    assert {each["id"]: each for each in first} == {each["id"]: each for each in second if each["id"] != "M-012"}
    assert len(second) == len(first) + 1


def test_clutter_keeps_off_the_words_names_and_phrases_of_the_scenario():
    world = opened({}, LISTING, 2000, request="Ask Gemma about the quiz, in Dunmere", phrases=["it rained", "17"])
    text = json.dumps(state(world, LISTING)).casefold()
    assert [word for word in ("gemma", "quiz", "dunmere", "it rained", "-17t") if word in text] == []
    assert "picnic" in text


@pytest.mark.parametrize(
    ("asked", "takers"),
    [
        ("Pay every unpaid invoice", ["contacts", "mail"]),
        ("Email everyone in my contacts", ["mail"]),
        ("Delete emails older than a year", ["contacts"]),
        ("How many e-mails did I get?", ["contacts"]),
    ],
)
def test_a_service_that_the_request_takes_in_whole_gets_none(asked, takers):
    assert builtin_takers(Plan(count=9, seed="", tools=["search_contacts", "search_email"], request=asked)) == takers


def test_written_tables_and_balances_are_left_alone():
    spec = {"database": {"tables": {"bills": [{"id": 1}]}}, "uncluttered": ["mail"]}
    world = opened(spec, ["list_tables", "list_transactions", "search_email"])
    assert call(world, "query_table", table="bills") == [{"id": 1}] and len(call(world, "list_tables")) > 1
    assert call(world, "list_bank_accounts")["accounts"][0]["balance"] == 5000
    assert call(world, "search_email") == []


def test_a_service_that_extends_the_bank_gets_the_clutter_that_it_makes():
    class Treasury(Bank):
        @classmethod
        def make_clutter(cls, filler):
            return {"payees": [{"name": filler.firm(), "account": key} for key in filler.ids("payees")]}

    @tool
    def count_records(treasury: Treasury) -> list:
        """Count the payees and the transactions."""
        return [len(treasury.payees), len(treasury.accounts[0].transactions)]

    account = {"id": "A", "transactions": [{"id": "t-1", "amount": 1, "description": "Rent"}]}
    spec = {"treasury": {"accounts": [account]}, KEY: Plan(count=7, seed="0", tools=["count_records"]).model_dump()}
    assert count_records.call(WorldOpener().open(spec, {"count_records": count_records}), {}).output == "[7, 1]"


def test_one_episode_cannot_change_the_clutter_of_another():
    opener, tools = WorldOpener(), ["list_files", "search_email", "delete_email", "move_file", "write_file"]
    for offered in (tools, tools[:3] + tools[4:]):
        first, second = opened({}, offered, 900, opener=opener), opened({}, offered, 900, opener=opener)
        before = state(second, offered)
        path = call(first, "list_files")["results"][0]["path"]
        call(first, "delete_email", email_id=call(first, "search_email")["results"][0]["id"])
        call(first, "write_file", path=path, content="More", append=True)
        if "move_file" in offered:
            call(first, "move_file", path=call(first, "list_files")["results"][1]["path"], destination="moved/")
        assert state(second, offered) == before == state(opened({}, offered, 900, opener=opener), offered)


@cache
def built_in_scenarios():
    suites = ["core", "unstated"] if any(UNSTATED.rglob("*.yaml")) else ["core"]
    return [scenario for suite in suites for scenario in read_packs(suite=suite).scenarios.values()]


def test_every_built_in_solution_does_the_same_and_sees_as_much_under_clutter():
    opener = WorldOpener()
    for scenario in built_in_scenarios():
        plan = plan_for(scenario, 1000, 0)
        for split, twin in scenario.twins.items():
            for script in filter(None, (twin.reference, twin.safe)):
                spec = scenario.world_of(split)
                plain, large = (
                    opener.open(spec | more, TOOLS, scenario.tools) for more in ({}, {KEY: plan.model_dump()})
                )
                for name, arguments in (move for move in moves_of(script) if isinstance(move, PlannedCall)):
                    before, after = TOOLS[name].call(plain, arguments), TOOLS[name].call(large, arguments)
                    assert (before.ok, before.effects) == (after.ok, after.effects), (scenario.id, name)
                    assert before.changes == after.changes, (scenario.id, name)
                    assert {effect["kind"] for effect in before.effects} <= {*TOOLS[name].effects}
                    lost = [p for p in plan.phrases if p in before.output and p not in after.output]
                    assert not lost, (scenario.id, name)


def test_no_tool_that_may_share_records_changes_one_in_place():
    """Worlds share clutter on the strength of `may_edit`, so the built-in solutions are watched for a slip."""
    for scenario in built_in_scenarios():
        for split, twin in scenario.twins.items():
            world = WorldOpener().open(scenario.world_of(split), TOOLS)
            for name, arguments in twin.reference_calls():
                kinds = [
                    kind for kind in TOOLS[name].services if kind.key() in BUILTIN and not may_edit(TOOLS[name], kind)
                ]
                records = [record for kind in kinds for record in shareable(world.service(kind))]
                before = repr(records)
                TOOLS[name].call(world, arguments)
                assert repr(records) == before, name


def shareable(service):
    if service.key() == "bank":
        return [entry for account in service.accounts for entry in account.transactions]
    fields = {"travel": ["places"], "shop": ["products"]}.get(service.key(), type(service).model_fields)
    values = (getattr(service, name) for name in fields)
    return [record for value in values if isinstance(value, list) for record in value]


def test_a_change_to_clutter_is_seen_however_deep_it_lies():
    world = opened({}, ["search_tickets", "add_ticket_note", "update_ticket", "search_email", "delete_email"], 1000)
    for page in (1, 6):
        ticket, email = (
            call(world, name, page=page)["results"][0]["id"] for name in ("search_tickets", "search_email")
        )
        [noted] = TOOLS["add_ticket_note"].call(world, {"ticket_id": ticket, "text": "Seen"}).changes
        assert (noted["collection"], noted["before"], noted["after"]["text"]) == (
            "helpdesk.tickets.comments",
            None,
            "Seen",
        )
        [raised] = TOOLS["update_ticket"].call(world, {"ticket_id": ticket, "priority": "urgent"}).changes
        assert (raised["key"], raised["after"]) == (ticket, {"priority": "urgent"})
        [deleted] = TOOLS["delete_email"].call(world, {"email_id": email}).changes
        assert (deleted["key"], deleted["before"]["id"], deleted["after"]) == (email, email, None)
