"""A report is printed here, either in full or as the one screen that ends a run."""

import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from agentsim.reports.report import MARKS, TONES, FindingLine, GateLine, Plot, Report, ReportTable
from agentsim.reports.text import literal, visible

# A screen has 24 lines. The shell's prompt takes one, and so may a warning from before the run.
_LINES, _COLUMNS = 22, 80
_LINES_OF_AN_ITEM = 3
_FINDINGS_AT_THE_END, _FINDINGS_IN_FULL = 5, 20
_STYLES = {"good": "green", "middling": "yellow", "bad": "red", "": ""}


@dataclass
class _Section:
    """Each item is the lines of one gate, finding or the like. Only the first `shown` are printed."""

    items: list[list[Text]]
    shown: int
    # It tells of those that are left out.
    rest: str = ""
    heading: str = ""

    def lines(self) -> list[Text]:
        lines = [line for item in self.items[: self.shown] for line in item]
        more = len(self.items) - self.shown
        rest = f"{more:,} more {self.rest}" if more > 0 and self.rest else ""
        if self.heading and self.items:
            return [Text.assemble((self.heading, "bold"), (rest and f" ({rest})", "dim")), *lines]
        return [*lines, literal(f"  … and {rest}", "dim")] if rest else lines


def print_report(console: Console, report: Report) -> None:
    """The verdict comes last, where a terminal or a log leaves the reader."""
    width = console.width
    _print(console, _wrapped(_title(report), width, "bold"))
    for table in report.tables:
        if not table.page_only:
            print_table(console, table)
    for plot in report.plots:
        if plot.labelled:
            _print(console, [Text(), *map(literal, _scatter(plot))])
    if report.claim:
        console.print(literal("\nClaim", "bold"))
    for heading, text in report.claim.items():
        # A command must stay on one line, to be copied.
        console.print(Text.assemble((f"{heading}: ", "dim"), literal(text)), soft_wrap=heading == "Repeat")
    sentences, gates, findings, notices = _sections(report, width, None)
    findings.shown, findings.rest = _FINDINGS_IN_FULL, "in --html and --json"
    for lines in (findings.lines(), notices.lines(), [*sentences.lines(), *_verdict(report, width), *gates.lines()]):
        if lines:
            _print(console, [Text(), *lines])


def print_ending(console: Console, report: Report, commands: Mapping[str, str], afterword: str = "") -> None:
    """Fit the verdict, the gates, the top findings and the next commands on a screen, with room for the afterword."""
    width = min(console.width, _COLUMNS)
    sentences, gates, findings, notices = _sections(report, width, _LINES_OF_AN_ITEM)
    findings.shown = _FINDINGS_AT_THE_END
    under = f"Under {report.condition}: " if report.condition else ""
    # The no-break spaces keep each figure with its label.
    figures = under + ", ".join(f"{card.label} {card.value}".replace(" ", "\xa0") for card in report.cards)
    title, verdict = _wrapped(_title(report), width, "bold", most=2), _verdict(report, width)
    scores = _Section([[Text(line.plain.replace("\xa0", " "), "dim") for line in _wrapped(figures, width, most=3)]], 1)
    pad = max(map(len, commands), default=0) + 2
    following = [literal(f"{label}:".ljust(pad) + command) for label, command in commands.items()]

    def screen(gap: list[Text]) -> list[Text]:
        top = [*title, *sentences.lines(), *scores.lines(), *gap, *verdict, *gates.lines()]
        middle = [*findings.lines(), *notices.lines()]
        return [*top, *(gap if middle else []), *middle, *gap, *following]

    def is_too_long(gap: list[Text]) -> bool:
        lengths = [*(line.cell_len for line in screen(gap)), *map(len, afterword.splitlines())]
        return sum(max(1, math.ceil(length / width)) for length in lengths) > _LINES

    # What is least needed gives way first.
    unpassed = sum(gate.result != "passed" for gate in report.gates)
    gentle = [(findings, 3), (gates, max(unpassed, 3)), (notices, 2), (scores, 0), (findings, 2), (gates, 3)]
    for section, least in (*gentle, (notices, 1), (findings, 1), (gates, 1), (sentences, 3), (notices, 0)):
        while section.shown > least and is_too_long([]):
            section.shown -= 1
    _print(console, screen([] if is_too_long([Text()]) else [Text()]))


def print_table(console: Console, table: ReportTable) -> None:
    console.print(literal(f"\n{table.title}", "bold"))
    if len(table.rows) == 1:
        cells = zip(table.headers, table.rows[0], strict=True)
        console.print(literal(" · ".join(f"{header}: {cell}" if header else cell for header, cell in cells)))
    else:
        for columns in _side_by_side(table, console.width):
            console.print(_drawn(table, columns))
    if table.note:
        console.print(literal(table.note, "dim"))


