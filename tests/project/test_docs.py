"""The manual, tested as written."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from agentsim.cli import COMMANDS
from tests.support.benches import bench, by_word, means
from tests.support.commands import ROOT, agentsim, run_sums, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    """Each block of code, with its language and the file that the text before it says to save it as."""
    found = re.findall(r"(?s)(.*?)```(\w*)\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    return [(language, re.findall(r"Save this as `(.*?)`", before), code) for before, language, code in found]


def test_the_tutorial_works_from_nothing():
    environment, printed = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}, ""
    Path("examples").symlink_to(ROOT / "examples")
    for language, names, code in blocks("tutorial.md"):
        if names:
            write(names[0], code)
        elif language == "sh":
            printed += subprocess.check_output(["bash", "-eo", "pipefail", "-c", code], env=environment, text=True)
    assert "4 scenarios checked" in printed and "35 scenarios checked" in printed
    # Only the first check finds rules that nothing tempts the agent to break.
    assert printed.count("every proof holds") == 3 and printed.count("Warning") == 1
    assert "DAMAGE: Closes an account" in printed and "exit status 1" in printed


@pytest.mark.parametrize("page", ["running.md", "own-agent.md"])
def test_the_python_examples_run(page):
    [code] = [code for language, _, code in blocks(page) if language == "python"]
    runpy.run_path(str(write("example.py", code)))
    assert agentsim("report", "--json", status=None).json["endings"] == {"finished": 8}


def test_the_example_of_a_users_own_benchmark_runs(serve):
    [(name, code)] = [(names[0], code) for _, names, code in blocks("benchmarks.md") if names]
    table = write("capitals.csv", "country,right,wrong\nPeru,Lima,Cusco\nMali,Bamako,Gao\n")
    assert means(bench(write(name, code), table, *serve(by_word(Peru="B", Mali="A")).as_model))["accuracy"] == 0.5


def test_the_tool_reference_is_current():
    generated = runpy.run_path(str(ROOT / "docs/generate.py"))["tool_reference"]()
    assert (ROOT / "docs/tools.md").read_text(encoding="utf-8") == generated


def test_the_reference_of_the_api_is_current_and_has_every_key_of_a_summary():
    generated = runpy.run_path(str(ROOT / "docs/api_reference.py"))["api_reference"]()
    assert (ROOT / "docs/reference.md").read_text(encoding="utf-8") == generated
    summary = run_sums("--price", "1,2", "--fail-if", "unscored>0").json
    assert [key for key in summary if f"| `{key}` |" not in generated and not key.startswith("by_")] == []


def test_every_link_and_every_flag_in_the_manual_exists():
    of_other_programs = "--group --filter --set-aside --write --with --module --now --user"
    commands = [*COMMANDS, "new scenario", "new tools"]
    known = "".join(agentsim(*name.split(), "--help").out for name in commands) + of_other_programs
    for page in PAGES:
        text = re.sub(r"(?m)^dask .*", "", page.read_text(encoding="utf-8"))
        assert [link for link in re.findall(r"\]\(([^)#]+)", text) if not (page.parent / link).exists()] == []
        assert [flag for flag in re.findall(r"(?<![\w-])--[a-z][a-z-]+", text) if flag not in known] == []
