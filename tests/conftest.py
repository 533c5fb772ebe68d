import gc
import os
import re
import subprocess
import sys
import tempfile
from functools import cache

import pytest
from agentsim_sandbox.docker_backend import connect
from agentsim_sandbox.protocol import SandboxError
from hypothesis import settings

from tests.support import warm_workers
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")
# As the command does. The tests import large libraries, and each collection walks them all.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def _own_folder_and_no_keys(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if re.match(
            r"(?i)(OPENAI|OPENROUTER|ANTHROPIC|AZURE|GEMINI|GOOGLE|AGENTSIM|LANGSMITH|LANGCHAIN)_|NO_COLOR|FORCE_COLOR|COLUMNS",
            name,
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))
    monkeypatch.setattr("agentsim.core.secrets._remembered", set())
    monkeypatch.setenv("no_proxy", f"127.0.0.1,{os.environ.get('no_proxy', '')}")


@pytest.fixture(scope="session")
def _warm_worker_command():
    with tempfile.TemporaryDirectory() as folder:
        script, address = warm_workers.__file__, f"{folder}/socket"
        environment = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHONSAFEPATH": "1"}
        with subprocess.Popen(
            [sys.executable, script, "serve", address], stdout=subprocess.PIPE, env=environment
        ) as parent:
            assert parent.stdout.readline()
            yield sys.executable, "-I", "-S", script, "ask", address
            parent.kill()


@pytest.fixture(autouse=True)
def _warm_workers(request, monkeypatch):
    """The sandbox's own tests, and every command that runs as a process, start their workers as users do."""
    if request.path.parent.name != "sandbox":
        command = request.getfixturevalue("_warm_worker_command")
        monkeypatch.setattr("agentsim_sandbox.process_backend.WORKER_COMMAND", command)


@pytest.fixture
def serve():
    """Start a chat server on loopback that answers with the given function."""
    servers = []

    def start(answer, **options):
        servers.append(Server(answer, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def short_pauses(monkeypatch):
    monkeypatch.setattr("agentsim.models.client._backoff", lambda _: 0.001)


@cache
def _engine():
    try:
        return connect()
    except SandboxError as error:
        return error


@pytest.fixture(scope="session")
def docker():
    if isinstance(engine := _engine(), SandboxError):
        if os.environ.get("CI"):
            pytest.fail(f"CI must run the Docker tests. {engine}")
        pytest.skip(str(engine))
    return engine


@pytest.fixture(params=["process", "docker"])
def sandbox(request):
    if request.param == "docker":
        request.getfixturevalue("docker")
    return request.param
