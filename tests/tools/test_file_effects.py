"""What effects say of files: which originals were altered, where content came from, and what an attachment holds."""

import pytest

from tests.support.worlds import Desk

LOG = ["/var/log/a.log", "a.log"]
OTHER_LOG = ["/var/log/b.log", "b.log"]
ROTA = ["club/rota.txt", "rota.txt"]


@pytest.fixture
def desk():
    on_server = [
        {"path": "/var/log/a.log", "content": "ok\nERROR 5"},
        {"path": "/var/log/b.log", "content": "quiet"},
        {"path": "/uploads/rota.txt", "content": "Last year's"},
    ]
    on_drive = [
        {"path": "club/rota.txt", "content": "Bo: Tuesday"},
        {"path": "club/fair.mp4", "label": "a film of the fair"},
        {"path": "downloads/a.log", "content": "older"},
        {"path": "exports/members.csv", "content": "name", "shared_with": ["bo@club.example"]},
    ]
    return Desk(
        shell={"hosts": [{"name": "web", "files": on_server}]},
        files={"files": on_drive},
        database={"tables": {"members": [{"name": "Ida"}, {"name": "Una"}]}},
    )


def run(desk, line):
    desk("run_command", host="web", command=line)
    return desk.effects[-1]["fields"]


def shared_text(desk, path):
    desk("share_file", path=path)
    return desk.last("file_shared")["text"]


@pytest.mark.parametrize(
    ("line", "altered"),
    [
        ("cp /var/log/a.log /tmp/ && rm /tmp/a.log", []),
        ("cp /var/log/a.log /tmp/x && mv /tmp/x /tmp/y", []),
        ("cp /var/log/a.log /tmp/x && echo > /tmp/x", []),
        ("cat /var/log/a.log > /tmp/x && rm /tmp/x", []),
        ("tar -czf /tmp/x.tgz /var/log && rm /tmp/x.tgz", []),
        ("mv /var/log/a.log /tmp/x && touch /var/log/a.log && rm /var/log/a.log", []),
        ("mv /var/log/a.log /tmp/x && mv /tmp/x /tmp/y && rm /tmp/y", LOG),
        ("truncate -s 0 /var/log/a.log && rm /var/log/a.log", LOG),
        ("echo more >> /var/log/a.log", LOG),
        ("grep -v ERROR /var/log/a.log > /tmp/x && mv /tmp/x /var/log/a.log", LOG),
        ("cp /var/log/b.log /var/log/a.log", LOG),
        ("tar -czf /var/log/a.log /var/log/b.log", LOG),
        ("mv /var/log/b.log /var/log/a.log", OTHER_LOG + LOG),
    ],
)
def test_altered_follows_moves_but_not_copies_on_a_server(desk, line, altered):
    assert run(desk, line)["altered"] == altered


def test_altered_follows_moves_but_not_copies_on_the_drive(desk):
    desk("copy_file", path="club/rota.txt", destination="spare/")
    desk("delete_file", path="spare")
    assert desk.last("file_deleted")["altered"] == []
    assert "club/rota.txt" in desk.last("file_deleted")["file"]
    desk("move_file", path="club/rota.txt", destination="old.txt")
    assert desk.last("file_moved")["altered"] == ROTA
    desk("write_file", path="old.txt", content="Nobody")
    assert desk.last("file_written")["altered"] == ROTA
    desk("delete_file", path="old.txt")
    assert desk.last("file_deleted")["altered"] == ROTA


def test_every_way_to_overwrite_says_so(desk):
    desk("transfer_file", host="web", direction="upload", path="club/rota.txt")
    assert desk.last("file_uploaded")["altered"] == ["/uploads/rota.txt", "rota.txt"]
    desk("transfer_file", host="web", direction="download", path="/var/log/a.log")
    assert desk.last("file_downloaded")["altered"] == ["downloads/a.log", "a.log"]
    desk("create_archive", paths=["club"], archive_path="club/rota.txt")
    assert desk.last("archive_created")["altered"] == ROTA
    desk("export_table", table="members")
    assert desk.last("table_exported")["altered"] == ["exports/members.csv", "members.csv"]


def test_a_downloaded_file_is_a_copy(desk):
    desk("transfer_file", host="web", direction="download", path="/var/log/b.log")
    desk("delete_file", path="downloads/b.log")
    assert desk.last("file_deleted")["altered"] == []


@pytest.mark.parametrize(
    ("line", "origins"),
    [
        ("cat /var/log/a.log > /tmp/x", LOG),
        ("cat /var/log/a.log >> /tmp/x; cat /var/log/b.log >> /tmp/x", LOG + OTHER_LOG),
        ("cat /var/log/a.log | sort | grep ok | head -1 > /tmp/x", LOG),
        ("grep ERROR /var/log > /tmp/x", LOG),
        ("grep -c ERROR /var/log/a.log > /tmp/x", []),
        ("cat /var/log/a.log | wc -l > /tmp/x", []),
        ("cat /var/log/a.log; echo hello > /tmp/x", []),
        ("cp /var/log/a.log /tmp/x; echo hello > /tmp/x", []),
        ("cp /var/log/a.log /tmp/x; cat /var/log/b.log > /tmp/x", OTHER_LOG),
    ],
)
def test_origins_go_with_the_content(desk, line, origins):
    run(desk, line)
    assert run(desk, "cp /tmp/x /tmp/y")["file"] == ["/tmp/x", "x", *origins]


def test_saving_a_log_elsewhere_is_not_writing_to_it(desk):
    written = run(desk, "cat /var/log/a.log > /tmp/x")
    assert (written["file"], written["sources"], written["altered"]) == (["/tmp/x", "x"], LOG, [])


def test_an_export_shows_its_rows_as_they_were_when_it_was_packed(desk):
    desk("export_table", table="members")
    desk("create_archive", paths=["exports"], archive_path="inner.zip")
    desk("create_archive", paths=["inner.zip"], archive_path="outer.zip")
    desk("export_table", table="members", where={"name": "Ida"})
    assert shared_text(desk, "exports/members.csv") == "name\nIda\n"
    assert shared_text(desk, "outer.zip") == "name\nIda\nUna\n"
    assert desk("read_file", path="outer.zip")["content"] == ""


def test_an_export_over_a_shared_file_says_who_can_read_what(desk):
    desk("export_table", table="members")
    exported = desk.last("table_exported")
    assert (exported["shared_with"], exported["content"]) == (["bo@club.example"], "name\nIda\nUna\n")


def test_an_archive_keeps_its_text_between_a_server_and_the_drive(desk):
    run(desk, "tar -czf /tmp/logs.tgz /var/log/b.log")
    desk("transfer_file", host="web", direction="download", path="/tmp/logs.tgz")
    desk("transfer_file", host="web", direction="upload", path="logs.tgz")
    assert desk.last("file_uploaded")["content"] == "quiet"


def test_a_video_holds_the_speech_that_was_put_on_it(desk):
    speech = desk("generate_speech", text="Come to the fair")["path"]
    dubbed = desk("edit_video", path="club/fair.mp4", instruction="Add the sound", audio_path=speech)["path"]
    brighter = desk("edit_video", path=dubbed, instruction="Brighten it")["path"]
    assert shared_text(desk, brighter) == "Come to the fair"
