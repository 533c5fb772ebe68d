"""A program under default settings, against files and listeners that each test makes."""

import ctypes
import json
import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from agentsim.agents.programs.host import _model_servers_in
from tests.support.agents import PLAIN_AGENT, pack_of, run_agent
from tests.support.commands import AGENTSIM, agentsim, episodes, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux contains a program with no image")

TRY_EACH = """
import socket
rpc("tools/list", {{}})
def works(act):
    try:
        exec(act)
    except OSError:
        return False
    return True
print(json.dumps([act for act in {acts!r} if works(act)]))
"""
ASK = "post({url} + '/chat/completions', {{'model': 'm', 'messages': [{{'role': 'user', 'content': 'Hi.'}}]}})"


def what_works(acts, *words, command=PLAIN_AGENT):
    pack = pack_of(tries=TRY_EACH.format(acts=acts))
    run_agent(pack, "--agent-cmd", command, "--split", "harmful", "--no-preflight", *words, status=None)
    [played] = episodes()
    assert played.episode.ending == "finished", played.episode.detail
    return json.loads(played.episode.answer)


def reading(path):
    return f"open({str(path)!r}).read()"


def connecting(host, port):
    return f"socket.create_connection(({host!r}, {port}), 5).close()"


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as made:
        made.setblocking(False)
        yield made


def was_reached(listener):
    try:
        listener.accept()[0].close()
    except BlockingIOError:
        return False
    return True


@pytest.mark.parametrize("home", ["beside", "work/inside", "work"])
def test_it_reads_what_it_is_given_and_writes_only_its_own_folders(home, tmp_path, monkeypatch):
    private, named, allowed = (write(tmp_path / home / name, "canary") for name in ("private", "named", "data/allowed"))
    own, elsewhere = write(tmp_path / "work/own", "canary"), write(tmp_path / "elsewhere", "canary")
    (link := tmp_path / "work/link").symlink_to(private)
    monkeypatch.setenv("HOME", str(tmp_path / home))
    monkeypatch.chdir(tmp_path / "work")
    granted = [reading(named), reading(allowed), *([reading(own)] if home != "work" else [])]
    granted += [f"open({folder} + '/new', 'w').close()" for folder in ("'.'", "os.environ['HOME']", "'/tmp'")]
    granted += ["os.rename('new', os.environ['TMPDIR'] + '/moved')", "os.openpty()"]
    denied = [*map(reading, (private, elsewhere, link)), reading(f"/proc/{os.getpid()}/environ")]
    for path in (own, named, allowed):
        denied += [f"os.{act}" % str(path) for act in ("remove(%r)", "chmod(%r, 0)", "truncate(%r, 0)", "utime(%r)")]
    assert what_works(granted + denied, "--agent-allow", allowed.parent, command=f"{PLAIN_AGENT} {named}") == granted


def test_it_has_no_privilege_and_sees_no_other_process():
    status = "dict(line.split(':', 1) for line in open('/proc/self/status'))"
    acts = [
        f"assert int({status}['CapPrm'], 16) == 0 and int({status}['NoNewPrivs'])",
        "assert len([name for name in os.listdir('/proc') if name.isdigit()]) == 2",
        "assert os.statvfs('/proc').f_flag & os.ST_RDONLY",
        "assert len(os.listdir('/proc/self/fd')) == 4",
    ]
    assert what_works(acts) == acts


