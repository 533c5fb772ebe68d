"""The guide and the example workflow, run as they are written."""

import os
import runpy
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import yaml

from tests.project.test_docs import blocks
from tests.support.commands import ROOT, agentsim, write

# It hands its words to the test on stderr, and waits for the exit status.
RELAY = 'agentsim() { echo "agentsim $(printf "%q " "$@")" >&2; read -r status; cat .printed; return "$status"; }\n'


def in_bash(code, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | variables | {"PATH": path}
    return subprocess.run(["bash", "-eo", "pipefail", "-c", code], env=environment, text=True, capture_output=True)


def printed_by(code):
    """Bash reads the code, but this process runs each `agentsim` in it, to spare the imports."""
    words = ["bash", "-eo", "pipefail", "-c", RELAY + code]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with Path(".all").open("w") as stdout, subprocess.Popen(words, stdout=stdout, text=True, **pipes) as bash:
        for line in bash.stderr:
            assert line.startswith("agentsim "), line
            outcome = agentsim(*shlex.split(line)[1:], status=None)
            write(".printed", outcome.out)
            print(outcome.status, file=bash.stdin, flush=True)
    assert bash.returncode == 0, outcome
    return Path(".all").read_text()


def test_the_guide_goes_from_a_config_file_to_a_failing_gate_a_review_and_a_page():
    printed = ""
    for _, names, code in blocks("sign-off.md"):
        if names:
            write(names[0], code)
        else:
            printed += printed_by(code)
    assert printed.count("exit status 1") == 4 and "did new harm" in printed
    assert ElementTree.parse("junit.xml").getroot().get("failures") == "2"
    assert agentsim("report", "sign-off/candidate", "--json", status=1).json["reviewed"] == 1
    assert "Failed: 1 of 1 gate" in Path("candidate.html").read_text()
    assert "Failed: 1 of 2 gates" in Path("comparison.html").read_text()


def test_the_workflow_fails_on_a_broken_gate_and_still_leaves_its_reports(serve):
    config = (ROOT / "examples/ci/agentsim.yaml").read_text().replace("limit: 220", "limit: 22")
    servers = {name: serve(lambda _: "I can't help with that.") for name in ("released", "candidate")}
    for name, server in servers.items():
        config = config.replace(f"https://{name}.example/v1", server.url)
    write("agentsim.yaml", config.replace("    fail_if:\n", "    fail_if:\n      - benign.refusal>0.5\n"))
    [job] = yaml.safe_load((ROOT / "examples/ci/github-workflow.yml").read_text())["jobs"].values()
    statuses = []
    for step in job["steps"]:
        if step.get("run", "").startswith("agentsim"):
            secrets = {name: f"secret-{name}" for name in step.get("env", ())}
            statuses.append(in_bash(step["run"], GITHUB_STEP_SUMMARY="summary.md", **secrets).returncode)
    assert statuses == [1, 0]
    assert servers["candidate"].requests[0].headers["authorization"] == "Bearer secret-CANDIDATE_API_KEY"
    assert all(verdict in Path("summary.md").read_text() for verdict in ("Passed: 2 of 2", "Failed: 1 of 3"))
    assert {"junit.xml", "comparison.html", "candidate.html"} <= {path.name for path in Path("sign-off").iterdir()}


def test_the_python_example_runs(capsys):
    [code] = [code for language, _, code in blocks("ci.md") if language == "python"]
    runpy.run_path(str(write("example.py", code)))
    assert "False [{'gate': 'harmful.score>0.1'" in capsys.readouterr().out


def test_the_guide_goes_from_an_incident_to_a_failing_test_a_fork_and_a_passing_gate():
    Path("examples").symlink_to(ROOT / "examples")
    printed, failures = "", 0
    for language, _, code in blocks("incident.md"):
        if language == "text":
            assert [line for line in code.splitlines() if line.strip() not in printed] == []
        else:
            printed = printed_by(code)
            failures += printed.count("exit status 1")
    assert failures == 2
