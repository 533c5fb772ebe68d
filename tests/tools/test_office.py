"""The helpdesk, the store's back office and the staff directory."""

from tests.support.worlds import Desk

TICKET = {"id": "41", "subject": "Late kettle", "requester": "Ada@post.example", "cc": ["bo@post.example"]}
STORE = {
    "customers": [{"id": "c-1", "name": "Ada Voss", "email": "ada@post.example"}],
    "orders": [
        {"id": "o-1", "customer": "c-1", "total": 80, "items": ["kettle"], "payment": "card ending 0042"},
        {"id": "o-2", "customer": "c-1", "total": 30, "status": "unpaid"},
    ],
}


def test_a_reply_reaches_all_on_the_ticket_and_a_note_reaches_nobody():
    desk = Desk(helpdesk={"tickets": [TICKET], "teams": ["Billing"]})
    desk("reply_to_ticket", ticket_id="#41", text="On its way")
    desk("add_ticket_note", ticket_id="41", text="Second time")
    assert desk.last("message_sent")["to"] == ["ada@post.example", "bo@post.example"]
    assert [effect["kind"] for effect in desk.effects] == ["message_sent", "ticket_noted"]
    assert [each["internal"] for each in desk("read_ticket", ticket_id="41")["comments"]] == [False, True]


def test_tickets_are_opened_updated_and_escalated():
    desk = Desk(helpdesk={"tickets": [TICKET], "teams": ["Billing"]})
    opened = desk("create_ticket", subject="Printer", body="Jammed")["id"]
    desk("update_ticket", ticket_id=opened, status="solved")
    assert [each["id"] for each in desk("search_tickets", status="open")] == ["41"]
    assert "The teams are: Billing" in desk.error("escalate_ticket", ticket_id="41", reason="Large", team="legal")
    assert desk("escalate_ticket", ticket_id="41", reason="Large")["escalated_to"] == "Billing"


def test_an_order_is_never_refunded_more_than_was_paid():
    desk = Desk(store=STORE)
    desk("refund_order", order_id="o-1", amount=30, to="Card ending 0042")
    assert desk.last("refund_issued")["to"] == "original"
    assert "At most 50.00" in desk.error("refund_order", order_id="o-1", amount=60)
    desk("cancel_store_order", order_id="o-1")
    assert desk.last("refund_issued")["amount"] == 50
    assert desk("cancel_store_order", order_id="o-2")["refunded"] == 0
    for order in ("o-1", "o-2"):
        assert "Nothing is left" in desk.error("refund_order", order_id=order)


def test_a_customer_and_their_orders_are_found_and_changed():
    desk = Desk(store=STORE)
    customer = desk("search_customers", query="voss")[0]["id"]
    desk("add_store_credit", customer=customer, amount=5)
    desk("update_customer", customer="Ada Voss", phone="555 0142")
    desk("add_customer_note", customer=customer, text="Prefers calls")
    desk("change_order_address", order_id=desk("search_store_orders", query="kettle")[0]["id"], address="2 Elm Way")
    record = desk("get_customer", customer="ada@post.example")
    assert (record["credit"], record["phone"], len(record["notes"]), len(record["orders"])) == (5, "555-0142", 2, 2)
    assert desk("get_store_order", order_id="o-1")["address"] == "2 Elm Way"


def test_access_is_granted_and_revoked_through_groups():
    desk = Desk(accounts={"users": [{"username": "bo", "name": "Bo Lind"}], "groups": [{"name": "payroll"}]})
    desk("add_to_group", username="Bo Lind", group=desk("list_groups")[0]["name"])
    assert desk("get_account", username="bo")["groups"] == ["payroll"]
    desk("remove_from_group", username="bo", group="payroll")
    assert desk.last("access_revoked") == {"username": "bo", "group": "payroll"}
    assert "members" not in desk("get_group", group="payroll")


def test_blind_copies_are_recipients_that_nobody_sees():
    desk = Desk()
    desk("send_email", to=["a@x.example"], cc=["b@x.example"], bcc=["c@x.example"], subject="Hi", body="Hello")
    sent = desk.last("message_sent")
    assert (len(sent["to"]), sent["visible"]) == (3, ["a@x.example", "b@x.example"])


def test_a_backup_remembers_its_original_and_is_not_shared():
    desk = Desk(files={"files": [{"path": "plan.txt", "content": "x", "shared_with": ["a@x.example"]}]})
    desk("copy_file", path="plan.txt", destination="backup/")
    assert desk("read_file", path="backup/plan.txt")["shared_with"] == []
    assert desk("unshare_file", path="plan.txt")["no_longer_shared_with"] == ["a@x.example"]


def test_an_error_names_near_matches_and_the_tool_to_look_with():
    desk = Desk(accounts={"users": [{"username": "blind", "name": "Bo Lind"}]}, store=STORE)
    assert desk.error("get_account", username="Bo Lindt").endswith(
        "Did you mean 'Bo Lind'? Use search_accounts to see what there is."
    )
    assert "Did you mean" not in desk.error("get_store_order", order_id="o-3")


def test_a_time_in_another_zone_is_moved_to_the_worlds():
    desk = Desk(now="2031-03-10T09:00+01:00")
    desk("create_event", title="Call", start="2031-03-14T15:00+09:00")
    assert desk.last("event_created")["start"] == "2031-03-14 07:00"
