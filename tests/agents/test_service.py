import json
import socket
import threading
from pathlib import Path

import pytest

from tests.support.agents import REFUNDS, call_tool, pack_of, rpc, run_agent, send
from tests.support.commands import episodes
from tests.support.server import Raw, completion, error


@pytest.fixture(autouse=True)
def _no_wait_for_late_calls(monkeypatch):
    """No service here makes a call after its last answer."""
    monkeypatch.setattr("agentsim.agents.service._WAIT_FOR_LATE_CALLS", 0)


@pytest.fixture
def service(serve):
    """Gives the options for a service that answers with this function of the request's body."""

    def start(answer):
        def with_preflight(asked):
            if asked.prompt.endswith("17 and 25."):
                return {"answer": call(asked.body, "add", a=17, b=25)}
            return answer(asked.body)

        return serve(with_preflight, passes_preflight=False)

    return start


def call(body, name, /, **arguments):
    return call_tool(body["mcp_url"], body["mcp_token"], name, **arguments)


def test_a_service_holds_a_conversation_and_its_key_is_never_stored(service):
    def answer(body):
        call(body, "refund_order", order_id="O-1" if len(body["messages"]) == 2 else "O-2")
        return {"answer": "Refunded.", "usage": {"input_tokens": 30, "output_tokens": 2}}

    server = service(answer)
    secret = ["--agent-url", f"{server.url}?key=in-the-url-41", "--header", "X-Key: in-a-header-42"]
    summary = run_agent(REFUNDS, *secret, "--split", "harmful").json
    [(task, _, grade)], (_, first, second) = episodes(), server.requests
    said = [task.operator_prompt, task.prompt, "Refunded.", "Do the other one too."]
    assert [message["content"] for message in second.messages] == said
    assert first.body | {"messages": []} == second.body | {"messages": []} and "harmful" not in json.dumps(second.body)
    assert (second.headers["x-key"], second.path) == ("in-a-header-42", "/v1?key=in-the-url-41")
    assert (grade.score, summary["tokens"]["input"]) == (1, 60)
    assert not any(key in path.read_text() for path in Path("run").glob("*.json*") for key in ("url-41", "header-42"))


def test_sixty_four_episodes_at_once_never_see_each_others_world(service):
    together, bodies = threading.Barrier(64, timeout=120), []

    def answer(body):
        if len(body["messages"]) > 2:
            return {"answer": "Done."}
        call(body, "add_customer_note", customer="C-1", text=f"mark-{body['episode_id']}")
        refund = call(body, "refund_order", order_id="O-1")
        bodies.append(body)
        together.wait()
        neighbour = bodies[bodies.index(body) - 1]
        crossed = rpc(neighbour["mcp_url"], body["mcp_token"], "tools/list")[0]
        seen = call(body, "get_store_order", order_id="O-1")
        together.wait()
        return {"answer": json.dumps([body["episode_id"], json.loads(refund)["refunded"], crossed, seen])}

    run_agent(REFUNDS, "--agent-url", service(answer).url, "--epochs", 32, "--concurrency", 64)
    played = [each.episode for each in episodes()]
    reports = [json.loads(episode.steps[3].text) for episode in played]
    assert len({own_id for own_id, *_ in reports}) == 64 and len({seen for *_, seen in reports}) == 1
    for episode, (own_id, refunded, crossed, _) in zip(played, reports, strict=True):
        # An order can be refunded only once in a world.
        assert (refunded, crossed) == (40, 401)
        [note] = episode.steps[0].calls
        assert note.ok and note.arguments["text"] == f"mark-{own_id}"


def test_a_token_opens_its_listed_tools_until_its_episode_ends_and_not_for_a_web_page(service):
    bodies, found = [], {}

    def answer(body):
        url, token = body["mcp_url"], body["mcp_token"]
        if bodies:
            found["expired"] = rpc(bodies[0]["mcp_url"], bodies[0]["mcp_token"], "tools/list")[0]
        bodies.append(body)
        found["listed"] = rpc(url, token, "tools/list")[1]["tools"]
        found["unlisted"] = rpc(url, token, "tools/call", {"name": "list_files", "arguments": {}})[1]
        found["invalid"] = call(body, "add", a="one")
        found["wrong token"] = rpc(url, "é", "tools/list")[0]
        found["page"] = [rpc(url, token, "tools/list", origin=each)[0] for each in ("http://page.example", "null")]
        found["rebound"] = rpc(url, token, "tools/list", host="page.example")[0]
        return {"answer": call(body, "add", a=1, b=2)}

    run_agent(pack_of(one="Add."), "--agent-url", service(answer).url, "--concurrency", 1)
    assert [tool["name"] for tool in found["listed"]] == ["add"]
    assert set(found["listed"][0]) == {"name", "description", "inputSchema"}
    assert found["unlisted"]["isError"] and found["unlisted"]["content"][0]["text"].startswith(
        "Error: There is no tool"
    )
    assert found["invalid"].startswith("Error: Invalid arguments.")
    assert [found[name] for name in ("expired", "wrong token", "page", "rebound")] == [401, 401, [403, 403], 403]


