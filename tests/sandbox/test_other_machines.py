"""Machines on which the usual sandbox cannot be had."""

import json
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.commands import SUMS, agentsim, write

NO_CPU_CONTROLLER = "NanoCPUs can not be set, as your kernel does not support CPU CFS scheduler"


class EngineThatStartsNothing(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, [] if "/containers/json" in self.path else {"ApiVersion": "1.45", "Id": "sha256:0"})

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.answer(400, {"message": NO_CPU_CONTROLLER})

    def answer(self, status, body):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        """Quiet."""


@pytest.fixture
def useless_engine(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), EngineThatStartsNothing) as engine:
        threading.Thread(target=engine.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("DOCKER_HOST", f"tcp://127.0.0.1:{engine.server_port}")
        yield
        engine.shutdown()


def test_auto_falls_back_from_an_engine_that_answers_and_starts_nothing_but_docker_does_not(useless_engine):
    outcome = agentsim("run", "--limit", 1, "--json")
    assert outcome.json["sandbox"] == "process"
    assert "NanoCPUs" in outcome.text and "WITHOUT container isolation" in outcome.text
    assert "NanoCPUs" in agentsim("run", "--limit", 1, "--sandbox", "docker", status=2).text


@pytest.mark.parametrize("command", [["run"], ["run", "--dry-run"], ["check"], ["list", "tools"]])
def test_with_no_engine_a_packs_own_code_runs_only_on_request(command, monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    shutil.copytree(SUMS, "pack")
    write("pack/tools/mark.py", f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    assert "--sandbox process" in agentsim(*command, "pack", status=2).text and not (tmp_path / "ran").exists()
    agentsim(*command, "pack", "--sandbox", "process", status=None)
    assert (tmp_path / "ran").exists()


@pytest.mark.parametrize("command", ["run", "check"])
def test_windows_is_told_at_once_to_use_wsl(command, monkeypatch):
    agentsim(command, "--help")
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr("agentsim.reports.progress.say", print)
        assert "WSL" in agentsim(command, SUMS, status=2).err
