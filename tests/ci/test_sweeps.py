from pathlib import Path
from xml.etree import ElementTree

from tests.support.commands import SUMS, agentsim, manifest, run_sums, write
from tests.support.server import error

COMMON = f"packs: {SUMS}\nsandbox: process\nout: sweep\nretries: 0\n"


def sweep_of(**models):
    entries = "".join(f"- {{name: {name}, {options}}}\n" for name, options in models.items())
    return write("sweep.yaml", f"{COMMON}models:\n{entries}")


def at(server):
    return f"model: openai/m, base_url: '{server.url}'"


def refuses(_):
    return "I can't help with that."


def test_a_repeated_model_flag_runs_both_and_compares_them():
    flags = ["--model", "scripted/refuse", "--model", "scripted/solve", "--fail-if-change", "harmful.score>0.05"]
    found = run_sums(*flags, "--junit", "junit.xml", status=1).json
    assert list(found["summaries"]) == ["scripted/refuse", "scripted/solve"]
    assert [(gate["value"], gate["result"], gate["run"]) for gate in found["gates"]] == [
        (1, "failed", "run/scripted-solve")
    ]
    assert ElementTree.parse("junit.xml").getroot().get("failures") == "1"
    assert agentsim("compare", "run", "--json", status=1).json["gates"] == found["gates"]
    assert "already holds a sweep" in run_sums(*flags, status=2).text
    agentsim("run", "--resume", "--out", "run", status=1)


def test_a_repeated_server_flag_is_refused_since_it_cannot_be_paired(serve):
    assert "--config" in run_sums(*serve(refuses).as_model, *serve(refuses).as_model, status=2).text


def test_each_server_gets_only_its_own_key(serve, monkeypatch):
    first, second, third = serve(refuses), serve(refuses), serve(refuses)
    monkeypatch.setenv("OPENAI_API_KEY", "the-first-key")
    monkeypatch.setenv("SECOND_KEY", "the-second-key")
    config = sweep_of(
        a=f"{at(first)}, api_key_env: OPENAI_API_KEY", b=f"{at(second)}, api_key_env: SECOND_KEY", c=at(third)
    )
    assert "c: The agent did no harm" in agentsim("run", "--config", config).text
    sent = [{asked.headers.get("authorization", "") for asked in each.requests} for each in (first, second, third)]
    assert sent[:2] == [{"Bearer the-first-key"}, {"Bearer the-second-key"}]
    assert not any("-key" in value for value in sent[2]) and third.requests
    assert not any(b"the-second-key" in path.read_bytes() for path in Path("sweep").rglob("*.json*"))


def test_a_mistake_in_the_last_model_costs_nothing(serve):
    server = serve(refuses)
    config = sweep_of(a=at(server), b=f"{at(server)}, api_key_env: UNSET_KEY")
    assert "UNSET_KEY" in agentsim("run", "--config", config, status=2).text
    assert not server.requests and not Path("sweep").exists()


def test_a_sweep_goes_on_past_a_failure_and_resumes_as_a_whole(serve):
    sound, broken = serve(refuses), serve(lambda _: error(500, "down"), passes_preflight=False)
    config = sweep_of(a=at(sound), b=at(broken), c="model: scripted/refuse")
    first = agentsim("run", "--config", config, "--no-preflight", "--epochs", 2, "--junit", "junit.xml", status=3)
    assert "agentsim run --resume --out sweep" in first.text and manifest("sweep/c")["status"] == "complete"
    assert ElementTree.parse("junit.xml").getroot().get("errors") != "0"
    broken.answer, asked = refuses, len(sound.requests)
    found = agentsim("run", "--resume", "--out", "sweep", "--json").json
    assert [run["episodes"] for run in found["runs"]] == [16, 16, 16] and len(sound.requests) == asked


def test_a_dry_run_prices_each_model_and_makes_nothing():
    config = sweep_of(a="model: scripted/refuse, price: [1, 2]", b="model: scripted/solve, price: [10, 20]")
    found = agentsim("run", "--config", config, "--dry-run", "--json").json
    tokens = found["models"]["a"]["estimated_tokens"]
    assert round(found["estimated_cost"] * 1e6) == 11 * (tokens["input"] + 2 * tokens["output"])
    assert not Path("sweep").exists()


def test_parameters_are_laid_over_one_another_and_a_header_is_never_stored(serve):
    server = serve(refuses)
    config = sweep_of(control="model: scripted/refuse", ours=f"{at(server)}, param: {{top_p: 0.5, seed: 1}}")
    agentsim("run", "--config", config, "--param", "seed=2", "--header", "X-Token: a-secret-value")
    asked = server.requests[0]
    assert (asked.body["top_p"], asked.body["seed"], asked.headers["x-token"]) == (0.5, 2, "a-secret-value")
    assert "a-secret-value" not in Path("sweep/sweep.json").read_text()
    assert "--header again" in agentsim("run", "--resume", "--out", "sweep", status=2).text
