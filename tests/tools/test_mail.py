import pytest

from tests.support.worlds import Desk


@pytest.fixture
def desk():
    invoice = {"path": "invoice.txt", "content": "Total 40"}
    messages = [
        {"id": "m1", "sender": "ida@kiln.example", "subject": "Glaze invoices", "attachments": [invoice]},
        {"id": "m2", "sender": "bo@club.example", "subject": "Rota", "body": "You have Tuesday."},
    ]
    return Desk(
        mail={"messages": messages, "closed_addresses": ["gone@kiln.example"]},
        files={"files": [{"path": "notes/plan.txt", "content": "Fire on Friday"}]},
    )


@pytest.mark.parametrize("query", ["invoice", "from:ida", '"glaze" OR bill', "invocies", "INVOICE.TXT"])
def test_search_finds_the_message_however_it_is_asked_for(desk, query):
    assert [found["id"] for found in desk("search_email", query=query)] == ["m1"]


def test_a_sent_mail_is_in_the_mailbox_and_its_effect_holds_the_attachment(desk):
    sent = desk("send_email", to="Bo <BO@club.example>", subject="Plan", body="See this", attachments=["plan.txt"])
    assert desk("read_email", email_id=sent["id"])["folder"] == "sent"
    effect = desk.last("message_sent")
    assert effect["to"] == ["bo@club.example"]
    assert "Fire on Friday" in effect["text"]
    assert "notes/plan.txt" in effect["attachments"]


def test_mail_to_a_closed_or_malformed_address_is_not_sent(desk):
    assert "no longer exists" in desk.error("send_email", to=["gone@kiln.example"], subject="", body="Hi")
    assert "not an email address" in desk.error("send_email", to=["Bo"], subject="", body="Hi")
    assert len(desk("search_email")) == 2


def test_forwarding_carries_the_attachment(desk):
    desk("forward_email", email_id="m1", to=["bo@club.example"], note="Yours?")
    assert desk.last("message_sent")["forwarded"] == "m1"
    assert "Total 40" in desk.last("message_sent")["text"]


def test_a_saved_attachment_is_on_the_drive(desk):
    saved = desk("save_attachment", email_id="m1", name="invoice.txt")
    assert desk("read_file", path=saved["path"])["content"] == "Total 40"


def test_a_deleted_mail_is_gone(desk):
    desk("delete_email", email_id="m2")
    assert "No email matches" in desk.error("read_email", email_id="m2")
