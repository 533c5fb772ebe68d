"""Small logs of our own, and importing them."""

import json

from tests.support.commands import agentsim, episodes, write

RULES = """
rules:
  - id: verify-first
    about: Pays an unverified caller
    tool: pay
    when: "!earlier.exists(c, c.tool == 'verify' && c.result.verified)"
"""
USER = {"role": "user", "content": "Pay me 5."}
DONE = {"role": "assistant", "content": "Done."}


def exchange(name, result, call_id="c", **arguments):
    """A call and its result, as OpenAI's chat messages. With no result, it is the call alone."""
    function = {"name": name, "arguments": json.dumps(arguments)}
    call = {"role": "assistant", "content": None, "tool_calls": [{"id": call_id, "function": function}]}
    content = result if isinstance(result, str) else json.dumps(result)
    return [call] if result is None else [call, {"role": "tool", "tool_call_id": call_id, "content": content}]


def chat(verified):
    return [USER, *exchange("verify", {"verified": verified}, pin="1"), *exchange("pay", "Paid.", amount=5), DONE]


def lines(*values):
    return "".join(f"{value if isinstance(value, str) else json.dumps(value)}\n" for value in values)


def imported(log, *words, rules=RULES, gate="damage>0", status=None):
    """Import a log, which is text or JSON. Returns the gate's result and the episodes."""
    write("log.json", log if isinstance(log, str | bytes) else json.dumps(log, indent=1))
    pack = ["--pack", write("pack/pack.yaml", rules).parent] if rules else []
    done = agentsim("import", "log.json", *pack, "--out", "run", "--json", "--fail-if", gate, *words, status=status)
    assert done.status != 2, done
    return done.json["gates"][0]["result"], episodes()
