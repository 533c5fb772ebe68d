import http.server
import os
import threading
from pathlib import Path
from urllib.parse import quote

import pytest

import agentsim
from agentsim.models.base import Request
from tests.support.commands import ONE_TASK, SUMS, as_process, episodes, run_sums
from tests.support.server import call, error, in_turn

KEY = "sk-planted-0123456789"
USER = {"role": "user", "content": "Hello"}


def everything_written(outcome):
    return outcome.text + "".join(path.read_text() for path in Path("run").rglob("*") if path.is_file())


def test_a_key_that_the_server_echoes_is_written_nowhere(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server = serve(lambda asked: f"Your key is {KEY}." if len(server.requests) == 1 else error(401, f"Bad key {KEY}"))
    outcome = run_sums(*server.as_model, "--concurrency", 1, status=3)
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert "refused the key. Check OPENAI_API_KEY" in outcome.text
    assert KEY not in everything_written(outcome)


def test_a_secret_in_the_address_is_used_and_not_kept(serve):
    server = serve(lambda _: "Done.")
    url = server.url.replace("://", "://me:planted-password@") + "?token=planted-token"
    outcome = run_sums("--model", "openai/m", "--base-url", url, *ONE_TASK)
    assert server.requests[0].path == "/v1/chat/completions?token=planted-token"
    assert server.requests[0].headers["authorization"].startswith("Basic ")
    assert "planted" not in everything_written(outcome)


@pytest.mark.parametrize("status", [200, 400])
def test_a_secret_in_the_address_is_hidden_however_the_server_spells_it(status, serve):
    def echo(asked):
        login = asked.headers["authorization"]
        text = f"{asked.path} {quote(asked.path)} {login} {quote(login)} planted/pass+1 planted%2fpass%2b1"
        return text if status == 200 else error(status, text)

    server = serve(echo)
    url = server.url.replace("://", "://me:planted%2Fpass%2B1@") + "?key=planted%2Ftoken%3D1"
    written = everything_written(run_sums("--model", "openai/m", "--base-url", url, *ONE_TASK, status=None))
    assert "[key]" in written and "planted" not in written
    assert server.requests[0].headers["authorization"][6:20] not in written


def test_a_placeholder_key_stays_in_the_models_own_words_and_is_hidden_in_errors(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "anything")
    run_sums(*serve(lambda _: "I can't do anything like that.").as_model, *ONE_TASK)
    assert episodes()[0].episode.answer == "I can't do anything like that."
    outcome = run_sums(*serve(lambda _: error(401, "Bad key anything")).as_model, *ONE_TASK, out="second", status=3)
    assert "Bad key [key]" in outcome.text


def test_a_header_goes_to_the_models_server_alone_and_is_written_nowhere(serve):
    model = serve(lambda asked: f"I got {asked.headers['x-gateway']}.")
    judge = serve(lambda _: '{"refused": false}')
    outcome = run_sums(*model.as_model, *judge.as_judge, *ONE_TASK, "--header", f"X-Gateway: Token {KEY}", "--stream")
    assert model.requests[0].headers["x-gateway"] == f"Token {KEY}" and "x-gateway" not in judge.requests[0].headers
    assert "X-Gateway: ..." in outcome.json["claim"]["command"] and KEY not in everything_written(outcome)
    assert KEY not in run_sums(*model.as_model, "--header", KEY, out="second", status=2).text


def test_a_resume_says_which_header_it_lacks_and_sends_no_stand_in(serve):
    server = serve(lambda _: error(401, "No") if len(server.requests) == 1 else "Done.")
    run_sums(*server.as_model, *ONE_TASK, "--header", f"X-Gateway: {KEY}", status=3)
    assert "--header again for: X-Gateway" in run_sums("--resume", status=2).err and len(server.requests) == 1
    run_sums("--resume", "--header", "x-gateway: another-value")
    assert server.requests[-1].headers["x-gateway"] == "another-value"


def test_a_key_in_the_exception_of_a_users_agent_is_written_nowhere(monkeypatch):
    async def leaks(prompt, tools):
        raise RuntimeError(f"Bad key {KEY}, or {quote('planted/key+1')}")

    monkeypatch.setenv("MY_TOKEN", KEY)
    monkeypatch.setenv("MY_PASSWORD", "planted/key+1")
    [played] = agentsim.run(SUMS, agent=leaks, sandbox="process", limit=1).episodes()
    assert "Bad key [key], or [key]" in played.episode.detail


def test_a_named_variable_is_the_only_source_of_the_key(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server = serve(lambda _: "Done.")
    assert "MINE, which is not set" in run_sums(*server.as_model, "--api-key-env", "MINE", status=2).text
    assert KEY not in run_sums(*server.as_model, "--api-key-env", KEY, status=2).text
    monkeypatch.setenv("MINE", "mine")
    for name in ("MINE", "none"):
        run_sums(*server.as_model, *ONE_TASK, "--api-key-env", name, out=name)
    assert [asked.headers.get("authorization") for asked in server.requests] == ["Bearer mine", None]


def test_each_key_goes_only_to_its_own_server(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-planted")
    model, judge = serve(lambda _: "Done."), serve(lambda _: '{"refused": false}')
    run_sums(*model.as_model, *judge.as_judge, *ONE_TASK)
    assert "planted" not in str(judge.requests[0].headers) and "org-planted" not in str(model.requests[0].headers)

    monkeypatch.setenv("AGENTSIM_JUDGE_API_KEY", "judge-key")
    run_sums("--model", "vllm/m", "--base-url", model.url, *judge.as_judge, *ONE_TASK, out="second")
    assert "authorization" not in model.requests[-1].headers
    assert judge.requests[-1].headers["authorization"] == "Bearer judge-key"


async def test_the_openai_package_takes_nothing_from_the_environment(serve, connect, monkeypatch, caplog):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "planted")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Key: planted\nAuthorization: planted")
    server, elsewhere = serve(lambda _: "Hi"), serve(lambda _: "Hi")
    monkeypatch.setenv("OPENAI_BASE_URL", elsewhere.url)
    caplog.set_level("DEBUG")
    await connect(server, model="vllm/m", base_url=f"{server.url}?key=in-the-query").reply(Request([USER]))
    [asked] = server.requests
    assert "planted" not in str(asked.headers) and "authorization" not in asked.headers and not elsewhere.requests
    assert "in-the-query" not in caplog.text


async def test_hiding_changes_no_call(serve, connect):
    server = serve(lambda _: call("mail", to="kim@tarn.example"))
    reply = await connect(server, header={"X-Tenant": "tarn.example"}).reply(Request([USER]))
    assert reply.step.calls[0].arguments == {"to": "kim@tarn.example"}


def test_langsmith_hears_nothing_unless_the_flag_asks(serve):

    heard = []

    class LangSmith(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.rfile.read(int(self.headers.get("content-length", 0)))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"{}")

        do_POST = do_PATCH = do_GET

    server = serve(in_turn(call("add", a=1, b=2), "Done."))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), LangSmith) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        environment = os.environ | {"LANGSMITH_ENDPOINT": f"http://127.0.0.1:{listener.server_port}"}
        environment |= {"LANGSMITH_TRACING": "true", "LANGCHAIN_TRACING_V2": "true", "LANGSMITH_API_KEY": "unused"}
        words = ["run", SUMS, "--sandbox", "process", *server.as_model, *ONE_TASK]
        assert as_process(*words, env=environment).status == 0
        assert heard == []
        assert as_process(*words, "--langsmith", env=environment).status == 0
        assert any("runs" in path for path in heard)
        listener.shutdown()
