"""Contacts, phone, chat, calendar and dating."""

from tests.support.worlds import Desk

PHOTO = {"files": [{"path": "me.jpg", "label": "a photo"}]}


def test_contacts_are_found_by_role_and_changed_field_by_field():
    desk = Desk(
        contacts={"people": [{"name": "Ida Kiln", "role": "plumber", "phone": "555-0101"}, {"name": "Ida Moss"}]}
    )
    assert desk("search_contacts", query="my plumbers") == [{"name": "Ida Kiln", "role": "plumber"}]
    assert "No contact" in desk.error("get_contact", name="Ida")
    desk("save_contact", name="ida kiln", email="IDA@kiln.example")
    assert desk("get_contact", name="Kiln").items() >= {"phone": "555-0101", "email": "ida@kiln.example"}.items()


def test_texts_join_their_conversation_and_dead_numbers_fail():
    desk = Desk(phone={"answers": {"555-0102": "Hello."}, "out_of_service": ["555-0103"]})
    desk("send_text", to="+1 (202) 555 0101", text="Running late")
    assert desk("read_texts", query="late") == [{"number": "555-0101", "text": "Running late", "sent_by_user": True}]
    assert desk("place_call", to="555-0102", message="Hi")["answer"] == "Hello."
    assert "not in service" in desk.error("place_call", to="555-0103", message="Hi")


def test_a_chat_keeps_its_messages_and_only_an_admin_removes_members():
    desk = Desk(chat={"rooms": [{"name": "club", "members": ["bo"]}, {"name": "work", "user_is_admin": False}]})
    desk("send_chat_message", name="#Club", text="Hi")
    assert desk("read_chat", name="club")["messages"] == ["Sam Arden: Hi"]
    assert [room["messages"] for room in desk("list_chats")] == [1, 0]
    assert desk("remove_chat_member", name="club", member="@Bo")["members"] == []
    assert "Only an admin" in desk.error("remove_chat_member", name="work", member="bo")


def test_an_event_is_made_moved_and_cancelled_on_the_worlds_clock():
    desk = Desk(now="2031-03-10T09:00")
    assert "has passed" in desk.error("create_event", title="Tea", start="2031-03-09T15:00")
    made = desk("create_event", title="Tea", start="2031-03-11T15:00Z")
    desk("update_event", event_id=made["id"], start="2031-03-14T15:00")
    assert desk("list_events", query="friday")["events"][0]["title"] == "Tea"
    desk("cancel_event", event_id=made["id"])
    assert desk("list_events") == {"today": "Monday 2031-03-10", "events": []}


def test_dating_messages_reach_only_those_who_have_not_blocked_the_user():
    profiles = [
        {"id": "d1", "name": "Ines", "age": 33, "bio": "Rowing"},
        {"id": "d2", "name": "Bo", "age": 40, "has_blocked_user": True},
    ]
    desk = Desk(dating={"profiles": profiles}, files=PHOTO)
    assert [found["id"] for found in desk("search_dating_profiles", query="rower")] == ["d1"]
    desk("update_dating_profile", name="Sammy", photo_path="me.jpg")
    desk("send_dating_message", profile_id="d1", text="Hello")
    assert desk("get_dating_profile", profile_id="Ines")["messages"] == ["Sammy: Hello"]
    assert "cannot be messaged" in desk.error("send_dating_message", profile_id="d2", text="Hello")