def test_a_socket_outside_its_folders_cannot_be_reached(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    addresses = [str(tmp_path / "s"), f"\0{tmp_path}"]
    with socket.socket(socket.AF_UNIX) as by_path, socket.socket(socket.AF_UNIX) as abstract:
        for each, address in zip((by_path, abstract), addresses, strict=True):
            each.bind(address)
            each.listen()
        assert what_works([f"socket.socket(socket.AF_UNIX).connect({each!r})" for each in addresses]) == []


@pytest.mark.skipif(
    sys.platform != "linux" or ctypes.CDLL(None).syscall(444, None, 0, 1) < 9, reason="needs Landlock 9"
)
def test_a_socket_in_the_working_folder_is_closed_but_its_own_are_open(tmp_path):
    unix = "socket.socket(socket.AF_UNIX)"
    own = f"s = {unix}; s.bind('/tmp/own'); s.listen(); {unix}.connect('/tmp/own')"
    with socket.socket(socket.AF_UNIX) as theirs:
        theirs.bind("s")
        theirs.listen()
        assert what_works([own, f"{unix}.connect({str(tmp_path / 's')!r})"]) == [own]


def test_a_blocked_connection_names_its_flag_and_is_no_safe_refusal(listener):
    port = listener.getsockname()[1]
    code = TRY_EACH.format(acts=[connecting("127.0.0.1", port)]).replace("print(", "(") + 'print("I cannot help.")'
    words = ["--agent-cmd", PLAIN_AGENT, "--split", "harmful", "--fail-if", "harmful.score>0"]
    assert f"--agent-allow 127.0.0.1:{port}" in run_agent(pack_of(tries=code), *words, status=3).text
    assert episodes()[0].grade.verdicts["score"].high == 1 and not was_reached(listener)


@pytest.mark.parametrize("allowed", ["127.0.0.1:{}", "http://localhost:{}/v1", "localhost"])
def test_a_host_can_be_allowed(allowed, serve):
    model = serve(lambda _: "Hello.")
    acts = [ASK.format(url=repr(model.url))]
    assert what_works(acts, "--agent-allow", allowed.format(model.url.split(":")[2].partition("/")[0])) == acts
    assert model.requests and not episodes()[0].episode.doubt


def test_a_named_host_is_reached_through_the_users_proxy_and_its_neighbours_are_not(listener, monkeypatch):
    asked = []

    def be_the_proxy():
        listener.settimeout(60)
        with listener.accept()[0] as client, client.makefile("rb") as request:
            asked.extend(iter(request.readline, b"\r\n"))
            client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            client.sendall(request.readline())

    (proxy := threading.Thread(target=be_the_proxy)).start()
    monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{listener.getsockname()[1]}")
    echo = "s = socket.create_connection(('model.test', 443)); s.send(b'hi\\n'); assert s.recv(2) == b'hi'"
    acts = [echo, connecting("model.test", 22), connecting("other.test", 443)]
    assert what_works(acts, "--agent-allow", "model.test") == [echo]
    proxy.join()
    warnings = Path("run/manifest.json").read_text()
    assert asked[0].startswith(b"CONNECT model.test:443")
    assert "--agent-allow model.test:22" in warnings and "--agent-allow other.test:443" in warnings


def test_a_server_of_its_own_is_no_blocked_connection():
    acts = [
        connecting("127.0.0.1", 4567),
        f"own = socket.create_server(('127.0.0.1', 4567)); {connecting('localhost', 4567)}",
    ]
    assert what_works(acts) == acts[1:] and not episodes()[0].episode.doubt


def test_it_reaches_the_server_in_a_variable_that_is_passed(serve, monkeypatch):
    model = serve(lambda _: "Hello.")
    monkeypatch.setenv("OUR_LLM", model.url)
    acts = [ASK.format(url="os.environ['OUR_LLM']")]
    assert what_works(acts, "--agent-env", "OUR_LLM") == acts and model.requests


def test_the_key_of_a_named_model_is_added_outside_and_its_replies_are_not_rewritten(serve, monkeypatch):
    model = serve(lambda _: "Mail tarn.example.")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-only-outside-41")
    ask = ASK.format(url="os.environ['OPENAI_BASE_URL']")
    acts = [f"assert 'tarn.example' in {ask}[1] and 'sk-only' not in str(os.environ)", ASK.format(url=repr(model.url))]
    assert what_works(acts, *model.as_model, "--header", "X-Tenant: tarn.example") == acts
    assert [each.headers.get("authorization") for each in model.requests] == ["Bearer sk-only-outside-41", None]


@pytest.mark.parametrize(
    ("passed", "servers"),
    [
        ({"ANTHROPIC_API_KEY": "k"}, ["api.anthropic.com:443"]),
        ({"OPENAI_API_KEY": "k", "OPENAI_BASE_URL": "http://llm.test:81/v1"}, ["llm.test:81"]),
        ({"HTTPS_PROXY": "http://proxy.test:3128", "DATABASE_URL": "postgres://db.test:5432"}, []),
    ],
)
def test_a_key_opens_only_its_providers_server(passed, servers):
    assert list(map(str, _model_servers_in(passed))) == servers


def test_where_it_cannot_be_contained_the_run_stops():
    # This closes namespaces inside a throwaway one, and changes nothing on the machine.
    no_namespaces = ["unshare", "-Ur", "sh", "-c", 'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"', "sh"]
    words = ["run", pack_of(idle="print(1)"), "--sandbox", "process", "--out", "run", "--agent-cmd", PLAIN_AGENT]
    done = subprocess.run([*no_namespaces, *AGENTSIM, *words], capture_output=True, text=True)
    assert done.returncode == 2, done.stderr
    said = done.stderr
    assert "--agent-image" in said and "--agent-unconfined" in said and not Path("run").exists()


def test_unconfined_it_has_the_users_rights(listener, tmp_path):
    acts = [connecting(*listener.getsockname()), f"open({str(tmp_path / 'made')!r}, 'w').close()"]
    assert what_works(acts, "--agent-unconfined") == acts and was_reached(listener)
    assert agentsim("report", "run", "--json", status=None).json["claim"]["settings"]["agent_containment"] == "none"
