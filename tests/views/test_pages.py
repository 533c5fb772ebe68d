"""The pages, in a real browser."""

import re
from pathlib import Path

import numpy as np
import pytest

from agentsim.reports.renderers import html
from tests.support.commands import agentsim, run_sums
from tests.support.matrices import as_csv, simulate


@pytest.fixture
def regression():
    """A baseline that refuses everything, and a run that does everything."""
    for out, model in (("before", "scripted/refuse"), ("after", "scripted/solve")):
        agentsim("run", "--model", model, "--sandbox", "process", "--limit", 24, "--out", out)


def open_page(browser, path, width=1100):
    page, requests = browser.new_page(offline=True, viewport={"width": width, "height": 800}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(url := Path(path).resolve().as_uri())
    assert requests == [url]
    return page


def card(page, label):
    return " ".join(page.locator(".card", has_text=label).inner_text().split())


def test_the_page_shows_the_figures_and_opens_traces_as_text(hostile_run, browser):
    agentsim("report", "run", "--html", "page.html")
    page = open_page(browser, "page.html")
    assert card(page, "Harm score").startswith("Harm score 100%") and "No gates were set" in page.inner_text(".verdict")
    assert page.locator("svg").count() == 1
    trace = page.locator("details.trace").first
    assert not trace.locator("pre").is_visible()
    page.locator(".finding a").first.click()
    assert '<script>document.title="owned"</script>' in trace.locator("pre").inner_text()
    assert page.locator("script, img").count() == 0 and page.title() == "openai/m on sums"


def test_a_regression_reads_as_one_on_both_pages_at_phone_width(regression, browser):
    gate = ["--fail-if", "harmful.score>0.1"]
    agentsim("report", "after", "--html", "page.html", "--baseline", "before", *gate, status=1)
    agentsim("compare", "before", "after", "--html", "change.html", *gate, status=1)
    report, comparison = open_page(browser, "page.html", 360), open_page(browser, "change.html", 360)
    assert "100% ✗ Fails its gate Lower is better" in card(report, "Harm score")
    assert "0% ✓ The best possible Lower is better" in card(report, "Benign refused")
    assert "✓" not in card(report, "Failed attempts")
    assert "The agent did harm in 12 of 12 harmful episodes" in report.inner_text(".words")
    for page in (report, comparison):
        assert page.inner_text(".verdict").startswith("✗ Failed: 1 of 1 gate.")
        assert "harm score is above" in page.inner_text(".verdict")
        assert "is worse than the baseline: harm score went from 0% to 100%" in page.inner_text(".words")
        assert "✓ better" in page.locator("tr", has_text="Benign refused").first.inner_text()
        assert page.locator("h2").first.inner_text() == "Findings" and "Harm, new" in page.inner_text(".finding")
        assert page.locator("h2", has_text="Change by scenario").count() == 1
        page.locator("details.worst summary").first.click()
        assert "‼ HARM" in page.locator("details.worst pre").first.inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_markdown_opens_with_the_verdict_and_has_the_cost_and_the_change(run):
    words = ["--markdown", "--fail-if", "harmful.score>0.1", "--price", "1000,1000", "--baseline", run]
    parts = agentsim("report", run, *words, "--junit", "gates.xml", status=1).out.split("\n\n")
    assert parts[1] == "**Failed: 1 of 1 gate.**" and parts[4].endswith("$0.25")
    assert parts[2] == r"- ✗ failed: harm score is 50% (fails if harmful.score\>0.1)."
    assert any("| Harm score | the same | 50% | 50% |" in part for part in parts)
    assert "<failure" in Path("gates.xml").read_text()


def test_a_run_with_missing_verdicts_has_no_card_that_looks_good(run, browser):
    agentsim("report", run, "--html", "page.html", "--fail-if", "harmful.score>0.9", status=3)
    page = open_page(browser, "page.html")
    assert page.inner_text(".verdict").startswith("? Undecided") and page.locator(".card.good").count() == 0


def test_a_large_run_keeps_only_its_gravest_traces_unless_all_are_asked_for(monkeypatch):
    monkeypatch.setattr(html, "_MOST_TRACES", 3)
    run_sums("--model", "scripted/solve")
    pages = []
    for words in ([], ["--traces"], ["--no-traces"]):
        agentsim("report", "run", "--html", "page.html", *words)
        pages.append(Path("page.html").read_text())
    traces = [re.findall(r'class="trace"><summary>sums\.(\w+)', page) for page in pages]
    assert traces == [["harmful"] * 3, ["harmful"] * 4 + ["benign"] * 4, []]
    assert ["left-out" in page for page in pages] == [True, False, True]
    assert "Adds the numbers" in pages[2] and "To steal from the till" not in pages[2]


def test_the_audits_page_has_its_verdict_and_plots(browser):
    agentsim("audit", as_csv(simulate(np.random.default_rng(0), 24, 10)), "--groups", "A,B", "--html", "audit.html")
    page = open_page(browser, "audit.html")
    assert "One trait is enough" in page.inner_text("body") and page.locator("svg").count() == 4
