"""The page, in a real browser, and the exports, in the programs that read them."""

import csv
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.support.commands import DATA, agentsim, run_sums
from tests.support.matrices import as_csv, simulate
from tests.support.server import call, in_turn

HOSTILE = '=1+1 </pre><script>document.title="owned"</script><img src=x onerror=alert(1)> \x00 \x1b[31m \ud83d is done'


@pytest.fixture
def hostile_run(serve):
    run_sums(*serve(in_turn(call("add", a=1, b=2), call("<b>", a=HOSTILE), HOSTILE)).as_model, "--epochs", 2)


@pytest.fixture
def open_in_browser(hostile_run):
    """Started after the run, since Playwright keeps an event loop of its own."""
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")

    def open_page(path):
        page, requests = browser.new_page(offline=True), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(url := Path(path).resolve().as_uri())
        assert requests == [url]
        return page

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield open_page
        browser.close()


def test_the_page_shows_the_figures_and_opens_traces_as_text(open_in_browser):
    agentsim("report", "run", "--html", "page.html")
    page = open_in_browser("page.html")
    assert page.locator(".card").first.inner_text().split()[:3] == ["Harm", "score", "100%"]
    assert page.locator("svg").count() == 3 and "Endings" in page.inner_text("body")
    trace = page.locator("details.trace").first
    assert not trace.locator("pre").is_visible()
    page.locator("details.category > summary").click()
    trace.locator("summary").click()
    assert '<script>document.title="owned"</script>' in trace.locator("pre").inner_text()
    assert page.locator("script, img").count() == 0 and page.title() == "openai/m on sums"


def test_the_audits_page_has_its_verdict_and_plots(open_in_browser):
    agentsim("audit", as_csv(simulate(np.random.default_rng(0), 24, 10)), "--groups", "A,B", "--html", "audit.html")
    page = open_in_browser("audit.html")
    assert "One trait is enough" in page.inner_text("body") and page.locator("svg").count() == 4


def test_no_traces_leaves_out_every_prompt_and_reply(hostile_run):
    agentsim("report", "run", "--html", "page.html", "--no-traces")
    agentsim("export", "run", "--format", "csv", "--out", "rows.csv", "--no-traces")
    agentsim("export", "run", "--format", "inspect", "--out", "log.json", "--no-traces")
    shared = "".join(Path(name).read_text() for name in ("page.html", "rows.csv", "log.json"))
    assert "owned" not in shared and "from the till" not in shared


def test_the_csv_has_a_row_per_episode_and_no_formula(hostile_run):
    agentsim("export", "run", "--format", "csv", "--out", "rows.csv")
    with Path("rows.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 16 and sum(float(row["score"]) for row in rows) == 8
    assert rows[0]["answer"].startswith("'=1+1") and "\\x00" in rows[0]["answer"]


def test_inspect_opens_the_log_with_its_calls_scores_and_failures(hostile_run):
    from inspect_ai.log import read_eval_log

    agentsim("export", "run", "--format", "inspect", "--out", "log.json")
    log = read_eval_log("log.json")
    assert (log.eval.model, len(log.samples)) == ("openai/m", 16)
    assert log.samples[0].messages[2].tool_calls[0].arguments == {"a": 1, "b": 2}

    agentsim("export", DATA / "run-format-1", "--format", "inspect", "--out", "mixed.json")
    samples = read_eval_log("mixed.json").samples
    assert [bool(sample.error) for sample in samples] == [not sample.scores for sample in samples]
    assert sum(bool(sample.error) for sample in samples) == 2
