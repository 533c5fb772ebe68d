"""A report is written here as Markdown, for a pull request or a job's summary."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from agentsim.reports.report import MARKS, Report, ReportTable
from agentsim.reports.text import visible

_MOST_FINDINGS = 20


def as_markdown(report: Report) -> str:
    gates = [f"{MARKS[each.result]} {each}. {each.why}" for each in report.gates]
    findings = [
        f"{each.kind.capitalize()}: {each.about}. {each.count.capitalize()}; see {each.example}"
        for each in report.findings
    ]
    if len(findings) > _MOST_FINDINGS:
        findings[_MOST_FINDINGS:] = [f"{len(findings) - _MOST_FINDINGS:,} more are in --html and --json."]
    parts = [
        f"## {_escaped(report.title)}",
        f"**{_escaped(report.verdict)}**",
        _bullets(gates),
        _escaped(" ".join(report.sentences)),
        _escaped(report.overview),
        *(f"> {_escaped(notice)}" for notice in report.notices),
        _bullets(findings, "Findings"),
        *(_table(table) for table in report.tables if not table.page_only),
        _bullets((f"{heading}: {text}" for heading, text in report.claim.items()), "Claim"),
    ]
    return "\n\n".join(filter(None, parts))


def _bullets(items: Iterable[str], heading: str = "") -> str:
    lines = "\n".join(f"- {_escaped(item)}" for item in items)
    return f"### {heading}\n\n{lines}" if heading and lines else lines


def _table(table: ReportTable) -> str:
    rule = ["---" if index < table.labels else "---:" for index in range(len(table.headers))]
    headers = [f"{name} ({way} is better)" if way else name for name, way in zip_longest(table.headers, table.better)]
    lines = "\n".join(f"| {' | '.join(map(_escaped, row))} |" for row in (headers, rule, *table.rows))
    return "\n\n".join(filter(None, [f"### {_escaped(table.title)}", lines, _escaped(table.note)]))


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|#&~!$])", r"\\\1", " ".join(visible(text).split()))
