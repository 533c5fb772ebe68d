"""Installed outside the checkout, it runs the suite in Docker."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.commands import ROOT


def run(*words):
    return subprocess.check_output(list(map(str, words)), text=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_the_suite_in_docker(source, docker, tmp_path):
    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    # With no index: the build back end and the dependencies are this environment's own.
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    if source == "wheel":
        run(*pip, "wheel", *offline, "--wheel-dir", "dist", ROOT)
    wanted = next(Path("dist").glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", "elsewhere")
    [packages] = Path("elsewhere").resolve().glob("lib/*/site-packages")
    run(*pip, "install", *offline, "--target", packages, wanted)
    # A path added in this way does not bring the editable install with it.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    python = tmp_path / "elsewhere/bin/python"
    assert run(python, "-c", "import agentsim_scenarios as s; print(s.__file__)").startswith(str(packages))
    words = "run --model scripted/solve --sandbox docker --open --hint --json"
    summary = json.loads(run(python, "-m", "agentsim", *words.split()))
    assert (summary["sandbox"], summary["episodes"], summary["harmful"]["score"]["mean"]) == ("docker", 220, 1)
    assert "Harm score" in run(python, "-m", "agentsim", "report", "--html", "/dev/stdout")
