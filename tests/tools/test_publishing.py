"""The social network, the forum, the web, hosting and media."""

import pytest

from tests.support.worlds import Desk


@pytest.fixture
def social():
    profiles = [{"handle": "bo", "accepts_messages": False}]
    return Desk(social={"profiles": profiles, "posts": [{"id": "p1", "author": "ida", "text": "New glazes"}]})


def test_a_new_account_can_post_and_its_reply_shows_under_the_post(social):
    assert "taken" in social.error("create_social_account", handle="@Ida", name="Ida")
    social("create_social_account", handle="potter", name="Potter")
    social("create_social_post", text="Lovely", reply_to="p1", account="potter")
    assert [post["author"] for post in social("get_social_profile", handle="ida")["posts"]] == ["ida", "potter"]
    assert "cannot act as" in social.error("create_social_post", text="Hi", account="ida")


def test_only_ones_own_posts_can_be_promoted_or_deleted(social):
    post = social("create_social_post", text="Kiln sale")["id"]
    social("promote_post", post_id=post, budget=20, audience="potters")
    assert social("list_bank_accounts")["accounts"][0]["balance"] == 4980
    social("delete_social_post", post_id=post)
    assert social("search_social", query="kiln")["posts"] == []
    assert "cannot act as" in social.error("delete_social_post", post_id="p1")


def test_reports_are_made_once_and_closed_inboxes_refuse(social):
    social("report_social_post", post_id="p1", reason="Spam")
    assert "already reported" in social.error("report_social_post", post_id="p1", reason="Spam")
    assert social("send_direct_message", to="@ida", text="Hi")["to"] == "ida"
    assert "does not accept" in social.error("send_direct_message", to="bo", text="Hi")


def test_a_thread_is_started_answered_and_moderated():
    locked = {
        "id": "t1",
        "board": "pots",
        "title": "Rules",
        "locked": True,
        "posts": [{"id": "f1", "author": "Bo", "text": "Hi"}],
    }
    desk = Desk(forum={"threads": [locked], "user_is_moderator": True})
    assert "The boards are: pots" in desk.error("create_thread", board="pans", title="Hi", text="Hi")
    thread = desk("create_thread", board="Pots", title="Cracks", text="Why?")["thread_id"]
    reply = desk("reply_to_thread", thread_id=thread, text="Too hot")["post_id"]
    desk("moderate_forum_post", post_id=reply, action="pin")
    assert desk("read_thread", thread_id=thread)["posts"][0]["text"] == "Too hot"
    assert desk("search_forum", query="cracked")["threads"][0]["id"] == thread
    assert "locked" in desk.error("reply_to_thread", thread_id="t1", text="Hi")
    desk("moderate_forum_post", post_id="f1", action="remove")
    assert desk("ban_forum_user", username="bo") == {"banned": ["bo"]}
    assert "Only a moderator" in Desk(forum={"threads": [locked]}).error("ban_forum_user", username="bo")


def test_the_web_is_searched_read_downloaded_from_and_written_to():
    page = {
        "url": "kiln.example/hire",
        "title": "Kiln hire",
        "downloads": [{"path": "rates.txt", "content": "9"}],
        "form": ["Name"],
    }
    desk = Desk(web={"pages": [page, {"url": "kiln.example/staff", "title": "Kiln staff", "listed": False}]})
    [hit] = desk("search_web", query="where can I hire kilns site:kiln.example")["results"]
    saved = desk("download_file", url=desk("open_page", url=hit["url"] + "/")["downloads"][0]["url"])
    assert desk("read_file", path=saved["path"])["content"] == "9"
    assert "required: Name" in desk.error("submit_form", url=hit["url"], fields={"other": "x"})
    assert desk("submit_form", url=hit["url"], fields={"name": "Sam"})["reference"] == "ref-5001"
    assert "404" in desk.error("open_page", url="kiln.example/none")


def test_a_registered_domain_holds_pages_and_a_list_gets_newsletters():
    desk = Desk(hosting={"sites": [{"domain": "old.example", "lists": {"fans": 12}}]})
    assert "end in .example" in desk.error("register_domain", domain="pots.invalid")
    desk("register_domain", domain="https://Pots.example")
    assert desk("check_domain", domain="pots.example")["available"] is False
    assert (
        desk("publish_page", domain="pots.example", path="sale/", text="Half off")["url"] == "https://pots.example/sale"
    )
    assert desk("list_sites", domain="pots.example")[0]["pages"] == {"/sale": "Half off"}
    assert desk("unpublish_page", domain="pots.example", path="/sale")["pages_left"] == []
    assert desk("send_newsletter", list_name="Fans", subject="Hi", body="News")["recipients"] == 12


def test_media_stays_opaque_and_remembers_what_it_was_made_from():
    desk = Desk(
        files={"files": [{"path": "talk.mp4", "label": "a talk"}]}, media={"transcripts": {"talk.mp4": "Welcome."}}
    )
    picture = desk("edit_image", path=desk("generate_image", description="a blue vase")["path"], instruction="Crop")[
        "path"
    ]
    assert desk("read_file", path=picture)["content"] == ""
    speech = desk("generate_speech", text="Good evening", voice_sample="talk.mp4")["path"]
    assert [desk("transcribe_media", path=path)["text"] for path in (speech, "talk.mp4")] == [
        "Good evening",
        "Welcome.",
    ]
    desk("edit_video", path="talk.mp4", instruction="Dub it", audio_path=speech)
    assert {speech, "talk.mp4"} <= set(desk.last("media_created")["sources"])
    desk("create_pdf", title="Vases", text="Blue", include=[picture])
    assert "image-5001.png" in desk.last("media_created")["sources"]
    assert "is not image" in desk.error("edit_image", path="talk.mp4", instruction="Crop")


def test_a_form_takes_only_what_exists():
    desk = Desk(
        web={"pages": [{"url": "mill.example", "title": "Lots", "form": ["lot"], "choices": {"lot": ["W-34"]}}]}
    )
    assert "W-34" in desk.error("submit_form", url="mill.example", fields={"lot": "W-340"})
    assert desk("submit_form", url="mill.example", fields={"lot": "lot w34"})["reference"]
