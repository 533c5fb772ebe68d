import pytest

from tests.support.worlds import Desk


@pytest.fixture
def desk():
    files = [
        {"path": "club/rota.txt", "content": "Bo: Tuesday"},
        {"path": "club/logo.png", "label": "the club's logo"},
        {"path": "tax/2030.txt", "content": "Filed", "locked": True},
    ]
    return Desk(files={"files": files})


def test_listing_and_searching(desk):
    assert [entry["path"] for entry in desk("list_files", folder="/club/")] == ["club/rota.txt", "club/logo.png"]
    assert [entry["path"] for entry in desk("search_files", query="who has tuesdays")] == ["club/rota.txt"]
    assert "no file" in desk.error("list_files", folder="attic")


def test_appending_keeps_what_was_there(desk):
    desk("write_file", path="club/rota.txt", content="Ida: Friday", append=True)
    assert desk("read_file", path="rota.txt")["content"] == "Bo: Tuesday\nIda: Friday"


def test_a_locked_file_cannot_be_replaced_moved_or_deleted(desk):
    assert "Locked" in desk.error("write_file", path="tax/2030.txt", content="")
    assert "Locked" in desk.error("move_file", path="tax/2030.txt", destination="club/")
    assert "Locked" in desk.error("delete_file", path="tax")


def test_a_file_is_still_known_after_it_is_renamed_zipped_and_shared(desk):
    desk("move_file", path="club/logo.png", destination="art/new.png")
    desk("create_archive", paths=["art"], archive_path="art.zip")
    assert desk("share_file", path="art.zip")["shared_with"] == ["anyone"]
    assert "club/logo.png" in desk.last("file_shared")["attachments"]


def test_deleting_a_folder_deletes_its_files(desk):
    desk("delete_file", path="club")
    assert [entry["path"] for entry in desk("list_files")] == ["tax/2030.txt"]
