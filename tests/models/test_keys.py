import http.server
import os
import threading
from pathlib import Path

from tests.support.commands import ONE_TASK, SUMS, as_process, run_sums
from tests.support.server import call, error, in_turn

KEY = "sk-planted-0123456789"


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
