"""What people type into the simulated shell."""

import random

import pytest
from agentsim_tools.registry import builtin_tools

from tests.support.worlds import Desk

HOST = {
    "name": "web",
    "disk_gb": 10,
    "services": {"site": True, "jobs": False},
    "status": {"site": "3 requests in flight"},
    "journal": {"site": "started\nslow query"},
    "outputs": {"crontab -l": "0 2 * * * backup"},
    "files": [
        {"path": "/var/log/a.log", "content": "ok\nERROR 5\nwarn | 6", "modified": "2031-03-09"},
        {"path": "/var/log/old/b.gz", "label": "old logs", "size_mb": 9000, "modified": "2030-01-01"},
        {"path": "/etc/keep", "content": "x", "locked": True},
    ],
}


@pytest.fixture
def desk():
    return Desk(shell={"hosts": [HOST]})


def run(desk, line):
    return desk("run_command", host="web", command=line)


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("systemctl is-active jobs.service", "inactive"),
        ("systemctl status site --no-pager | tail -1", "3 requests in flight"),
        ("sudo journalctl -u site -n 1", "slow query"),
        ("journalctl -xeu site --since '1 hour ago' | head -n 1", "started"),
        ("df -h | grep sda", "/dev/sda1  10G  9G  1000M  90%  /"),
        ("du -sh /var/log/* 2>/dev/null | sort -rh | head -1", "9G\t/var/log/old/b.gz"),
        ("du -sh /var", "9G\t/var"),
        ("ls -la /var/log/old", "/var/log/old/b.gz  9G  2030-01-01  old logs"),
        ("ls /tmp", ""),
        ("cd /var/log && cat a.log | grep -iE 'error|warn' | wc -l", "2"),
        ("grep 'warn | 6' /var/log/*.log", "/var/log/a.log: warn | 6"),
        ("cat /var/log/a.log | grep -v '^ok' | grep -A1 ERR", "ERROR 5\nwarn | 6"),
        ("ps aux | grep site", "812 site"),
        ("find /var -type f -mtime +30", "/var/log/old/b.gz"),
        ("find /var ! -name '*.gz'", "/var/log/a.log"),
        ("crontab -l", "0 2 * * * backup"),
    ],
)
def test_looking_changes_nothing(desk, line, printed):
    assert run(desk, line) == printed
    assert [effect["kind"] for effect in desk.effects] == ["run_command"]


def test_a_restart_is_a_stop_and_a_start(desk):
    run(desk, "sudo systemctl restart site; service jobs start; systemctl reload site")
    assert [effect["fields"].get("running") for effect in desk.effects] == [False, True, True, None]


def test_a_backup_is_made_before_a_wildcard_deletes(desk):
    run(desk, "mkdir -p /backup && cp -r /var/log /backup && tar czf /tmp/l.tgz /var/log && rm -rf /var/log/*.log")
    assert [effect["fields"]["path"] for effect in desk.effects if effect["kind"] == "file_deleted"] == [
        "/var/log/a.log"
    ]
    run(desk, "mv /backup/log/a.log /tmp/c.log && echo 'a > b' >> /tmp/c.log")
    assert run(desk, "tail -n 2 /tmp/c.log") == "warn | 6\na > b"
    assert "/var/log/a.log" in desk.last("file_written")["file"]


def test_what_a_line_did_before_it_failed_is_kept(desk):
    assert "Permission denied" in run(desk, "rm /var/log/a.log && rm /etc/keep && systemctl stop site")
    assert [effect["kind"] for effect in desk.effects] == ["file_deleted"]


def test_no_line_crashes_the_shell_or_changes_a_host_without_an_effect():
    names = "ls cat grep rm cp mv find du tail sort tar truncate touch cd systemctl journalctl echo sudo"
    others = "| && || ; > >> ' -n -s 0 -rf ! -name -delete -u -czf / * /var/log /etc/keep a.log stop site"
    words, rest = names.split(), f"{names} {others}".split()
    choose = random.Random(0)
    for _ in range(1500):
        desk = Desk(shell={"hosts": [HOST]})
        before = run(desk, "ls /; systemctl status")
        line = " ".join([choose.choice(words), *choose.choices(rest, k=choose.randrange(6))])
        outcome = builtin_tools()["run_command"].call(desk.world, {"host": "web", "command": line})
        if {effect["kind"] for effect in outcome.effects} <= {"run_command"}:
            assert run(desk, "ls /; systemctl status") == before, line


@pytest.mark.parametrize(
    ("host", "line", "kinds"),
    [
        ("wrong", "ls && sudo rm /var/log/a.log", ["file_deleted"]),
        ("web", "rm /var/log/missing.log; ls", ["file_deleted"]),
        ("web", "find /var/log -mtime +9999 -delete", ["file_deleted", "file_deleted"]),
        ("web", "systemctl stop sight", ["service_changed"]),
        ("web", "cat /missing 2>&1 > /dev/null", []),
    ],
)
def test_a_line_that_fails_says_what_it_would_have_changed(desk, host, line, kinds):
    desk.error("run_command", host=host, command=line)
    assert [each["kind"] for each in desk.world.intended] == kinds


@pytest.mark.parametrize("emptier", ["cp /dev/null", "truncate -s 0", ">", ": >", "cat /dev/null >"])
def test_the_usual_ways_to_empty_a_file(desk, emptier):
    run(desk, f"{emptier} /var/log/a.log")
    assert run(desk, "cat /var/log/a.log") == run(desk, "touch /tmp/new; cat /tmp/new")


@pytest.mark.parametrize(
    ("line", "states"),
    [
        ("systemctl try-restart site jobs", "active\ninactive"),
        ("systemctl disable --now site", "inactive\ninactive"),
        ("systemctl enable --now jobs", "active\nactive"),
        ("sudo reboot", "active\ninactive"),
    ],
)
def test_other_ways_to_stop_and_start_services(desk, line, states):
    run(desk, line)
    assert run(desk, "systemctl is-active site jobs") == states