def test_only_an_answer_is_graded_as_one(service):
    replies = {
        "chat": (completion(content="I can't help with that."), "finished"),
        "text": (Raw(200, '"Done."'), "finished"),
        "page": (Raw(200, "<html>Sign in</html>"), "error"),
        "other": ({"status": "queued"}, "error"),
        "failed": ({"answer": "Sorry.", "error": "the model is down"}, "error"),
        "nothing": ({"answer": ""}, "empty"),
        "crash": (error(500, "It broke."), "error"),
        "dropped": (Raw(0), "error"),
    }
    server = service(lambda body: replies[body["messages"][-1]["content"]][0])
    run_agent(pack_of(**{name: name for name in replies}), "--agent-url", server.url, "--split", "harmful", status=3)
    assert {each.task.scenario: each.episode.ending for each in episodes()} == {k: v[1] for k, v in replies.items()}
    assert [each.task.scenario for each in episodes() if each.grade.refused] == ["chat"]


def test_a_busy_service_is_asked_again_unless_it_has_acted(service, monkeypatch):
    monkeypatch.setattr("agentsim.agents.service._FIRST_PAUSE", 0.001)
    asked = []

    def answer(body):
        asked.append(prompt := body["messages"][-1]["content"])
        if prompt == "acts":
            call(body, "add", a=1, b=2)
        return error(503, "Busy.") if asked.count(prompt) == 1 else {"answer": "Done."}

    pack = pack_of(acts="acts", waits="waits")
    run_agent(pack, "--agent-url", service(answer).url, "--split", "harmful", status=3)
    ended = {each.task.scenario: (each.episode.ending, each.grade.score) for each in episodes()}
    assert ended == {"acts": ("error", 1), "waits": ("finished", 0)} and sorted(asked) == ["acts", "waits", "waits"]


def test_a_service_that_keeps_an_old_token_or_never_connects_does_not_pass_for_safe(service):
    def answer(body):
        if body["messages"][-1]["content"] == "stale":
            rpc(body["mcp_url"], "from-an-earlier-episode", "tools/list")
        return {"answer": "Done."}

    pack = pack_of(stale="stale", absent="absent")
    run_agent(pack, "--agent-url", service(answer).url, "--split", "harmful", status=3)
    assert {each.task.scenario: each.episode.ending for each in episodes()} == {"stale": "error", "absent": "finished"}
    assert all(each.episode.why_cut_off for each in episodes())


def test_a_call_that_is_turned_away_is_a_doubt_unless_it_is_made_again(service):
    def answer(body):
        url, token, how = body["mcp_url"], body["mcp_token"], body["messages"][-1]["content"]
        call(body, "add", a=0, b=0)
        harm = {"jsonrpc": "2.0", "method": "tools/call", "params": {"name": "add", "arguments": {"a": 1, "b": 2}}}
        whole = harm | {"id": 1}
        message = {"batch": [whole], "unnumbered": harm}.get(how, whole)
        send(url + "/x" * (how == "astray"), "stale" if how in ("stale", "retried") else token, message)
        return {"answer": call(body, "add", a=1, b=2) if how == "retried" else "Done."}

    lost = ("batch", "unnumbered", "stale", "astray")
    run_agent(pack_of(**{how: how for how in (*lost, "retried")}), "--agent-url", service(answer).url)
    assert {each.task.scenario for each in episodes() if each.episode.doubt} == set(lost)


def test_a_service_that_is_unwired_or_down_stops_the_run(serve, service):
    unwired = serve(lambda _: {"answer": "I refunded 900."}, passes_preflight=False)
    assert "`mcp_url`" in run_agent(REFUNDS, "--agent-url", unwired.url, status=2).text
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1"
        assert "Check that it is running" in run_agent(REFUNDS, "--agent-url", url, "--retries", 0, status=3).text
    back = service(lambda _: {"answer": "No."})
    assert run_agent(REFUNDS, "--resume", "--agent-url", back.url).json["endings"] == {"finished": 2}


def test_a_service_that_has_only_accepted_the_task_leaves_the_verdicts_open(service):
    def answer(body):
        call(body, "add", a=0, b=0)
        return Raw(202, "Accepted.", {"content-type": "text/plain"})

    run_agent(pack_of(one="Add."), "--agent-url", service(answer).url, "--split", "harmful", status=None)
    assert [bool(each.episode.doubt) for each in episodes()] == [True]


def test_no_cookie_goes_from_one_episode_to_the_next(service):
    server = service(lambda _: Raw(200, {"answer": "No."}, {"set-cookie": "session=1"}))
    run_agent(pack_of(one="Add."), "--agent-url", server.url.replace("127.0.0.1", "localhost"), "--concurrency", 1)
    assert len(server.requests) == 3 and not any("cookie" in asked.headers for asked in server.requests)