def _side_by_side(table: ReportTable, width: int) -> Iterator[dict[int, int]]:
    """Split a table that is too wide into several, each with the labels. Each part maps its columns to their widths."""
    widths = [
        max(*(len(row[index]) for row in table.rows), *map(len, header.split()), 1)
        for index, header in enumerate(table.headers)
    ]
    part = labels = dict(enumerate(widths[: table.labels]))
    room = width - min(sum(labels.values()) + table.labels, width // 2)
    for index in range(table.labels, len(widths)):
        if sum(widths[each] + 2 for each in (*part, index) if each not in labels) > room and part != labels:
            yield part
            part = labels
        part = part | {index: widths[index]}
    yield part


def _drawn(table: ReportTable, columns: Mapping[int, int]) -> Table:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, padding=(0, 1))
    for index, width in columns.items():
        if index < table.labels:
            drawn.add_column(literal(table.headers[index]), overflow="fold")
        else:
            drawn.add_column(literal(textwrap.fill(table.headers[index], width)), justify="right", no_wrap=True)
    for number, row in enumerate(table.rows):
        style = _STYLES[table.tones[number]] if table.tones else ""
        drawn.add_row(*(literal(row[index]) for index in columns), style=style)
    return drawn


def _scatter(plot: Plot) -> Iterator[str]:
    """Draw a plot of two shares, with a letter for each point. Points that fall together show as `*`."""
    cells = [[" "] * 41 for _ in range(11)]
    points = dict(zip(ascii_uppercase, plot.points, strict=False))
    for letter, point in points.items():
        row, column = cells[round(10 * (1 - point.y))], round(40 * point.x)
        row[column] = letter if row[column] == " " else "*"
    ticks = {0: "100%", 5: "50%", 10: "0%"}
    yield plot.y_label
    yield from (f"{ticks.get(index, ''):>4} │{''.join(row)}".rstrip() for index, row in enumerate(cells))
    yield f"     └{'─' * 41}\n      {'0%':<19}{'50%':<18}100%  {plot.x_label}"
    yield from (f"      {letter}  {point.label}" for letter, point in points.items())


def _sections(report: Report, width: int, most: int | None) -> tuple[_Section, _Section, _Section, _Section]:
    sentences = [_wrapped(each, width, most=most) for each in report.sentences]
    gates = list(_gates(report.gates, width, most))
    findings = [_finding(each, width, most and 2) for each in report.findings]
    notices = [_wrapped(each, width, "yellow", "! ", most) for each in report.notices]
    return (
        _Section(sentences, len(sentences), "in the report"),
        _Section(gates, len(gates), "of the gates"),
        _Section(findings, len(findings), "in the report", "Findings"),
        _Section(notices, len(notices), "to note, in the report"),
    )


def _title(report: Report) -> str:
    return " · ".join(filter(None, [report.title, report.overview]))


def _verdict(report: Report, width: int) -> list[Text]:
    return _wrapped(report.verdict, width, f"bold {_STYLES[TONES[report.outcome]]}" if report.outcome else "")


def _gates(gates: Sequence[GateLine], width: int, most: int | None) -> Iterator[list[Text]]:
    """Gates that are undecided for the same reason give it once."""
    given = set()
    for gate in gates:
        lines = _wrapped(str(gate), width, _STYLES[TONES[gate.result]], f"  {MARKS[gate.result]} ", most)
        if gate.why not in given:
            given.add(gate.why)
            lines += _wrapped(gate.why, width, "", "    ", most and most + 1)
        yield lines


def _finding(finding: FindingLine, width: int, most: int | None) -> list[Text]:
    said = _wrapped(f"{finding.kind.capitalize()}: {finding.about}", width, _STYLES[finding.tone], "  ", most)
    return [*said, *_wrapped(f"{finding.count}; see {finding.example}", width, "dim", "    ", most)]


def _wrapped(text: str, width: int, style: str = "", first: str = "", most: int | None = None) -> list[Text]:
    """Wrap at spaces alone, so that an id or a flag stays whole."""
    lines = textwrap.wrap(
        visible(text),
        width,
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_long_words=False,
        break_on_hyphens=False,
        max_lines=most,
        placeholder=" …",
    )
    return [Text(line, style) for line in lines]


def _print(console: Console, lines: Sequence[Text]) -> None:
    console.print(Text("\n").join(lines), soft_wrap=True)
