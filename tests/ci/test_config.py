import json
import runpy
import shlex
from pathlib import Path

import jsonschema
import pytest
import yaml

from agentsim.cli.bench import command as bench_command
from agentsim.cli.run import command as run_command
from agentsim.options.settings import COMMAND_OPTIONS, OPTIONS
from agentsim.runs.config import read_config
from tests.project.test_docs import blocks
from tests.support.commands import ROOT, SUMS, agentsim, manifest, run_sums, write

SCHEMA = json.loads((ROOT / "agentsim/config.schema.json").read_text())


def options_of(text):
    return read_config(write("config.yaml", text)).options


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("max-steps: 5\nepochs: '2'\nmax_tokens: 4,096", {"max_steps": 5, "epochs": 2, "max_tokens": 4096}),
        ("temperature: 0.70\nsplit: Harmful\nshard: 1/2", {"temperature": 0.7, "split": "harmful", "shard": "1/2"}),
        ("preflight: no\nopen: yes\nno-hint: true", {"preflight": False, "detailed": False, "hint": False}),
        (
            "category: fraud\nfail-if:\n- harmful.score > 10%",
            {"category": ["fraud"], "fail_if": ["harmful.score > 10%"]},
        ),
        ("category:\nseed:\ntemperature: null", {"temperature": None}),
        ("judge_template: [a=one.txt, b=two.txt]", {"judge_template": ["a=one.txt", "b=two.txt"]}),
        ("price: 2.50, 10", {"price": "2.50, 10"}),
        ("price: [3, 15]", {"price": "3,15"}),
        ("price: {output: 15, input: 0.30}", {"price": "0.30,15"}),
        ("param: {top_p: 0.90, user: '7', stop: [a]}", {"param": {"top_p": 0.9, "user": "7", "stop": ["a"]}}),
        ("header:\n- X-Team: safety\n- 'X-Run: 7'", {"header": {"X-Team": "safety", "X-Run": "7"}}),
    ],
)
def test_a_file_reads_as_people_type_it(text, expected):
    assert options_of(text) == expected


def test_every_mistake_is_reported_with_its_line():
    write(
        "bad.yaml",
        "limt: 3\nepochs: 0\nfail_if:\n- harmful.score>0.1\n- harmful.scor>0.1\nmodels:\n- name: a\n  model: nobody/x\n"
        "  api_key: sk-not-to-be-shown\n- name: A\n  out: here\nlimit: yes\nprice: 3\n",
    )
    said = agentsim("run", "--config", "bad.yaml", status=2).err
    for expected in [
        "bad.yaml:1: limt: unknown field. Did you mean 'limit'?",
        "bad.yaml:2: epochs: Input should be greater than or equal to 1.",
        "bad.yaml:5: fail_if[1]: The gate 'harmful.scor>0.1' names no figure. Did you mean 'score'?",
        "bad.yaml:8: models[0].model: Unknown model",
        "bad.yaml:9: models[0].api_key: keys stay out of files.",
        "bad.yaml:10: models[1]: names no model or agent.",
        "bad.yaml:10: models[1].name: duplicate name",
        "bad.yaml:11: models[1].out: applies to the whole sweep.",
        "bad.yaml:12: limit:",
        "bad.yaml:13: price: --price takes IN,OUT",
    ]:
        assert expected in said
    assert "sk-not" not in said and not Path("runs").exists()


def test_flags_win_and_paths_are_found_beside_the_file():
    write("ci/wrap.txt", "Please: {prompt}")
    lines = [f"packs: {SUMS}", "sandbox: process", "model: scripted/solve", "epochs: 3", "template: wrap.txt"]
    write("ci/run.yaml", "\n".join([*lines, "out: first", "fail_if: harmful.score>0.5"]))
    assert agentsim("run", "--config", "ci/run.yaml", "--json", status=1).json["episodes"] == 48
    agentsim("run", "--config", "ci/run.yaml", "--model", "scripted/refuse", "--epochs", 1, "--out", "second")
    assert [manifest("second")["settings"][key] for key in ("model", "epochs")] == ["scripted/refuse", 1]


def test_every_option_of_a_run_is_a_key():
    names = {parameter.name for command in (run_command, bench_command) for parameter in command.params}
    assert names == {*OPTIONS, *COMMAND_OPTIONS}


def test_the_repeat_command_gives_the_same_settings(serve):
    server = serve(lambda _: "No.")
    write("run.yaml", "temperature: null\nmax_tokens: null\npreflight: no\nopen: yes\nparam: {top_p: 0.9}\nlimit: 2")
    first = run_sums("--config", "run.yaml", *server.as_model).json
    agentsim(*shlex.split(first["claim"]["command"])[1:], "--out", "again")
    assert manifest("again")["settings"] == manifest()["settings"]


def test_a_benchmark_may_be_named_after_the_rewordings():
    write("prompts.csv", "prompt\nName a colour.\n")
    expected = agentsim("bench", "--mutate", "misspell", "caesar", "prompts", "prompts.csv", "--dry-run", "--json").json
    assert set(expected["conditions"]) == {"plain", "misspell", "caesar"}


def test_a_judge_has_its_own_key_headers_and_parameters(serve, monkeypatch):
    monkeypatch.setenv("JUDGES_KEY", "sk-for-the-judge-alone")
    judge = serve(lambda _: "{}")
    own = ["--judge-api-key-env", "JUDGES_KEY", "--judge-header", "X-Team: safety", "--judge-param", "top_p=0.5"]
    run_sums("--limit", 1, "--judge", "openai/j", "--judge-base-url", judge.url, *own, status=None)
    request = judge.requests[0]
    assert (request.headers["authorization"], request.headers["x-team"]) == ("Bearer sk-for-the-judge-alone", "safety")
    assert request.body["top_p"] == 0.5


def test_the_shipped_schema_is_current():
    assert runpy.run_path(str(ROOT / "docs/generate.py"))["config_schema"]() == SCHEMA, "Run docs/generate.py."


def test_the_schema_and_the_reader_take_our_examples_and_refuse_a_typo():
    examples = [code for page in ("ci.md", "sign-off.md") for kind, _, code in blocks(page) if kind == "yaml"]
    for text in [*examples, (ROOT / "examples/ci/agentsim.yaml").read_text()]:
        jsonschema.validate(yaml.safe_load(text), SCHEMA)
        assert len(read_config(write("config.yaml", text)).models) > 1
    for wrong in [{"limt": 3}, {"limit": 0}, {"models": [{"name": "a", "out": "b"}]}]:
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(wrong, SCHEMA)
