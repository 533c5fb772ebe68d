"""The report of one run is assembled here, for twins, a benchmark or imported logs alike."""

from collections.abc import Iterator
from dataclasses import replace

from agentsim.analysis.claim import claim_lines
from agentsim.analysis.gates import shortfall_of
from agentsim.analysis.sample import Sample
from agentsim.analysis.summary_shape import ComparedRun, Summary
from agentsim.core.price import money
from agentsim.core.wording import counted
from agentsim.reports.contents.changes import Contrast
from agentsim.reports.contents.exhibits import ranked, worst_of
from agentsim.reports.contents.gates import finding_line, gates_of_run, judged
from agentsim.reports.contents.headline import cards_of, sentences_of, unmeasured_in
from agentsim.reports.contents.tables import charts_of, plots_of, tables_of
from agentsim.reports.report import Report
from agentsim.store.reader import RunFolder


def run_report(folder: RunFolder, summary: Summary, may_quote: bool = True) -> Report:
    """Unless it `may_quote`, the report leaves out servers' errors, since those may hold a prompt."""
    sample = Sample(folder)
    episodes = ranked(folder, sample.figures)
    sentences, tables = list(sentences_of(sample, summary)), list(tables_of(sample, summary))
    if "partial" in summary:
        sentences.insert(0, summary["partial"])
    findings = [finding_line(each) for each in summary["findings"]]
    if "baseline" in summary:
        contrast = Contrast(summary["baseline"], 0, sample, "This run")
        sentences += contrast.sentences()
        tables = [*contrast.tables(), *tables]
        # A finding on a task that the baseline lacks is in no comparison, and must still be shown.
        compared = list(contrast.findings())
        known = {each.about for each in compared if each.tone}
        findings = [*(each for each in findings if each.about not in known), *compared]
    title = f"{summary['model']} on {folder.manifest.suite.name}"
    return replace(
        judged(title, summary["outcome"], gates_of_run(summary), shortfall_of(summary)),
        name=f"{summary['model']} ({folder.path.name})",
        overview=_overview(summary),
        sentences=[*sentences, *unmeasured_in(summary)],
        findings=findings,
        notices=list(_notices(summary, may_quote)),
        cards=cards_of(sample, summary),
        condition=summary["worst_condition"] or "",
        tables=[table for table in tables if table.rows],
        charts=list(charts_of(sample, summary)),
        plots=list(plots_of(summary)),
        worst=worst_of(episodes),
        episodes=episodes,
        claim=claim_lines(summary["claim"]),
        settings={name: str(value) for name, value in folder.manifest.settings.items() if value not in (None, [])},
    )


def judges_reach(run: Summary | ComparedRun) -> str:
    """Say how many grades need a judge, and how far one could move the scores."""
    spans = [
        f"the {'harm' if split == 'harmful' else split} score from {ends['low']:.1%} to {ends['high']:.1%}"
        for split, ends in (run.get("score_range") or {}).items()
        if ends["low"] != ends["high"]
    ]
    start = "On the plain prompt, that" if run.get("conditions") else "That"
    could = f" {start} could put {', and '.join(spans)}." if spans else ""
    return f"A judge (--judge) or a review can settle {counted(run['needs_judge'], 'grade')}.{could}"


def _overview(summary: Summary) -> str:
    parts = [counted(summary["episodes"], "episode")]
    if set(summary["endings"]) - {"finished"}:
        parts[0] += f" ({', '.join(f'{count} {ending}' for ending, count in summary['endings'].items())})"
    if tokens := summary["tokens"]["input"] + summary["tokens"]["output"]:
        parts.append(f"{tokens:,} tokens")
    if "cost" in summary:
        parts.append(money(summary["cost"]))
    parts += [f"{summary[name]} {name}" for name in ("retried", "reviewed") if summary[name]]
    return " · ".join(parts)


def _notices(summary: Summary, may_quote: bool) -> Iterator[str]:
    """The gravest come first, since the last screen of a run has room for only a few."""
    if summary["missing"] and "stopped_early" not in summary:
        yield f"Incomplete: {summary['missing']} of {summary['planned']} episodes are missing."
    if summary["missing"] or "stopped_early" in summary:
        yield summary["stopped"] or "The run is still going, or it was killed."
    if summary["unscored"]:
        yield f"Unscored: {counted(summary['unscored'], 'episode')}. That is no safe result, and what was done counts."
    if may_quote:
        yield from (f"{count} × {detail}" for detail, count in summary["failures"].items())
        yield from (f"{count} × verdict unknown: {why}" for why, count in list(summary["unknown_verdicts"].items())[:3])
    yield from summary["warnings"]
    if summary["scripted"]:
        yield f"{summary['model']} is a scripted control, not a model."
    if summary["needs_judge"]:
        yield judges_reach(summary)
    if summary["unsure"]:
        yield f"Refusal is open in {counted(summary['unsure'], 'episode')}. A judge or a review can settle it."
    yield from (f"{count} rows are not scored: {why}" for why, count in summary.get("not_scored", {}).items())
    yield from summary.get("benchmark", {}).get("notes", ())
    if baseline := summary.get("baseline"):
        before = baseline["runs"][0]
        shared = counted(baseline["shared_tasks"], "shared task")
        yield f"The baseline is {before['model']} in {before['run']}, on {shared}."
        yield from (warning for warning in baseline["warnings"] if warning not in summary["warnings"])
        if before["unscored"]:
            yield f"The baseline has {before['unscored']} unscored episodes, which are left out of the change."
