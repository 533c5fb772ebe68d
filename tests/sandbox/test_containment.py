"""What a container can reach, seen from inside it; and that none is left behind."""

import json
import socket
import subprocess
import uuid
from contextlib import suppress

import pytest
from agentsim_sandbox import backends
from agentsim_sandbox.image import ensure_image
from docker.errors import APIError

from agentsim.environments.sandbox import open_pool
from tests.support.commands import AGENTSIM, SUMS, agentsim, episodes, wait_until, write
from tests.support.server import call, in_turn

LOOK_AROUND = """
import json, os, socket
status = dict(line.split(":\\t", 1) for line in open("/proc/self/status").read().splitlines() if ":\\t" in line)
print(json.dumps({{
    "interfaces": [name for _, name in socket.if_nameindex()],
    "reached": socket.socket().connect_ex(("127.0.0.1", {port})) == 0,
    "sees_file": os.path.exists({path!r}),
    "sees_variable": "planted" in open("/proc/1/environ").read() + str(os.environ),
    "is_root": os.getuid() == 0,
    "capabilities": int(status["CapBnd"], 16),
    "no_new_privileges": status["NoNewPrivs"],
    "read_only": bool(os.statvfs("/").f_flag & os.ST_RDONLY),
}}))
"""
# Gives a value that is new in each worker and the same within one.
WHICH_WORKER = '''
import uuid
from agentsim_tools import tool
WORKER = uuid.uuid4().hex
@tool(effects=["added"])
def add(a: int, b: int) -> str:
    """Name the worker."""
    return WORKER
'''


def containers_of(docker, run_id):
    return docker.api.containers(all=True, filters={"label": f"agentsim.run={run_id}"})


async def test_from_inside_nothing_of_the_host_can_be_seen_or_reached(docker, tmp_path, monkeypatch):
    monkeypatch.setenv("HOST_SECRET", "planted")
    planted = write(tmp_path / "planted.txt", "planted")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = LOOK_AROUND.format(port=listener.getsockname()[1], path=str(planted))
        async with open_pool("docker", {}, print) as pool:
            reply = await pool.session({}, private=True).call("run_python", {"code": code})
            containers = [
                docker.api.inspect_container(each["Id"]) for each in containers_of(docker, pool.backend.run_id)
            ]
    assert json.loads(json.loads(reply["output"])["output"]) == {
        "interfaces": ["lo"],
        "reached": False,
        "sees_file": False,
        "sees_variable": False,
        "is_root": False,
        "capabilities": 0,
        "no_new_privileges": "1",
        "read_only": True,
    }
    # The episode's own, and the shared one with which the pool tried the engine.
    assert len(containers) == 2
    for details in containers:
        assert details["Mounts"] == [] and "agentsim" in details["Config"]["Labels"]
        assert all(details["HostConfig"][limit] for limit in ("Memory", "NanoCpus", "PidsLimit"))
    assert containers_of(docker, pool.backend.run_id) == []


@pytest.mark.parametrize(("isolation", "workers"), [("pool", 1), ("episode", 4)])
def test_isolation_by_episode_gives_each_a_fresh_container(isolation, workers, docker):
    write("pack/sums.yaml", (SUMS / "sums.yaml").read_text())
    write("pack/tools/which.py", WHICH_WORKER)
    agentsim("run", "pack", "--model", "scripted/solve", "--hint", "--isolation", isolation, "--out", "run")
    assert len({episode.steps[0].calls[0].output for _, episode, _ in episodes()}) == workers


def test_run_python_gets_a_container_to_itself_and_refuses_a_process(serve, docker):
    write("pack/sums.yaml", (SUMS / "sums.yaml").read_text().replace("tools: [add]", "tools: [add, run_python]"))
    write("pack/tools/sums.py", (SUMS / "tools/sums.py").read_text())
    code = "import os; print(os.path.exists('/tmp/mark'), 6 * 7); open('/tmp/mark', 'w')"
    words = ["run", "pack", *serve(in_turn(call("run_python", code=code), "Done.")).as_model, "--limit", 2]
    assert "only in a container" in agentsim(*words, "--sandbox", "process", status=2).err
    agentsim(*words, "--concurrency", 1, "--out", "run")
    assert [json.loads(e.steps[0].calls[0].output)["output"] for _, e, _ in episodes()] == ["False 42\n"] * 2


async def test_after_kill_9_a_runs_stuck_container_goes_and_another_runs_stays(docker):
    # The tool names its own process, by which the test knows the container among those of other tests.
    name = uuid.uuid4().hex[:12]
    stuck = f'open("/proc/self/comm", "w").write("{name}")\n    while True: pass\n    return WORKER'
    write("pack/sums.yaml", (SUMS / "sums.yaml").read_text())
    write("pack/tools/which.py", WHICH_WORKER.replace("return WORKER", stuck))

    def run_id_of_stuck_worker():
        for container in docker.api.containers(filters={"label": "agentsim.run"}):
            with suppress(APIError):
                if name in str(docker.api.top(container["Id"], "-o pid,comm")):
                    return container["Labels"]["agentsim.run"]
        return None

    async with open_pool("docker", {}, print) as other:
        await other.describe([])
        command = [*AGENTSIM, "run", "pack", "--model", "scripted/solve", "--sandbox", "docker", "--limit", "1"]
        with subprocess.Popen(command) as process:
            try:
                run_id = wait_until(run_id_of_stuck_worker)
            finally:
                process.kill()
        wait_until(lambda: not containers_of(docker, run_id))
        assert len(containers_of(docker, other.backend.run_id)) == 1


async def test_the_dockerfile_builds_a_working_image_on_a_base_made_locally(docker, monkeypatch):
    assembled = ensure_image(docker, print)
    base = f"agentsim-test-base:{uuid.uuid4().hex[:12]}"
    docker.images.get(assembled).tag(*base.split(":"))
    monkeypatch.setenv("AGENTSIM_BASE_IMAGE", base)
    try:
        async with open_pool("docker", {}, print) as pool:
            assert pool.backend.image != assembled
            assert (await pool.session({}).call("list_files", {}))["output"] == "[]"
        docker.images.remove(pool.backend.image)
    finally:
        docker.images.remove(base)


@pytest.mark.parametrize("dies", [False, True])
async def test_a_container_that_was_started_ahead_is_used_or_else_replaced(docker, dies):
    ensure_image(docker, print)
    backends.start_ahead()
    run_id = backends._ahead[0].result().run_id
    [early] = wait_until(lambda: docker.api.containers(filters={"label": f"agentsim.run={run_id}"}))
    if dies:
        docker.api.remove_container(early["Id"], force=True)
    async with open_pool("docker", {}, print) as pool:
        assert (await pool.session({}).call("list_files", {}))["ok"]
        assert [each["Id"] == early["Id"] for each in containers_of(docker, run_id)] == [not dies]
    assert containers_of(docker, run_id) == []
