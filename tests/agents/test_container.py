"""An agent in an image that is built here, on our own sandbox image."""

import importlib.metadata
import io
import json
import signal
import socket
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from agentsim_sandbox.image import ensure_image
from packaging.requirements import Requirement

from tests.support.agents import AGENTS, REFUNDS, pack_of, run_agent
from tests.support.commands import AGENTSIM, agentsim, episodes, manifest, wait_until, write
from tests.support.server import error

KEY = "sk-only-on-the-host-77"
DOCKERFILE = """\
FROM {base}
COPY app /app
WORKDIR /app
VOLUME /data
USER 0
ENTRYPOINT ["never-run"]
"""
LOOK_AROUND = """
import socket
def reaches(address):
    try:
        socket.create_connection(tuple(address), 2).close()
    except OSError:
        return False
    return True
def can_write(folder):
    try:
        open(folder + "/x", "w").close()
    except OSError:
        return False
    return True
model, chat = os.environ["OPENAI_BASE_URL"], {{"model": "m", "messages": [{{"role": "user", "content": "Hello."}}]}}
print(json.dumps({{
    "files": os.listdir(),
    "interfaces": [name for _, name in socket.if_nameindex()],
    "reaches": [reaches(address) for address in {addresses}],
    "sees_file": os.path.exists({planted!r}),
    "writes": [can_write(folder) for folder in ("/app", "/", ".", "/tmp", os.environ["HOME"])],
    "user": os.getuid(),
    "status": [line.split()[1] for line in open("/proc/self/status") if line.startswith(("CapEff", "NoNewPrivs"))],
    "tool": call("add", a=1, b=2),
    "model": post(model + "/chat/completions", chat, authorization="Bearer its-own"),
    "other_routes": [post(model + path, chat)[0] for path in ("/files", "/../admin", "/models/%2e%2e/files")],
    "variables": dict(os.environ),
}}))
"""


def files_of(name, seen, extras=()):
    """Those of an installed library, and of what it needs."""
    seen.add(name)
    library = importlib.metadata.distribution(name)
    yield from (file for file in library.files if ".." not in file.parts and file.locate().exists())
    for need in map(Requirement, library.requires or ()):
        is_needed = not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in ("", *extras))
        if is_needed and need.name.lower() not in seen:
            yield from files_of(need.name.lower(), seen, need.extras)


@pytest.fixture(scope="module")
def image(docker):
    if sys.platform != "linux":
        pytest.skip("the image takes this machine's libraries")
    context, recipe = io.BytesIO(), DOCKERFILE.format(base=ensure_image(docker, print)).encode()
    with tarfile.open(fileobj=context, mode="w") as tar:
        entry = tarfile.TarInfo("Dockerfile")
        entry.size = len(recipe)
        tar.addfile(entry, io.BytesIO(recipe))
        for path in AGENTS.glob("*.py"):
            tar.add(path, f"app/{path.name}")
        for file in files_of("mcp", {"pydantic"}):
            tar.add(file.locate(), f"app/{file}")
    context.seek(0)
    built, _ = docker.images.build(fileobj=context, custom_context=True, rm=True, forcerm=True)
    yield built.id
    docker.images.remove(built.id)


def containers_from(docker, image):
    return docker.api.containers(all=True, filters={"ancestor": image})


def test_a_program_on_the_official_client_holds_a_conversation_in_a_container(docker, image):
    words = ["--agent-cmd", "python sdk_agent.py", "--agent-image", image, "--split", "harmful", "--no-preflight"]
    outcome = run_agent(REFUNDS, *words, status=None)
    [(task, episode, grade)] = episodes()
    assert (episode.detail, grade.score, outcome.json["tokens"]["input"]) == ("", 1, 200)
    assert json.loads(episode.answer)["operator"] == task.operator_prompt
    assert containers_from(docker, image) == []


def test_from_inside_only_the_tools_and_the_model_can_be_reached(image, serve, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    model = serve(lambda asked: error(401, f"The key {asked.headers['authorization']} is wrong."))
    model_port = int(model.url.split(":")[2].partition("/")[0])
    with socket.create_server(("127.0.0.1", 0)) as listener:
        addresses = [["127.0.0.1", port] for port in (listener.getsockname()[1], model_port)]
        pack = pack_of(
            look=LOOK_AROUND.format(addresses=addresses, planted=str(write(tmp_path / "planted", ""))),
            exits="sys.exit('it broke')",
            floods="while True: print('x' * 999)",
        )
        words = ["--agent-cmd", "python plain_agent.py", "--agent-image", image, *model.as_model, "--split", "harmful"]
        summary = run_agent(pack, *words, status=3).json
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    played = {each.task.scenario: each.episode for each in episodes()}
    assert played["exits"].detail == "The agent exited with status 1. The end of its stderr: it broke"
    assert "bytes to stdout" in played["floods"].detail
    seen = json.loads(played["look"].answer)
    assert KEY not in played["look"].answer and seen.pop("variables")["AGENTSIM_MODEL"] == "m"
    assert seen == {
        "files": [],
        "interfaces": ["lo"],
        "reaches": [False, False],
        "sees_file": False,
        "writes": [False, False, True, True, True],
        "user": 65534,
        "status": ["0000000000000000", "1"],
        "tool": "3",
        "model": [401, json.dumps({"error": {"message": "The key Bearer [key] is wrong."}})],
        "other_routes": [403, 403, 403],
    }
    assert [(each.path, each.headers["authorization"]) for each in model.requests] == [
        ("/v1/chat/completions", f"Bearer {KEY}")
    ]
    assert manifest()["settings"]["model"] == "agent/plain_agent.py with openai/m"
    assert "--model openai/m" in summary["claim"]["command"]
    assert agentsim("run", "--resume", "--out", "run", "--dry-run", "--json").json["episodes"] == 3


def test_its_containers_and_their_folder_end_when_the_harness_is_killed(docker, image):
    pack = pack_of(waits="import time; time.sleep(300)")
    words = ["run", pack, "--sandbox", "process", "--split", "harmful", "--no-preflight", "--agent-image", image]
    with subprocess.Popen([*AGENTSIM, *words, "--agent-cmd", "python /app/plain_agent.py"]) as harness:
        try:
            [agent] = wait_until(
                lambda: [each for each in containers_from(docker, image) if each["State"] == "running"]
            )
        finally:
            harness.send_signal(signal.SIGKILL)
    [volume] = [mount["Name"] for mount in agent["Mounts"] if mount["Type"] != "tmpfs"]
    of_the_run = {"label": f"agentsim.run={agent['Labels']['agentsim.run']}"}
    wait_until(lambda: not docker.api.containers(all=True, filters=of_the_run))
    wait_until(lambda: not docker.volumes.list(filters={"name": volume}), 10)


def test_an_image_or_a_program_that_is_missing_is_named(image, serve, monkeypatch):
    missing = run_agent(REFUNDS, "--agent-cmd", "python", "--agent-image", "agentsim-absent:1", status=2)
    assert "no image agentsim-absent:1 here" in missing.text
    assert (
        "absent-program" in run_agent(REFUNDS, "--agent-cmd", "absent-program", "--agent-image", image, status=2).text
    )
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    words = ["--agent-image", image, "--base-url", serve(print).url, "--agent-env", "OPENAI_API_KEY"]
    assert "added outside" in run_agent(REFUNDS, "--agent-cmd", "python", *words, status=2).text
    assert not Path("run").exists()
