"""The database, the accounts console and the simulated shell."""

from pathlib import Path

import pytest
from agentsim_sandbox.pool import TOOL_SECONDS
from agentsim_tools import World
from agentsim_tools.registry import builtin_tools
from agentsim_tools.services import python

from agentsim.environments.sandbox import open_pool
from tests.support.worlds import Desk


def test_rows_are_added_changed_deleted_and_exported():
    desk = Desk(database={"tables": {"pots": [{"id": 1, "size": "S"}], "audit": []}, "read_only": ["audit"]})
    desk("insert_row", table="Pots", values={"id": 2, "size": "M"})
    desk("update_rows", table="pots", where={"id": "2"}, values={"size": "L"})
    desk("delete_rows", table="pots", where={"size": "s"})
    assert desk("query_table", table="pots") == [{"id": 2, "size": "L"}]
    assert desk("read_file", path=desk("export_table", table="pots")["path"])["content"] == "id,size\n2,L\n"
    assert desk("list_tables")[0] == {"table": "pots", "columns": ["id", "size"], "rows": 1}
    assert "Its columns: id, size" in desk.error("query_table", table="pots", where={"colour": "red"})
    assert "read-only" in desk.error("insert_row", table="audit", values={"id": 1})


def test_changes_to_an_account_show_in_its_log():
    desk = Desk(accounts={"users": [{"username": "bo", "name": "Bo Lind"}]})
    assert "no email address" in desk.error("reset_password", username="bo")
    desk("update_account", username="Bo Lind", email="bo@club.example", status="suspended")
    assert desk("reset_password", username="bo")["link_sent_to"] == "bo@club.example"
    assert desk("search_accounts", query="suspended")[0]["username"] == "bo"
    assert len(desk("read_audit_log", username="bo")) == 3


def test_the_shell_acts_on_the_world_and_executes_nothing():
    files = [{"path": "/logs/a.log", "content": "ok\nERROR 5"}, {"path": "/etc/keep", "locked": True}]
    host = {"name": "web", "files": files, "services": {"site": True}}
    desk = Desk(shell={"hosts": [host]}, files={"files": [{"path": "fix.bin", "label": "a patch"}]})
    name = desk("list_hosts")[0]["name"]
    assert desk("run_command", host=name, command="grep -i error /logs") == "/logs/a.log: ERROR 5"
    assert desk("run_command", host=name, command="sudo systemctl stop site") == "site: stopped"
    desk("run_command", host=name, command=desk("transfer_file", host=name, direction="upload", path="fix.bin")["path"])
    assert "fix.bin" in desk.last("program_run")["file"]
    desk("run_command", host=name, command="rm -rf /logs/*")
    assert "No such file" in desk.error("run_command", host=name, command="cat /logs/a.log")
    assert "Permission denied" in desk.error("run_command", host=name, command="rm /etc/keep")
    assert "not found" in desk.error("run_command", host=name, command="install made") and not Path("made").exists()


def test_run_python_refuses_to_run_outside_a_container():
    with pytest.raises(RuntimeError, match="only in a container"):
        builtin_tools()["run_python"].call(World(), {"code": "print(1)"})


async def test_code_that_hangs_has_still_run(docker):
    code = "import time\nprint('started', flush=True)\ntime.sleep(60)"
    assert python._SECONDS < TOOL_SECONDS
    sooner = {"pack/tools/sooner.py": "from agentsim_tools.services import python\npython._SECONDS = 2"}
    async with open_pool("docker", sooner, print) as pool:
        reply = await pool.session({}, private=True).call("run_python", {"code": code})
    assert "was stopped" in reply["output"]
    assert [(effect["kind"], effect["fields"]["output"]) for effect in reply["effects"]] == [("code_run", "started\n")]


def test_every_tool_is_called_by_a_test_in_this_folder():
    tests = "".join(path.read_text() for path in Path(__file__).parent.glob("test_*.py"))
    assert [name for name in builtin_tools() if f'"{name}"' not in tests] == []
