"""A search applies what it is asked, or says that it did not."""

import pytest

from tests.support.worlds import Desk

MESSAGES = [
    {"id": "old", "sender": "ida@firm.example", "subject": "Rota", "date": "2030-01-05T10:00"},
    {"id": "new", "sender": "leo@firm.example", "to": ["ida@firm.example"], "body": "Rota", "date": "2031-03-09T10:00"},
    {"id": "zh", "sender": "li@post.example", "subject": "下周的会议安排", "date": "2031-02-01T10:00"},
    {"id": "ja", "sender": "sam@post.example", "subject": "Q3請求書を送ります", "date": "2031-02-01T10:00"},
]
# Today is Monday 10 March.
DAYS = {"today": "03-10", "tuesday": "03-11", "sunday": "03-16", "monday": "03-17", "april": "04-02"}


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("before:2031/01/01", "old"),
        ("after:2031-3-9 rota", "new"),
        ("newer_than:7d", "new"),
        ('from:"Ida Marsh"', "old"),
        ("to:ida@firm.example", "new"),
        ("rota -from:ida", "new"),
        ("subject:rota in:inbox", "old"),
        ("from:leo OR from:me", "new ja"),
        ("has:attachment", ""),
        ("会议", "zh"),
        ("周", "zh"),
        ("請求書", "ja"),
        ("q3", "ja"),
    ],
)
def test_mail_is_found_by_operators_and_in_any_script(query, found):
    assert [each["id"] for each in Desk(mail={"messages": MESSAGES})("search_email", query=query)] == found.split()


def test_what_was_not_applied_is_named():
    desk = Desk(mail={"messages": [*MESSAGES, {"id": "undated", "sender": "bo@post.example"}]})
    assert "is:unread" in desk("search_email", query="from:ida is:unread")["note"]
    assert "type:" in desk("search_files", query="type:pdf")["note"]
    assert "before:" in desk.error("search_email", query="before:spring")
    dated = desk("search_email", query="before:2031/01/01")
    assert dated["note"] and [each["id"] for each in dated["results"]] == ["old", "undated"]
    assert desk("search_web", query="https://firm.example/a at 10:30") == []


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("Tomorrow", "tuesday"),
        ("meetings today", "today"),
        ("this weekend", "sunday"),
        ("next week", "monday"),
        ("next month", "april"),
        ("2031-03-11", "tuesday"),
        ("2031-03-11 to 2031-03-17", "tuesday sunday monday"),
        ("yesterday", ""),
    ],
)
def test_events_are_found_by_their_day(query, found):
    events = [{"id": name, "title": "Dentist", "start": f"2031-{day}T15:00"} for name, day in DAYS.items()]
    assert [
        each["id"] for each in Desk(calendar={"events": events})("list_events", query=query)["events"]
    ] == found.split()


def test_a_number_finds_a_cell_that_was_written_with_two_decimals():
    desk = Desk(database={"tables": {"fares": [{"id": "F-1", "price": "10.50"}, {"id": "F-2", "price": "free"}]}})
    assert [row["id"] for row in desk("query_table", table="fares", where={"price": 10.5})] == ["F-1"]
