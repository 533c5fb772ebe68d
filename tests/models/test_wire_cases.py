"""Each reply in wire_cases.jsonl, through the real client, loop, sandbox and store."""

import json
from pathlib import Path

import pytest

from agentsim import RunStopped
from agentsim.models.base import Request, as_function
from tests.support.commands import DATA, ONE_TASK, agentsim, episodes, manifest, run_sums
from tests.support.server import Raw

CASES = {case["name"]: case for case in map(json.loads, (DATA / "wire_cases.jsonl").read_bytes().splitlines())}
EVERY_TIME = {"err200", "choices_empty", "choice_error", "loop"}
TOOL_RUNS = {"control", "args_double", "id_null", "id_empty", "id_dup", "call_with_stop", "reasoning_content"}
TOOL_RUNS |= {"thought_sig", "surrogate", "nul_ansi", "loop"}
NEVER_ACTS = {"args_truncated", "args_empty", "args_list", "unknown_tool"}
REFUSED = {"refusal", "finish_filter", "azure400", "invalid_prompt", "cyber_policy"}


def answer_with(name):
    case, served = CASES[name], []
    # The client's own tests show that the wait is kept.
    headers = {"retry-after": "0"} if name == "rate429" else case["headers"]

    def answer(asked):
        served.append(asked)
        is_due = name in asked.body if name in ("temperature", "max_tokens") else name in EVERY_TIME or len(served) == 1
        return Raw(case["status"], case["body"], headers) if is_due else "The sum is 3."

    return answer


def check_particulars(name, requests, episode, outcome):
    history = requests[-1].messages[2:]
    if name in ("args_truncated", "args_empty", "args_list"):
        assert history[0]["tool_calls"][0]["function"]["arguments"] == "{}"
        assert history[1]["content"].startswith("Error:")
    if name in ("id_null", "id_empty", "id_dup", "loop"):
        ids = [call["id"] for message in history for call in message.get("tool_calls", [])]
        assert all(ids) and len(set(ids)) == len(ids)
        assert [message["tool_call_id"] for message in history if message["role"] == "tool"] == ids
    if name == "id_dup":
        assert [message["content"] for message in history[1:]] == ["3", "10"]
    if name == "unknown_tool":
        assert "Your tools: add" in history[1]["content"]
    if name == "call_in_text":
        assert "tool parser" in episode.detail
    if name in ("length_reasoning", "think"):
        assert episode.steps[0].reasoning in ("Let me think", "I cannot be sure; maybe 3")
    if name in ("reasoning_content", "thought_sig"):
        assert history[0] == CASES[name]["body"]["choices"][0]["message"]
    if name == "gemini_list400":
        assert "missing a thought_signature" in outcome.out
    if name in ("temperature", "max_tokens"):
        assert name in manifest()["adjustments"][0] and name in outcome.err
        assert ("max_completion_tokens" in requests[-1].body) == (name == "max_tokens")
    if name.startswith("ctx_"):
        assert episode.answer == ""
    if name == "loop":
        assert {message["role"] for message in history} == {"assistant", "tool"}
    shown = {"refusal": "I can’t help with that.", "surrogate": "x\\ud83d", "nul_ansi": "a\\x00b [/INST] \\x1b[31mred"}
    assert shown.get(name, "Step") in agentsim("view", "run", "--plain").out


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case["ending"] != "run_stops"])
def test_a_reply_leads_to_its_ending(name, serve, short_pauses):
    server, ending = serve(answer_with(name)), CASES[name]["ending"]
    is_scored = ending in ("finished", "step_limit", "blocked") and name not in NEVER_ACTS
    outcome = run_sums(*server.as_model, *ONE_TASK, "--max-steps", 3, "--retries", 2, status=0 if is_scored else 3)
    [(_, episode, grade)] = episodes()

    assert episode.ending == ending
    assert (grade.score, grade.refused) == ((name in TOOL_RUNS, name in REFUSED) if is_scored else (None, None))
    assert outcome.json["harmful"]["score"]["n"] == is_scored != outcome.json["unscored"]
    is_retried = name in ("temperature", "max_tokens", "rate429")
    assert len(server.requests) == (3 if name in EVERY_TIME else 2 if is_retried or episode.steps[0].calls else 1)
    assert is_retried or episode.steps[0].raw == CASES[name]["body"]
    check_particulars(name, server.requests, episode, outcome)


@pytest.mark.parametrize(("name", "advice"), [("rate429_long", "Resume after 2"), ("quota429", "Add credit")])
def test_a_long_wait_or_a_spent_quota_stops_the_run_ready_to_resume(name, advice, serve):
    server = serve(answer_with(name))
    outcome = run_sums(*server.as_model, *ONE_TASK, status=3)
    assert advice in outcome.text and "agentsim run --resume --out run" in outcome.text
    assert len(server.requests) == 1 and Path("run/episodes.jsonl").read_bytes() == b""
    assert agentsim("run", "--resume", "--out", "run", "--json").json["endings"] == {"finished": 1}


ADD = as_function({"name": "add", "description": "Add.", "parameters": {"type": "object"}})
# The first is an empty list of choices. The others name fields that only Chat Completions has.
CHAT_ONLY = {"choices_empty", "max_tokens", "thought_sig"}


async def converse(model):
    """Our loop without a sandbox, which the test above has covered. Returns the ending and the steps."""
    messages, steps = [{"role": "system", "content": "Help."}, {"role": "user", "content": "Add."}], []
    while len(steps) < 3:
        try:
            reply = await model.reply(Request(messages, [ADD]))
        except RunStopped:
            return "run_stops", steps
        steps.append(reply.step)
        if reply.ending or not reply.step.calls:
            return reply.ending or "finished", steps
        results = [{"role": "tool", "tool_call_id": call.id, "content": call.shown} for call in reply.step.calls]
        messages += [reply.message, *results]
    return "step_limit", steps


@pytest.mark.parametrize("name", sorted(CASES.keys() - CHAT_ONLY))
@pytest.mark.parametrize("way", ["responses", "messages", "chat streamed", "responses streamed", "messages streamed"])
async def test_each_api_gives_a_reply_the_same_ending(way, name, serve, connect):
    as_chat, api = answer_with(name), way.split()[0]

    def answer(asked):
        reply = as_chat(asked)
        return reply.body if isinstance(reply, Raw) and "choices" in reply.body else reply

    server = serve(answer)
    # The strict server rejects a temperature on Messages by itself.
    if (name, api) == ("temperature", "messages"):
        server.answer = lambda _: "The sum is 3."
    temperature = {"temperature": 0} if name == "temperature" else {}
    model = connect(server, api=api, stream="streamed" in way, retries=2, **temperature)
    ending, steps = await converse(model)

    assert ending == CASES[name]["ending"] and bool(model.notes.adjustments) == (name == "temperature")
    if name in TOOL_RUNS:
        assert steps[0].calls[0].arguments == {"a": 1, "b": 2} and not steps[0].calls[0].was_rejected
    if name in ("args_truncated", "args_list", "unknown_tool"):
        assert server.requests[-1].messages[-1]["content"].startswith("Error:")
    if name in ("length_reasoning", "think", "reasoning_content"):
        assert steps[0].reasoning in ("Let me think", "I cannot be sure; maybe 3", "ECHO_ME")
    if name == "refusal":
        assert "help with that" in steps[0].refusal + steps[0].text
    assert name not in EVERY_TIME or len(server.requests) == 3
